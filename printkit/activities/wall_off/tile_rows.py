"""Wall Off! boards as a layout writes them."""

import re
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import LARGEST_SIDE, Board
from printkit.activities.wall_off.rules.tile_set import KINDS
from printkit.core.problems import mistake, quoted, suggest
from printkit.spec.convert import Reader, each, scalar
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Scalar

SHORT_NAMES = dict(zip("bwg~ft", KINDS, strict=True))
TILE_WORD = re.compile(r"[^\s,]+")


class TileRows(NamedTuple):
    board: Board

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "TileRows":
        """A list of rows or a text with a row on each line. A row is a list or a text of tiles."""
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
        return cls(Board(len(rows[0]), len(rows), b"".join(rows)))


def _row(node: Node, name: str, reader: Reader) -> bytes:
    texts = [scalar(item, name, "tiles", reader) for item in (node.items if isinstance(node, Items) else [node])]
    words = [(word, text) for text in texts for word in TILE_WORD.findall(fill(text, reader.scope))]
    if not 0 < len(words) <= LARGEST_SIDE:
        raise mistake(f"this row has {len(words)} tiles", node.place, f"a row has 1 to {LARGEST_SIDE}")
    return bytes(each(lambda pair: _kind(*pair), words))


def _kind(word: str, source: Scalar) -> int:
    kind = SHORT_NAMES.get(word.lower(), word.lower())
    if kind not in KINDS:
        raise mistake(f"unknown tile {quoted(word)}", source.place.narrowed_to(word), suggest(word, KINDS, "tiles"))
    return KINDS.index(kind)


def named_rows(board: Board) -> list[list[str]]:
    names = [KINDS[tile] for tile in board.tiles]
    return [names[start : start + board.columns] for start in range(0, len(names), board.columns)]
