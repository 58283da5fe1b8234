"""Adds the top-level key `tile-sets`, under which a layout defines tiles of its own."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from printkit.activities.wall_off.own_sets import OwnTileSet, symbols_of
from printkit.activities.wall_off.rules.tile_set import WALL_OFF
from printkit.activities.wall_off.tile_art import TILE_CONTEXT
from printkit.block.build import Build
from printkit.block.extension import LayoutExtension, TranslatableName, extensions_of
from printkit.draw.symbols import Symbol
from printkit.spec.fields import field
from printkit.spec.model import Layout
from printkit.spec.own_symbols import check_names

MOST_SETS = 20


@dataclass(frozen=True)
class TileSets(LayoutExtension):
    tile_sets: dict[str, OwnTileSet] = field(
        {}, "Tiles of one's own for Wall Off!, by the name of their set.", shared_as="tile set"
    )

    def check(self) -> None:
        if (count := len(self.tile_sets)) > MOST_SETS:
            raise self.mistake("tile-sets", f"{count:,} tile sets are past the limit of {MOST_SETS}", "use fewer")
        check_names(self, "tile-sets", self.tile_sets, "tile set", taken=WALL_OFF.name)

    def symbol_names(self) -> Collection[str]:
        return symbols_of(self.tile_sets).keys()

    def symbols(self, build: Build) -> Mapping[str, Symbol]:
        if not self.tile_sets:
            return {}
        from printkit.activities.wall_off.own_art import own_symbols

        return own_symbols(self.tile_sets, build)

    def translatable_names(self) -> Iterator[TranslatableName]:
        note = "The name of a tile, which a screen reader says."
        for tile_set in self.tile_sets.values():
            for name, tile in tile_set.tiles.items():
                yield TranslatableName(TILE_CONTEXT, name, tile.place(), note)


EXTENSIONS = {"wall_off": TileSets}


def tile_sets_of(layout: Layout) -> dict[str, OwnTileSet]:
    return next((each.tile_sets for each in extensions_of(layout) if isinstance(each, TileSets)), {})
