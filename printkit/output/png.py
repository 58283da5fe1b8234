"""Renders the pages of a PDF as PNG pictures."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing


def pngs(pdf: bytes, dpi: float, pages: Iterable[int] | None = None) -> Iterator[bytes]:
    """Yields all pages, or those with the given indexes. PDFium must not be used by two threads at once."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)) if pages is None else pages:
            with closing(document[index]) as page, closing(page.render(scale=dpi / 72)) as bitmap:
                bitmap.to_pil().save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()
