"""Extends ReportLab with the structure tree of tags, which tells a screen reader what to read, and in what order."""

from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.output.objects import WrittenObjects

HEADING_LEVELS = {f"H{level}": level for level in range(1, 7)}
ONE_CELL = (1, 1)
# Each of these roles is written as one of the PDF's standard structure types, with an attribute.
ATTRIBUTES = {
    "TH": ("TH", "/O/Table/Scope/Column"),
    "RowName": ("TH", "/O/Table/Scope/Row"),
    "NumberedList": ("L", "/O/List/ListNumbering/Decimal"),
}


class Element:
    """Holds one tag of the tree. It writes itself, since a deck has thousands and ReportLab's dictionary is slow."""

    def __init__(self, number: int, role: str, alt: str, parent: str, span: tuple[int, int] = ONE_CELL) -> None:
        self.number, self.reference = number, f"{number} 0 R"
        self.role, self._attribute = ATTRIBUTES.get(role) or (role, "")
        if span != ONE_CELL:
            self._attribute = (self._attribute or "/O/Table") + "/ColSpan {}/RowSpan {}".format(*span)
        self._alt, self._parent = alt, parent
        # The children are references to other elements, and the numbers (MCIDs) of marked content on the page.
        self.children: list[str] = []

    def written(self, document: Any, page: str = "") -> bytes:
        """Returns the element in the PDF's syntax. `page` is a reference to the page that it is on."""
        body = f"/S/{self.role}/P {self._parent}/K[{' '.join(self.children)}]{page and '/Pg '}{page}".encode()
        if self._alt:
            body += b"/Alt" + pdfdoc.PDFString(self._alt).format(document)
        if self._attribute:
            body += b"/A<<%s>>" % self._attribute.encode()
        return b"<<%s>>" % body


class Tags:
    def __init__(self, canvas: Canvas, objects: WrittenObjects) -> None:
        self._canvas, self._document = canvas, canvas._doc
        self._objects = objects
        # For each page, this has its number and then the element that owns each piece of its marked content.
        self._owners = pdfdoc.PDFArray([])
        self._owners_on_page: list[str] = []
        self._elements_on_page: list[Element] = []
        # This is the element that owns what is being painted. It is None for decoration, and "unmarked" between marks.
        self.owner: Element | Literal["unmarked"] | None = "unmarked"
        # These are the levels that the layout gave to the headings that the current text comes under.
        self._headings: list[int] = []
        parent_tree = self._document.Reference(pdfdoc.PDFDictionary({"Nums": self._owners}))
        tree = pdfdoc.PDFDictionary({"Type": "/StructTreeRoot", "ParentTree": parent_tree})
        tree_reference = self._reference_to(tree)
        self.root = Element(self._objects.reserve(), "Document", "", tree_reference)
        tree["K"] = self.root.reference
        canvas.setCatalogEntry("StructTreeRoot", tree)
        canvas.setCatalogEntry("MarkInfo", {"Marked": "true"})

    def end_page(self) -> None:
        """Ends the page, links it to the elements that are on it, and writes those."""
        self.end_mark()
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        # ReportLab writes only the entries that this list names.
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = len(self._document.Pages.pages) - 1, "/S"
        self._owners.sequence += [page.StructParents, f"[{' '.join(self._owners_on_page)}]".encode()]
        page_reference = self._reference_to(page)
        for element in self._elements_on_page:
            self._objects.write(element.number, element.written(self._document, page_reference))
        self._owners_on_page, self._elements_on_page = [], []

    def finish(self) -> None:
        """Writes the root, which has children on every page."""
        self._objects.write(self.root.number, self.root.written(self._document))

    def add(self, role: str, alt: str, parent: Element, span: tuple[int, int]) -> Element:
        """Adds an element to the tree, as the last child of `parent`."""
        if level := HEADING_LEVELS.get(role):
            # A layout may pick a heading's level for its size, but tags must not skip a level, so they are renumbered.
            self._headings = [*(above for above in self._headings if above < level), level]
            role = f"H{len(self._headings)}"
        element = Element(self._objects.reserve(), role, alt, parent.reference, span)
        self._elements_on_page.append(element)
        parent.children.append(element.reference)
        return element

    def mark(self, owner: Element | None) -> None:
        """Marks all that is painted from now on as belonging to `owner`, or as decoration if that is None."""
        self.end_mark()
        if owner:
            owner.children.append(number := str(len(self._owners_on_page)))
            self._canvas.addLiteral(f"/{owner.role} <</MCID {number}>> BDC")
            self._owners_on_page.append(owner.reference)
        else:
            self._canvas.addLiteral("/Artifact BMC")
        self.owner = owner

    def end_mark(self) -> None:
        if self.owner != "unmarked":
            self._canvas.addLiteral("EMC")
            self.owner = "unmarked"

    def _reference_to(self, target: Any) -> str:
        """Returns a reference to one of ReportLab's objects in the PDF's syntax, and adds the object if it is new."""
        return str(self._document.Reference(target).format(self._document).decode())
