"""Represents a user's picture. Only its header is read until the PDF is written and its printed size is known."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from printkit.core.paint import Ink, Paint
from printkit.core.problems import Place, mistake
from printkit.pictures.raster.imaging import (
    MOST_PIXELS,
    Imaging,
    PixelSize,
    Raster,
    TooManyPixels,
    UnknownFormat,
    chosen,
)

# To find the color at a point, a picture is scaled to this many pixels each way, which also evens out its details.
SAMPLES = 48


class Picture:
    def __init__(self, content: bytes, read_again: Callable[[], bytes], name: str, place: Place) -> None:
        """Keeps only the size from the header of `content`, since a deck of photos would fill the memory.

        `read_again` returns the content when the pixels are needed.
        """
        self.name, self.place, self._read_again = name, place, read_again
        with self._imaging() as imaging:
            self.width, self.height = imaging.header(content)
            if self.width * self.height > MOST_PIXELS:
                raise TooManyPixels

    def size_at(self, width: int) -> PixelSize:
        """Returns the picture's size in pixels when it is at most this wide. It is never enlarged."""
        width = max(1, min(width, self.width))
        return width, max(1, round(width * self.height / self.width))

    def pixels(self, size: PixelSize) -> bytes:
        with self._imaging() as imaging:
            return imaging.pixels(self._read_again(), size)

    def color_at(self, across: float, down: float) -> tuple[Paint, float]:
        """Returns the color and the opacity around a point, which is given in shares of the width and the height."""
        column, row = (min(max(int(share * SAMPLES), 0), SAMPLES - 1) for share in (across, down))
        start = 4 * (row * SAMPLES + column)
        red, green, blue, opacity = (value / 255 for value in self._samples[start : start + 4])
        return Paint(red, green, blue), opacity

    @cached_property
    def _samples(self) -> bytes:
        return self.pixels((SAMPLES, SAMPLES))

    def printed(self, size: PixelSize, ink: Ink) -> Raster:
        with self._imaging() as imaging:
            return imaging.printed(self._read_again(), size, ink)

    @contextmanager
    def _imaging(self) -> Iterator[Imaging]:
        """Yields the decoder, and turns its exceptions into errors that name the picture."""
        try:
            yield chosen() or _pillow()
        except TooManyPixels:
            message = f"the picture '{self.name}' is past the limit of {MOST_PIXELS // 10**6} megapixels"
            raise mistake(message, self.place, "save a smaller copy") from None
        except UnknownFormat:
            hint = "save it in one of these formats, or as an SVG whose name ends in .svg"
            raise mistake(f"'{self.name}' is not a PNG, JPEG, WebP or GIF picture", self.place, hint) from None
        except ValueError as error:
            raise mistake(f"the picture '{self.name}' is damaged: {error}", self.place, "save it again") from None


def _pillow() -> Imaging:
    from printkit.pictures.raster.pillow_imaging import PillowImaging

    return PillowImaging()
