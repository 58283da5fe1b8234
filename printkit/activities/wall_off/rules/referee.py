"""The rules of play: where a wall may go, what it claims, and when no area is left to wall off.

Sets of tiles, lines and placements are bit masks, as placements.py numbers them.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.placements import Placement, members, placements_on

# What a patch of tiles is: it may still grow into a legal area, it is one, or it can be part of none.
UNFINISHED, LEGAL, HOPELESS = range(3)


class Standing(NamedTuple):
    """A board in the middle of a game."""

    # The lines that are drawn.
    across: int
    down: int
    # The placements that the rules allow, and those that would close a shape.
    allowed: int
    closing: int
    # For each network of walls that touch: its dots, and the placements that touch it.
    networks: list[tuple[int, int]]
    # The largest legal areas that can still be walled off. They overlap.
    prospects: list[int]


class Referee:
    def __init__(self, board: Board, has_walled_edge: bool) -> None:
        self.tile_set = board.tile_set
        self.placements = placements = placements_on(board.columns, board.rows)
        self.stride = placements.stride
        self.of_kind = [0] * len(self.tile_set.names)
        for index, kind in enumerate(board.tiles):
            row, column = divmod(index, board.columns)
            self.of_kind[kind] |= 1 << placements.number(complex(column, row))
        self.land = sum(self.of_kind)
        self.homes = sum(self.of_kind[kind] for kind in self.tile_set.homes)
        # The lines that can be drawn at all: each has the board on one side or both.
        self.channels = (self.land | self.land << self.stride, self.land | self.land << 1)
        # The same small patches come up in game after game.
        self.verdict = lru_cache(maxsize=50_000)(self._verdict)
        self.start = self._empty_board()
        if has_walled_edge:
            self.start = self.after(self.start, placements.edge, [])

    def areas_won(self, standing: Standing, wall: Placement, hopeful: int) -> list[int]:
        """The legal areas that a closing wall claims. `hopeful` is the tiles of all prospects.

        Most of a playtest's time is spent here. Each side of the wall is flooded, until it proves hopeless.
        """
        stride, verdict = self.stride, self.verdict
        up, left = self.channels[0] ^ standing.across ^ wall.across, self.channels[1] ^ standing.down ^ wall.down
        areas, starts, lost = [], wall.beside & hopeful, ~hopeful
        while starts:
            patch = starts & -starts
            while True:
                wider = patch | (patch & left) >> 1 | patch << 1 & left
                wider |= (wider & up) >> stride | wider << stride & up
                if wider == patch:
                    if verdict(patch) == LEGAL:
                        areas.append(patch)
                    break
                patch = wider
                if patch & lost or verdict(patch) == HOPELESS:
                    lost |= patch
                    break
            starts &= ~patch
        return areas

    def after(self, standing: Standing, wall: Placement, won: list[int]) -> Standing:
        placements, claimed = self.placements, sum(won)
        across, down = standing.across | wall.across, standing.down | wall.down
        # Nobody draws inside a claimed area.
        barred = placements.covering(wall.across | claimed, wall.down | claimed)
        barred |= placements.crossing(across, down, wall.dots)
        networks, closing = self._joined(standing, wall)
        prospects = []
        for area in standing.prospects:
            if area & area << self.stride & wall.across or area & area << 1 & wall.down:
                prospects += [part for part in self._legal_parts(area, across, down) if not part & claimed]
            elif not area & claimed:
                prospects.append(area)
        return Standing(across, down, standing.allowed & ~barred, closing, networks, prospects)

    def _joined(self, standing: Standing, wall: Placement) -> tuple[list[tuple[int, int]], int]:
        """The networks with the wall added, and the closing placements: those that touch one network at two dots."""
        apart, closing = [], standing.closing
        dots = touching = 0
        for network in standing.networks:
            if network[0] & wall.dots:
                closing |= touching & network[1]
                dots, touching = dots | network[0], touching | network[1]
            else:
                apart.append(network)
        for dot in members(wall.dots & ~dots):
            closing |= touching & self.placements.touching[dot]
            touching |= self.placements.touching[dot]
        return [*apart, (dots | wall.dots, touching)], closing

    def _empty_board(self) -> Standing:
        tile_set, placements = self.tile_set, self.placements
        allowed = sum(placements.of_roll.values())
        for kind in tile_set.joining:
            tiles = self.of_kind[kind]
            allowed &= ~placements.covering(tiles & tiles << self.stride, tiles & tiles << 1)
        prospects = [
            area
            for kinds in combinations(self.of_kind, tile_set.kinds_per_area)
            for area in self._legal_parts(sum(kinds), 0, 0)
        ]
        return Standing(0, 0, allowed, 0, [], prospects)

    def _legal_parts(self, tiles: int, across: int, down: int) -> Iterator[int]:
        """Of the parts into which the lines and the gaps divide some tiles, those that are legal areas."""
        stride = self.stride
        up, left = tiles & tiles << stride & ~across, tiles & tiles << 1 & ~down
        while self.verdict(tiles) == LEGAL:
            part, wider = 0, tiles & -tiles
            while wider != part:
                part = wider
                wider |= (part & left) >> 1 | part << 1 & left
                wider |= (wider & up) >> stride | wider << stride & up
            tiles ^= part
            if self.verdict(part) == LEGAL:
                yield part

    def _verdict(self, patch: int) -> int:
        lacking = self.tile_set.kinds_per_area
        for tiles in self.of_kind:
            if tiles & patch:
                lacking -= 1
        if lacking > 0:
            return UNFINISHED
        return LEGAL if not lacking and patch & self.homes else HOPELESS
