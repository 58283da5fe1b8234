"""Reads the outline of a glyph from its font."""

from functools import lru_cache
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.geometry import CLOSE, Box, Path, Step
from printkit.core.outlines import flattened

MOST_CACHED_GLYPHS = 256


class GlyphOutline(NamedTuple):
    """Holds a glyph's shape in ems. Its origin is on the font's baseline, and y points down."""

    path: Path
    box: Box


@lru_cache(maxsize=MOST_CACHED_GLYPHS)
def outline_of(face: Face, number: int) -> GlyphOutline | None:
    """Returns the outline of the glyph with this number, or None if it has no ink, as a space has none."""
    pen = _PathPen(face.units_per_em)
    face.harfbuzz.draw_glyph_with_pen(number, pen)
    if not pen.steps:
        return None
    _, left, top, right, bottom = flattened(path := tuple(pen.steps))
    return GlyphOutline(path, Box(left, top, right - left, bottom - top))


class _PathPen:
    """Collects a path from HarfBuzz, which calls these methods by the names that fontTools gave them."""

    def __init__(self, units_per_em: int) -> None:
        self.steps: list[Step] = []
        self._units_per_em = units_per_em

    def _in_ems(self, *points: tuple[float, float]) -> tuple[complex, ...]:
        return tuple(complex(x, -y) / self._units_per_em for x, y in points)

    def moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("m", self._in_ems(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("l", self._in_ems(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.steps.append(("c", self._in_ems(*points)))

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        start, (control, end) = self.steps[-1][1][-1], self._in_ems(*points)
        self.steps.append(("c", ((start + 2 * control) / 3, (end + 2 * control) / 3, end)))

    def closePath(self) -> None:
        self.steps.append(CLOSE)
