"""Works out where squares and hexes lie, and which of them touch.

Centers and corners are on a fine grid of whole numbers, so that two cells find exactly the same corner.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple


class Position(NamedTuple):
    column: int
    row: int


class Lattice(NamedTuple):
    # These are a cell's corners, clockwise and measured from its center.
    corners: tuple[complex, ...]
    # In steps of the fine grid, each row lies `row_step` below the last, and every second row lies `shift` to the
    # right.
    row_step: int
    shift: int
    # This is the height of a step of the fine grid, in widths of a cell. A step is always half a cell wide.
    step_height: float

    def center(self, position: Position) -> complex:
        column, row = position
        return complex(2 * column + self.shift * (row % 2), self.row_step * row)

    def in_cells(self, point: complex) -> complex:
        """Converts a point from steps of the fine grid to widths of a cell."""
        return complex(point.real / 2, point.imag * self.step_height)

    def sides(self, position: Position) -> Iterator[tuple[complex, complex, Position]]:
        """Yields the start and the end of each side of a cell, and the cell beyond that side."""
        center = self.center(position)
        for start, end in pairwise((*self.corners, self.corners[0])):
            beyond = center + start + end
            yield center + start, center + end, Position(int(beyond.real) // 2, int(beyond.imag) // self.row_step)

    def neighbors(self, position: Position) -> list[Position]:
        return [beyond for _, _, beyond in self.sides(position)]

    @property
    def family_count(self) -> int:
        return 2 + self.shift

    def family(self, position: Position) -> int:
        """Returns the number of a cell's family.

        No two cells of a family touch, as with the dark squares of a chessboard.
        """
        column, row = position
        return (column + 2 * (row % 2)) % 3 if self.shift else (column + row) % 2

    def patches(self, positions: Iterable[Position]) -> Iterator[list[Position]]:
        """Yields the cells in connected groups."""
        remaining = dict.fromkeys(positions)
        for first in list(remaining):
            if first in remaining:
                del remaining[first]
                patch = [first]
                for position in patch:
                    for neighbor in self.neighbors(position):
                        if neighbor in remaining:
                            del remaining[neighbor]
                            patch.append(neighbor)
                yield patch

    def outlines(self, patch: Collection[Position]) -> Iterator[list[complex]]:
        """Yields the corners around a patch of cells, and in the opposite direction around each hole in the patch."""
        inside = set(patch)
        next_corners: dict[complex, list[complex]] = {}
        for position in patch:
            for start, end, beyond in self.sides(position):
                if beyond not in inside:
                    next_corners.setdefault(start, []).append(end)
        for first, ends in next_corners.items():
            while ends:
                outline = [first]
                while (corner := next_corners[outline[-1]].pop()) != first:
                    outline.append(corner)
                yield outline


LATTICES = {
    "square": Lattice((-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j), row_step=2, shift=0, step_height=0.5),
    "hex": Lattice((-2j, 1 - 1j, 1 + 1j, 2j, -1 + 1j, -1 - 1j), row_step=3, shift=1, step_height=0.5 / math.sqrt(3)),
}
