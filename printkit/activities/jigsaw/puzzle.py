"""Holds one finished jigsaw, as its sheets and its key need it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from printkit.activities.jigsaw.choosing import EdgeLabel
from printkit.activities.jigsaw.rules.shapes import FinishedShape
from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.lists.select.entries import EntryList

# A piece is what stands on its edges, clockwise, with None for a bare edge.
Piece = tuple[EdgeLabel | None, ...]


class JigsawPuzzle(NamedTuple):
    shape: FinishedShape
    # These lie in the shape's slots.
    solved: Sequence[Piece]
    printed: Sequence[Piece]
    listed: EntryList

    @property
    def labels(self) -> list[EdgeLabel]:
        return [label for piece in self.solved for label in piece if label]

    @property
    def solution(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(edge_texts, self.solved))

    @property
    def mark(self) -> str:
        return mark_of(self.solution)

    def blaming(self, label: EdgeLabel) -> AbstractContextManager[None]:
        """Reports what cannot be drawn at the list's cell, which for a near miss is that of the right answer."""
        return self.listed.blaming(label.entry, label.cell if label.is_clue else label.entry.answer)


def edge_texts(piece: Piece) -> tuple[str, ...]:
    return tuple(unmarked(label.cell.text) if label else "" for label in piece)
