"""Ruled tables of Markdown cells."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.frame import Align, Frame, Placed, Shape, scaled, side_by_side
from printkit.core.geometry import rectangle
from printkit.core.misfits import SHORTEN, Overflow
from printkit.core.paint import THIN_LINE
from printkit.draw.passages import width_range
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.draw.stacks import flow, shares
from printkit.spec.markdown import Markdown
from printkit.text.style import LEGIBLE, Style

PAD_SIDES, PAD_ENDS = 2.5, 1.5
# In mm: the least room for a column's text, which is also that of an empty column.
NARROWEST = 5.0


class RuledTable(NamedTuple):
    header: tuple[Markdown, ...]
    rows: tuple[tuple[Markdown | Frame, ...], ...]
    widths: tuple[float, ...] = ()
    row_height: float = 8.0
    align: Align | None = None

    @property
    def columns(self) -> int:
        return len(self.header) or max(map(len, self.rows), default=0)

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        total = area.width - THIN_LINE
        least, most = self._needs(pen)
        # Where whole words are wider than the table, type and padding shrink together.
        scale = min(1, total / sum(least))
        if scale < 1 and pen.on_card:
            raise Overflow("this table", sum(least) - total, hint=SHORTEN)
        scale = max(scale, min(1, LEGIBLE / pen.caption_size))
        least, most = ([width * scale for width in widths] for widths in (least, most))
        wanted = shares(self.widths, self.columns, total) if self.widths else _shared_fairly(most, total)
        widths, style = _widened(wanted, least), Style(pen.caption_size * scale)
        pen = pen._replace(style=style)
        header = self._row(self.header, widths, PAD_SIDES * scale, pen, is_header=True) if self.header else None
        rows = [self._row(row, widths, PAD_SIDES * scale, pen, is_header=False) for row in self.rows]
        return [page._replace(role="Table") for page in flow(rows, area, header=header)]

    def _needs(self, pen: Pen) -> tuple[list[float], list[float]]:
        """For each column: the least width in which no word is cut, and the most that it would use."""
        least, most = [0.0] * self.columns, [NARROWEST] * self.columns
        for row in (self.header, *self.rows):
            style = Style(pen.caption_size, bold=row is self.header)
            for column, cell in enumerate(row):
                low, high = (cell.width,) * 2 if isinstance(cell, Frame) else width_range(cell.as_cell(), pen, style)
                least[column], most[column] = max(least[column], low), max(most[column], high)
        return [width + 2 * PAD_SIDES for width in least], [width + 2 * PAD_SIDES for width in most]

    def _row(
        self, cells: tuple[Markdown | Frame, ...], widths: list[float], padding: float, pen: Pen, is_header: bool
    ) -> Frame:
        style = pen.style._replace(bold=is_header)
        texts = [
            scaled(cell, min(1, (width - 2 * padding) / cell.width))
            if isinstance(cell, Frame)
            else prose(cell.as_cell(), width - 2 * padding, pen, style, self.align)
            for cell, width in zip(cells, widths, strict=False)
        ]
        height = max([0 if is_header else self.row_height, *(text.height + 2 * PAD_ENDS for text in texts)])
        boxes = []
        for column, width in enumerate(widths):
            border = Shape(rectangle(THIN_LINE / 2, 0, width, height), weight=THIN_LINE)
            inside = [Placed(text, padding, (height - text.height) / 2) for text in texts[column : column + 1]]
            boxes.append(Frame(width, height, (border, *inside), "TH" if is_header else "TD"))
        return side_by_side(boxes)._replace(role="TR")


def _shared_fairly(wanted: Sequence[float], total: float) -> list[float]:
    """Narrow columns get what they want, and wide ones share the rest."""
    widths = list(wanted)
    for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], total / (len(wanted) - done))
        total -= widths[column]
    return [width + total / len(widths) for width in widths]


def _widened(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Columns that are too narrow take what they lack from those with room to spare."""
    if sum(least) >= sum(widths):
        return _shared_fairly(least, sum(widths))
    spare = [max(0, width - need) for width, need in zip(widths, least, strict=True)]
    kept = (sum(widths) - sum(least)) / sum(spare)
    return [need + room * kept for need, room in zip(least, spare, strict=True)]
