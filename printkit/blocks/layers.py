import math
from dataclasses import dataclass

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Size
from printkit.core.misfits import Overflow
from printkit.draw.pen import Area, Pen
from printkit.engine.bleeding import MayBleed
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.layer import Layer
from printkit.engine.prepared import Prepared, prepare_nested
from printkit.spec.convert import each
from printkit.spec.fields import required

SMALLEST_HEIGHT, COMFORTABLE_HEIGHT = 3.0, 30.0
Content = list[tuple[Prepared, ...]]


@dataclass(frozen=True)
class Layers(MayBleed):
    """Things that are placed, turned and laid over each other. It fills its card, or the room that is left."""

    layers: tuple[Layer, ...] = required("From the bottom up, which is also the order of reading.", main=True)

    @property
    def children(self) -> tuple[Block, ...]:
        return tuple(block for layer in self.layers for block in layer.blocks)

    @property
    def stretches(self) -> bool:
        return True

    def check(self) -> None:
        if not self.children:
            raise self.mistake("layers", "these layers are empty", "add one, as in: - {at: top, blocks: [text: Hello]}")

    def prepare(self, build: Build) -> Content:
        return each(lambda at: prepare_nested(self.layers[at].blocks, build.within(at)), range(len(self.layers)))

    def least_height(self, content: Content, width: float, pen: Pen) -> float:
        heights = (layer.least_height(blocks, width, pen) for layer, blocks in zip(self.layers, content, strict=True))
        return max(COMFORTABLE_HEIGHT, *heights)

    def lay_out(self, content: Content, area: Area, pen: Pen) -> list[Frame]:
        height = area.height if math.isfinite(area.height) else self.least_height(content, area.width, pen)
        if height < SMALLEST_HEIGHT:
            raise Overflow("this 'layers' block", SMALLEST_HEIGHT - height, "tall")
        room = Size(area.width, height)
        items = each(lambda at: self.layers[at].placed(content[at], room, pen), range(len(self.layers)))
        # A background must not cover the blocks that come before this one.
        for at, item in enumerate(() if pen.surface.is_layered else items):
            if not item.frame.bleeds:
                break
            items[at] = Placed(item.frame._replace(bleeds="beneath"))
        return [Frame(*room, tuple(items))]
