import math
from dataclasses import dataclass

from printkit.block.base import Block
from printkit.core.frame import Frame
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field
from printkit.spec.values import Length


@dataclass(frozen=True)
class Spacer(Block[None]):
    """Empty room. In a row, it keeps its share of the width empty."""

    height: Length | None = field(
        None, "Default: the room that is left.", low=0, high=1000, main=True, also=("size", "space")
    )

    @property
    def stretches(self) -> bool:
        return self.height is None

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        remaining = max(0, area.height) if math.isfinite(area.height) else 0
        return [Frame(area.width, remaining if self.height is None else self.height)]
