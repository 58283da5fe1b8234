"""A score pad: a rounded table that shares out the height that it is given."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from printkit.core.frame import EMPTY, Frame, Placed, Record, Shape, centered, side_by_side, stacked
from printkit.core.geometry import line, rounded
from printkit.core.misfits import Overflow
from printkit.core.paint import INK, LINE, SOFT_LINE, THIN_LINE, Paint, is_dark, tint
from printkit.draw.boxes import RADIUS, box
from printkit.draw.pad_names import RowName
from printkit.draw.pen import Pen
from printkit.draw.table_cells import FAST_INK, HEAVY_LINE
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
        """Large print cannot shrink to fit, so a row is as high as its centered words."""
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
    """A pad whose width is known, and so how high the names of its rows are."""

    pad: Pad
    width: float
    first_column: float
    names: Sequence[Frame]

    def height(self, unit: float) -> float:
        """With a row for a score `unit` high, where its name needs no more."""
        return sum(self._heights(unit))

    def part(self, start: int, end: int) -> "MeasuredPad":
        """Those rows, below the top row."""
        pad = self.pad._replace(rows=[self.pad.rows[0], *self.pad.rows[start:end]])
        return self._replace(pad=pad, names=[self.names[0], *self.names[start:end]])

    def frame(self, room: float, pen: Pen) -> Frame:
        heights = self._heights(self._unit_for(room))
        rows = [self._row(*each, pen) for each in zip(self.pad.rows, self.names, heights, strict=True)]
        table = stacked(rows, self.width)._replace(role="Table")
        tops = list(accumulate(heights, initial=0.0))
        # No gray line may run over a heavy one.
        rules = sorted((*self._level_rules(tops), *self._upright_rules(tops)), key=lambda rule: rule.weight > LINE)
        ruled = box(self.width, table.height, *rules, Placed(table))
        return ruled._replace(items=(*self._fills(tops), *ruled.items), record=Record("score-pad"))

    @property
    def _column(self) -> float:
        return (self.width - self.first_column) / len(self.pad.players)

    def _heights(self, unit: float) -> list[float]:
        return [max(name.height, SHARES[row.kind] * unit) for row, name in zip(self.pad.rows, self.names, strict=True)]

    def _unit_for(self, room: float) -> float:
        """The rows whose names need more than their share get that, the neediest first. The others share the rest."""
        needs = [(SHARES[row.kind], name.height) for row, name in zip(self.pad.rows, self.names, strict=True)]
        shares = sum(share for share, _ in needs)
        for share, height in sorted(needs, key=lambda need: need[0] / need[1] if need[1] else math.inf)[:-1]:
            if height * shares > share * room or not share:
                room, shares = room - height, shares - share
        return min(TALLEST_ROW, room / shares)

    def _row(self, row: ScoreRow, name: Frame, height: float, pen: Pen) -> Frame:
        role, count = "TH" if row.kind == "players" else "RowName", len(self.pad.players)
        if isinstance(row.name, str):
            first = _centered(row.name, self.first_column, height, role, pen)
        else:
            first = Frame(name.width, height, (Placed(name, 0, (height - name.height) / 2),), role)
        if row.kind == "heading":
            cells = [first._replace(span=(count + 1, 1))]
        elif row.kind == "players":
            cells = [first, *(_player(player, self._column, height, pen) for player in self.pad.players)]
        else:
            cells = [first, *[Frame(self._column, height, role="TD")] * count]
        return side_by_side(cells)._replace(role="TR")

    def _fills(self, tops: list[float]) -> Iterator[Shape]:
        """They follow the box's rounded corners."""
        left, right = LINE / 2, self.width - LINE / 2
        edges = [LINE / 2, *tops[1:-1], tops[-1] - LINE / 2]
        for index, (row, (top, bottom)) in enumerate(zip(self.pad.rows, pairwise(edges), strict=True)):
            if fill := row.fill:
                if row.kind != "heading":
                    fill = tint(fill, DARK_TINT if is_dark(fill) else LIGHT_TINT)
                upper, lower = (RADIUS if index == end else 0 for end in (0, len(self.pad.rows) - 1))
                corners = (complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom))
                yield Shape(rounded(corners, (upper, upper, lower, lower)), fill, None)

    def _level_rules(self, tops: list[float]) -> Iterator[Shape]:
        for (above, below), y in zip(pairwise(self.pad.rows), tops[1:], strict=False):
            path = line(complex(LINE, y), complex(self.width - LINE, y))
            ink = FAST_INK if any(row.fill and is_dark(row.fill) for row in (above, below)) else INK
            if below.has_heavy_top:
                yield Shape(path, None, ink, HEAVY_LINE)
            elif above.kind == below.kind == "score":
                yield Shape(path, None, SOFT_LINE, THIN_LINE)
            else:
                yield Shape(path, None, ink)

    def _upright_rules(self, tops: list[float]) -> Iterator[Shape]:
        """They stop at each heading."""
        edges, rows = [LINE, *tops[1:-1], tops[-1] - LINE], self.pad.rows
        for is_heading, group in groupby(range(len(rows)), lambda index: rows[index].kind == "heading"):
            run = list(group)
            for column in () if is_heading else range(len(self.pad.players)):
                x = self.first_column + column * self._column
                path = line(complex(x, edges[run[0]]), complex(x, edges[run[-1] + 1]))
                yield Shape(path, None, SOFT_LINE, THIN_LINE) if column else Shape(path)


def _player(name: str, width: float, height: float, pen: Pen) -> Frame:
    if name:
        return _centered(name, width, height, "TH", pen)
    hint = pen.typesetter.fitted(pen.say("name"), HINT, width - 1.5, height)
    return Frame(width, height, (Placed(hint, 1.2, 0.8),), "TH")


def _bold(pen: Pen) -> Style:
    return Style(pen.caption_size, bold=True, leading=1.1)


def _least_width(text: str, pen: Pen) -> float:
    return pen.typesetter.least_width((Span(text),), _bold(pen)) + 3


def _centered(text: str, width: float, height: float, role: str, pen: Pen) -> Frame:
    words = pen.typesetter.fitted(text, _bold(pen), width - 2, height) if text else EMPTY
    return Frame(width, height, (centered(words, complex(width, height) / 2),), role)
