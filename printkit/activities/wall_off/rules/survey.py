"""A finished board as sets of tiles, for the checks and the search. The generator does not use it."""

from collections.abc import Iterator
from itertools import combinations

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.tile_set import BRICK, KINDS, WATER, WOOD

LEGAL_TRIPLES = [triple for triple in combinations(range(len(KINDS)), 3) if BRICK in triple or WOOD in triple]
# For each kind, a table that turns tiles into the binary digits of its set.
AS_DIGITS = [bytes(b"01"[value == kind] for value in range(256)) for kind in range(len(KINDS))]


class Survey:
    """A set is an integer with a bit for each tile, in reading order."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.whole = (1 << len(board.tiles)) - 1
        backwards = board.tiles[::-1]
        self.of_kind = [int(backwards.translate(table), 2) for table in AS_DIGITS]
        first_column = self.whole // ((1 << board.columns) - 1)
        self._not_first = self.whole ^ first_column
        self._not_last = self.whole ^ first_column << board.columns - 1
        self.lakes = list(self.groups(self.of_kind[WATER]))

    def widened(self, tiles: int) -> int:
        """With all that share a side with them."""
        step = self.board.columns
        sideways = (tiles & self._not_last) << 1 | (tiles & self._not_first) >> 1
        return (tiles | sideways | tiles << step | tiles >> step) & self.whole

    def reach(self, start: int, within: int) -> int:
        """`start`, and all of `within` that is connected to it. Most of a check's time is spent here."""
        step = self.board.columns
        from_left, from_right = within & self._not_first, within & self._not_last
        while True:
            wider = start | start << 1 & from_left | start >> 1 & from_right
            wider |= (wider << step | wider >> step) & within
            if wider == start:
                return start
            start = wider

    def groups(self, tiles: int, larger_than: int = 0) -> Iterator[int]:
        """The connected parts of a set."""
        if larger_than:
            # A lone tile is not worth a search.
            step = self.board.columns
            tiles &= tiles << 1 | tiles >> 1 | tiles << step | tiles >> step
        while tiles.bit_count() > larger_than:
            group = self.reach(tiles & -tiles, tiles)
            tiles ^= group
            if group.bit_count() > larger_than:
                yield group

    def of_kinds(self, triple: tuple[int, int, int]) -> int:
        return self.of_kind[triple[0]] | self.of_kind[triple[1]] | self.of_kind[triple[2]]

    def has_all(self, tiles: int, triple: tuple[int, int, int]) -> bool:
        kinds = self.of_kind
        return bool(tiles & kinds[triple[0]] and tiles & kinds[triple[1]] and tiles & kinds[triple[2]])

    def largest_legal_areas(self, larger_than: int = 0) -> Iterator[int]:
        for triple in LEGAL_TRIPLES:
            for group in self.groups(self.of_kinds(triple), larger_than):
                if self.has_all(group, triple):
                    yield group

    def name_of_first(self, tiles: int) -> str:
        row, column = divmod((tiles & -tiles).bit_length() - 1, self.board.columns)
        return f"row {row + 1}, column {column + 1}"
