"""We paint through ReportLab's canvas. A few files reach behind it, and a new ReportLab may break only these."""

import ast

import pytest
from reading import ROOT
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

SOURCES = {path.name: ast.parse(path.read_text("utf-8")) for path in (ROOT / "printkit" / "output").glob("*.py")}
# With the names that have no underscore, but belong to the canvas's private document.
PRIVATE = {
    "tags.py": {
        *("_doc", "__NoDefault__", "Reference", "Pages", "pages", "thisPageRef"),
        *("objectcounter", "idToObjectNumberAndVersion"),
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


def test_the_document_numbers_objects_as_they_are_added(canvas):
    document = canvas._doc
    reference = document.Reference(pdfdoc.PDFDictionary({}))
    assert reference.format(document) == b"%d 0 R" % document.objectcounter
    assert document.idToObjectNumberAndVersion[reference.name] == (document.objectcounter, 0)


def test_a_page_can_be_named_before_it_is_shown_and_given_entries_afterwards(canvas):
    document = canvas._doc
    name = document.thisPageRef().name
    canvas.showPage()
    page = document.Pages.pages[-1]
    assert document.idToObject[name] is page
    page.__NoDefault__, page.Mine = [*page.__NoDefault__, "Mine"], 7
    assert canvas.getpdfdata().count(b"/Mine 7") == 1


def test_all_pages_share_one_dictionary_of_fonts(canvas):
    canvas._doc.idToObject[pdfdoc.BasicFonts]["Mine"] = "null"
    assert b"/Mine null" in canvas.getpdfdata()


def test_the_signature_makes_the_file_s_id():
    plain, signed = Canvas(None, invariant=True), Canvas(None, invariant=True)
    signed._doc.updateSignature("more")
    assert plain.getpdfdata().partition(b"/ID")[2] != signed.getpdfdata().partition(b"/ID")[2]
