"""Draws the first cell of a row of a score pad: the row's name above a hint, with symbols beside them."""

from typing import NamedTuple

from printkit.core.frame import EMPTY, Frame, Placed, side_by_side, stacked
from printkit.draw.passages import width_range
from printkit.draw.pen import Pen
from printkit.draw.prose import prose
from printkit.spec.markdown import Markdown
from printkit.text.style import CAPTION_SIZE, SMALLEST_SIZE, Style

SIDE_PADDING, VERTICAL_PADDING = 2.5, 0.7
# The type size of a hint, as a multiple of the caption size.
HINT_SCALE = 0.86
# In mm: the width for a row whose name is left to fill in.
ROOM_TO_WRITE = 45.0
# In mm, at the usual caption size. Both grow and shrink with a section's `text-size`.
SYMBOL_HEIGHT, SYMBOL_GAP = 6.0, 0.9


class RowName(NamedTuple):
    name: Markdown | None
    hint: Markdown | None = None
    symbols: tuple[str, ...] = ()
    is_heading: bool = False

    def width_range(self, pen: Pen) -> tuple[float, float]:
        """Returns the least width in which no word is cut, and the width that is needed if no line wraps."""
        ranges = [width_range(text, pen, style) for text, style in self._texts(pen)]
        if not self.name:
            ranges.append((0, 0 if self.symbols else ROOM_TO_WRITE))
        around = 2 * SIDE_PADDING + self._picture(pen).width
        return around + max(least for least, _ in ranges), around + max(most for _, most in ranges)

    def frame(self, width: float, pen: Pen) -> Frame:
        picture = self._picture(pen)
        room = width - 2 * SIDE_PADDING - picture.width
        # The whole pad is one item of the manifest, so its texts get no records of their own.
        lines = [prose(text, room, pen, style)._replace(record=None) for text, style in self._texts(pen)]
        inside = side_by_side([stacked(lines, room), picture])
        return Frame(width, inside.height + 2 * VERTICAL_PADDING, (Placed(inside, SIDE_PADDING, VERTICAL_PADDING),))

    def _texts(self, pen: Pen) -> list[tuple[Markdown, Style]]:
        name = Style(pen.caption_size, bold=True, leading=1.15)
        if self.is_heading:
            name = name._replace(size=pen.caption_size * 1.1, title=True, leading=1.35)
        hint = Style(max(SMALLEST_SIZE, pen.caption_size * HINT_SCALE), leading=1.15)
        return [(text.as_cell(), style) for text, style in ((self.name, name), (self.hint, hint)) if text]

    def _picture(self, pen: Pen) -> Frame:
        """Returns the row's symbols side by side, after a gap that separates them from the words."""
        if not self.symbols:
            return EMPTY
        scale = min(pen.caption_size / CAPTION_SIZE, pen.theme.most_symbol_scale)
        symbols = side_by_side(
            [pen.named_symbol(name, SYMBOL_HEIGHT * scale) for name in self.symbols], SYMBOL_GAP * scale
        )
        return side_by_side([Frame(SIDE_PADDING, 0), symbols]) if self.name or self.hint else symbols
