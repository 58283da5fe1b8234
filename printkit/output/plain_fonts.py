"""An extension of ReportLab: the fonts and operators of text that needs no shaping."""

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

# In the first subset, ASCII keeps its codes. Of those, only brackets and the backslash must be escaped.
ITS_OWN_CODES = re.compile(r"[ -'*-\[\]-~]+")


def registered(face: Face) -> str:
    """Registers the face with ReportLab, and returns its name there.

    The whole process shares ReportLab's registry, so the name comes from the font's content.
    """
    name = f"printkit-{face.name}-{zlib.crc32(face.data):08x}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font = TTFont(name, io.BytesIO(face.data), asciiReadable=True, shapable=False)
        # The registry would take any font of the same inner name for this one.
        inner_name, font.face.name = font.face.name, name.encode()
        pdfmetrics.registerFont(font)
        font.face.name = inner_name
    return name


class PlainText:
    """Gathers runs of text that follow each other into one text object, which `end` hands to the canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._font = cache(partial(_Font, canvas))
        self._choose_font = cache(lambda face, subset, size: self._font(face).choice(subset, size))
        # The operators of the text object that is open, and the last of them that chose a font.
        self._operators: list[str] = []
        self._font_choice = ""

    def show(self, text: str, face: Face, size: float, at: complex, turn: Matrix) -> None:
        operators = self._operators
        if turn is UPRIGHT or not operators:
            operators.append(f"1 0 0 1 {coordinates(at)} Tm")
        if turn is not UPRIGHT:
            operators.append(f"{fp_str(*turn, *on_canvas(at))} Tm")
        pieces = [(0, text)] if ITS_OWN_CODES.fullmatch(text) else self._font(face).encoded(text)
        for subset, codes in pieces:
            if (choice := self._choose_font(face, subset, size)) != self._font_choice:
                operators.append(choice)
                self._font_choice = choice
            operators.append(f"({codes}) Tj")
        operators.append("T*")

    def end(self) -> None:
        if self._operators:
            self._canvas.addLiteral(f"BT {' '.join(self._operators)} ET")
            self._operators, self._font_choice = [], ""


class _Font:
    """A face in one document. ReportLab deals its characters out to subsets of 256, and embeds those."""

    def __init__(self, canvas: Canvas, face: Face) -> None:
        self._font, self._document = pdfmetrics.getFont(registered(face)), canvas._doc
        # The codes of the characters in the first subset, which has room for all that most documents use.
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

    def choice(self, subset: int, size: float) -> str:
        """Returns the operators that choose one of the subsets, at a size in points."""
        return f"{self._font.getSubsetInternalName(subset, self._document)} {fp_str(size)} Tf 0 TL"
