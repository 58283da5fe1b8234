"""Spaces upright squares evenly along a curve, as large as they can be without touching."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from printkit.activities.race.path.curve import Crossing, Curve, curve_through
from printkit.core.drawing_errors import Overflow
from printkit.core.geometry import Box, Size

# Unless the layout gives a size, a square's side is at least this many mm, and at most this share of the board's side.
SMALLEST_SIZE, LARGEST_SHARE = 8.0, 0.2
# The rest are in sides of a square. The middles of two squares are at least this far apart, across or down.
APART = 1.02
# The middles of two squares that follow each other are at least this far apart, which leaves room for an arrow.
LEAST_STEP = 1.24
# A square's middle keeps this far from the board's edge.
MARGIN = 0.68
# Where the way passes beneath itself, its squares keep this far from the stretch above, across or down.
UNDERPASS = 1.05
# In a bend, a step along the curve is up to this many times longer, so that the straight distance stays the same.
MOST_STRETCH = 1.5
EVENING_ROUNDS, SIZING_ROUNDS = 6, 10


class Way(NamedTuple):
    """Holds squares along a curve."""

    curve: Curve
    side: float
    # These are the distances of the squares' middles along the curve.
    places: Sequence[float]

    @property
    def boxes(self) -> list[Box]:
        side = self.side
        return [Box(at.real - side / 2, at.imag - side / 2, side, side) for at in map(self.curve.at, self.places)]

    def collision(self) -> tuple[int, int] | None:
        """Returns the indexes of the first two squares that are too close, if there are any."""
        middles, reach = [self.curve.at(place) for place in self.places], APART * self.side
        # No two squares share a cell of this grid, or they would have collided.
        grid: dict[tuple[float, float], int] = {}
        for index, at in enumerate(middles):
            if index and abs(at - middles[index - 1]) < LEAST_STEP * self.side:
                return index - 1, index
            column, row = at.real // reach, at.imag // reach
            for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
                if cell in grid and _distance(at, middles[grid[cell]]) < reach:
                    return grid[cell], index
            grid[column, row] = index
        return None


class CrowdedPath(Overflow):
    """A path has no room for its squares."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__("this track", 1, "large", hint)
        self.args = (message,)


class _Roadway:
    """Holds the curve as it lies for squares of one size, and the stretches of it on which none may stand."""

    def __init__(self, curve: Curve, crossings: Sequence[Crossing], board: Size, side: float) -> None:
        self.side, self.curve = side, curve.within(board, MARGIN * side)
        self.gaps: list[tuple[float, float]] = []
        for start, end in sorted(self._underpass(crossing) for crossing in crossings):
            if self.gaps and start <= self.gaps[-1][1]:
                start, earlier_end = self.gaps.pop()
                end = max(end, earlier_end)
            self.gaps.append((start, end))
        self.length = self.curve.length - sum(end - start for start, end in self.gaps)

    def way(self, count: int) -> Way:
        """Spaces the squares. On a loop, one step stays free between the last and the first."""
        steps = [1.0] * (count - 1 + self.curve.is_loop)
        for _ in range(EVENING_ROUNDS):
            unit = self.length / sum(steps)
            places = [self._past_gaps(unit * done) for done in (0, *accumulate(steps))]
            steps = list(self._stretches(places))
        return Way(self.curve, self.side, places[:count])

    def _stretches(self, places: Sequence[float]) -> Iterator[float]:
        """Yields for each step how many times longer it is along the curve than in a straight line."""
        for (start, one), (end, other) in pairwise((place, self.curve.at(place)) for place in places):
            yield min(MOST_STRETCH, (end - start) / abs(other - one)) if one != other else 1

    def _past_gaps(self, place: float) -> float:
        for start, end in self.gaps:
            if place > start:
                place += end - start
        return place

    def _underpass(self, crossing: Crossing) -> tuple[float, float]:
        points, places, reach = self.curve.points, self.curve.places, UNDERPASS * self.side
        above = [at for at, place in zip(points, places, strict=True) if abs(place - places[crossing.over]) < 2 * reach]
        first = last = crossing.under
        while first > 0 and any(_distance(points[first], at) < reach for at in above):
            first -= 1
        while last < crossing.over and any(_distance(points[last], at) < reach for at in above):
            last += 1
        return places[first], places[last]


@lru_cache(maxsize=16)
def spaced(shares: tuple[complex, ...], board: Size, numbers: range, size: float | None, smallest: float) -> Way:
    """Spaces the squares with these numbers along a path, whose points are shares of the board's width and height.

    With no `size`, they are as large as fits, but at least `smallest`.
    """
    curve = curve_through([complex(at.real * board.width, at.imag * board.height) for at in shares])
    crossings, side = list(curve.crossings()), size or smallest
    if (excess := 2 * MARGIN * side - min(board)) > 0:
        raise Overflow(f"a square of {side:g} mm", excess / (2 * MARGIN), "large")
    roadway = _Roadway(curve, crossings, board, side)
    best = roadway.way(len(numbers))
    if collision := best.collision():
        raise _crowded(roadway, numbers, collision, is_size_given=bool(size))
    too_large = size or max(side, LARGEST_SHARE * min(board))
    for _ in range(0 if size else SIZING_ROUNDS):
        way = _Roadway(curve, crossings, board, (best.side + too_large) / 2).way(len(numbers))
        best, too_large = (best, way.side) if way.collision() else (way, too_large)
    return best


def _crowded(roadway: _Roadway, numbers: range, collision: tuple[int, int], is_size_given: bool) -> CrowdedPath:
    """Returns the error for squares that overlap. The count that it names has been tried."""
    most = min(len(numbers) - 1, math.ceil(roadway.curve.length / (LEAST_STEP * roadway.side)) + 1)
    counts = (count for count in range(most, 2 - numbers.start, -1) if not roadway.way(count).collision())
    fitting = next((numbers[count - 1] for count in counts), 0)
    one, other = (numbers[index] for index in collision)
    size = f"{'at' if is_size_given else 'even at'} {roadway.side:g} mm"
    room = f"only {fitting} fit on this path" if fitting else "this path has no room for a track"
    fixes = [f"write 'squares: {fitting}'"] if fitting else []
    fixes += ["give a smaller 'size'"] if is_size_given else []
    fixes += ["make the path longer" if other == one + 1 else "move the path's bends apart", "or use larger paper"]
    return CrowdedPath(f"the squares would overlap {size}, and {room}", ", ".join(fixes))


def _distance(one: complex, other: complex) -> float:
    """Returns the distance across or down, whichever is larger. It decides whether two upright squares overlap."""
    return max(abs(one.real - other.real), abs(one.imag - other.imag))
