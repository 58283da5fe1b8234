"""Draws the fine patterns that stand in for colors in outline ink. Each color always has the same pattern."""

import math
from functools import lru_cache
from typing import NamedTuple

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Path, line, unit_vector
from printkit.core.outlines import flattened
from printkit.core.paint import FULL, NAMED, THIN_LINE, Paint, is_dark


class Pattern(NamedTuple):
    # The direction of each set of parallel lines, in degrees.
    angles: tuple[float, ...]
    spacing: float = 2.4
    dash: tuple[float, ...] = ()


DOTS, DASHES = (0.05, 1.75), (1.2, 1.2)
PATTERNS = {
    "black": Pattern((-45,), spacing=1.2),
    "red": Pattern((45,)),
    "green": Pattern((90,)),
    "blue": Pattern((0,)),
    "yellow": Pattern((45,), 1.8, DOTS),
    "orange": Pattern((-45,), dash=DASHES),
    "purple": Pattern((45, -45), spacing=3.4),
    "pink": Pattern((0,), dash=DASHES),
    "brown": Pattern((0, 90), spacing=3.4),
    "gray": Pattern((-45,)),
    "white": Pattern(()),
}


def patterned(path: Path, color: Paint) -> tuple[Placed, ...]:
    """Fills a path with the pattern that stands for a color. White has no pattern."""
    pattern = _pattern_for(color)
    if not pattern.angles:
        return ()
    _, left, top, right, bottom = flattened(path)
    corners = [complex(x, y) for x in (left, right) for y in (top, bottom)]
    lines = tuple(step for angle in pattern.angles for step in _lines(corners, unit_vector(angle), pattern.spacing))
    weight = 2 * THIN_LINE if pattern.dash == DOTS else THIN_LINE
    shape = Shape(lines, weight=weight, dash=pattern.dash, is_stand_in=True)
    return (Placed(Frame(right, bottom, (shape,), stamp=True, clip=path)),)


def _lines(corners: list[complex], direction: complex, spacing: float) -> Path:
    """Returns enough parallel lines to cover the corners. `direction` is a unit vector."""
    turned = [corner / direction for corner in corners]
    start, end = min(at.real for at in turned), max(at.real for at in turned)
    first, last = min(at.imag for at in turned), max(at.imag for at in turned)
    offsets = (spacing * number for number in range(math.ceil(first / spacing), math.floor(last / spacing) + 1))
    return tuple(step for y in offsets for step in line(direction * complex(start, y), direction * complex(end, y)))


@lru_cache(maxsize=256)
def _pattern_for(color: Paint) -> Pattern:
    """Returns the pattern of the nearest color that has a name."""
    if is_dark(color) and max(color[:3]) - min(color[:3]) < 0.3:
        return PATTERNS["black"]
    return PATTERNS[
        min(NAMED, key=lambda name: min(math.dist(color[:3], shades[name][:3]) for shades in (NAMED, FULL)))
    ]
