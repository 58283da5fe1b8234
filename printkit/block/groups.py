"""Defines rows and columns of prepared blocks, which a block passes to `pen.fitter.group` to be drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.block.base import AnyBlock
from printkit.block.prepared import Prepared
from printkit.block.stacking import beside, stack
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import shares

# In mm.
NARROWEST_BLOCK = 1


class RowGroup(NamedTuple):
    # The row's own block, at whose place errors are reported.
    owner: AnyBlock
    blocks: Sequence[Prepared]
    # The proportions of the blocks' widths. If this is empty, all blocks are equally wide.
    weights: Sequence[float]
    gap: float
    # The vertical alignment of shorter blocks: 0 is the top, 0.5 the middle and 1 the bottom.
    drop: float

    def widths(self, width: float) -> list[float]:
        count = len(self.blocks)
        return shares(self.weights, count, width - self.gap * (count - 1))

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        widths = self.widths(area.width)
        if min(widths) < NARROWEST_BLOCK:
            raise Overflow("this row", (NARROWEST_BLOCK - min(widths)) * len(widths))
        return [beside(self.blocks, widths, area.height, self.gap, self.drop, pen)]

    def least_height(self, width: float, pen: Pen) -> float:
        return max(block.least_height(own, pen) for block, own in zip(self.blocks, self.widths(width), strict=True))


class ColumnGroup(NamedTuple):
    blocks: Sequence[Prepared]
    gap: float
    # The blank room on each side of the blocks.
    inset: float
    # This function is given the stacked blocks and the column's width, and adds the inset and any background panel.
    framed: Callable[[Frame, float], Frame]

    def inside(self, area: Area) -> Area:
        insets = 2 * self.inset
        return Area(area.width - insets, area.height - insets, area.next_height and area.next_height - insets)

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        return [self.framed(stack(self.blocks, self.inside(area), self.gap, pen), area.width)]

    def least_height(self, width: float, pen: Pen) -> float:
        heights = [block.least_height(width - 2 * self.inset, pen) for block in self.blocks]
        return sum(heights) + self.gap * (len(heights) - 1) + 2 * self.inset
