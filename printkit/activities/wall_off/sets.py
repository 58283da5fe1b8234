"""Finds the tile set that a block names, with its rules and the looks of its tiles."""

from dataclasses import dataclass

from printkit.activities.wall_off.extension import tile_sets_of
from printkit.activities.wall_off.own_sets import OwnTileSet
from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.code import OtherSet, board_from, mark_of
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet, usual_limits
from printkit.activities.wall_off.tile_art import BUILT_IN_LOOKS, Looks
from printkit.block.base import Block, Content
from printkit.block.build import Build
from printkit.core.problems import quoted, suggest
from printkit.spec.fields import field
from printkit.spec.model import Layout


@dataclass(frozen=True)
class OfTileSet(Block[Content]):
    set: str = field(WALL_OFF.name, "The name of one of the layout's `tile-sets`.", also=("tile-set", "tiles"))

    def tile_set(self, layout: Layout) -> TileSet:
        if self.set == WALL_OFF.name:
            return WALL_OFF
        own_sets = tile_sets_of(layout)
        if self.set not in own_sets:
            hint = "write it under 'tile-sets', at the top level"
            hint = suggest(self.set, [*own_sets, WALL_OFF.name], "sets") if own_sets else hint
            raise self.mistake("set", f"unknown tile set {quoted(self.set)}", hint)
        return rules_of(self.set, own_sets[self.set])

    def decoded(self, code: str, layout: Layout) -> Board:
        try:
            return board_from(code, self.tile_set(layout))
        except OtherSet as error:
            owner = next((each.name for each in all_sets(layout) if mark_of(each) == error.mark), "")
            whose = f"the tile set {quoted(owner)}" if owner else "another tile set"
            hint = "copy that set into 'tile-sets', with the names and rules that it had when the code was printed"
            message = f"this board code belongs to {whose}, not to {quoted(self.set)}"
            raise self.mistake("code", message, f"write 'set: {owner}'" if owner else hint) from None
        except ValueError as error:
            hint = "compare it with the code on the printed page"
            raise self.mistake("code", f"this board code is mistyped: {error}", hint) from None

    def looks(self, build: Build) -> Looks:
        if self.set == WALL_OFF.name:
            return BUILT_IN_LOOKS
        from printkit.activities.wall_off.own_art import looks_of

        return looks_of(tile_sets_of(build.layout)[self.set], build)


def rules_of(name: str, written: OwnTileSet) -> TileSet:
    tiles = list(enumerate(written.tiles.values()))
    homes = frozenset(kind for kind, tile in tiles if tile.home)
    joining = frozenset(kind for kind, tile in tiles if tile.joins)
    usual = usual_limits(len(tiles), len(homes), written.kinds_per_area)
    given = {key: value for key in usual._fields if (value := getattr(written.checks, key)) is not None}
    return TileSet(name, tuple(written.tiles), homes, joining, written.kinds_per_area, usual._replace(**given))


def all_sets(layout: Layout) -> list[TileSet]:
    return [WALL_OFF, *(rules_of(name, written) for name, written in tile_sets_of(layout).items())]
