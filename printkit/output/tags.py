"""Extends ReportLab with the structure tree of tags, which tells a screen reader what to read, and in what order."""

from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

HEADING_LEVELS = {f"H{level}": level for level in range(1, 7)}
ONE_CELL = (1, 1)
# Each of these roles is written as one of the PDF's standard structure types, with an attribute.
ATTRIBUTES = {
    "TH": ("TH", "/O/Table/Scope/Column"),
    "RowName": ("TH", "/O/Table/Scope/Row"),
    "NumberedList": ("L", "/O/List/ListNumbering/Decimal"),
}


class Element(pdfdoc.PDFObject):  # type: ignore[misc]
    """Holds one tag of the tree. It writes itself, since a deck has thousands and ReportLab's dictionary is slow."""

    # ReportLab sets `__InternalName__` when the element is added to the document.
    __slots__ = ("__InternalName__", "_alt", "_attribute", "_page", "_parent", "children", "reference", "role")

    def __init__(self, role: str, alt: str, parent: str, page: Any, span: tuple[int, int] = ONE_CELL) -> None:
        self.role, self._attribute = ATTRIBUTES.get(role) or (role, "")
        if span != ONE_CELL:
            self._attribute = (self._attribute or "/O/Table") + "/ColSpan {}/RowSpan {}".format(*span)
        self._alt, self._parent, self._page = alt, parent, page
        self.reference = ""
        # The children are references to other elements, and the numbers (MCIDs) of marked content on the page.
        self.children: list[str | int] = []

    def format(self, document: Any) -> bytes:
        body = f"/S/{self.role}/P {self._parent}/K[{' '.join(map(str, self.children))}]".encode()
        if self._page:
            body += b"/Pg %d %d R" % document.idToObjectNumberAndVersion[self._page.name]
        if self._alt:
            body += b"/Alt" + pdfdoc.PDFString(self._alt).format(document)
        if self._attribute:
            body += b"/A<<%s>>" % self._attribute.encode()
        return b"<<%s>>" % body


class Tags:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._document = canvas, canvas._doc
        # For each page, this has its number and then the element that owns each piece of its marked content.
        self._owners = pdfdoc.PDFArray([])
        self._on_page: list[str] = []
        self._page: Any = None
        # This is the element that owns what is being painted. It is None for decoration, and "unmarked" between marks.
        self.owner: Element | Literal["unmarked"] | None = "unmarked"
        # These are the levels that the layout gave to the headings that the current text comes under.
        self._headings: list[int] = []
        parent_tree = self._document.Reference(pdfdoc.PDFDictionary({"Nums": self._owners}))
        tree = pdfdoc.PDFDictionary({"Type": "/StructTreeRoot", "ParentTree": parent_tree})
        self.root = Element("Document", "", self._refer_to(tree), None)
        self.root.reference = tree["K"] = self._refer_to(self.root)
        canvas.setCatalogEntry("StructTreeRoot", tree)
        canvas.setCatalogEntry("MarkInfo", {"Marked": "true"})

    def start_page(self) -> None:
        self._page, self._on_page = self._document.thisPageRef(), []

    def end_page(self) -> None:
        """Ends the page, and links it to the elements that are on it."""
        self.end_mark()
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        # ReportLab writes only the entries that this list names.
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = len(self._document.Pages.pages) - 1, "/S"
        self._owners.sequence += [page.StructParents, f"[{' '.join(self._on_page)}]".encode()]

    def add(self, role: str, alt: str, parent: Element, span: tuple[int, int]) -> Element:
        """Adds an element to the tree, as the last child of `parent`."""
        if level := HEADING_LEVELS.get(role):
            # A layout may pick a heading's level for its size, but tags must not skip a level, so they are renumbered.
            self._headings = [*(above for above in self._headings if above < level), level]
            role = f"H{len(self._headings)}"
        element = Element(role, alt, parent.reference, self._page, span)
        element.reference = self._refer_to(element)
        parent.children.append(element.reference)
        return element

    def mark(self, owner: Element | None) -> None:
        """Marks all that is painted from now on as belonging to `owner`, or as decoration if that is None."""
        self.end_mark()
        if owner:
            owner.children.append(number := len(self._on_page))
            self._canvas.addLiteral(f"/{owner.role} <</MCID {number}>> BDC")
            self._on_page.append(owner.reference)
        else:
            self._canvas.addLiteral("/Artifact BMC")
        self.owner = owner

    def end_mark(self) -> None:
        if self.owner != "unmarked":
            self._canvas.addLiteral("EMC")
            self.owner = "unmarked"

    def _refer_to(self, new: Any) -> str:
        """Adds an object to the document, and returns a reference to it in the PDF's syntax."""
        self._document.Reference(new)
        return f"{self._document.objectcounter} 0 R"
