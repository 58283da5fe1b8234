"""Bingo's cells in large print. A word that has no room gives way alone."""

from printkit.activities.bingo.dealing import BingoSet
from printkit.activities.bingo.sheet import CardShape
from printkit.core.frame import Frame, smallest_type
from printkit.core.geometry import HAIR
from printkit.core.misfits import Overflow
from printkit.core.problems import Place, quoted
from printkit.draw.pen import Pen
from printkit.draw.pictures import fitted_cell
from printkit.pictures.finding import Cell
from printkit.text.style import LARGE_PRINT_SIZE, LEGIBLE


def large_cell(cell: Cell, shape: CardShape, size: float, pen: Pen) -> Frame:
    """Only on a wide card, which is the last resort, may it be smaller. It then has no say in the size of the rest."""
    try:
        return fitted_cell(cell, shape.room_in_cell, size, pen.with_least_size(LARGE_PRINT_SIZE), "cells")
    except Overflow:
        if not shape.is_wide:
            raise
    alone = pen.with_least_size(LEGIBLE)._replace(set_sizes={}, tried_sizes=None)
    # A sentence starts at about half the size that is asked for.
    return fitted_cell(cell, shape.room_in_cell, 2 * LARGE_PRINT_SIZE, alone, "cells")


def warn_of_small_cells(dealt: BingoSet, faces: list[Frame], place: Place, pen: Pen) -> None:
    sizes = [(smallest_type(face), entry.answer.text) for face, entry in zip(faces, dealt.entries, strict=True)]
    if small := sorted(each for each in sizes if each[0] < LARGE_PRINT_SIZE - HAIR):
        size, text = small[0]
        message = f"{quoted(text)} is only {int(size)} pt on the cards, since {LARGE_PRINT_SIZE:g} pt has no room"
        if small[1:]:
            message += f"; {len(small)} entries in all are below that size"
        pen.problems.warn(message, place, "use larger paper, or put a hyphen where a long word may break")
