"""Makes our fonts known to ReportLab, for text that needs no shaping."""

import io
import zlib

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.core.face import Face


def registered(face: Face) -> str:
    """The font's name in ReportLab's registry. The whole process shares that, so the name comes from the content."""
    name = f"printkit-{face.name}-{zlib.crc32(face.data):08x}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font = TTFont(name, io.BytesIO(face.data), asciiReadable=True, shapable=False)
        # The registry would take any font of the same inner name for this one.
        inner_name, font.face.name = font.face.name, name.encode()
        pdfmetrics.registerFont(font)
        font.face.name = inner_name
    return name
