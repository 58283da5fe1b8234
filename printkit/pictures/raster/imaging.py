"""Defines what printkit needs done with a picture file. Pillow does that work, or else the browser does.

A browser decodes a picture only while Python rests, so a build there notes what it lacks and is then run again.
"""

from typing import Literal, NamedTuple, Protocol

from printkit.core.paint import Ink

MOST_PIXELS = 120_000_000
JPEG_QUALITY = 88
# In outline ink, a spot is black if it is darker than its surroundings by this much, of 255.
LINE_CONTRAST = 12
# This is a width and a height.
PixelSize = tuple[int, int]


class Header(NamedTuple):
    """Gives a picture's size in pixels once it stands upright, and says whether it is a photo."""

    width: int
    height: int
    is_photo: bool


class Raster(NamedTuple):
    """Holds a picture's pixels as a PDF stores them."""

    kind: Literal["JPEG", "RGB", "L"]
    data: bytes
    # The opacity has a byte for each pixel, or is empty if no pixel is see-through.
    opacity: bytes = b""


class UnknownFormat(Exception):
    pass


class TooManyPixels(Exception):
    pass


class Imaging(Protocol):
    """Decodes pictures, upright and in sRGB.

    Each method may raise UnknownFormat, TooManyPixels or, for a damaged file, ValueError.
    """

    def header(self, content: bytes) -> Header: ...

    def pixels(self, content: bytes, size: PixelSize) -> bytes:
        """Returns the red, green, blue and opacity of each pixel, row by row."""

    def printed(self, content: bytes, size: PixelSize, ink: Ink) -> Raster: ...


_chosen: list[Imaging] = []


def use(imaging: Imaging) -> None:
    """Sets the decoder to use in place of Pillow."""
    _chosen[:] = [imaging]


def chosen() -> Imaging | None:
    return _chosen[0] if _chosen else None
