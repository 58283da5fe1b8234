"""Reads a Word document's paragraphs and tables with mammoth."""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import mammoth
from mammoth import documents

from printkit.core.problems import Problem
from printkit.lists.read.word.simplified import SimplifiedDocument
from printkit.lists.workbook.runs import ELEVATIONS, CellRun, joined

# Most fonts lack Word's special hyphens and the arrows that it makes of --> and ==>, so plain ones replace them.
PLAIN_CHARACTERS = str.maketrans({"\u2011": "-", "\u00ad": "", "\U0001f86a": "→", "\U0001f87a": "→", "\u2794": "→"})
WHITESPACE = {documents.Tab: "\t", documents.Break: "\n"}
HEADING_STYLES = ("heading", "title", "subtitle", "toc ", "caption")
NESTED_LIST_STYLE = re.compile(r"List (?:Bullet|Number) ([2-5])")
UNREAD_TEXT = Problem(
    "some text or symbols could not be read, and are left out", None, "compare the print with the document", "warning"
)


class Look(NamedTuple):
    """Holds the formatting of a paragraph that tells a title from an entry."""

    is_bold: bool
    is_centered: bool
    # This is the font size in points, or None if the paragraph takes the size from its style.
    size: float | None


class WordParagraph(NamedTuple):
    text: str
    look: Look
    is_heading: bool
    # This is the nesting depth within a numbered or bulleted list, from 0, or None outside such a list.
    level: int | None
    is_numbered: bool
    follows_empty_line: bool

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.text.split("\n") if line.strip()]


class WordCell(NamedTuple):
    blocks: "list[WordParagraph | WordTable]"
    row_span: int
    column_span: int

    @property
    def paragraphs(self) -> list[WordParagraph]:
        return [
            each for block in self.blocks for each in (block.paragraphs if isinstance(block, WordTable) else [block])
        ]

    @property
    def text(self) -> str:
        return "\n".join(paragraph.text for paragraph in self.paragraphs)


class WordTable(NamedTuple):
    rows: list[list[WordCell]]

    @property
    def filled_cells(self) -> list[WordCell]:
        return [cell for row in self.rows for cell in row if cell.blocks]

    @property
    def paragraphs(self) -> list[WordParagraph]:
        return [paragraph for cell in self.filled_cells for paragraph in cell.paragraphs]

    @property
    def size(self) -> int:
        """Returns the number of filled cells."""
        return len(self.filled_cells)

    @property
    def first_text(self) -> str:
        return " ".join(self.filled_cells[0].text.split())


class Body(NamedTuple):
    # Empty paragraphs and empty tables are left out.
    blocks: list[WordParagraph | WordTable]
    warnings: list[Problem]


def read_body(document: SimplifiedDocument) -> Body:
    found = []

    def capture(parsed: Any) -> Any:
        # mammoth exposes the parsed document only to this hook. An empty copy is returned, since no HTML is needed.
        found.append(parsed)
        return parsed.copy(children=[])

    try:
        mammoth.convert_to_html(io.BytesIO(document.content), transform_document=capture, external_file_access=False)
    except (AttributeError, TypeError) as error:
        raise ValueError("its parts do not fit together") from error
    texts = mammoth.transforms.get_descendants_of_type(found[0], (documents.Text, documents.Checkbox))
    return Body(list(_blocks(found[0])), document.warnings + [UNREAD_TEXT] * (len(texts) < document.text_count))


def _blocks(parent: Any) -> Iterator[WordParagraph | WordTable]:
    follows_empty_line = False
    for element in parent.children:
        if isinstance(element, documents.Paragraph):
            if paragraph := _paragraph(element, follows_empty_line):
                yield paragraph
            follows_empty_line = paragraph is None
        elif isinstance(element, documents.Table):
            rows = [
                [
                    WordCell(list(_blocks(cell)), cell.rowspan, max(1, cell.colspan))
                    for cell in _children_of_type(row, documents.TableCell)
                ]
                for row in _children_of_type(element, documents.TableRow)
            ]
            if (table := WordTable(rows)).size:
                yield table


def _children_of_type(parent: Any, kind: type) -> list[Any]:
    return [child for child in parent.children if isinstance(child, kind)]


def _paragraph(element: Any, follows_empty_line: bool) -> WordParagraph | None:
    runs = list(_texts(element, documents.run([])))
    if not (visible := [run for run, text in runs if text.strip()]):
        return None
    pieces = [CellRun(text, ELEVATIONS.get(run.vertical_alignment) if text.strip() else None) for run, text in runs]
    return WordParagraph(
        text=joined(pieces, "level").strip(),
        look=Look(all(run.is_bold for run in visible), element.alignment == "center", visible[0].font_size),
        is_heading=(element.style_name or "").lower().startswith(HEADING_STYLES),
        level=_level(element),
        is_numbered=bool(element.numbering and element.numbering.is_ordered),
        follows_empty_line=follows_empty_line,
    )


def _level(paragraph: Any) -> int | None:
    # Word stores level 0 for the styles of nested lists, such as "List Bullet 2", so the style's name gives the level.
    if inner := NESTED_LIST_STYLE.fullmatch(paragraph.style_name or ""):
        return int(inner[1]) - 1
    return int(paragraph.numbering.level_index) if paragraph.numbering else None


def _texts(parent: Any, run: Any) -> Iterator[tuple[Any, str]]:
    """Yields each piece of text with the run that formats it. Links and runs may be nested in each other."""
    for child in parent.children:
        if isinstance(child, documents.HasChildren):
            yield from _texts(child, child if isinstance(child, documents.Run) else run)
        elif isinstance(child, documents.Text):
            yield run, child.value.translate(PLAIN_CHARACTERS)
        elif type(child) in WHITESPACE:
            yield run, WHITESPACE[type(child)]
