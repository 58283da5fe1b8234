"""Holds a finished board as sets of tiles, for the checks and the solver. The generators do not use this module."""

from collections.abc import Iterable, Iterator

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.tile_set import MOST_KINDS, Mix, legal_mixes

# For each kind, this has a table for `bytes.translate` that turns tiles of that kind into "1" and all others into "0".
BINARY_DIGIT_TABLES = [bytes(b"01"[value == kind] for value in range(256)) for kind in range(MOST_KINDS)]


class Survey:
    """Answers questions about sets of a board's tiles.

    A set is a bit mask with a bit for each tile, in reading order.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.whole = (1 << len(board.tiles)) - 1
        backwards = board.tiles[::-1]
        self.of_kind = [
            int(backwards.translate(table), 2) for table in BINARY_DIGIT_TABLES[: len(board.tile_set.names)]
        ]
        first_column = self.whole // ((1 << board.columns) - 1)
        self._not_first = self.whole ^ first_column
        self._not_last = self.whole ^ first_column << board.columns - 1
        self.homes = self.of_kinds(board.tile_set.homes)
        self.lakes_of = {kind: list(self.groups(self.of_kind[kind])) for kind in sorted(board.tile_set.joining)}
        self.lakes = [lake for lakes in self.lakes_of.values() for lake in lakes]

    def widened(self, tiles: int) -> int:
        """Returns the tiles together with their neighbors above, below, left and right."""
        step = self.board.columns
        sideways = (tiles & self._not_last) << 1 | (tiles & self._not_first) >> 1
        return (tiles | sideways | tiles << step | tiles >> step) & self.whole

    def flood_fill(self, start: int, within: int) -> int:
        """Returns `start`, and all of `within` that is connected to it. Most of a check's time is spent here."""
        step = self.board.columns
        from_left, from_right = within & self._not_first, within & self._not_last
        while True:
            wider = start | start << 1 & from_left | start >> 1 & from_right
            wider |= (wider << step | wider >> step) & within
            if wider == start:
                return start
            start = wider

    def groups(self, tiles: int, larger_than: int = 0) -> Iterator[int]:
        """Yields the connected parts of a set that have more than `larger_than` tiles."""
        if larger_than:
            # Isolated tiles are too small anyway, so they are dropped without a flood fill.
            step = self.board.columns
            tiles &= tiles << 1 | tiles >> 1 | tiles << step | tiles >> step
        while tiles.bit_count() > larger_than:
            group = self.flood_fill(tiles & -tiles, tiles)
            tiles ^= group
            if group.bit_count() > larger_than:
                yield group

    def of_kinds(self, kinds: Iterable[int]) -> int:
        tiles = 0
        for kind in kinds:
            tiles |= self.of_kind[kind]
        return tiles

    def has_all_kinds(self, tiles: int, mix: Mix) -> bool:
        # This loop is twice as quick as `all`, and the solver calls it often.
        for kind in mix:  # noqa: SIM110
            if not tiles & self.of_kind[kind]:
                return False
        return True

    def with_whole_lakes(self, tiles: int) -> int:
        for lake in self.lakes:
            if lake & tiles:
                tiles |= lake
        return tiles

    def largest_legal_areas(self, larger_than: int = 0) -> Iterator[int]:
        """Yields each legal area that no further tile could join. Areas of different mixes may overlap."""
        for mix in legal_mixes(self.board.tile_set):
            for group in self.groups(self.of_kinds(mix), larger_than):
                if self.has_all_kinds(group, mix):
                    yield group

    def first_row_and_column(self, tiles: int) -> str:
        row, column = divmod((tiles & -tiles).bit_length() - 1, self.board.columns)
        return f"row {row + 1}, column {column + 1}"
