"""Searches for one jump's path, first among simple curves and then among paths that wind between the text."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from printkit.activities.race.jumps.curves import Spine, curve_points, evenly_spaced, length_of
from printkit.activities.race.jumps.shapes import END_RADIUS, LADDER_RADIUS, SLIDE_RADIUS
from printkit.activities.race.jumps.terrain import Terrain
from printkit.activities.race.jumps.winding import shortest_path, smoothed

# Each bend is a bow and a wave (see `curve_points`) as shares of the jump's length, and a cost. For scale, moving a
# square's number to another corner costs about 1.
LADDER_BENDS = ((0, 0, 0), (0.07, 0, 3.5), (0.16, 0, 5), (0.28, 0, 7))
SLIDE_BENDS = ((0, 0.07, 0), (0.12, 0, 0.3), (0, 0.13, 0.5), (0, 0.03, 0.6), (0.24, 0, 0.9), (0.05, 0, 1), (0.4, 0, 2))
# These costs are added for a winding path, so that a simple curve is preferred.
WINDING_LADDER_COST = 10
WINDING_SLIDE_COST = 4
# This cost is added for each square's length by which a winding path is longer than a straight line.
DETOUR_COST = 5
# At most this many end points are tried in each of a jump's two squares.
ENDS_TRIED = 9
# A path is first tested at one in this many of its points, which already rules out most paths.
SAMPLE_EVERY = 4
# A jump is at least this many times as long as it is wide. A shorter one has no room for rungs or an arrowhead.
LEAST_LENGTH = 1.5
# The winding search takes this many steps to cross the smallest square.
GRID_STEPS = 16


class JumpPath(NamedTuple):
    spine: Spine
    width: float
    cost: float
    # These are the numbers of the boxes whose text must move.
    touched: set[int]


def _cost_of(path: JumpPath | None) -> float:
    return path.cost if path else math.inf


class Search(NamedTuple):
    """Searches for the path of one jump, at one width, from the square `source` to the square `target`."""

    terrain: Terrain
    source: int
    target: int
    width: float

    @property
    def radius(self) -> float:
        """Returns the distance that text must keep from the jump's spine."""
        return self.width * (LADDER_RADIUS if self.source < self.target else SLIDE_RADIUS) + self.terrain.clearance

    @property
    def end_radius(self) -> float:
        return self.width * END_RADIUS + self.terrain.clearance

    @property
    def spacing(self) -> float:
        """Returns the distance between the tested points of a path, which is too small for text to slip through."""
        return math.sqrt(self.radius * self.terrain.clearance) * 1.5

    def simple_path(self, best: JumpPath | None, width_cost: float, most_steps: int) -> JumpPath | None:
        """Returns the cheapest simple curve, or `best` if no curve is cheaper."""
        obstacles, spacing, radius = self.terrain.obstacles, self.spacing, self.radius
        last_step = obstacles.steps + most_steps
        for own_cost, start, end, bow, wave in sorted(self._curves(), key=lambda curve: curve[0]):
            cost, limit = own_cost + width_cost, _cost_of(best)
            if obstacles.steps > last_step or cost >= limit:
                break
            sample = curve_points(start, end, bow, wave, spacing, SAMPLE_EVERY)
            if (least := obstacles.least_cost(sample, radius, cost, limit)) < limit:
                best = self._cheaper(curve_points(start, end, bow, wave, spacing), cost, least, best)
        return best

    def winding_path(
        self, best: JumpPath | None, width_cost: float, moves_numbers: bool, most_steps: int
    ) -> JumpPath | None:
        """Returns the shortest path that winds around the text, or `best` if that is cheaper or no path is found."""
        terrain, unit = self.terrain, self.terrain.side / GRID_STEPS
        # The radius is a little larger than is needed, since smoothing the path cuts its corners.
        radius = self.radius + terrain.clearance * 0.4
        fixed, movable = terrain.in_the_way(self.source, self.target, moves_numbers)

        def is_free(at: complex) -> bool:
            return terrain.is_on_board(at, radius) and fixed.isdisjoint(terrain.obstacles.touched((at,), radius))

        def step_cost(point: complex) -> float:
            at = point * unit
            near = terrain.obstacles.touched((at,), radius + unit)
            if not (terrain.is_on_board(at, radius) and (fixed.isdisjoint(near) or is_free(at))):
                return math.inf
            return (
                1
                + 0.6 * (not fixed.isdisjoint(near))
                + 0.4 * (not movable.isdisjoint(near))
                + 3 * terrain.is_covered(at)
            )

        starts, ends = (self._free_ends(square, unit, fixed) for square in (self.source, self.target))
        # Only the points nearest to the square's middle are goals, or a jump would end just inside the border.
        innermost = min(ends.values(), default=0) + 1
        goals = [point for point, distance in ends.items() if distance <= innermost]
        costs = {point: 3 * distance for point, distance in starts.items()}
        path = [point * unit for point in shortest_path(costs, goals, step_cost, most_steps)] if starts and ends else []
        if length_of(path) < LEAST_LENGTH * self.width:
            return best
        spine = smoothed(path, unit * 1.3, is_free)
        length = length_of(spine)
        detour = (length - abs(spine[-1] - spine[0])) / terrain.side
        cost = (
            width_cost
            + (WINDING_LADDER_COST if self.source < self.target else WINDING_SLIDE_COST)
            + DETOUR_COST * detour
        )
        spine = evenly_spaced(spine, max(4, math.ceil(length / min(unit, self.spacing))))
        least = terrain.obstacles.least_cost(spine[::SAMPLE_EVERY], self.radius, cost, _cost_of(best))
        return self._cheaper(spine, cost, least, best)

    def _cheaper(self, spine: Spine, cost: float, least: float, best: JumpPath | None) -> JumpPath | None:
        """Returns the path along the spine if it is cheaper than `best`, and else `best`.

        `least` is a lower bound of the path's cost, found from a sample of its points.
        """
        terrain, obstacles, limit = self.terrain, self.terrain.obstacles, _cost_of(best)
        if least + (crowding := terrain.crowding(spine, self.source, self.target)) >= limit:
            return best
        touched = obstacles.touched(spine, self.radius) | obstacles.touched((spine[0], spine[-1]), self.end_radius)
        # The cost is rounded, so that floating-point noise never decides between two paths that mirror each other.
        cost = round(cost + crowding + obstacles.price(touched), 6)
        is_better = cost < limit and all(terrain.is_on_board(point, self.radius) for point in spine)
        return JumpPath(spine, self.width, cost, touched) if is_better else best

    def _curves(self) -> Iterator[tuple[float, complex, complex, float, float]]:
        """Yields the curves to try, each as its least possible cost, its two ends, its bow and its wave."""
        side, bends = self.terrain.side, LADDER_BENDS if self.source < self.target else SLIDE_BENDS
        for (start, leaving), (end, arriving) in product(self._ends(self.source), self._ends(self.target)):
            if (length := abs(end - start)) >= LEAST_LENGTH * self.width:
                # The swing is capped, so that a long jump bends no farther than a jump across a few squares.
                swing = min(length, 4.5 * side)
                for bow, wave, cost in bends:
                    for sign in (1, -1) if bow or wave else (1,):
                        yield leaving + arriving + cost, start, end, sign * bow * swing, sign * wave * swing

    def _ends(self, square: int) -> list[tuple[complex, float]]:
        """Returns some places in the square where the jump can end, each with a cost that grows toward the edge."""
        terrain, box, end_radius = self.terrain, self.terrain.lanes[square], self.end_radius
        across, down = (max(0, length / 2 - end_radius) for length in box.size)
        found = []
        for x, y in product((0, -0.5, 0.5, -1, 1), repeat=2):
            at = box.middle + complex(x * across, y * down)
            if terrain.can_end(square, at, end_radius):
                price = terrain.obstacles.price(terrain.obstacles.touched((at,), self.end_radius))
                found.append((price, 0.8 * (x * x + y * y), at))
        found.sort(key=lambda each: each[0] + each[1])
        return [(at, cost) for price, cost, at in found[:ENDS_TRIED] if price < math.inf]

    def _free_ends(self, square: int, unit: float, fixed: set[int]) -> dict[complex, float]:
        """Returns the points of the grid where the jump can end, each with its distance from the square's middle."""
        terrain, box = self.terrain, self.terrain.lanes[square]
        columns = range(math.ceil(box.x / unit), int((box.x + box.width) / unit) + 1)
        rows = range(math.ceil(box.y / unit), int((box.y + box.height) / unit) + 1)
        return {
            point: round(abs(point - box.middle / unit), 6)
            for point in (complex(x, y) for x in columns for y in rows)
            if terrain.can_end(square, point * unit, self.end_radius)
            and fixed.isdisjoint(terrain.obstacles.touched((point * unit,), self.end_radius))
        }
