"""Defines straight and curved walls. Each can be drawn as a line, or as an outline with round ends."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from printkit.core.geometry import CLOSE, TOLERANCE, Path, arc, line, unit_vector


class StraightWall(NamedTuple):
    start: complex
    end: complex

    @property
    def direction(self) -> complex:
        return (self.end - self.start) / abs(self.end - self.start)

    def line(self) -> Path:
        return line(self.start, self.end)

    def outline(self, thickness: float) -> Path:
        angle = math.degrees(cmath.phase(self.direction))
        return _closed(arc(self.start, thickness / 2, angle + 90, 180), arc(self.end, thickness / 2, angle - 90, 180))

    def lengthened_by(self, other: "Wall") -> "Wall | None":
        """Returns both walls as one if `other` goes straight on where this wall ends, and otherwise None."""
        if isinstance(other, StraightWall) and _same(self.end, other.start) and _same(self.direction, other.direction):
            return StraightWall(self.start, other.end)
        return None


class CurvedWall(NamedTuple):
    """A curved wall is an arc of a circle around the origin. Its angles are in degrees, clockwise."""

    radius: float
    start: float
    sweep: float

    @property
    def end(self) -> float:
        return self.start + self.sweep

    def line(self) -> Path:
        return arc(0, self.radius, self.start, self.sweep)

    def outline(self, thickness: float) -> Path:
        radius, start, sweep = self
        half = thickness / 2
        return _closed(
            arc(0, radius + half, start, sweep),
            arc(radius * unit_vector(self.end), half, self.end, 180),
            arc(0, radius - half, self.end, -sweep),
            arc(radius * unit_vector(start), half, start + 180, 180),
        )

    def lengthened_by(self, other: "Wall") -> "Wall | None":
        """Returns both walls as one if `other` continues this wall's arc, and otherwise None."""
        if isinstance(other, CurvedWall) and _same(self.radius, other.radius) and _same(self.end, other.start):
            return self._replace(sweep=self.sweep + other.sweep)
        return None


Wall = StraightWall | CurvedWall


def joined(walls: Iterable[Wall]) -> list[Wall]:
    """Joins each wall to the one before it where it can, since short pieces show their seams on a screen."""
    long_walls: list[Wall] = []
    for wall in walls:
        if long_walls and (longer := long_walls[-1].lengthened_by(wall)):
            long_walls[-1] = longer
        else:
            long_walls.append(wall)
    return long_walls


def _same(one: complex, other: complex) -> bool:
    return abs(one - other) < TOLERANCE


def _closed(first: Path, *others: Path) -> Path:
    """Joins paths into one closed shape, with a straight line from each to the next."""
    steps = list(first)
    for (_, start), *rest in others:
        steps += [("l", start), *rest]
    return (*steps, CLOSE)
