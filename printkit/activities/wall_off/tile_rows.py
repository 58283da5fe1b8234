"""Reads a board that a layout writes out tile by tile."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.activities.wall_off.extension import tile_sets_of
from printkit.activities.wall_off.rules.board import LARGEST_SIDE, Board
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet
from printkit.activities.wall_off.sets import all_sets
from printkit.core.geometry import Count
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.spec.convert import Reader, each, scalar
from printkit.spec.model import Layout
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node

# These characters stand for the built-in tiles, in their order: brick, wood, grass, water, farm and tree.
SHORT_NAMES = "bwg~ft"
TILE_WORD = re.compile(r"[^\s,]+")
# This variation selector asks for the preceding character to look like an emoji, and some keyboards add it.
AS_EMOJI = "\ufe0f"
Word = tuple[str, Place]


class TileRows(NamedTuple):
    """Holds the rows as the words that were written, since only the tile set says which tile each word means."""

    words: list[list[Word]]

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "TileRows":
        """Reads a list of rows, or a text with a row on each line. Each row is a list or a text of tiles."""
        if isinstance(node, Items):
            lines = node.items
        else:
            text = scalar(node, name, "rows of tiles", reader)
            lines = [text._replace(text=row) for row in text.text.splitlines() if row.strip()]
        if not 0 < len(lines) <= LARGEST_SIDE:
            raise mistake(f"there are {len(lines)} rows of tiles", node.place, f"the limit is {LARGEST_SIDE}")
        rows = each(lambda row: _row(row, name, reader), lines)
        for number, (row, source) in enumerate(zip(rows, lines, strict=True), 1):
            if len(row) != len(rows[0]):
                message = f"row {number} has {len(row)} tiles, and row 1 has {len(rows[0])}"
                raise mistake(message, source.place, "give every row the same number of tiles")
        return cls(rows)

    @property
    def size(self) -> Count:
        return Count(len(self.words[0]), len(self.words))

    def board(self, tile_set: TileSet, layout: Layout) -> Board:
        kind_of = partial(_kind, _spellings(tile_set, layout), tile_set, layout)
        return Board(*self.size, bytes(each(kind_of, (word for row in self.words for word in row))), tile_set)


def _row(node: Node, name: str, reader: Reader) -> list[Word]:
    texts = [scalar(item, name, "tiles", reader) for item in (node.items if isinstance(node, Items) else [node])]
    words = [(word, text.place) for text in texts for word in TILE_WORD.findall(fill(text, reader.scope))]
    if not 0 < len(words) <= LARGEST_SIDE:
        raise mistake(f"this row has {len(words)} tiles", node.place, f"a row has 1 to {LARGEST_SIDE}")
    return words


def _spellings(tile_set: TileSet, layout: Layout) -> dict[str, int]:
    """Returns the kind that each word stands for. A word is a tile's name, or an initial or picture that is unique."""
    names = tile_set.names
    short: list[Sequence[str]] = [SHORT_NAMES]
    if tile_set != WALL_OFF:
        pictures = [tile.picture.replace(AS_EMOJI, "") for tile in tile_sets_of(layout)[tile_set.name].tiles.values()]
        short = [[name[0].lower() for name in names], pictures]
    notations = [list(notation) for notation in (*short, [name.lower() for name in names], names)]
    return {word: kind for notation in notations for kind, word in enumerate(notation) if notation.count(word) == 1}


def _kind(spellings: dict[str, int], tile_set: TileSet, layout: Layout, written: Word) -> int:
    word, place = written
    for spelling in (word, word.lower(), word.replace(AS_EMOJI, "")):
        if spelling in spellings:
            return spellings[spelling]
    hint = suggest(word, tile_set.names, "tiles")
    if owner := next((other for other in all_sets(layout) if word in other.names), None):
        hint = f"it is a tile of another set: for that one, write 'set: {owner.name}'"
    raise mistake(f"unknown tile {quoted(word)}", place.narrowed_to(word), hint)


def named_rows(board: Board) -> list[list[str]]:
    names = [board.tile_set.names[tile] for tile in board.tiles]
    return [names[start : start + board.columns] for start in range(0, len(names), board.columns)]
