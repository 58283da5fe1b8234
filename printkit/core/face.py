"""A font file, bundled or the user's: TrueType or OpenType, variable or in a collection."""

import re
from functools import cached_property
from typing import Any

# The OS/2 table's flags for a font that must not be embedded, and the mask to read them with.
RESTRICTED, LICENSE_BITS = 2, 15


class Face:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError, saying why the font cannot be used."""
        import uharfbuzz

        self.data = data
        file = uharfbuzz.Face(data)
        if not {"glyf", "CFF ", "CFF2"} & set(file.table_tags) or not file.unicodes:
            raise ValueError("it is not a TrueType or OpenType font with outlines")
        if int.from_bytes(file.reference_table("OS/2").data[8:10]) & LICENSE_BITS == RESTRICTED:
            raise ValueError("its license does not allow embedding")
        self.name = re.sub("[^A-Za-z0-9-]", "", file.get_name(6) or "") or "Font"
        self.units_per_em: int = file.upem
        self.harfbuzz: Any = uharfbuzz.Font(file)
        # A variable font may default to its thinnest weight.
        self.harfbuzz.set_variations({"wght": 400})

    def has(self, char: str) -> bool:
        return bool(self.harfbuzz.get_nominal_glyph(ord(char)))

    @cached_property
    def widths(self) -> dict[str, float]:
        """In ems, for the characters that can be set without shaping. Any other raises KeyError."""
        return _Widths(self)


class _Widths(dict[str, float]):
    """Asks the font only for the characters that are used."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def __missing__(self, char: str) -> float:
        font = self._face.harfbuzz
        # ReportLab can map only 16-bit characters back to text.
        if not " " <= char <= "\uffff" or not (glyph := font.get_nominal_glyph(ord(char))):
            raise KeyError(char)
        self[char] = font.get_glyph_h_advance(glyph) / self._face.units_per_em
        return self[char]
