"""Draws the grids of a crossword, and its emblem."""

from collections.abc import Collection, Mapping

from printkit.activities.crossword.phrases import breaks_in
from printkit.activities.crossword.puzzle import CrosswordSheet
from printkit.activities.crossword.rules.grid import Spot
from printkit.core.frame import Frame, Item, Placed, Record, Shape
from printkit.core.geometry import PT, Path, line, moved, rectangle
from printkit.core.paint import LINE, PAPER, THIN_LINE, Paint
from printkit.draw.letter_grids import placed_letters
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style

# How far the colored shadow falls, as a share of a cell.
SHADOW = 0.14
# Type sizes, in points for each mm of a cell's side.
TYPE_SIZE, KEY_TYPE_SIZE, NUMBER_SIZE = 1.8, 2.0, 0.72
# This size is for each mm that a clue's number leaves free below it.
TYPE_SIZE_BELOW_NUMBER = 2.15
# A cell is at least this many times as wide as its number is high, which leaves room to write.
ROOM_BESIDE_NUMBER = 2.0
# The weight of the bar between two words, and the length of a hyphen, as shares of a cell's side.
BAR_WEIGHT, HYPHEN_LENGTH = 0.13, 0.24
# In mm.
HEAVIEST_BAR = 1.4


def least_numbered_cell(pen: Pen) -> float:
    return pen.theme.least_type * PT * ROOM_BESIDE_NUMBER


def blank(puzzle: CrosswordSheet, index: int, cell: float, color: Paint, pen: Pen) -> Frame:
    """Draws a grid to fill in, with the numbers of any clues and with the letters that are given."""
    grid = puzzle.grids[index]
    letters = grid.letters
    items: list[Item] = [*_cells(letters, cell, color), *_breaks(puzzle, index, cell)]
    shown = {spot: letters[spot] for grid_index, spot in sorted(puzzle.given) if grid_index == index}
    if puzzle.has_clues:
        style = Style(max(SMALLEST_SIZE, min(9, cell * NUMBER_SIZE)), bold=True, leading=1)
        for (grid_index, (row, column)), number in puzzle.numbers.items():
            if grid_index == index:
                items.append(Placed(pen.typesetter.label(str(number), style), column * cell + 0.8, row * cell + 0.7))
        items += _letters_below_numbers(shown, cell, pen.typesetter.printed_style(style).size * PT, pen)
    else:
        items += placed_letters(shown, cell, Style(cell * TYPE_SIZE, bold=True), pen)
    whole = _figure(puzzle, index, cell, items, pen)._replace(record=Record("crossword", puzzle.facts(index)))
    return Frame(whole.width + cell * SHADOW, whole.height + cell * SHADOW, (Placed(whole),))


def _letters_below_numbers(letters: Mapping[Spot, str], cell: float, number_height: float, pen: Pen) -> list[Placed]:
    """Places given letters toward the bottom right of their cells, clear of the clues' numbers."""
    shift = number_height * 0.5
    placed = placed_letters(letters, cell, Style((cell - number_height) * TYPE_SIZE_BELOW_NUMBER, bold=True), pen)
    return [each._replace(x=each.x + shift / 2, y=each.y + shift) for each in placed]


def solution(puzzle: CrosswordSheet, index: int, cell: float, color: Paint, pen: Pen) -> Frame:
    letters = puzzle.grids[index].letters
    items = [Shape(_squares(letters, cell), color, None), Shape(_edges(letters, cell), weight=THIN_LINE)]
    items += _breaks(puzzle, index, cell)
    return _figure(puzzle, index, cell, [*items, *placed_letters(letters, cell, Style(cell * KEY_TYPE_SIZE), pen)], pen)


def _figure(puzzle: CrosswordSheet, index: int, cell: float, items: list[Item], pen: Pen) -> Frame:
    rows, columns = puzzle.grids[index].rows, puzzle.grids[index].columns
    alt = pen.say("alt-crossword", columns=columns, rows=rows)
    return Frame(columns * cell, rows * cell, tuple(items), "Figure", alt)


def _cells(spots: Collection[Spot], cell: float, color: Paint) -> list[Shape]:
    squares = _squares(spots, cell)
    shadow = moved(squares, complex(1, 1) * cell * SHADOW)
    return [Shape(shadow, color, None), Shape(squares, PAPER, None), Shape(_edges(spots, cell), weight=LINE)]


def _breaks(puzzle: CrosswordSheet, index: int, cell: float) -> list[Shape]:
    """Draws the breaks in phrases: a heavy bar between two cells for a space, and a short dash for a hyphen."""
    shapes, weight = [], min(HEAVIEST_BAR, cell * BAR_WEIGHT)
    for slot in puzzle.grids[index].slots:
        along, aside = (1j, 1) if slot.is_down else (1, 1j)
        for after, is_hyphen in breaks_in(puzzle.words.phrases[slot.word]):
            middle = (complex(slot.column, slot.row) + along * after + aside / 2) * cell
            half = along * cell * HYPHEN_LENGTH / 2 if is_hyphen else aside * (cell - weight / 2) / 2
            shapes.append(Shape(line(middle - half, middle + half), weight=weight * 0.6 if is_hyphen else weight))
    return shapes


def _squares(spots: Collection[Spot], cell: float) -> Path:
    return tuple(step for row, column in spots for step in rectangle(column * cell, row * cell, cell, cell))


def _edges(spots: Collection[Spot], cell: float) -> Path:
    """Returns the outlines of the cells with each shared side only once, so that all lines are equally heavy."""
    sides = ((0, 1), (0, 1j), (1j, 1), (1, 1j))
    edges = dict.fromkeys(
        (complex(column, row) + start, direction) for row, column in spots for start, direction in sides
    )
    return tuple(step for start, direction in edges for step in line(start * cell, (start + direction) * cell))


def arrow(is_down: bool, size: float) -> Frame:
    """Draws the arrow beside Across or Down, for a pupil who cannot read those words yet."""
    direction, middle = size / 2 * (1j if is_down else 1), complex(size, size) / 2
    tip = middle + direction
    barbs = [tip - direction * complex(0.7, side) for side in (-0.7, 0.7)]
    shape = Shape((*line(middle - direction, tip), *line(barbs[0], tip, barbs[1])), weight=2 * LINE)
    return Frame(size, size, (shape,), "Artifact")


def emblem(size: float, color: Paint) -> Frame:
    spots = [(1, 0), (1, 1), (1, 2), (0, 1), (2, 1)]
    shapes = (Shape(_squares(spots, size / 3.1), color, None), Shape(_edges(spots, size / 3.1), weight=1.6 * LINE))
    return Frame(size, size, (Placed(Frame(size, size, shapes), 0.3, 0.3),))
