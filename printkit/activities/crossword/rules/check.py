"""Checks a finished crossword by reading its cells, with none of the generator's logic."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Word, WordGrid

# A cell is given by the index of its grid, its row and its column.
Cell = tuple[int, int, int]


def faults(
    grids: Sequence[WordGrid], words: Sequence[Word], given: Collection[tuple[int, tuple[int, int]]] | None
) -> list[str]:
    """Returns a sentence for each fault of a crossword. `given` has a fill-in's printed cells, or is None."""
    found = []
    letters = {
        (number, row, column): letter
        for number, grid in enumerate(grids)
        for row, line in enumerate(grid.cells)
        for column, letter in enumerate(line)
        if letter
    }
    runs = [run for number, grid in enumerate(grids) for run in _runs(number, grid.cells)]
    if Counter(tuple(letters[cell] for cell in run) for run in runs) != Counter(words):
        found.append("the grid's words are not the list's")
    numbered = [[(number, *spot) for spot in slot.spots] for number, grid in enumerate(grids) for slot in grid.slots]
    if sorted(numbered) != sorted(runs):
        found.append("a clue does not lead to a whole word")
    if _count_connected_groups(set(letters)) != len(grids):
        found.append("a grid is in pieces")
    if any(max(grid.rows, grid.columns) > LONGEST_SIDE for grid in grids):
        found.append("a grid is too large")
    if given is not None and not found:
        shown = {(number, *spot): letters[number, *spot] for number, spot in given}
        if _solutions(runs, list(words), shown) != 1:
            found.append("the words fit in more than one way")
    return found


def _runs(number: int, cells: Sequence[Sequence[str]]) -> Iterator[list[Cell]]:
    """Yields the cells of each line of two or more letters, across and down."""
    rows, columns = range(len(cells)), range(len(cells[0]))
    lines = [[(row, column) for column in columns] for row in rows] + [
        [(row, column) for row in rows] for column in columns
    ]
    for line in lines:
        for is_filled, group in groupby(line, lambda spot: bool(cells[spot[0]][spot[1]])):
            if is_filled and len(run := [(number, *spot) for spot in group]) > 1:
                yield run


def _count_connected_groups(cells: set[Cell]) -> int:
    count = 0
    while cells:
        count, waiting = count + 1, [cells.pop()]
        while waiting:
            number, row, column = waiting.pop()
            around = {(number, row + down, column + across) for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            waiting += around & cells
            cells -= around
    return count


def _solutions(runs: list[list[Cell]], words: list[Word], written: Mapping[Cell, str]) -> int:
    """Counts the ways to fill the runs with the words, and stops early once there is more than one."""
    if not runs:
        return 1

    def fitting(run: list[Cell]) -> list[Word]:
        same_length = (word for word in words if len(word) == len(run))
        return [
            word
            for word in same_length
            if all(written.get(cell, letter) == letter for cell, letter in zip(run, word, strict=True))
        ]

    # Starting where the fewest words fit keeps the search small.
    run = min(runs, key=lambda run: len(fitting(run)))
    count = 0
    for word in fitting(run):
        others = [each for each in runs if each is not run], [each for each in words if each != word]
        if (count := count + _solutions(*others, {**written, **dict(zip(run, word, strict=True))})) > 1:
            break
    return count
