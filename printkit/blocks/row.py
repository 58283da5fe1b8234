from dataclasses import dataclass
from typing import Literal

from printkit.block.base import AnyBlock, Block
from printkit.block.build import Build
from printkit.block.prepared import Prepared, prepare_nested
from printkit.block.stacking import beside
from printkit.core.frame import Frame
from printkit.core.misfits import Overflow
from printkit.core.page import GAP
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import shares
from printkit.spec.fields import field, required
from printkit.spec.values import Length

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
        if pen.least_size and not pen.on_card:
            lines = self._wrapped(blocks, Area(width), pen)
            return sum(line.least_height(width, pen) + self.gap for line in lines) - self.gap
        return max(block.least_height(own, pen) for block, own in zip(blocks, self._widths(width), strict=True))

    def wanted_width(self, blocks: tuple[Prepared, ...], share: float, most: float, pen: Pen) -> float:
        from printkit.engine.large_print.wrapping import wanted_widths

        return sum(wanted_widths(blocks, self._widths(share), most, pen)) + self.gap * (len(blocks) - 1)

    @property
    def _is_headline(self) -> bool:
        """A text with a note against the right margin. Stacked above a board, their leading keeps them apart."""
        kinds = [block.kind for block in self.children]
        return kinds == ["text", "text"] and self.children[1].on_its_own() != self.children[1]

    def lay_out(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Frame]:
        if pen.least_size and not pen.on_card:
            from printkit.engine.large_print.flowing import flowed_blocks

            is_close = pen.large_print and pen.large_print.stretches and self._is_headline
            return flowed_blocks(self._wrapped(blocks, area, pen), area, 0 if is_close else self.gap, pen)
        widths = self._widths(area.width)
        if min(widths) < 1:
            raise Overflow("this row", (1 - min(widths)) * len(widths))
        return [beside(blocks, widths, area.height, self.gap, DROP[self.align], pen)]

    def _wrapped(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Prepared]:
        from printkit.engine.large_print.wrapping import RowLine, wrapped_row

        whole = RowLine(tuple(self._widths(area.width)), self.gap, DROP[self.align], kind=self.kind, node=self.node)
        return wrapped_row(whole, blocks, area, pen)

    def _widths(self, width: float) -> list[float]:
        count = len(self.blocks)
        return shares(self.widths, count, width - self.gap * (count - 1))
