"""Letters in square cells."""

from collections.abc import Mapping

from printkit.core.frame import Placed, centered
from printkit.core.geometry import HAIR, PT
from printkit.core.misfits import Overflow
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style

# A cell is at least so many times as wide as its type is high.
TIGHTEST = 1.15


def least_cell(pen: Pen, usual: float = 0) -> float:
    """The side that the smallest type needs, in mm."""
    return max(usual, max(SMALLEST_SIZE, pen.least_size) * PT * TIGHTEST)


def placed_letters(letters: Mapping[tuple[int, int], str], cell: float, style: Style, pen: Pen) -> list[Placed]:
    """Each in the middle of its row and column."""
    style = style._replace(size=max(style.size, SMALLEST_SIZE), leading=1)
    if (lack := least_cell(pen) - cell) > HAIR:
        raise Overflow("a letter", lack)
    frames = {letter: pen.typesetter.label(letter, style) for letter in set(letters.values())}
    return [
        centered(frames[letter], complex(column + 0.5, row + 0.5) * cell) for (row, column), letter in letters.items()
    ]
