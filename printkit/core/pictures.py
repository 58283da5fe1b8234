"""Users' pictures. Only a header is read until the PDF is written, when the printed size is known."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps, UnidentifiedImageError

from printkit.core.problems import Place, mistake

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_PIXELS = 120_000_000
EXIF_ORIENTATION = 0x0112


class Picture:
    def __init__(self, content: bytes, read_again: Callable[[], bytes], name: str, place: Place) -> None:
        """It does not keep `content`, since a deck of photos would fill the memory."""
        self.name, self.place, self._read_again = name, place, read_again
        with self._opened(content) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            self.is_photo = image.format != "PNG" and image.format != "GIF"
            self._is_sideways = image.getexif().get(EXIF_ORIENTATION) in (5, 6, 7, 8)
            self.width, self.height = image.size[:: -1 if self._is_sideways else 1]

    def pixels(self, width: int) -> Image.Image:
        """Upright and at most this wide, in mode L, LA, RGB or RGBA."""
        width = max(1, min(width, self.width))
        size = (width, max(1, round(width * self.height / self.width)))
        with self._opened(self._read_again()) as image:
            image.draft(None, size[::-1] if self._is_sideways else size)
            ImageOps.exif_transpose(image, in_place=True)
            return _in_plain_mode(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)

    @contextmanager
    def _opened(self, content: bytes) -> Iterator[Image.Image]:
        try:
            # Pillow warns of large pictures below our own limit, and of odd metadata that we do not use.
            with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=FORMATS) as image:
                yield image
        except Image.DecompressionBombError:
            message = f"the picture '{self.name}' is past the limit of {MOST_PIXELS // 10**6} megapixels"
            raise mistake(message, self.place, "save a smaller copy") from None
        except UnidentifiedImageError:
            message = f"'{self.name}' is not a PNG, JPEG, WebP or GIF picture"
            raise mistake(message, self.place, "save it in one of these formats") from None
        except (OSError, SyntaxError, ValueError) as error:
            raise mistake(f"the picture '{self.name}' is damaged: {error}", self.place, "save it again") from None


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # A plain conversion would clip 16 bits to white.
        return image.point(lambda value: value / 257).convert("L")
    if image.mode in ("CMYK", "RGB") and (profile := image.info.get("icc_profile")):
        from PIL import ImageCms

        try:
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
                or image
            )
        except ImageCms.PyCMSError:
            pass
    mode = ("L" if image.mode in ("1", "L", "LA") else "RGB") + "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)
