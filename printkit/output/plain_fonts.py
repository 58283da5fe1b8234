"""Extends ReportLab with the fonts and the operators for text that needs no shaping."""

import io
import re
import zlib
from functools import cache, partial

from reportlab.lib.rl_accel import escapePDF, fp_str
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.core.face import Face
from printkit.output.operators import UPRIGHT, Matrix, coordinates, on_canvas

# In a font's first subset, ASCII characters keep their codes. So ASCII text can be written as it is, unless it has
# parentheses or a backslash, which must be escaped.
NEEDS_NO_ENCODING = re.compile(r"[ -'*-\[\]-~]+")


def registered(face: Face) -> str:
    """Registers the face with ReportLab, and returns its name there.

    The whole process shares ReportLab's registry, so the name comes from the font's content.
    """
    name = f"printkit-{face.name}-{zlib.crc32(face.data):08x}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font = TTFont(name, io.BytesIO(face.data), asciiReadable=True, shapable=False)
        # ReportLab needs this large table only to shape text.
        font.face.glyphToChar.clear()
        # The registry would confuse two fonts with the same PostScript name, so that name is swapped while registering.
        postscript_name, font.face.name = font.face.name, name.encode()
        pdfmetrics.registerFont(font)
        font.face.name = postscript_name
    return name


class PlainText:
    """Gathers runs of text that follow each other into one text object, which `end` hands to the canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._font = cache(partial(_Font, canvas))
        self._font_operators = cache(lambda face, subset, size: self._font(face).font_operators(subset, size))
        # These are the operators of the open text object, and the last ones among them that chose a font.
        self._operators: list[str] = []
        self._last_font_operators = ""

    def show(self, text: str, face: Face, size: float, at: complex, turn: Matrix) -> None:
        operators = self._operators
        if turn is UPRIGHT or not operators:
            operators.append(f"1 0 0 1 {coordinates(at)} Tm")
        if turn is not UPRIGHT:
            operators.append(f"{fp_str(*turn, *on_canvas(at))} Tm")
        pieces = [(0, text)] if NEEDS_NO_ENCODING.fullmatch(text) else self._font(face).encoded(text)
        for subset, codes in pieces:
            if (font_operators := self._font_operators(face, subset, size)) != self._last_font_operators:
                operators.append(font_operators)
                self._last_font_operators = font_operators
            operators.append(f"({codes}) Tj")
        operators.append("T*")

    def end(self) -> None:
        if self._operators:
            self._canvas.addLiteral(f"BT {' '.join(self._operators)} ET")
            self._operators, self._last_font_operators = [], ""


class _Font:
    """Encodes text for one face in one document. ReportLab embeds a font in subsets of up to 256 characters."""

    def __init__(self, canvas: Canvas, face: Face) -> None:
        self._font, self._document = pdfmetrics.getFont(registered(face)), canvas._doc
        # This caches the codes of the characters in the first subset, which is the only subset in most documents.
        self._known_codes: dict[str, str] = {}

    def encoded(self, text: str) -> list[tuple[int, str]]:
        """Returns the text in pieces, each as the number of a subset and the codes in it, escaped for a PDF."""
        try:
            return [(0, "".join(map(self._known_codes.__getitem__, text)))]
        except KeyError:
            pieces = self._font.splitString(text, self._document)
        each_code = ((subset, code) for subset, codes in pieces for code in codes)
        for char, (subset, code) in zip(text, each_code, strict=True):
            if subset == 0 and char not in self._known_codes:
                self._known_codes[char] = escapePDF(bytes([code]))
        return [(subset, escapePDF(codes)) for subset, codes in pieces]

    def font_operators(self, subset: int, size: float) -> str:
        """Returns the operators that choose one of the subsets, at a size in points."""
        return f"{self._font.getSubsetInternalName(subset, self._document)} {fp_str(size)} Tf 0 TL"
