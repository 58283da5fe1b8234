"""Defines a sudoku's data, and what each level asks of a pupil. The generator and the checker share only this."""

from enum import IntEnum
from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard"]
# The cells row by row. Each has a number from 1, or 0 if it is empty.
Cells = tuple[int, ...]


class Technique(IntEnum):
    """Lists the ways to make progress without a guess, from the simplest to the hardest."""

    # A row, a column or a box has only one empty cell.
    LAST_CELL = 1
    # The rows that cross a box leave only one of its cells for a number, or the columns do.
    SCANNING = 2
    # The rows and the columns together leave only one cell of a box for a number.
    CROSS_HATCHING = 3
    # Only one number is left for a cell, or only one cell of a row or a column is left for a number.
    ANY_SINGLE = 4
    # Numbers must be ruled out before any can be written, by locked candidates or by a naked pair.
    ELIMINATION = 5


class Grid(NamedTuple):
    """Gives the shape of a sudoku by the number of rows and columns in one of its boxes."""

    box_rows: int
    box_columns: int

    @property
    def side(self) -> int:
        return self.box_rows * self.box_columns


class LevelRules(NamedTuple):
    # A puzzle can be solved with this technique and the simpler ones, but not with the simpler ones alone.
    hardest: Technique
    # The generator leaves at least this many givens, since a fuller grid is also less work.
    fewest_givens: int
    # Whether the empty cells make the same pattern upside down. Hard levels go without, as few such puzzles are hard.
    is_symmetric: bool = False


class SudokuPuzzle(NamedTuple):
    givens: Cells
    solution: Cells


GRIDS = {4: Grid(2, 2), 6: Grid(2, 3), 9: Grid(3, 3)}
# Cross-hatching solves any 4x4 sudoku, and singles nearly any 6x6. So a smaller grid's levels use simpler techniques.
DIFFICULTIES: dict[int, dict[Level, LevelRules]] = {
    4: {
        "easy": LevelRules(Technique.LAST_CELL, 9),
        "medium": LevelRules(Technique.SCANNING, 6),
        "hard": LevelRules(Technique.CROSS_HATCHING, 4),
    },
    6: {
        "easy": LevelRules(Technique.SCANNING, 20, is_symmetric=True),
        "medium": LevelRules(Technique.CROSS_HATCHING, 14, is_symmetric=True),
        "hard": LevelRules(Technique.ANY_SINGLE, 10),
    },
    9: {
        "easy": LevelRules(Technique.CROSS_HATCHING, 36, is_symmetric=True),
        "medium": LevelRules(Technique.ANY_SINGLE, 28, is_symmetric=True),
        "hard": LevelRules(Technique.ELIMINATION, 22),
    },
}
