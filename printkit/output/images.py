"""Embeds each picture once, at no more than the resolution that its largest use needs."""

import io
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.pictures.raster.imaging import PixelSize, Raster

if TYPE_CHECKING:
    from printkit.pictures.raster.picture import Picture

MOST_DPI, WARN_BELOW_DPI = 300, 100


class Images:
    """Embeds pictures. Each is a form XObject of 1 by 1, so a page can refer to it before its resolution is chosen."""

    def __init__(self, canvas: Canvas, ink: Ink, problems: Problems, add_to_id: Callable[[bytes], None]) -> None:
        self._canvas, self._ink, self._problems, self._add_to_id = canvas, ink, problems, add_to_id
        # This maps each picture to the name of its form and its greatest printed width in points.
        self._used: dict[Picture, tuple[str, float]] = {}

    def form_for(self, picture: "Picture", width: float) -> str:
        """Returns the name of the picture's form, and notes that it prints `width` points wide."""
        name, widest = self._used.get(picture) or (f"picture{len(self._used)}", 0)
        self._used[picture] = name, max(width, widest)
        return name

    def embed(self) -> None:
        canvas = self._canvas
        for picture, (name, width) in self._used.items():
            if (dpi := picture.width * 72 / width) < WARN_BELOW_DPI:
                message = f"the picture '{picture.name}' prints at only {dpi:.0f} dpi, and will look blurred"
                self._problems.warn(message, picture.place, "use a larger picture, or print it smaller")
            # The form reaches past the picture, so that no viewer shaves its edge.
            canvas.beginForm(name, -1, -1, 2, 2)
            with self._problems.gathered():
                size = picture.size_at(math.ceil(width / 72 * MOST_DPI - 1e-6))
                canvas.drawImage(_Reader(picture.printed(size, self._ink), size), 0, 0, 1, 1, mask="auto")
            # The form refers to its image by a hash of the pixels, so this makes the file's ID depend on the pixels.
            self._add_to_id(canvas.getCurrentPageContent().encode())
            canvas.endForm()


class _Reader(ImageReader):  # type: ignore[misc]
    """Gives ReportLab pixels that are already decoded. ReportLab's own reader would need Pillow."""

    def __init__(self, raster: Raster, size: PixelSize) -> None:
        self.mode, self._bytes, self._size = raster.kind, raster.data, size
        # ReportLab reads the alpha channel from this attribute.
        self._dataA = _Reader(Raster("L", raster.opacity), size) if raster.opacity else None

    def getSize(self) -> PixelSize:
        return self._size

    def getRGBData(self) -> bytes:
        """Returns the pixels. For a JPEG, ReportLab uses these bytes only to make up a name for the image."""
        return self._bytes

    def getTransparent(self) -> None:
        return None

    def jpeg_fh(self) -> io.BytesIO | None:
        return io.BytesIO(self._bytes) if self.mode == "JPEG" else None
