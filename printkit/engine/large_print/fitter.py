"""Defines the `Fitter` of large print, which blocks reach as `pen.fitter`. See draw/pen.py for its methods."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from printkit.block.groups import ColumnGroup, RowGroup
from printkit.core.card_shapes import CardShape
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.problems import Place
from printkit.draw.field_words import FieldWording
from printkit.draw.pad_group import PadGroup
from printkit.draw.pen import Area, BlockGroup, DrawBoard, DrawCards, Fitter, Pen
from printkit.engine.large_print.boards import large_board
from printkit.engine.large_print.crowding import check_crowding
from printkit.engine.large_print.decks import enlarged_cards
from printkit.engine.large_print.flowing import flowed_blocks
from printkit.engine.large_print.pads import large_pad_height, large_pads
from printkit.engine.large_print.trials import first_that_fits, grown_to_fit
from printkit.engine.large_print.wrapping import is_headline, wanted_widths, wrapped_row

T = TypeVar("T")
# Zooms are compared by the pages that a deck of this many cards takes. It is large, so that each number of cards on a
# sheet gives a different number of pages.
MANY_CARDS = 10_000


@dataclass(frozen=True)
class LargeFitter(Fitter):
    """Fits one section's blocks in large print. Nothing on a card grows or wraps by itself, as the whole card grows."""

    # Returns how many pages a deck takes, or 0 if its cards fit no sheet.
    pages_for: Callable[[CardCount], int]
    # Whether a block of the section, such as a board, takes the room that the others leave.
    shares_page_with_board: bool

    def cards(
        self, draw: DrawCards, size: Size, bleed: float, has_backs: bool, pen: Pen, shape: CardShape = "rectangle"
    ) -> list[Frame]:
        return enlarged_cards(draw, CardCount(MANY_CARDS, size, bleed, has_backs, shape), self.pages_for, pen)

    def sized(self, draw: Callable[[float, Pen], T], size: float, largest: float, pen: Pen) -> T:
        return draw(size, pen) if pen.on_card else grown_to_fit(draw, size, largest, pen)

    def board(
        self, draw: DrawBoard, wordings: Iterable[FieldWording], side: float | None, widest: float, area: Area, pen: Pen
    ) -> list[Frame]:
        return large_board(draw, wordings, side, widest, area, pen)

    def layers(self, draw: Callable[[Pen], list[Placed]], places: Iterable[Place], pen: Pen) -> list[Placed]:
        # The author positioned the layers for pictures of their written size, so only the type grows.
        large = draw(pen.with_picture_scale(1))
        check_crowding(draw(pen.for_small_print._replace(tried_sizes=None)), large, list(places))
        return large

    def group(self, group: BlockGroup, area: Area, pen: Pen) -> list[Frame]:
        if isinstance(group, RowGroup) and not pen.on_card:
            # A wrapped headline needs no gap between its two lines, so that room goes to the board.
            gap = 0 if self.shares_page_with_board and is_headline(group) else group.gap
            return flowed_blocks(wrapped_row(group, area, self.shares_page_with_board, pen), area, gap, pen)
        if isinstance(group, ColumnGroup) and area.next_height:
            pages = flowed_blocks(group.blocks, group.inside(area), group.gap, pen)
            return [group.framed(page, area.width) if page.height else page for page in pages]
        if isinstance(group, PadGroup):
            return large_pads(group, area, pen)
        return super().group(group, area, pen)

    def group_height(self, group: BlockGroup, width: float, pen: Pen) -> float:
        if isinstance(group, RowGroup) and not pen.on_card:
            lines = wrapped_row(group, Area(width), self.shares_page_with_board, pen)
            return sum(line.least_height(width, pen) + group.gap for line in lines) - group.gap
        if isinstance(group, PadGroup):
            return large_pad_height(group, width, pen)
        return super().group_height(group, width, pen)

    def group_width(self, group: BlockGroup, share: float, most: float, pen: Pen) -> float:
        if isinstance(group, RowGroup):
            gaps = group.gap * (len(group.blocks) - 1)
            return sum(wanted_widths(group.blocks, group.widths(share), most, pen)) + gaps
        if isinstance(group, ColumnGroup):
            insets = 2 * group.inset
            inner = wanted_widths(group.blocks, [share - insets] * len(group.blocks), most - insets, pen)
            return insets + max(inner, default=0)
        return super().group_width(group, share, most, pen)

    def kept_together(self, frames: Sequence[Frame], width: float, gap: float) -> list[Frame]:
        return list(frames)

    def spare_height(self, opening: Sequence[Frame], rest: Sequence[Frame], area: Area, gap: float) -> float:
        if area.next_height:
            return super().spare_height([], rest, Area(area.width, area.next_height), gap)
        return super().spare_height(opening, rest, area, gap)

    def arrangement(self, usual: Callable[[Pen], T], for_large_type: Iterable[Callable[[Pen], T]], pen: Pen) -> T:
        return first_that_fits(for_large_type, pen)
