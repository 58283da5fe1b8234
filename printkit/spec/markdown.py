"""Reads the Markdown of a layout as paragraphs of emphasized text.

Only headings, emphasis, lists and rules are markup. All else prints as typed.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.problems import Place, Problems, quoted
from printkit.core.shifts import MATHS
from printkit.spec.convert import Reader, scalar
from printkit.spec.placeholders import asks_for_markdown, look_up, split
from printkit.spec.source import Node, Scalar

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# This stands in for a placeholder during parsing, so that its value is never read as markup.
# A lone surrogate cannot occur in a layout.
SLOT = "\ud800"
# The name of a symbol that a layout defines must match this, so that a text can refer to it as `:name:`.
SYMBOL_NAME = r"[^\W\d_][^\W_]*(?:[-_][^\W_]+)*"
MARKUP = re.compile(r"[*_\\\n]|^\s*(?:[-+#]|\d+[.)])")
ONE_HEADING = re.compile(r"(#{1,6}) +([^*_\\\n#]+)")
# These marks are escaped before parsing: 2*3*4 is arithmetic, and a run of underscores is a blank to write on.
LITERAL = re.compile(r"(?<=[\d)])\*(?=[\w(])|(?<=\w)\*(?=[\d(])|(?<![\\_])_{3,}")
# Scripts that use no spaces start at this code point (Thai). In them, emphasis between letters is normal.
FIRST_UNSPACED = "\u0e00"
# This matches the mark that would make a line a list's item or a heading.
BLOCK_MARK = re.compile(r"\A(\s*\d*)([-+#.)]|\*(?= ))")
# In a value that is read as Markdown, this matches maths and escaped colons, which stay as they are, and escaped
# backslashes, which escape nothing after them.
VERBATIM = re.compile(rf"{MATHS.pattern}|\\([\\:])")


class Piece(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class Paragraph(NamedTuple):
    pieces: tuple[Piece, ...]
    # The level is 1 to 6 for a heading, and otherwise 0.
    level: int = 0
    # The depth is the number of lists that the paragraph is nested in.
    depth: int = 0
    # If the paragraph starts a list's item, this is the item's bullet or number.
    marker: str = ""
    is_rule: bool = False


class Markdown(NamedTuple):
    """Holds a text with a SLOT for each placeholder, and the values that fill the slots in order."""

    template: str
    values: tuple[str, ...]
    place: Place
    # These are the indexes of the values whose own emphasis and symbols count, as in `${Rule as markdown}`.
    marked_up: tuple[int, ...] = ()

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Markdown":
        written = scalar(node, name, "text", reader)
        pieces, values = look_up(written, reader.scope or {})
        template = SLOT.join(pieces)
        if "_" in template or "*" in template or "\xa0" in template:
            _warn_of_lost_marks(template, written, reader.problems)
        names = enumerate(split(written.text)[1])
        marked_up = tuple([index for index, each in names if asks_for_markdown(each, reader.scope or {})])
        return cls(template, values, node.place, marked_up)

    def as_cell(self) -> "Markdown":
        """Returns the text for a table's cell, escaped so that a line such as "- 5" is no list or heading."""
        return (
            self if "\n" in self.template.strip() else self._replace(template=BLOCK_MARK.sub(r"\1\\\2", self.template))
        )


def paragraphs_of(template: str) -> tuple[Paragraph, ...]:
    # Most labels are simple enough to skip the Markdown parser, which is slow to import.
    text = template.strip()
    if heading := ONE_HEADING.fullmatch(text):
        return (Paragraph((Piece(heading[2]),), len(heading[1])),)
    if not MARKUP.search(text) or not text.strip("*-+#"):
        return (Paragraph((Piece(text),)),) if text else ()
    return tuple(_read(_tokens(template)))


@lru_cache(maxsize=1024)
def emphasis_in(value: str) -> tuple[tuple[Piece, ...], tuple[str, ...]]:
    """Reads a cell's bold and italics. It returns pieces, and the text for each SLOT in them, which is not markup.

    A cell stands within a paragraph of the layout, so it has no headings or lists, and it keeps its line breaks.
    """
    verbatim = tuple(maths or escaped for maths, escaped in VERBATIM.findall(value))
    template = VERBATIM.sub(SLOT, value)
    if not re.search(r"[*_\\]", template):
        return (Piece(template),), verbatim
    (inline,) = _parser().parseInline(_with_literals_escaped(template))
    return tuple(_pieces(inline.children or [], soft_break="\n")), verbatim


def _tokens(template: str) -> list["Token"]:
    return _parser().parse(_with_literals_escaped(template))


def _with_literals_escaped(template: str) -> str:
    return LITERAL.sub(lambda match: "".join("\\" + char for char in match[0]), template)


def _warn_of_lost_marks(template: str, written: Scalar, problems: Problems) -> None:
    """Warns of each `_` or `*` that the user probably meant to print, but that would vanish."""
    place = written.place
    if unintended := _unintended_emphasis(template):
        first, *others = unintended
        shown = quoted(first.replace(SLOT, "…")) + (f" and {len(others):,} more here" if others else "")
        message = f"in {shown}, '{first[0]}' is taken for emphasis and does not print"
        hint = r"to print it, write \_ or \* (within double quotes, \\_ or \\*); for emphasis, put * around whole words"
        problems.warn(message, place.narrowed_to(first.partition(SLOT)[0]), hint, kind="emphasis")
    typed = place.source_line[place.column - 1 :]
    if "\xa0" in template and typed.startswith('"') and re.search(r"(?<!\\)\\_", typed[: place.length]):
        hint = r"write \\_, or use single quotes"
        problems.warn(r"within double quotes, \_ prints as a space", place.narrowed_to(r"\_"), hint, kind="space")


@lru_cache(maxsize=256)
def _unintended_emphasis(template: str) -> tuple[str, ...]:
    """Returns each emphasized span whose marks may be meant as blanks or multiplication signs.

    The result is cached, since a deck checks the same template for each row.
    """
    if "_" not in template and not re.search(r"\w\*+\w", template):
        return ()
    lines = ([each for each in token.children or [] if each.content or each.markup] for token in _tokens(template))
    return tuple(found for line in lines for found in _unintended_in(line))


def _unintended_in(tokens: list["Token"]) -> Iterator[str]:
    opened = []
    for index, token in enumerate(tokens):
        if token.nesting > 0:
            opened.append(index)
        elif token.nesting < 0:
            start = opened.pop()
            within_word = [_is_within_word(tokens, start), _is_within_word(tokens, index)]
            # Bold at the start or end of a word, as in **sh**ip, is usual in a reading lesson and gets no warning.
            if "_" in token.markup or (all if token.markup == "**" else any)(within_word):
                inside = "".join(each.content or each.markup for each in tokens[start + 1 : index][:20])
                yield token.markup + inside + token.markup


def _is_within_word(tokens: list["Token"], index: int) -> bool:
    if not 0 < index < len(tokens) - 1:
        return False
    neighbors = (tokens[index - 1].content[-1:], tokens[index + 1].content[:1])
    return all(char.isalnum() and char < FIRST_UNSPACED for char in neighbors)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # The parser drops text past its nesting limit, so the limit is set deeper than a page can indent.
    parser = MarkdownIt("zero", {"maxNesting": 200})
    parser.enable(["heading", "lheading", "list", "hr", "emphasis", "escape", "newline"])
    # The parser initializes itself on first use, which is not safe across threads, so it is used once here.
    parser.parse("*first*")
    return parser


def _read(tokens: list["Token"]) -> Iterator[Paragraph]:
    level = 0
    marker = ""
    # Each open list has the number that is typed on its first item, and its count of items so far.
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


def _pieces(tokens: list["Token"], soft_break: str = " ") -> Iterator[Piece]:
    bold = italic = 0
    for token in tokens:
        if token.tag == "strong":
            bold += token.nesting
        elif token.tag == "em":
            italic += token.nesting
        elif text := {"softbreak": soft_break, "hardbreak": "\n"}.get(token.type, token.content):
            yield Piece(text, bold > 0, italic > 0)
