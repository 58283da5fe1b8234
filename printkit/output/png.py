"""Renders the pages of a PDF as PNG pictures."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing

COMPRESSION_LEVEL = 3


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
