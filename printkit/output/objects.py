"""Extends ReportLab to take objects that are already written as bytes, and to put them in the file with its own.

A class set has tens of thousands of tags. ReportLab would spend about a kilobyte of memory on each, which is ten times
what the tag takes in the file.
"""

import io
from array import array

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class WrittenObjects:
    """Numbers objects in one sequence with ReportLab's, and replaces the step in which ReportLab joins the file."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc
        self._document.format = self._whole_file
        self._file = io.BytesIO()
        self._file.write(pdfdoc.PDFFile(self._document._pdfVersion).format(self._document))
        # Objects may lie in any order, since an index at the end of the file says where each one starts.
        self._starts = array("Q")

    def reserve(self) -> int:
        """Returns the number of a new object, which must be given to `write` before the document is finished."""
        self._document.objectcounter += 1
        return int(self._document.objectcounter)

    def write(self, number: int, body: bytes) -> None:
        self._add(number, b"%d 0 obj\n%s\nendobj\n" % (number, body))

    def _add(self, number: int, whole_object: bytes) -> None:
        self._starts.extend([0] * (number + 1 - len(self._starts)))
        self._starts[number] = self._file.tell()
        self._file.write(whole_object)

    def _whole_file(self) -> bytes:
        """Adds ReportLab's own objects, the index and the trailer."""
        document, file = self._document, self._file
        number = 0
        # Writing one of ReportLab's objects may add more of them.
        while (number := number + 1) <= document.objectcounter:
            if name := document.numberToId.get(number):
                self._add(number, pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))
        size = document.objectcounter + 1
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        trailer = pdfdoc.PDFTrailer(startxref=file.tell(), Size=size, Root=root, Info=info, ID=document.ID())
        file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        file.writelines(b"%010d 00000 n \n" % start for start in self._starts[1:])
        file.write(trailer.format(document))
        return file.getvalue()
