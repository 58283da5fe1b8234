"""Works out how large one layer of a card or a page is, and where it lies."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Literal

from printkit.block.base import AnyBlock
from printkit.block.bleeding import MayBleed
from printkit.block.prepared import Prepared
from printkit.block.stacking import CARD_GAP, fitted_stack, stack
from printkit.core.drawing_errors import DrawingError, Overflow
from printkit.core.extents import box_around, trimmed
from printkit.core.frame import Frame, Placed, centered
from printkit.core.geometry import TOLERANCE, Box, Size, unit_vector
from printkit.core.problems import mistake, quoted
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import Reader, convert, convert_fields
from printkit.spec.fields import Declared, field, required
from printkit.spec.placeholders import fold, names_in, split
from printkit.spec.positions import Distance
from printkit.spec.source import Node, Pairs, Scalar, value_at
from printkit.spec.values import Length

Anchor = Literal["center", "top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right"]
SMALLEST_SIDE = 1.0
# This matches what stands around the placeholders of an expression, such as `$Points > 3` or `not $Points`.
OPERATOR = re.compile(r".*[<>=].*|\s*(?:!|not|and|or|&&?|\|\|?)\s*")


@dataclass(frozen=True)
class Layer(Declared):
    """Blocks below each other, at one place of a card or a page."""

    recurs: ClassVar[bool] = True

    blocks: tuple[AnyBlock, ...] = required("What is on it.", main=True)
    at: Anchor | None = field(
        None, "Where it lies. With `x` and `y`, which of its points lies there. Default: the center, or its top left."
    )
    x: Distance | None = field(None, "From the left of the room, which on a card starts inside the padding.")
    y: Distance | None = field(None, "From the top of the room.")
    inset: Length = field(0.0, "Keeps it so far from the edges that `at` names.", low=0, high=500, also=("margin",))
    width: Distance | None = field(None, "Default: as wide as its blocks.")
    height: Distance | None = field(None, "Default: as tall as its blocks.")
    turn: float = field(0.0, "In degrees, clockwise.", low=-360, high=360, also=("rotate", "rotation", "angle"))
    bleed: bool = field(False, "Covers the whole card and its bleed, or the whole page. With a size, it is a band.")
    if_: str | None = field(
        None, "Leaves the layer out where this is empty, as `$Points` is for an empty cell.", also=("when", "show")
    )

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Layer":
        """Reads a layer. One that is left out gets no blocks, since its row may lack the values that they need."""
        if isinstance(node, Pairs) and "if" in node.pairs and _is_empty(node.pairs["if"][1], reader):
            bleed = value_at(node, "bleed")
            bleeds = bleed is not None and (bool(names_in(bleed)) or convert(bleed, bool, "bleed", reader))
            return cls(node=node, blocks=(), if_="", bleed=bleeds)
        return convert_fields(cls, node, name, reader)

    @property
    def is_left_out(self) -> bool:
        return self.if_ == ""

    def check(self) -> None:
        for key, side in (("width", self.width), ("height", self.height)):
            if side and max(side) <= 0:
                raise self.mistake(key, f"a layer's {key} must be more than 0", "make it larger, or remove it")
        if self.bleed and self.turn % 90:
            raise self.mistake("turn", "a layer that bleeds can only be turned by quarters", "use 90, 180 or 270")

    def least_height(self, blocks: tuple[Prepared, ...], width: float, pen: Pen) -> float:
        """Returns the least height of a room that holds this layer at its place."""
        if self.bleed or self.turn % 180:
            return 0
        if self.height:
            height = self.height.mm
        else:
            own_width = max(SMALLEST_SIDE, self.width.within(width)) if self.width else width
            height = sum(block.least_height(own_width, pen) + CARD_GAP for block in blocks) - CARD_GAP
        return max(height, self.y.mm + height * (1 - self._anchor[1])) if self.y else height

    def placed(self, blocks: tuple[Prepared, ...], room: Size, pen: Pen) -> Placed:
        surface = pen.surface
        inner_pen = pen._replace(surface=surface._replace(is_layered=True))
        try:
            if self.bleed:
                return Placed(self._bleeding(blocks, inner_pen))
            frame = self._frame(blocks, room, inner_pen)
        except DrawingError as error:
            # This becomes a layout error at once, since shrinking the card would not help a layer of a fixed size.
            raise error.at(self.place()) from None
        box = self._box(Size(frame.width, frame.height), room)
        is_card = pen.on_card and not surface.is_layered
        self._check_within(box, room, surface.padding if is_card else 0, "its card" if is_card else "its room")
        return centered(frame, box.middle, turn=self.turn)

    @property
    def _anchor(self) -> tuple[float, float]:
        """Returns the point by which the layer is placed, as shares of its width and height."""
        if not self.at:
            return (0 if self.x else 0.5), (0 if self.y else 0.5)
        across = 0 if "left" in self.at else 1 if "right" in self.at else 0.5
        return across, 0 if "top" in self.at else 1 if "bottom" in self.at else 0.5

    def _anchor_position(self, room: Size) -> list[float]:
        """Returns where in the room the layer's anchor lies."""
        return [
            distance.within(whole) if distance else self.inset + share * (whole - 2 * self.inset)
            for distance, share, whole in zip((self.x, self.y), self._anchor, room, strict=True)
        ]

    def _box(self, size: Size, room: Size) -> Box:
        """Returns the bounding box of the layer, once it is turned and placed."""
        width, height = box_around(*size, 0, unit_vector(self.turn)).size if self.turn else size
        across, down = self._anchor
        x, y = self._anchor_position(room)
        return Box(x - across * width, y - down * height, width, height)

    def _unturned(self, size: Size) -> Size:
        """Returns the size as the layer's own blocks see it: width and height swap if the layer is on its side."""
        return size.turned() if 45 < self.turn % 180 < 135 else size

    def _size_in(self, room: Size, default: Size) -> Size:
        """Returns the layer's own width and height, and takes from `default` whichever the layer does not set."""
        whole, default = self._unturned(room), self._unturned(default)
        return Size(
            self.width.within(whole.width) if self.width else default.width,
            self.height.within(whole.height) if self.height else default.height,
        )

    def _largest_size(self, room: Size) -> Size:
        """Returns the largest size at which the layer, held at its anchor, stays within the room."""
        lengths = []
        for at, share, whole in zip(self._anchor_position(room), self._anchor, room, strict=True):
            free = min(at / share if share else math.inf, (whole - at) / (1 - share) if share < 1 else math.inf)
            lengths.append(max(SMALLEST_SIDE, min(free, whole - 2 * self.inset)))
        return Size(*lengths)

    def _frame(self, blocks: tuple[Prepared, ...], room: Size, pen: Pen) -> Frame:
        stretches = any(each.block.stretches for each in blocks)
        size = self._size_in(room, self._largest_size(room))
        if stretches:
            content = fitted_stack(blocks, size, self.place().position, pen)
        else:
            content = self._unstretched(blocks, size.width, self._size_in(room, room), pen)
        # Empty sides are trimmed, unless the layer has a width or holds layers that were placed in its full width.
        if not (self.width or any(each.block.contains(MayBleed) for each in blocks)):
            content = trimmed(content)
        width = size.width if self.width else content.width
        height = size.height if self.height else content.height
        return Frame(width, height, (centered(content, complex(width, height) / 2),), layer=self.place())

    def _unstretched(self, blocks: tuple[Prepared, ...], free_width: float, largest: Size, pen: Pen) -> Frame:
        """Draws blocks that do not stretch.

        It first breaks lines at `free_width`, to stay inside the room. If that fails, it fits the blocks into `largest`
        instead, so that type does not shrink merely because the layer lies near an edge.
        """
        content = None
        if free_width < largest.width - TOLERANCE:
            with suppress(Overflow):
                # A card's pen raises Overflow for a word that is too wide, where a page's pen would split the word.
                content = stack(blocks, Area(free_width), CARD_GAP, pen._replace(on_card=True))
                content = content if pen.on_card else stack(blocks, Area(free_width), CARD_GAP, pen)
        if not content or content.height > largest.height:
            content = fitted_stack(blocks, largest, self.place().position, pen)
        if not (self.width or pen.on_card) and all(each.block.kind == "text" for each in blocks):
            # The manifest records a page's text boxes, so the box is narrowed to its text to keep it on the page.
            narrow = stack(blocks, Area(trimmed(content).width + TOLERANCE), CARD_GAP, pen)
            return narrow if narrow.height <= content.height + TOLERANCE else content
        return content

    def _bleeding(self, blocks: tuple[Prepared, ...], pen: Pen) -> Frame:
        """Draws a layer that reaches into the bleed at each edge of the card that it touches."""
        whole, bleed = pen.surface.size, pen.surface.bleed
        x, y, width, height = box = self._box(self._size_in(whole, self._largest_size(whole)), whole)
        self._check_within(box, whole, 0, "its card" if pen.on_card else "its page")
        left, top = (0 if start < TOLERANCE else start + bleed for start in (x, y))
        right, bottom = (
            end + bleed * (2 if end > edge - TOLERANCE else 1)
            for end, edge in zip((x + width, y + height), whole, strict=True)
        )
        content = fitted_stack(blocks, self._unturned(Size(right - left, bottom - top)), self.place().position, pen)
        item = centered(content, complex(left + right, top + bottom) / 2, turn=self.turn)
        return Frame(whole.width + 2 * bleed, whole.height + 2 * bleed, (item,), bleeds="in order", layer=self.place())

    def _check_within(self, box: Box, room: Size, padding: float, what: str) -> None:
        beyond = {
            "left": -box.x,
            "top": -box.y,
            "right": box.x + box.width - room.width,
            "bottom": box.y + box.height - room.height,
        }
        edge = max(beyond, key=beyond.__getitem__)
        if (excess := beyond[edge] - padding) > TOLERANCE and box.width and box.height:
            message = f"this layer leaves {what} by {max(excess, 0.1):,.1f} mm at the {edge}"
            hint = "move it or make it smaller; for a background, use 'bleed: true'"
            if self.at and (self.x or self.y):
                hint = "'x' and 'y' count from the top left; for a distance from the edges that 'at' names, use 'inset'"
            raise self.mistake("", message, hint)


def _lacks_dollar(condition: Scalar, reader: Reader) -> bool:
    """Says whether a condition is the bare name of a column or an option. A part's argument may be any word."""
    return not condition.place.via and fold(condition.text) in (reader.scope or ())


def _is_empty(condition: Node, reader: Reader) -> bool:
    if isinstance(condition, Scalar) and names_in(condition) and OPERATOR.fullmatch("".join(split(condition.text)[0])):
        hint = "give just a column, as in 'if: $Points', and leave its cell empty where the layer is not wanted"
        raise mistake("'if' only asks whether a value is empty, and takes no expression", condition.place, hint)
    if isinstance(condition, Scalar) and _lacks_dollar(condition, reader):
        written = f"${condition.text}" if condition.text.isidentifier() else f'"${{{condition.text}}}"'
        message = f"the word {quoted(condition.text)} is never empty, so this layer is never left out"
        raise mistake(message, condition.place, f"for the column or option of that name, write: if: {written}")
    return not convert(condition, str, "if", reader).strip()
