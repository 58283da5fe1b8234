"""Defines a board of tiles, and its division into areas."""

from typing import NamedTuple

from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet

SMALLEST_SIDE, LARGEST_SIDE = 6, 20

# An answer key gives the number of each tile's area, row by row.
Areas = tuple[int, ...]


class Board(NamedTuple):
    columns: int
    rows: int
    # Each byte is the kind of one tile, as an index into `tile_set.names`. The tiles are listed row by row.
    tiles: bytes
    tile_set: TileSet = WALL_OFF

    def orientations(self) -> list["Board"]:
        """Returns the board in all eight ways that it can be turned and mirrored."""
        rows = [self.tiles[start : start + self.columns] for start in range(0, len(self.tiles), self.columns)]
        columns = [self.tiles[start :: self.columns] for start in range(self.columns)]
        return [
            Board(len(lines[0]), len(lines), tiles, self.tile_set)
            for lines in (rows, rows[::-1], columns, columns[::-1])
            for tiles in (b"".join(lines), b"".join(lines)[::-1])
        ]
