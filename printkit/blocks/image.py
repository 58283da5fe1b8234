import math
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame
from printkit.core.geometry import Size
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import Fit, fitted_picture
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field, required
from printkit.spec.values import Dimensions

SMALLEST_HEIGHT, COMFORTABLE_HEIGHT = 12.0, 40.0


@dataclass(frozen=True)
class ImageBlock(Block[NamedPicture | None]):
    """A PNG, JPEG, WebP, GIF or SVG picture. It keeps its proportions."""

    file: str = required("Its path. An empty one, as from an empty cell, prints nothing.", main=True)
    size: Dimensions | None = field(None, "The box that it fits into. Default: as large as fits.", low=1, high=1000)
    alt: str = field("", "What a screen reader says. Default: the file's name.", is_text=True)
    fit: Fit = field("contain", "`cover` fills the whole box, and crops what is left over evenly from both sides.")

    @property
    def stretches(self) -> bool:
        return self.size is None and not self.is_blank

    @property
    def picture_size(self) -> Size | None:
        return None if self.is_blank else self.size

    @property
    def is_blank(self) -> bool:
        return not self.file.strip()

    def prepare(self, build: Build) -> NamedPicture | None:
        if self.is_blank:
            return None
        picture = build.picture(self.file, self.place("file"))
        return picture._replace(alt=self.alt) if self.alt else picture

    def least_height(self, picture: NamedPicture | None, width: float, pen: Pen) -> float:
        return self.lay_out(picture, Area(width, COMFORTABLE_HEIGHT), pen)[0].height

    def lay_out(self, picture: NamedPicture | None, area: Area, pen: Pen) -> list[Frame]:
        if not picture:
            return [EMPTY]
        # A picture in a layer has no least height, since the layout's author chose the layer's size.
        if self.stretches and area.height < SMALLEST_HEIGHT and not pen.surface.is_layered:
            raise Overflow("this picture", SMALLEST_HEIGHT - area.height, "tall")
        room = self.size or Size(area.width, area.height if math.isfinite(area.height) else area.width)
        if self.size:
            scale = pen.theme.picture_scale_within(room.width, area.width)
            room = Size(room.width * scale, room.height * scale)
        return [fitted_picture(picture, room, self.fit)]
