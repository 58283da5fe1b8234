"""Reads a board's map: a row on each line, with spaces between the cells' keys."""

import re
from typing import NamedTuple

from printkit.activities.game_board.rules.lattice import Position
from printkit.core.geometry import Count
from printkit.core.problems import Place, counted, mistake
from printkit.spec.convert import Reader, scalar
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Scalar

HOLE, DEALT, BLANK = "_", "?", "."
MOST_CELLS_PER_SIDE = 100
GRID = re.compile("([0-9]{1,9}) ?[xX×] ?([0-9]{1,9})")


class MapRow(NamedTuple):
    keys: tuple[str, ...]
    place: Place


class Map(NamedTuple):
    rows: tuple[MapRow, ...]
    # This is true if the map was written as a size, such as 8x8.
    is_grid: bool = False

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Map":
        parts = node.items if isinstance(node, Items) else [node]
        rows = [row for part in parts for row in _rows(part, name, reader)]
        if not any(key != HOLE for row in rows for key in row.keys):
            raise mistake("the map has no cells", node.place, "write a row on each line, such as: . . .")
        grid = GRID.fullmatch(" ".join(rows[0].keys)) if len(rows) == 1 else None
        size = Count(int(grid[1]), int(grid[2])) if grid else Count(max(len(row.keys) for row in rows), len(rows))
        for count, what in zip(size, ("column", "row"), strict=True):
            if count > MOST_CELLS_PER_SIDE:
                message = f"the map has {counted(count, what)}, which is past the limit of {MOST_CELLS_PER_SIDE}"
                raise mistake(message, node.place, "split it into several boards")
        if not min(size) or (size == (1, 1) and not grid and rows[0].keys[0].isdigit()):
            raise mistake("this is no map and no size", node.place, "write columns x rows, as in 8x8")
        if grid:
            return cls((MapRow((BLANK,) * size.columns, node.place),) * size.rows, is_grid=True)
        return cls(tuple(rows))

    def all_dealt(self) -> "Map":
        return Map(tuple(row._replace(keys=(DEALT,) * len(row.keys)) for row in self.rows))

    @property
    def columns(self) -> int:
        return len(self.rows[0].keys)

    @property
    def cells(self) -> dict[Position, str]:
        """Returns the key of each cell, row by row."""
        return {
            Position(column, number): key
            for number, row in enumerate(self.rows)
            for column, key in enumerate(row.keys)
            if key != HOLE
        }

    def place_of(self, position: Position) -> Place:
        keys, place = self.rows[position.row]
        for key in keys[: position.column]:
            found = place.narrowed_to(key)
            place = found._replace(column=found.column + len(key))
        return place.narrowed_to(keys[position.column])

    def check_rows(self, is_hex: bool) -> None:
        """Checks that all rows are equally long. A row of hexes that sits to the right may be one shorter."""
        for number, (keys, place) in enumerate(self.rows):
            if len(keys) != self.columns and not (is_hex and number % 2 and len(keys) == self.columns - 1):
                message = (
                    f"row {number + 1} of the map has {counted(len(keys), 'cell')}, and the first has {self.columns}"
                )
                raise mistake(message, place, f"put spaces between the cells, and write {HOLE} where there is none")


def _rows(node: Node, name: str, reader: Reader) -> list[MapRow]:
    if isinstance(node, Items):
        keys = [fill(scalar(item, name, "a cell's key", reader), reader.scope) for item in node.items]
        return [MapRow(tuple(keys), node.place)]
    text = scalar(node, name, "rows of keys", reader)
    lines = [line.strip() for line in fill(text, reader.scope).splitlines() if line.strip()]
    if len(lines) == 1 and _is_folded(text):
        raise mistake("the map's rows run together into one", node.place, "write 'map: |', with the rows below it")
    rows, place = [], node.place
    for line in lines[: MOST_CELLS_PER_SIDE + 1]:
        found = place.narrowed_to(line)
        rows.append(MapRow(tuple(line.split()), found))
        if found.line < len(found.lines):
            place = found._replace(line=found.line + 1, column=1)
    return rows + [MapRow((), node.place)] * (len(lines) - len(rows))


def _is_folded(node: Scalar) -> bool:
    """Says whether YAML has joined the map's lines into one, as it does without a `|`."""
    first = node.place.source_line[node.place.column - 1 :].strip()
    is_marked = first.startswith(">")
    return (node.plain or is_marked) and node.place.narrowed_to(node.text.strip()).length != len(node.text.strip())
