"""Measures a score pad, whose rows share out the height that it is given."""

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
from printkit.text.style import Span, Style

FIRST_COLUMN, WIDE_FIRST_COLUMN = 16.0, 24.0
NARROWEST_COLUMN, COMFORTABLE_COLUMN, ROOMY_COLUMN = 8.0, 13.0, 20.0
LOWEST_ROW, COMFORTABLE_ROW, TALLEST_ROW = 3.6, 6.5, 20.0
# The height of each kind of row, in rows for a score. A heading takes only what its words need.
SHARES = {"players": 1.3, "score": 1.0, "total": 1.3, "heading": 0.0}
# How much of a row's color is left where pupils write.
LIGHT_TINT, DARK_TINT = 0.5, 0.15
HINT = Style(7.5, leading=1.1)
# In large print, to write a name in.
ROOM_BELOW_HINT = 8.0
BETWEEN_SCORES = TableRule(THIN_LINE, SOFT_LINE)


class ScoreRow(NamedTuple):
    kind: Literal["players", "score", "total", "heading"]
    # A mere string is centered, and shrinks to fit.
    name: RowName | str
    fill: Paint | None = None
    has_heavy_top: bool = False


class Pad(NamedTuple):
    rows: Sequence[ScoreRow]
    # One for each column of scores. An empty one is left to fill in.
    players: Sequence[str]

    def comfortable_width(self, pen: Pen) -> float:
        return self._name_widths(pen)[1] + len(self.players) * max(COMFORTABLE_COLUMN, self._least_column(pen))

    def measured(self, width: float, pen: Pen) -> "MeasuredPad":
        (least, most), count = self._name_widths(pen), len(self.players)
        headings = (row.name for row in self.rows if row.kind == "heading" and isinstance(row.name, RowName))
        column = self._least_column(pen)
        narrowest = max([least + count * column, *(name.width_range(pen)[0] for name in headings)])
        if narrowest > width:
            raise Overflow("this score pad", narrowest - width)
        spared = min(max(width / 2, width - count * ROOMY_COLUMN), width - count * COMFORTABLE_COLUMN)
        first = max(least, min(most, spared), min(WIDE_FIRST_COLUMN, width / (count + 1)))
        if pen.least_size:
            first = min(first, width - count * column)
        names = [
            row.name.frame(width if row.kind == "heading" else first, pen) if isinstance(row.name, RowName) else EMPTY
            for row in self.rows
        ]
        if pen.least_size:
            names = [
                self._with_height(*each, first, (width - first) / count, pen)
                for each in zip(self.rows, names, strict=True)
            ]
        return MeasuredPad(self, width, first, names)

    def _with_height(self, row: ScoreRow, name: Frame, first: float, column: float, pen: Pen) -> Frame:
        """Makes a row's name as high as the row's centered words, since large print cannot shrink them to fit."""
        cells = [(row.name, first)] if isinstance(row.name, str) else []
        cells += [(player or pen.say("name"), column) for player in self.players if row.kind == "players"]
        heights = (pen.typesetter.lines((Span(text),), _bold(pen), room - 2).height + 2 for text, room in cells)
        below_hint = ROOM_BELOW_HINT if row.kind == "players" and not all(self.players) else 0
        if (height := max(heights, default=0) + below_hint) <= name.height:
            return name
        return Frame(name.width, height, (Placed(name, 0, (height - name.height) / 2),))

    def _least_column(self, pen: Pen) -> float:
        if not pen.least_size:
            return NARROWEST_COLUMN
        return max(NARROWEST_COLUMN, *(_least_width(player or pen.say("name"), pen) for player in self.players))

    def _name_widths(self, pen: Pen) -> tuple[float, float]:
        names = (row.name for row in self.rows if row.kind != "heading" and isinstance(row.name, RowName))
        ranges = [(FIRST_COLUMN, FIRST_COLUMN), *(name.width_range(pen) for name in names)]
        if pen.least_size:
            ranges += [(width := _least_width(row.name, pen), width) for row in self.rows if isinstance(row.name, str)]
        return max(least for least, _ in ranges), max(most for _, most in ranges)


class MeasuredPad(NamedTuple):
    """A pad at a known width, with the names of its rows laid out."""

    pad: Pad
    width: float
    first_column: float
    names: Sequence[Frame]

    def height(self, unit: float) -> float:
        """Returns the pad's height if a row for a score is `unit` high, or higher where its name needs it."""
        return sum(self._heights(unit))

    def part(self, start: int, end: int) -> "MeasuredPad":
        """Returns a pad of the top row and the rows from `start` up to `end`."""
        pad = self.pad._replace(rows=[self.pad.rows[0], *self.pad.rows[start:end]])
        return self._replace(pad=pad, names=[self.names[0], *self.names[start:end]])

    def frame(self, room: float, pen: Pen) -> Frame:
        heights = self._heights(self._unit_for(room))
        rules = [None, *(_rule_between(*neighbors) for neighbors in pairwise(self.pad.rows))]
        rows = [
            MeasuredRow(self._cells(row, name, height, pen), height, above=rule)
            for row, name, height, rule in zip(self.pad.rows, self.names, heights, rules, strict=True)
        ]
        players = len(self.pad.players)
        widths = [self.first_column, *[self._column] * players]
        column_rules = [None, TableRule(LINE), *[BETWEEN_SCORES] * (players - 1), None]
        return MeasuredTable(rows, widths, column_rules, is_rounded=True).frame()._replace(record=Record("score-pad"))

    @property
    def _column(self) -> float:
        return (self.width - self.first_column) / len(self.pad.players)

    def _heights(self, unit: float) -> list[float]:
        return [max(name.height, SHARES[row.kind] * unit) for row, name in zip(self.pad.rows, self.names, strict=True)]

    def _unit_for(self, room: float) -> float:
        """Returns the height of a row for a score at which the pad fills the room."""
        # The rows whose names need more than their share get that, the neediest first. The others share the rest.
        needs = [(SHARES[row.kind], name.height) for row, name in zip(self.pad.rows, self.names, strict=True)]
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


def _rule_between(above: ScoreRow, below: ScoreRow) -> TableRule:
    ink = ALWAYS_BLACK if any(row.fill and is_dark(row.fill) for row in (above, below)) else INK
    if below.has_heavy_top:
        return TableRule(HEAVY_LINE, ink)
    return BETWEEN_SCORES if above.kind == below.kind == "score" else TableRule(LINE, ink)


def _player(name: str, width: float, height: float, pen: Pen) -> Frame:
    """Returns a player's name, or a small hint in the corner of the room to write one."""
    if name:
        return _centered(name, width, height, pen)
    hint = pen.typesetter.fitted(pen.say("name"), HINT, width - 1.5, height)
    return Frame(width, height, (Placed(hint, 1.2, 0.8),))


def _bold(pen: Pen) -> Style:
    return Style(pen.caption_size, bold=True, leading=1.1)


def _least_width(text: str, pen: Pen) -> float:
    return pen.typesetter.least_width((Span(text),), _bold(pen)) + 3


def _centered(text: str, width: float, height: float, pen: Pen) -> Frame:
    words = pen.typesetter.fitted(text, _bold(pen), width - 2, height) if text else EMPTY
    return stacked([words], width, align="center")
