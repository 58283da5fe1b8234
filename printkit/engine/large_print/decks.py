"""Enlarges the cards of a deck until their type is large enough."""

from collections.abc import Callable
from functools import partial

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Card, Frame, scaled
from printkit.core.geometry import PT, Size
from printkit.core.page import CardCount
from printkit.core.problems import LayoutError, Problem, Problems
from printkit.draw.pen import DrawCards, Pen
from printkit.engine.large_print.trials import NO_ROOM_ERRORS, drawn_on_trial, first_that_fits, smallest_type_on

ZOOM_STEP, MOST_ZOOM = 0.02, 4.0


class _StopsAtFirstError(Problems):
    """Raises the first error at once. If one card has no room, all must grow, so the rest need not be drawn."""

    def add(self, problem: Problem) -> None:
        if problem.severity == "error":
            raise LayoutError([problem])
        super().add(problem)


def enlarged_cards(draw: DrawCards, deck: CardCount, pages_for: Callable[[CardCount], int], pen: Pen) -> list[Frame]:
    """Draws a deck in large type, at the cards' own size if the type has room.

    Otherwise fewer cards go on a sheet, and each is as large as the sheet then allows.
    """
    bleed = deck.bleed
    try:
        cards, found = drawn_on_trial(partial(_in_large_type, draw, 1, bleed), pen)
    except NO_ROOM_ERRORS as error:
        zooms = _zooms(deck, pages_for)
        attempts = [partial(_in_large_type, draw, zoom, bleed) for zoom in zooms]
        attempts.append(partial(_magnified, draw, max(zooms, default=1), bleed))
        try:
            cards, found = drawn_on_trial(partial(first_that_fits, attempts), pen)
        except NO_ROOM_ERRORS:
            # The first error is raised, since it describes the card at the size that the layout gives.
            raise error from None
    pen.problems.add_all(found)
    return cards


def _zooms(cards: CardCount, pages_for: Callable[[CardCount], int]) -> list[float]:
    """Returns the largest zoom for each number of cards on a sheet, in rising order."""
    largest: dict[int, float] = {}
    for step in range(1, round((MOST_ZOOM - 1) / ZOOM_STEP) + 1):
        zoom = 1 + step * ZOOM_STEP
        size = Size(cards.size.width * zoom, cards.size.height * zoom)
        if not (pages := pages_for(cards._replace(size=size))):
            break
        largest[pages] = zoom
    return sorted(largest.values())


def _in_large_type(draw: DrawCards, zoom: float, bleed: float, pen: Pen) -> list[Frame]:
    """Draws the cards in large type, enlarged by `zoom`. The whole card grows, so its layers keep their places."""
    found = _StopsAtFirstError()
    cards = draw(bleed / zoom, pen.before_zoom(zoom)._replace(problems=found))
    pen.problems.add_all(found)
    return cards if zoom == 1 else _zoomed(cards, zoom, bleed)


def _magnified(draw: DrawCards, zoom: float, bleed: float, pen: Pen) -> list[Frame]:
    """Draws the cards in ordinary print and enlarges them. This is the last resort if large type fits no card."""
    cards = _zoomed(draw(bleed / zoom, pen.for_small_print), zoom, bleed)
    if (shortfall := pen.theme.least_type - smallest_type_on(cards)) > 0:
        raise Overflow("the card's type", shortfall * PT, "small")
    return cards


def _zoomed(cards: list[Frame], zoom: float, bleed: float) -> list[Frame]:
    def zoomed(front: Frame) -> Frame:
        back, _, shape = front.card or Card()
        return scaled(front._replace(card=None), zoom)._replace(card=Card(back and scaled(back, zoom), bleed, shape))

    return list(map(zoomed, cards))
