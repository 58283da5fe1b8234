"""Defines the interface for decoding and scaling picture files. Pillow implements it, and so does the browser.

A browser can decode a picture only while Python is not running. So a build there notes which pictures it needs, and is
run again once they are decoded.
"""

from typing import Literal, NamedTuple, Protocol

from printkit.core.paint import Ink

MOST_PIXELS = 120_000_000
JPEG_QUALITY = 88
# With `--ink outline`, a pixel is black if it is darker than its surroundings by more than this, on a scale of 255.
LINE_CONTRAST = 12
# This is a width and a height.
PixelSize = tuple[int, int]


class Header(NamedTuple):
    """Holds a picture's size in pixels once it is turned upright."""

    width: int
    height: int


class Raster(NamedTuple):
    """Holds a picture's pixels as a PDF stores them: as a JPEG file, or as raw color (RGB) or gray (L) bytes."""

    kind: Literal["JPEG", "RGB", "L"]
    data: bytes
    # The opacity has a byte for each pixel, or is empty if no pixel is transparent.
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

    def printed(self, content: bytes, size: PixelSize, ink: Ink) -> Raster:
        """Returns the picture as it goes into the PDF, scaled to `size` and converted for the ink."""


_chosen: list[Imaging] = []


def use(imaging: Imaging) -> None:
    """Sets the decoder to use in place of Pillow."""
    _chosen[:] = [imaging]


def chosen() -> Imaging | None:
    """Returns the decoder that was given to `use`, or None if Pillow is to be used."""
    return _chosen[0] if _chosen else None
