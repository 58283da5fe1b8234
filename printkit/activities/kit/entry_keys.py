"""Draws the answer key of a game with no grid, as a table of the game's entries."""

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
from printkit.draw.word_lists import cell_frame, is_pictured, likely_line_count
from printkit.pictures.finding import Cell
from printkit.text.style import Style

# One key has at most MOST_ROWS rows and MOST_LINES lines of text. Lines are estimated by counting characters.
MOST_ROWS, MOST_LINES, CHARACTERS_IN_A_LINE = 16, 26, 28
LINES_OF_A_PICTURE, CHARACTERS_OF_A_PICTURE = 3, 7
NARROW_KEY, WIDE_KEY, COLUMN_GAP, PADDING = 55.0, 80.0, 3.0, 0.7
# A narrow key has at most this many characters in its columns together.
MOST_IN_A_NARROW_KEY = 24
RULE = TableRule(THIN_LINE, SOFT_LINE)


class KeyRow(NamedTuple):
    # The row's number, such as "3", or "" if the rows are not numbered.
    label: str
    left: Cell
    right: Cell
    third: Cell = Cell("")

    @property
    def cells(self) -> list[Cell]:
        return [self.left, self.right, *[self.third] * bool(self.third.text)]


def keys_with_rows(rows: Sequence[KeyRow], title: str, mark: str = "") -> list[AnswerKey]:
    """Divides the rows among answer keys that are each short enough to fit on a page."""
    keys = []
    for group in even_groups(rows, MOST_ROWS, lambda group: sum(map(_line_count, group)) <= MOST_LINES):
        facts = {"rows": [[unmarked(cell.text) for cell in row.cells] for row in group]}
        keys.append(AnswerKey(partial(_table, group), facts, mark, title, partial(_least_width, group)))
    return keys


def _longest_texts(rows: Sequence[KeyRow]) -> list[int]:
    return [max(map(_length, column)) for column in zip(*(row.cells for row in rows), strict=True)]


def _length(cell: Cell) -> int:
    return (
        CHARACTERS_OF_A_PICTURE if cell.picture else len(cell.text) + CHARACTERS_OF_A_PICTURE * bool(cell.illustration)
    )


def _least_width(rows: Sequence[KeyRow], pen: Pen) -> float:
    has_pictures = any(is_pictured(cell) for row in rows for cell in row.cells)
    return WIDE_KEY if has_pictures or sum(_longest_texts(rows)) > MOST_IN_A_NARROW_KEY else NARROW_KEY


def _line_count(row: KeyRow) -> int:
    return likely_line_count(row.cells, CHARACTERS_IN_A_LINE, LINES_OF_A_PICTURE)


def _table(rows: Sequence[KeyRow], room: Size, pen: Pen) -> Frame:
    style = Style(pen.caption_size, leading=1.15)
    labels = [pen.typesetter.label(row.label, style._replace(bold=True)) for row in rows]
    indent = max(label.width for label in labels)
    longest = _longest_texts(rows)
    count = len(longest)
    text_width = count * length_of_each(count, room.width - (indent + COLUMN_GAP if indent else 0), COLUMN_GAP)
    left_share = min(0.64, max(0.36, longest[0] / sum(longest)))
    rooms = [text_width * left_share, text_width * (1 - left_share)] if count == 2 else [text_width / count] * count
    label_widths = [indent + COLUMN_GAP] if indent else []
    widths = [*label_widths, *(each + COLUMN_GAP for each in rooms[:-1]), rooms[-1]]
    measured = []
    for label, row in zip(labels, rows, strict=True):
        contents = [stacked([label], indent, 0, "right")] if indent else []
        contents += [cell_frame(cell, width, style, pen) for cell, width in zip(row.cells, rooms, strict=True)]
        # All cells of a row get the same height, so that their contents line up at the top, or beside a picture.
        height = max(content.height for content in contents)
        drop = 0.5 if any(cell.picture or cell.illustration for cell in row.cells) else 0
        cells = [
            MeasuredCell(Frame(each.width, height, (Placed(each, 0, drop * (height - each.height)),)), at)
            for at, each in enumerate(contents)
        ]
        measured.append(MeasuredRow(cells, height + 2 * PADDING, RULE, RULE))
    return MeasuredTable(measured, widths).frame()
