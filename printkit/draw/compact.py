"""Decides when a pupil's sheet is compact, as on A5 or half a sheet of paper, and how small its cells may then be."""

from printkit.core.problems import Place
from printkit.draw.letter_grids import least_cell
from printkit.draw.pen import Pen

# In mm. A sheet is compact if its block is no wider than this, or its page no taller, as A5 is when it lies sideways.
COMPACT_ROOM = 150.0
# In mm: the smallest cell or box that a pupil writes in on a compact sheet.
COMPACT_CELL = 7.0
# In mm. The widest grid of a puzzle still fits across A5 with cells of this size.
SQUEEZED_CELL = 5.5


def is_compact(width: float, pen: Pen) -> bool:
    return min(width, pen.surface.size.height or width) <= COMPACT_ROOM and not pen.on_card


def smallest_cell(usual: float, width: float, pen: Pen) -> float:
    """Returns the side of the smallest cell to write in, which on a compact sheet may be less than `usual`."""
    return least_cell(pen, min(usual, COMPACT_CELL) if is_compact(width, pen) else usual)


def squeeze_cells(cell: float, width: float, place: Place, hint: str, pen: Pen) -> bool:
    """Says whether a grid may have cells this small, so as to fit across a compact sheet. If so, it warns of them.

    A seed's grid is the same on any paper, and smaller cells serve a teacher better than no page.
    """
    if not is_compact(width, pen) or cell < least_cell(pen, SQUEEZED_CELL):
        return False
    message = f"a puzzle is too wide for this paper, so its cells are smaller than {COMPACT_CELL:g} mm"
    pen.problems.warn(message, Place(place.file), hint)
    return True
