"""Keeps track of the text that jumps must avoid, and of how each square can rearrange its text to make room."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from printkit.core.geometry import Box


class Arrangement(NamedTuple):
    """An arrangement is one placement of the text and symbols in a square, given as the boxes that they cover.

    Its cost says how much worse it looks than the usual arrangement, which costs nothing.
    """

    cost: float
    boxes: tuple[Box, ...]


# These are the possible arrangements of one square or one arrow, the cheapest first.
Choices = tuple[Arrangement, ...]
# These are a box's number (its index in `Obstacles.boxes`), and its left, top, right and bottom.
Edges = tuple[int, float, float, float, float]


class NumberedArrangement(NamedTuple):
    """Holds an arrangement's index among its group's choices, its cost, and the numbers of its boxes."""

    choice: int
    cost: float
    boxes: frozenset[int]


class Obstacles:
    """Finds the boxes that a jump would touch, and the cost of moving them.

    A group is a set of boxes that is rearranged as a whole, such as the text of one square.
    """

    def __init__(self, groups: Iterable[Choices], farthest: float) -> None:
        """Takes the choices of each group, and as `farthest` the largest radius that any search will ask about."""
        # This counts the points that have been tested, so that a search can limit its work.
        self.steps = 0
        self.boxes: list[Box] = []
        # For each group, these are the arrangements that no jump has crossed yet.
        self.options: list[list[NumberedArrangement]] = []
        self._group_of: list[int] = []
        # Each box is listed in every bucket of a grid that lies within `farthest` of it, so a point needs only one
        # lookup.
        self._bucket_size = farthest / 2
        self._buckets: defaultdict[tuple[float, float], list[Edges]] = defaultdict(list)
        for choices in groups:
            self.add(choices)

    def add(self, choices: Choices) -> None:
        numbers = {box: self._index_box(box) for box in dict.fromkeys(box for each in choices for box in each.boxes)}
        self.options.append(
            [
                NumberedArrangement(at, cost, frozenset(map(numbers.__getitem__, boxes)))
                for at, (cost, boxes) in enumerate(choices)
            ]
        )

    def touched(self, points: Collection[complex], radius: float) -> set[int]:
        """Returns the numbers of the boxes that come within the radius of any of the points."""
        self.steps += len(points)
        return self._near(points, radius)

    def least_cost(self, points: Sequence[complex], radius: float, cost: float, limit: float) -> float:
        """Returns `cost` plus the price of what the points touch. It may stop adding once the sum reaches `limit`."""
        self.steps += len(points)
        # A third of the points is tested first, since that already rules out four paths in five.
        found = self._near(points[1::3], radius)
        if (least := cost + self.price(found)) >= limit:
            return least
        return cost + self.price(found | self._near([*points[::3], *points[2::3]], radius))

    def _near(self, points: Iterable[complex], radius: float) -> set[int]:
        found: set[int] = set()
        size, limit, buckets = self._bucket_size, radius * radius, self._buckets
        for point in points:
            x, y = point.real, point.imag
            for number, left, top, right, bottom in buckets.get((x // size, y // size), ()):
                # This is the innermost loop, where `max` would take twice as long.
                if (down := top - y if y < top else y - bottom if y > bottom else 0.0) > radius:
                    continue
                across = left - x if x < left else x - right if x > right else 0.0
                if across * across + down * down < limit:
                    found.add(number)
        return found

    def price(self, touched: set[int]) -> float:
        """Returns the cost of moving all text out of the touched boxes, which is infinite if some has nowhere to go."""
        total = 0.0
        for group in sorted({self._group_of[number] for number in touched}):
            for option in self.options[group]:
                if touched.isdisjoint(option.boxes):
                    total += option.cost - self.options[group][0].cost
                    break
            else:
                return math.inf
        return total

    def vacate(self, touched: set[int]) -> None:
        """Drops every arrangement that uses one of the touched boxes."""
        for group in {self._group_of[number] for number in touched}:
            self.options[group] = [each for each in self.options[group] if touched.isdisjoint(each.boxes)]

    def chosen(self) -> Sequence[int]:
        """Returns, for each group, the index of the cheapest arrangement that no jump has crossed."""
        return [options[0].choice for options in self.options]

    def _index_box(self, box: Box) -> int:
        number, size = len(self.boxes), self._bucket_size
        self.boxes.append(box)
        self._group_of.append(len(self.options))
        edges = (number, box.x, box.y, box.x + box.width, box.y + box.height)
        for column in range(int(box.x // size) - 2, int((box.x + box.width) // size) + 3):
            for row in range(int(box.y // size) - 2, int((box.y + box.height) // size) + 3):
                self._buckets[column, row].append(edges)
        return number
