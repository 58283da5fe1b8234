"""Draws the two columns of a matching sheet, its key and its emblem."""

from collections.abc import Sequence
from string import ascii_uppercase

from printkit.core.frame import Frame, Shape, centered, side_by_side, stacked
from printkit.core.geometry import Size, circle, line
from printkit.core.paint import INK, LINE, PAPER, THIN_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.word_lists import cell_frame
from printkit.pictures.finding import Cell
from printkit.text.style import Style

PADDING, DOT_RADIUS, BESIDE_DOT = 2.0, 1.3, 3.0
LETTER_STYLE = Style(11, bold=True)


def letter_of(line: int) -> str:
    """Returns the letter that labels a line of the right column: A to Z, and then AA, BB and so on."""
    repeats, index = divmod(line, len(ascii_uppercase))
    return ascii_uppercase[index] * (repeats + 1)


def letter_room(pen: Pen) -> float:
    return pen.typesetter.label("W", LETTER_STYLE).width + PADDING


def left_box(content: Frame, size: Size, color: Paint) -> Frame:
    dot = Shape(circle(complex(size.width + BESIDE_DOT, size.height / 2), DOT_RADIUS), INK, None)
    return box(*size, centered(content, complex(*size) / 2), dot, fill=color)


def right_box(content: Frame, line: int, size: Size, pen: Pen) -> Frame:
    """Draws a box of the right column. Its letter is for the key, and for a pupil who would rather write than draw."""
    dot = Shape(circle(complex(-BESIDE_DOT, size.height / 2), DOT_RADIUS), INK, None)
    indent = letter_room(pen)
    letter = centered(pen.typesetter.label(letter_of(line), LETTER_STYLE), complex(indent + PADDING, size.height) / 2)
    return box(*size, dot, letter, centered(content, complex(size.width + indent, size.height) / 2))


def solution(left: Sequence[Cell], key: Sequence[int], width: float, pen: Pen) -> Frame:
    """Draws the key, which lists each entry of the left column after the letter of its partner."""
    indent, style = letter_room(pen) + 1, Style(pen.caption_size, leading=1.2)
    rows = []
    for cell, partner in zip(left, key, strict=True):
        letter = stacked([pen.typesetter.label(f"{letter_of(partner)} ", LETTER_STYLE._replace(leading=1.2))], indent)
        rows.append(side_by_side([letter, cell_frame(cell, width - indent, style, pen)], 0, 0))
    return stacked(rows, width, 0.4)


def emblem(size: float, color: Paint) -> Frame:
    left, right = ([complex(x, y) * size for y in (0.16, 0.5, 0.84)] for x in (0.15, 0.85))
    lines = [Shape(line(left[start], right[end]), weight=1.6 * LINE) for start, end in enumerate((1, 2, 0))]
    dots = [Shape(circle(at, size * 0.12), color if at in left else PAPER, weight=2 * THIN_LINE) for at in left + right]
    return Frame(size, size, (*lines, *dots))
