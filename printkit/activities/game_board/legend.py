"""Reads a board's legend, which says how the cells of each key look."""

import re
from dataclasses import dataclass

from printkit.block.base import AnyBlock
from printkit.core.geometry import PT
from printkit.core.paint import NAMED
from printkit.draw.field_words import FieldWording
from printkit.spec.convert import Reader, convert_fields
from printkit.spec.fields import Declared, field
from printkit.spec.source import BRITISH, Node, Scalar
from printkit.spec.values import Color, TypeSize, parse_color
from printkit.text.style import SMALLEST_SIZE

COLOR_CODE = re.compile("#[0-9a-fA-F]{6}")


@dataclass(frozen=True)
class LegendEntry(Declared):
    """How the cells of one key look. A color or a label may stand alone."""

    label: str = field(
        "", "Words, a number, a `:symbol:`, an emoji or a picture.", main=True, also=("text",), is_text=True
    )
    caption: str = field("", "Small words below the label.", is_text=True)
    color: Color | None = field(None, "Of the cell.", also=("fill",))
    picture: str = field("", "A picture's file. It fills each cell, and is cut to the cell's shape.", also=("image",))
    spot: Color | None = field(None, "Puts a disc of this color on the cell, for a piece to stand on.")
    size: TypeSize | None = field(None, "The most for its spot, or else its label.", low=SMALLEST_SIZE * PT, high=300)
    turn: float = field(0.0, "Turns the label, in degrees clockwise.", low=-360, high=360, also=("rotate",))
    join: bool = field(False, "Merges neighbors of this key into one field, with one label.", also=("merge",))
    outline: bool = field(True, "Whether the cell has a border towards its neighbors.")
    blocks: tuple[AnyBlock, ...] = field((), "In place of a label, such as a title and rules in the center.")

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "LegendEntry":
        """Reads an entry. A color that stands alone is the cell's color, and anything else alone is its label."""
        if isinstance(node, Scalar) and not cls.is_short_form(node):
            return cls(color=parse_color(node.text), node=node)
        return convert_fields(cls, node, name, reader)

    @classmethod
    def is_short_form(cls, node: Node) -> bool:
        text = node.text if isinstance(node, Scalar) else ""
        return not (BRITISH.get(text, text) in NAMED or COLOR_CODE.fullmatch(text))

    @property
    def is_bare(self) -> bool:
        """Says whether the cell has no words or blocks, so that only its color tells what it is."""
        return not (self.label or self.caption or self.blocks)

    @property
    def wording(self) -> FieldWording:
        return FieldWording(self.label, self.caption, self.picture)

    def check(self) -> None:
        if self.blocks and (self.label or self.caption):
            raise self.mistake("blocks", "a cell has either blocks or a label", "make the label a 'text' block")
