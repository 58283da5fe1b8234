"""Measures a table of Markdown cells, and breaks it into pages."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.frame import EMPTY, Align, Frame, Placed, scaled, stacked
from printkit.core.geometry import TOLERANCE
from printkit.core.paint import INK, THIN_LINE, Paint, is_dark
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.draw.stacks import shares, split_into_pages
from printkit.draw.table_cells import Borders, RuledCell
from printkit.draw.table_drawer import ALWAYS_BLACK, HEAVY_LINE, MeasuredCell, MeasuredRow, MeasuredTable, TableRule
from printkit.draw.table_widths import SIDE_PADDING, column_needs, make_room, shared_fairly, widened
from printkit.spec.markdown import Markdown
from printkit.text.style import LEGIBLE, Style

VERTICAL_PADDING = 1.5
ROW_HEIGHT = 8.0


class RuledRow(NamedTuple):
    # The cells that start in this row. A position that a merged cell covers has no cell of its own.
    cells: Sequence[RuledCell]
    least_height: float


class RuledTable(NamedTuple):
    """Describes a table of text with its borders (rules), before it is measured."""

    rows: Sequence[RuledRow]
    columns: int
    # How many rows at the top are repeated on each page.
    header_rows: int = 0
    # The proportions of the columns' widths. If this is empty, the columns are sized by their content.
    widths: tuple[float, ...] = ()
    borders: Borders = "all"
    # The rows and the columns, counted from 1, after which a heavy rule is drawn.
    heavy_rows: frozenset[int] = frozenset()
    heavy_columns: frozenset[int] = frozenset()

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        """Returns a frame for each page, with the header at the top of each."""
        widths, scale = self._widths_and_scale(area.width - THIN_LINE, pen)
        has_dark_fill = any(cell.fill and is_dark(cell.fill) for row in self.rows for cell in row.cells)
        ink = ALWAYS_BLACK if has_dark_fill else INK
        rows = self._measured_rows(widths, scale, ink, pen)
        column_rules = self._column_rules(ink)
        frames = []
        for page in self._pages(rows, area):
            if self.borders == "outside" and page:
                page[0] = page[0]._replace(above=page[0].above or TableRule(THIN_LINE, ink))
                page[-1] = page[-1]._replace(below=page[-1].below or TableRule(THIN_LINE, ink))
            table = MeasuredTable(
                page, widths, column_rules, splits_lines=True, boxes_fills=self.borders != "all"
            ).frame()
            frames.append(Frame(area.width, table.height, (Placed(table, THIN_LINE / 2),)) if page else EMPTY)
        return frames

    def _measured_rows(self, widths: list[float], scale: float, ink: Paint, pen: Pen) -> list[MeasuredRow]:
        pen = pen._replace(style=Style(pen.caption_size * scale))
        rows = [[_measured_cell(cell, widths, SIDE_PADDING * scale, pen) for cell in row.cells] for row in self.rows]
        heights = [row.least_height for row in self.rows]
        # A merged cell adds only what its rows still lack, so it comes after the others.
        needs = [(cell.down, index, cell.content.height) for index, cells in enumerate(rows) for cell in cells]
        for down, index, height in sorted(needs):
            make_room(heights, index, down, height + 2 * VERTICAL_PADDING)
        thin = TableRule(THIN_LINE, ink) if self.borders in ("all", "rows") else None
        rules = [TableRule(HEAVY_LINE, ink) if edge in self.heavy_rows else thin for edge in range(len(rows) + 1)]
        return [MeasuredRow(cells, heights[index], rules[index], rules[index + 1]) for index, cells in enumerate(rows)]

    def _column_rules(self, ink: Paint) -> list[TableRule | None]:
        edges = range(self.columns + 1)
        thin_edges = {"all": edges, "outside": (0, self.columns)}.get(self.borders, ())
        rules = [TableRule(THIN_LINE, ink) if edge in thin_edges else None for edge in edges]
        for edge in self.heavy_columns:
            rules[edge] = TableRule(HEAVY_LINE, ink)
        return rules

    def _pages(self, rows: list[MeasuredRow], area: Area) -> list[list[MeasuredRow]]:
        """Returns the rows of each page. The first page has none if the table must start on the next."""
        header, body = rows[: self.header_rows], rows[self.header_rows :]
        header_height = sum(row.height for row in header)
        runs = list(_unbreakable_runs(body))
        heights = [sum(row.height for row in body[run]) for run in runs]
        if area.next_height is not None:
            for run, height in zip(runs, heights, strict=True):
                if run.stop - run.start > 1 and (excess := header_height + height - area.next_height) > TOLERANCE:
                    hint = "a merged cell stays on one page: lower its 'down', or make the rows lower"
                    raise Overflow(f"the merged part from row {run.start + 1} to row {run.stop}", excess, "tall", hint)
        pages = [runs[page] for page in split_into_pages(heights, area, header=header_height)]
        return [[*header, *chain(*(body[run] for run in page))] if page or not body else [] for page in pages]

    def _widths_and_scale(self, total: float, pen: Pen) -> tuple[list[float], float]:
        """Returns the columns' widths, and the scale to which type and padding shrink so that words stay whole."""
        least, most = column_needs((cell for row in self.rows for cell in row.cells), self.columns, pen)
        scale = min(1, total / sum(least))
        if 0 < (shortfall := (sum(least) - total) / self.columns) <= 2 * pen.theme.spare_cell_padding:
            # Less padding is enough to fit. The scale does not shrink the type below the theme's least size.
            return [width - shortfall for width in least], 1 - shortfall / (2 * SIDE_PADDING)
        # Smaller type is better than a cut word. The Overflow makes the card, or large print, retry with smaller type.
        if scale < 1 and (pen.on_card or LEGIBLE <= scale * pen.caption_size < pen.theme.least_type):
            raise Overflow("this table", sum(least) - total, hint=SHORTEN)
        scale = max(scale, min(1, max(LEGIBLE, pen.theme.least_type) / pen.caption_size))
        least, most = ([width * scale for width in widths] for widths in (least, most))
        wanted = shares(self.widths, self.columns, total) if self.widths else shared_fairly(most, total)
        return widened(wanted, least), scale


def plain_table(
    header: Sequence[Markdown],
    rows: Sequence[Sequence[Markdown | Frame]],
    row_height: float = ROW_HEIGHT,
    align: Align | None = None,
) -> RuledTable:
    """Makes a table with one header row, no merged cells and no fills. Every row has a cell for each heading."""
    top = RuledRow([RuledCell(text, column, "TH", align) for column, text in enumerate(header)], 0)
    body = [
        RuledRow([RuledCell(each, column, "TD", align) for column, each in enumerate(row)], row_height) for row in rows
    ]
    return RuledTable([top, *body], len(header), header_rows=1)


def _measured_cell(cell: RuledCell, widths: list[float], padding: float, pen: Pen) -> MeasuredCell:
    room = sum(widths[cell.column : cell.column + cell.across]) - 2 * padding
    if cell.content is None:
        content = EMPTY
    elif isinstance(cell.content, Frame):
        content = scaled(cell.content, min(1, room / cell.content.width))
        content = stacked([content], room, align=cell.align) if cell.align else content
    else:
        content = prose(cell.content, room, pen, pen.style._replace(bold=cell.role != "TD"), cell.align)
    indent = padding - THIN_LINE / 2
    return MeasuredCell(content, cell.column, cell.role, cell.across, cell.down, cell.fill, cell.is_hatched, indent)


def _unbreakable_runs(rows: Sequence[MeasuredRow]) -> Iterator[slice]:
    """Yields each single row, or each run of rows that merged cells tie together."""
    start = end = 0
    for index, row in enumerate(rows):
        end = max(end, index + 1, *[index + cell.down for cell in row.cells])
        if end == index + 1:
            yield slice(start, end)
            start = end
