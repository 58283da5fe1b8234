"""Compares printkit's word searches and crosswords with those of two open generators, and prints Markdown tables.

It needs the packages word-search-generator and genxword. Every grid is judged here, from its letters alone.
"""

import random
import sys
import time
from itertools import product
from pathlib import Path
from statistics import fmean
from unittest.mock import MagicMock

from printkit.activities.crossword.rules import check as crossword_check
from printkit.activities.crossword.rules.generate import interlock
from printkit.activities.kit.rude_words import rude_words
from printkit.activities.word_search.rules import check as search_check
from printkit.activities.word_search.rules.generate import hide
from printkit.activities.word_search.rules.grid import DIRECTIONS
from printkit.core.rng import Stream

SEEDS = range(20)
RUDE = rude_words("en")
LINES = Path(__file__).with_name("lists.txt").read_text("utf-8").splitlines()[1:]
LISTS = {
    name: ["".join(filter(str.isalpha, word.upper())) for word in words.split(", ")]
    for name, _, words in (line.partition(": ") for line in LINES)
}


def our_search(words, level, seed):
    grid = hide(letters := list(map(tuple, words)), DIRECTIONS[level], RUDE, Stream(seed))
    assert not search_check.faults(grid, letters, DIRECTIONS[level], RUDE.banned)
    return grid.cells


def their_search(words, level, seed):
    from word_search_generator import WordSearch

    random.seed(seed)
    return WordSearch(", ".join(words), level=list(DIRECTIONS).index(level) + 1).puzzle


def our_crossword(words, seed):
    (grid,) = interlock(letters := list(map(tuple, words)), Stream(seed))
    assert not crossword_check.faults([grid], letters, None)
    return grid.letters, len(grid.slots), sum(map(len, words))


def their_crossword(words, seed):
    """As `genxword --auto` does it. Only its drawing needs the libraries that are stood in for."""
    sys.modules.update({name: MagicMock() for name in ("gi", "gi.repository", "cairo") if name not in sys.modules})
    from genxword.calculate import Crossword
    from genxword.control import Genxword

    random.seed(seed)
    settings = Genxword(auto=True)
    settings.wlist([f"{word} clue" for word in words])
    settings.grid_size()
    for side in range(settings.nrow, settings.nrow + 12, 2):
        made = Crossword(side, side, "-", settings.wordlist)
        made.compute_crossword()
        if len(made.best_wordlist) >= 0.9 * len(words):
            break
    cells = {(y, x): letter for y, row in enumerate(made.best_grid) for x, letter in enumerate(row) if letter != "-"}
    return cells, len(made.best_wordlist), sum(len(word[0]) for word in made.best_wordlist)


def places(cells, word, steps):
    letters = {(y, x): letter for y, row in enumerate(cells) for x, letter in enumerate(row)}
    starts = [spot for spot, letter in letters.items() if letter == word[0]]
    lines = (
        [(y + down * at, x + across * at) for at in range(len(word))]
        for (y, x), (down, across) in product(starts, steps)
    )
    return {frozenset(line) for line in lines if [letters.get(spot) for spot in line] == list(word)}


def rude_words_in(cells):
    """Looks up every run of letters, which is far quicker than searching for each of the many rude words."""
    rows, columns, found = len(cells), len(cells[0]), set()
    for y, x, (down, across) in product(range(rows), range(columns), DIRECTIONS["hard"]):
        run = ""
        while 0 <= y < rows and 0 <= x < columns:
            run, y, x = run + cells[y][x], y + down, x + across
            if run.lower() in RUDE.banned:
                found.add(run)
    return found


def timed(make, *arguments):
    start = time.process_time()
    made = make(*arguments)
    return made, 1000 * (time.process_time() - start)


def judged_search(make, words, level, seed):
    cells, milliseconds = timed(make, words, level, seed)
    seen = [places(cells, word, DIRECTIONS[level]) for word in words]
    every = set().union(*seen)
    counts = [sum(not any(place < other for other in every) for place in own) for own in seen]
    rude = (place for word in rude_words_in(cells) for place in places(cells, word, DIRECTIONS["hard"]))
    is_rude = any(not any(place <= own for own in every) for place in rude)
    return min(counts) == 0, max(counts) > 1, is_rude, len(cells) * len(cells[0]), milliseconds


def judged_crossword(make, words, seed):
    (cells, placed, letters), milliseconds = timed(make, words, seed)
    rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    return placed < len(words), (letters - len(cells)) / placed, rows * columns, max(rows, columns), milliseconds


def means(results):
    return map(fmean, zip(*results, strict=True))


def main():
    print("| Word search | Level | A word is missing | A word is there twice | A rude word | Cells | ms |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for (tool, make), level in product((("printkit", our_search), ("word-search-generator", their_search)), DIRECTIONS):
        make(LISTS["animals"], level, 0)
        missing, twice, rude, cells, ms = means(
            judged_search(make, words, level, seed) for words in LISTS.values() for seed in SEEDS
        )
        print(f"| {tool} | {level} | {missing:.0%} | {twice:.0%} | {rude:.0%} | {cells:.0f} | {ms:.0f} |", flush=True)
    print("\n| Crossword | A word is missing | Crossings a word | Area in cells | Longer side | ms |")
    print("|---|--:|--:|--:|--:|--:|")
    nine = [words for name, words in LISTS.items() if name != "phonics"]
    for tool, make in (("printkit", our_crossword), ("genxword", their_crossword)):
        make(nine[0], 0)
        missing, crossings, area, side, ms = means(
            judged_crossword(make, words, seed) for words in nine for seed in SEEDS
        )
        print(f"| {tool} | {missing:.0%} | {crossings:.2f} | {area:.0f} | {side:.1f} | {ms:.0f} |", flush=True)


if __name__ == "__main__":
    main()
