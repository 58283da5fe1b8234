from dataclasses import dataclass

from printkit.block.base import AnyBlock, Block
from printkit.block.build import Build
from printkit.block.groups import ColumnGroup
from printkit.block.prepared import Prepared, prepare_nested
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
    def has_board(self) -> bool:
        """A picture of a board, as in a game's rules, is no board to play on."""
        return not self.alt and super().has_board

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return self.blocks

    @property
    def _inset(self) -> float:
        return self.padding if self.panel else 0

    def prepare(self, build: Build) -> tuple[Prepared, ...]:
        return prepare_nested(self.blocks, build)

    def least_height(self, blocks: tuple[Prepared, ...], width: float, pen: Pen) -> float:
        return pen.fitter.group_height(self._group(blocks), width, pen)

    def wanted_width(self, blocks: tuple[Prepared, ...], share: float, most: float, pen: Pen) -> float:
        return pen.fitter.group_width(self._group(blocks), share, most, pen)

    def lay_out(self, blocks: tuple[Prepared, ...], area: Area, pen: Pen) -> list[Frame]:
        # A column with `alt` is one picture, which no page may break.
        return pen.fitter.group(self._group(blocks), area._replace(next_height=None) if self.alt else area, pen)

    def _group(self, blocks: tuple[Prepared, ...]) -> ColumnGroup:
        return ColumnGroup(blocks, self.gap, self._inset, self._framed)

    def _framed(self, content: Frame, width: float) -> Frame:
        inset = self._inset
        content = figure(content, self.alt) if self.alt else content
        frame = Frame(width, content.height + 2 * inset, (Placed(content, inset, inset),))
        return self.extended(frame, frame.height)

    def extended(self, frame: Frame, height: float) -> Frame:
        return box(frame.width, height, frame.items[-1], fill=self.panel, stroke=SOFT_LINE) if self.panel else frame
