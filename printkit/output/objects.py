"""Extends ReportLab to take objects that are already written as bytes, and to put them in the file with its own.

A class set has tens of thousands of tags. ReportLab would spend about a kilobyte of memory on each, which is ten times
what the tag takes in the file.
"""

import io

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class WrittenObjects:
    """Numbers objects in one sequence with ReportLab's, and replaces the step in which ReportLab joins the file."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc
        self._document.format = self._whole_file
        self._bodies: dict[int, bytes] = {}

    def reserve(self) -> int:
        """Returns the number of a new object, which must be given to `write` before the document is finished."""
        self._document.objectcounter += 1
        return int(self._document.objectcounter)

    def write(self, number: int, body: bytes) -> None:
        self._bodies[number] = body

    def _whole_file(self) -> bytes:
        document, file, index = self._document, io.BytesIO(), io.BytesIO()
        file.write(pdfdoc.PDFFile(document._pdfVersion).format(document))
        number = 1
        # Writing one of ReportLab's objects may add more of them.
        while number <= document.objectcounter:
            index.write(b"%010d 00000 n \n" % file.tell())
            file.write(self._take(number))
            number += 1
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        trailer = pdfdoc.PDFTrailer(startxref=file.tell(), Size=number, Root=root, Info=info, ID=document.ID())
        file.write(b"xref\n0 %d\n0000000000 65535 f \n" % number)
        file.write(index.getvalue())
        file.write(trailer.format(document))
        return file.getvalue()

    def _take(self, number: int) -> bytes:
        if number in self._bodies:
            return b"%d 0 obj\n%s\nendobj\n" % (number, self._bodies.pop(number))
        name = self._document.numberToId[number]
        return bytes(pdfdoc.PDFIndirectObject(name, self._document.idToObject[name]).format(self._document))
