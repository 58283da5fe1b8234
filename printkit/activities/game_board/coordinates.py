"""Draws the letters and numbers at a board's edge. As on a chessboard, A1 is at the bottom left."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from printkit.activities.game_board.ground import Scale
from printkit.activities.game_board.rules.lattice import Position
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, centered
from printkit.core.geometry import PT, TOLERANCE, Count
from printkit.draw.pen import Pen
from printkit.text.style import SMALLEST_SIZE, Style

LARGEST_TYPE = 13.0
# These are the widths in ems of the widest letter, of a digit, and of the gap to the cells.
LETTER_WIDTH, DIGIT_WIDTH, GAP = 0.95, 0.62, 0.5
LEADING = 1.1


class Coordinates(NamedTuple):
    grid: Count
    # The type size is in points.
    size: float

    @classmethod
    def for_cells(cls, grid: Count, cell_width: float, least_type: float) -> "Coordinates":
        ems = LETTER_WIDTH * len(column_name(grid.columns - 1))
        return cls(grid, max(SMALLEST_SIZE, least_type, min(LARGEST_TYPE, cell_width / PT * min(0.45, 0.85 / ems))))

    @property
    def left(self) -> float:
        """Returns the width that the row numbers need to the left of the cells."""
        return (DIGIT_WIDTH * len(str(self.grid.rows)) + GAP) * self.size * PT

    @property
    def below(self) -> float:
        """Returns the height that the column letters need below the cells."""
        return (LEADING + GAP / 2) * self.size * PT

    def labels(self, scale: Scale, left: float, bottom: float, pen: Pen) -> Iterator[Placed]:
        """Places the numbers and letters beside the cells, whose edges are at `left` and `bottom`."""
        columns, rows = self.grid
        for row in range(rows):
            number = self._label(str(rows - row), pen)
            y = scale.center(Position(0, row)).imag - number.height / 2
            yield Placed(number, left - GAP * self.size * PT - number.width, y)
        for column in range(columns):
            letter = self._label(column_name(column), pen)
            if (excess := max(letter.width, letter.height) - scale.cell_width) > TOLERANCE:
                raise Overflow("with its coordinates, this board", excess * columns, hint="leave out 'coordinates'")
            x = scale.center(Position(column, rows - 1)).real
            yield centered(letter, complex(x, bottom + self.below - letter.height / 2))

    def _label(self, text: str, pen: Pen) -> Frame:
        return pen.typesetter.label(text, Style(self.size, title=True, leading=LEADING))._replace(role="Artifact")


def column_name(column: int) -> str:
    """Returns a column's letter. After Z come AA, AB and so on."""
    rounds, letter = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[rounds - 1] if rounds else "") + ascii_uppercase[letter]
