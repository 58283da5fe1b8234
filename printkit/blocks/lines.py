import math
from dataclasses import dataclass
from typing import Literal

from printkit.block.base import Block
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Shape
from printkit.core.geometry import how_many_fit, line
from printkit.core.paint import LINE, SOFT_LINE, THIN_LINE
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import flow
from printkit.spec.fields import field
from printkit.spec.values import Length

USUAL_SPACING = {"plain": 10.0, "dashed": 20.0}
# A block with no `count` starts a new page if fewer lines than this would fit.
FEWEST_LINES = 2
DASH = (1.6, 1.6)


@dataclass(frozen=True)
class WritingLines(Block[None]):
    """Lines to write on. They flow on to further pages."""

    count: int | None = field(None, "How many. Default: as many as fit.", low=1, high=500, main=True, also=("lines",))
    style: Literal["plain", "dashed"] = field("plain", "`dashed` adds a top line and a dashed middle, for beginners.")
    spacing: Length | None = field(
        None, "From one line to the next. Default: 10mm, or 20mm if dashed.", low=4, high=60, also=("height", "gap")
    )

    @property
    def _spacing(self) -> float:
        return self.spacing or USUAL_SPACING[self.style]

    @property
    def stretches(self) -> bool:
        return self.count is None

    def least_height(self, content: None, width: float, pen: Pen) -> float:
        return (self.count or FEWEST_LINES) * self._spacing * pen.theme.picture_scale

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        spacing = self._spacing * pen.theme.picture_scale
        count = self.count or (how_many_fit(spacing, area.height) if math.isfinite(area.height) else FEWEST_LINES)
        if count < 1:
            raise Overflow("one line to write on", spacing - area.height, "tall")
        rules = _dashed(area.width, spacing) if self.style == "dashed" else _plain(area.width, spacing)
        return flow([Frame(area.width, spacing, rules)] * count, area)


def _plain(width: float, spacing: float) -> tuple[Shape, ...]:
    return (_rule(width, spacing - THIN_LINE),)


def _dashed(width: float, spacing: float) -> tuple[Shape, ...]:
    """Draws a top line, a dashed middle and a baseline.

    A wider gap follows, so that a child sees which lines belong together.
    """
    top, half = spacing * 0.12, spacing * 0.28
    return (
        _rule(width, top)._replace(stroke=SOFT_LINE),
        _rule(width, top + half)._replace(stroke=SOFT_LINE, dash=DASH),
        _rule(width, top + 2 * half)._replace(weight=LINE),
    )


def _rule(width: float, y: float) -> Shape:
    return Shape(line(complex(LINE / 2, y), complex(width - LINE / 2, y)), weight=THIN_LINE)
