"""Finds paths for a board's jumps one by one, and moves the squares' text out of their way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.activities.race.jumps.search import JumpPath, Search
from printkit.activities.race.jumps.terrain import Terrain, TrackMap

# A jump may be narrowed to each of these shares of the full width, at the cost that is paired with the share.
WIDTH_SHARES_AND_COSTS = ((1.0, 0.0), (0.8, 3.0), (0.6, 8.0))
# A step is the test of one point. One round over all of a board's jumps may take this many steps.
MOST_STEPS = 400_000
# The search for one jump at one width may take this many steps.
MOST_STEPS_PER_TRY = 8_000
MOST_ROUNDS = 2
# If the best simple curve costs more than this, the slower search for a winding path is tried too.
POOR_COST = 18.0


class JumpPlan(NamedTuple):
    # This has the path of each jump, by the square where it starts.
    paths: dict[int, JumpPath]
    # These are the squares where a jump starts for which no path was found.
    unplaced: list[int]
    # For each group in `TrackMap.groups`, this is the index of the arrangement to use.
    chosen: Sequence[int]


@lru_cache(maxsize=16)
def plan(board: TrackMap) -> JumpPlan:
    """Finds a path for each jump of a board.

    Ladders go before slides, since ladders should be straight. Short jumps go before long ones, since they have the
    least choice. If a jump finds no path, all are planned again in another round, with that jump first.
    """
    middles = {number: square.box.middle for number, square in board.squares}
    # The lengths are rounded, since their last digits differ between machines and must not decide the order.
    lengths = {jump: round(abs(middles[jump[0]] - middles[jump[1]]), 6) for jump in board.jumps}
    jumps = sorted(board.jumps, key=lambda jump: (jump[0] > jump[1], lengths[jump]))
    plans = [_plan_in_order(board, jumps)]
    while (unplaced := plans[-1].unplaced) and len(unplaced) < len(jumps) and len(plans) < MOST_ROUNDS:
        jumps.sort(key=lambda jump: jump[0] not in unplaced)
        plans.append(_plan_in_order(board, jumps))
    return min(plans, key=lambda each: len(each.unplaced))


def _plan_in_order(board: TrackMap, jumps: Sequence[tuple[int, int]]) -> JumpPlan:
    terrain = Terrain(board)
    paths, unplaced = {}, []
    for done, (source, target) in enumerate(jumps):
        # The remaining steps are divided among the remaining jumps. A jump makes several tries, so a hard one may take
        # more than its share.
        steps_per_try = (MOST_STEPS - terrain.obstacles.steps) // (len(jumps) - done) // 2
        searches = [Search(terrain, source, target, board.width * part) for part, _ in WIDTH_SHARES_AND_COSTS]
        if steps_per_try > 0 and (path := _best_path(searches, min(MOST_STEPS_PER_TRY, steps_per_try))):
            terrain.add_jump(path.spine, path.width, path.touched)
            paths[source] = path
        else:
            unplaced.append(source)
    return JumpPlan(paths, sorted(unplaced), terrain.obstacles.chosen())


def _best_path(searches: Sequence[Search], most_steps: int) -> JumpPath | None:
    best = None
    for search, (_, width_cost) in zip(searches, WIDTH_SHARES_AND_COSTS, strict=True):
        if not best or best.cost > width_cost:
            best = search.simple_path(best, width_cost, most_steps)
    for search, (_, width_cost) in zip(searches, WIDTH_SHARES_AND_COSTS, strict=True):
        if not best or best.cost > width_cost + POOR_COST:
            best = search.winding_path(best, width_cost, True, most_steps // 2)
        best = best or search.winding_path(None, width_cost, False, most_steps // 2)
    return best
