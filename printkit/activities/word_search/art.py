"""Draws the grid of a word search, its key and its emblem."""

from printkit.activities.word_search.rules.grid import Hidden, LetterGrid
from printkit.core.frame import Frame, Placed, Record, Shape
from printkit.core.geometry import CLOSE, arc, circle, line, moved, rectangle
from printkit.core.paint import LINE, PAPER, SOFT_LINE, THIN_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.letter_grids import placed_letters
from printkit.draw.pen import Pen
from printkit.text.style import Style

# The width in mm of the colored frame around the letters.
RIM = 2.5
# Type sizes, in points for each mm of a cell's side.
TYPE_SIZE, KEY_TYPE_SIZE = 1.75, 1.9


def puzzle(grid: LetterGrid, cell: float, color: Paint, record: Record, pen: Pen) -> Frame:
    letters = _letters(grid, cell, Style(cell * TYPE_SIZE), pen)._replace(record=record)
    background = Shape(rectangle(RIM, RIM, letters.width, letters.height, 1.5), PAPER, weight=THIN_LINE)
    return box(letters.width + 2 * RIM, letters.height + 2 * RIM, background, Placed(letters, RIM, RIM), fill=color)


def key(grid: LetterGrid, cell: float, color: Paint, pen: Pen) -> Frame:
    """Draws the grid with a ring around each word. The rings have outlines, so that they show without color too."""
    rings = [_ring(hidden, cell) for hidden in grid.hidden]
    shapes = (*(ring._replace(fill=color, stroke=None) for ring in rings), *rings)
    letters = _letters(grid, cell, Style(cell * KEY_TYPE_SIZE), pen)
    marked = letters._replace(items=(*shapes, *letters.items))
    return box(letters.width + 2, letters.height + 2, Placed(marked, 1, 1), stroke=SOFT_LINE)


def _letters(grid: LetterGrid, cell: float, style: Style, pen: Pen) -> Frame:
    rows, columns = len(grid.cells), len(grid.cells[0])
    letters = {(row, column): grid.cells[row][column] for row in range(rows) for column in range(columns)}
    alt = pen.say("alt-word-search", columns=columns, rows=rows)
    return Frame(columns * cell, rows * cell, tuple(placed_letters(letters, cell, style, pen)), "Figure", alt)


def _ring(hidden: Hidden, cell: float) -> Shape:
    first, last = (complex(column + 0.5, row + 0.5) * cell for row, column in (hidden.spots[0], hidden.spots[-1]))
    length, radius = abs(last - first), cell * 0.42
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
