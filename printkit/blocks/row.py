from dataclasses import dataclass
from typing import Literal

from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.misfits import Overflow
from printkit.core.page import GAP
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import shares
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.prepared import Prepared, prepare_nested
from printkit.spec.convert import each
from printkit.spec.fields import field, required
from printkit.spec.values import Length

DROP = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


@dataclass(frozen=True)
class RowBlock(Block):
    """Blocks side by side. A row stays on one page."""

    blocks: tuple[Block, ...] = required("From left to right.", main=True)
    widths: tuple[float, ...] = field((), "A share for each block, such as `[2, 1]`.", low=0.01, high=1000)
    gap: Length = field(GAP, "The space between blocks.", low=0, high=100)
    align: Literal["top", "middle", "bottom"] = field("top", "Where shorter blocks sit.")

    @property
    def children(self) -> tuple[Block, ...]:
        return self.blocks

    @property
    def stretches(self) -> bool:
        """A spacer only keeps its place in a row empty."""
        return any(block.stretches for block in self.blocks if block.kind != "spacer")

    def check(self) -> None:
        if not self.blocks:
            raise self.mistake("blocks", "this row is empty", "add a block, or remove the row")
        if self.widths and len(self.widths) != len(self.blocks):
            message = f"there are {len(self.widths)} widths for {len(self.blocks)} blocks"
            hint = "give one width for each block"
            if any(block.place().via != self.place().via for block in self.blocks):
                hint += "; each block of a part counts, unless they are in a 'column'"
            raise self.mistake("widths", message, hint)

    def prepare(self, build: Build) -> tuple[Prepared, ...]:
        return prepare_nested(self.blocks, build)

    def least_height(self, blocks: tuple[Prepared, ...], width: float, pen: Pen) -> float:
        return max(block.least_height(own, pen) for block, own in zip(blocks, self._widths(width), strict=True))

    def lay_out(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Frame]:
        widths = self._widths(area.width)
        if min(widths) < 1:
            raise Overflow("this row", (1 - min(widths)) * len(widths))
        heights = [0 if block.kind == "spacer" else area.height for block in self.blocks]
        frames = each(lambda at: blocks[at].frame(Area(widths[at], heights[at]), pen), range(len(blocks)))
        height = max(frame.height for frame in frames)
        cells = [
            stacked([block.extended(frame, height)], width, align="center")
            for block, width, frame in zip(self.blocks, widths, frames, strict=True)
        ]
        return [side_by_side(cells, self.gap, DROP[self.align])]

    def _widths(self, width: float) -> list[float]:
        count = len(self.blocks)
        return shares(self.widths, count, width - self.gap * (count - 1))
