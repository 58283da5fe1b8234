"""Finds how the most cards of one size and shape go into a rectangle."""

import math
from typing import NamedTuple

from printkit.core.card_shapes import Contour
from printkit.core.geometry import Size, how_many_fit

# Round cards lie at least this many mm apart, so that scissors or a punch can pass between them.
CIRCLE_GAP = 1.0


class Blank(NamedTuple):
    """A blank is what is cut from the sheet for one card: the card, or its front and back with a fold between them."""

    contour: Contour
    bleed: float
    is_folded: bool

    @property
    def gap(self) -> float:
        """This is the distance between the edges of two neighbors."""
        return max(2 * self.bleed, CIRCLE_GAP if self.contour.shape == "circle" else 0)

    @property
    def back_x(self) -> float:
        """This is where a folded card's back starts. A shaped card keeps its bleed on both sides of the fold."""
        return self.contour.size.width + (0 if self.contour.shape == "rectangle" else self.gap)

    @property
    def cell(self) -> Size:
        """This is the size of the box around the blank and its bleed."""
        width, height = self.contour.size_with(self.bleed)
        return Size(width + self.back_x * self.is_folded, height)


class Packing(NamedTuple):
    """Says how cells lie in rows. Where rows nest, every second one is shifted, and may then have one cell less."""

    cell: Size
    # The distances from one cell to the next in its row, and from one row to the next.
    step: Size
    columns: int
    rows: int
    shift: float
    shifted_columns: int

    @property
    def capacity(self) -> int:
        return (self.rows + 1) // 2 * self.columns + self.rows // 2 * self.shifted_columns

    @property
    def size(self) -> Size:
        sticks_out = self.rows > 1 and self.shifted_columns == self.columns
        return Size(
            self.columns * self.step.width + (self.cell.width - self.step.width) + self.shift * sticks_out,
            self.rows * self.step.height + (self.cell.height - self.step.height),
        )

    def corner(self, index: int) -> complex:
        """Returns the top left corner of the cell with this index."""
        pair, column = divmod(index, self.columns + self.shifted_columns)
        if column < self.columns:
            return complex(column * self.step.width, 2 * pair * self.step.height)
        return complex(self.shift + (column - self.columns) * self.step.width, (2 * pair + 1) * self.step.height)


def packed(blank: Blank, room: Size) -> Packing:
    """Returns nested rows where the shape allows them, unless plain rows hold more."""
    shape, cell = blank.contour.shape, blank.cell
    spare = blank.gap - 2 * blank.bleed
    plain = _packing(cell, Size(cell.width + spare, cell.height + spare), 0, room)
    # The fold of a round card is as long as the card is tall, and would run into a nested row.
    if shape == "rectangle" or (shape == "circle" and blank.is_folded):
        return plain
    pitch = blank.contour.size.width + blank.gap
    nested = _packing(cell, Size(plain.step.width, pitch * math.sqrt(3) / 2), pitch / 2, room)
    return nested if nested.capacity >= plain.capacity and nested.shifted_columns else plain


def _packing(cell: Size, step: Size, shift: float, room: Size) -> Packing:
    def fitting(length: float, step: float, room: float) -> int:
        return max(0, how_many_fit(length, room, step - length))

    columns, shifted_columns = (fitting(cell.width, step.width, room.width - start) for start in (0, shift))
    return Packing(cell, step, columns, fitting(cell.height, step.height, room.height), shift, shifted_columns)
