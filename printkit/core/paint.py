"""Defines colors, and how each of them prints without color."""

from functools import lru_cache
from typing import Literal, NamedTuple

Ink = Literal["color", "gray", "outline"]
# A color counts as black if its red, green and blue are all at most this.
BLACKISH = 0.3


class Paint(NamedTuple):
    """Holds a color as red, green and blue components from 0 to 1.

    `--ink outline` prints a `solid` paint as black, and any other fill as white.
    """

    red: float
    green: float
    blue: float
    solid: bool = False
    # The layout chose this color for text or a line, so it does not turn white on a dark fill.
    is_chosen: bool = False

    @property
    def gray(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def is_blackish(self) -> bool:
        return max(self.red, self.green, self.blue) <= BLACKISH


def rgb(code: str) -> Paint:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return Paint(red / 255, green / 255, blue / 255)


# Text and outlines are pure black, which a copier keeps crisp.
INK = Paint(0, 0, 0, solid=True)
PAPER = Paint(1, 1, 1)
# Text and lines on a dark fill use this in place of INK.
WHITE_INK = Paint(1, 1, 1, solid=True)
SOFT_LINE = rgb("#6b6b6b")
# This paints small marks that are never the background of text, such as the dots that guide a pencil.
SPECK = SOFT_LINE._replace(solid=True)
WASH = rgb("#f2f2f2")

# As fills, the named colors (all but black) are light enough to write on in pencil, and to turn white in a copier.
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
    "black": rgb("#000000"),
}
# For text and lines, the same names give full colors. All but yellow and white read well on white, also in gray.
FULL = {
    "red": rgb("#c8102e"),
    "orange": rgb("#d96200"),
    "yellow": rgb("#f5c400"),
    "green": rgb("#1e7d34"),
    "blue": rgb("#1459b8"),
    "purple": rgb("#6f35a8"),
    "pink": rgb("#d1307e"),
    "brown": rgb("#7a4a1e"),
    "gray": SOFT_LINE,
    "white": PAPER,
    "black": NAMED["black"],
}


# WCAG asks for this contrast ratio in large text. Each FULL color on the NAMED fill of its name is just above it.
LEAST_CONTRAST = 3.0


def tint(paint: Paint, strength: float) -> Paint:
    """Mixes a color with white. A strength of 1 leaves it as it is."""
    red, green, blue = (1 - (1 - part) * strength for part in (paint.red, paint.green, paint.blue))
    return Paint(red, green, blue)


@lru_cache(maxsize=1024)
def contrast(one: Paint, other: Paint) -> float:
    """Returns the WCAG's contrast ratio, from 1 to 21, in color or on a gray copy, whichever is worse."""
    pairs = zip(_luminances(one), _luminances(other), strict=True)
    return min((max(pair) + 0.05) / (min(pair) + 0.05) for pair in pairs)


@lru_cache(maxsize=1024)
def is_dark(fill: Paint) -> bool:
    """Says whether white text is easier to read on this fill than black text."""
    return contrast(PAPER, fill) > contrast(INK, fill)


@lru_cache(maxsize=1024)
def _luminances(paint: Paint) -> tuple[float, float]:
    """Returns the paint's luminance in color and on a gray copy."""
    red, green, blue, gray = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (paint.red, paint.green, paint.blue, paint.gray)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue, gray


# These are the two usual stroke widths, in mm.
LINE = 0.35
THIN_LINE = 0.2
