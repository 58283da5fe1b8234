"""Finds and smooths a path that winds between the text, for a jump that no simple curve can make."""

import heapq
import math
from collections.abc import Callable, Collection, Mapping
from itertools import count

from printkit.activities.race.jumps.curves import evenly_spaced, length_of

NEIGHBORS = (1, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
# A* overestimates the remaining distance by this factor, which finds a nearly shortest path much sooner.
HEURISTIC_WEIGHT = 1.4
SMOOTHING_ROUNDS, FINISHING_ROUNDS = 50, 2


def shortest_path(
    starts: Mapping[complex, float], ends: Collection[complex], step_cost: Callable[[complex], float], most_steps: int
) -> list[complex]:
    """Finds a path by A* on the grid of whole numbers, or returns an empty list.

    `starts` maps each possible start to its cost. `step_cost` gives the cost of a step at a point, from 1 to infinity.
    """
    goal = sum(ends) / len(ends)
    order = count()
    queue = [(cost + HEURISTIC_WEIGHT * abs(goal - at), next(order), cost, at, at) for at, cost in starts.items()]
    heapq.heapify(queue)
    came_from: dict[complex, complex] = {}
    step_costs: dict[complex, float] = {}
    while queue and len(came_from) < most_steps:
        _, _, cost, at, before = heapq.heappop(queue)
        if at in came_from:
            continue
        came_from[at] = before
        if at in ends:
            path = [at]
            while came_from[path[-1]] != path[-1]:
                path.append(came_from[path[-1]])
            return path[::-1]
        for step in NEIGHBORS:
            if (onward := at + step) not in came_from:
                if onward not in step_costs:
                    step_costs[onward] = step_cost(onward)
                if (total := cost + abs(step) * step_costs[onward]) < math.inf:
                    heapq.heappush(
                        queue, (total + HEURISTIC_WEIGHT * abs(goal - onward), next(order), total, onward, at)
                    )
    return []


def smoothed(path: list[complex], step: float, is_free: Callable[[complex], bool]) -> list[complex]:
    """Smooths a path by moving each point toward its neighbors, wherever `is_free` allows.

    The finishing rounds ignore `is_free`, to remove the last kinks.
    """
    points = evenly_spaced(path, max(4, math.ceil(length_of(path) / step)))
    for round_number in range(SMOOTHING_ROUNDS + FINISHING_ROUNDS):
        for index in range(1, len(points) - 1):
            eased = (points[index - 1] + 2 * points[index] + points[index + 1]) / 4
            if round_number >= SMOOTHING_ROUNDS or is_free(eased):
                points[index] = eased
    return points
