"""Draws the crop marks and the lines along which a sheet of cards is cut."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import Box, Path, line, moved
from printkit.core.paint import SOFT_LINE, THIN_LINE
from printkit.impose.card_grid import (
    CROP_MARK_GAP,
    CROP_MARK_LENGTH,
    FOOTER_CLEARANCE,
    FOOTER_HEIGHT,
    SHORTEST_CROP_MARK,
    UNPRINTABLE_EDGE,
    CardGrid,
)


def cut_lines(grid: CardGrid, count: int, footer: Box) -> Frame:
    """Draws what shows where to cut out the first `count` cards of the grid."""
    is_rectangle = grid.blank.contour.shape == "rectangle"
    return _straight_cuts(grid, count, footer) if is_rectangle else _cut_outlines(grid, count)


@lru_cache(maxsize=16)
def _straight_cuts(grid: CardGrid, count: int, footer: Box) -> Frame:
    """Draws crop marks around the cards. Cards with no bleed to hide a crooked cut also get lines between them."""
    (width, height), bleed = grid.blank.cell, grid.blank.bleed
    columns, rows = min(count, grid.packing.columns), math.ceil(count / grid.packing.columns)
    left, top = grid.corner.real, grid.corner.imag
    right, bottom = left + columns * width, top + rows * height
    xs = sorted({round(left + width * at + inset, 6) for at in range(columns) for inset in (bleed, width - bleed)})
    ys = sorted({round(top + height * at + inset, 6) for at in range(rows) for inset in (bleed, height - bleed)})
    marks: Path = ()
    for direction, edge, starts in ((-1j, top, xs), (1j, bottom, xs), (-1, left, ys), (1, right, ys)):
        points = [complex(at, edge) if direction.imag else complex(edge, at) for at in starts]
        to_edge = {-1j: top, 1j: grid.paper.height - bottom, -1: left, 1: grid.paper.width - right}[direction]
        length = min(CROP_MARK_LENGTH, to_edge - UNPRINTABLE_EDGE)
        to_footer = ((footer.middle - points[0]) / direction).real
        if grid.has_footer and to_footer > 0 and (footer.width > footer.height) == bool(direction.imag):
            length = min(length, to_footer - FOOTER_HEIGHT / 2 - FOOTER_CLEARANCE)
        if length < CROP_MARK_GAP + SHORTEST_CROP_MARK:
            continue
        marks += tuple(
            step for point in points for step in line(point + direction * CROP_MARK_GAP, point + direction * length)
        )
    lines: Path = ()
    if not bleed:
        in_last_row = count - (rows - 1) * columns
        for column, x in enumerate(xs):
            lines += line(complex(x, top), complex(x, bottom - height * (column > in_last_row)))
        for row, y in enumerate(ys):
            lines += line(complex(left, y), complex(xs[in_last_row] if row == rows else right, y))
    shapes = (Shape(marks, weight=THIN_LINE), Shape(lines, None, SOFT_LINE, THIN_LINE))
    return Frame(*grid.paper, shapes if lines else shapes[:1], stamp=True)


@lru_cache(maxsize=16)
def _cut_outlines(grid: CardGrid, count: int) -> Frame:
    """Draws a line around each round or hexagonal card. A side that two hexagons share is one cut, and drawn once."""
    blank, contour = grid.blank, grid.blank.contour
    offsets = (0, blank.back_x) if blank.is_folded else (0,)
    if blank.gap:
        corners = (grid.card_corner(index) + offset for index in range(count) for offset in offsets)
        path = tuple(step for corner in corners for step in moved(contour.path(), corner))
    else:
        points = contour.hexagon_corners()
        if blank.is_folded:
            # The line goes around the front and the back together, and leaves out the fold.
            points = [*points[:2], *(blank.back_x + point for point in points[:5]), *points[3:]]
        path = _each_side_once([[grid.card_corner(index) + point for point in points] for index in range(count)])
    return Frame(*grid.paper, (Shape(path, None, SOFT_LINE, THIN_LINE),), stamp=True)


def _each_side_once(polygons: Sequence[Sequence[complex]]) -> Path:
    sides = {}
    for corners in polygons:
        for start, end in pairwise((*corners, corners[0])):
            middle = (start + end) / 2 - polygons[0][0]
            sides[round(middle.real, 4), round(middle.imag, 4)] = line(start, end)
    return tuple(step for side in sides.values() for step in side)
