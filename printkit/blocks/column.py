from dataclasses import dataclass

from printkit.block.base import AnyBlock, Block
from printkit.block.build import Build
from printkit.block.prepared import Prepared, prepare_nested
from printkit.block.stacking import stack
from printkit.core.frame import Frame, Placed, figure
from printkit.core.paint import SOFT_LINE
from printkit.draw.boxes import box
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field, required
from printkit.spec.values import Color, Length


@dataclass(frozen=True)
class Column(Block[tuple[Prepared, ...]]):
    """Blocks below each other, for one side of a row or for a panel. A column stays on one page."""

    blocks: tuple[AnyBlock, ...] = required("From top to bottom.", main=True)
    gap: Length = field(2.5, "The space between blocks.", low=0, high=100)
    panel: Color | None = field(None, "Puts the blocks in a rounded box of this color.")
    padding: Length = field(3.0, "The space inside a panel's edge.", low=0, high=100)
    alt: str = field("", "Makes the blocks one picture, which a screen reader calls this.", is_text=True)

    @property
    def children(self) -> tuple[AnyBlock, ...]:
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
        if pen.least_size and area.next_height and not self.alt:
            from printkit.engine.large_print.flowing import flowed_blocks

            pages = flowed_blocks(blocks, Area(*(side - 2 * inset for side in area if side is not None)), self.gap, pen)
            return [self._framed(page, area.width) if page.height else page for page in pages]
        content = stack(blocks, Area(area.width - 2 * inset, area.height - 2 * inset), self.gap, pen)
        return [self._framed(figure(content, self.alt) if self.alt else content, area.width)]

    def wanted_width(self, blocks: tuple[Prepared, ...], share: float, most: float, pen: Pen) -> float:
        from printkit.engine.large_print.wrapping import wanted_widths

        rim = 2 * self._inset
        return rim + max(wanted_widths(blocks, [share - rim] * len(blocks), most - rim, pen), default=0)

    def _framed(self, content: Frame, width: float) -> Frame:
        inset = self._inset
        frame = Frame(width, content.height + 2 * inset, (Placed(content, inset, inset),))
        return self.extended(frame, frame.height)

    def extended(self, frame: Frame, height: float) -> Frame:
        return box(frame.width, height, frame.items[-1], fill=self.panel, stroke=SOFT_LINE) if self.panel else frame
