"""Embeds each picture once, at no more than the resolution that its largest use needs."""

import io
import math
from typing import TYPE_CHECKING

from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.output.objects import Object, Objects

if TYPE_CHECKING:
    from PIL.Image import Image

    from printkit.core.pictures import Picture

BEST_DPI, LEAST_DPI = 300, 100
JPEG_QUALITY = 88


class Images:
    def __init__(self, objects: Objects, ink: Ink, problems: Problems) -> None:
        self._objects, self._ink, self._problems = objects, ink, problems
        # Each picture's object in the PDF, and its greatest printed width in points.
        self._used: dict[Picture, tuple[Object, float]] = {}

    def reserve(self, picture: "Picture", width: float) -> Object:
        stored, widest = self._used.get(picture) or (self._objects.add(), 0)
        self._used[picture] = stored, max(width, widest)
        return stored

    def embed(self) -> None:
        for picture, (stored, width) in self._used.items():
            if (dpi := picture.width * 72 / width) < LEAST_DPI:
                message = f"the picture '{picture.name}' prints at only {dpi:.0f} dpi, and will look blurred"
                self._problems.warn(message, picture.place, "use a larger picture, or print it smaller")
            with self._problems.gathered():
                pixels = picture.pixels(math.ceil(width / 72 * BEST_DPI - 1e-6))
                stored.body = self._encoded(pixels, picture.is_photo)

    def _encoded(self, image: "Image", is_photo: bool) -> bytes:
        objects = self._objects
        heading = f"/Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}/BitsPerComponent 8"
        mask = ""
        if image.mode.endswith("A") and image.getchannel("A").getextrema() != (255, 255):
            mask = f"/SMask {objects.stream(image.getchannel('A').tobytes(), heading + '/ColorSpace/DeviceGray')}"
        if self._ink == "outline":
            image, is_photo = _as_lines(image), False
        image = image.convert("RGB" if self._ink == "color" and image.mode.startswith("RGB") else "L")
        heading += f"/ColorSpace/Device{'Gray' if image.mode == 'L' else 'RGB'}{mask}"
        if not is_photo:
            return objects.stream_body(image.tobytes(), heading)
        image.save(file := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, comment=b"")
        return objects.stream_body(file.getvalue(), f"{heading}/Filter/DCTDecode", compress=False)


def _as_lines(image: "Image") -> "Image":
    """Black only where the picture is darker than its surroundings: lines stay, and areas become outlines."""
    from PIL import Image, ImageChops, ImageFilter

    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    darker = ImageChops.subtract(gray.filter(ImageFilter.GaussianBlur(max(2, max(image.size) / 150))), gray)
    return darker.point(lambda difference: 0 if difference > 12 else 255)
