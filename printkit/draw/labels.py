"""Draws the label of a field, a square or a piece: a word, a number, a `:symbol:` or a picture."""

from collections.abc import Collection

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import PT, Size, line
from printkit.draw.pen import Pen
from printkit.draw.pictures import fitted_picture
from printkit.draw.sets import fitted_in_set
from printkit.text.style import Style

UPSIDE_DOWN = dict(zip("01689bqdpnuMW", "01986qbpdunWM", strict=True))


def label(text: str, style: Style, room: Size, pen: Pen, set_name: str = "labels") -> Frame:
    """Draws a label as large as its style, its set and the room allow."""
    if picture := pen.pictures.get(text):
        return fitted_picture(picture, room)._replace(text=text)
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
    """Names the set whose type size a label shares. Numbers have their own, and stay large beside long words."""
    return "numbers" if text.isdigit() else "labels"


def turnable_label(text: str, among: Collection[str], size: float, room: Size, pen: Pen) -> Frame:
    """Draws a label that may lie any way up. A 6, a 9 or one that would then read as another is underlined."""
    turned = "".join(UPSIDE_DOWN.get(char, "\n") for char in reversed(text))
    # Letters and words are for reading practice, and so are in the face made for that.
    style = Style(size, title=text.isdigit(), bold=True, leading=1.15)
    words = label(text, style, room, pen, set_name_for(text))
    if text not in ("6", "9") and (turned == text or turned not in among):
        return words
    y = words.height * (0.92 if text.isdigit() else 1)
    bar = Shape(line(complex(words.width * 0.08, y), complex(words.width * 0.92, y)), weight=words.height * 0.06)
    return Frame(words.width, words.height, (Placed(words), bar))
