"""The kinds of tile that a game has, and what makes an area of them legal."""

from typing import NamedTuple


class TileSet(NamedTuple):
    name: str
    # Of its kinds. A kind is an index into these.
    names: tuple[str, ...]
    # A legal area has a tile of one of these kinds.
    homes: frozenset[int]
    # No wall parts two tiles of one of these kinds. Tiles of two different kinds never join.
    joining: frozenset[int]
    # A legal area has exactly this many.
    kinds_per_area: int


KINDS = ("brick", "wood", "grass", "water", "farm", "tree")
BRICK, WOOD, GRASS, WATER, FARM, TREE = range(6)
WALL_OFF = TileSet("wall-off", KINDS, frozenset({BRICK, WOOD}), frozenset({WATER}), 3)
