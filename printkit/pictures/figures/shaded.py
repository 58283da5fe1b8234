"""Draws a shape of equal parts, some of which are shaded."""

import cmath
import math
from functools import cache

from printkit.core.frame import Finish, Frame, Placed, Shape
from printkit.core.geometry import CLOSE, Path, arc, line, moved, polygon, rectangle, unit_vector
from printkit.core.outlines import flattened
from printkit.core.paint import NAMED, PAPER, Paint
from printkit.pictures.figures.figure import FigureDrawing

SIDE, MARGIN, BAR_HEIGHT = 96.0, 2.0, 40.0
RADIUS = SIDE / 2
# A white strip runs along each edge, so that neighboring shaded parts are easy to count.
EDGE_WEIGHT, CLEAR_STRIP = 1.8, 4.4
# A copier turns a light fill white and a dark one black, so shaded parts are hatched as well. The hatching is much
# finer than the edges.
HATCH_WEIGHT, HATCH_GAP, HATCH_ANGLES = 0.7, 3.6, (-45, -60, -30, -67.5, -54, -37)
FILLS = {"circle": NAMED["blue"], "bar": NAMED["green"], "grid": NAMED["orange"], "polygon": NAMED["purple"]}
# In mm.
LEAST_WIDTH = 18.0


def shaded_shape(shape: str, shaded: int, count: int) -> FigureDrawing:
    """Draws a circle, a bar, a grid or a regular polygon in `count` parts."""
    parts = {"circle": _slices, "bar": _strips, "grid": _cells, "polygon": _triangles}[shape](count)
    _, left, top, right, bottom = flattened(sum(parts, ()))
    width, height = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
    parts = [moved(part, complex(MARGIN - left, MARGIN - top)) for part in parts]
    shaded_parts = sum(parts[:shaded], ())
    # With a finish, the strip stays white in outline ink.
    strip = Shape(shaded_parts, None, PAPER, CLEAR_STRIP, finish=Finish())
    hatching = Frame(width, height, (Placed(_hatching(_hatch_angle(parts))), strip), clip=shaded_parts)

    def filled_with(fill: Paint) -> Frame:
        fills = (Shape(part, fill if index < shaded else PAPER, None) for index, part in enumerate(parts))
        return Frame(width, height, (*fills, Placed(hatching), Shape(sum(parts, ()), weight=EDGE_WEIGHT)), stamp=True)

    return FigureDrawing(
        filled_with(FILLS[shape]), filled_with(NAMED["gray"]), LEAST_WIDTH * width / max(width, height)
    )


def _slices(count: int) -> list[Path]:
    sweep = 360 / count
    arcs = (arc(0, RADIUS, sweep * index - 90, sweep) for index in range(count))
    return [(*line(0, start[1][0]), *curves, CLOSE) for start, *curves in arcs]


def _strips(count: int) -> list[Path]:
    return [rectangle(SIDE / count * index, 0, SIDE / count, BAR_HEIGHT) for index in range(count)]


def _cells(count: int) -> list[Path]:
    rows = max(rows for rows in range(1, math.isqrt(count) + 1) if count % rows == 0)
    columns = count // rows
    side = SIDE / columns
    return [rectangle(index % columns * side, index // columns * side, side, side) for index in range(count)]


def _triangles(count: int) -> list[Path]:
    # The polygon stands on a side.
    corners = [unit_vector(360 / count * (index - count // 2 + 0.5) + 90) for index in range(count + 1)]
    _, left, top, right, bottom = flattened(polygon(*corners))
    radius = SIDE / max(right - left, bottom - top)
    return [polygon(0, radius * corners[index], radius * corners[index + 1]) for index in range(count)]


def _hatch_angle(parts: list[Path]) -> float:
    """Returns the angle that is least parallel to the edges between the parts, so that the hatching blurs none."""
    first_sides = (second[1][0] - first[1][0] for first, second, *_ in parts)
    edges = [90, *(math.degrees(cmath.phase(side)) for side in first_sides)]
    return max(HATCH_ANGLES, key=lambda angle: round(min(abs(math.remainder(angle - edge, 180)) for edge in edges), 1))


@cache
def _hatching(angle: float) -> Frame:
    """Returns parallel lines that cover the largest shape."""
    side = SIDE + 2 * MARGIN
    reach = round(side * 0.71 / HATCH_GAP)
    lines = (line(*(complex(end * reach, row) * HATCH_GAP for end in (-1, 1))) for row in range(-reach, reach + 1))
    path = moved(sum(lines, ()), complex(side, side) / 2, unit_vector(angle))
    return Frame(side, side, (Shape(path, weight=HATCH_WEIGHT),), stamp=True)
