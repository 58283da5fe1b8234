"""Draws the label of a field, a square or a piece: a word, a number, a `:symbol:` or a picture."""

from collections.abc import Collection

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import PT, Size, line
from printkit.draw.pen import Pen
from printkit.draw.pictures import fitted_picture, in_place_of
from printkit.draw.sets import fitted_in_set
from printkit.text.style import Style

# What each of these characters looks like when it is turned upside down.
UPSIDE_DOWN = dict(zip("01689bqdpnuMW", "01986qbpdunWM", strict=True))


def label(text: str, style: Style, room: Size, pen: Pen, set_name: str = "labels") -> Frame:
    """Draws a label as large as its style and the room allow. The labels of a `set_name` share a size (see sets.py)."""
    if picture := pen.pictures.get(text):
        return in_place_of(text, fitted_picture(picture, room), record=None)
    if is_symbol(text, pen):
        name = text[1:-1]
        widest = room.width * 10 / pen.named_symbol(name, 10).width
        height = min(max(style.size, pen.theme.least_type) * PT * 1.3, room.height, widest)
        return pen.named_symbol(name, height)._replace(text=text)
    return fitted_in_set(text, style, room, pen, set_name)


def is_symbol(text: str, pen: Pen) -> bool:
    """Says whether a label is the name of a symbol between colons, such as `:star:`."""
    return text[:1] == text[-1:] == ":" and text[1:-1] in pen.symbols


def set_name_for(text: str) -> str:
    """Returns the name of a label's set. Numbers are a set of their own, so they stay large beside long words."""
    return "numbers" if text.isdigit() else "labels"


def turnable_label(text: str, among: Collection[str], size: float, room: Size, pen: Pen) -> Frame:
    """Draws a label for a piece that may lie upside down.

    The label is underlined if it is 6 or 9, or if upside down it would read as another label in `among`.
    """
    turned = "".join(UPSIDE_DOWN.get(char, "\n") for char in reversed(text))
    # Only numbers use the title font. Letters and words are for reading practice, which the body font suits.
    style = Style(size, title=text.isdigit(), bold=True, leading=1.15)
    words = label(text, style, room, pen, set_name_for(text))
    if text not in ("6", "9") and (turned == text or turned not in among):
        return words
    y = words.height * (0.92 if text.isdigit() else 1)
    underline = Shape(line(complex(words.width * 0.08, y), complex(words.width * 0.92, y)), weight=words.height * 0.06)
    return Frame(words.width, words.height, (Placed(words), underline))
