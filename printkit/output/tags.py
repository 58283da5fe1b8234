"""The structure tree, from which a screen reader learns what is what, and in which order."""

from printkit.output.objects import Object, Objects, array, string


class Element:
    __slots__ = ("alt", "children", "object", "page", "parent", "role")

    def __init__(self, role: str, alt: str, parent: Object, page: Object | None, own: Object) -> None:
        self.role, self.alt, self.parent, self.page, self.object = role, alt, parent, page, own
        # Other elements, and the numbers of marked content on the page.
        self.children: list[Object | int] = []


class Tags:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._root = objects.add()
        self.document = Element("Document", "", self._root, None, objects.add())
        # For each page, the element that owns each piece of its marked content.
        self._owners: list[str] = []
        self._on_page: list[Object] = []
        self._page: Object | None = None

    def start_page(self, page: Object) -> None:
        self._page, self._on_page = page, []

    def end_page(self) -> None:
        self._owners.append(f"{len(self._owners)} {array(self._on_page)}")

    def open(self, role: str, alt: str, parent: Element) -> Element:
        element = Element(role, alt, parent.object, self._page, self._objects.add())
        parent.children.append(element.object)
        return element

    def close(self, element: Element) -> None:
        page = f"/Pg {element.page}" if element.page else ""
        alt = f"/Alt{string(element.alt)}" if element.alt else ""
        scope = "/A<</O/Table/Scope/Column>>" if element.role == "TH" else ""
        element.object.set(f"<</S/{element.role}/P {element.parent}{page}{alt}{scope}/K{array(element.children)}>>")

    def mark(self, element: Element) -> str:
        """The operator that starts a piece of the element's content."""
        number = len(self._on_page)
        self._on_page.append(element.object)
        element.children.append(number)
        return f"/{element.role}<</MCID {number}>>BDC"

    def finish(self) -> Object:
        self.close(self.document)
        parents = self._objects.add(f"<</Nums{array(self._owners)}>>")
        self._root.set(f"<</Type/StructTreeRoot/K {self.document.object}/ParentTree {parents}>>")
        return self._root
