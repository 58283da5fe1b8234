"""Makes a deck's cards a little smaller, where a few of them would otherwise spill on to a further sheet."""

from collections.abc import Callable
from contextlib import suppress

from printkit.core.card_shapes import Contour
from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.problems import LayoutError, Problems
from printkit.draw.pen import Pen

# Cards shrink only to save a last sheet that has at most this many.
FEW_CARDS = 8


def without_spill(draw: Callable[[Size, Pen], list[Frame]], deck: CardCount, pen: Pen) -> list[Frame]:
    """Draws a deck at its own size, or at a smaller size if that saves a sheet and all of its text still has room."""
    if size := _smaller_size(deck, pen):
        found = Problems()
        with suppress(LayoutError, DrawingError):
            cards = draw(size, pen._replace(problems=found))
            if not found.has_errors:
                pen.problems.add_all(found)
                return cards
    return draw(deck.size, pen)


def _smaller_size(deck: CardCount, pen: Pen) -> Size | None:
    """Returns the largest size in whole mm that saves a sheet, or None if there is none or nothing spills."""
    sheets = pen.card_sheets(deck)
    if sheets < 2 or pen.card_sheets(deck._replace(number=max(1, deck.number - FEW_CARDS))) == sheets:
        return None
    widths, heights = (range(round(length), round(length / 2), -1) for length in deck.size)
    least_area = pen.theme.least_card_share * _area(deck.size)
    shaped = dict.fromkeys(Contour.of(deck.shape, Size(width, height)).size for width in widths for height in heights)
    sizes = sorted((size for size in shaped if _area(size) >= least_area), key=_area, reverse=True)
    return next((size for size in sizes if pen.card_sheets(deck._replace(size=size)) < sheets), None)


def _area(size: Size) -> float:
    return size.width * size.height
