"""Declares the rows and cells of a `table` block, and finds the positions that merged cells cover."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from printkit.core.frame import Align
from printkit.core.problems import LayoutError, Problem, counted, quoted
from printkit.spec.convert import Reader, convert, convert_fields
from printkit.spec.fields import Declared, field, fields_of
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.source import BRITISH, Node, Pairs
from printkit.spec.values import Color, Length

LONGEST_SPAN = 100
# People often write these keys in place of `color`, and then get a hint that names it.
SHADING = ("fill", "shade", "shading", "background")
Side = Literal["above", "below"]


@dataclass(frozen=True)
class TableCell(Declared):
    """One cell. In place of each other cell that a merged one covers, write `""`."""

    text: Markdown | None = field(None, "What it says.", main=True)
    across: int = field(1, "How many columns it covers.", low=1, high=LONGEST_SPAN, also=("colspan", "span", "merge"))
    down: int = field(1, "How many rows it covers.", low=1, high=LONGEST_SPAN, also=("rowspan",))
    color: Color | None = field(None, "Shades it.", also=SHADING)
    align: Align | None = field(None, "Where its text sits. Default: as in its column, or the center if merged across.")

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "TableCell":
        if _has_keys_of(cls, node):
            return convert_fields(cls, node, "a cell", reader)
        return cls(node=node, text=Markdown.from_node(node, name, reader))

    @property
    def words(self) -> str:
        """Returns the cell's text as a message quotes it, with "…" for each placeholder."""
        return self.text.template.replace(SLOT, "…").strip() if self.text else ""

    @property
    def filled_text(self) -> str:
        """Returns the cell's text as it is typed, with the values of its placeholders."""
        if not self.text:
            return ""
        pieces = zip(self.text.template.split(SLOT), (*self.text.values, ""), strict=True)
        return "".join(piece + value for piece, value in pieces).strip()

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.color or self.across * self.down > 1)


@dataclass(frozen=True)
class TableRow(Declared):
    """One row of a table."""

    cells: tuple[TableCell, ...] = field((), "From left to right.", main=True, also=("text", "row"))
    color: Color | None = field(None, "Shades it.", also=SHADING)
    heavy_rule: Side | None = field(None, "Draws a heavy line there.", also=("rule", "line", "border"))
    height: Length | None = field(None, "Its least height. Default: the table's `row-height`.", low=0, high=250)

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "TableRow":
        if _has_keys_of(cls, node):
            return convert_fields(cls, node, "a row", reader)
        return cls(node=node, cells=convert(node, tuple[TableCell, ...], name, reader))

    @property
    def column_count(self) -> int:
        """Returns the number of columns in the row, including those that merged cells cover."""
        return max((column + cell.across for column, cell in enumerate(self.cells)), default=0)


def _has_keys_of(declared: type, node: Node) -> bool:
    """Says whether a node is meant as a mapping of the declared keys.

    A mapping whose only key is unknown does not count, since it is most likely text with a colon in it.
    """
    if not isinstance(node, Pairs):
        return False
    known = {name for key, each in fields_of(declared).items() for name in (key, *each.also)}
    return len(node.pairs) != 1 or any(BRITISH.get(key, key) in known for key in node.pairs)


def covered_cells(rows: Sequence[TableRow], columns: int, part: str) -> set[tuple[int, int]]:
    """Returns the row and column of each cell that a merged cell covers. Messages call these rows `part`."""
    covered: set[tuple[int, int]] = set()
    problems = []
    for top, row in enumerate(rows):
        if len(row.cells) > columns:
            message = f"this row has {len(row.cells)} cells, and the header has {columns}"
            hint = "put a cell with a comma in quotes, or add a heading"
            problems.append(Problem(message, row.cells[columns].place(), hint))
            break
        for left, cell in enumerate(row.cells):
            if cell.across * cell.down == 1 or (top, left) in covered:
                continue
            if problem := _overhang_problem(cell, columns - left, len(rows) - top, part):
                problems.append(problem)
                continue
            under = [(y, x) for y in range(top, top + cell.down) for x in range(left, left + cell.across)][1:]
            if not covered.isdisjoint(under):
                hint = "lower its 'across', or the 'down' of the cell above"
                problems.append(Problem("this merged cell runs into one from a row above", cell.place(), hint))
                continue
            covered.update(under)
            written = (rows[y].cells[x] for y, x in under if x < len(rows[y].cells))
            problems += [_hidden_cell_problem(each, cell) for each in written if not each.is_empty]
    if problems:
        raise LayoutError(problems)
    return covered


def _overhang_problem(cell: TableCell, columns_left: int, rows_left: int, part: str) -> Problem | None:
    if cell.across > columns_left:
        message = f"this cell covers {cell.across} columns, but from here the table has only {columns_left}"
        return Problem(message, cell.place("across"), f"write 'across: {columns_left}', or add a column")
    if cell.down > rows_left:
        message = f"this cell covers {cell.down} rows, but from here {part} has only {counted(rows_left, 'row')}"
        return Problem(message, cell.place("down"), f"write 'down: {rows_left}', or add a row to {part}")
    return None


def _hidden_cell_problem(cell: TableCell, merged: TableCell) -> Problem:
    what = quoted(cell.words) if cell.words else "this cell"
    cover = f"the merged cell {quoted(merged.words)}" if merged.words else "a merged cell"
    hint = 'write "" in place of each cell that the merged one covers, and put this one after those'
    return Problem(f"{what} would be hidden under {cover} of line {merged.place().line}", cell.place(), hint)
