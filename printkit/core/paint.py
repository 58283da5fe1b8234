"""Colors, each with its fallbacks for printing without color."""

from typing import Literal, NamedTuple

Ink = Literal["color", "gray", "outline"]


class Paint(NamedTuple):
    """A color from 0 to 1. In outline printing a `solid` paint fills with black, any other with white."""

    red: float
    green: float
    blue: float
    solid: bool = False

    @property
    def gray(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue


def rgb(code: str) -> Paint:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return Paint(red / 255, green / 255, blue / 255)


# Text and outlines are pure black, which a copier keeps crisp.
INK = Paint(0, 0, 0, solid=True)
PAPER = Paint(1, 1, 1)
SOFT_LINE = rgb("#6b6b6b")
WASH = rgb("#f2f2f2")

# Light enough to write on in pencil, and to turn white in a copier.
NAMED = {
    "red": rgb("#f9a9a0"),
    "orange": rgb("#fdcf9b"),
    "yellow": rgb("#fdeea0"),
    "green": rgb("#b7e2a6"),
    "blue": rgb("#aad6f7"),
    "purple": rgb("#d6c1f0"),
    "pink": rgb("#fbcbe2"),
    "brown": rgb("#dcbf9c"),
    "gray": rgb("#dcdcdc"),
    "white": PAPER,
}


def tint(paint: Paint, strength: float) -> Paint:
    red, green, blue = (1 - (1 - part) * strength for part in (paint.red, paint.green, paint.blue))
    return Paint(red, green, blue)


LINE = 0.35
THIN_LINE = 0.2
