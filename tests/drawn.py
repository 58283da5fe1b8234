"""Reads back what a PDF draws and where, with PDFium. A point is x + yj, in mm from the top left of the page."""

import ctypes
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw
from reading import MM, pdfium_page, text_layer

WHITE = (255, 255, 255)


class Text(NamedTuple):
    """One run of type."""

    text: str
    middle: complex


class Shape(NamedTuple):
    """One path. Each piece is the points from one lifting of the pen to the next, with the handles of its curves."""

    pieces: list[list[complex]]
    fill: tuple[int, int, int] | None
    is_stroked: bool
    middle: complex

    @property
    def points(self):
        return [point for piece in self.pieces for point in piece]


class Drawing(NamedTuple):
    """What is drawn in a box, in the order of painting."""

    box: tuple[float, float, float, float]
    texts: list[Text]
    shapes: list[Shape]

    @property
    def text(self):
        return " ".join(run.text for run in self.texts)

    def within(self, box):
        texts = [run for run in self.texts if is_inside(run.middle, box)]
        return Drawing(box, texts, [shape for shape in self.shapes if is_inside(shape.middle, box)])

    def part(self, row, column, rows, columns):
        """Divides the box evenly, and returns what is drawn in one of the parts."""
        x, y, width, height = self.box
        return self.within((x + width * column / columns, y + height * row / rows, width / columns, height / rows))

    def rows(self):
        """Returns the runs of type line by line, and each line from left to right."""
        rows = []
        for run in sorted(self.texts, key=lambda run: run.middle.imag):
            if not rows or run.middle.imag - rows[-1][-1].middle.imag > 1.5:
                rows.append([])
            rows[-1].append(run)
        return [sorted(row, key=lambda run: run.middle.real) for row in rows]

    def table(self):
        """Returns the same as `rows`, but only the words."""
        return [[run.text for run in row] for row in self.rows()]


def box_round(points):
    across, down = [point.real for point in points], [point.imag for point in points]
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


def middle_of(box):
    x, y, width, height = box
    return complex(x + width / 2, y + height / 2)


def is_inside(point, box):
    x, y, width, height = box
    return x <= point.real <= x + width and y <= point.imag <= y + height


def drawings_of(result, kind):
    """Returns what is drawn for each item of a kind. The manifest only says where to look."""
    found = []
    for number, page in enumerate(result.manifest["pages"]):
        if boxes := [item["box"] for item in page["items"] if item["kind"] == kind]:
            found += map(page_drawing(result.pdf, number).within, boxes)
    return found


def page_drawing(pdf, number=0):
    page = pdfium_page(pdf, number)
    width, height = page.get_size()
    drawing = Drawing((0, 0, width / MM, height / MM), [], [])
    # By the depth in forms, the matrix that leads to mm from the top left.
    matrices = {0: pypdfium2.PdfMatrix(1 / MM, 0, 0, -1 / MM, 0, height / MM)}
    for thing in page.get_objects(textpage=text_layer(page)):
        outer = matrices[thing.level]
        if thing.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[thing.level + 1] = thing.get_matrix().multiply(outer)
        elif thing.type == raw.FPDF_PAGEOBJ_PATH:
            drawing.shapes.append(shape_of(thing, thing.get_matrix().multiply(outer)))
        elif thing.type == raw.FPDF_PAGEOBJ_TEXT and (text := thing.extract().strip()):
            left, bottom, right, top = thing.get_bounds()
            drawing.texts.append(Text(text, complex(*outer.on_point((left + right) / 2, (bottom + top) / 2))))
    return drawing


def shape_of(path, matrix):
    pieces, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            pieces.append([])
        pieces[-1].append(complex(*matrix.on_point(x.value, y.value)))
    is_filled, is_stroked, color = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
    raw.FPDFPageObj_GetFillColor(path, *color)
    fill = tuple(part.value for part in color[:3]) if is_filled.value else None
    middle = middle_of(box_round([point for piece in pieces for point in piece]))
    return Shape(pieces, fill, bool(is_stroked.value), middle)
