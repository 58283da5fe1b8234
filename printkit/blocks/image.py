import math
from dataclasses import dataclass

from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.pictures import picture
from printkit.core.frame import EMPTY, Frame
from printkit.core.geometry import Size
from printkit.core.misfits import Overflow
from printkit.spec.fields import field, required
from printkit.spec.values import Dimensions

SMALLEST_HEIGHT, COMFORTABLE_HEIGHT = 12.0, 40.0


@dataclass(frozen=True)
class Image(Block):
    """A PNG, JPEG, WebP or GIF picture. It keeps its proportions."""

    file: str = required("Its path. An empty one, as from an empty cell, prints nothing.", main=True)
    size: Dimensions | None = field(None, "The box that it fits into. Default: as large as fits.", low=1, high=1000)
    alt: str = field("", "What a screen reader says. Default: the file's name.")

    @property
    def stretches(self) -> bool:
        return self.size is None and bool(self.file.strip())

    def least_height(self, width: float, context: Context) -> float:
        return context.frame(self, Area(width, COMFORTABLE_HEIGHT)).height

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        if not self.file.strip():
            return [EMPTY]
        if self.stretches and area.height < SMALLEST_HEIGHT:
            raise Overflow("this picture", SMALLEST_HEIGHT - area.height, "tall")
        room = self.size or Size(area.width, area.height if math.isfinite(area.height) else area.width)
        return [picture(self.file, room, self.alt, self.place("file"), context)]
