"""Enlarges the cards of a deck until their type is large enough."""

from collections.abc import Callable
from functools import partial

from printkit.block.trials import NO_ROOM, first_that_fits, keep, smallest_on, tried
from printkit.core.frame import Card, Frame, scaled
from printkit.core.geometry import PT, Size
from printkit.core.misfits import Overflow
from printkit.core.page import CardCount
from printkit.draw.pen import Pen

ZOOM_STEP, MOST_ZOOM = 0.02, 4.0
# So many cards show how many go on a sheet.
MANY = 10_000
# Takes the bleed.
DrawCards = Callable[[float, Pen], list[Frame]]


def enlarged_cards(draw: DrawCards, size: Size, bleed: float, has_backs: bool, pen: Pen) -> list[Frame]:
    """At their own size if they can. Otherwise fewer go on a sheet, each as large as the sheet allows."""
    try:
        cards, found = tried(partial(_set_anew, draw, 1, bleed), pen)
    except NO_ROOM as error:
        zooms = _zooms(CardCount(MANY, size, bleed, has_backs), pen)
        ways = [partial(_set_anew, draw, zoom, bleed) for zoom in zooms]
        ways.append(partial(_magnified, draw, max(zooms, default=1), bleed))
        try:
            cards, found = tried(partial(first_that_fits, ways), pen)
        except NO_ROOM:
            # It speaks of the card as it is written.
            raise error from None
    keep(found, pen)
    return cards


def _zooms(cards: CardCount, pen: Pen) -> list[float]:
    """The largest for each number of cards on a sheet."""
    largest: dict[int, float] = {}
    for step in range(1, round((MOST_ZOOM - 1) / ZOOM_STEP) + 1):
        zoom = 1 + step * ZOOM_STEP
        size = Size(cards.size.width * zoom, cards.size.height * zoom)
        if not (pen.large_print and (pages := pen.large_print.pages_for(cards._replace(size=size)))):
            break
        largest[pages] = zoom
    return sorted(largest.values())


def _set_anew(draw: DrawCards, zoom: float, bleed: float, pen: Pen) -> list[Frame]:
    """Pictures and layers keep their places, since the whole card grows."""
    cards = draw(bleed / zoom, pen.with_least_size(pen.least_size / zoom))
    pen.problems.raise_errors()
    return cards if zoom == 1 else _zoomed(cards, zoom, bleed)


def _magnified(draw: DrawCards, zoom: float, bleed: float, pen: Pen) -> list[Frame]:
    """The ordinary cards, for blocks whose large form needs more room than that."""
    cards = _zoomed(draw(bleed / zoom, pen.with_least_size(0)), zoom, bleed)
    if (lack := pen.least_size - smallest_on(cards)) > 0:
        raise Overflow("the card's type", lack * PT, "small")
    return cards


def _zoomed(cards: list[Frame], zoom: float, bleed: float) -> list[Frame]:
    backs = (card.card.back if card.card else None for card in cards)
    return [
        scaled(card._replace(card=None), zoom)._replace(card=Card(back and scaled(back, zoom), bleed))
        for card, back in zip(cards, backs, strict=True)
    ]
