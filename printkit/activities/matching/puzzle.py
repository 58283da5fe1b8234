"""Holds one matching sheet, and chooses the labels of its right column."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry, EntryList
from printkit.pictures.finding import Cell
from printkit.text.letters import letters_of


class Half(NamedTuple):
    """Holds one half of a pair: `cell` is either the answer or the clue of `entry`."""

    entry: Entry
    cell: Cell


class MatchingSheet(NamedTuple):
    left: list[Half]
    right: list[Half]
    listed: EntryList

    @property
    def key(self) -> list[int]:
        """Returns, for each line of the left column, the line of its partner in the right column."""
        return [next(at for at, other in enumerate(self.right) if other.entry is half.entry) for half in self.left]

    @property
    def texts(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(unmarked(half.cell.text) for half in side) for side in (self.left, self.right))

    @property
    def mark(self) -> str:
        return mark_of(self.texts, self.key)

    @property
    def labels(self) -> list[str]:
        """Returns a label for each line of the right column, of a kind that cannot be taken for an entry.

        The labels are letters, or numbers if the sheet matches letters. They are empty if it also has numbers.
        """
        sides = [
            [unmarked(half.cell.text) for half in side if not is_pictured(half.cell)]
            for side in (self.left, self.right)
        ]
        lines = range(len(self.right))
        if not any(map(_has_letters, sides)):
            return list(map(_letter_label, lines))
        has_numbers = any(text.lstrip("-−")[:1].isdigit() for side in sides for text in side)
        return ["" if has_numbers else str(line + 1) for line in lines]

    @property
    def facts(self) -> dict[str, object]:
        left, right = self.texts
        return {"left": list(left), "right": list(right), "pairs": self.key, "labels": self.labels}


def _has_letters(texts: Sequence[str]) -> bool:
    """Says whether a column has a single letter, or has only pairs of letters, such as "Aa" and "sh"."""
    lengths = [0 if any(map(str.isdigit, text)) else len(letters_of(text, True)) for text in texts]
    return 1 in lengths or set(lengths) == {2}


def _letter_label(line: int) -> str:
    """Returns A to Z for the first lines, and then AA, BB and so on."""
    repeats, index = divmod(line, len(ascii_uppercase))
    return ascii_uppercase[index] * (repeats + 1)
