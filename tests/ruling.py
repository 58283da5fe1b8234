"""Reads back the straight lines of a page, and the tags of tables."""

import ctypes
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw
from reading import MM, reader

# In mm. A shorter line is a crop mark or part of the footer.
SHORTEST = 8


class Rule(NamedTuple):
    left: float
    right: float
    y: float
    is_dashed: bool
    weight: float

    @property
    def length(self):
        return self.right - self.left


def level_lines(pdf, page=0):
    """Each path that is one level line, in the order of painting, in mm from the top left."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        shown, found = document[page], []
        for path in shown.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            if raw.FPDFPath_CountSegments(path) == 2:
                (left, y), (right, other_y) = sorted(_point(path, index) for index in (0, 1))
                if y == other_y and right - left >= SHORTEST:
                    is_dashed = raw.FPDFPageObj_GetDashCount(path) > 0
                    raw.FPDFPageObj_GetStrokeWidth(path, weight := ctypes.c_float())
                    found.append(Rule(left, right, shown.get_height() / MM - y, is_dashed, weight.value / MM))
        return found


def _point(path, index):
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
    return x.value / MM, y.value / MM


def tagged_tables(pdf):
    """Each table as rows of cells. A cell is its role, its scope, and the columns and rows that it covers."""

    def within(element):
        return [kid.get_object() for kid in element["/K"]]

    def described(cell):
        said = cell.get("/A", {})
        return cell["/S"][1:], said.get("/Scope", "")[1:] or None, said.get("/ColSpan", 1), said.get("/RowSpan", 1)

    tables = (each for each in within(reader(pdf).root_object["/StructTreeRoot"]["/K"]) if each["/S"] == "/Table")
    return [[list(map(described, within(row))) for row in within(table)] for table in tables]
