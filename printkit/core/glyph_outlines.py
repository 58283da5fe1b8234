"""Reads the outline of a glyph from its font."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.face import Face
from printkit.core.geometry import CLOSE, Box, Path, Step
from printkit.core.outlines import flattened

if TYPE_CHECKING:
    from uharfbuzz import Font

MOST_CACHED_GLYPHS = 256


class GlyphOutline(NamedTuple):
    """Holds a glyph's shape in ems. Its origin is on the font's baseline, and y points down."""

    path: Path
    box: Box


@lru_cache(maxsize=MOST_CACHED_GLYPHS)
def outline_of(face: Face, number: int) -> GlyphOutline | None:
    """Returns the outline of the glyph with this number, or None if it has no ink, as a space has none."""
    if not (path := glyph_path(face.harfbuzz, number, face.units_per_em)):
        return None
    _, left, top, right, bottom = flattened(path)
    return GlyphOutline(path, Box(left, top, right - left, bottom - top))


def glyph_path(font: "Font", number: int, unit: int = 1) -> Path:
    """Returns a glyph's path, with y pointing down. A length of 1 in it is `unit` of the font's units."""
    font.draw_glyph_with_pen(number, pen := _PathPen(unit))
    return tuple(pen.steps)


class _PathPen:
    """Collects a path from HarfBuzz, which calls these methods by the names that fontTools gave them."""

    def __init__(self, unit: int) -> None:
        self.steps: list[Step] = []
        self._unit = unit

    def _scaled(self, *points: tuple[float, float]) -> tuple[complex, ...]:
        return tuple(complex(x, -y) / self._unit for x, y in points)

    def moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("m", self._scaled(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("l", self._scaled(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.steps.append(("c", self._scaled(*points)))

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        start, (control, end) = self.steps[-1][1][-1], self._scaled(*points)
        self.steps.append(("c", ((start + 2 * control) / 3, (end + 2 * control) / 3, end)))

    def closePath(self) -> None:
        self.steps.append(CLOSE)
