"""Draws the key of a word search."""

from itertools import pairwise

from printkit.activities.word_search import art
from printkit.activities.word_search.rules.grid import Hidden, LetterGrid
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import circle, line
from printkit.core.paint import NAMED, SOFT_LINE, Paint, rgb
from printkit.draw.boxes import box
from printkit.draw.letter_grids import placed_letters
from printkit.draw.pen import Pen
from printkit.text.style import Style

# Type sizes, in points for each mm of a cell's side.
RINGED_TYPE_SIZE, LINKED_TYPE_SIZE, FILLER_TYPE_SIZE = 1.9, 1.65, 1.25
# The letters that are in no word are about as light as text may be, so that the words stand out.
FILLER_GRAY = rgb("#919191")
# These are shares of a cell's side. The band lies beneath a word, and the disc beneath its first letter.
BAND_RADIUS, DISC_RADIUS, LINK_WEIGHT = 0.3, 0.41, 0.08
# How far a link stays from the center of a letter, as a share of a cell's side.
STRAIGHT_CLEARANCE, DIAGONAL_CLEARANCE = 0.36, 0.4
MARGIN = 1.0


def with_rings(grid: LetterGrid, cell: float, color: Paint, pen: Pen) -> Frame:
    """Draws the grid with a ring around each word. The rings have outlines, so that they show without color too."""
    rings = [art.ring(hidden, cell) for hidden in grid.hidden]
    fills = (ring._replace(fill=color, stroke=None) for ring in rings)
    letters = placed_letters(grid.letters, cell, Style(cell * RINGED_TYPE_SIZE), pen)
    return _framed(grid, cell, [*fills, *rings, *letters], pen)


def with_links(grid: LetterGrid, cell: float, color: Paint, pen: Pen) -> Frame:
    """Draws each word as bold letters that are linked by dashes, from a first letter on a black disc.

    Rings around diagonal words would run through the letters beside them, and could not be told apart.
    """
    letters, firsts = grid.letters, sorted({hidden.spots[0] for hidden in grid.hidden})
    in_words = {spot for hidden in grid.hidden for spot in hidden.spots}
    items: list[Item] = [art.ring(each, cell, BAND_RADIUS)._replace(fill=color, stroke=None) for each in grid.hidden]
    items += [_links(hidden, cell) for hidden in grid.hidden]
    # A letter on a dark fill turns white, unless `--ink outline` leaves the fill out.
    items += [Shape(circle(art.center(spot, cell), cell * DISC_RADIUS), NAMED["black"]) for spot in firsts]
    bold, faint = Style(cell * LINKED_TYPE_SIZE, bold=True), Style(cell * FILLER_TYPE_SIZE, paint=FILLER_GRAY)
    items += placed_letters({spot: letters[spot] for spot in letters if spot in in_words}, cell, bold, pen)
    items += placed_letters({spot: letters[spot] for spot in letters if spot not in in_words}, cell, faint, pen)
    return _framed(grid, cell, items, pen)


def _links(hidden: Hidden, cell: float) -> Shape:
    centers = [art.center(spot, cell) for spot in hidden.spots]
    step = centers[1] - centers[0]
    clearance = step / abs(step) * cell * (DIAGONAL_CLEARANCE if all(hidden.step) else STRAIGHT_CLEARANCE)
    dashes = (line(start + clearance, end - clearance) for start, end in pairwise(centers))
    return Shape(tuple(part for dash in dashes for part in dash), weight=cell * LINK_WEIGHT)


def _framed(grid: LetterGrid, cell: float, items: list[Item], pen: Pen) -> Frame:
    figure = art.figure(grid, cell, items, pen)
    return box(figure.width + 2 * MARGIN, figure.height + 2 * MARGIN, Placed(figure, MARGIN, MARGIN), stroke=SOFT_LINE)
