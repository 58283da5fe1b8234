"""Puts each side of each card on a page of its own, with its bleed, for online tables and print shops."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.core.card_shapes import Contour
from printkit.core.frame import Card, Frame, Placed, Shape
from printkit.core.geometry import Size
from printkit.core.page import Origin, Page
from printkit.core.paint import PAPER
from printkit.core.problems import Place, Problems
from printkit.impose.contrast import made_legible
from printkit.impose.sheet import Sheet, Side


class PrintedDeck(NamedTuple):
    origin: Origin
    cards: tuple[Frame, ...]
    has_heavy_lines: bool


class SingleSide(NamedTuple):
    # The card's number counts from 1, through all decks.
    number: int
    side: Side
    frame: Frame
    card: Card
    deck: PrintedDeck

    def sheet(self) -> Sheet:
        """Returns the side on white, in the shape of its bleed, with nothing around that."""
        _, bleed, shape = self.card
        contour = Contour(shape, Size(self.frame.width, self.frame.height))
        paper = Frame(*contour.size, (Shape(contour.path(bleed), PAPER, None), Placed(self.frame)))
        frame = Frame(*contour.size_with(bleed), (Placed(paper, bleed, contour.reach(bleed)),))
        # Any warning was already given for the same card on its sheet.
        frame = made_legible(frame, Place(""), Problems())
        origin, _, has_heavy_lines = self.deck
        return Sheet(frame, origin.section, origin.copy, self.number, self.side, has_heavy_lines=has_heavy_lines)


def decks_on(pages: Iterable[Page], large_print: bool) -> list[PrintedDeck]:
    return [
        PrintedDeck(page.origin, page.cards, large_print or page.origin.is_large_print) for page in pages if page.cards
    ]


def single_sides(decks: Iterable[PrintedDeck]) -> Iterator[SingleSide]:
    fronts = ((deck, front) for deck in decks for front in deck.cards)
    for number, (deck, front) in enumerate(fronts, 1):
        card = front.card or Card()
        yield SingleSide(number, "front", front, card, deck)
        if card.back:
            yield SingleSide(number, "back", card.back, card, deck)
