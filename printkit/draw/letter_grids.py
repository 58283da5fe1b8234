"""Places letters in the square cells of a grid."""

from collections.abc import Mapping

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Placed, centered
from printkit.core.geometry import TOLERANCE
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style


def least_cell(pen: Pen, usual: float = 0) -> float:
    """Returns the side, in mm, that a cell needs for the smallest type, and at least `usual`."""
    return max(usual, pen.theme.least_cell)


def placed_letters(letters: Mapping[tuple[int, int], str], cell: float, style: Style, pen: Pen) -> list[Placed]:
    """Places each letter in the middle of the cell at its row and column."""
    style = style._replace(size=max(style.size, SMALLEST_SIZE), leading=1)
    if (shortfall := least_cell(pen) - cell) > TOLERANCE:
        raise Overflow("a letter", shortfall)
    frames = {letter: pen.typesetter.label(letter, style) for letter in set(letters.values())}
    return [
        centered(frames[letter], complex(column + 0.5, row + 0.5) * cell) for (row, column), letter in letters.items()
    ]
