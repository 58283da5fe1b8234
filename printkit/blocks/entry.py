import math
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame
from printkit.core.geometry import PT, Size
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_cell
from printkit.pictures.finding import Cell
from printkit.spec.fields import field, required
from printkit.spec.values import TypeSize
from printkit.text.style import SMALLEST_SIZE

SMALLEST_PICTURE = 5.0
# The usual type size, in points, suits the room on a poker card. A larger card gets larger type.
USUAL_SIZE, POKER_ROOM = 40.0, Size(53, 78)


@dataclass(frozen=True)
class EntryBlock(Block[Cell]):
    """A table's cell, as large as fits: words, an emoji, or the picture that it names."""

    text: str = required("Plain text, or the name of a picture file.", main=True, is_text=True)
    size: TypeSize | None = field(
        None, "The largest type for words. Default: 40pt, and more on large cards.", low=SMALLEST_SIZE * PT, high=100
    )

    @property
    def stretches(self) -> bool:
        return not self.is_blank

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def prepare(self, build: Build) -> Cell:
        return build.cell(self.text.strip(), self.place())

    def least_height(self, cell: Cell, width: float, pen: Pen) -> float:
        return 2 * (self.size or USUAL_SIZE * PT)

    def lay_out(self, cell: Cell, area: Area, pen: Pen) -> list[Frame]:
        if not cell.text:
            return [EMPTY]
        if cell.picture and area.height < SMALLEST_PICTURE and not pen.surface.is_layered:
            raise Overflow("this picture", SMALLEST_PICTURE - area.height, "tall")
        room = Size(area.width, min(area.height, 4 * area.width))
        growth = math.sqrt(max(1, math.prod(room) / math.prod(POKER_ROOM))) if pen.on_card else 1
        # The block's position names the set of texts, so this entry shares one type size on all cards of a deck.
        return [
            fitted_cell(cell, room, self.size / PT if self.size else USUAL_SIZE * growth, pen, self.place().position)
        ]
