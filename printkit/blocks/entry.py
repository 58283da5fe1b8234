from dataclasses import dataclass

from printkit.core.frame import EMPTY, Frame
from printkit.core.geometry import PT, Size
from printkit.core.misfits import Overflow
from printkit.data.pictures import Cell
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_cell
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.spec.fields import field, required
from printkit.spec.values import TypeSize
from printkit.text.style import SMALLEST_SIZE

SMALLEST_PICTURE = 5.0


@dataclass(frozen=True)
class EntryBlock(Block):
    """A table's cell, as large as fits: words, an emoji, or the picture that it names."""

    text: str = required("Plain text, or the name of a picture file.", main=True)
    size: TypeSize = field(40 * PT, "The largest type for words.", low=SMALLEST_SIZE * PT, high=100)

    @property
    def stretches(self) -> bool:
        return not self.is_blank

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def prepare(self, build: Build) -> Cell:
        return build.cell(self.text.strip(), self.place())

    def least_height(self, cell: Cell, width: float, pen: Pen) -> float:
        return 2 * self.size

    def lay_out(self, cell: Cell, area: Area, pen: Pen) -> list[Frame]:
        if not cell.text:
            return [EMPTY]
        if cell.picture and area.height < SMALLEST_PICTURE:
            raise Overflow("this picture", SMALLEST_PICTURE - area.height, "tall")
        return [fitted_cell(cell, Size(area.width, min(area.height, 4 * area.width)), self.size / PT, pen)]
