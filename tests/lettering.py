"""Small fonts for tests to use, and what a PDF's first line shows."""

from contextlib import closing

import pypdfium2
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen


def square_font(characters, name="Squares", features="", **os2):
    """An OpenType font in which each character is a black square. Its features can choose the glyph `wide`."""
    builder, pen = FontBuilder(1000, isTTF=False), T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    advances = {".notdef": 1000, "square": 1000, "wide": 2000}
    builder.setupGlyphOrder(list(advances))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupCFF(name, {}, dict.fromkeys(advances, pen.getCharString()), {})
    builder.setupHorizontalMetrics({glyph: (advance, 100) for glyph, advance in advances.items()})
    builder.setupHorizontalHeader()
    builder.setupNameTable({"psName": name})
    builder.setupOS2(**{"fsType": 0, **os2})
    if features:
        builder.addOpenTypeFeatures(features)
    return builder.font


def write_font(path, characters, **details):
    square_font(characters, **details).save(path)


def left_to_right(pdf):
    """The first line's characters by where they are drawn."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0].get_textpage()
        chars = [(page.get_charbox(at, loose=True), page.get_text_range(at, 1)) for at in range(page.count_chars())]
    top = max(box[1] for box, _ in chars)
    return "".join(char for box, char in sorted(chars) if box[1] > top - 8 and char.strip())
