"""A way that winds between the type, for a jump that no simple curve can make."""

import heapq
import math
from collections.abc import Callable, Collection, Mapping
from itertools import count

from printkit.activities.race.jumps.curves import evenly, length_of

NEIGHBORS = (1, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
# Trusting the distance that is left a little too much finds a way much sooner.
HASTE = 1.4
SMOOTHING_ROUNDS, FINISHING_ROUNDS = 50, 2


def shortest_way(
    starts: Mapping[complex, float], ends: Collection[complex], toll: Callable[[complex], float], most_steps: int
) -> list[complex]:
    """Finds a way by A* on the grid of whole numbers, or returns an empty list.

    `toll` gives the cost of a step at a point, from 1 to infinity.
    """
    goal = sum(ends) / len(ends)
    order = count()
    waiting = [(cost + HASTE * abs(goal - at), next(order), cost, at, at) for at, cost in starts.items()]
    heapq.heapify(waiting)
    came_from: dict[complex, complex] = {}
    tolls: dict[complex, float] = {}
    while waiting and len(came_from) < most_steps:
        _, _, cost, at, before = heapq.heappop(waiting)
        if at in came_from:
            continue
        came_from[at] = before
        if at in ends:
            way = [at]
            while came_from[way[-1]] != way[-1]:
                way.append(came_from[way[-1]])
            return way[::-1]
        for step in NEIGHBORS:
            if (onward := at + step) not in came_from:
                if onward not in tolls:
                    tolls[onward] = toll(onward)
                if (total := cost + abs(step) * tolls[onward]) < math.inf:
                    heapq.heappush(waiting, (total + HASTE * abs(goal - onward), next(order), total, onward, at))
    return []


def smoothed(way: list[complex], step: float, is_free: Callable[[complex], bool]) -> list[complex]:
    """Eases each point toward its neighbors, where there is room. The last rounds iron out the kinks regardless."""
    points = evenly(way, max(4, math.ceil(length_of(way) / step)))
    for round_number in range(SMOOTHING_ROUNDS + FINISHING_ROUNDS):
        for index in range(1, len(points) - 1):
            eased = (points[index - 1] + 2 * points[index] + points[index + 1]) / 4
            if round_number >= SMOOTHING_ROUNDS or is_free(eased):
                points[index] = eased
    return points
