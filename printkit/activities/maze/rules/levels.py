"""Defines what each level asks of a maze. The generator and the checker share these numbers, and no logic."""

from functools import cache
from typing import Literal, NamedTuple

from printkit.activities.maze.rules.circle import circle_floor
from printkit.activities.maze.rules.floor import Floor, Pair
from printkit.activities.maze.rules.square import square_floor

Level = Literal["easy", "medium", "hard"]
Outline = Literal["square", "circle"]

# The columns, the rows, and the side of each open corner. An easy maze has no more than fit on A5.
SQUARES = {"easy": (7, 8, 2), "medium": (14, 16, 3), "hard": (31, 36, 4)}
# The radius of the middle, and the number of cells in each ring. The number doubles as soon as the halved cells would
# be about as wide as they are deep.
CIRCLES = {
    "easy": (1.3, (7, 14, 14)),
    "medium": (2.0, (12, 12, 24, 24, 24, 24)),
    "hard": (3.4, (*[20] * 3, *[40] * 7, *[80] * 5)),
}


class Difficulty(NamedTuple):
    # The percentage of all cells that lie on the path. A short path leaves more cells for dead ends.
    path_percent: range
    # Each half of the path has at least this many long dead ends, so that it is no easier to start at the finish.
    dead_ends: int
    # A dead end counts as long if one can walk this many steps into it.
    dead_end_length: int


DIFFICULTIES = {
    "easy": Difficulty(range(35, 61), dead_ends=1, dead_end_length=3),
    "medium": Difficulty(range(25, 41), dead_ends=2, dead_end_length=8),
    "hard": Difficulty(range(21, 31), dead_ends=4, dead_end_length=20),
}


class Passages(NamedTuple):
    """Holds a carved maze: the pairs of cells whose wall is removed, and the cells of the path from start to finish."""

    pairs: tuple[Pair, ...]
    path: tuple[int, ...]


@cache
def floor_of(outline: Outline, level: Level) -> Floor:
    return square_floor(*SQUARES[level]) if outline == "square" else circle_floor(*CIRCLES[level])
