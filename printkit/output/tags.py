"""An extension of ReportLab: the structure tree, from which a screen reader learns what is what, and in which order."""

from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

HEADING_LEVELS = {f"H{level}": level for level in range(1, 7)}
ONE_CELL = (1, 1)
# Roles that are one of the PDF's own types with an attribute.
ATTRIBUTES = {
    "TH": ("TH", "/O/Table/Scope/Column"),
    "RowName": ("TH", "/O/Table/Scope/Row"),
    "NumberedList": ("L", "/O/List/ListNumbering/Decimal"),
}


class Element(pdfdoc.PDFObject):  # type: ignore[misc]
    """An element of the tree writes itself, since a deck has thousands and ReportLab's dictionary is slow."""

    # ReportLab sets the first of these.
    __slots__ = ("__InternalName__", "_alt", "_attribute", "_page", "_parent", "children", "reference", "role")

    def __init__(self, role: str, alt: str, parent: str, page: Any, span: tuple[int, int] = ONE_CELL) -> None:
        self.role, self._attribute = ATTRIBUTES.get(role) or (role, "")
        if span != ONE_CELL:
            self._attribute = (self._attribute or "/O/Table") + "/ColSpan {}/RowSpan {}".format(*span)
        self._alt, self._parent, self._page = alt, parent, page
        self.reference = ""
        # References to other elements, and the numbers of marked content on the page.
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
        # For each page: its number, and the element that owns each piece of its marked content.
        self._owners = pdfdoc.PDFArray([])
        self._on_page: list[str] = []
        self._page: Any = None
        # What the content that is being painted belongs to: an element, None for decoration, or nothing yet.
        self.owner: Element | Literal["unmarked"] | None = "unmarked"
        # The levels, as they were written, of the headings above the current text.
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
        """Shows the page, and ties it to the elements that are on it."""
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
            # A layout picks a heading for its size. In the tags, no level may be skipped.
            self._headings = [*(above for above in self._headings if above < level), level]
            role = f"H{len(self._headings)}"
        element = Element(role, alt, parent.reference, self._page, span)
        element.reference = self._refer_to(element)
        parent.children.append(element.reference)
        return element

    def mark(self, owner: Element | None) -> None:
        """Gives all that is painted from now on to `owner`. With None, it is decoration."""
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
        self._document.Reference(new)
        return f"{self._document.objectcounter} 0 R"
