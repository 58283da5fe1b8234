"""Lists the shapes that a finished jigsaw can have. Lengths are in sides of a piece."""

import math
from typing import Literal, NamedTuple

from printkit.core.geometry import unit_vector

ShapeName = Literal["triangle", "hexagon", "square"]
TRIANGLE_HEIGHT = math.sqrt(3) / 2


class PieceSlot(NamedTuple):
    """A slot is the place of one piece. Its edges count clockwise, from the one at the bottom before it is turned."""

    sides: int
    center: complex
    # In degrees. A triangle that is turned by 180 points down.
    turn: float = 0

    @property
    def corners(self) -> list[complex]:
        """Lists the corners clockwise. Each edge runs from the corner with its index to the next."""
        step, radius = 360 / self.sides, 0.5 / math.sin(math.pi / self.sides)
        return [self.center + radius * unit_vector(90 + self.turn + step * (at - 0.5)) for at in range(self.sides)]


class FinishedShape(NamedTuple):
    name: ShapeName
    slots: tuple[PieceSlot, ...]
    outer_edges: int

    @property
    def sides(self) -> int:
        """This is the number of edges of one piece."""
        return self.slots[0].sides

    @property
    def pairs(self) -> int:
        return (len(self.slots) * self.sides - self.outer_edges) // 2


def triangle_slot(row: int, x: float, points_up: bool) -> PieceSlot:
    y = (row + (2 / 3 if points_up else 1 / 3)) * TRIANGLE_HEIGHT
    return PieceSlot(3, complex(x, y), 0 if points_up else 180)


def square_slot(row: int, column: int) -> PieceSlot:
    return PieceSlot(4, complex(column + 0.5, row + 0.5))


def _row_of_triangles(row: int, count: int, starts_up: bool) -> list[PieceSlot]:
    return [triangle_slot(row, (at - count // 2) / 2, (at % 2 == 0) == starts_up) for at in range(count)]


def _triangle(side: int) -> FinishedShape:
    slots = (slot for row in range(side) for slot in _row_of_triangles(row, 2 * row + 1, True))
    return FinishedShape("triangle", tuple(slots), 3 * side)


def _hexagon(side: int) -> FinishedShape:
    upper = [2 * (side + row) + 1 for row in range(side)]
    rows = (_row_of_triangles(row, count, row < side) for row, count in enumerate(upper + upper[::-1]))
    return FinishedShape("hexagon", tuple(slot for row in rows for slot in row), 6 * side)


def _square(side: int) -> FinishedShape:
    slots = (square_slot(row, column) for row in range(side) for column in range(side))
    return FinishedShape("square", tuple(slots), 4 * side)


# These run from the most pairs to the fewest. Of two with as many pairs, the one with fewer pieces comes first.
SHAPES = sorted(
    [*map(_triangle, (2, 3, 4, 5)), *map(_hexagon, (1, 2)), *map(_square, (2, 3, 4))],
    key=lambda shape: (-shape.pairs, len(shape.slots)),
)
