"""Reads PDFs back with PDFium and pypdf, which share no code with the writer."""

import io
from contextlib import closing
from pathlib import Path

import pypdf
import pypdfium2
from PIL import ImageChops

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
MM = 72 / 25.4
PAPERS = ("a4", "letter")


def reader(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf), strict=True)


def texts(pdf):
    """Each page's text, with its white space evened out."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_in(pdf, page, box):
    """The text within a box of the manifest."""
    x, y, width, height = (length * MM for length in box)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        top = document[page].get_height() - y
        return " ".join(document[page].get_textpage().get_text_bounded(x, top - height, x + width, top).split())


def type_sizes(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        runs = (run for page in document for run in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
        return {round(run.get_font_size(), 1) for run in runs}


def picture(pdf, page=0, per_mm=4):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return document[page].render(scale=per_mm / MM).to_pil().convert("RGB")


def cut(image, box, per_mm=4):
    x, y, width, height = box
    left, top = round(x * per_mm), round(y * per_mm)
    return image.crop((left, top, left + round(width * per_mm), top + round(height * per_mm)))


def clear_edge(pdf, page):
    """How near, in mm, any ink comes to the edge."""
    image = picture(pdf, page)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom) / 4


def least_margin(result, page):
    """Crop marks may enter the margin of a sheet of cards. Its back may be blank but for the footer."""
    pages = result.manifest["pages"]
    on_sheet = pages[page]["items"] or pages[page - 1]["items"]
    return 3 if any(item["kind"] == "card" for item in on_sheet) else 10


def items(result, kind):
    return [item for page in result.manifest["pages"] for item in page["items"] if item["kind"] == kind]


def overlap(first, second):
    return all(
        first[axis] + first[axis + 2] > second[axis] + 0.02 and second[axis] + second[axis + 2] > first[axis] + 0.02
        for axis in (0, 1)
    )


def collide(one, other):
    """Whether two items of a manifest overlap. The boxes round hexes and turned cells may do so."""
    return overlap(one["box"], other["box"]) and not one["kind"] == other["kind"] == "cell"


def structure(pdf):
    """Each element's role, alt text and marked content, in reading order. `pdf` is a reader."""

    def within(element):
        kids = element["/K"]
        marks = [(element.raw_get("/Pg").idnum, kid) for kid in kids if isinstance(kid, int)]
        yield element["/S"][1:], element.get("/Alt"), marks
        for kid in kids:
            if not isinstance(kid, int):
                yield from within(kid.get_object())

    return within(pdf.root_object["/StructTreeRoot"]["/K"])


def runs(pdf, page=0):
    """Each run of text on a page: what it says, its size in points, and its baseline in mm from the top."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        shown = document[page]
        found = shown.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=shown.get_textpage())
        top = shown.get_height()
        return [
            (run.extract().strip(), round(run.get_font_size(), 1), (top - run.get_matrix().f) / MM) for run in found
        ]


def sizes_of(pdf, words, page=0):
    """The type size of each of these words, where it first starts a run."""
    found = runs(pdf, page)
    return [next(size for text, size, _ in found if text.split()[:1] == [word]) for word in words]
