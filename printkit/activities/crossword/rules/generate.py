"""Interlocks words into a crossword.

The words are laid greedily within a rectangle (the window). Each round then takes a few words out and lays them again.
"""

import math
from collections.abc import Mapping, Sequence

from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Word, WordGrid
from printkit.activities.crossword.rules.weave import DIRECTIONS, Weave, spot, window
from printkit.core.geometry import Count
from printkit.core.rng import Stream

# The first window has CELLS_PER_LETTER cells a letter. It grows if a word is still out after ROUNDS_PER_WINDOW rounds.
CELLS_PER_LETTER, ROUNDS_PER_WINDOW = 1.7, 25
# The window stops growing at about MOST_GROWTH times its first area, since a larger one would not help.
MOST_GROWTH, ROUNDS_IN_LARGEST_WINDOW = 2.5, 150
# Once all words are in, up to POLISHING_ROUNDS further rounds look for more crossings, until there are enough.
POLISHING_ROUNDS, ENOUGH_CROSSINGS_PER_WORD = 120, 1.12
# The fewest and the most words that a round picks to take out.
TAKEN_OUT_PER_ROUND = (2, 5)
# The word with the highest score is laid next. It scores its length, CROSSING_WORTH each for a second and a third
# crossing, and a random number below NOISE.
CROSSING_WORTH, NOISE = 8, 5
# These apply when one grid cannot hold all words, and the words are divided among several small grids.
DIVISIONS_TRIED, TRIES_PER_GRID, SMALL_SIDE = 20, 5, 10
LARGEST_GRID = Count(LONGEST_SIDE, LONGEST_SIDE)


def interlock(words: Sequence[Word], stream: Stream, wanted: Count = LARGEST_GRID) -> list[WordGrid]:
    """Returns one grid with all the words if it finds one, and otherwise several small grids.

    A grid has more columns or rows than `wanted` only as a last resort.
    """
    if grid := _one_grid(words, stream, wanted):
        return [grid]
    divisions = (_divided(words, stream) for _ in range(DIVISIONS_TRIED))
    return min(divisions, key=lambda grids: (sum(len(grid.slots) == 1 for grid in grids), len(grids)))


def _one_grid(words: Sequence[Word], stream: Stream, wanted: Count) -> WordGrid | None:
    """Returns a grid with all the words, in a window that grows until they fit, or None if they never do."""
    area, longest = CELLS_PER_LETTER * sum(map(len, words)), max(map(len, words))
    columns = min(LONGEST_SIDE, max(longest, math.ceil(max(math.sqrt(area), area / wanted.rows))))
    rows = min(LONGEST_SIDE, math.ceil(area / columns))
    weave = _filled(Weave(window(rows, columns)), words, stream)
    while len(weave.laid) < len(words):
        is_largest = rows >= min(LONGEST_SIDE, max(2 * longest, math.sqrt(MOST_GROWTH * area)))
        for _ in range(ROUNDS_IN_LARGEST_WINDOW if is_largest else ROUNDS_PER_WINDOW):
            if len((weave := _improved(weave, words, stream)).laid) == len(words):
                break
        else:
            if is_largest:
                return None
            grows_down = rows < min(columns, wanted.rows) or columns >= wanted.columns
            rows, columns = (rows + 1, columns) if grows_down else (rows, columns + 1)
            weave = weave.without([], window(rows, columns))
    for _ in range(POLISHING_ROUNDS):
        if weave.crossings >= ENOUGH_CROSSINGS_PER_WORD * len(words):
            break
        weave = _improved(weave, words, stream)
    return weave.as_grid()


def _improved(weave: Weave, words: Sequence[Word], stream: Stream) -> Weave:
    """Takes out a few words, lays them again, and returns the better weave. A tie goes to the new one."""
    out = [stream.choice(weave.laid) for _ in range(stream.between(*TAKEN_OUT_PER_ROUND))]
    other = _filled(weave.without(out, weave.allowed), words, stream)
    return max(other, weave, key=lambda each: (len(each.laid) == len(words), len(each.laid) + each.crossings))


def _filled(weave: Weave, words: Sequence[Word], stream: Stream) -> Weave:
    """Adds to the weave as many missing words as fit, starting with those that are long or cross the most others."""
    already_laid = {each.word for each in weave.laid}
    worth = {word: len(word) + stream.below(NOISE) for word in words if word not in already_laid}
    while worth and (choices := _best_choices(weave, worth)):
        word, starts = stream.choice(choices)
        weave.lay(word, _any_cell(starts, stream))
        del worth[word]
    return weave


def _best_choices(weave: Weave, worth: Mapping[Word, int]) -> list[tuple[Word, int]]:
    """Returns the words with the highest score, once for each direction, with the bit mask of their best starts."""
    openings = weave.openings(max(map(len, worth)))
    best = 0
    choices: list[tuple[Word, int]] = []
    for word, word_worth in worth.items():
        one, two, three = openings[len(word)]
        # Comparing letters is the slow part, so it is done only where the word crosses enough to equal the best score.
        promising = one if word_worth >= best else two if word_worth + CROSSING_WORTH >= best else three
        if promising and (starts := weave.suiting(word, promising)):
            two, three = two & starts, three & starts
            score = word_worth + CROSSING_WORTH * (bool(two) + bool(three))
            if score > best:
                best, choices = score, []
            if score == best:
                choices.append((word, three or two or starts))
    return [(word, starts & direction) for word, starts in choices for direction in DIRECTIONS if starts & direction]


def _any_cell(cells: int, stream: Stream) -> int:
    """Returns the number of a random cell from the bit mask `cells`."""
    numbers = []
    while cells:
        numbers.append(cells.bit_length() - 1)
        cells ^= 1 << numbers[-1]
    # Printed seeds depend on the cells being in the order of reading.
    return stream.choice(sorted(numbers, key=spot))


def _divided(words: Sequence[Word], stream: Stream) -> list[WordGrid]:
    """Divides the words among small grids.

    Each grid starts from the word that has the fewest others to cross, since that word would otherwise end up alone.
    """
    remaining, grids = stream.shuffled(words), []
    while remaining:
        hardest = min(remaining, key=lambda word: sum(not set(word).isdisjoint(other) for other in remaining))
        side = min(LONGEST_SIDE, max(SMALL_SIDE, *(len(word) + 2 for word in remaining)))
        firsts = (_filled(Weave(window(side, side)), [hardest], stream) for _ in range(TRIES_PER_GRID))
        weave = max((_filled(first, remaining, stream) for first in firsts), key=lambda each: len(each.laid))
        grids.append(weave.as_grid())
        remaining = [word for word in remaining if all(word != each.word for each in weave.laid)]
    return sorted(grids, key=lambda grid: -len(grid.slots))
