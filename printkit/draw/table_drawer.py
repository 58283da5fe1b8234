"""Draws one page of a table whose sizes are known: its fills, its lines, and its cells with their tags.

Tables of text, score pads and answer keys each measure their own rows, and all are drawn here.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from printkit.core.frame import Frame, Placed, Shape, stacked
from printkit.core.geometry import TOLERANCE, Box, Path, line, moved, rectangle, rounded
from printkit.core.paint import INK, LINE, PAPER, THIN_LINE, Paint
from printkit.draw.boxes import RADIUS, box

CellRole = Literal["TH", "RowName", "TD"]
HEAVY_LINE = 0.7
# Unlike INK, this paint does not turn white where a line runs along the edge of a dark fill.
ALWAYS_BLACK = INK._replace(is_chosen=True)
# Fills overlap by this much, or a screen would show seams between them.
OVERLAP = THIN_LINE / 2
HATCH_STEP = 3.5


class TableRule(NamedTuple):
    """A rule is the line between two rows or two columns."""

    weight: float
    paint: Paint = INK


class MeasuredCell(NamedTuple):
    content: Frame
    column: int
    role: CellRole = "TD"
    # How many columns and rows the cell spans.
    across: int = 1
    down: int = 1
    fill: Paint | None = None
    # Whether the cell is hatched in outline ink, which prints no fills.
    is_hatched: bool = False
    # The distance from the cell's left edge to its content, in mm. The content is centered vertically.
    indent: float = 0


class MeasuredRow(NamedTuple):
    # The cells that start in this row. A position that a merged cell covers has no cell of its own.
    cells: Sequence[MeasuredCell]
    height: float
    # Where two rows meet, the heavier of their rules is drawn.
    above: TableRule | None = None
    below: TableRule | None = None


class _PlacedCell(NamedTuple):
    cell: MeasuredCell
    box: Box


# The cells of one row or column. None stands for the outside of the table.
_Strip = Sequence[_PlacedCell | None]


@dataclass(frozen=True)
class MeasuredTable:
    rows: Sequence[MeasuredRow]
    widths: Sequence[float]
    # A rule for the left edge of each column, and one for the table's right edge. If empty, no vertical rule is drawn.
    column_rules: Sequence[TableRule | None] = ()
    # Whether the table has an outline with rounded corners.
    is_rounded: bool = False
    # Whether rules are drawn in one segment for each cell, so that each segment can turn white on a dark background.
    splits_lines: bool = False
    # Whether outline ink draws a box in place of each fill.
    boxes_fills: bool = False

    def frame(self) -> Frame:
        width, height = self._lefts[-1], self._tops[-1]
        # The heavier lines come last, so that no gray line runs over a black one.
        lines = sorted((*self._horizontal_lines(), *self._vertical_lines()), key=lambda shape: shape.weight)
        outline = box(width, height).items if self.is_rounded else ()
        cells = stacked(map(self._tagged_row, range(len(self.rows))), width)._replace(role="Table")
        return Frame(width, height, (*self._fills(), *lines, *outline, *self._marks_for_outline_ink(), Placed(cells)))

    @cached_property
    def _lefts(self) -> list[float]:
        return list(accumulate(self.widths, initial=0.0))

    @cached_property
    def _tops(self) -> list[float]:
        return list(accumulate((row.height for row in self.rows), initial=0.0))

    @cached_property
    def _placed(self) -> list[list[_PlacedCell]]:
        def placed(cell: MeasuredCell, index: int) -> _PlacedCell:
            left, right = self._lefts[cell.column], self._lefts[cell.column + cell.across]
            top, bottom = self._tops[index], self._tops[index + cell.down]
            return _PlacedCell(cell, Box(left, top, right - left, bottom - top))

        return [[placed(cell, index) for cell in row.cells] for index, row in enumerate(self.rows)]

    @cached_property
    def _grid(self) -> list[list[_PlacedCell | None]]:
        """The grid holds the cell that covers each position, by row and column."""
        grid: list[list[_PlacedCell | None]] = [[None] * len(self.widths) for _ in self.rows]
        for index, row in enumerate(self._placed):
            for placed in row:
                cell = placed.cell
                for covered in grid[index : index + cell.down]:
                    covered[cell.column : cell.column + cell.across] = [placed] * cell.across
        return grid

    def _tagged_row(self, index: int) -> Frame:
        # A row that merged cells from above cover entirely gets no tag, since PDF/UA checkers refuse an empty row.
        cells = []
        for cell, (left, _, width, height) in self._placed[index]:
            down = sum(bool(row.cells) for row in self.rows[index : index + cell.down])
            content = Placed(cell.content, cell.indent, (height - cell.content.height) / 2)
            cells.append(Placed(Frame(width, height, (content,), cell.role, span=(cell.across, down)), left))
        return Frame(self._lefts[-1], self.rows[index].height, tuple(cells), "TR" if cells else "")

    def _horizontal_lines(self) -> Iterator[Shape]:
        belows, aboves = [None, *(row.below for row in self.rows)], [*(row.above for row in self.rows), None]
        rules = [_heavier(*pair) for pair in zip(belows, aboves, strict=True)]
        for rule, y, start, end in self._edges(self._grid, rules, self._tops, self._lefts):
            yield Shape(line(complex(start, y), complex(end, y)), None, rule.paint, rule.weight)

    def _vertical_lines(self) -> Iterator[Shape]:
        columns = list(zip(*self._grid, strict=True))
        for rule, x, start, end in self._edges(columns, self.column_rules, self._lefts, self._tops):
            yield Shape(line(complex(x, start), complex(x, end)), None, rule.paint, rule.weight)

    def _edges(
        self, strips: Sequence[_Strip], rules: Sequence[TableRule | None], positions: list[float], stops: list[float]
    ) -> Iterator[tuple[TableRule, float, float, float]]:
        """Yields the rule, position, start and end of each line between two rows, or between two columns.

        `positions` are the coordinates of the rules, and `stops` those of the cells' edges along a rule.
        """
        outside: _Strip = [None] * (len(stops) - 1)
        if self.is_rounded:
            stops = [LINE / 2, *stops[1:-1], stops[-1] - LINE / 2]
        for rule, position, neighbors in zip(rules, positions, pairwise([outside, *strips, outside]), strict=False):
            if not rule:
                continue
            for first, last in _runs_between_cells(*neighbors):
                # A heavy line is shortened, or its round ends would stick out.
                trim = (rule.weight - THIN_LINE) / 2
                joints = stops[first + 1 : last + 1] if self.splits_lines else []
                for start, end in pairwise([stops[first] + trim, *joints, stops[last + 1] - trim]):
                    yield rule, position, start, end

    def _fills(self) -> Iterator[Shape]:
        for fill, area in self._filled_areas():
            yield Shape(self._path_of_fill(area), fill, None)

    def _path_of_fill(self, area: Box) -> Path:
        left, top = area.x - OVERLAP, area.y - OVERLAP
        right, bottom = area.x + area.width + OVERLAP, area.y + area.height + OVERLAP
        if not self.is_rounded:
            return rectangle(left, top, right - left, bottom - top)
        # In a rounded table, the fill ends under the outline, and follows its rounded corners.
        outer_xs, outer_ys = (LINE / 2, self._lefts[-1] - LINE / 2), (LINE / 2, self._tops[-1] - LINE / 2)
        left, right = max(left, outer_xs[0]), min(right, outer_xs[1])
        top, bottom = max(top, outer_ys[0]), min(bottom, outer_ys[1])
        corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
        return rounded(corners, [RADIUS if at.real in outer_xs and at.imag in outer_ys else 0 for at in corners])

    def _filled_areas(self) -> Iterator[tuple[Paint, Box]]:
        """Yields each fill and its area. Neighbors in a row that have the same fill share one area."""
        for row in self._placed:
            areas: list[tuple[Paint, Box]] = []
            for cell, own in row:
                if areas and areas[-1][0] == cell.fill and _continues(areas[-1][1], own):
                    fill, area = areas.pop()
                    areas.append((fill, area._replace(width=area.width + own.width)))
                elif cell.fill:
                    areas.append((cell.fill, own))
            yield from areas

    def _marks_for_outline_ink(self) -> Iterator[Shape]:
        paths = [rectangle(*area) for fill, area in self._filled_areas() if self.boxes_fills and fill != PAPER]
        paths += [_hatching(area) for row in self._placed for cell, area in row if cell.is_hatched]
        return (Shape(path, weight=THIN_LINE, is_stand_in=True) for path in paths)


def _heavier(one: TableRule | None, other: TableRule | None) -> TableRule | None:
    return max(filter(None, (one, other)), key=lambda rule: rule.weight, default=None)


def _runs_between_cells(before: _Strip, after: _Strip) -> Iterator[tuple[int, int]]:
    """Yields the first and last index of each stretch along which two rows or columns share no merged cell."""
    for is_merged, group in groupby(range(len(before)), lambda index: before[index] is after[index]):
        if not is_merged:
            indexes = list(group)
            yield indexes[0], indexes[-1]


def _continues(area: Box, following: Box) -> bool:
    """Says whether `following` has the same height as `area`, and starts at its right edge."""
    return area.height == following.height and abs(area.x + area.width - following.x) < TOLERANCE


def _hatching(area: Box) -> Path:
    left, top, width, height = area
    path: Path = ()
    for number in range(1, math.ceil((width + height) / HATCH_STEP)):
        # Along each diagonal, x + y is the same.
        total = number * HATCH_STEP
        low = complex(max(0, total - height), min(total, height))
        high = complex(min(total, width), max(0, total - width))
        path += line(low, high)
    return moved(path, complex(left, top))
