"""Arranges the copies of a score pad on pages."""

import math
from typing import NamedTuple

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame
from printkit.core.geometry import TOLERANCE, how_many_fit, length_of_each
from printkit.draw.pads import LOWEST_ROW, Pad, comfortable_row
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import flow, in_rows

PAD_GAP = 6.0


class PadGroup(NamedTuple):
    """A pad and its number of copies form a group, which a block hands to the pen's fitter."""

    pad: Pad
    copies: int

    def least_height(self, width: float, pen: Pen) -> float:
        return self.pad.measured(width, pen).height(comfortable_row(pen))

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        """Divides the area among as many copies of the pad as fit comfortably. The others go on further pages."""

        def most_down(width: float) -> int:
            return max(1, how_many_fit(self.least_height(width, pen), min(area.height, 1000), PAD_GAP))

        most_across = max(1, how_many_fit(self.pad.comfortable_width(pen), area.width, PAD_GAP))
        across = min(most_across, math.ceil(self.copies / most_down(area.width)))
        width = length_of_each(across, area.width, PAD_GAP)
        down = min(math.ceil(self.copies / across), most_down(width) if area.next_height else self.copies)
        measured, height = self.pad.measured(width, pen), length_of_each(down, area.height, PAD_GAP)
        if (excess := measured.height(LOWEST_ROW) - height) > TOLERANCE:
            raise Overflow("this score pad", excess * down, "tall")
        return flow(in_rows([measured.frame(height, pen)] * self.copies, across, PAD_GAP), area, PAD_GAP)
