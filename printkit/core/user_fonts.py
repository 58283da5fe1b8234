"""Fonts that users add: TrueType or OpenType, variable or in a collection. Their outlines are redrawn to embed."""

import io
import re
from collections.abc import Sequence

from printkit.core.harfbuzz import harfbuzz_font

UNITS = 2048
# The OS/2 table's flags for a font that must not be embedded, and the mask to read them with.
RESTRICTED, LICENSE_BITS = 2, 15


class UserFace:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError, saying why the font cannot be used."""
        self.data = data
        self._font = font = harfbuzz_font(data)
        face = font.face
        if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags) or not face.unicodes:
            raise ValueError("it is not a TrueType or OpenType font with outlines")
        if int.from_bytes(face.reference_table("OS/2").data[8:10]) & LICENSE_BITS == RESTRICTED:
            raise ValueError("its license does not allow embedding")
        self.name = re.sub("[^A-Za-z0-9-]", "", face.get_name(6) or "") or "Font"
        self.glyphs: dict[int, int] = {code: font.get_nominal_glyph(code) for code in face.unicodes}
        # Only shaped text uses these fonts, and it asks for the widths of glyphs.
        self.widths: dict[str, float] = {}
        self.metrics: dict[str, float] = {
            "Ascent": 900,
            "Descent": -300,
            "CapHeight": 700,
            "ItalicAngle": 0,
            "StemV": 80,
        }
        self.bounds: list[float] = [-1000, -1000, 3000, 2000]

    def glyph_width(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._font.face.upem)

    def subset(self, glyphs: Sequence[int]) -> bytes:
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        scale = UNITS / self._font.face.upem
        outlines = {".notdef": TTGlyphPen(None).glyph()}
        for glyph in glyphs:
            pen = TTGlyphPen(None)
            self._font.draw_glyph_with_pen(glyph, TransformPen(Cu2QuPen(pen, 1), (scale, 0, 0, scale, 0, 0)))
            outlines[f"g{glyph}"] = pen.glyph()
        builder = FontBuilder(UNITS)
        # A fixed date, so that the same input gives the same bytes.
        builder.updateHead(created=2**31, modified=2**31)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        widths = [0, *(round(self.glyph_width(glyph) * UNITS) for glyph in glyphs)]
        builder.setupHorizontalMetrics(
            {name: (width, getattr(outlines[name], "xMin", 0)) for name, width in zip(outlines, widths, strict=True)}
        )
        builder.setupHorizontalHeader(ascent=UNITS, descent=-UNITS // 4)
        builder.setupNameTable({"psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := io.BytesIO())
        return file.getvalue()
