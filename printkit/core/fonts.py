"""Font files: which characters they have, how wide those are, and subsets to embed."""

import builtins
import copy
import io
import unicodedata
from collections.abc import Hashable, Sequence
from functools import cache
from importlib.util import find_spec, module_from_spec
from typing import Any, Protocol

from printkit.core.resources import FONTS


class Face(Hashable, Protocol):
    """One font. Widths are shares of the font's size."""

    data: bytes
    name: str
    # By character code.
    glyphs: dict[int, int]
    widths: dict[str, float]
    # In thousandths of the size, under the names that a PDF font descriptor gives them.
    metrics: dict[str, float]
    bounds: list[float]

    def glyph_width(self, glyph: int) -> float: ...

    def subset(self, glyphs: Sequence[int]) -> bytes:
        """A TrueType font of these distinct glyphs, numbered from 1 in the order given."""


class BundledFace:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._file = file = _truetype_reader()(io.BytesIO(data))
        self.name: str = file.name.decode("latin-1")
        self.glyphs: dict[int, int] = file.charToGlyph
        self.widths = {
            chr(code): self.glyph_width(glyph) for code, glyph in self.glyphs.items() if glyph and code >= 32
        }
        self.metrics: dict[str, float] = {
            "Ascent": file.ascent,
            "Descent": file.descent,
            "CapHeight": file.capHeight,
            "ItalicAngle": file.italicAngle,
            "StemV": file.stemV,
        }
        self.bounds: list[float] = file.bbox

    def glyph_width(self, glyph: int) -> float:
        return float(self._file.hmetrics[glyph][0] / self._file.unitsPerEm)

    def subset(self, glyphs: Sequence[int]) -> bytes:
        # ReportLab subsets by character and moves a read position, so give it a copy to work on.
        file = copy.copy(self._file)
        file.charToGlyph = dict(enumerate(glyphs))
        return bytes(file.makeSubset(list(file.charToGlyph)))


@cache
def _truetype_reader() -> Any:
    """ReportLab's. Its module loads HarfBuzz if it can, so we run a copy of our own that finds none."""
    spec = find_spec("reportlab.pdfbase.ttfonts")
    assert spec and spec.loader
    module = module_from_spec(spec)

    def without_harfbuzz(name: str, *arguments: Any) -> Any:
        return None if name == "uharfbuzz" else __import__(name, *arguments)

    vars(module)["__builtins__"] = vars(builtins) | {"__import__": without_harfbuzz}
    spec.loader.exec_module(module)
    return module.TTFontFile


@cache
def bundled(name: str) -> Face:
    return BundledFace((FONTS / f"{name}.ttf").read_bytes())


def body_face(bold: bool = False, italic: bool = False) -> Face:
    return bundled("Andika-" + ("Bold" * bold + "Italic" * italic or "Regular"))


def title_face() -> Face:
    return bundled("Fredoka-SemiBold")


class MissingGlyph(Exception):
    """No font has this character. Whoever knows where the text came from reports it."""

    def __init__(self, char: str) -> None:
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        super().__init__(f"no font has the character {char!r} ({name})")
        self.char = char
        self.hint = "add a font that has it, with --font FILE or under 'fonts' in the layout"
        if unicodedata.category(char) == "Cc":
            self.hint = "it is an invisible control character: delete it, or type the text again"
