"""Places a board's jumps one by one, and lets the type make way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.activities.race.jumps.search import Search, Way
from printkit.activities.race.jumps.terrain import Terrain, TrackMap

# Shares of the full width, each with what it costs to be so narrow.
WIDTHS = ((1.0, 0.0), (0.8, 3.0), (0.6, 8.0))
# The points that are looked at in one round of a board, and for one jump at one width.
MOST_STEPS, MOST_STEPS_A_TRY = 400_000, 8_000
ROUNDS = 2
# A way that costs more than this is worth the slower search for a better one.
POOR = 18.0


class JumpPlan(NamedTuple):
    # The way of each jump, by the square where it starts.
    ways: dict[int, Way]
    # The squares whose jumps found no way.
    lost: list[int]
    # For each of the board's groups, which of its arrangements to use.
    chosen: Sequence[int]


@lru_cache(maxsize=16)
def plan(board: TrackMap) -> JumpPlan:
    """Finds a way for each jump of a board.

    Ladders go first, since they should be straight, and so do short jumps, which have the least choice. A jump that
    finds no way goes first in the next round.
    """
    middles = {number: square.box.middle for number, square in board.squares}
    # Rounded, since last digits differ by machine.
    lengths = {jump: round(abs(middles[jump[0]] - middles[jump[1]]), 6) for jump in board.jumps}
    jumps = sorted(board.jumps, key=lambda jump: (jump[0] > jump[1], lengths[jump]))
    plans = [_in_order(board, jumps)]
    while (lost := plans[-1].lost) and len(lost) < len(jumps) and len(plans) < ROUNDS:
        jumps.sort(key=lambda jump: jump[0] not in lost)
        plans.append(_in_order(board, jumps))
    return min(plans, key=lambda each: len(each.lost))


def _in_order(board: TrackMap, jumps: Sequence[tuple[int, int]]) -> JumpPlan:
    terrain = Terrain(board)
    ways, lost = {}, []
    for done, (source, target) in enumerate(jumps):
        # What is left is shared out, and a jump that is hard to place may take more than its share.
        share = (MOST_STEPS - terrain.obstacles.steps) // (len(jumps) - done) // 2
        searches = [Search(terrain, source, target, board.width * part) for part, _ in WIDTHS]
        if share > 0 and (way := _best_way(searches, min(MOST_STEPS_A_TRY, share))):
            terrain.lay(way.spine, way.width, way.touched)
            ways[source] = way
        else:
            lost.append(source)
    return JumpPlan(ways, sorted(lost), terrain.obstacles.chosen())


def _best_way(searches: Sequence[Search], most_steps: int) -> Way | None:
    best = None
    for search, (_, handicap) in zip(searches, WIDTHS, strict=True):
        if not best or best.cost > handicap:
            best = search.simple_way(best, handicap, most_steps)
    for search, (_, handicap) in zip(searches, WIDTHS, strict=True):
        if not best or best.cost > handicap + POOR:
            best = search.winding_way(best, handicap, True, most_steps // 2)
        best = best or search.winding_way(None, handicap, False, most_steps // 2)
    return best
