"""Holds what card games share: choosing a card size for a list, checking the limits, and drawing the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.block.base import BlockPart
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.shifts import MATHS
from printkit.draw.card_sizes import without_spill
from printkit.draw.pen import Pen
from printkit.draw.pictures import least_size
from printkit.draw.sets import in_shared_sizes
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry
from printkit.spec.fields import field
from printkit.spec.values import CardSize

# Clues of more characters than this get the larger card.
LONG_CLUE = 70
# In mm. A card is made taller for a figure that needs more height than this.
USUAL_FIGURE = 25


class UsualSizes(NamedTuple):
    for_short_clues: Size
    for_long_clues: Size
    for_pictures: Size
    # This is for a list that `needs_height`, if the sizes above are too flat for it.
    for_figures: Size | None = None


@dataclass(frozen=True)
class GameCards(BlockPart):
    size: CardSize | None = field(
        None, "Of a card. Default: one that suits the clues and saves paper.", low=25, high=420
    )

    def size_for(self, entries: Sequence[Entry], usual: UsualSizes) -> Size:
        cells = [cell for entry in entries for cell in (entry.answer, entry.clue, entry.third)]
        if any(len(cell.text) > LONG_CLUE for cell in cells if not is_pictured(cell)):
            return self.size or usual.for_long_clues
        if usual.for_figures and needs_height(entries):
            width, height = usual.for_figures
            return self.size or Size(width, height * max(1, least_size(*cells).height / USUAL_FIGURE))
        has_pictures = any(cell.picture or cell.illustration for cell in cells)
        return self.size or (usual.for_pictures if has_pictures else usual.for_short_clues)

    def check_count(self, count: int, size: Size, has_backs: bool, build: Build) -> None:
        """Raises an error if `count` cards would pass the build's limit on cut-outs or on pages."""
        build.count_cut_outs(count, self.place())
        build.count_card_pages(CardCount(count, size, 0, has_backs), self.place())

    def draw(
        self, cards: Callable[[Size, Pen], list[Frame]], deck: CardCount, entries: Sequence[Entry], pen: Pen
    ) -> list[Frame]:
        """Draws the cards at the size that the layout gives, or else at `deck.size` or a little less, to save paper."""

        def at_size(size: Size, pen: Pen) -> list[Frame]:
            return draw_game_cards(partial(cards, size), size, deck.has_backs, pen)

        return at_size(deck.size, pen) if self.size or needs_height(entries) else without_spill(at_size, deck, pen)


def needs_height(entries: Sequence[Entry]) -> bool:
    """Says whether there is a figure, a stacked fraction or a formula, which a flatter card makes hard to read."""
    return any(entry.is_drawn or MATHS.search(entry.answer.text + entry.clue.text) for entry in entries)


def draw_game_cards(cards: Callable[[Pen], list[Frame]], size: Size, has_backs: bool, pen: Pen) -> list[Frame]:
    """Draws a game's cards in regular or large print, with one type size for each set of texts."""

    def draw(bleed: float, pen: Pen) -> list[Frame]:
        return in_shared_sizes(cards, pen._replace(on_card=True))

    return pen.fitter.cards(draw, size, 0, has_backs, pen)
