from dataclasses import dataclass

from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.pictures import entry
from printkit.core.frame import EMPTY, Frame
from printkit.core.geometry import PT, Size
from printkit.spec.fields import field, required
from printkit.spec.values import TypeSize
from printkit.text.style import SMALLEST_SIZE


@dataclass(frozen=True)
class Entry(Block):
    """A table's cell, as large as fits: words, an emoji, or the picture that it names."""

    text: str = required("Plain text, or the name of a picture file.", main=True)
    size: TypeSize = field(40 * PT, "The largest type for words.", low=SMALLEST_SIZE * PT, high=100)

    @property
    def stretches(self) -> bool:
        return bool(self.text.strip())

    def least_height(self, width: float, context: Context) -> float:
        return 2 * self.size

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        room = Size(area.width, min(area.height, 4 * area.width))
        return [entry(self.text.strip(), room, self.size / PT, self.place(), context) if self.stretches else EMPTY]
