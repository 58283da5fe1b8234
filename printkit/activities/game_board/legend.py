"""What each key of a map stands for."""

from dataclasses import dataclass

from printkit.core.geometry import PT
from printkit.engine.block import Block
from printkit.spec.fields import Declared, field
from printkit.spec.values import Color, TypeSize
from printkit.text.style import SMALLEST_SIZE


@dataclass(frozen=True)
class LegendEntry(Declared):
    """How the cells of one key look."""

    label: str = field("", "Words, a number, a `:symbol:`, an emoji or a picture.", main=True, also=("text",))
    caption: str = field("", "Small words below the label.")
    color: Color | None = field(None, "Of the cell.", also=("fill",))
    spot: Color | None = field(None, "Puts a disc of this color on the cell, for a piece to stand on.")
    size: TypeSize | None = field(None, "The most for its spot, or else its label.", low=SMALLEST_SIZE * PT, high=300)
    turn: float = field(0.0, "Turns the label, in degrees clockwise.", low=-360, high=360, also=("rotate",))
    join: bool = field(False, "Merges neighbors of this key into one field, with one label.", also=("merge",))
    outline: bool = field(True, "Whether the cell has a border towards its neighbors.")
    blocks: tuple[Block, ...] = field((), "In place of a label, such as a title and rules in the center.")

    @property
    def is_bare(self) -> bool:
        """Whether only its color tells what it is."""
        return not (self.label or self.caption or self.blocks)

    def check(self) -> None:
        if self.blocks and (self.label or self.caption):
            raise self.mistake("blocks", "a cell has either blocks or a label", "make the label a 'text' block")
