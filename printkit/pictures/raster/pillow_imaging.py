"""Decodes and scales pictures with Pillow."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageChops, ImageFilter, UnidentifiedImageError

from printkit.core.paint import Ink
from printkit.pictures.raster.imaging import (
    JPEG_QUALITY,
    LINE_CONTRAST,
    Header,
    PixelSize,
    Raster,
    TooManyPixels,
    UnknownFormat,
)

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
EXIF_ORIENTATION = 0x0112
# This gives the rotation or flip that sets a picture upright, for each EXIF orientation.
TRANSPOSITIONS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)
MOST_PNG_CHUNKS = 100_000


class PillowImaging:
    def header(self, content: bytes) -> Header:
        with _opened(content) as image:
            width, height = image.size[:: -1 if _orientation(image, content) in SIDEWAYS_ORIENTATIONS else 1]
            return Header(width, height)

    def pixels(self, content: bytes, size: PixelSize) -> bytes:
        with _opened(content) as image:
            return _scaled(image, content, size).convert("RGBA").tobytes()

    def printed(self, content: bytes, size: PixelSize, ink: Ink) -> Raster:
        with _opened(content) as opened:
            image, is_photo = _scaled(opened, content, size), _is_photo(opened)
        has_transparency = image.mode.endswith("A") and image.getchannel("A").getextrema() != (255, 255)
        opacity = image.getchannel("A").tobytes() if has_transparency else b""
        if ink == "outline":
            return Raster("L", _as_lines(image).tobytes(), opacity)
        has_color = ink == "color" and image.mode.startswith("RGB")
        image = image.convert("RGB" if has_color else "L")
        if opacity or not is_photo:
            return Raster("RGB" if has_color else "L", image.tobytes(), opacity)
        image.save(file := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, comment=b"")
        return Raster("JPEG", file.getvalue())


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    try:
        # Pillow warns of large pictures below our own limit, and of odd metadata that we do not use.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=FORMATS) as image:
            yield image
    except Image.DecompressionBombError:
        raise TooManyPixels from None
    except UnidentifiedImageError:
        raise UnknownFormat from None
    except (OSError, SyntaxError) as error:
        raise ValueError(str(error)) from None


def _is_photo(image: Image.Image) -> bool:
    return image.format not in ("PNG", "GIF")


def _scaled(image: Image.Image, content: bytes, size: PixelSize) -> Image.Image:
    """Returns the picture upright and at this size, in the mode L, LA, RGB or RGBA."""
    orientation = _orientation(image, content)
    image.draft(None, size[::-1] if orientation in SIDEWAYS_ORIENTATIONS else size)
    plain = _in_standard_mode(image)
    # Pillow's `exif_transpose` is avoided, since it writes all the tags anew and fails on an odd one.
    upright = plain.transpose(TRANSPOSITIONS[orientation]) if orientation in TRANSPOSITIONS else plain
    return upright.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _orientation(image: Image.Image, content: bytes) -> int:
    """Returns the EXIF orientation. A picture whose tags cannot be read counts as 1, or upright, as in a viewer."""
    if image.format == "PNG" and (exif := _png_exif(content)):
        image.info["exif"] = exif
    try:
        # This calls the base class, since a PNG's own `getexif` decodes the whole picture to look for tags after it.
        orientation = Image.Image.getexif(image).get(EXIF_ORIENTATION)
    except (OSError, SyntaxError, TypeError, ValueError, struct.error):
        return 1
    return orientation if isinstance(orientation, int) else 1


def _png_exif(content: bytes) -> bytes:
    """Returns a PNG's EXIF chunk. After 8 bytes of signature, each chunk is a length, a kind, data and a checksum."""
    start = 8
    for _ in range(MOST_PNG_CHUNKS):
        if start + 8 > len(content):
            break
        length, kind = struct.unpack_from(">I4s", content, start)
        if kind == b"eXIf":
            return content[start + 8 : start + 8 + length]
        start += length + 12
    return b""


def _in_standard_mode(image: Image.Image) -> Image.Image:
    """Converts a picture to 8-bit sRGB, in the mode L, LA, RGB or RGBA."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = _in_eight_bits(image)
    color_mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if not image.has_transparency_data:
        opaque = image if image.mode in (color_mode, "CMYK") else image.convert(color_mode)
        return _in_srgb(opaque, profile, color_mode)
    # A PNG or GIF may name one stored color as transparent. That must become an alpha channel before the profile
    # changes the colors.
    with_alpha = image.convert("RGBA")
    result = _in_srgb(with_alpha.convert(color_mode), profile, color_mode)
    result.putalpha(with_alpha.getchannel("A"))
    return result


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Scales a 16-bit gray picture down to 8 bits, which a plain conversion would clip to white."""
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


def _as_lines(image: Image.Image) -> Image.Image:
    """Makes a picture black only where it is darker than its surroundings, so that areas become outlines."""
    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    darker = ImageChops.subtract(gray.filter(ImageFilter.GaussianBlur(max(2, max(image.size) / 150))), gray)
    return darker.point(lambda difference: 0 if difference > LINE_CONTRAST else 255)
