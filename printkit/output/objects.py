"""A PDF file as numbered objects, assembled by ReportLab.

Its canvas is not used: that cannot tag content, and it keeps fonts in a registry for the whole process.
"""

import hashlib
import zlib
from collections.abc import Iterable

from reportlab.pdfbase import pdfdoc


class Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """Its body may be set after others have referred to it. `str()` gives the reference."""

    def __init__(self, number: int, body: bytes) -> None:
        self.number = number
        self.body = body

    def __str__(self) -> str:
        return f"{self.number} 0 R"

    def set(self, body: str) -> None:
        self.body = body.encode("ascii")

    def format(self, document: object) -> bytes:
        return self.body


class Objects:
    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        # The file's ID comes from its content, where ReportLab's would depend on the environment.
        self._digest = self._document.signature = hashlib.md5(usedforsecurity=False)

    def add(self, body: str | bytes = "") -> Object:
        new = Object(self._document.objectcounter + 1, body.encode("ascii") if isinstance(body, str) else body)
        self._document.Reference(new)
        return new

    def stream(self, content: bytes, entries: str = "") -> Object:
        return self.add(self.stream_body(content, entries))

    def stream_body(self, content: bytes, entries: str, compress: bool = True) -> bytes:
        self._digest.update(content)
        if compress:
            content, entries = zlib.compress(content), f"{entries}/Filter/FlateDecode"
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode("ascii"), len(content), content)

    def finish(self, catalog: str, info: str) -> bytes:
        self._document.Catalog, self._document.info = self.add(catalog), self.add(info)
        return bytes(self._document.format())


def string(text: str) -> str:
    """Any text as a PDF string."""
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def array(items: Iterable[object]) -> str:
    return f"[{' '.join(map(str, items))}]"
