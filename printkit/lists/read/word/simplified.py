"""Copies the visible text of a Word document into a new one, which is all that mammoth is given.

The copy has no links, pictures or other files, so nothing outside it can be read. mammoth would also print hidden text,
drop fields, and take seconds over formatting that a list does not need.
"""

import io
import re
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, tostring

from printkit.core.problems import LayoutError, Place, Problem, mistake
from printkit.lists.workbook.archive import Archive

# This limits the cells of tables too, since each cell holds a paragraph.
MOST_PARAGRAPHS = 25_000
MOST_TAGS, MOST_KEPT_ELEMENTS = 1_000_000, 150_000
PARAGRAPH_TAG = re.compile(rb"<w:p[ />]")


def _left_out_warning(what: str, hint: str = "to print such text, type it in the list itself") -> Problem:
    return Problem(f"{what} are left out", None, hint, "warning")


PICTURES = _left_out_warning(
    "pictures and drawings", "save each as a file beside the document, and write its name in the table"
)
TEXT_BOXES, NOTES = _left_out_warning("text boxes"), _left_out_warning("footnotes and endnotes")
HEADERS, OTHER_FILES = _left_out_warning("the page's header and footer"), _left_out_warning("embedded files")
EQUATIONS = _left_out_warning("equations", "type them as plain text, such as 1/2")
HIDDEN = _left_out_warning("hidden and crossed-out words", "to print them, make them ordinary text")
CHANGES = Problem(
    "tracked changes are read as if they were all accepted", None, "accept or reject them, and save again", "warning"
)
WARNINGS_BY_TAG = {
    **dict.fromkeys(("drawing", "pict"), PICTURES),
    **dict.fromkeys(("footnoteReference", "endnoteReference"), NOTES),
    **dict.fromkeys(("oMath", "oMathPara"), EQUATIONS),
    **dict.fromkeys(("object", "altChunk"), OTHER_FILES),
    "commentReference": _left_out_warning("comments"),
    "rt": _left_out_warning("reading aids above the words"),
}
TRACKED_CHANGE_TAGS = ("ins", "del", "moveFrom", "moveTo")
NEVER_SHOWN = ("latentStyles", "tblStylePr", "tblGrid", "sectPr", "proofErr", "bookmarkStart", "bookmarkEnd")
# mammoth would drop these elements or follow their links, so each gets a tag that mammoth simply reads.
RENAMED = {
    **dict.fromkeys(("hyperlink", "fldSimple", "dir", "bdo", "ruby", "rubyBase"), "smartTag"),
    "cr": "br",
    "ptab": "tab",
}
KEPT_PROPERTIES = {
    *("pStyle", "numPr", "ilvl", "numId", "jc", "rPr", "del"),
    *("b", "sz", "vertAlign", "gridSpan", "vMerge", "checkbox"),
}
TEXT_TAGS = ("t", "sym", "noBreakHyphen", "softHyphen")


class SimplifiedDocument(NamedTuple):
    content: bytes
    # This counts the document's text elements, so that we can warn if mammoth finds fewer.
    text_count: int
    warnings: list[Problem]


def simplified(archive: Archive, place: Place) -> SimplifiedDocument:
    main = archive.main_part()
    parts = {kind: archive.related(main, kind, f"word/{kind}.xml") for kind in ("styles", "numbering")}
    sources = {kind: archive.xml(part) for kind, part in (parts | {"document": main}).items() if part}
    paragraph_count = len(PARAGRAPH_TAG.findall(sources["document"]))
    if paragraph_count > MOST_PARAGRAPHS:
        raise _too_long_error(f"{MOST_PARAGRAPHS:,} paragraphs and cells", place)
    if sum(xml.count(b"<") for xml in sources.values()) > MOST_TAGS:
        raise _too_long_error(f"{MOST_TAGS:,} XML tags", place)
    trees = {kind: fromstring(xml) for kind, xml in sources.items()}
    warnings: dict[Problem, None] = {}
    for kind, tree in trees.items():
        _simplify(tree, warnings if kind == "document" else {})
    if sum(1 for tree in trees.values() for _ in tree.iter()) > MOST_KEPT_ELEMENTS:
        raise _too_long_error(f"{MOST_KEPT_ELEMENTS:,} XML elements of text", place)
    margin_parts = {each.part for each in archive.relationships(main).values() if each.kind in ("header", "footer")}
    if any(archive.has_text(part, "t") for part in margin_parts if part in archive):
        warnings[HEADERS] = None
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for kind, tree in trees.items():
            copy.writestr(f"word/{kind}.xml", tostring(tree, "utf-8"))
    text_count = sum(_tag_name(element) in TEXT_TAGS for element in trees["document"].iter())
    return SimplifiedDocument(file.getvalue(), text_count, list(warnings))


def _too_long_error(limit: str, place: Place) -> LayoutError:
    return mistake(f"this document is past the limit of {limit}", place, "copy the list into a spreadsheet")


def _simplify(parent: Element, warnings: dict[Problem, None]) -> None:
    """Removes from the tree, in place, all that a list does not need. `warnings` serves as an ordered set."""
    if parent.tag.endswith("}pPr"):
        # The formatting of a paragraph mark is invisible. All that matters is whether the mark was deleted.
        for font in parent.findall("{*}rPr"):
            font[:] = font.findall("{*}del")
    are_properties = parent.tag.endswith(("Pr", "PrEx"))
    kept = []
    for child in parent:
        name = _tag_name(child)
        if name == "tr" and child.find("{*}trPr/{*}del") is not None:
            name = "del"
        if name in TRACKED_CHANGE_TAGS:
            warnings[CHANGES] = None
        if warning := _why_left_out(child, name):
            warnings[warning] = None
        elif name in KEPT_PROPERTIES if are_properties else not _is_never_shown(child, name):
            if name in RENAMED:
                child.tag = child.tag.removesuffix(name) + RENAMED[name]
            if len(child):
                _simplify(child, warnings)
            if len(child) or not name.endswith(("Pr", "PrEx")):
                kept.append(child)
    parent[:] = kept


def _why_left_out(element: Element, name: str) -> Problem | None:
    if name in ("drawing", "pict") and element.find(".//{*}txbxContent//{*}t") is not None:
        return TEXT_BOXES
    if name == "r" and (font := element.find("{*}rPr")) is not None:
        marks = (each for each in font if each.tag.endswith(("}vanish", "}strike", "}dstrike")))
        if any({"0", "false", "off"}.isdisjoint(mark.attrib.values()) for mark in marks):
            return HIDDEN
    return WARNINGS_BY_TAG.get(name)


def _is_never_shown(element: Element, name: str) -> bool:
    # An unfilled form field holds a prompt such as "Click here to enter text", which is no entry.
    is_prompt = name == "sdt" and element.find("{*}sdtPr/{*}showingPlcHdr") is not None
    return is_prompt or name in (*NEVER_SHOWN, "del", "moveFrom")


def _tag_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
