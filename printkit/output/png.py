"""Renders the pages of a PDF as PNG pictures."""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import closing

from printkit.core.geometry import INCH, Size

COMPRESSION_LEVEL = 3
EXIF_COPYRIGHT = 0x8298
MOST_PREVIEW_PIXELS = 12e6


class UnreadablePage(Exception):
    """The PDF has no such page, or is no PDF."""


def pngs(pdf: bytes, dpi: float, pages: Iterable[int] | None = None) -> Iterator[bytes]:
    """Yields a PNG of each page, or of the pages with the given indexes.

    Only one thread may call this at a time, since PDFium is not thread-safe.
    """
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)) if pages is None else pages:
            with closing(document[index]) as page, closing(page.render(scale=dpi / 72)) as bitmap:
                bitmap.to_pil().save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=COMPRESSION_LEVEL)
            yield file.getvalue()


def preview_png(pdf: bytes, index: int, dpi: float) -> bytes:
    """Returns a PNG of one page, as `pngs` does. A very large page gets a lower resolution."""
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            if not 0 <= index < len(document):
                raise UnreadablePage
            square_inches = math.prod(document.get_page_size(index)) / 72**2
        return b"".join(pngs(pdf, min(dpi, math.sqrt(MOST_PREVIEW_PIXELS / square_inches)), [index]))
    except pypdfium2.PdfiumError:
        raise UnreadablePage from None


class ExactPngs:
    """Renders pages to the nearest pixel. `pngs` rounds a size up, which would leave white beside a card's bleed."""

    def __init__(self, pdf: bytes, dpi: float) -> None:
        import pypdfium2

        self._document, self._dpi = pypdfium2.PdfDocument(pdf), dpi

    def png(self, index: int, size: Size, is_transparent: bool, credit: str) -> bytes:
        """Returns a PNG of the page with this index and this size in mm. The file's properties hold any credit."""
        from pypdfium2 import PdfBitmap, raw

        width, height = (max(1, round(length / INCH * self._dpi)) for length in size)
        mode, ground = (raw.FPDFBitmap_BGRA, 0x00FFFFFF) if is_transparent else (raw.FPDFBitmap_BGR, 0xFFFFFFFF)
        with closing(self._document[index]) as page, closing(PdfBitmap.new_native(width, height, mode)) as bitmap:
            raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, ground)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            image, file = bitmap.to_pil(), io.BytesIO()
            notes = image.getexif()
            notes.update({EXIF_COPYRIGHT: f"Pictures: {credit}"} if credit else {})
            image.save(file, "PNG", dpi=(self._dpi, self._dpi), compress_level=COMPRESSION_LEVEL, exif=notes)
        return file.getvalue()

    def close(self) -> None:
        self._document.close()
