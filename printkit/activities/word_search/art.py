"""Draws the grid of a word search and its emblem."""

from collections.abc import Sequence

from printkit.activities.word_search.hints import Hints
from printkit.activities.word_search.rules.grid import Hidden, LetterGrid, Spot
from printkit.core.frame import Frame, Item, Placed, Record, Shape
from printkit.core.geometry import CLOSE, arc, circle, line, moved, rectangle
from printkit.core.paint import LINE, PAPER, THIN_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.letter_grids import placed_letters
from printkit.draw.pen import Pen
from printkit.text.style import Style

# The width in mm of the colored frame around the letters.
RIM = 2.5
# In points for each mm of a cell's side.
TYPE_SIZE = 1.75
# As a share of a cell's side.
RING_RADIUS = 0.42


def puzzle(grid: LetterGrid, hints: Hints, cell: float, color: Paint, record: Record, pen: Pen) -> Frame:
    marks = [ring(hints.example, cell)._replace(weight=2 * LINE)] if hints.example else []
    marks += [Shape(circle(center(spot, cell), cell * RING_RADIUS), color) for spot in hints.starts]
    items: list[Item] = [*marks, *placed_letters(grid.letters, cell, Style(cell * TYPE_SIZE), pen)]
    letters = figure(grid, cell, items, pen)._replace(record=record)
    background = Shape(rectangle(RIM, RIM, letters.width, letters.height, 1.5), PAPER, weight=THIN_LINE)
    return box(letters.width + 2 * RIM, letters.height + 2 * RIM, background, Placed(letters, RIM, RIM), fill=color)


def figure(grid: LetterGrid, cell: float, items: Sequence[Item], pen: Pen) -> Frame:
    """Returns the items in a frame of the grid's size, with a description for screen readers."""
    rows, columns = len(grid.cells), len(grid.cells[0])
    alt = pen.say("alt-word-search", columns=columns, rows=rows)
    return Frame(columns * cell, rows * cell, tuple(items), "Figure", alt)


def center(spot: Spot, cell: float) -> complex:
    row, column = spot
    return complex(column + 0.5, row + 0.5) * cell


def ring(hidden: Hidden, cell: float, radius_in_cells: float = RING_RADIUS) -> Shape:
    first, last = center(hidden.spots[0], cell), center(hidden.spots[-1], cell)
    length, radius = abs(last - first), cell * radius_in_cells
    horizontal = (*arc(0, radius, 90, 180), ("l", (length - radius * 1j,)), *arc(length, radius, -90, 180)[1:], CLOSE)
    return Shape(moved(horizontal, first, (last - first) / length), weight=THIN_LINE)


def magnifier(size: float, color: Paint) -> Frame:
    lens = complex(0.42, 0.42) * size
    shapes = (
        Shape(line(complex(0.7, 0.7) * size, complex(0.92, 0.92) * size), weight=size * 0.13),
        Shape(circle(lens, size * 0.38), color, weight=2 * LINE),
        Shape(arc(lens, size * 0.24, 190, 70), weight=1.5 * LINE),
    )
    return Frame(size, size, shapes)
