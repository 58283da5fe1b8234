"""Embeds the glyphs that a document uses, each with the text that it stands for."""

import hashlib
import re
import struct
from collections.abc import Iterable

from printkit.core.fonts import Face
from printkit.core.frame import Glyph
from printkit.output.objects import Objects, array, utf16

CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Subset(dict[int, str]):
    """Maps characters to their codes in the PDF, for `str.translate`, and gives out codes as it goes."""

    def __init__(self, face: Face, name: str) -> None:
        self.face = face
        self.name = name
        self._codes: dict[tuple[int, str], str] = {}

    def __missing__(self, char: int) -> str:
        code = self[char] = self.code(self.face.glyphs[char], chr(char))
        return code

    def code(self, glyph: int, text: str) -> str:
        return self._codes.setdefault((glyph, text), f"{len(self._codes) + 1:04X}")

    def positioned(self, glyphs: Iterable[Glyph]) -> str:
        """The operand of TJ: codes, and between them the steps back, in thousandths of an em."""
        parts, pen = [], 0.0
        for number, x, text in glyphs:
            step = round((pen - x) * 1000)
            parts.append(f"{step or ''}<{self.code(number, text)}>")
            pen += self.face.glyph_width(number) - step / 1000
        return "".join(parts)

    def embed(self, objects: Objects) -> str:
        """The font's dictionary."""
        face = self.face
        glyphs = [glyph for glyph, _ in self._codes]
        renumbered = {glyph: number for number, glyph in enumerate(dict.fromkeys(glyphs), 1)}
        program = face.subset(list(renumbered))
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', face.name)}"
        metrics = "".join(f"/{key} {value:.0f}" for key, value in face.metrics.items())
        descriptor = objects.add(
            f"<</Type/FontDescriptor/FontName{name}/Flags 4{metrics}/FontBBox{array(map(round, face.bounds))}"
            f"/FontFile2 {objects.stream(program, f'/Length1 {len(program)}')}>>"
        )
        to_glyph = struct.pack(f">{len(glyphs) + 1}H", 0, *(renumbered[glyph] for glyph in glyphs))
        widths = array(f"{face.glyph_width(glyph) * 1000:g}" for glyph in glyphs)
        font = objects.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}/W[1{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap {objects.stream(to_glyph)}>>"
        )
        return (
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[{font}]"
            f"/ToUnicode {objects.stream(self._to_unicode())}>>"
        )

    def _to_unicode(self) -> bytes:
        entries = [f"<{code}> <{utf16(text)}>" for (_, text), code in self._codes.items()]
        # The format allows a hundred entries to a group.
        groups = [entries[start : start + 100] for start in range(0, len(entries), 100)]
        listed = ["\n".join([f"{len(group)} beginbfchar", *group, "endbfchar"]) for group in groups]
        return CMAP.format("\n".join(listed)).encode("ascii")
