"""Reads an SVG's numbers, lengths, colors, links and transforms. Each function raises ValueError for bad text."""

import colorsys
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from svgelements import Color, Matrix

from printkit.core.paint import Paint

# svgelements has the wrong colors for these two names.
CORRECTED_COLORS = {"aliceblue": (240, 248, 255), "rebeccapurple": (102, 51, 153)}
NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
LENGTH = re.compile(rf"({NUMBER})\s*([a-zA-Z]*|%)")
# Font sizes are not read, since no text is drawn. So an em is always a browser's default of 16 pixels.
PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "in": 96,
    "cm": 96 / 2.54,
    "mm": 96 / 25.4,
    "em": 16,
    "ex": 8,
}
LINK = re.compile(r"url\(([^)]*)\)(.*)", re.DOTALL)
TRANSFORM = re.compile(r"(?:matrix|translate[XY]?|scale[XY]?|rotate|skew[XY])\s*\(([^)]+)\)[\s,]*")
# svgelements reads "1.0" but not "1.", though both are allowed, so such a point is removed first.
BARE_POINT = re.compile(r"(?<=\d)\.(?!\d)")


class SvgLength(NamedTuple):
    """Holds a length, either in pixels or as a share of another length."""

    pixels: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        """Returns the length in pixels, where 100% is `whole`."""
        return self.pixels + self.share * whole


class SvgColor(NamedTuple):
    paint: Paint
    opacity: float = 1


def number(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return value


def numbers(text: str) -> list[float]:
    if re.sub(NUMBER, "", text).strip(", \t\n\r"):
        raise ValueError(text)
    return [number(each) for each in re.findall(NUMBER, text)]


def fraction(text: str) -> float:
    """Reads a number or a percentage, and keeps it between 0 and 1."""
    return min(1, max(0, length(text).of(1)))


def length(text: str) -> SvgLength:
    found = LENGTH.fullmatch(text.strip())
    if found and found[2] == "%":
        return SvgLength(share=number(found[1]) / 100)
    if not found or found[2].lower() not in PIXELS_PER_UNIT:
        raise ValueError(text)
    return SvgLength(number(found[1]) * PIXELS_PER_UNIT[found[2].lower()])


def _channels(text: str) -> Sequence[int]:
    """Returns the red, green and blue of a name or of a code such as #fc0, and the opacity if the code has one."""
    if re.fullmatch("#(?:[0-9a-f]{3,4}){1,2}", text) and len(text) != 8:
        return bytes.fromhex(text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:]))
    # svgelements returns black for a name that it does not know.
    channels = CORRECTED_COLORS.get(text) or Color.parse_color_lookup(text).to_bytes(4, "big")[:3]
    if not any(channels) and text != "black":
        raise ValueError(text)
    return channels


def color(text: str) -> SvgColor:
    # An ICC or CMYK color may follow the sRGB color, and is ignored.
    text = re.split("icc-color|device-cmyk", text.lower())[0].strip()
    if text == "transparent":
        return SvgColor(Paint(0, 0, 0), 0)
    if not (found := re.fullmatch(r"(rgb|hsl)a?\((.*)\)", text)):
        red, green, blue, *alpha = (part / 255 for part in _channels(text))
        return SvgColor(Paint(red, green, blue), alpha[0] if alpha else 1)
    first, second, third, *opacity = re.split(r"[\s,/]+", found[2].strip())
    if found[1] == "rgb":
        red, green, blue = (min(1, max(0, length(part).of(255) / 255)) for part in (first, second, third))
    else:
        hue = number(first.removesuffix("deg")) / 360
        red, green, blue = colorsys.hls_to_rgb(hue, fraction(third), fraction(second))
    return SvgColor(Paint(red, green, blue), fraction(opacity[0]) if opacity else 1)


def link(text: str) -> tuple[str, str]:
    """Returns the URL within `url(...)`, and the text that follows it."""
    if not (found := LINK.fullmatch(text)):
        raise ValueError(text)
    return found[1].strip("'\" "), found[2].strip()


def transform(text: str) -> Matrix:
    if text == "none":
        return Matrix()
    arguments = " ".join(TRANSFORM.findall(text))
    # svgelements would silently skip what it cannot read, so the text is checked first.
    numbers(re.sub("px|deg|rad|turn", " ", arguments))
    if TRANSFORM.sub("", text):
        raise ValueError(text)
    try:
        return Matrix(BARE_POINT.sub("", text))
    except (IndexError, TypeError) as error:
        raise ValueError(text) from error
