"""We paint through ReportLab's canvas. A few files reach behind it, and a new ReportLab may break only these."""

import ast
import io

import pytest
from pypdf import PdfReader
from reading import ROOT
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.output.objects import WrittenObjects

SOURCES = {path.name: ast.parse(path.read_text("utf-8")) for path in (ROOT / "printkit" / "output").glob("*.py")}
# With the names that have no underscore, but belong to the canvas's private document.
PRIVATE = {
    "tags.py": {"_doc", "__NoDefault__", "Reference", "Pages", "pages", "format"},
    "objects.py": {
        *("_doc", "_pdfVersion", "format", "objectcounter", "numberToId", "idToObject"),
        *("Reference", "Catalog", "info", "ID"),
    },
    "shaped_fonts.py": {"_doc", "Reference", "idToObject"},
    "plain_fonts.py": {"_doc"},
    "forms.py": {"_doc", "_extgstate", "_formsinuse"},
    # ReportLab hands the document to the callback that writes the metadata. `_doc` has the page to compress.
    "document.py": {"_doc", "updateSignature"},
}
OF_NAMED_TUPLES = {"_replace", "_asdict"}


@pytest.fixture
def canvas():
    canvas = Canvas(None)
    canvas.showPage()
    return canvas


def attributes(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]


def private_names(tree, document):
    foreign = [node for node in attributes(tree) if getattr(node.value, "id", "") != "self"]
    underscored = {node.attr for node in foreign if node.attr.startswith("_")} - OF_NAMED_TUPLES - {"__getitem__"}
    of_document = {node.attr for node in foreign if "document" in ast.unparse(node.value).lower()}
    return underscored | (of_document & {*dir(document), "pages"})


def test_every_private_name_is_listed_here(canvas):
    found = {name: private_names(tree, canvas._doc) for name, tree in SOURCES.items()}
    assert {name: names for name, names in found.items() if names and name != "png.py"} == PRIVATE


def test_reportlab_still_finds_a_picture_s_opacity_where_we_put_it():
    assert "_dataA" in Canvas.drawImage.__code__.co_names


def test_only_the_extensions_write_operators_of_their_own():
    writers = {name for name, tree in SOURCES.items() if any(node.attr == "addLiteral" for node in attributes(tree))}
    assert writers == {"tags.py", "shaped_fonts.py", "plain_fonts.py", "operators.py"}


def test_with_no_objects_of_ours_the_file_is_as_reportlab_would_join_it():
    theirs, ours = Canvas(None, invariant=True), Canvas(None, invariant=True)
    WrittenObjects(ours)
    assert ours.getpdfdata() == theirs.getpdfdata()


def test_the_index_finds_our_objects_and_reportlab_s_in_any_order(canvas):
    objects = WrittenObjects(canvas)
    first = objects.reserve()
    canvas.showPage()
    second = objects.reserve()
    objects.write(second, b"(second)")
    objects.write(first, b"(first)")
    reader = PdfReader(io.BytesIO(canvas.getpdfdata()), strict=True)
    assert (reader.get_object(first), reader.get_object(second), len(reader.pages)) == ("first", "second", 2)


def test_a_page_can_be_given_entries_after_it_is_shown(canvas):
    page = canvas._doc.Pages.pages[-1]
    page.__NoDefault__, page.Mine = [*page.__NoDefault__, "Mine"], 7
    assert canvas.getpdfdata().count(b"/Mine 7") == 1


def test_all_pages_share_one_dictionary_of_fonts(canvas):
    canvas._doc.idToObject[pdfdoc.BasicFonts]["Mine"] = "null"
    assert b"/Mine null" in canvas.getpdfdata()


def test_the_signature_makes_the_file_s_id():
    plain, signed = Canvas(None, invariant=True), Canvas(None, invariant=True)
    signed._doc.updateSignature("more")
    assert plain.getpdfdata().partition(b"/ID")[2] != signed.getpdfdata().partition(b"/ID")[2]
