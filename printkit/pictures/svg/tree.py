"""Parses an SVG's XML, with the same limits on size and nesting as a layout. It never opens another file or a URL."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from printkit.core.encodings import UNICODE, WESTERN, detect_encoding
from printkit.core.files import BINARY_SIGNATURES, MB
from printkit.core.limits import DEEPEST_NESTING, MOST_CHARACTERS, MOST_NODES
from printkit.core.problems import LayoutError, Place, mistake, quoted
from printkit.pictures.svg.omissions import OTHER_FILE, SAVE_AGAIN, Omissions

MOST_DOCTYPE_DECLARATIONS = 1000
XML_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")
ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([^\s&;#]+);")
OTHER_FILE_SIGNATURES = (*BINARY_SIGNATURES, b"\x1f\x8b", b"GIF8", b"RIFF")
SIMPLIFY = "simplify the drawing, or export it as a PNG"
ENDS_EARLY = "the file ends too early", "save or download it again"
# These causes and hints take the place of Expat's own messages.
XML_ERRORS = {
    expat.errors.XML_ERROR_NO_ELEMENTS: ENDS_EARLY,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN: ENDS_EARLY,
    expat.errors.XML_ERROR_INVALID_TOKEN: (
        "this character cannot stand here",
        "put values in straight quotes, and write & as &amp; and < as &lt;",
    ),
    expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE: ("this attribute is given twice", "remove one of the two"),
    expat.errors.XML_ERROR_UNDEFINED_ENTITY: ("this entity is not declared", "type the character itself"),
    expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: ("there is more after the drawing's end", "remove it"),
}


@dataclass(eq=False, slots=True)
class SvgElement:
    tag: str
    attributes: dict[str, str]
    line: int
    column: int
    parent: "SvgElement | None"
    children: list["SvgElement"] = field(default_factory=list)
    # These pieces of text stand directly within the element.
    text: list[str] = field(default_factory=list)
    # The style has the element's own properties, from its attributes and from style sheets.
    style: dict[str, Any] = field(default_factory=dict)
    # This is true if there is any text within the element, however deep.
    has_text: bool = False
    # These are the names of the properties whose values cannot be used. The dict serves as an ordered set.
    unreadable: dict[str, None] = field(default_factory=dict)
    # This is true if any of the element's lengths depends on the size of a font.
    has_ems: bool = False

    def geometry(self, name: str) -> str:
        """Returns the text of a size, a position or path data. A value from CSS overrides the attribute."""
        return str(self.style.get(name) or self.attributes.get(name, "")).strip()


class Tree(NamedTuple):
    file: str
    lines: list[str]
    # The elements are in the order of the file.
    elements: list[SvgElement]
    by_id: dict[str, SvgElement]

    @property
    def root(self) -> SvgElement:
        return self.elements[0]

    def find(self, link: str) -> SvgElement | None:
        """Returns the element that a link such as `#name` points to, or None if it is not in this file."""
        return self.by_id.get(link[1:]) or self.by_id.get(unquote(link[1:])) if link.startswith("#") else None

    def mistake(self, element: SvgElement, message: str, hint: str) -> LayoutError:
        return mistake(message, Place(self.file, element.line, element.column, len(element.tag) + 1, self.lines), hint)


def parse(content: bytes | str, file: str, omissions: Omissions) -> Tree:
    """Parses a user's file, which comes as bytes, or the text of one of the library's pictures."""
    return _Parser(content if isinstance(content, str) else _decoded(content, file), file, omissions).tree()


def _decoded(content: bytes, file: str) -> str:
    if content.startswith(OTHER_FILE_SIGNATURES):
        hint = "save it as a plain SVG, not compressed, or give it the ending of its own format"
        raise mistake("this file is named as an SVG, but is something else", Place(file), hint)
    # No text is printed, so a letter in the wrong encoding does no harm.
    encoding = detect_encoding(content, (*UNICODE, WESTERN))
    text = content.decode(encoding, "replace").lstrip("\ufeff").rstrip("\x1a\0")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise mistake("this SVG is empty", Place(file), "save or download it again")
    return text


def check_limits(nodes: int, characters: int, depth: int, place: Place) -> None:
    if depth > DEEPEST_NESTING:
        message = f"this SVG is nested deeper than the limit of {DEEPEST_NESTING} levels"
        raise mistake(message, place, "ungroup its parts, or export it as a PNG")
    if nodes > MOST_NODES or characters > MOST_CHARACTERS:
        limit = f"{MOST_NODES:,} nodes" if nodes > MOST_NODES else f"{MOST_CHARACTERS // MB} MB of text"
        raise mistake(f"with all that it repeats, this SVG is past the limit of {limit}", place, SIMPLIFY)


class _Parser:
    def __init__(self, text: str, file: str, omissions: Omissions) -> None:
        # The XML declaration is blanked out, since we do not need it and Expat refuses a blank line before it.
        self._text = XML_DECLARATION.sub(lambda found: re.sub(".", " ", found[0]), text)
        self._tree, self._omissions = Tree(file, text.split("\n"), [], {}), omissions
        self._open: list[SvgElement] = []
        self._prefix = ""
        self._entity_uses = Counter(ENTITY.findall(text))
        self._characters, self._declarations = len(text), 0
        # The parser ignores namespaces, since files that people paste together often leave them undeclared.
        self._expat = parser = expat.ParserCreate()
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = self._count_declaration
        parser.ExternalEntityRefHandler = self._other_file
        parser.ProcessingInstructionHandler = lambda name, _: name == "xml-stylesheet" and self._other_file()

    def tree(self) -> Tree:
        try:
            self._expat.Parse(self._text, True)
        except expat.ExpatError as error:
            expat_message = expat.errors.messages[error.code]
            cause, hint = XML_ERRORS.get(expat_message, (expat_message, SAVE_AGAIN))
            if expat_message == expat.errors.XML_ERROR_TAG_MISMATCH:
                last = self._open[-1]
                cause, hint = f"{quoted(last.tag)} from line {last.line} is not closed", "end it with /> or an end tag"
            place = Place(self._tree.file, error.lineno, error.offset + 1, 1, self._tree.lines)
            raise mistake(f"this SVG is damaged: {cause}", place, hint) from None
        return self._tree

    def _place(self) -> Place:
        line, column = self._expat.CurrentLineNumber, self._expat.CurrentColumnNumber + 1
        return Place(self._tree.file, line, column, 1, self._tree.lines)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        place, elements = self._place(), self._tree.elements
        check_limits(len(elements) + 1, self._characters, len(self._open) + 1, place)
        if not elements:
            if name.rpartition(":")[2] != "svg":
                hint = "if it is a web page that shows the picture, download the picture itself"
                raise mistake(f"this is not an SVG: it starts with {quoted(name)}", place, hint)
            self._prefix = name.removesuffix("svg")
        if link := next((value for key, value in attributes.items() if key.endswith(":href")), None):
            attributes.setdefault("href", link)
        parent = self._open[-1] if self._open else None
        tag = name.removeprefix(self._prefix).removeprefix("svg:")
        element = SvgElement(tag, attributes, place.line, place.column, parent)
        if parent:
            parent.children.append(element)
        if "id" in attributes:
            self._tree.by_id.setdefault(attributes["id"], element)
        elements.append(element)
        self._open.append(element)

    def _end(self, name: str) -> None:
        element = self._open.pop()
        element.has_text = any(map(str.strip, element.text)) or any(child.has_text for child in element.children)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Counts an entity's uses against the limits before any is expanded.

        Entities cannot simply be refused, since Illustrator writes them.
        """
        self._count_declaration()
        if is_parameter or ENTITY.search(value or ""):
            message = f"the entity {quoted(name)} builds on others, and could grow without limit"
            raise mistake(message, self._place(), SAVE_AGAIN)
        self._characters += len(value or "") * self._entity_uses[name]
        check_limits(0, self._characters, 0, self._place())

    def _count_declaration(self, *_: object) -> None:
        self._declarations += 1
        if self._declarations > MOST_DOCTYPE_DECLARATIONS:
            message = f"this DOCTYPE is past the limit of {MOST_DOCTYPE_DECLARATIONS:,} declarations"
            raise mistake(message, self._place(), SAVE_AGAIN)

    def _other_file(self, *_: object) -> int:
        """Notes a link to another file, and tells Expat to go on without that file."""
        self._omissions.note(OTHER_FILE, self._expat.CurrentLineNumber)
        return 1
