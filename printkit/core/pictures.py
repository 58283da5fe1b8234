"""Users' pictures. Only a header is read until the PDF is written, when the printed size is known."""

import io
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PIL import Image, UnidentifiedImageError

from printkit.core.problems import Place, mistake

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_PIXELS = 120_000_000
EXIF_ORIENTATION = 0x0112
# What sets a picture upright, by its EXIF orientation.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
SIDEWAYS = (5, 6, 7, 8)
MOST_PNG_CHUNKS = 100_000


class Picture:
    def __init__(self, content: bytes, read_again: Callable[[], bytes], name: str, place: Place) -> None:
        """It does not keep `content`, since a deck of photos would fill the memory."""
        self.name, self.place, self._read_again = name, place, read_again
        with self._opened(content) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            self.is_photo = image.format != "PNG" and image.format != "GIF"
            orientation = _orientation(image, content)
            self._turn, self._is_sideways = TURNS.get(orientation), orientation in SIDEWAYS
            self.width, self.height = image.size[:: -1 if self._is_sideways else 1]

    def pixels(self, width: int) -> Image.Image:
        """Upright and at most this wide, in mode L, LA, RGB or RGBA."""
        width = max(1, min(width, self.width))
        size = (width, max(1, round(width * self.height / self.width)))
        with self._opened(self._read_again()) as image:
            image.draft(None, size[::-1] if self._is_sideways else size)
            plain = _in_plain_mode(image)
            # Not Pillow's `exif_transpose`, which writes all the tags anew and fails on an odd one.
            upright = plain if self._turn is None else plain.transpose(self._turn)
            return upright.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)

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
            raise mistake(
                message, self.place, "save it in one of these formats, or as an SVG whose name ends in .svg"
            ) from None
        except (OSError, SyntaxError, ValueError) as error:
            raise mistake(f"the picture '{self.name}' is damaged: {error}", self.place, "save it again") from None


def _orientation(image: Image.Image, content: bytes) -> int:
    """1 is upright. As in a viewer, so is a picture whose tags cannot be read."""
    if image.format == "PNG" and (exif := _png_exif(content)):
        image.info["exif"] = exif
    try:
        # A PNG's own `getexif` decodes the whole picture, to look for tags after it.
        orientation = Image.Image.getexif(image).get(EXIF_ORIENTATION)
    except (OSError, SyntaxError, TypeError, ValueError, struct.error):
        return 1
    return orientation if isinstance(orientation, int) else 1


def _png_exif(content: bytes) -> bytes:
    """After 8 bytes of signature, each chunk is its length, its kind, its data and a checksum."""
    start = 8
    for _ in range(MOST_PNG_CHUNKS):
        if start + 8 > len(content):
            break
        length, kind = struct.unpack_from(">I4s", content, start)
        if kind == b"eXIf":
            return content[start + 8 : start + 8 + length]
        start += length + 12
    return b""


def _in_plain_mode(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = _in_eight_bits(image)
    colors = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if not image.has_transparency_data:
        opaque = image if image.mode in (colors, "CMYK") else image.convert(colors)
        return _in_srgb(opaque, profile, colors)
    # A color key names a color as it is stored, so it must become opacity before the profile changes the colors.
    see_through = image.convert("RGBA")
    result = _in_srgb(see_through.convert(colors), profile, colors)
    result.putalpha(see_through.getchannel("A"))
    return result


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """A plain conversion would clip 16 bits to white."""
    gray = image.point(lambda value: value / 257).convert("L")
    gray.info.pop("transparency", None)
    if (key := image.info.get("transparency")) is not None:
        gray.putalpha(image.convert("I").point([0 if value == key else 255 for value in range(2**16)], "L"))
    return gray


def _in_srgb(image: Image.Image, profile: bytes | None, mode: str) -> Image.Image:
    if profile:
        from PIL import ImageCms

        # A profile that is damaged, or is for other channels, is ignored.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image if image.mode == mode else image.convert(mode)
