"""The Markdown of a layout, as paragraphs of emphasized text.

Only headings, emphasis, lists and rules are markup. All else prints as typed.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.problems import Place
from printkit.spec.convert import Reader, scalar
from printkit.spec.placeholders import look_up
from printkit.spec.source import Node

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Holds a placeholder's place while the text is parsed, so that its value is never read as markup.
# A lone surrogate cannot occur in a layout.
SLOT = "\ud800"
MARKUP = re.compile(r"[*_\\\n]|^\s*(?:[-+#]|\d+[.)])")
ONE_HEADING = re.compile(r"(#{1,6}) +([^*_\\\n#]+)")
# 2*3*4 is arithmetic, and a run of underscores is a blank to write on.
LITERAL = re.compile(r"(?<=[\d)])\*(?=[\w(])|(?<=\w)\*(?=[\d(])|(?<![\\_])_{3,}")
BLOCK_MARK = re.compile(r"\A(\s*\d*)([-+#.)]|\*(?= ))")


class Piece(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class Paragraph(NamedTuple):
    pieces: tuple[Piece, ...]
    # 1 to 6 for a heading.
    level: int = 0
    # How many lists it is in, and the bullet or number if it opens an item.
    depth: int = 0
    marker: str = ""
    is_rule: bool = False


class Markdown(NamedTuple):
    """Text with a SLOT for each placeholder, and the values that fill them in order."""

    template: str
    values: tuple[str, ...]
    place: Place

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Markdown":
        pieces, values = look_up(scalar(node, name, "text", reader), reader.scope or {})
        return cls(SLOT.join(pieces), values, node.place)

    def as_cell(self) -> "Markdown":
        """A single line is then never a list or a heading: "- 5" is a number."""
        return (
            self if "\n" in self.template.strip() else self._replace(template=BLOCK_MARK.sub(r"\1\\\2", self.template))
        )


def paragraphs_of(template: str) -> tuple[Paragraph, ...]:
    # Most labels need no parser, and it takes a while to load.
    text = template.strip()
    if heading := ONE_HEADING.fullmatch(text):
        return (Paragraph((Piece(heading[2]),), len(heading[1])),)
    if not MARKUP.search(text) or not text.strip("*-+#"):
        return (Paragraph((Piece(text),)),) if text else ()
    escaped = LITERAL.sub(lambda match: "".join("\\" + char for char in match[0]), template)
    return tuple(_read(_parser().parse(escaped)))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Past its nesting limit the parser drops text; this one is beyond what a page can indent.
    parser = MarkdownIt("zero", {"maxNesting": 200})
    parser.enable(["heading", "lheading", "list", "hr", "emphasis", "escape", "newline"])
    # It sets itself up at its first use, which two threads must not do at once.
    parser.parse("*first*")
    return parser


def _read(tokens: list["Token"]) -> Iterator[Paragraph]:
    level = 0
    marker = ""
    # For each open list: the number typed on its first item, and its items so far.
    lists: list[tuple[str, int]] = []
    for token in tokens:
        if marker and token.type in ("list_item_close", "bullet_list_open", "ordered_list_open", "hr"):
            yield Paragraph((), depth=len(lists), marker=marker)
            marker = ""
        if token.type.endswith("_list_open"):
            lists.append(("", 0))
        elif token.type.endswith("_list_close"):
            lists.pop()
        elif token.type == "list_item_open":
            first, count = lists[-1][0] or token.info, lists[-1][1]
            lists[-1] = (first, count + 1)
            # "1. 1. 1." counts up; any other numbers print as typed.
            number = str(int(first) + count) if count and token.info == first != "" else token.info
            marker = number + token.markup if number else "•"
        elif token.type in ("heading_open", "heading_close"):
            level = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.type == "hr":
            yield Paragraph((), is_rule=True)
        elif token.type == "inline":
            yield Paragraph(tuple(_pieces(token.children or [])), level, len(lists), marker)
            marker = ""


def _pieces(tokens: list["Token"]) -> Iterator[Piece]:
    bold = italic = 0
    for token in tokens:
        if token.tag == "strong":
            bold += token.nesting
        elif token.tag == "em":
            italic += token.nesting
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
            yield Piece(text, bold > 0, italic > 0)
