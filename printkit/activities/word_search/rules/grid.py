"""Defines a word search's data, and the limits that its generator and its checker share."""

from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard"]
# Each letter is a grapheme cluster.
Word = tuple[str, ...]
# A step from one letter to the next goes so many rows down and so many columns across.
Step = tuple[int, int]

_EASY = ((0, 1), (1, 0))
_MEDIUM = (*_EASY, (1, 1), (-1, 1))
WAYS: dict[Level, tuple[Step, ...]] = {
    "easy": _EASY,
    "medium": _MEDIUM,
    "hard": (*_MEDIUM, *((-down, -across) for down, across in _MEDIUM)),
}
# With cells of 9 mm, these fit A4 and Letter together with the words.
MOST_COLUMNS, MOST_ROWS = 20, 18
SHORTEST_RUDE = 3


class RudeWords(NamedTuple):
    banned: frozenset[str]
    # Those of them that the first draft of a grid avoids. Seeds on paper depend on these, so they never change.
    avoided_first: frozenset[str]


class Hidden(NamedTuple):
    word: Word
    row: int
    column: int
    step: Step

    @property
    def spots(self) -> list[tuple[int, int]]:
        down, across = self.step
        return [(self.row + down * at, self.column + across * at) for at in range(len(self.word))]


class LetterGrid(NamedTuple):
    cells: tuple[tuple[str, ...], ...]
    # The hidden words are in the order of the list.
    hidden: tuple[Hidden, ...]
