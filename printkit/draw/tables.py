"""RuledTable tables of Markdown cells."""

import math
from typing import NamedTuple

from printkit.core.frame import Align, Frame, Placed, Shape, side_by_side
from printkit.core.geometry import rectangle
from printkit.core.paint import THIN_LINE
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import passages, prose
from printkit.draw.stacks import flow, shares
from printkit.spec.markdown import Markdown
from printkit.text.style import Style

PAD_SIDES, PAD_ENDS = 2.5, 1.5
BODY, HEADER = Style(11), Style(11, bold=True)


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
        widths = shares(self.widths, self.columns, total) if self.widths else self._fitted_widths(total, pen)
        header = self._row(self.header, widths, pen, is_header=True) if self.header else None
        rows = [self._row(row, widths, pen, is_header=False) for row in self.rows]
        return [page._replace(role="Table") for page in flow(rows, area, header=header)]

    def _fitted_widths(self, total: float, pen: Pen) -> list[float]:
        """Narrow columns get what they need, and wide ones share the rest."""
        wanted = [2 * PAD_SIDES + 5] * self.columns
        for row in (self.header, *self.rows):
            for column, cell in enumerate(row):
                if isinstance(cell, Frame):
                    wanted[column] = max(wanted[column], cell.width + 2 * PAD_SIDES)
                    continue
                for passage in passages(cell.as_cell(), math.inf, pen, HEADER if row is self.header else BODY):
                    widest = passage.width + passage.indent + 2 * PAD_SIDES
                    wanted[column] = max(wanted[column], min(widest, total))
        widths = list(wanted)
        for done, column in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
            widths[column] = min(wanted[column], total / (len(wanted) - done))
            total -= widths[column]
        return [width + total / len(widths) for width in widths]

    def _row(self, cells: tuple[Markdown | Frame, ...], widths: list[float], pen: Pen, is_header: bool) -> Frame:
        texts = [
            cell
            if isinstance(cell, Frame)
            else prose(cell.as_cell(), width - 2 * PAD_SIDES, pen, HEADER if is_header else BODY, self.align)
            for cell, width in zip(cells, widths, strict=False)
        ]
        height = max([0 if is_header else self.row_height, *(text.height + 2 * PAD_ENDS for text in texts)])
        boxes = []
        for column, width in enumerate(widths):
            border = Shape(rectangle(THIN_LINE / 2, 0, width, height), weight=THIN_LINE)
            inside = [Placed(text, PAD_SIDES, (height - text.height) / 2) for text in texts[column : column + 1]]
            boxes.append(Frame(width, height, (border, *inside), "TH" if is_header else "TD"))
        return side_by_side(boxes)._replace(role="TR")
