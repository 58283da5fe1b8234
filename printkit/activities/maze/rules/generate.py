"""Carves a maze: first a winding path from the start to the finish, and then dead ends that fill the rest."""

from collections import deque
from itertools import pairwise

from printkit.activities.maze.rules.floor import Floor, pair_of
from printkit.activities.maze.rules.levels import Difficulty, Passages
from printkit.core.rng import Stream

# This limit is ample, since on every floor more than one try in thirty succeeds.
MOST_TRIES = 1000
# A walker is a random walk that carves dead ends. Some are soon shut in, so several start for each long dead end.
WALKERS_PER_DEAD_END = 3


def carve(floor: Floor, difficulty: Difficulty, stream: Stream) -> Passages:
    for _ in range(MOST_TRIES):
        path = _winding_path(floor, stream)
        if 100 * len(path) // floor.cells not in difficulty.path_percent:
            continue
        entered_from = _carve_dead_ends(floor, path, WALKERS_PER_DEAD_END * difficulty.dead_ends, stream)
        if _has_long_dead_ends(path, entered_from, difficulty):
            pairs = (pair_of(*step) for step in (*pairwise(path), *entered_from.items()))
            return Passages(tuple(sorted(pairs)), tuple(path))
    raise AssertionError(f"no maze with enough long false ways was found in {MOST_TRIES} tries")


def _winding_path(floor: Floor, stream: Stream) -> list[int]:
    """Walks at random until it reaches the finish."""
    trail, visited = [floor.start.cell], {floor.start.cell}
    while trail[-1] != floor.finish.cell:
        _step(floor, trail, visited, stream)
    return trail


def _carve_dead_ends(floor: Floor, path: list[int], walkers: int, stream: Stream) -> dict[int, int]:
    """Connects all remaining cells to the path. Returns a map from each to the cell it was entered from, oldest first.

    Each walker sets out from its own stretch of the path. They take turns, so that they share the free cells and wind
    around each other. One walker alone would take nearly all, and leave only stubs that fool nobody.
    """
    cuts = [len(path) * number // walkers for number in range(walkers + 1)]
    # A walker that has backed up to the path goes on from another cell of its stretch.
    trails = deque(stream.shuffled(path[first:last]) for first, last in pairwise(cuts))
    visited, entered_from = set(path), {}
    while trails:
        trail = trails.popleft()
        if _step(floor, trail, visited, stream):
            entered_from[trail[-1]] = trail[-2]
            trails.append(trail)
    return entered_from


def _step(floor: Floor, trail: list[int], visited: set[int], stream: Stream) -> bool:
    """Adds a new cell to the trail, after backing up as far as is needed. Returns False if no cell is free.

    No cell is entered twice, so the maze never has a loop.
    """
    while trail:
        if free := [cell for cell in floor.neighbors[trail[-1]] if cell not in visited]:
            trail.append(stream.choice(free))
            visited.add(trail[-1])
            return True
        trail.pop()
    return False


def _has_long_dead_ends(path: list[int], entered_from: dict[int, int], difficulty: Difficulty) -> bool:
    # For each cell off the path: the first cell of its dead end, and how many steps it lies from the path.
    first_cell: dict[int, int] = {}
    steps: dict[int, int] = {}
    for cell, before in entered_from.items():
        first_cell[cell] = first_cell.get(before, cell)
        steps[cell] = steps.get(before, 0) + 1
    long_dead_ends = {first_cell[cell] for cell in steps if steps[cell] == difficulty.dead_end_length}
    first_half = set(path[: len(path) // 2])
    in_first_half = sum(entered_from[cell] in first_half for cell in long_dead_ends)
    return min(in_first_half, len(long_dead_ends) - in_first_half) >= difficulty.dead_ends
