"""Defines the style of text. Type sizes are in points."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.core.frame import Frame
from printkit.core.paint import INK, Paint

BODY_SIZE, CAPTION_SIZE = 11.5, 11.0
SMALLEST_SIZE = 6.0
# Text that pupils must read, such as a card's, is never shrunk to less than this size.
LEGIBLE = 7.0
LARGE_PRINT_SIZE = 18.0


class Style(NamedTuple):
    size: float = BODY_SIZE
    bold: bool = False
    italic: bool = False
    # This asks for the title font, in place of the body font.
    title: bool = False
    paint: Paint = INK
    # This is the distance from one baseline to the next, in ems.
    leading: float = 1.32
    # A line has at most this many characters, since longer lines are hard to read.
    longest_line: int = 75
    # Text that is fitted to its room shrinks to no less than this size.
    least_size: float = SMALLEST_SIZE
    # This takes emoji from the emoji font, and not from the library's pictures.
    emoji_as_glyphs: bool = False


class Span(NamedTuple):
    """A span is a piece of text with its emphasis, a symbol that can be drawn at any height, or a piece of maths."""

    text: str
    bold: bool = False
    italic: bool = False
    symbol: Callable[[float], Frame] | None = None
    # This is one stacked fraction or one formula, with its marks. The typesetter finds these in the text by itself.
    maths: str = ""
