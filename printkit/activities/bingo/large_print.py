"""Arranges bingo for large print, with fewer cards on a page.

The last resort is one wide card on a page, on which a word that is still too long gets smaller type than the others.
"""

from collections.abc import Callable, Iterator
from functools import partial

from printkit.activities.bingo.card_shape import ARRANGEMENTS, CardShape
from printkit.activities.bingo.cards import BingoCardDrawer, DrawnCards, fitted_to_cell
from printkit.activities.bingo.dealing import BingoSet
from printkit.activities.bingo.entries import on_card
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, smallest_type
from printkit.core.geometry import TOLERANCE
from printkit.core.problems import Place, quoted
from printkit.draw.pen import Pen
from printkit.pictures.finding import Cell
from printkit.text.style import LARGE_PRINT_SIZE, LEGIBLE


def larger_cards(drawer: BingoCardDrawer, usual_per_page: int) -> Iterator[Callable[[Pen], DrawnCards]]:
    """Yields the arrangements to try. Each has fewer cards to a page than usual, so that pictures grow too."""
    drawer = drawer._replace(fit_cell=_large_cell)
    fewer = [count for count in sorted(ARRANGEMENTS, reverse=True) if count < usual_per_page]
    # Large words below the pictures would leave these smaller than on a usual card.
    has_captions = any(on_card(entry, drawer.block.show).illustration for entry in drawer.dealt.entries)
    for per_page in [1] if has_captions else fewer or [1]:
        yield partial(_cards, drawer, per_page)
    yield partial(_wide_cards, drawer)


def _cards(drawer: BingoCardDrawer, per_page: int, pen: Pen) -> DrawnCards:
    return drawer.cards(*drawer.measured(per_page, pen))


def _wide_cards(drawer: BingoCardDrawer, pen: Pen) -> DrawnCards:
    shape, pen = drawer.measured(1, pen, is_wide=True)
    _warn_of_small_cells(drawer.dealt, drawer.faces(shape, pen), drawer.block.place(), pen)
    return drawer.cards(shape, pen)


def _large_cell(cell: Cell, shape: CardShape, size: float, pen: Pen) -> Frame:
    """Draws an entry in large type. On a wide card, an entry that does not fit shrinks without shrinking the rest."""
    try:
        return fitted_to_cell(cell, shape, size, pen.with_least_type(LARGE_PRINT_SIZE))
    except Overflow:
        if not shape.is_wide:
            raise
    unshared_pen = pen.with_least_type(LEGIBLE)._replace(set_sizes={}, tried_sizes=None)
    # `fitted_cell` nearly halves the size for a long text, so twice the size is asked for.
    return fitted_to_cell(cell, shape, 2 * LARGE_PRINT_SIZE, unshared_pen)


def _warn_of_small_cells(dealt: BingoSet, faces: list[Frame], place: Place, pen: Pen) -> None:
    sizes = [(smallest_type(face), entry.answer.text) for face, entry in zip(faces, dealt.entries, strict=True)]
    if small := sorted(each for each in sizes if each[0] < LARGE_PRINT_SIZE - TOLERANCE):
        size, text = small[0]
        message = f"{quoted(text)} is only {int(size)} pt on the cards, since {LARGE_PRINT_SIZE:g} pt has no room"
        if small[1:]:
            message += f"; {len(small)} entries in all are below that size"
        pen.problems.warn(message, place, "use larger paper, or put a hyphen where a long word may break")
