"""Draws the lists of words and clues on a pupil's sheet or in an answer key."""

import math
import textwrap
from collections.abc import Callable, Sequence

from printkit.core.frame import Align, Frame, Placed, Shape, side_by_side, stacked, with_inner_frames
from printkit.core.geometry import PT, Size, how_many_fit, length_of_each, line, rectangle
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place
from printkit.draw.compact import is_compact
from printkit.draw.pen import Pen
from printkit.draw.pictures import (
    BESIDE_PICTURE,
    EMOJI,
    beside_illustration,
    fitted_cell,
    in_place_of,
    picture_in_square,
)
from printkit.draw.prose import paragraph
from printkit.draw.stacks import in_rows
from printkit.pictures.finding import Cell
from printkit.text.style import Style

PICTURE = Size(24, 14)
# In mm: the side of a picture beside a word or a clue, and the sides to try for the pictures below a grid.
ILLUSTRATION = 9.0
PICTURE_SIDES = (32, 29, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6)
# A grid's cells shrink to this side for larger pictures, and further only for pictures up to CLEAR_PICTURE.
COMFORTABLE_CELL, CLEAR_PICTURE = 12.0, 20
WORD, CLUE = Style(13), Style(11.5, leading=1.22)
COMPACT_WORD = Style(11, leading=1.15)
BETWEEN_COLUMNS, BETWEEN_ROWS = 6.0, 1.6
MOST_COLUMNS = 5
# The points of a tick, in a box whose side is 1.
TICK = (0.2 + 0.55j, 0.42 + 0.78j, 0.8 + 0.22j)
# About how many characters fit on a line of a clue, with two columns on A4 or Letter.
CHARACTERS_IN_A_COLUMN = 42


def is_pictured(cell: Cell) -> bool:
    """Says whether a cell has no words, but a picture or a row of emoji."""
    return bool(cell.picture or EMOJI.fullmatch(cell.text))


def likely_line_count(cells: Sequence[Cell], characters_in_a_line: int, lines_of_a_picture: int) -> int:
    """Estimates how many lines of text the tallest of these cells takes, before the paper is known."""

    def line_count(cell: Cell) -> int:
        lines = 1 + len(cell.text) // characters_in_a_line
        return lines_of_a_picture if is_pictured(cell) else max(lines, lines_of_a_picture if cell.illustration else 0)

    return max(map(line_count, cells))


def likely_clues_height(clues: Sequence[Cell]) -> float:
    """Estimates the height of the clues in two columns on A4 or Letter.

    A puzzle is made before the paper is known, and must leave room for its clues.
    """
    lines = [len(textwrap.wrap(f"{clue.text} (8)", CHARACTERS_IN_A_COLUMN)) for clue in clues if not is_pictured(clue)]
    pictures = PICTURE.height * sum(map(is_pictured, clues)) / (1 if lines else 2)
    pictures += ILLUSTRATION / 2 * sum(bool(clue.illustration) for clue in clues)
    # A clue is never split between columns, so one column may be longer by a whole clue.
    words = (sum(lines) + max(lines, default=1) - 1) * CLUE.size * CLUE.leading * PT
    return (words + pictures + len(clues) * BETWEEN_ROWS) / 2


def cell_frame(cell: Cell, width: float, style: Style, pen: Pen, align: Align = "left", side: float = 0) -> Frame:
    """Draws a cell's text as a paragraph, or its picture at a size that is easy to recognize.

    A `side` sets the size of the picture, or of an illustration beside the text.
    """
    if is_pictured(cell):
        room = Size(min(PICTURE.width, width) if cell.picture else width, side or PICTURE.height)
        return stacked([fitted_cell(cell, room, style.size, pen, "pictures")], width, 0, align)
    return beside_illustration(
        cell, side or ILLUSTRATION, width, lambda room: paragraph(cell.text, style, room, Place(""), pen, align)
    )


def picture_clue(cell: Cell, side: float, pen: Pen) -> Frame:
    """Draws a cell that `is_pictured` in a square. A row of emoji gets twice the width."""
    if cell.picture:
        return in_place_of(cell.text, picture_in_square(cell.picture, side))
    return fitted_cell(cell, Size(2 * max(side, PICTURE.height), max(side, PICTURE.height)), CLUE.size, pen, "pictures")


def with_largest_pictures(
    draw: Callable[[float], list[Frame]], cell_above: Callable[[float], float], least_cell: float, largest: float
) -> list[Frame]:
    """Draws the rows below a grid, with pictures as large as the page allows and at most `largest`.

    `draw` is given the side of a picture. `cell_above` gives the side of the grid's cells above rows of a given height.
    """
    comfortable = max(least_cell, min(COMFORTABLE_CELL, cell_above(0)))
    for side in (side for side in PICTURE_SIDES if side <= largest):
        rows = draw(side)
        if cell_above(sum(row.height for row in rows)) >= (comfortable if side > CLEAR_PICTURE else least_cell):
            return rows
    # The rows go on to another page in any case, so nothing is gained by small pictures.
    return draw(PICTURE.height)


def fitted_half_of_pair(cell: Cell, room: Size, largest: float, pen: Pen, set_name: str) -> Frame:
    """Draws a word or its clue to fit the room, at the shared type size of `set_name` (see sets.py).

    The frame gets no record of its own in the manifest.
    """
    fitted = fitted_cell(cell, room, largest, pen, set_name)
    return _unrecorded(fitted)


def _unrecorded(frame: Frame) -> Frame:
    if frame.record:
        return frame._replace(record=None, text=f"{frame.text.rstrip()}\n" if frame.text else "")
    return with_inner_frames(frame, _unrecorded)


def with_tick_box(frame: Frame, style: Style, pen: Pen, is_picture: bool = False, is_done: bool = False) -> Frame:
    """Puts a box to tick before a frame, beside the first line of words or the middle of a picture.

    With `is_done`, the box is already ticked.
    """
    size = pen.typesetter.printed_style(style).size * PT
    side, line_height = size * 0.85, frame.height if is_picture else size * style.leading
    corner = complex(0.1, (line_height - side) / 2)
    shapes = [Shape(rectangle(corner.real, corner.imag, side, side, 0.8), weight=THIN_LINE)]
    if is_done:
        shapes.append(Shape(line(*(corner + point * side for point in TICK)), weight=side * 0.14))
    indent = tick_indent(style, pen)
    return Frame(indent + frame.width, frame.height, (*shapes, Placed(frame, indent)))


def ticked_word(word: Cell, width: float, pen: Pen, is_done: bool = False, side: float = 0) -> Frame:
    """Draws a word after a box to tick. The frame is as wide as the word needs, up to `width`.

    A `side` leaves room for an illustration of that size, also if this word has none, so that the words line up.
    """
    style = COMPACT_WORD if is_compact(width, pen) else WORD
    picture = [picture_in_square(word.illustration, side) if word.illustration else Frame(side, side)] if side else []
    label = pen.typesetter.label(word.text, style)
    room = width - tick_indent(style, pen) - (side + BESIDE_PICTURE if side else 0)
    text = label if label.width <= room else cell_frame(Cell(word.text), room, style, pen)
    return with_tick_box(side_by_side([*picture, text], BESIDE_PICTURE), style, pen, bool(side), is_done)


def tick_indent(style: Style, pen: Pen) -> float:
    return pen.typesetter.printed_style(style).size * PT * 1.35


def in_columns(
    frames: Sequence[Frame], width: float, most: int = MOST_COLUMNS, gap: float = BETWEEN_ROWS
) -> list[Frame]:
    """Arranges frames in as many columns as the widest allows, and returns the rows, each with a gap above it.

    It uses fewer columns if that fills the last row better and takes no more rows.
    """
    widest = max(frame.width for frame in frames)
    rows = math.ceil(len(frames) / max(1, min(most, how_many_fit(widest, width, BETWEEN_COLUMNS))))
    across = math.ceil(len(frames) / rows)
    each = max(widest, length_of_each(across, width, BETWEEN_COLUMNS))
    cells = [stacked([Frame(0, gap), frame], each) for frame in frames]
    return [line._replace(width=width) for line in in_rows(cells, across, BETWEEN_COLUMNS)]
