"""Draws the fronts or the backs of a deck at one shared scale and type size, so that the cards look alike."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from printkit.block.base import walk
from printkit.block.bleeding import MayBleed, with_bleeds_placed
from printkit.block.prepared import Prepared
from printkit.block.stacking import CARD_GAP, shrunk_to_fit
from printkit.blocks.cards.bad_rows import CellMistake
from printkit.blocks.cards.edge_check import check_within
from printkit.core.card_shapes import Contour
from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import EMPTY, Frame, Item, Placed, Record, Shape
from printkit.core.geometry import Size
from printkit.core.paint import LINE, Paint
from printkit.core.problems import LayoutError
from printkit.draw.boxes import box
from printkit.draw.pen import Pen, Surface
from printkit.draw.sets import learn_sizes, shared_size
from printkit.spec.source import Node

# At most this many cards are drawn on trial to find the shared sizes. Any other card that needs to be smaller shrinks
# alone.
MOST_TRIED = 150
GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


class CardSide(NamedTuple):
    color: Paint | None
    blocks: tuple[Prepared, ...]

    @property
    def has_content(self) -> bool:
        return bool(self.color) or not all(each.block.is_blank for each in self.blocks)


class BlankSide(NamedTuple):
    """Holds the measures that all sides of a deck share."""

    contour: Contour
    bleed: float
    padding: float

    @property
    def room(self) -> Size:
        return self.contour.room(self.padding)

    @property
    def is_shaped(self) -> bool:
        return self.contour.shape != "rectangle"

    @property
    def room_corner(self) -> complex:
        return self.contour.middle - complex(*self.room) / 2 if self.is_shaped else complex(self.padding, self.padding)

    @property
    def surface(self) -> Surface:
        # A layer knows only rectangles, so on a shaped card it may go anywhere, and `check_within` has the last word.
        return Surface(self.contour.size, self.contour.reach(self.bleed), math.inf if self.is_shaped else self.padding)


class Decoration(NamedTuple):
    """Holds the border and the title, which are the same on one side of all the cards of a deck."""

    has_border: bool
    title: Frame = EMPTY


class SideDrawer:
    def __init__(
        self, name: str, blank: BlankSide, decoration: Decoration, sides: Sequence[CardSide], template: Node, pen: Pen
    ) -> None:
        """Finds the sizes that the sides share.

        `name` is "front" or "back", and `blank` is an empty card. `template` is the YAML node of the sides' blocks,
        which errors point to.
        """
        self._name, self._blank, self._decoration, self._template = name, blank, decoration, template
        self._room = Size(blank.room.width, blank.room.height - 2 * decoration.title.height)
        self._corner = blank.room_corner
        self._scale = 1.0
        self._pen = pen._replace(surface=blank.surface)
        self._may_bleed = any(each.block.contains(MayBleed) for side in sides[:1] for each in side.blocks)
        if len(tried := _sample([side for side in sides if side.blocks])) > 1:
            self._find_shared_sizes(tried)

    def frame(self, side: CardSide, number: int) -> Frame:
        contour, bleed, _ = self._blank
        width, height = contour.size
        items: list[Item] = []
        if side.color and not self._decoration.has_border:
            items.append(Shape(contour.path(bleed), side.color, None))
        if side.blocks:
            try:
                content, scale = shrunk_to_fit(side.blocks, self._room, CARD_GAP, self._pen, self._scale)
            except (LayoutError, DrawingError) as error:
                raise CellMistake(error, self._template) from None
            if scale < self._scale:
                self._warn_of_lost_sizes(side)
            # Layers that are all left out keep their room, though they draw nothing.
            if content.height and (side.has_content or not _is_bare(content)):
                placed = Placed(content, self._corner.real, (height - content.height * scale) / 2, scale)
                items += self._layered(placed) if self._may_bleed else [placed]
        if items or side.color:
            items = self._decorated(items, side.color)
        facts = {"side": self._name, "row": number, "shape": contour.shape}
        return Frame(width, height, tuple(items), record=Record("card", facts))

    def _layered(self, content: Placed) -> tuple[Item, ...]:
        """Puts the layers that bleed in their places, and cuts them to the card's shape."""
        contour, bleed, _ = self._blank
        *backgrounds, content = with_bleeds_placed([content], contour.reach(bleed))
        # A background covers the border that lies beneath everything, so its line is drawn again.
        border = [self._border(None)] if backgrounds and self._decoration.has_border else []
        items = (*backgrounds, *border, content)
        if not self._blank.is_shaped:
            return items
        # Once they are placed, the backgrounds no longer say that they bleed.
        backgrounds = [each._replace(frame=each.frame._replace(bleeds="beneath")) for each in backgrounds]
        try:
            check_within(contour, [*backgrounds, content])
        except LayoutError as error:
            raise CellMistake(error, self._template) from None
        return (Placed(Frame(*contour.size, items, clip=contour.path(bleed))),)

    def _decorated(self, items: list[Item], color: Paint | None) -> list[Item]:
        if (title := self._decoration.title).height:
            items = [*items, Placed(title, (self._blank.contour.size.width - title.width) / 2, self._corner.imag)]
        return [self._border(color), *items] if self._decoration.has_border else items

    def _border(self, fill: Paint | None) -> Item:
        contour, _, padding = self._blank
        width, height = contour.size
        if self._blank.is_shaped:
            return Shape(contour.path(-(padding + LINE) / 2), fill)
        return Placed(box(width - padding, height - padding, fill=fill), padding / 2, padding / 2)

    def _find_shared_sizes(self, sides: Sequence[CardSide]) -> None:
        """Finds the scale that whole cards share, and then, at that scale, the type size that their entries share."""
        scales: list[float] = []

        def try_all(pen: Pen) -> None:
            for side in sides:
                # A side that never fits is reported when it is really drawn.
                with suppress(LayoutError, DrawingError):
                    content, scale = shrunk_to_fit(side.blocks, self._room, CARD_GAP, pen, self._scale)
                    if content.height:
                        scales.append(scale)

        self._pen = learn_sizes(try_all, self._pen)
        # A deck with true-size blocks, such as pieces, shares no scale, so only cards that lack room shrink.
        if scales and not any(each.block.is_true_size for each in sides[0].blocks):
            self._scale = shared_size(scales)
        if self._scale < 1 and self._pen.set_sizes:
            self._pen = learn_sizes(try_all, self._pen)

    def _warn_of_lost_sizes(self, side: CardSide) -> None:
        for block in walk(each.block for each in side.blocks):
            if block.is_true_size and not block.children:
                message = f"the card is shrunk to fit, so this '{block.kind}' block is smaller than its true size"
                hint = "use a larger card, make the block smaller, or put it on a page"
                self._pen.problems.warn(message, block.place(), hint)


def _is_bare(frame: Frame) -> bool:
    return all(isinstance(item, Placed) and _is_bare(item.frame) for item in frame.items)


def _sample(sides: Sequence[CardSide]) -> Sequence[CardSide]:
    """Picks the sides to draw on trial.

    Stepping by the golden ratio spreads them evenly over the deck, without falling in step with a repeating pattern in
    its rows.
    """
    if len(sides) <= MOST_TRIED:
        return sides
    return [sides[int(index * GOLDEN_RATIO % 1 * len(sides))] for index in range(MOST_TRIED)]
