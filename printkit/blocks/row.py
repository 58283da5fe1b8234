from dataclasses import dataclass
from typing import Literal

from printkit.blocks.shared.base import GAP, Area, Block, Context
from printkit.blocks.shared.stacking import shares
from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.misfits import Overflow
from printkit.spec.convert import each
from printkit.spec.fields import field, required
from printkit.spec.values import Length

DROP = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


@dataclass(frozen=True)
class Row(Block):
    """Blocks side by side. A row stays on one page."""

    blocks: tuple[Block, ...] = required("From left to right.", main=True)
    widths: tuple[float, ...] = field((), "A share for each block, such as `[2, 1]`.", low=0.01, high=1000)
    gap: Length = field(GAP, "The space between blocks.", low=0, high=100)
    align: Literal["top", "middle", "bottom"] = field("top", "Where shorter blocks sit.")

    @property
    def children(self) -> tuple[Block, ...]:
        return self.blocks

    def check(self) -> None:
        if not self.blocks:
            raise self.mistake("blocks", "this row is empty", "add a block, or remove the row")
        if self.widths and len(self.widths) != len(self.blocks):
            message = f"there are {len(self.widths)} widths for {len(self.blocks)} blocks"
            raise self.mistake("widths", message, "give one width for each block")

    def least_height(self, width: float, context: Context) -> float:
        return max(block.least_height(own, context) for block, own in self._columns(width))

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        columns = self._columns(area.width)
        if (narrowest := min(width for _, width in columns)) < 1:
            raise Overflow("this row", (1 - narrowest) * len(columns))
        frames = each(lambda column: context.frame(column[0], Area(column[1], area.height)), columns)
        height = max(frame.height for frame in frames)
        cells = [
            stacked([block.heightened(frame, height)], width, align="center")
            for (block, width), frame in zip(columns, frames, strict=True)
        ]
        return [side_by_side(cells, self.gap, DROP[self.align])]

    def _columns(self, width: float) -> list[tuple[Block, float]]:
        count = len(self.blocks)
        return list(zip(self.blocks, shares(self.widths, count, width - self.gap * (count - 1)), strict=True))
