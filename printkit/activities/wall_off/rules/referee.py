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

# This bit stands for everything outside the board. It is the first tile of the outer ring, which no loop can enclose.
OUTSIDE = 1


@dataclass(slots=True)
class GameState:
    """Holds the state of a board in the middle of a game."""

    # These are the horizontal and the vertical lines that have been drawn.
    across: int
    down: int
    # These are the placements that the rules allow, and the placements that would close a loop.
    allowed: int
    closing: int
    networks: Networks
    # The walls divide the tiles into regions. A region is dropped once it is claimed, or has no home or too few kinds.
    regions: list[int]
    # Prospects are the largest legal areas that may still be walled off. They overlap. Only the last is kept up to
    # date, since one is enough to show that the game goes on.
    prospects: list[int]
    # These closing placements have been found to enclose too little for a claim, so they are not tested again.
    futile: int = 0

    def copy(self) -> "GameState":
        return replace(self, networks=self.networks.copy(), prospects=self.prospects.copy())


class Referee:
    """Applies the rules to the games on one board. Each game has a `GameState`, which `draw` changes."""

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
            self._divide(self._start, self._start.networks.loops(placements.edge), is_claiming=False)
            self._add_wall(self._start, placements.edge)

    def new_game(self) -> GameState:
        return self._start.copy()

    def claims(self, state: GameState, options: int) -> dict[int, int]:
        """Returns how many tiles each option would claim, by its number. Those that claim none are left out."""
        claims = {}
        walls, loops_of, regions = self.placements.all, state.networks.loops, state.regions
        unclaimed, walled_in = sum(regions), _walled_in(regions)
        candidates = options & state.closing & ~state.futile
        # Most candidates turn out futile, so all count as such until they show otherwise.
        state.futile |= candidates
        for number in members(candidates):
            wall = walls[number]
            loops = loops_of(wall)
            # In a region that is walled in already, the part outside a new loop can be claimed too.
            if wall.beside & walled_in or self._encloses_enough(loops, unclaimed):
                state.futile ^= 1 << number
                if won := sum(filter(self.is_legal, _divided(regions, loops))):
                    claims[number] = won.bit_count()
        return claims

    def draw(self, state: GameState, number: int) -> list[int]:
        """Draws the placement with this number, and returns the areas that it claims."""
        wall, won = self.placements.all[number], []
        if state.closing >> number & 1:
            won = self._divide(state, state.networks.loops(wall), is_claiming=True)
            # The teacher's page draws the areas in this order.
            won.sort(key=lambda area: _first_tile(area & wall.beside))
            # Nobody draws inside a claimed area.
            state.allowed &= ~self.placements.covering(sum(won), sum(won))
        self._add_wall(state, wall)
        if state.prospects and (won or self._runs_through(wall, state.prospects[-1])):
            self._update_prospects(state)
        return won

    def _add_wall(self, state: GameState, wall: Placement) -> None:
        """Adds the wall's lines, and notes which placements they rule out and which they make closing."""
        state.across |= wall.across
        state.down |= wall.down
        overlapping = self.placements.overlapping(wall.across, wall.down)
        state.allowed &= ~(overlapping | self.placements.crossing(state.across, state.down, wall.dots))
        if newly_closing := state.networks.add(wall):
            state.closing |= newly_closing
            state.futile &= ~newly_closing

    def _divide(self, state: GameState, loops: list[int], is_claiming: bool) -> list[int]:
        """Divides the regions by new loops.

        If `is_claiming`, it removes the parts that are legal areas and returns them.
        """
        was_walled_in, parts = _walled_in(state.regions), _divided(state.regions, loops)
        won = list(filter(self.is_legal, parts)) if is_claiming else []
        state.regions = [part for part in parts if part not in won and self.has_enough(part)]
        # In a newly walled-in region, a futile placement may claim the land outside its loop, so all are tested again.
        if _walled_in(state.regions) & ~was_walled_in:
            state.futile = 0
        return won

    def _runs_through(self, wall: Placement, area: int) -> bool:
        return bool(wall.across & area & area << self.stride or wall.down & area & area << 1)

    def _update_prospects(self, state: GameState) -> None:
        """Updates the prospects from the end until one still holds a legal area.

        If none does, the list ends up empty.
        """
        prospects, unclaimed = state.prospects, sum(state.regions)
        while prospects:
            if parts := list(self._legal_parts(prospects.pop() & unclaimed, state)):
                prospects += parts
                return

    def _empty_board(self) -> GameState:
        placements = self.placements
        allowed = sum(placements.of_roll.values())
        for kind in self.tile_set.joining:
            tiles = self.of_kind[kind]
            allowed &= ~placements.covering(tiles & tiles << self.stride, tiles & tiles << 1)
        state = GameState(0, 0, allowed, 0, Networks.without_walls(placements), [sum(self.of_kind) | OUTSIDE], [])
        for kinds in combinations(self.of_kind, self.tile_set.kinds_per_area):
            state.prospects += self._legal_parts(sum(kinds), state)
        # Walls seldom touch a small area, so the smallest goes last, where it seldom needs an update.
        state.prospects.sort(key=int.bit_count, reverse=True)
        return state

    def _encloses_enough(self, loops: list[int], unclaimed: int) -> bool:
        # This loop is twice as quick as `any`.
        for inside in loops:  # noqa: SIM110
            if self.has_enough(inside & unclaimed):
                return True
        return False

    def _legal_parts(self, tiles: int, state: GameState) -> Iterator[int]:
        """Yields the connected parts of the tiles that are legal areas.

        The tiles must have no more kinds than an area.
        """
        stride = self.stride
        joined_up, joined_left = tiles & tiles << stride & ~state.across, tiles & tiles << 1 & ~state.down
        while self.is_legal(tiles):
            part, wider = 0, _first_tile(tiles)
            while wider != part:
                part = wider
                wider |= (part & joined_left) >> 1 | part << 1 & joined_left
                wider |= (wider & joined_up) >> stride | wider << stride & joined_up
            tiles ^= part
            if self.is_legal(part):
                yield part

    def _is_legal(self, tiles: int) -> bool:
        if tiles & OUTSIDE or not tiles & self.homes:
            return False
        return self._count_kinds(tiles) == self.tile_set.kinds_per_area

    def _has_enough(self, tiles: int) -> bool:
        """Says whether the tiles have a home and as many kinds as a legal area needs, or more."""
        return bool(tiles & self.homes) and self._count_kinds(tiles) >= self.tile_set.kinds_per_area

    def _count_kinds(self, tiles: int) -> int:
        count = 0
        for tiles_of_kind in self.of_kind:
            if tiles_of_kind & tiles:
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
