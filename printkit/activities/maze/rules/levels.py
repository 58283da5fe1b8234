"""What each level asks of a maze. The generator and the checker share these numbers, and no logic."""

from functools import cache
from typing import Literal, NamedTuple

from printkit.activities.maze.rules.circle import circle_floor
from printkit.activities.maze.rules.floor import Floor, Pair
from printkit.activities.maze.rules.square import square_floor

Level = Literal["easy", "medium", "hard"]
Outline = Literal["square", "circle"]

# The columns, the rows, and the side of each open corner. An easy maze has no more than fit on A5.
SQUARES = {"easy": (7, 8, 2), "medium": (14, 16, 3), "hard": (31, 36, 4)}
# The radius of the middle, and the cells of each ring. A ring doubles them once none would be narrower than it is deep.
CIRCLES = {
    "easy": (1.3, (7, 14, 14)),
    "medium": (2.0, (12, 12, 24, 24, 24, 24)),
    "hard": (3.4, (*[20] * 3, *[40] * 7, *[80] * 5)),
}


class Difficulty(NamedTuple):
    # The path takes in this many percent of the cells. A short path leaves more of them for going wrong.
    path_percent: range
    # Each half of the path has so many long false ways or more, so that it is no easier to start at the finish.
    false_ways: int
    # A false way is long if one can walk so many steps into it.
    steps: int


DIFFICULTIES = {
    "easy": Difficulty(range(35, 61), false_ways=1, steps=3),
    "medium": Difficulty(range(25, 41), false_ways=2, steps=8),
    "hard": Difficulty(range(21, 31), false_ways=4, steps=20),
}


class Passages(NamedTuple):
    """The walls that are taken away, and the cells of the path that this opens from the start to the finish."""

    pairs: tuple[Pair, ...]
    path: tuple[int, ...]


@cache
def floor_of(outline: Outline, level: Level) -> Floor:
    return square_floor(*SQUARES[level]) if outline == "square" else circle_floor(*CIRCLES[level])
