"""Describes a figure, and carries that description invisibly in the text of a table's cell."""

import re
from typing import NamedTuple

from printkit.core.frame import Drawing, Frame
from printkit.core.geometry import Size
from printkit.core.shifts import FIGURE_DIGITS

SHAPES = ("circle", "bar", "grid", "polygon")
THINGS = ("apple", "star", "fish", "heart", "flower", "leaf")
MOTIFS = ("clock", *SHAPES, *THINGS)
LARGEST_SCALE = 100
HEX_DIGITS = "0123456789abcdef"
CODE = re.compile(f"[{FIGURE_DIGITS}]{{7}}")


class Figure(NamedTuple):
    motif: str
    # This is a clock's hour times 60 plus its minute, the number of shaded parts, or the number of things.
    amount: int
    # This is the step in minutes between a set's clocks, the number of all parts, or the most things in a set.
    scale: int


class FigureDrawing(Drawing):
    """A pupil reads an answer from this drawing, which she cannot do if it is smaller than `least_size` in mm."""

    def __init__(self, in_color: Frame, in_black: Frame, least_width: float, is_round: bool = False) -> None:
        super().__init__(in_color, line_variant=in_black)
        self.least_size = Size(least_width, least_width * self.height / self.width)
        self.is_round = is_round


def marked_as(figure: Figure, words: str) -> str:
    """Returns the text for a table's cell that prints as the figure, and that reads as these words."""
    code = f"{MOTIFS.index(figure.motif):x}{figure.amount:03x}{figure.scale:03x}"
    return code.translate(str.maketrans(HEX_DIGITS, FIGURE_DIGITS)) + words


def figure_in(text: str) -> Figure | None:
    """Returns the figure that `marked_as` put in a text, if there is one."""
    if not (match := CODE.match(text)):
        return None
    code = match[0].translate(str.maketrans(FIGURE_DIGITS, HEX_DIGITS))
    motif, amount, scale = int(code[0], 16), int(code[1:4], 16), int(code[4:], 16)
    if motif >= len(MOTIFS):
        return None
    can_be_drawn = MOTIFS[motif] == "clock" or (0 < amount <= scale and 2 <= scale <= LARGEST_SCALE)
    return Figure(MOTIFS[motif], amount, scale) if can_be_drawn else None
