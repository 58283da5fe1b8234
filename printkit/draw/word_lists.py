"""Draws the lists of words and clues on a pupil's sheet or in an answer key."""

import math
import textwrap
from collections.abc import Sequence

from printkit.core.frame import Align, Frame, Placed, Shape, stacked
from printkit.core.geometry import PT, Size, how_many_fit, length_of_each, line, rectangle
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place
from printkit.draw.compact import is_compact
from printkit.draw.pen import Pen
from printkit.draw.pictures import EMOJI, fitted_cell, fitted_picture
from printkit.draw.prose import paragraph
from printkit.draw.stacks import in_rows
from printkit.pictures.finding import Cell
from printkit.text.style import Style

PICTURE = Size(24, 14)
WORD, CLUE = Style(13), Style(11.5, leading=1.22)
COMPACT_WORD = Style(11, leading=1.15)
EMOJI_SIZE = 28.0
BETWEEN_COLUMNS, BETWEEN_ROWS = 6.0, 1.6
MOST_COLUMNS = 5
# The points of a tick, in a box whose side is 1.
TICK = (0.2 + 0.55j, 0.42 + 0.78j, 0.8 + 0.22j)
# About how many characters fit on a line of a clue, with two columns on A4 or Letter.
CHARACTERS_IN_A_COLUMN = 42


def is_pictured(cell: Cell) -> bool:
    return bool(cell.picture or EMOJI.fullmatch(cell.text))


def likely_line_count(cells: Sequence[Cell], characters_in_a_line: int, lines_of_a_picture: int) -> int:
    """Estimates how many lines of text the tallest of these cells takes, before the paper is known."""
    return max(
        lines_of_a_picture if is_pictured(cell) else 1 + len(cell.text) // characters_in_a_line for cell in cells
    )


def likely_clues_height(clues: Sequence[Cell]) -> float:
    """Estimates the height of the clues in two columns on A4 or Letter.

    A puzzle is made before the paper is known, and must leave room for its clues.
    """
    lines = [len(textwrap.wrap(f"{clue.text} (8)", CHARACTERS_IN_A_COLUMN)) for clue in clues if not is_pictured(clue)]
    pictures = PICTURE.height * sum(map(is_pictured, clues)) / (1 if lines else 2)
    # A clue is never split between columns, so one column may be longer by a whole clue.
    words = (sum(lines) + max(lines, default=1) - 1) * CLUE.size * CLUE.leading * PT
    return (words + pictures + len(clues) * BETWEEN_ROWS) / 2


def cell_frame(cell: Cell, width: float, style: Style, pen: Pen, align: Align = "left") -> Frame:
    """Draws a cell's text as a paragraph, or its picture or emoji at a size that is easy to recognize."""
    if cell.picture:
        picture = fitted_picture(cell.picture, Size(min(PICTURE.width, width), PICTURE.height))
        return stacked([picture._replace(text=cell.text)], width, 0, align)
    if EMOJI.fullmatch(cell.text):
        style = Style(EMOJI_SIZE, leading=1.25)
    return paragraph(cell.text, style, width, Place(""), pen, align)


def fitted_half_of_pair(cell: Cell, room: Size, largest: float, pen: Pen, set_name: str) -> Frame:
    """Draws a word or its clue to fit the room, at the shared type size of `set_name` (see sets.py).

    The frame gets no record of its own in the manifest.
    """
    fitted = fitted_cell(cell, room, largest, pen, set_name)
    return fitted._replace(record=None, text=f"{fitted.text.rstrip()}\n" if fitted.text else "")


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


def ticked_word(word: Cell, width: float, pen: Pen, is_done: bool = False) -> Frame:
    """Draws a word after a box to tick. The frame is as wide as the word needs, up to `width`."""
    style = COMPACT_WORD if is_compact(width, pen) else WORD
    label, room = pen.typesetter.label(word.text, style), width - tick_indent(style, pen)
    text = label if label.width <= room else cell_frame(word, room, style, pen)
    return with_tick_box(text, style, pen, is_done=is_done)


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
