"""The answer key of a game with no grid, which lists its entries in a table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.splitting import even_groups
from printkit.block.keys import AnswerKey
from printkit.core.frame import Frame, Placed, stacked
from printkit.core.geometry import Size, length_of_each
from printkit.core.paint import SOFT_LINE, THIN_LINE
from printkit.core.shifts import unmarked
from printkit.draw.pen import Pen
from printkit.draw.table_drawer import MeasuredCell, MeasuredRow, MeasuredTable, TableRule
from printkit.draw.word_lists import cell_frame, is_pictured
from printkit.pictures.finding import Cell
from printkit.text.style import Style

# One key has at most so many rows, and about so many lines of so many characters.
MOST_ROWS, MOST_LINES, CHARACTERS_IN_A_LINE = 16, 26, 28
LINES_OF_A_PICTURE = 3
WIDTH, BETWEEN, PADDING = 80.0, 3.0, 0.7
RULE = TableRule(THIN_LINE, SOFT_LINE)


class KeyRow(NamedTuple):
    # Such as "3", or nothing.
    mark: str
    left: Cell
    right: Cell


def keys_with_rows(rows: Sequence[KeyRow], title: str, mark: str = "") -> list[AnswerKey]:
    """Divides the rows among keys that are short enough to stand on a page."""
    keys = []
    for group in even_groups(rows, MOST_ROWS, lambda group: sum(map(_lines, group)) <= MOST_LINES):
        facts = {"rows": [[unmarked(row.left.text), unmarked(row.right.text)] for row in group]}
        keys.append(AnswerKey(partial(_table, group), facts, mark, title, lambda pen: WIDTH))
    return keys


def _lines(row: KeyRow) -> int:
    cells = (row.left, row.right)
    return max(
        LINES_OF_A_PICTURE if is_pictured(cell) else 1 + len(cell.text) // CHARACTERS_IN_A_LINE for cell in cells
    )


def _table(rows: Sequence[KeyRow], room: Size, pen: Pen) -> Frame:
    style = Style(pen.caption_size, leading=1.15)
    marks = [pen.typesetter.label(row.mark, style._replace(bold=True)) for row in rows]
    indent = max(mark.width for mark in marks)
    both = 2 * length_of_each(2, room.width - (indent + BETWEEN if indent else 0), BETWEEN)
    longest = max(len(row.left.text) for row in rows), max(len(row.right.text) for row in rows)
    left = both * min(0.64, max(0.36, longest[0] / sum(longest)))
    mark_widths = [indent + BETWEEN] if indent else []
    widths = [*mark_widths, left + BETWEEN, both - left]
    measured = []
    for mark, row in zip(marks, rows, strict=True):
        contents = [stacked([mark], indent, 0, "right")] if indent else []
        contents += [cell_frame(row.left, left, style, pen), cell_frame(row.right, both - left, style, pen)]
        # The cells of a row start at the same height.
        height = max(content.height for content in contents)
        cells = [MeasuredCell(Frame(each.width, height, (Placed(each),)), at) for at, each in enumerate(contents)]
        measured.append(MeasuredRow(cells, height + 2 * PADDING, RULE, RULE))
    return MeasuredTable(measured, widths).frame()
