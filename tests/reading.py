"""Reads PDFs back with PDFium and pypdf, which share no code with the writer."""

import io
from functools import lru_cache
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


# Most tests ask several things of one page, and PDFium takes longer to read a page and its fonts than to answer.
@lru_cache(maxsize=4)
def _document(pdf):
    return pypdfium2.PdfDocument(pdf)


@lru_cache(maxsize=16)
def pdfium_page(pdf, number):
    """Returns a page as PDFium has read it. It is shared, so a test that changes a page must open its own."""
    return _document(pdf)[number]


def pdfium_pages(pdf):
    return (pdfium_page(pdf, number) for number in range(len(_document(pdf))))


@lru_cache(maxsize=16)
def text_layer(page):
    return page.get_textpage()


def texts(pdf):
    """Returns each page's text, with its white space evened out."""
    return [" ".join(text_layer(page).get_text_range().split()) for page in pdfium_pages(pdf)]


def text_in(pdf, page, box):
    """Returns the text within a box of the manifest."""
    x, y, width, height = (length * MM for length in box)
    shown = pdfium_page(pdf, page)
    top = shown.get_height() - y
    return " ".join(text_layer(shown).get_text_bounded(x, top - height, x + width, top).split())


def type_sizes(pdf):
    return {round(run.get_font_size(), 1) for page in pdfium_pages(pdf) for run in text_objects(page)}


def text_objects(page):
    """Yields each run of text on a page of PDFium's."""
    return page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=text_layer(page))


def bitmap(pdf, page, per_mm, **options):
    """Renders a page in the mode RGBX, or L with `grayscale`, either of which Pillow can use without a copy."""
    return pdfium_page(pdf, page).render(scale=per_mm / MM, rev_byteorder=True, prefer_bgrx=True, **options).to_pil()


def picture(pdf, page=0, per_mm=4):
    return bitmap(pdf, page, per_mm).convert("RGB")


def cut(image, box, per_mm=4):
    x, y, width, height = box
    left, top = round(x * per_mm), round(y * per_mm)
    return image.crop((left, top, left + round(width * per_mm), top + round(height * per_mm)))


def clear_edge(pdf, page):
    """Returns how near, in mm, any ink comes to the edge."""
    image = picture(pdf, page)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom) / 4


def least_margin(result, page):
    """Returns the mm that ink must keep from the edge. Crop marks may enter the margin of a sheet of cards."""
    pages = result.manifest["pages"]
    # The back of a sheet of cards may be blank but for the footer.
    on_sheet = pages[page]["items"] or pages[page - 1]["items"]
    return 3 if any(item["kind"] == "card" for item in on_sheet) else 10


def items(result, kind):
    return [item for page in result.manifest["pages"] for item in page["items"] if item["kind"] == kind]


def overlap(first, second):
    (x, y, width, height), (other_x, other_y, other_width, other_height) = first, second
    is_across = x + width > other_x + 0.02 and other_x + other_width > x + 0.02
    return is_across and y + height > other_y + 0.02 and other_y + other_height > y + 0.02


def collide(one, other):
    """Says whether two items of a manifest overlap. The boxes round hexes, triangles and turned cells may do so."""
    # A picture is listed after the card, the cell or the key that it is in.
    if other["kind"] == "image" and one["kind"] not in ("image", "text"):
        (x, y, width, height), (left, top, inner_width, inner_height) = one["box"], other["box"]
        if min(left - x, top - y, x + width - left - inner_width, y + height - top - inner_height) > -0.02:
            return False
    if one["kind"] == other["kind"] == "card" and one.get("shape") in ("circle", "hexagon"):
        return abs(complex(*one["box"][:2]) - complex(*other["box"][:2])) < one["box"][2] - 0.02
    return overlap(one["box"], other["box"]) and not (one["kind"] == other["kind"] in ("cell", "jigsaw-piece"))


def structure(pdf):
    """Yields each element's role, alt text and marked content, in reading order. `pdf` is a reader."""

    def within(element):
        kids = element["/K"]
        marks = [(element.raw_get("/Pg").idnum, kid) for kid in kids if isinstance(kid, int)]
        yield element["/S"][1:], element.get("/Alt"), marks
        for kid in kids:
            if not isinstance(kid, int):
                yield from within(kid.get_object())

    return within(pdf.root_object["/StructTreeRoot"]["/K"])


def runs(pdf, page=0):
    """Returns the words of each run of text on a page, its size in points, and its baseline in mm from the top."""
    shown = pdfium_page(pdf, page)
    top, found = shown.get_height(), text_objects(shown)
    return [(run.extract().strip(), round(run.get_font_size(), 1), (top - run.get_matrix().f) / MM) for run in found]


def sizes_of(pdf, words, page=0):
    """Returns the type size of each of these words, where it first starts a run."""
    found = runs(pdf, page)
    return [next(size for text, size, _ in found if text.split()[:1] == [word]) for word in words]
