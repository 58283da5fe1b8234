"""Pictures and table cells, as large as their room."""

import re
from collections.abc import Hashable

from printkit.core.frame import Frame, Image, Record
from printkit.core.geometry import PT, Size
from printkit.core.misfits import Overflow
from printkit.data.pictures import Cell, NamedPicture
from printkit.draw.pen import Pen
from printkit.draw.prose import TEXT
from printkit.draw.sets import fitted_in_set
from printkit.text.style import LEGIBLE, Style

EMOJI = re.compile(
    "[\u20e3\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]+"
)


def fitted_picture(named: NamedPicture, room: Size) -> Frame:
    picture, alt = named
    for way, length in (("wide", room.width), ("tall", room.height)):
        if length <= 0:
            raise Overflow("this picture", 1 - length, way)
    scale = min(room.width / picture.width, room.height / picture.height)
    size = Size(picture.width * scale, picture.height * scale)
    return Frame(*size, (Image(picture, *size),), "Figure", alt, record=Record("image", {"text": alt}))


def fitted_cell(cell: Cell, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    """`largest` is the type size for a single word."""
    text = cell.text
    if cell.picture:
        return fitted_picture(cell.picture, room)._replace(text=text)
    if EMOJI.fullmatch(text):
        style, set_name = Style(min(room) / PT * 0.68, leading=1.25), (set_name, "emoji")
    else:
        # A sentence in the size of a single word would shout.
        style = Style(largest * max(0.55, min(1, (16 / len(text)) ** 0.5)), leading=1.22, least_size=LEGIBLE)
    return fitted_in_set(text, style, room, pen, set_name)._replace(record=TEXT)
