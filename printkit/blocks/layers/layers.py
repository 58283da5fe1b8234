import math
from dataclasses import dataclass

from printkit.block.base import AnyBlock, Block, walk
from printkit.block.bleeding import MayBleed
from printkit.block.build import Build
from printkit.block.prepared import Prepared, prepare_nested
from printkit.blocks.layers.layer import Layer
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import TOLERANCE, Size
from printkit.draw.pen import Area, Pen
from printkit.draw.theme import PrintTheme
from printkit.spec.convert import each
from printkit.spec.fields import required

SMALLEST_HEIGHT, COMFORTABLE_HEIGHT = 3.0, 30.0


class PreparedLayer:
    """Holds a layer with its prepared blocks, and caches its drawing for the cards that share the layer."""

    __slots__ = ("_drawn", "blocks", "layer")

    def __init__(self, layer: Layer, blocks: tuple[Prepared, ...]) -> None:
        self.layer, self.blocks = layer, blocks
        # The last drawing for each theme, since every card may be drawn with two themes in turn.
        self._drawn: dict[PrintTheme, tuple[Size, Pen, Placed]] = {}

    def placed(self, room: Size, pen: Pen) -> Placed:
        drawn = self._drawn.get(pen.theme)
        if not drawn or drawn[:2] != (room, pen):
            drawn = self._drawn[pen.theme] = room, pen, self.layer.placed(self.blocks, room, pen)
        return drawn[2]


PreparedLayers = list[PreparedLayer]


@dataclass(frozen=True)
class Layers(MayBleed[PreparedLayers]):
    """Things that are placed, turned and laid over each other. It fills its card, or the room that is left."""

    layers: tuple[Layer, ...] = required("From the bottom up, which is also the order of reading.", main=True)

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return tuple(block for layer in self.layers for block in layer.blocks)

    @property
    def is_container(self) -> bool:
        return True

    @property
    def is_blank(self) -> bool:
        return all(child.is_blank for child in self.children)

    @property
    def stretches(self) -> bool:
        """Says whether the block takes the room that is left on its card or page.

        A block that has only bleeding layers is a background, and leaves all room to the blocks after it. A layer that
        is left out still counts, so that the other blocks lie at the same place on every card.
        """
        return not all(layer.bleed for layer in self.layers)

    def check(self) -> None:
        if not any(layer.blocks or layer.is_left_out for layer in self.layers):
            raise self.mistake("layers", "these layers are empty", "add one, as in: - {at: top, blocks: [text: Hello]}")

    def prepare(self, build: Build) -> PreparedLayers:
        shown = (at for at, layer in enumerate(self.layers) if not layer.is_left_out)
        return each(lambda at: _prepared(self.layers[at], at, build), shown)

    def least_height(self, content: PreparedLayers, width: float, pen: Pen) -> float:
        if not self.stretches:
            return TOLERANCE
        return max([COMFORTABLE_HEIGHT, *(one.layer.least_height(one.blocks, width, pen) for one in content)])

    def lay_out(self, content: PreparedLayers, area: Area, pen: Pen) -> list[Frame]:
        height = (
            area.height
            if self.stretches and math.isfinite(area.height)
            else self.least_height(content, area.width, pen)
        )
        if self.stretches and height < SMALLEST_HEIGHT:
            raise Overflow("this 'layers' block", SMALLEST_HEIGHT - height, "tall")
        room = Size(area.width, height)
        items = self._placed(content, room, pen)
        # A background must not cover the blocks that come before this one.
        for at, item in enumerate(() if pen.surface.is_layered else items):
            if not item.frame.bleeds:
                break
            items[at] = Placed(item.frame._replace(bleeds="beneath"))
        return [Frame(*room, tuple(item for item in items if item.frame.height))]

    def _placed(self, content: PreparedLayers, room: Size, pen: Pen) -> list[Placed]:
        def draw(pen: Pen) -> list[Placed]:
            return each(lambda layer: layer.placed(room, pen), content)

        return pen.fitter.layers(draw, (one.layer.place() for one in content), pen)


def _prepared(layer: Layer, index: int, build: Build) -> PreparedLayer:
    """Prepares a layer. If none of its blocks prepares any content, all cards share one `PreparedLayer`."""

    def prepare() -> PreparedLayer:
        return PreparedLayer(layer, prepare_nested(layer.blocks, build.within(index)))

    def prepare_if_shared() -> PreparedLayer | None:
        has_no_content = all(type(block).prepare in (Block.prepare, Layers.prepare) for block in walk(layer.blocks))
        return prepare() if has_no_content else None

    return build.once_for(layer, PreparedLayer, prepare_if_shared) or prepare()
