"""Asks HarfBuzz for glyphs, their places and their outlines."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz

from printkit.core.fonts import Face, MissingGlyph
from printkit.core.frame import Frame, Shape
from printkit.core.geometry import CLOSE, Step
from printkit.core.paint import Paint
from printkit.core.typeset import Run


class Shaped(NamedTuple):
    """A glyph as HarfBuzz places it, in ems. `cluster` is the index of its first character."""

    number: int
    cluster: int
    x: float
    y: float
    advance: float


@lru_cache(maxsize=32)
def harfbuzz_font(data: bytes) -> Any:
    font = uharfbuzz.Font(uharfbuzz.Face(data))
    # A variable font may default to its thinnest weight.
    font.set_variations({"wght": 400})
    return font


def shape(text: str, run: Run, face: Face) -> Iterator[Shaped]:
    """From left to right."""
    font, buffer = harfbuzz_font(face.data), uharfbuzz.Buffer()
    # Some neighbors come along, since an Arabic letter's form depends on them.
    first = max(0, run.start - 5)
    buffer.add_codepoints([ord(char) for char in text[first : run.end + 5]], run.start - first, run.end - run.start)
    buffer.direction, buffer.language = "rtl" if run.level % 2 else "ltr", "und"
    buffer.guess_segment_properties()
    # Beginning readers should see f and i apart.
    uharfbuzz.shape(font, buffer, {"liga": not face.name.startswith(("Andika", "Fredoka"))})
    x, units = 0, font.face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if not info.codepoint:
            raise MissingGlyph(text[first + info.cluster])
        yield Shaped(
            info.codepoint, first + info.cluster, (x + at.x_offset) / units, at.y_offset / units, at.x_advance / units
        )
        x += at.x_advance


class _Pen:
    """Takes a glyph's outline from HarfBuzz, which calls these methods by the names of the fontTools pen."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.steps: list[Step] = []

    def _add(self, verb: str, *points: tuple[float, float]) -> None:
        self.steps.append((verb, tuple(complex(x, -y) * self.scale for x, y in points)))

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        start = self.steps[-1][1][-1]
        control, end = (complex(x, -y) * self.scale for x, y in points)
        self.steps.append(("c", ((start + 2 * control) / 3, (end + 2 * control) / 3, end)))

    def closePath(self) -> None:
        self.steps.append(CLOSE)


@lru_cache(maxsize=4096)
def outline(face: Face, glyph: int, em: float, paint: Paint) -> Frame:
    font = harfbuzz_font(face.data)
    font.draw_glyph_with_pen(glyph, pen := _Pen(em / font.face.upem))
    return Frame(0, 0, (Shape(tuple(pen.steps), paint, None),) if pen.steps else ())
