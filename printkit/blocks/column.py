from dataclasses import dataclass

from printkit.art.boxes import box
from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.stacking import stack
from printkit.core.frame import Frame, Placed, figure
from printkit.core.paint import SOFT_LINE
from printkit.spec.fields import field, required
from printkit.spec.values import Color, Length


@dataclass(frozen=True)
class Column(Block):
    """Blocks below each other, for one side of a row or for a panel. A column stays on one page."""

    blocks: tuple[Block, ...] = required("From top to bottom.", main=True)
    gap: Length = field(2.5, "The space between blocks.", low=0, high=100)
    panel: Color | None = field(None, "Puts the blocks in a rounded box of this color.")
    padding: Length = field(3.0, "The space inside a panel's edge.", low=0, high=100)

    alt: str = field("", "Makes the blocks one picture, which a screen reader calls this.")

    @property
    def children(self) -> tuple[Block, ...]:
        return self.blocks

    @property
    def _inset(self) -> float:
        return self.padding if self.panel else 0

    def least_height(self, width: float, context: Context) -> float:
        heights = [block.least_height(width - 2 * self._inset, context) for block in self.blocks]
        return sum(heights) + self.gap * (len(heights) - 1) + 2 * self._inset

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        inset = self._inset
        content = stack(self.blocks, Area(area.width - 2 * inset, area.height - 2 * inset), self.gap, context)
        content = figure(content, self.alt) if self.alt else content
        frame = Frame(area.width, content.height + 2 * inset, (Placed(content, inset, inset),))
        return [self.heightened(frame, frame.height)]

    def heightened(self, frame: Frame, height: float) -> Frame:
        return box(frame.width, height, frame.items[-1], fill=self.panel, stroke=SOFT_LINE) if self.panel else frame
