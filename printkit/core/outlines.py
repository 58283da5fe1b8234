"""Turns a path into straight lines, so that it is easy to tell what lies inside it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.core.geometry import Path, rectangle

LINES_FOR_A_CURVE = 4
MOST_SAMPLES = 8


class Outline(NamedTuple):
    """Holds a path as polygons, with the edges of their bounding box."""

    # Each subpath is a list of its corners.
    parts: Sequence[Sequence[complex]]
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of_size(cls, width: float, height: float) -> "Outline":
        return flattened(rectangle(0, 0, width, height))

    @property
    def samples(self) -> list[complex]:
        """Returns a few points that are spread along the outline."""
        middles = [(start + end) / 2 for part in self.parts for start, end in pairwise(part)]
        return middles[:: math.ceil(len(middles) / MOST_SAMPLES)] if middles else [self.parts[0][0]]

    @property
    def area(self) -> float:
        """Returns the signed area. A part that runs counterclockwise, such as a hole, counts as negative."""
        return sum((start.conjugate() * end).imag for start, end in self._sides()) / 2

    @property
    def length(self) -> float:
        return sum(abs(end - start) for start, end in self._sides())

    def _sides(self) -> Iterator[tuple[complex, complex]]:
        return (side for part in self.parts for side in pairwise((*part, part[0])))

    def contains(self, point: complex, even_odd: bool = False) -> bool:
        """Says whether a point is inside the outline, by the nonzero winding rule or else by the even-odd rule."""
        x, y = point.real, point.imag
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            return False
        winding = 0
        for part in self.parts:
            start = part[-1]
            starts_above = start.imag <= y
            for end in part:
                if (end.imag <= y) is not starts_above:
                    crossing = start.real + (y - start.imag) / (end.imag - start.imag) * (end.real - start.real)
                    if crossing > x:
                        winding += 1 if starts_above else -1
                    starts_above = not starts_above
                start = end
        return bool(winding % 2 if even_odd else winding)


def flattened(path: Path) -> Outline:
    """Returns a path's outline, with each curve replaced by a few straight lines."""
    parts: list[list[complex]] = []
    for verb, points in path:
        if verb == "m":
            parts.append([points[0]])
        elif verb == "l":
            parts[-1].append(points[0])
        elif verb == "c":
            start = parts[-1][-1]
            parts[-1] += [
                _on_curve(start, points, step / LINES_FOR_A_CURVE) for step in range(1, LINES_FOR_A_CURVE + 1)
            ]
        else:
            parts[-1].append(parts[-1][0])
    xs, ys = [at.real for part in parts for at in part], [at.imag for part in parts for at in part]
    return Outline(parts, min(xs), min(ys), max(xs), max(ys))


def _on_curve(start: complex, points: Sequence[complex], along: float) -> complex:
    """Returns the point of a cubic Bézier curve at the parameter `along`, which runs from 0 to 1."""
    first, second, end = points
    rest = 1 - along
    return rest**3 * start + 3 * rest**2 * along * first + 3 * rest * along**2 * second + along**3 * end
