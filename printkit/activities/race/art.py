"""The parts of a race track: squares, arrows, ladders and slides."""

import math
from collections.abc import Sequence

from printkit.activities.race.route import Square
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import Box, Path, arc, line, moved, polygon, rectangle, rounded
from printkit.core.paint import INK, LINE, NAMED, THIN_LINE, Paint, rgb

WOOD = rgb("#e6bd86")
# Clockwise from the top left.
CORNERS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)


def radii(square: Square, side: float) -> list[float]:
    """Round on the outside of a turn and at the ends. `side` is that of the smallest square."""
    joined = (-square.entering, square.leaving)
    radius = side * (0.45 if square.entering and square.leaving else 0.2)
    return [0 if corner.real in joined or corner.imag * 1j in joined else radius for corner in CORNERS]


def outline(square: Square, side: float) -> Path:
    box = square.box
    points: list[tuple[complex, float]] = []
    for corner, radius in zip(CORNERS, radii(square, side), strict=True):
        at = box.middle + complex(corner.real * box.width, corner.imag * box.height) / 2
        if corner == square.leaving - square.entering:
            # The inside of a turn, where the gap between the lanes ends.
            inward = -corner * square.reach
            points += [(at + inward * (1 + 1j) / 2, 0), (at + inward, square.reach), (at + inward * (1 - 1j) / 2, 0)]
        else:
            points.append((at, radius))
    return rounded([at for at, _ in points], [radius for _, radius in points])


def painted(path: Path, box: Box, colors: Sequence[Paint]) -> list[Item]:
    """An outline round one color, or round upright stripes of several."""
    if len(colors) == 1:
        return [Shape(path, colors[0])]
    width = box.width / len(colors)
    stripes = [
        Shape(rectangle(box.x + at * width, box.y, width, box.height), color, None) for at, color in enumerate(colors)
    ]
    return [Placed(Frame(0, 0, tuple(stripes), clip=path)), Shape(path)]


def arrow(square: Square, side: float) -> Shape:
    """A small point on the border with the next square."""
    box, way = square.box, square.leaving
    at = box.middle + complex(way.real * box.width, way.imag * box.height) / 2
    return Shape(moved(polygon(-0.9j, 1, 0.9j), at, way * min(3.6, side * 0.075)), INK, None)


def ladder(foot: complex, top: complex, width: float) -> list[Shape]:
    length = abs(top - foot)
    count = max(2, round(length / width / 0.85))
    bar = width * 0.17
    rungs = [rectangle(length * (rung + 0.5) / count - bar / 2, -width / 2, bar, width) for rung in range(count)]
    rails = [rectangle(0, side * (width - bar) / 2 - bar / 2, length, bar, bar / 2) for side in (-1, 1)]
    way = (top - foot) / length
    return [Shape(moved(sum(parts, ()), foot, way), WOOD, weight=THIN_LINE) for parts in (rungs, rails)]


def slide(top: complex, end: complex, width: float) -> list[Shape]:
    """A wavy chute, from a round mouth to an arrowhead."""
    length, half = abs(end - top), width * 0.3
    head = min(width * 0.9, length / 2)
    swing = min(width * 0.75, length * 0.07)
    shares = [step / 32 for step in range(33)]
    spine = [
        complex(at * (length - head), swing * math.sin(2 * math.pi * at) * math.sin(math.pi * at) * 1.3)
        for at in shares
    ]
    ways = [1, *(after - before for before, after in zip(spine, spine[2:], strict=False)), 1]
    left, right = (
        [at + side * half * way / abs(way) for at, way in zip(spine, ways, strict=True)] for side in (-1j, 1j)
    )
    point = [spine[-1] - half * 2.1j, complex(length), spine[-1] + half * 2.1j]
    body = (*line(*left, *point, *reversed(right)), *arc(0, half, 90, 180)[1:])
    way = (end - top) / length
    return [Shape(moved(body, top, way), NAMED["purple"], weight=LINE)]
