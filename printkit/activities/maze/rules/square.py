"""Builds a floor of square cells. The top left and bottom right corners are left open for the two pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from printkit.activities.maze.rules.floor import End, Floor, Pair, pair_of
from printkit.activities.maze.rules.walls import StraightWall, Wall
from printkit.core.geometry import Box, Path, line

RIGHT, DOWN, LEFT, UP = 1, 1j, -1, -1j
# A picture takes this share of its corner's width, and leaves the rest for an arrow.
PICTURE_SHARE = 0.8


@dataclass(frozen=True)
class SquareFloor(Floor):
    # The middle of each cell, row by row. Halves are exact in floats, so a middle can be a dictionary key.
    middles: Sequence[complex]

    def line_through(self, path: Sequence[int]) -> Path:
        return line(self.start.gap, *(self.middles[cell] for cell in path), self.finish.gap)


def square_floor(columns: int, rows: int, corner: int) -> SquareFloor:
    """Returns a floor from which two squares of `corner` by `corner` cells are cut away."""
    middles = [
        complex(column + 0.5, row + 0.5)
        for row, column in product(range(rows), range(columns))
        if max(column, row) >= corner and max(columns - column, rows - row) > corner
    ]
    cell_at = {middle: cell for cell, middle in enumerate(middles)}

    # The finish mirrors the start.
    first = complex(corner + 0.5, (corner - 1) // 2 + 0.5)
    last = complex(columns, rows) - first
    side = corner * PICTURE_SHARE
    start = End(cell_at[first], first + LEFT / 2, RIGHT, Box(0, 0, side, side))
    finish = End(cell_at[last], last + RIGHT / 2, RIGHT, Box(columns - side, rows - side, side, side))

    inner_walls: dict[Pair, Wall] = {}
    border = []
    by_columns = sorted(middles, key=lambda middle: int(middle.real))
    for step, along, in_order in (
        (UP, RIGHT, middles),
        (DOWN, RIGHT, middles),
        (LEFT, DOWN, by_columns),
        (RIGHT, DOWN, by_columns),
    ):
        for middle in in_order:
            edge = middle + step / 2
            wall = StraightWall(edge - along / 2, edge + along / 2)
            if middle + step in cell_at:
                inner_walls[pair_of(cell_at[middle], cell_at[middle + step])] = wall
            elif edge not in (start.gap, finish.gap):
                border.append(wall)

    facts = {"columns": columns, "rows": rows, "corner": corner}
    return SquareFloor(len(middles), inner_walls, border, start, finish, Box(0, 0, columns, rows), facts, middles)
