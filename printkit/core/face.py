"""Reads a font file, which may be TrueType or OpenType, variable, or part of a collection."""

import copy
import re
from functools import cached_property
from pathlib import Path
from typing import Any

from printkit.core.files import MB

LARGEST_FONT = 100 * MB
# These flags of the OS/2 table restrict how a font may be embedded. LICENSE_BITS is a mask.
RESTRICTED, LICENSE_BITS = 2, 15
NO_SUBSETTING, BITMAPS_ONLY = 0x0100, 0x0200
MOST_IN_A_COLLECTION = 100
# Each font of a CJK collection has a region's tag in its name. This pairs a pattern of language codes with the tags
# that suit those languages, best first.
REGION_TAGS = (
    ("ja", ("JP", "J")),
    ("ko", ("KR", "K")),
    ("(zh|cmn|yue)(-.+)?-hans", ("SC", "CN")),
    ("zh(-.+)?-(hk|mo)|yue", ("HK", "HC", "TC", "TW")),
    ("(zh|cmn)(-.+)?-(hant|tw)", ("TC", "TW", "HK")),
    ("zh|cmn", ("SC", "CN")),
)
REGULAR_WEIGHT, TITLE_WEIGHT, BOLD_WEIGHT = 400, 600, 700
# Bold and italic are synthesized where a font lacks them. EMBOLDENING is in ems, and SLANT is a slope.
EMBOLDENING, SLANT = 0.025, 0.2


class Face:
    """A face is one font in one weight and slant."""

    def __init__(self, source: bytes | Path, language: str = "") -> None:
        """Opens a font, or raises a ValueError that says why not. `language` selects a font within a collection.

        Pass a path to inspect a font quickly, since only the tables that are needed are then read from the disk.
        """
        import uharfbuzz

        self._source = source
        self._blob = uharfbuzz.Blob(source) if isinstance(source, bytes) else _mapped(source)
        file = _face_for_language(language, self._blob)
        if not {"glyf", "CFF ", "CFF2"} & set(file.table_tags) or not file.unicodes:
            raise ValueError("it is not a TrueType or OpenType font with outlines")
        _check_license(_os2_field(file, 8))
        self.name = _postscript_name(file) or "Font"
        self.units_per_em: int = file.upem
        self.harfbuzz: Any = uharfbuzz.Font(file)
        # A variable font may default to its thinnest weight.
        self.harfbuzz.set_variations({"wght": REGULAR_WEIGHT})

    @cached_property
    def data(self) -> bytes:
        return self._source if isinstance(self._source, bytes) else self._source.read_bytes()

    def styled(self, bold: bool, italic: bool) -> "Face":
        """Returns the face in bold or italic. A variable font uses its own bold, and any other font is thickened."""
        face = self._at_weight(BOLD_WEIGHT if bold else REGULAR_WEIGHT)
        face.name += "-Bold" if bold else ""
        if bold and not any(axis.tag == "wght" for axis in self.harfbuzz.face.axis_infos):
            face.harfbuzz.synthetic_bold = (EMBOLDENING, EMBOLDENING / 2, False)
        if italic:
            face.name += "-Italic"
            face.harfbuzz.synthetic_slant = SLANT
        return face

    def as_title(self) -> "Face":
        return self._at_weight(TITLE_WEIGHT)

    def _at_weight(self, weight: int) -> "Face":
        import uharfbuzz

        face = copy.copy(self)
        vars(face).pop("widths", None)
        face.harfbuzz = uharfbuzz.Font(self.harfbuzz.face)
        face.harfbuzz.set_variations({"wght": weight})
        return face

    def has(self, char: str) -> bool:
        return bool(self.harfbuzz.get_nominal_glyph(ord(char)))

    @cached_property
    def widths(self) -> dict[str, float]:
        """Maps each character that can be typeset without shaping to its width in ems. Others raise KeyError."""
        return _Widths(self)


def _mapped(path: Path) -> Any:
    """Maps a font file into memory without reading all of it."""
    import uharfbuzz

    try:
        return uharfbuzz.Blob.from_file_path(path)
    except uharfbuzz.HarfBuzzError:
        raise ValueError("it cannot be read") from None


def _face_for_language(language: str, blob: Any) -> Any:
    """Returns the font of a collection that is named for the language's region, or else the first."""
    import uharfbuzz

    first = uharfbuzz.Face(blob)
    tags = next((tags for code, tags in REGION_TAGS if re.match(f"({code})(-|$)", language.lower())), ())
    members = [uharfbuzz.Face(blob, index) for index in range(min(first.count, MOST_IN_A_COLLECTION)) if tags]
    for tag in tags:
        # The pattern finds the tag in names such as NotoSansCJKsc-Regular, PingFangSC-Regular and STSongti-SC-Light.
        tag_pattern = re.compile(f"(CJK{tag.lower()}|(CJK|[^A-Z]){tag})(?![A-Za-z])")
        if suitable := [member for member in members if tag_pattern.search(_postscript_name(member))]:
            return min(suitable, key=lambda member: abs(_os2_field(member, 4) - REGULAR_WEIGHT))
    return first


def _postscript_name(file: Any) -> str:
    return re.sub("[^A-Za-z0-9-]", "", file.get_name(6) or "")


def _os2_field(file: Any, offset: int) -> int:
    """Reads a number from the font's OS/2 table. The weight is at offset 4, and the license's flags are at 8."""
    return int.from_bytes(file.reference_table("OS/2").data[offset : offset + 2])


def _check_license(flags: int) -> None:
    if flags & LICENSE_BITS == RESTRICTED:
        raise ValueError("its license does not allow embedding")
    if flags & BITMAPS_ONLY:
        raise ValueError("its license allows only bitmaps to be embedded, and a PDF needs its outlines")
    if flags & NO_SUBSETTING:
        raise ValueError("its license allows only the whole font to be embedded, and printkit embeds just a part")


class _Widths(dict[str, float]):
    """Caches the widths of characters, and looks each up in the font when it is first needed."""

    def __init__(self, face: Face) -> None:
        self._face = face

    def __missing__(self, char: str) -> float:
        font = self._face.harfbuzz
        # ReportLab can map only 16-bit characters back to text.
        if not " " <= char <= "\uffff" or not (glyph := font.get_nominal_glyph(ord(char))):
            raise KeyError(char)
        self[char] = font.get_glyph_h_advance(glyph) / self._face.units_per_em
        return self[char]
