"""Draws the key of a matching sheet, which is the sheet in small with all its lines."""

from functools import partial

from printkit.activities.matching import art
from printkit.activities.matching.puzzle import Half, MatchingSheet
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.paint import Paint
from printkit.draw.pen import Pen
from printkit.draw.pictures import beside_illustration
from printkit.draw.word_lists import fitted_half_of_pair, is_pictured
from printkit.text.style import Style

TEXT_STYLE = Style(9, leading=1.15)
METRICS = art.Metrics(
    padding=1.0,
    between_boxes=0.9,
    dot_radius=0.6,
    beside_dot=1.0,
    label_style=Style(10, bold=True, leading=1),
    least_type=TEXT_STYLE.size,
    shows_partners=True,
)
# In mm.
SHORTEST_BOX, PICTURE_HEIGHT = 5.4, 8.0
# Three, two or one of these widths, in mm, go across A4 and Letter.
NARROW, MEDIUM, WIDE = 58.0, 88.0, 170.0
# The most characters that a line of a narrow and of a medium key may have, in both columns together.
MOST_IN_NARROW, MOST_IN_MEDIUM = 22, 130
LONGEST_WORD_IN_MEDIUM = 18


def least_key_width(puzzle: MatchingSheet, pen: Pen) -> float:
    cells = [half.cell for half in puzzle.left + puzzle.right]
    words = [word for cell in cells if not is_pictured(cell) for word in cell.text.split()]
    characters = sum(art.longest_texts(puzzle))
    if characters > MOST_IN_MEDIUM or any(len(word) > LONGEST_WORD_IN_MEDIUM for word in words):
        return WIDE
    # Pictures make a key tall, and in a narrow key the lines would then be too steep to follow.
    return MEDIUM if characters > MOST_IN_NARROW or any(map(is_pictured, cells)) else NARROW


def draw_key(puzzle: MatchingSheet, color: Paint, room: Size, pen: Pen) -> Frame:
    columns = art.columns(puzzle, room.width, METRICS, pen)

    def content(half: Half, box_width: float) -> Frame:
        width = box_width - 2 * METRICS.padding
        with puzzle.listed.blaming(half.entry, half.cell):
            if is_pictured(half.cell):
                height = PICTURE_HEIGHT * pen.theme.picture_scale
                return fitted_half_of_pair(half.cell, Size(width, height), TEXT_STYLE.size, pen, "key")
            words = partial(pen.typesetter.fitted, half.cell.text, TEXT_STYLE)
            return beside_illustration(half.cell, PICTURE_HEIGHT, width, lambda left: words(left, room.height))

    left = [content(half, columns.left_width) for half in puzzle.left]
    right = [content(half, columns.right_width) for half in puzzle.right]
    box_heights = [max(SHORTEST_BOX, one.height + 1, other.height + 1) for one, other in zip(left, right, strict=True)]
    return columns.frame((left, right), box_heights, range(len(left)), color, pen)
