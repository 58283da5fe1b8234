"""Describes a cell of a table of text, before the table is measured."""

from typing import Literal, NamedTuple

from printkit.core.frame import Align, Frame
from printkit.core.paint import PAPER, Paint, is_dark
from printkit.draw.passages import is_left_empty
from printkit.draw.table_drawer import CellRole
from printkit.spec.markdown import Markdown

Borders = Literal["all", "rows", "outside", "none"]


class RuledCell(NamedTuple):
    # A cell that shows a picture has a frame as its content.
    content: Markdown | Frame | None
    column: int
    role: CellRole = "TD"
    align: Align | None = None
    # How many columns and rows the cell spans.
    across: int = 1
    down: int = 1
    fill: Paint | None = None
    # Whether the fill was given to this cell alone, and not to its row or column.
    is_singled_out: bool = False

    @property
    def is_empty(self) -> bool:
        if isinstance(self.content, Markdown):
            return not self.content.template.strip() or is_left_empty(self.content)
        return self.content is None

    @property
    def is_hatched(self) -> bool:
        """Says whether outline ink, which prints no fills, hatches the cell.

        It hatches an empty cell whose fill has a meaning: the cell's own fill, or a dark fill in the table's body.
        """
        if not self.fill or self.fill == PAPER:
            return False
        return (self.is_singled_out or (self.role == "TD" and is_dark(self.fill))) and self.is_empty
