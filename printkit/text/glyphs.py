"""Finds the outlines of typeset letters."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.core.frame import Frame, Glyph, Text
from printkit.core.geometry import PT, Box
from printkit.core.glyph_outlines import GlyphOutline, outline_of


class PlacedGlyph(NamedTuple):
    outline: GlyphOutline
    origin: complex
    # The type size, in mm.
    em: float

    @property
    def box(self) -> Box:
        x, y, width, height = (length * self.em for length in self.outline.box)
        return Box(self.origin.real + x, self.origin.imag + y, width, height)


def glyphs_in(label: Frame) -> Iterator[PlacedGlyph]:
    """Yields each glyph of a line of text that has ink, with its position in the frame."""
    for run in label.items:
        if isinstance(run, Text) and not run.is_invisible:
            em, pen = run.size * PT, 0
            for glyphs, advance in clusters_of(run):
                for number, x, y in glyphs:
                    if outline := outline_of(run.face, number):
                        offset = complex(pen + x, -y) * em / run.face.units_per_em
                        yield PlacedGlyph(outline, complex(run.x, run.y) + offset, em)
                pen += advance


def clusters_of(run: Text) -> list[tuple[tuple[Glyph, ...], int]]:
    """Returns the glyphs and the advance of each cluster. In text that is not shaped, each character is a cluster."""
    if run.clusters:
        return [(cluster.glyphs, cluster.advance) for cluster in run.clusters]
    font = run.face.harfbuzz
    numbers = (font.get_nominal_glyph(ord(char)) for char in run.text)
    return [((Glyph(number, 0, 0),), font.get_glyph_h_advance(number)) for number in numbers]
