"""Defines a crossword's data, and the limits that its generator and its checker share."""

from typing import NamedTuple

# The most cells along a grid's side. This many cells of 8 mm fit across A4 and Letter.
LONGEST_SIDE = 22
# Each letter is a grapheme cluster.
Word = tuple[str, ...]
# A spot is a row and a column, counted from 0.
Spot = tuple[int, int]
# A given letter is known by the number of its grid and its cell.
Given = tuple[int, Spot]


class Slot(NamedTuple):
    """A slot is a word with its place in the grid: its first cell and its direction."""

    word: Word
    row: int
    column: int
    is_down: bool

    @property
    def spots(self) -> list[Spot]:
        down, across = (1, 0) if self.is_down else (0, 1)
        return [(self.row + down * at, self.column + across * at) for at in range(len(self.word))]


class WordGrid(NamedTuple):
    # The slots are in the order of their clues' numbers.
    slots: tuple[Slot, ...]

    @property
    def letters(self) -> dict[Spot, str]:
        return {spot: letter for slot in self.slots for spot, letter in zip(slot.spots, slot.word, strict=True)}

    @property
    def rows(self) -> int:
        return 1 + max(slot.spots[-1][0] for slot in self.slots)

    @property
    def columns(self) -> int:
        return 1 + max(slot.spots[-1][1] for slot in self.slots)

    @property
    def cells(self) -> list[list[str]]:
        """Returns the letters row by row, with "" where the grid has no cell."""
        letters, columns = self.letters, self.columns
        return [[letters.get((row, column), "") for column in range(columns)] for row in range(self.rows)]
