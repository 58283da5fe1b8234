from dataclasses import dataclass

from printkit.core.frame import Frame, Placed, figure
from printkit.core.paint import SOFT_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.prepared import Prepared, prepare_nested
from printkit.engine.stacking import stack
from printkit.spec.fields import field, required
from printkit.spec.values import Color, Length


@dataclass(frozen=True)
class Column(Block):
    """Blocks below each other, for one side of a row or for a panel. A column stays on one page."""

    blocks: tuple[Block, ...] = required("From top to bottom.", main=True)
    gap: Length = field(2.5, "The space between blocks.", low=0, high=100)
    panel: Color | None = field(None, "Puts the blocks in a rounded box of this color.")
    padding: Length = field(3.0, "The space inside a panel's edge.", low=0, high=100)
    alt: str = field("", "Makes the blocks one picture, which a screen reader calls this.", is_text=True)

    @property
    def children(self) -> tuple[Block, ...]:
        return self.blocks

    @property
    def _inset(self) -> float:
        return self.padding if self.panel else 0

    def prepare(self, build: Build) -> tuple[Prepared, ...]:
        return prepare_nested(self.blocks, build)

    def least_height(self, blocks: tuple[Prepared, ...], width: float, pen: Pen) -> float:
        heights = [block.least_height(width - 2 * self._inset, pen) for block in blocks]
        return sum(heights) + self.gap * (len(heights) - 1) + 2 * self._inset

    def lay_out(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Frame]:
        inset = self._inset
        content = stack(blocks, Area(area.width - 2 * inset, area.height - 2 * inset), self.gap, pen)
        content = figure(content, self.alt) if self.alt else content
        frame = Frame(area.width, content.height + 2 * inset, (Placed(content, inset, inset),))
        return [self.extended(frame, frame.height)]

    def extended(self, frame: Frame, height: float) -> Frame:
        return box(frame.width, height, frame.items[-1], fill=self.panel, stroke=SOFT_LINE) if self.panel else frame
