"""Defines a word search's data, and the limits that its generator and its checker share."""

from typing import NamedTuple

from printkit.activities.kit.levels import Level

# Each letter is a grapheme cluster.
Word = tuple[str, ...]
# A step is the rows down and the columns across from one letter of a word to the next.
Step = tuple[int, int]
# A spot is a row and a column, counted from 0.
Spot = tuple[int, int]

_EASY = ((0, 1), (1, 0))
_MEDIUM = (*_EASY, (1, 1), (-1, 1))
DIRECTIONS: dict[Level, tuple[Step, ...]] = {
    "easy": _EASY,
    "medium": _MEDIUM,
    "hard": (*_MEDIUM, *((-down, -across) for down, across in _MEDIUM)),
}
# A grid of this size with cells of 9 mm fits on A4 and Letter, together with its list of words.
MOST_COLUMNS, MOST_ROWS = 20, 18


class Hidden(NamedTuple):
    """Holds a hidden word, the cell of its first letter, and its direction."""

    word: Word
    row: int
    column: int
    step: Step

    @property
    def spots(self) -> list[Spot]:
        down, across = self.step
        return [(self.row + down * at, self.column + across * at) for at in range(len(self.word))]


class LetterGrid(NamedTuple):
    cells: tuple[tuple[str, ...], ...]
    # The hidden words are in the order of the list.
    hidden: tuple[Hidden, ...]

    @property
    def letters(self) -> dict[Spot, str]:
        return {(row, column): letter for row, line in enumerate(self.cells) for column, letter in enumerate(line)}
