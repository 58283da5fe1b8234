"""Makes a smooth curve through some points, and measures along it."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from printkit.core.geometry import Size

# A Bézier handle is this share of the distance between two points. Four points in a square then give a circle.
HANDLE = 0.39
# A curve is made of about this many straight pieces.
PIECES = 300


class Crossing(NamedTuple):
    """Holds the indexes of two pieces of a curve that cross, the earlier first."""

    under: int
    over: int


class Curve:
    """Holds a curve as many points. A place on it is given as the distance from its start, in mm."""

    def __init__(self, points: Sequence[complex]) -> None:
        self.points = points
        self.places = [0.0, *accumulate(abs(after - before) for before, after in pairwise(points))]
        self.length = self.places[-1]
        self.is_loop = points[0] == points[-1]

    def at(self, place: float) -> complex:
        index = min(max(1, bisect_right(self.places, place)), len(self.points) - 1)
        before, after = self.places[index - 1 : index + 1]
        share = (place - before) / (after - before) if after > before else 0
        return self.points[index - 1] + (self.points[index] - self.points[index - 1]) * share

    def within(self, board: Size, margin: float) -> "Curve":
        """Returns the curve, squeezed just enough to keep a margin from the board's edges."""
        across = _squeezed([point.real for point in self.points], margin, board.width - margin)
        down = _squeezed([point.imag for point in self.points], margin, board.height - margin)
        return Curve(list(map(complex, across, down)))

    def crossings(self) -> Iterator[Crossing]:
        last = len(self.points) - 2
        for (under, (a, b)), (over, (c, d)) in combinations(enumerate(pairwise(self.points)), 2):
            are_joined = over == under + 1 or (self.is_loop and (under, over) == (0, last))
            if not are_joined and _separates(a, b, c, d) and _separates(c, d, a, b):
                yield Crossing(under, over)


def curve_through(points: Sequence[complex]) -> Curve:
    """Returns a smooth curve through the points. If the last is the first again, it is smooth there too."""
    is_loop = points[0] == points[-1]
    padded = [points[-2], *points, points[1]] if is_loop else points
    handles = [_handles(*three) for three in zip(padded, padded[1:], padded[2:], strict=False)]
    if not is_loop:
        # At an open end, the curve runs out straight.
        second, last_but_one = (handles[0][0], handles[-1][1]) if handles else (points[1], points[0])
        first, last = points[0] + (second - points[0]) * HANDLE, points[-1] + (last_but_one - points[-1]) * HANDLE
        handles = [(first, first), *handles, (last, last)]
    total = sum(abs(end - start) for start, end in pairwise(points))
    samples = []
    for (start, end), ((_, leaving), (arriving, _)) in zip(pairwise(points), pairwise(handles), strict=True):
        count = max(6, math.ceil(round(PIECES * abs(end - start) / total, 6)))
        for t in (index / count for index in range(count)):
            samples.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leaving + t * arriving) + t**3 * end)
    return Curve([*samples, points[-1]])


def _handles(before: complex, at: complex, after: complex) -> tuple[complex, complex]:
    """Returns the control points before and after a point. They lean to the longer stretch, so that it bulges less."""
    behind, ahead = abs(at - before), abs(after - at)
    direction = (at - before) / math.sqrt(behind) + (after - at) / math.sqrt(ahead)
    if abs(direction) < 1e-6:
        direction = (at - before) * 1j
    handle, mean = HANDLE * direction / abs(direction), math.sqrt(behind * ahead)
    return at - handle * min(behind, mean), at + handle * min(ahead, mean)


def _squeezed(values: Sequence[float], least: float, most: float) -> list[float]:
    low, high = min(values), max(values)
    new_low, new_high = (min(max(value, least), most) for value in (low, high))
    scale = (new_high - new_low) / (high - low) if high - low > 1e-6 else 0
    return [new_low + (value - low) * scale for value in values]


def _separates(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Says whether c and d lie on different sides of the line through a and b. Rounding noise counts as one side."""
    along = (b - a).conjugate()
    return (((c - a) * along).imag > 1e-6) != (((d - a) * along).imag > 1e-6)
