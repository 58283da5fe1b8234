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
# A square's middle keeps OFF_ROAD from each part of the road that is more than OWN_ROAD away along the curve.
OFF_ROAD, OWN_ROAD = 0.85, 2.0
# Where the way passes beneath itself, its squares keep this far from the stretch above, across or down.
UNDERPASS = 1.05
# In a bend, a step along the curve is up to this many times longer, so that the straight distance stays the same.
MOST_STRETCH = 1.5
EVENING_ROUNDS, SIZING_ROUNDS = 6, 10
AROUND = [complex(*step) for step in product((-1, 0, 1), repeat=2)]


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


class CrowdedPath(Overflow):
    """A path has no room for its squares."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__("this track", 1, "large", hint)
        self.args = (message,)


class _Roadway:
    """Holds the curve as it lies for squares of one size, and the stretches of it on which none may stand."""

    def __init__(self, curve: Curve, crossings: Sequence[Crossing], board: Size, side: float) -> None:
        self.board, self.side, self.curve = board, side, curve.within(board, MARGIN * side)
        self.gaps: list[tuple[float, float]] = []
        for start, end in sorted(self._underpass(crossing) for crossing in crossings):
            if self.gaps and start <= self.gaps[-1][1]:
                start, earlier_end = self.gaps.pop()
                end = max(end, earlier_end)
            self.gaps.append((start, end))
        self.length = self.curve.length - sum(end - start for start, end in self.gaps)
        # These are points of the road with their places, by their cell in a grid. No underpass is among them.
        self._road: dict[complex, list[tuple[float, complex]]] = {}
        for step in range(math.ceil(3 * self.length / side)):
            at = self.curve.at(place := self._past_gaps(step * side / 3))
            self._road.setdefault(_cell(at, APART * side), []).append((place, at))

    def way(self, count: int) -> Way:
        """Spaces the squares. On a loop, one step stays free between the last and the first."""
        steps = [1.0] * (count - 1 + self.curve.is_loop)
        for _ in range(EVENING_ROUNDS):
            unit = self.length / sum(steps)
            places = [self._past_gaps(unit * done) for done in (0, *accumulate(steps))]
            steps = list(self._stretches(places))
        return Way(self.curve, self.side, places[:count])

    def collision(self, way: Way) -> complex | None:
        """Returns the middle of the first square that is too close to another, or to another stretch of the road."""
        side, reach = self.side, APART * self.side
        middles = [self.curve.at(place) for place in way.places]
        # No two squares share a cell of this grid, or they would have collided.
        squares: dict[complex, complex] = {}
        for index, (place, at) in enumerate(zip(way.places, middles, strict=True)):
            cells = [_cell(at, reach) + step for step in AROUND]
            # The start and the finish may lie on another stretch, since no other count of squares would move them.
            near = cells if 0 < index < len(middles) - 1 else ()
            road = (each for cell in near for each in self._road.get(cell, ()) if each[0] < way.places[-1])
            if (
                (index and abs(at - middles[index - 1]) < LEAST_STEP * side)
                or any(_distance(at, squares[cell]) < reach for cell in cells if cell in squares)
                or any(abs(at - point) < OFF_ROAD * side and abs(place - own) > OWN_ROAD * side for own, point in road)
            ):
                return at
            squares[_cell(at, reach)] = at
        return None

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
        above = [at for at, place in zip(points, places, strict=True) if abs(place - places[crossing.over]) < 3 * reach]
        first = last = crossing.under
        while first > 0 and any(_distance(points[first], at) < reach for at in above):
            first -= 1
        while last < crossing.over and any(_distance(points[last], at) < reach for at in above):
            last += 1
        return places[first], places[last]


@lru_cache(maxsize=16)
def spaced(shares: tuple[complex, ...], board: Size, numbers: range, size: float | None) -> Way:
    """Spaces the squares with these numbers along a path, whose points are shares of the board's width and height.

    With no `size`, they are as large as fits.
    """
    points, side = [complex(at.real * board.width, at.imag * board.height) for at in shares], size or SMALLEST_SIZE
    # A path whose ends have no room for two squares is meant as a ring.
    if points[-2] != points[0] and abs(points[-1] - points[0]) < LEAST_STEP * side:
        points[-1] = points[0]
    curve = curve_through(points)
    crossings = list(curve.crossings())
    if (excess := 2 * MARGIN * side - min(board)) > 0:
        raise Overflow(f"a square of {side:g} mm", excess / (2 * MARGIN), "large")
    roadway = _Roadway(curve, crossings, board, side)
    best = roadway.way(len(numbers))
    if (collision := roadway.collision(best)) is not None:
        raise _crowded(roadway, numbers, collision, is_size_given=bool(size))
    too_large = size or max(side, LARGEST_SHARE * min(board))
    for _ in range(0 if size else SIZING_ROUNDS):
        roadway = _Roadway(curve, crossings, board, (best.side + too_large) / 2)
        way = roadway.way(len(numbers))
        best, too_large = (way, too_large) if roadway.collision(way) is None else (best, way.side)
    return best


def _crowded(roadway: _Roadway, numbers: range, collision: complex, is_size_given: bool) -> CrowdedPath:
    """Returns the error for squares that overlap. The count that it names has been tried."""
    side, board = roadway.side, roadway.board
    most = min(len(numbers) - 1, math.ceil(roadway.curve.length / (LEAST_STEP * side)) + 1)
    counts = (count for count in range(most, 2 - numbers.start, -1) if roadway.collision(roadway.way(count)) is None)
    fitting = next((numbers[count - 1] for count in counts), 0)
    room = f"only {fitting} fit on this path" if fitting else "not even two fit on this path"
    fixes = [f"write 'squares: {fitting}'"] if fitting else []
    fixes += ["give a smaller 'size'"] if is_size_given else []
    if roadway.length < (len(numbers) - 1) * math.sqrt(2) * APART * side:
        fixes.append("make the path longer")
    else:
        near = f"{100 * collision.real / board.width:.0f},{100 * collision.imag / board.height:.0f}"
        fixes.append(f"move the path's bends apart near {near}")
    message = f"the squares would overlap {'at' if is_size_given else 'even at'} {side:g} mm, and {room}"
    return CrowdedPath(message, ", ".join([*fixes, "or use larger paper"]))


def _cell(at: complex, size: float) -> complex:
    return complex(at.real // size, at.imag // size)


def _distance(one: complex, other: complex) -> float:
    """Returns the distance across or down, whichever is larger. It decides whether two upright squares overlap."""
    return max(abs(one.real - other.real), abs(one.imag - other.imag))
