from dataclasses import dataclass

from printkit.block.base import Block
from printkit.block.kinds import check_symbols
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, scaled, side_by_side
from printkit.core.geometry import TOLERANCE, Size
from printkit.draw.passages import width_range
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import captioned
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.spec.model import Layout
from printkit.spec.values import Length
from printkit.text.style import Style

SMALLEST_HEIGHT = 3.0
# In a row that may wrap, a figure asks for up to CAPTION_WIDTH mm for its caption, plus a gap beside it.
CAPTION_WIDTH, CAPTION_GAP = 45.0, 3.0


@dataclass(frozen=True)
class FigureBlock(Block[None]):
    """Symbols side by side, larger than in text, above a caption."""

    symbols: tuple[str, ...] = required("Their names, such as `[die-4, wall-4]`.", main=True)
    size: Length = field(12.0, "Their height, where the width allows.", low=SMALLEST_HEIGHT, high=250)
    caption: Markdown | None = field(None, "Text below them.")

    @property
    def picture_size(self) -> Size:
        # It has no width of its own, since it narrows to its room.
        return Size(0, self.size)

    def check_names(self, layout: Layout) -> None:
        check_symbols(self.symbols, self.place("symbols"), layout)

    def wanted_width(self, content: None, share: float, most: float, pen: Pen) -> float:
        """Returns the width of the picture or of a short caption. A long caption takes more lines instead."""
        widest_word, unbroken_width = (
            width_range(self.caption.as_cell(), pen, Style(pen.caption_size)) if self.caption else (0, 0)
        )
        return max(self._picture(pen).width, widest_word, min(unbroken_width, CAPTION_WIDTH) + CAPTION_GAP) + TOLERANCE

    def _picture(self, pen: Pen) -> Frame:
        size = self.size * pen.theme.picture_scale
        return side_by_side([pen.named_symbol(name, size) for name in self.symbols], size / 4)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        picture = self._picture(pen)
        if (excess := picture.width * SMALLEST_HEIGHT / (self.size * pen.theme.picture_scale) - area.width) > 0:
            raise Overflow("this figure", excess)
        if picture.width > area.width:
            picture = scaled(picture, area.width / picture.width)
        return [captioned(picture, self.caption, area.width, pen)]
