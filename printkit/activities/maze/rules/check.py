"""Checks a maze from its passages alone, with none of the generator's logic."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from printkit.activities.maze.rules.floor import Floor
from printkit.activities.maze.rules.levels import Difficulty, Passages

# For each cell, the cells that a passage leads to.
Exits = Mapping[int, set[int]]


def faults(floor: Floor, difficulty: Difficulty, passages: Passages) -> list[str]:
    """Returns what is wrong with the maze. The list is empty if it has exactly one solution and suits its level."""
    pairs, path = passages
    if not set(pairs) <= set(floor.inner_walls):
        return ["a passage joins cells that are not neighbors"]
    exits: Exits = {cell: set() for cell in range(floor.cells)}
    for one, other in pairs:
        exits[one].add(other)
        exits[other].add(one)
    if sum(map(len, _flood(exits, floor.start.cell))) < floor.cells:
        return ["some cells are closed off"]
    # It takes one passage fewer than there are cells to join them all, and any further one closes a loop.
    if len(pairs) >= floor.cells:
        return ["the passages form a loop"]
    is_open = all(there in exits[here] for here, there in pairwise(path))
    if not is_open or (path[0], path[-1]) != (floor.start.cell, floor.finish.cell) or len(set(path)) < len(path):
        return ["the path is not the way from the start to the finish"]

    found = []
    if 100 * len(path) // floor.cells not in difficulty.path_percent:
        found.append("the path is too short or too long")
    for half in (path[: len(path) // 2], path[len(path) // 2 :]):
        lengths = [len(_flood(exits, turn, path)) for cell in half for turn in exits[cell].difference(path)]
        if sum(length >= difficulty.dead_end_length for length in lengths) < difficulty.dead_ends:
            found.append("a half of the path has too few long false ways")
    return found


def _flood(exits: Exits, source: int, barred: Iterable[int] = ()) -> list[set[int]]:
    """Searches breadth first from `source`, avoiding `barred`, and returns the cells at each distance from it."""
    waves, wave, closed = [], {source}, set(barred)
    while wave:
        waves.append(wave)
        closed |= wave
        wave = {onward for cell in wave for onward in exits[cell]} - closed
    return waves
