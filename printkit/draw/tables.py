"""Ruled tables of Markdown cells."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from printkit.core.frame import EMPTY, Align, Frame, Placed, Shape, scaled, stacked
from printkit.core.geometry import HAIR, Box, rectangle
from printkit.core.misfits import SHORTEN, Overflow
from printkit.core.paint import INK, THIN_LINE, is_dark
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.draw.stacks import flow, shares
from printkit.draw.table_cells import FAST_INK, Borders, Edges, RuledCell, fills, rules, stand_ins
from printkit.draw.table_widths import PAD_SIDES, column_needs, make_room, shared_fairly, widened
from printkit.spec.markdown import Markdown
from printkit.text.style import LEGIBLE, Style

PAD_ENDS, LEAST_PAD = 1.5, 0.9
ROW_HEIGHT = 8.0


class RuledRow(NamedTuple):
    # Without those that a merged cell covers.
    cells: Sequence[RuledCell]
    least_height: float


class RuledTable(NamedTuple):
    rows: Sequence[RuledRow]
    columns: int
    # So many of the rows are repeated on each page.
    header_rows: int = 0
    widths: tuple[float, ...] = ()
    borders: Borders = "all"
    # A heavy rule follows so many rows, or so many columns.
    heavy_rows: frozenset[int] = frozenset()
    heavy_columns: frozenset[int] = frozenset()

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        widths, scale = self._fitted(area.width - THIN_LINE, pen)
        drawer = _RowDrawer(self, widths, scale, pen)
        header, header_shades = drawer.group(0, self.header_rows) if self.header_rows else (None, None)
        runs = list(self._unbreakable_runs())
        groups = [drawer.group(start, end) for start, end in runs]
        if area.next_height is not None:
            room = area.next_height - (header.height if header else 0)
            for (start, end), group in zip(runs, groups, strict=True):
                if end - start > 1 and (excess := group.rows.height - room) > HAIR:
                    what = f"the merged part from row {start - self.header_rows + 1} to row {end - self.header_rows}"
                    hint = "a merged cell stays on one page: lower its 'down', or make the rows lower"
                    raise Overflow(what, excess, "tall", hint)
        pages = flow([group.rows for group in groups], area, header=header)
        if drawer.has_shades:
            # All of a page's fills come first, so that none covers a line.
            shades = flow([group.shades for group in groups], area, header=header_shades)
            pages = [page._replace(items=under.items + page.items) for under, page in zip(shades, pages, strict=True)]
        if self.borders == "outside":
            pages = [drawer.boxed(page) if page.height else page for page in pages]
        return [page._replace(role="Table") for page in pages]

    def _fitted(self, total: float, pen: Pen) -> tuple[list[float], float]:
        """The columns' widths and a scale: where whole words are too wide, type and padding shrink together."""
        least, most = column_needs((cell for row in self.rows for cell in row.cells), self.columns, pen)
        scale = min(1, total / sum(least))
        if pen.least_size and 0 < (lack := (sum(least) - total) / self.columns) <= 2 * (PAD_SIDES - LEAST_PAD):
            # Large type keeps its size, so only the padding shrinks.
            return [width - lack for width in least], 1 - lack / (2 * PAD_SIDES)
        # Large print would rather warn of smaller type than cut a word that ordinary print keeps whole.
        if scale < 1 and (pen.on_card or (pen.least_size and scale * pen.caption_size >= LEGIBLE)):
            raise Overflow("this table", sum(least) - total, hint=SHORTEN)
        scale = max(scale, min(1, max(LEGIBLE, pen.least_size) / pen.caption_size))
        least, most = ([width * scale for width in widths] for widths in (least, most))
        wanted = shares(self.widths, self.columns, total) if self.widths else shared_fairly(most, total)
        return widened(wanted, least), scale

    def _unbreakable_runs(self) -> Iterator[tuple[int, int]]:
        """The start and end of each row below the header, or of each run of rows that merged cells tie together."""
        start = end = self.header_rows
        for index in range(start, len(self.rows)):
            end = max(end, index + 1, *[index + cell.down for cell in self.rows[index].cells])
            if end == index + 1:
                yield start, end
                start = end


def plain_table(
    header: Sequence[Markdown],
    rows: Sequence[Sequence[Markdown | Frame]],
    row_height: float = ROW_HEIGHT,
    align: Align | None = None,
) -> RuledTable:
    """For text that printkit writes itself. Every row has a cell for each heading."""
    top = RuledRow([RuledCell(text, column, "TH", align) for column, text in enumerate(header)], 0)
    body = [
        RuledRow([RuledCell(each, column, "TD", align) for column, each in enumerate(row)], row_height) for row in rows
    ]
    return RuledTable([top, *body], len(header), header_rows=1)


class _Group(NamedTuple):
    """Two frames of one size."""

    rows: Frame
    shades: Frame


class _RowDrawer:
    def __init__(self, table: RuledTable, widths: list[float], scale: float, pen: Pen) -> None:
        self._table, self._widths, self._padding = table, widths, PAD_SIDES * scale
        self._lefts = list(accumulate(widths, initial=THIN_LINE / 2))
        self._pen = pen._replace(style=Style(pen.caption_size * scale))
        self._bold = self._pen.style._replace(bold=True)
        shades = {cell.fill for row in table.rows for cell in row.cells if cell.fill}
        self.has_shades = bool(shades)
        self._ink = FAST_INK if any(map(is_dark, shades)) else INK

    def group(self, start: int, end: int) -> _Group:
        """Rows that no merged cell reaches into or out of."""
        rows = self._table.rows[start:end]
        filled = [[(cell, self._content(cell)) for cell in row.cells] for row in rows]
        heights = [row.least_height for row in rows]
        needs = [(cell.down, at, inside.height) for at, row in enumerate(filled) for cell, inside in row]
        for down, at, height in sorted(needs):
            make_room(heights, at, down, height + 2 * PAD_ENDS)
        width, frames = sum(self._widths), []
        for at, row in enumerate(filled):
            cells = [self._cell(cell, inside, start + at, sum(heights[at : at + cell.down])) for cell, inside in row]
            frames.append(Frame(width, heights[at], tuple(cells), "TR" if cells else ""))
        frame = frames[0] if len(frames) == 1 else stacked(frames, width)
        return self._shaded(frame, rows, heights) if self.has_shades else _Group(frame, EMPTY)

    def boxed(self, page: Frame) -> Frame:
        border = Shape(rectangle(THIN_LINE / 2, 0, sum(self._widths), page.height), None, self._ink, THIN_LINE)
        return page._replace(items=(*page.items, border))

    def _shaded(self, frame: Frame, rows: Sequence[RuledRow], heights: list[float]) -> _Group:
        tops = list(accumulate(heights, initial=0.0))
        boxes = [
            (cell, Box(self._lefts[cell.column], tops[at], self._width_of(cell), tops[at + cell.down] - tops[at]))
            for at, row in enumerate(rows)
            for cell in row.cells
        ]
        marked = frame._replace(items=(*frame.items, *stand_ins(boxes, self._table.borders)))
        return _Group(marked, Frame(frame.width, frame.height, fills(boxes)))

    def _width_of(self, cell: RuledCell) -> float:
        return sum(self._widths[cell.column : cell.column + cell.across])

    def _content(self, cell: RuledCell) -> Frame:
        if cell.content is None:
            return EMPTY
        room = self._width_of(cell) - 2 * self._padding
        if isinstance(cell.content, Frame):
            return scaled(cell.content, min(1, room / cell.content.width))
        return prose(cell.content, room, self._pen, self._pen.style if cell.role == "TD" else self._bold, cell.align)

    def _cell(self, cell: RuledCell, inside: Frame, row: int, height: float) -> Placed:
        table, width = self._table, self._width_of(cell)
        heavy = Edges(
            top=row in table.heavy_rows,
            bottom=row + cell.down in table.heavy_rows,
            left=cell.column in table.heavy_columns,
            right=cell.column + cell.across in table.heavy_columns,
        )
        items: tuple[Shape | Placed, ...] = (
            *rules(width, height, table.borders, heavy, self._ink, self.has_shades),
            Placed(inside, self._padding - THIN_LINE / 2, (height - inside.height) / 2),
        )
        # A row that is covered from end to end has no tag, since PDF/UA checkers refuse an empty one.
        down = 1 if cell.down == 1 else sum(bool(each.cells) for each in table.rows[row : row + cell.down])
        return Placed(Frame(width, height, items, cell.role, span=(cell.across, down)), self._lefts[cell.column])
