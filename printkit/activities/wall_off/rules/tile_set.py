"""Defines a tile set: its kinds of tile, what makes an area of them legal, and the numbers for its checks."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

# A mix is a combination of kinds of tile that one area may have, in ascending order.
Mix = tuple[int, ...]
MOST_KINDS = 9
A_THIRD = 100 / 3
# The more kinds an area may have, the larger the largest legal area is bound to be. By a set's number of kinds and then
# its kinds per area, this gives the percent of a board that one area may hold. The default is a third.
LARGEST_AREAS: dict[int, dict[int, float]] = {
    4: {3: 70},
    5: {3: 50, 4: 80},
    6: {4: 60, 5: 85},
    7: {4: 50, 5: 70, 6: 90},
    8: {4: 40, 5: 60, 6: 80, 7: 90},
    9: {5: 55, 6: 70, 7: 85, 8: 95},
}


class Limits(NamedTuple):
    """Holds the limits of the checks, which the generators and the checker share.

    The defaults are those of Wall Off!
    """

    # These five are in percent of a board's tiles.
    least_of_a_kind: float = 5
    most_of_a_kind: float = 30
    least_homes: float = 15
    most_homes: float = 30
    largest_area: float = A_THIRD
    # These three are numbers of tiles. A lake is a connected group of one joining kind, and each joining kind needs a
    # lake of at least `one_lake_of` tiles.
    largest_lake: int = 6
    one_lake_of: int = 2
    homes_per_quarter: int = 1


class TileSet(NamedTuple):
    name: str
    # A kind of tile is an index into these names.
    names: tuple[str, ...]
    # A legal area has at least one tile of a home kind.
    homes: frozenset[int]
    # Neighboring tiles of the same joining kind form a lake, which no wall may split.
    joining: frozenset[int]
    # A legal area has exactly this many kinds.
    kinds_per_area: int
    limits: Limits = Limits()


KINDS = ("brick", "wood", "grass", "water", "farm", "tree")
BRICK, WOOD, GRASS, WATER, FARM, TREE = range(6)
WALL_OFF = TileSet("wall-off", KINDS, frozenset({BRICK, WOOD}), frozenset({WATER}), 3)


def usual_limits(kinds: int, homes: int, kinds_per_area: int) -> Limits:
    """Returns the limits of Wall Off!, scaled for a set with other numbers of kinds and homes."""
    return Limits(
        least_of_a_kind=30 // kinds,
        most_of_a_kind=max(30, 180 // kinds),
        least_homes=min(15, 45 * homes // kinds),
        most_homes=30 if 3 * homes <= kinds else min(100, 130 * homes // kinds),
        largest_area=LARGEST_AREAS[kinds].get(kinds_per_area, A_THIRD),
    )


@lru_cache(maxsize=64)
def legal_mixes(tile_set: TileSet) -> tuple[Mix, ...]:
    """Returns every combination of `kinds_per_area` kinds that includes a home."""
    mixes = combinations(range(len(tile_set.names)), tile_set.kinds_per_area)
    return tuple(mix for mix in mixes if not tile_set.homes.isdisjoint(mix))


def at_least(percent: float, tiles: int) -> int:
    """Returns the fewest tiles that make up at least `percent` of `tiles`."""
    return math.ceil(tiles * percent / 100 - 1e-9)


def at_most(percent: float, tiles: int) -> int:
    """Returns the most tiles that make up at most `percent` of `tiles`."""
    return math.floor(tiles * percent / 100 + 1e-9)
