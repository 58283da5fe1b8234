"""Defines sizes and paths, in millimeters and with the origin at the top left.

A point is a complex number, x + yj, so that moving and turning are plain arithmetic.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

# These are one inch and one typographic point in mm.
INCH = 25.4
PT = INCH / 72
# A difference of less than this many mm is a rounding error, and does not count as overflow.
TOLERANCE = 0.01


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def no_more_oblong_than(self, ratio: float) -> "Size":
        """Shortens the longer side, so that it is at most `ratio` times the shorter one."""
        return Size(min(self.width, self.height * ratio), min(self.height, self.width * ratio))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def middle(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)


class Count(NamedTuple):
    """Holds the number of columns and rows of a grid."""

    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


# The duplex setting says how the backs of a sheet's cards come to lie behind their fronts.
Duplex = Literal["long", "short", "manual", "fold"]
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}

# A step is "m" (move), "l" (line), "c" (cubic curve) or "h" (close), with its points.
Step = tuple[str, tuple[complex, ...]]
Path = tuple[Step, ...]
CLOSE: Step = ("h", ())


def how_many_fit(length: float, room: float, gap: float = 0) -> int:
    """Returns how many things of this length fit in the room, with gaps between them."""
    return int((room + gap + TOLERANCE) / (length + gap))


def length_of_each(count: int, room: float, gap: float) -> float:
    """Returns the length that each of `count` things can have in the room, with gaps between them."""
    return (room + gap) / count - gap


def total_length(count: int, length: float, gap: float) -> float:
    """Returns the room that `count` things of this length take, with gaps between them."""
    return count * (length + gap) - gap


def unit_vector(degrees: float) -> complex:
    """Returns the vector of length 1 at an angle, which is measured clockwise from the positive x axis."""
    return cmath.rect(1, math.radians(degrees))


def moved(path: Path, by: complex = 0, times: complex = 1) -> Path:
    """Multiplies each point of a path by `times`, which scales and rotates it about the origin, and then adds `by`."""
    return tuple((verb, tuple(by + times * point for point in points)) for verb, points in path)


def line(*points: complex) -> Path:
    return tuple(("l" if index else "m", (point,)) for index, point in enumerate(points))


def polygon(*points: complex) -> Path:
    return (*line(*points), CLOSE)


def arc(center: complex, radius: float, start: float, sweep: float) -> Path:
    """Returns part of a circle, with angles in degrees clockwise.

    To continue another path, drop the arc's first step.
    """
    count = max(1, math.ceil(abs(sweep) / 90 - 1e-9))
    handle = 4j / 3 * math.tan(math.radians(sweep / count) / 4)
    steps: list[Step] = [("m", (center + radius * unit_vector(start),))]
    for index in range(count):
        begin = radius * unit_vector(start + sweep * index / count)
        end = radius * unit_vector(start + sweep * (index + 1) / count)
        steps.append(("c", (center + begin * (1 + handle), center + end * (1 - handle), center + end)))
    return tuple(steps)


def circle(center: complex, radius: float) -> Path:
    return (*arc(center, radius, 0, 360), CLOSE)


def ellipse(box: Box) -> Path:
    return tuple(
        (verb, tuple(box.middle + complex(at.real * box.width, at.imag * box.height) for at in points))
        for verb, points in circle(0, 0.5)
    )


def dots(centers: Iterable[complex], radius: float) -> Path:
    dot = circle(0, radius)
    return tuple(step for center in centers for step in moved(dot, center))


def rounded(corners: Sequence[complex], radius: float | Sequence[float]) -> Path:
    """Returns a closed polygon with rounded corners. The radius is one number, or one for each corner."""
    radii = radius if isinstance(radius, Sequence) else [radius] * len(corners)
    steps: list[Step] = []
    for index, corner in enumerate(corners):
        to_previous, to_next = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        inset = min(radii[index], abs(to_previous) / 2, abs(to_next) / 2)
        to_previous, to_next = to_previous / abs(to_previous) * inset, to_next / abs(to_next) * inset
        steps.append(("l" if index else "m", (corner + to_previous,)))
        # Control points at this share of the inset make a right angle into a quarter circle.
        steps.append(("c", (corner + to_previous * 0.448, corner + to_next * 0.448, corner + to_next)))
    return (*steps, CLOSE)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    corner = complex(x, y)
    corners = (corner, corner + width, corner + complex(width, height), corner + height * 1j)
    return rounded(corners, radius) if radius and width and height else polygon(*corners)


def sketch(drawing: str) -> Path:
    """Reads a path that is written as in SVG, with absolute M, L, C and Z, such as "M 0,0 L 5,0 5,5 Z"."""
    steps: list[Step] = []
    verb = "m"
    points: list[complex] = []
    for word in drawing.split():
        if word == "Z":
            steps.append(CLOSE)
        elif word.isalpha():
            verb = word.lower()
        else:
            points.append(complex(*map(float, word.split(","))))
            if verb != "c" or len(points) == 3:
                steps.append((verb, tuple(points)))
                points = []
    return tuple(steps)
