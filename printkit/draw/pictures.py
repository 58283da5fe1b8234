"""Draws a picture, or a cell of a list, as large as its room allows."""

import re
from collections.abc import Hashable
from typing import Literal

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Image, Record, centered
from printkit.core.geometry import PT, Size, rectangle
from printkit.draw.pen import Pen
from printkit.draw.prose import TEXT
from printkit.draw.sets import fitted_in_set
from printkit.pictures.finding import Cell, NamedPicture
from printkit.text.style import LEGIBLE, Style

EMOJI = re.compile(
    "[\u20e3\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]+"
)
Fit = Literal["contain", "cover"]


def fitted_picture(named: NamedPicture, room: Size, fit: Fit = "contain") -> Frame:
    """Scales a picture to lie within the room or, with `cover`, to fill it and be clipped at its edges."""
    picture, alt = named
    for dimension, length in (("wide", room.width), ("tall", room.height)):
        if length <= 0:
            raise Overflow("this picture", 1 - length, dimension)
    scales = room.width / picture.width, room.height / picture.height
    scale = max(scales) if fit == "cover" else min(scales)
    size = Size(picture.width * scale, picture.height * scale)
    whole = Frame(*size, (Image(picture, *size),))
    if fit == "cover":
        middle = complex(*room) / 2
        whole = Frame(*room, (centered(whole, middle),), clip=rectangle(0, 0, *room))
    return whole._replace(role="Figure", alt=alt, record=Record("image", {"text": alt}))


def fitted_cell(cell: Cell, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    """Draws a cell's picture, emoji or words to fit the room. `largest` is the type size for a single word."""
    text = cell.text
    if cell.picture:
        return fitted_picture(cell.picture, room)._replace(text=text)
    if EMOJI.fullmatch(text):
        style, set_name = Style(min(room) / PT * 0.68, leading=1.25), (set_name, "emoji")
    else:
        # Longer texts get smaller type, since a sentence at the size of a single word would look too heavy.
        style = Style(largest * max(0.55, min(1, (16 / len(text)) ** 0.5)), leading=1.22, least_size=LEGIBLE)
    return fitted_in_set(text, style, room, pen, set_name)._replace(record=TEXT)
