"""Declares the keys of a layout's own tile set."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from printkit.activities.wall_off.rules.tile_set import MOST_KINDS
from printkit.spec.fields import Declared, Syntax, field, required
from printkit.spec.own_symbols import check_names
from printkit.spec.source import Pairs
from printkit.spec.values import Color, parse_number

FEWEST_TILES, MOST_TILES = 4, MOST_KINDS


def parse_share(text: str) -> float:
    """Reads a share such as 25% or 1/4, and returns it in percent."""
    if fraction := re.fullmatch(r"([0-9]{1,3}) */ *([1-9][0-9]{0,2})", text):
        percent = 100 * int(fraction[1]) / int(fraction[2])
    elif text.endswith("%"):
        percent = parse_number(text[:-1].strip())
    else:
        raise ValueError("write it as 25% or as 1/4")
    if not 0 <= percent <= 100:
        raise ValueError("a share is from 0% to 100%")
    return percent


Share = Annotated[float, Syntax("a share of the board", "25%", parse_share)]


@dataclass(frozen=True)
class OwnTile(Declared):
    """One kind of tile. Its name is also a symbol, such as `:rocket:`."""

    picture: str = required("An emoji, a symbol's name, a picture file, or up to three letters or digits.", main=True)
    color: Color | None = field(None, "It prints as a light tint. Default: one that the set does not use yet.")
    home: bool = field(False, "Whether it is a home. A legal area has at least one.", also=("house",))
    joins: bool = field(False, "Whether its neighbors of the same kind are one lake, which no wall may part.")


@dataclass(frozen=True)
class BoardChecks(Declared):
    """The numbers that each board of a tile set is [checked](own-tiles.md#the-checks) by. The defaults suit the set."""

    least_of_a_kind: Share | None = field(None, "For `mix`: the least that each kind covers.")
    most_of_a_kind: Share | None = field(None, "For `mix`: the most that any kind covers.", also=("mix",))
    least_homes: Share | None = field(None, "For `mix`: the least that the homes cover together.")
    most_homes: Share | None = field(None, "For `mix`: the most that they cover.", also=("homes", "houses"))
    largest_lake: int | None = field(None, "For `lakes`: the most tiles in a lake.", low=1, high=400, also=("lakes",))
    one_lake_of: int | None = field(None, "For `lakes`: each joining kind has a lake this large.", low=1, high=400)
    largest_area: Share | None = field(
        None, "For `no runaway`: the most that one legal area can hold.", also=("runaway", "no-runaway", "no runaway")
    )
    homes_per_quarter: int | None = field(
        None, "For `spread`: the fewest homes in each quarter.", low=0, high=100, also=("spread",)
    )


@dataclass(frozen=True)
class OwnTileSet(Declared):
    """Tiles and rules of one's own, for the `set` of `tiles` and `tile-picture`."""

    tiles: dict[str, OwnTile] = required(f"Its {FEWEST_TILES} to {MOST_TILES} kinds, by name.")
    kinds_per_area: int = field(3, "How many kinds a legal area has, exactly.", low=2, high=MOST_TILES)
    checks: BoardChecks = field(BoardChecks(), "Other numbers for the checks.")

    @classmethod
    def hint_for_unknown(cls, key: str, mapping: Pairs) -> str:
        return "" if "tiles" in mapping.pairs else "write 'tiles:', and indent the tiles below it"

    def check(self) -> None:
        count = len(self.tiles)
        if not FEWEST_TILES <= count <= MOST_TILES:
            message = f"a set has {FEWEST_TILES} to {MOST_TILES} kinds of tile, and this one has {count}"
            raise self.mistake("tiles", message, "add some" if count < FEWEST_TILES else "remove some")
        check_names(self, "tiles", self.tiles, "tile")
        if not any(tile.home for tile in self.tiles.values()):
            message = "no board of this set can pass the check 'solvable': an area needs a home, and no tile is one"
            raise self.mistake("tiles", message, "add 'home: true' to one or two of the tiles")
        if self.kinds_per_area > count:
            reason = f"an area needs {self.kinds_per_area} kinds, and there are only {count}"
            message = f"no board of this set can pass the check 'solvable': {reason}"
            raise self.mistake("kinds-per-area", message, f"choose a number from 2 to {count - 1}")


def symbols_of(sets: Mapping[str, OwnTileSet]) -> dict[str, tuple[str, str]]:
    """Returns the set and the tile that each symbol shows. If two sets have a tile of one name, the later set wins."""
    tiles = [(name, tile) for name, tile_set in sets.items() for tile in tile_set.tiles]
    return {f"{name}-{tile}": (name, tile) for name, tile in tiles} | {tile: (name, tile) for name, tile in tiles}
