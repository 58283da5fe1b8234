"""Extends ReportLab with the fonts for shaped text.

ReportLab assumes one glyph for each character, which is not true of joined letters and emoji. So here each cluster,
with all its marks, becomes one glyph of a new font, and that glyph maps to the cluster's text. PDFium, Poppler and
pypdf all copy such text correctly. The alternative, `ActualText`, comes out reversed in right-to-left lines in the
first two.
"""

import hashlib
import io
from collections.abc import Sequence
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.core.face import Face
from printkit.core.frame import Cluster, Glyph, Text

# Past this many clusters, a new font is started. A font holds 65,535 glyphs, including the clusters' components.
MOST_CLUSTERS = 20_000
# A glyph is moved by at most this many font units, since offsets have 16 bits. Only dozens of stacked accents go
# further.
LARGEST_OFFSET = 16_000
CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class ShapedFonts:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._fonts: list[_ClusterFont] = []
        self._in_use: dict[Face, _ClusterFont] = {}

    def show(self, text: Text, size: float, matrix: Sequence[float]) -> None:
        font = self._in_use.get(text.face)
        if font is None or len(font.clusters) > MOST_CLUSTERS:
            font = self._in_use[text.face] = _ClusterFont(text.face, f"S{len(self._fonts)}")
            self._fonts.append(font)
        codes = "".join(map(font.__getitem__, text.clusters))
        shown = f"3 Tr <{codes}> Tj 0 Tr" if text.is_invisible else f"<{codes}> Tj"
        self._canvas.addLiteral(f"BT /{font.name} {fp_str(size)} Tf {fp_str(matrix)} Tm {shown} ET")

    def embed(self) -> None:
        document = self._canvas._doc
        for font in self._fonts:
            document.idToObject[pdfdoc.BasicFonts][font.name] = font.embedded(document)


class _ClusterFont(dict[Cluster, str]):
    """Maps clusters to their codes in the PDF, and gives each new cluster the next code."""

    def __init__(self, face: Face, name: str) -> None:
        self.face, self.name = face, name
        # These are the clusters in the order of their codes, which start at 1.
        self.clusters: list[Cluster] = []

    def __missing__(self, cluster: Cluster) -> str:
        if cluster.is_right_to_left and len(cluster.text) > 1:
            # PDF readers reverse a right-to-left line character by character, which would scramble a cluster's text. So
            # the glyph stands for the first character only, and each other character gets an empty glyph.
            others = [Cluster(char, (), 0, True) for char in reversed(cluster.text[1:])]
            self[cluster] = "".join(self[each] for each in (*others, cluster._replace(text=cluster.text[0])))
        else:
            self.clusters.append(cluster)
            self[cluster] = f"{len(self.clusters):04X}"
        return self[cluster]

    def embedded(self, document: Any) -> Any:
        """Adds the font to the document, and returns a reference to its dictionary."""

        def stream(content: bytes, **entries: object) -> Any:
            return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, [pdfdoc.PDFZCompress])

        def dictionary(**entries: object) -> Any:
            return document.Reference(pdfdoc.PDFDictionary(entries))

        program = _font_program(self.face, self.clusters)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{self.face.name}"
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            FontFile2=stream(program, Length1=len(program)),
            # A reader needs the rest only to imitate a font that is not embedded.
            Flags=4,
            FontBBox="[-1000 -1000 3000 2000]",
            Ascent=900,
            Descent=-300,
            CapHeight=700,
            ItalicAngle=0,
            StemV=80,
        )
        widths = " ".join(f"{cluster.advance * 1000 / self.face.units_per_em:g}" for cluster in self.clusters)
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            FontDescriptor=descriptor,
            W=f"[1 [{widths}]]",
            CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            CIDToGIDMap="/Identity",
        )
        return dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([glyphs]),
            ToUnicode=stream(_to_unicode(self.clusters)),
        )


def _to_unicode(clusters: Sequence[Cluster]) -> bytes:
    """Returns the table from which a viewer learns the text of each code."""
    entries = [f"<{code:04X}> <{each.text.encode('utf-16-be').hex()}>" for code, each in enumerate(clusters, 1)]
    # The format allows a hundred entries to a group.
    groups = [entries[start : start + 100] for start in range(0, len(entries), 100)]
    listed = ["\n".join([f"{len(group)} beginbfchar", *group, "endbfchar"]) for group in groups]
    return CMAP.format("\n".join(listed)).encode("ascii")


def _font_program(face: Face, clusters: Sequence[Cluster]) -> bytes:
    """Returns a TrueType font with a glyph for each cluster, followed by the outlines that the clusters are made of."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {}
    for number in dict.fromkeys(glyph.number for cluster in clusters for glyph in cluster.glyphs):
        pen = TTGlyphPen(None)
        face.harfbuzz.draw_glyph_with_pen(number, Cu2QuPen(pen, face.units_per_em / 2000))
        if (outline := pen.glyph()).numberOfContours:
            outlines[f"outline{number}"] = outline

    def composed(parts: Sequence[Glyph]) -> Any:
        pen = TTGlyphPen(outlines)
        for number, *offset in parts:
            if f"outline{number}" in outlines:
                x, y = (max(-LARGEST_OFFSET, min(length, LARGEST_OFFSET)) for length in offset)
                pen.addComponent(f"outline{number}", (1, 0, 0, 1, x, y))
        return pen.glyph()

    glyphs = {".notdef": composed(())}
    advances = {}
    for code, cluster in enumerate(clusters, 1):
        glyphs[f"cluster{code}"], advances[f"cluster{code}"] = composed(cluster.glyphs), min(cluster.advance, 0xFFFF)
    glyphs |= outlines
    builder = FontBuilder(face.units_per_em)
    # The dates are fixed, so that the same input gives the same bytes.
    builder.updateHead(created=2**31, modified=2**31)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advances.get(name, 0), glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=face.units_per_em, descent=-face.units_per_em // 4)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
