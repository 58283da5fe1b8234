"""An easier crossword gives more help, and keeps the grid, the key and the one solution of a harder one."""

import random

import pytest
from drawn import drawings_of
from listing import from_rows, school_lists, warned
from reading import items, texts

from printkit.activities.crossword.rules.check import faults
from printkit.activities.crossword.rules.generate import interlock
from printkit.activities.crossword.rules.givens import letters_to_give
from printkit.activities.crossword.rules.hints import with_hints
from printkit.core.rng import Stream

LEVELS = ("easy", "medium", "hard")
LISTS = school_lists() | {"rhymes": ["cat", "cot", "bat", "bot", "can", "con", "ban", "bon", "hat", "hot"]}
WORDS = LISTS["space"][:10]
WITH_CLUES = [(word, f"Clue {number}") for number, word in enumerate(WORDS)]


def printed_letters(result):
    """Returns the letter that is printed in each cell of the grid that has one."""
    (grid,), (drawing,) = items(result, "crossword"), drawings_of(result, "crossword")
    rows, columns = len(grid["cells"]), len(grid["cells"][0])
    cells = {(y, x): drawing.part(y, x, rows, columns).text for y in range(rows) for x in range(columns)}
    return {spot: letter for spot, text in cells.items() if (letter := "".join(filter(str.isalpha, text)))}


@pytest.mark.parametrize("name", sorted(LISTS))
def test_every_easy_fill_in_gives_more_letters_than_any_hard_one_of_the_same_list(name):
    chance = random.Random(name)
    sample = chance.sample(LISTS[name], chance.randint(2, 10))
    words = [tuple(filter(str.isalpha, word.upper())) for word in sample]
    easy_counts, hard_counts = [], []
    for pupil in range(4):
        grids = interlock(words, stream := Stream(name, pupil))
        needed = letters_to_give(grids, stream)
        easy, medium, hard = (with_hints(grids, needed, level, has_clues=False) for level in LEVELS)
        assert easy > medium >= hard
        assert not any(faults(grids, words, given) for given in (easy, medium, hard))
        easy_counts.append(len(easy))
        hard_counts.append(len(hard))
    assert min(easy_counts) > max(hard_counts)


@pytest.mark.parametrize("rows", [WORDS, WITH_CLUES], ids=["fill-in", "clues"])
def test_the_levels_print_their_letters_in_the_same_grid_with_the_same_mark(rows):
    easy, medium, hard = results = [from_rows("crossword", rows, {"level": level}, seed=3) for level in LEVELS]
    assert from_rows("crossword", rows, seed=3).pdf == hard.pdf
    grids = [items(result, "crossword")[0] for result in results]
    assert all((grid["cells"], grid["mark"]) == (grids[0]["cells"], grids[0]["mark"]) for grid in grids)
    for result, grid in zip(results, grids, strict=True):
        assert printed_letters(result) == {(y, x): grid["cells"][y][x] for y, x in grid["given"]}
        assert not any(level in texts(result.pdf)[0].lower() for level in LEVELS)
    starts = {(entry["row"], entry["column"]) for entry in grids[0]["entries"]}
    assert printed_letters(easy).keys() >= printed_letters(medium).keys() >= starts
    assert len(printed_letters(hard)) < len(starts)


def test_only_the_easy_crossword_with_clues_has_a_word_bank():
    easy, medium = (texts(from_rows("crossword", WITH_CLUES, {"level": level}).pdf)[0] for level in LEVELS[:2])
    assert " ".join(sorted(WORDS, key=str.upper)) in " ".join(easy.split())
    assert not any(word in medium for word in WORDS)


def test_the_word_bank_stays_on_the_page_of_its_grid():
    rows = [(word, f"Number {number} and then some more words") for number, word in enumerate(LISTS["geometry"])]
    result = from_rows("crossword", rows, {"level": "easy"}, size="letter", copies=3, seed=1)
    assert len(items(result, "crossword")) == result.pages and "second page" not in warned(result)


def test_the_word_bank_makes_no_grid_too_wide_for_a5():
    rows = [(word, f"Clue {number}") for number, word in enumerate(LISTS["space"])]
    result = from_rows("crossword", rows, {"level": "easy"}, size="a5", copies=3, seed=1)
    assert sum(len(grid["entries"]) for grid in items(result, "crossword")) == 3 * len(rows)
