"""Games of cards that are made from a list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from printkit.activities.kit.entry_keys import KeyedByRows
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.spec.fields import field
from printkit.spec.values import CardSize


@dataclass(frozen=True)
class CardGame(KeyedByRows):
    makes_cards: ClassVar[bool] = True
    has_backs: ClassVar[bool] = False

    size: CardSize | None = field(None, "Of a card. Default: one that suits the longest clue.", low=25, high=420)

    def card_size(self, content: Any) -> Size:
        raise NotImplementedError

    def cards(self, content: Any, pen: Pen) -> list[Frame]:
        raise NotImplementedError

    def count_cards(self, count: int, size: Size, build: Build) -> None:
        build.count_cut_outs(count, self.place())
        build.count_card_pages(CardCount(count, size, 0, self.has_backs), self.place())

    def lay_out(self, content: Any, area: Area, pen: Pen) -> list[Frame]:
        return in_any_print(partial(self.cards, content), self.card_size(content), self.has_backs, pen)


def in_any_print(cards: Callable[[Pen], list[Frame]], size: Size, has_backs: bool, pen: Pen) -> list[Frame]:
    """With one type size for each set. In large print, the cards grow until their type is large enough."""

    def draw(bleed: float, pen: Pen) -> list[Frame]:
        return in_shared_sizes(cards, pen._replace(on_card=True))

    if not pen.least_size:
        return draw(0, pen)
    from printkit.engine.large_print.decks import enlarged_cards

    return enlarged_cards(draw, size, 0, has_backs, pen)
