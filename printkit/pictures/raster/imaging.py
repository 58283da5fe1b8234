"""All that printkit needs done with a picture file. Pillow does it, or else the browser."""

from typing import Literal, NamedTuple, Protocol

from printkit.core.paint import Ink

MOST_PIXELS = 120_000_000
JPEG_QUALITY = 88
# In outline ink, a spot is black if it is darker than its surroundings by this much, of 255.
LINE_CONTRAST = 12
# A width and a height.
PixelSize = tuple[int, int]


class Header(NamedTuple):
    """Of the picture as it stands upright."""

    width: int
    height: int
    is_photo: bool


class Raster(NamedTuple):
    """A picture as a PDF stores it."""

    kind: Literal["JPEG", "RGB", "L"]
    data: bytes
    # A byte for each pixel, or nothing if none is see-through.
    opacity: bytes = b""


class UnknownFormat(Exception):
    pass


class TooManyPixels(Exception):
    pass


class Imaging(Protocol):
    """Each raises UnknownFormat, TooManyPixels, or for a damaged file ValueError. Results are upright, in sRGB."""

    def header(self, content: bytes) -> Header: ...

    def pixels(self, content: bytes, size: PixelSize) -> bytes:
        """Red, green, blue and opacity, row by row."""

    def printed(self, content: bytes, size: PixelSize, ink: Ink) -> Raster: ...


_chosen: list[Imaging] = []


def use(imaging: Imaging) -> None:
    _chosen[:] = [imaging]


def chosen() -> Imaging | None:
    return _chosen[0] if _chosen else None
