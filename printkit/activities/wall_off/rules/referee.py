"""Applies the rules of play: where a wall may go, what it claims, and when no area is left to wall off.

Sets of tiles, lines and placements are bit masks, as placements.py numbers them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.networks import Networks
from printkit.activities.wall_off.rules.placements import Placement, members, placements_on

# This stands for all that is round the board. It is the ring's first tile, which no loop can enclose.
OUTSIDE = 1


@dataclass(slots=True)
class Standing:
    """Holds the state of a board in the middle of a game."""

    # The lines that are drawn.
    across: int
    down: int
    # The placements that the rules allow, and those that would close a shape.
    allowed: int
    closing: int
    networks: Networks
    # The parts into which the walls divide the tiles, without those that are claimed or lack what a claim needs.
    regions: list[int]
    # The largest legal areas that may still be walled off. They overlap, and only the last is kept up to date.
    prospects: list[int]
    # The closing placements that have been found to enclose too little for a claim.
    futile: int = 0

    def copy(self) -> "Standing":
        return replace(self, networks=self.networks.copy(), prospects=self.prospects.copy())


class Referee:
    """Keeps the rules of the games on one board. Each game has a `Standing`, which `draw` changes."""

    def __init__(self, board: Board, has_walled_edge: bool) -> None:
        self.tile_set = board.tile_set
        self.placements = placements = placements_on(board.columns, board.rows)
        self.stride = placements.stride
        self.of_kind = [0] * len(self.tile_set.names)
        for index, kind in enumerate(board.tiles):
            row, column = divmod(index, board.columns)
            self.of_kind[kind] |= 1 << placements.number(complex(column, row))
        self.homes = sum(self.of_kind[kind] for kind in self.tile_set.homes)
        # The same small patches come up in game after game.
        self.is_legal = lru_cache(maxsize=50_000)(self._is_legal)
        self.has_enough = lru_cache(maxsize=50_000)(self._has_enough)
        self._start = self._empty_board()
        if has_walled_edge:
            self.draw(self._start, placements.edge, is_claiming=False)

    def new_game(self) -> Standing:
        return self._start.copy()

    def claims(self, standing: Standing, options: int) -> Iterator[tuple[int, int]]:
        """Yields the number of each option that would claim land, and how many tiles it would claim."""
        walls, loops_of, regions = self.placements.all, standing.networks.loops, standing.regions
        unclaimed, walled_in = sum(regions), _walled_in(regions)
        for number in members(options & standing.closing & ~standing.futile):
            wall = walls[number]
            loops = loops_of(wall)
            # In a region that is walled in already, the part outside a new loop can be claimed too.
            if not wall.beside & walled_in and not self._encloses_enough(loops, unclaimed):
                standing.futile |= 1 << number
            elif won := sum(filter(self.is_legal, _divided(regions, loops))):
                yield number, won.bit_count()

    def draw(self, standing: Standing, wall: Placement, is_claiming: bool = True) -> list[int]:
        """Draws the wall, and returns the areas that it claims."""
        placements, won = self.placements, []
        standing.across |= wall.across
        standing.down |= wall.down
        barred = placements.overlapping(wall.across, wall.down)
        barred |= placements.crossing(standing.across, standing.down, wall.dots)
        if loops := standing.networks.loops(wall):
            won = self._divide(standing, loops, is_claiming)
            # The teacher's page draws the areas in this order.
            won.sort(key=lambda area: _first_tile(area & wall.beside))
            # Nobody draws inside a claimed area.
            barred |= placements.covering(sum(won), sum(won))
        standing.allowed &= ~barred
        if newly_closing := standing.networks.add(wall):
            standing.closing |= newly_closing
            standing.futile &= ~newly_closing
        if standing.prospects and standing.prospects[-1] & (wall.beside | sum(won)):
            self._update_prospects(standing)
        return won

    def _divide(self, standing: Standing, loops: list[int], is_claiming: bool) -> list[int]:
        """Divides the regions by new loops, and takes out and returns the legal areas."""
        was_walled_in, parts = _walled_in(standing.regions), _divided(standing.regions, loops)
        won = list(filter(self.is_legal, parts)) if is_claiming else []
        standing.regions = [part for part in parts if part not in won and self.has_enough(part)]
        # A placement was futile only while the land outside its loop lay open.
        if _walled_in(standing.regions) & ~was_walled_in:
            standing.futile = 0
        return won

    def _update_prospects(self, standing: Standing) -> None:
        """Finds one legal area that is left, which shows that the game goes on. With none, the list ends up empty."""
        prospects, unclaimed = standing.prospects, sum(standing.regions)
        while prospects:
            if parts := list(self._legal_parts(prospects.pop() & unclaimed, standing)):
                prospects += parts
                return

    def _empty_board(self) -> Standing:
        placements = self.placements
        allowed = sum(placements.of_roll.values())
        for kind in self.tile_set.joining:
            tiles = self.of_kind[kind]
            allowed &= ~placements.covering(tiles & tiles << self.stride, tiles & tiles << 1)
        standing = Standing(0, 0, allowed, 0, Networks.without_walls(placements), [sum(self.of_kind) | OUTSIDE], [])
        for kinds in combinations(self.of_kind, self.tile_set.kinds_per_area):
            standing.prospects += self._legal_parts(sum(kinds), standing)
        # Walls seldom touch a small area, so those are watched first.
        standing.prospects.sort(key=int.bit_count, reverse=True)
        return standing

    def _encloses_enough(self, loops: list[int], unclaimed: int) -> bool:
        # This loop is twice as quick as `any`.
        for inside in loops:  # noqa: SIM110
            if self.has_enough(inside & unclaimed):
                return True
        return False

    def _legal_parts(self, tiles: int, standing: Standing) -> Iterator[int]:
        """Yields the connected parts of the tiles that are legal areas. The tiles must not have too many kinds."""
        stride = self.stride
        up, left = tiles & tiles << stride & ~standing.across, tiles & tiles << 1 & ~standing.down
        while self.is_legal(tiles):
            part, wider = 0, _first_tile(tiles)
            while wider != part:
                part = wider
                wider |= (part & left) >> 1 | part << 1 & left
                wider |= (wider & up) >> stride | wider << stride & up
            tiles ^= part
            if self.is_legal(part):
                yield part

    def _is_legal(self, tiles: int) -> bool:
        if tiles & OUTSIDE or not tiles & self.homes:
            return False
        return self._kinds_in(tiles) == self.tile_set.kinds_per_area

    def _has_enough(self, tiles: int) -> bool:
        """Says whether the tiles have a home and as many kinds as a legal area needs, or more."""
        return bool(tiles & self.homes) and self._kinds_in(tiles) >= self.tile_set.kinds_per_area

    def _kinds_in(self, tiles: int) -> int:
        count = 0
        for kind in self.of_kind:
            if kind & tiles:
                count += 1
        return count


def _walled_in(regions: list[int]) -> int:
    """Returns the tiles of all regions but the one that is open to the outside."""
    tiles = 0
    for region in regions:
        if not region & OUTSIDE:
            tiles |= region
    return tiles


def _first_tile(tiles: int) -> int:
    return tiles & -tiles


def _divided(regions: list[int], loops: list[int]) -> list[int]:
    """Returns the regions, with those that a loop runs through replaced by their parts."""
    for inside in loops:
        parts: list[int] = []
        for region in regions:
            within = region & inside
            if within and within != region:
                parts += within, region ^ within
            else:
                parts.append(region)
        regions = parts
    return regions
