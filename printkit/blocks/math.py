import math
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import EMPTY, SHARE_BEFORE, Align, Frame, Record
from printkit.core.geometry import PT
from printkit.core.shifts import FORMULA, MATHS_END, unmarked
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field, required
from printkit.spec.values import FullColor, TypeSize
from printkit.text.style import LEGIBLE, SMALLEST_SIZE, Style


@dataclass(frozen=True)
class MathBlock(Block[None]):
    """A formula in LaTeX, on a line of its own. It shrinks if it is too wide."""

    latex: str = required("The formula, in single quotes. An empty one prints nothing.", main=True)
    size: TypeSize | None = field(None, "Of the type. Default: the section's.", low=SMALLEST_SIZE * PT, high=100)
    align: Align = field("center", "Where it stands on its line.")
    color: FullColor | None = field(None, "Of the type. Default: black, and white on a dark fill.")

    @property
    def is_blank(self) -> bool:
        return not self.latex.strip()

    def prepare(self, build: Build) -> None:
        if not self.is_blank:
            from printkit.text.latex.formula import formula

            try:
                formula(self._source, is_bold=False)
            except DrawingError as error:
                raise error.at(self.place("latex")) from None

    @property
    def _source(self) -> str:
        return unmarked(self.latex).strip()

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        if self.is_blank:
            return [EMPTY]
        size = self.size / PT if self.size else pen.theme.body_type
        style = Style(size, least_size=min(size, LEGIBLE))
        if self.color:
            style = style._replace(paint=self.color)
        lines = pen.typesetter.fitted_lines(FORMULA + self._source + MATHS_END, style, area.width, math.inf)
        record = Record("math", place=self.place("color") if self.color else None)
        return [lines.frame(area.width, SHARE_BEFORE[self.align])._replace(record=record)]
