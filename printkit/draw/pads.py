"""Measures and draws a score pad. Its rows grow to fill the height that the pad is given."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Placed, Record, stacked
from printkit.core.paint import INK, LINE, SOFT_LINE, THIN_LINE, Paint, is_dark, tint
from printkit.draw.pad_names import RowName
from printkit.draw.pen import Pen
from printkit.draw.table_drawer import (
    ALWAYS_BLACK,
    HEAVY_LINE,
    CellRole,
    MeasuredCell,
    MeasuredRow,
    MeasuredTable,
    TableRule,
)
from printkit.text.style import Style

# In mm: the first column's least width, and its least width in a pad that has room for all columns to be that wide.
FIRST_COLUMN, WIDE_FIRST_COLUMN = 16.0, 24.0
# In mm: the widths of a player's column.
NARROWEST_COLUMN, COMFORTABLE_COLUMN, ROOMY_COLUMN = 8.0, 13.0, 20.0
# In mm: the heights of a row for a score.
LOWEST_ROW, COMFORTABLE_ROW, TALLEST_ROW = 3.6, 6.5, 20.0
# The height of each kind of row, as a multiple of a score's row. A heading takes only what its words need.
RELATIVE_HEIGHTS = {"players": 1.3, "score": 1.0, "total": 1.3, "heading": 0.0}
# A row's fill is lightened so that pupils can write on it. A light color and a dark color keep these shares.
LIGHT_TINT, DARK_TINT = 0.5, 0.15
HINT_STYLE = Style(7.5, leading=1.1)
RULE_BETWEEN_SCORES = TableRule(THIN_LINE, SOFT_LINE)


class ScoreRow(NamedTuple):
    kind: Literal["players", "score", "total", "heading"]
    # A plain string is centered, and shrinks to fit.
    name: RowName | str
    fill: Paint | None = None
    has_heavy_top: bool = False


class Pad(NamedTuple):
    rows: Sequence[ScoreRow]
    # A name for each column of scores. An empty name is left to fill in.
    players: Sequence[str]

    def comfortable_width(self, pen: Pen) -> float:
        return self._name_widths(pen)[1] + len(self.players) * max(COMFORTABLE_COLUMN, self._least_column(pen))

    def measured(self, width: float, pen: Pen) -> "MeasuredPad":
        """Divides the width among the columns, and lays out the names of the rows."""
        (least, most), count = self._name_widths(pen), len(self.players)
        headings = (row.name for row in self.rows if row.kind == "heading" and isinstance(row.name, RowName))
        column = self._least_column(pen)
        narrowest = max([least + count * column, *(name.width_range(pen)[0] for name in headings)])
        if narrowest > width:
            raise Overflow("this score pad", narrowest - width)
        spare_for_names = min(max(width / 2, width - count * ROOMY_COLUMN), width - count * COMFORTABLE_COLUMN)
        first = max(least, min(most, spare_for_names), min(WIDE_FIRST_COLUMN, width / (count + 1)))
        first = min(first, width - count * column)
        return MeasuredPad(self, width, first, [self._name_frame(row, width, first, pen) for row in self.rows])

    def _name_frame(self, row: ScoreRow, width: float, first_column: float, pen: Pen) -> Frame:
        """Lays out a row's name. A plain string is drawn later, when the height of its row is known."""
        if isinstance(row.name, str):
            return EMPTY
        return row.name.frame(width if row.kind == "heading" else first_column, pen)

    def _least_column(self, pen: Pen) -> float:
        return NARROWEST_COLUMN

    def _name_widths(self, pen: Pen) -> tuple[float, float]:
        """Returns the least and the most width that the first column needs."""
        names = (row.name for row in self.rows if row.kind != "heading" and isinstance(row.name, RowName))
        ranges = [(FIRST_COLUMN, FIRST_COLUMN), *(name.width_range(pen) for name in names)]
        return max(least for least, _ in ranges), max(most for _, most in ranges)


class MeasuredPad(NamedTuple):
    """A measured pad has a known width, and the names of its rows are laid out."""

    pad: Pad
    width: float
    first_column: float
    names: Sequence[Frame]

    def height(self, row_height: float) -> float:
        """Returns the pad's height if a row for a score is `row_height` high, or higher where its name needs that."""
        return sum(self._heights(row_height))

    def part(self, start: int, end: int) -> "MeasuredPad":
        """Returns a pad of the top row and the rows from `start` up to `end`."""
        pad = self.pad._replace(rows=[self.pad.rows[0], *self.pad.rows[start:end]])
        return self._replace(pad=pad, names=[self.names[0], *self.names[start:end]])

    def frame(self, room: float, pen: Pen) -> Frame:
        heights = self._heights(self._row_height_for(room))
        rules = [None, *(_rule_between(*neighbors) for neighbors in pairwise(self.pad.rows))]
        rows = [
            MeasuredRow(self._cells(row, name, height, pen), height, above=rule)
            for row, name, height, rule in zip(self.pad.rows, self.names, heights, rules, strict=True)
        ]
        players = len(self.pad.players)
        widths = [self.first_column, *[self._column] * players]
        column_rules = [None, TableRule(LINE), *[RULE_BETWEEN_SCORES] * (players - 1), None]
        return MeasuredTable(rows, widths, column_rules, is_rounded=True).frame()._replace(record=Record("score-pad"))

    @property
    def _column(self) -> float:
        return (self.width - self.first_column) / len(self.pad.players)

    def _heights(self, row_height: float) -> list[float]:
        return [
            max(name.height, RELATIVE_HEIGHTS[row.kind] * row_height)
            for row, name in zip(self.pad.rows, self.names, strict=True)
        ]

    def _row_height_for(self, room: float) -> float:
        """Returns the height of a row for a score at which the pad fills the room."""
        # A row whose name is taller than its share keeps the name's height. The other rows share what is left.
        needs = [(RELATIVE_HEIGHTS[row.kind], name.height) for row, name in zip(self.pad.rows, self.names, strict=True)]
        shares = sum(share for share, _ in needs)
        for share, height in sorted(needs, key=lambda need: need[0] / need[1] if need[1] else math.inf)[:-1]:
            if height * shares > share * room or not share:
                room, shares = room - height, shares - share
        return min(TALLEST_ROW, room / shares)

    def _cells(self, row: ScoreRow, name: Frame, height: float, pen: Pen) -> list[MeasuredCell]:
        if isinstance(row.name, str):
            name = _centered(row.name, self.first_column, height, pen)
        if row.kind == "heading":
            return [MeasuredCell(name, 0, "RowName", across=len(self.pad.players) + 1, fill=row.fill)]
        fill = row.fill and tint(row.fill, DARK_TINT if is_dark(row.fill) else LIGHT_TINT)
        role: CellRole = "TH" if row.kind == "players" else "RowName"
        cells = [MeasuredCell(name, 0, role, fill=fill)]
        for column, player in enumerate(self.pad.players, 1):
            if row.kind == "players":
                cells.append(MeasuredCell(_player(player, self._column, height, pen), column, "TH", fill=fill))
            else:
                cells.append(MeasuredCell(EMPTY, column, fill=fill))
        return cells


def comfortable_row(pen: Pen) -> float:
    """Returns the height of a row in which a score is easy to write."""
    return COMFORTABLE_ROW * pen.theme.picture_scale


def label_style(pen: Pen) -> Style:
    """Returns the style of the players' names and of the rounds' numbers."""
    return Style(pen.caption_size, bold=True, leading=1.1)


def _rule_between(above: ScoreRow, below: ScoreRow) -> TableRule:
    ink = ALWAYS_BLACK if any(row.fill and is_dark(row.fill) for row in (above, below)) else INK
    if below.has_heavy_top:
        return TableRule(HEAVY_LINE, ink)
    return RULE_BETWEEN_SCORES if above.kind == below.kind == "score" else TableRule(LINE, ink)


def _player(name: str, width: float, height: float, pen: Pen) -> Frame:
    """Draws a player's name or, if it is empty, the small hint "Name" in the corner of the cell."""
    if name:
        return _centered(name, width, height, pen)
    hint = pen.typesetter.fitted(pen.say("name"), HINT_STYLE, width - 1.5, height)
    return Frame(width, height, (Placed(hint, 1.2, 0.8),))


def _centered(text: str, width: float, height: float, pen: Pen) -> Frame:
    words = pen.typesetter.fitted(text, label_style(pen), width - 2, height) if text else EMPTY
    return stacked([words], width, align="center")
