"""Embeds each picture once, at no more than the resolution that its largest use needs."""

import io
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.core.paint import Ink
from printkit.core.problems import Problems

if TYPE_CHECKING:
    from PIL.Image import Image

    from printkit.core.pictures import Picture

BEST_DPI, LEAST_DPI = 300, 100
JPEG_QUALITY = 88


class Images:
    """Each picture is a form of one unit square, so that it can be placed before its resolution is known."""

    def __init__(self, canvas: Canvas, ink: Ink, problems: Problems, digest: Callable[[bytes], None]) -> None:
        self._canvas, self._ink, self._problems, self._digest = canvas, ink, problems, digest
        # Each picture's form, and its greatest printed width in points.
        self._used: dict[Picture, tuple[str, float]] = {}

    def form_for(self, picture: "Picture", width: float) -> str:
        name, widest = self._used.get(picture) or (f"picture{len(self._used)}", 0)
        self._used[picture] = name, max(width, widest)
        return name

    def embed(self) -> None:
        canvas = self._canvas
        for picture, (name, width) in self._used.items():
            if (dpi := picture.width * 72 / width) < LEAST_DPI:
                message = f"the picture '{picture.name}' prints at only {dpi:.0f} dpi, and will look blurred"
                self._problems.warn(message, picture.place, "use a larger picture, or print it smaller")
            # The form reaches past the picture, so that no viewer shaves its edge.
            canvas.beginForm(name, -1, -1, 2, 2)
            with self._problems.gathered():
                pixels = picture.pixels(math.ceil(width / 72 * BEST_DPI - 1e-6))
                reader = self._reader(pixels, picture.is_photo)
                canvas.drawImage(reader, 0, 0, 1, 1, mask="auto")
                # The reader of a JPEG refers to itself, and would keep its pixels until garbage is next collected.
                vars(reader).clear()
            # The form names its image by the pixels.
            self._digest(canvas.getCurrentPageContent().encode())
            canvas.endForm()

    def _reader(self, image: "Image", is_photo: bool) -> ImageReader:
        is_see_through = image.mode.endswith("A") and image.getchannel("A").getextrema() != (255, 255)
        opacity = image.getchannel("A") if is_see_through else None
        if self._ink == "outline":
            image, is_photo = _as_lines(image), False
        image = image.convert("RGB" if self._ink == "color" and image.mode.startswith("RGB") else "L")
        if opacity:
            image.putalpha(opacity)
        elif is_photo:
            image.save(file := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, comment=b"")
            file.seek(0)
            return ImageReader(file)
        return ImageReader(image)


def _as_lines(image: "Image") -> "Image":
    """Black only where the picture is darker than its surroundings: lines stay, and areas become outlines."""
    from PIL import Image, ImageChops, ImageFilter

    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    darker = ImageChops.subtract(gray.filter(ImageFilter.GaussianBlur(max(2, max(image.size) / 150))), gray)
    return darker.point(lambda difference: 0 if difference > 12 else 255)
