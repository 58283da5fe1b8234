"""Draws a picture, or a cell of a list, as large as its room allows."""

import re
from collections.abc import Callable, Hashable
from typing import Literal

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Image, Record, centered, side_by_side, stacked, walk
from printkit.core.geometry import PT, Path, Size, rectangle
from printkit.draw.pen import Pen
from printkit.draw.prose import TEXT
from printkit.draw.sets import fitted_in_set
from printkit.pictures.figures.figure import FigureDrawing
from printkit.pictures.finding import Cell, NamedPicture
from printkit.pictures.library.drawings import LibraryDrawing
from printkit.pictures.library.emoji import is_emoji
from printkit.text.emoji_runs import emoji_picture
from printkit.text.style import LEGIBLE, Style

EMOJI = re.compile(
    "[\u20e3\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]+"
)
Fit = Literal["contain", "cover"]
# A picture stands above its word, unless their room is more than this many times as wide as it is tall.
WIDEST_UPRIGHT_ROOM = 1.7
# The share of the height for a word below its picture, and the most of the width for a picture beside its word.
CAPTION_SHARE, BESIDE_SHARE = 0.24, 0.42
# In mm.
BELOW_PICTURE, BESIDE_PICTURE, SMALLEST_ILLUSTRATION = 0.6, 2.0, 5.0


def fitted_picture(named: NamedPicture, room: Size, fit: Fit = "contain") -> Frame:
    """Scales a picture to lie within the room or, with `cover`, to fill it and be clipped at its edges."""
    picture, alt = named
    for dimension, length in (("wide", room.width), ("tall", room.height)):
        if length <= 0:
            raise Overflow("this picture", 1 - length, dimension)
    if isinstance(picture, LibraryDrawing) and is_emoji(alt):
        return emoji_picture(alt, picture, min(room))._replace(role="Figure", alt=alt)
    if fit == "cover":
        whole = picture_filling(named, room, rectangle(0, 0, *room))
    else:
        scale = min(room.width / picture.width, room.height / picture.height)
        size = Size(picture.width * scale, picture.height * scale)
        whole = Frame(*size, (Image(picture, *size),))
    return whole._replace(role="Figure", alt=alt, record=Record("image", {"text": alt}))


def picture_filling(named: NamedPicture, room: Size, outline: Path) -> Frame:
    """Scales a picture to cover the room, and cuts it to the outline."""
    picture = named.picture
    scale = max(room.width / picture.width, room.height / picture.height)
    size = Size(picture.width * scale, picture.height * scale)
    return Frame(*room, (centered(Frame(*size, (Image(picture, *size),)), complex(*room) / 2),), clip=outline)


def least_size(*cells: Cell) -> Size:
    """Returns the room in which each figure among these cells can still be read. Other cells need none."""
    pictures = (cell.picture.picture for cell in cells if cell.picture)
    sizes = [Size(0, 0), *(picture.least_size for picture in pictures if isinstance(picture, FigureDrawing))]
    return Size(max(size.width for size in sizes), max(size.height for size in sizes))


def in_place_of(text: str, picture: Frame, record: Record | None = TEXT) -> Frame:
    """Gives a picture the text that it replaces. In the manifest, a typed emoji is a line of text with this record."""
    if is_emoji(text) and any(inner.alt == text for inner, _, _ in walk(picture)):
        return picture._replace(text=text + "\n", record=record)
    return picture._replace(text=text)


def picture_in_square(named: NamedPicture, side: float) -> Frame:
    """Centers a picture in a square, so that pictures of all shapes line up in a list."""
    return Frame(side, side, (centered(fitted_picture(named, Size(side, side)), complex(side, side) / 2),))


def beside_illustration(cell: Cell, side: float, width: float, words: Callable[[float], Frame]) -> Frame:
    """Puts a cell's illustration, if it has one, before its words. `words` draws them in the width that is left."""
    if not cell.illustration:
        return words(width)
    side = min(side, width * BESIDE_SHARE)
    try:
        text = words(width - side - BESIDE_PICTURE)
    except Overflow:
        if side <= SMALLEST_ILLUSTRATION:
            raise
        # The picture shrinks before a long word is cut.
        return beside_illustration(cell, max(SMALLEST_ILLUSTRATION, side * 0.7), width, words)
    return side_by_side([picture_in_square(cell.illustration, side), text], BESIDE_PICTURE)


def fitted_cell(cell: Cell, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    """Draws a cell's picture, or its words and their illustration, to fit the room.

    `largest` is the type size for a single word.
    """
    if cell.picture:
        return in_place_of(cell.text, fitted_picture(cell.picture, room))
    if cell.illustration and room.width <= WIDEST_UPRIGHT_ROOM * room.height:
        return _above_caption(cell.illustration, cell.text, room, largest, pen, set_name)

    def words(width: float) -> Frame:
        return _fitted_text(cell.text, Size(width, room.height), largest, pen, set_name)

    return beside_illustration(cell, room.height, room.width, words)


def _above_caption(named: NamedPicture, text: str, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    caption = _caption(text, room, largest, pen, (set_name, "captions"))
    # A flat picture keeps the room of a square one, so that the words of a set stand level.
    above = Size(room.width, room.height - caption.height - BELOW_PICTURE)
    picture = fitted_picture(named, above)
    height = max(picture.height, min(above))
    framed = Frame(room.width, height, (centered(picture, complex(room.width, height) / 2),))
    return stacked([framed, caption], room.width, BELOW_PICTURE, "center")


def _caption(text: str, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    """Draws the words below a picture. They take more than their usual share of the room only if they must."""
    try:
        return _fitted_text(text, Size(room.width, room.height * CAPTION_SHARE), largest, pen, set_name)
    except Overflow:
        return _fitted_text(text, Size(room.width, room.height * (1 - CAPTION_SHARE)), LEGIBLE, pen, set_name)


def _fitted_text(text: str, room: Size, largest: float, pen: Pen, set_name: Hashable) -> Frame:
    if EMOJI.fullmatch(text):
        style, set_name = Style(min(room) / PT * 0.68, leading=1.25), (set_name, "emoji")
    else:
        # Longer texts get smaller type, since a sentence at the size of a single word would look too heavy.
        style = Style(largest * max(0.55, min(1, (16 / len(text)) ** 0.5)), leading=1.22, least_size=LEGIBLE)
    return fitted_in_set(text, style, room, pen, set_name)._replace(record=TEXT)
