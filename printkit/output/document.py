"""Builds one PDF on ReportLab's canvas, with its pages, bookmarks and properties."""

import hashlib
import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import XMP
from reportlab.pdfgen.canvas import Canvas

from printkit.core.frame import Frame
from printkit.core.geometry import PT
from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.output.metadata import CREATOR, PRODUCER, Properties
from printkit.output.objects import WrittenObjects
from printkit.output.painter import Painter
from printkit.output.plain_fonts import registered
from printkit.output.tags import Tags
from printkit.text.fonts import body_face

VIEWER_PREFERENCES = {"PrintScaling": "/None", "PickTrayByPDFSize": "true", "DisplayDocTitle": "true"}
# This takes about half the time of zlib's usual level, and a page grows by only a few percent.
COMPRESSION_LEVEL = 4


class Document:
    def __init__(self, properties: Properties, ink: Ink, problems: Problems) -> None:
        self._properties = properties
        self._canvas = canvas = Canvas(
            None,
            invariant=True,
            pageCompression=True,
            pdfVersion=(1, 7),
            lang=properties.language,
            # Otherwise every page would name Helvetica, which is not embedded.
            initialFontName=registered(body_face()),
        )
        canvas.setTitle(properties.title)
        canvas.setSubject(properties.about)
        canvas.setAuthor("")
        canvas.setCreator(CREATOR)
        canvas.setProducer(PRODUCER)
        canvas.setCatalogEntry("ViewerPreferences", VIEWER_PREFERENCES)
        canvas.setCatalogEntry("Metadata", XMP(creator=self._metadata))
        self._digest = hashlib.sha256()
        self._objects = WrittenObjects(canvas)
        self._painter = Painter(canvas, Tags(canvas, self._objects), ink, problems, self._digest.update)

    def add_page(self, frame: Frame, bookmark: str, has_heavy_lines: bool) -> None:
        canvas = self._canvas
        canvas.setPageSize((round(frame.width / PT, 3), round(frame.height / PT, 3)))
        if bookmark:
            canvas.bookmarkPage(key := f"page{canvas.getPageNumber()}")
            canvas.addOutlineEntry(bookmark, key)
        self._painter.page(frame, has_heavy_lines)
        self._write_content(canvas._doc.Pages.pages[-1])

    def _write_content(self, page: Any) -> None:
        """Compresses a finished page into the file. ReportLab would keep all pages uncompressed until the end."""
        number, content = self._objects.reserve(), zlib.compress(page.stream.encode(), COMPRESSION_LEVEL)
        stream = b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(content), content)
        self._objects.write(number, stream)
        page.Contents, page.stream = f"{number} 0 R", None

    def finish(self) -> bytes:
        self._painter.finish()
        return bytes(self._canvas.getpdfdata())

    def _metadata(self, document: Any) -> bytes:
        """Returns the XMP metadata, and makes the file's ID depend on the pages.

        ReportLab calls this as it writes the file, just before it makes the ID from a hash that it calls the signature.
        """
        document.updateSignature(self._digest.hexdigest())
        return self._properties.as_xmp()
