from dataclasses import dataclass
from typing import Literal

from printkit.block.base import AnyBlock, Block
from printkit.block.build import Build
from printkit.block.groups import RowGroup
from printkit.block.prepared import Prepared, prepare_nested
from printkit.core.frame import Frame
from printkit.core.page import GAP
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field, required
from printkit.spec.values import Length

# For each `align`, the share of the spare height that goes above a shorter block.
DROP = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


@dataclass(frozen=True)
class RowBlock(Block[tuple[Prepared, ...]]):
    """Blocks side by side. A row stays on one page."""

    blocks: tuple[AnyBlock, ...] = required("From left to right.", main=True)
    widths: tuple[float, ...] = field((), "A share for each block, such as `[2, 1]`.", low=0.01, high=1000)
    gap: Length = field(GAP, "The space between blocks.", low=0, high=100)
    align: Literal["top", "middle", "bottom"] = field("top", "Where shorter blocks sit.")

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return self.blocks

    @property
    def stretches(self) -> bool:
        """Says whether any block in the row stretches. A spacer does not count, since it only keeps its place empty."""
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
        return pen.fitter.group_height(self._group(blocks), width, pen)

    def wanted_width(self, blocks: tuple[Prepared, ...], share: float, most: float, pen: Pen) -> float:
        return pen.fitter.group_width(self._group(blocks), share, most, pen)

    def lay_out(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Frame]:
        return pen.fitter.group(self._group(blocks), area, pen)

    def _group(self, blocks: tuple[Prepared, ...]) -> RowGroup:
        return RowGroup(self, blocks, self.widths, self.gap, DROP[self.align])
