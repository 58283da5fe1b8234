from dataclasses import dataclass, replace

from printkit.block.base import AnyBlock, Block
from printkit.core.frame import Align, Frame, Record
from printkit.core.geometry import PT, TOLERANCE
from printkit.core.page import check_page_count
from printkit.draw.passages import is_left_empty, passages, width_range
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import flowed_passages
from printkit.spec.fields import field, required
from printkit.spec.markdown import SLOT, Markdown, paragraphs_of
from printkit.spec.values import FullColor, TypeSize
from printkit.text.style import SMALLEST_SIZE, Style

# Type below this size, in points, is a credit or a note, whose lines may be longer than those of body text.
SMALL_PRINT = 8.9
# A text with more characters than this is too long to share a row that may wrap.
LONGEST_IN_A_ROW = 150
# A text that is to stay on one line keeps at least this share of its size.
LEAST_SCALE = 0.5
# No letter is narrower than this, in ems, which gives a quick lower bound on the number of pages.
NARROWEST_LETTER = 0.25


@dataclass(frozen=True)
class TextBlock(Block[None]):
    """Markdown: headings, emphasis, lists and `:symbols:`. It flows on to further pages."""

    text: Markdown = required("The text.", main=True)
    size: TypeSize | None = field(None, "Of the body type. Default: the section's.", low=SMALLEST_SIZE * PT, high=100)
    align: Align | None = field(None, "Default: the side on which the script starts; on a card, the center.")
    color: FullColor | None = field(None, "Of the type. Default: black, and white on a dark fill.")
    small_print: bool = field(False, "Whether it keeps its size in large print, as a credit may.")
    one_line: bool = field(False, "Whether it shrinks, to half its size at most, rather than break a line.")
    keep_with_next: bool = field(
        False, "Whether it stays with what follows, as a heading does, even on a sheet of cards."
    )

    @property
    def is_blank(self) -> bool:
        return not self.text.template.strip() or is_left_empty(self.text)

    @property
    def opening_heading(self) -> AnyBlock | None:
        line = self.text.template.strip().partition("\n")[0]
        if not any(paragraph.level for paragraph in paragraphs_of(line)):
            return None
        text = self.text._replace(template=line, values=self.text.values[: line.count(SLOT)])
        return TextBlock(text=text, kind=self.kind, node=self.node)

    def wanted_width(self, content: None, share: float, most: float, pen: Pen) -> float | None:
        """Asks for enough width that a title or a right-aligned line does not break. Long text asks for `most`."""
        if self.align == "right" or all(paragraph.level for paragraph in paragraphs_of(self.text.template)):
            return width_range(self.text, self._own_pen(pen), self._style(pen))[1] + TOLERANCE
        return most if len(self.text.template) > LONGEST_IN_A_ROW else None

    def outside_its_row(self) -> AnyBlock:
        return replace(self, align=None) if self.align == "right" else self

    def _own_pen(self, pen: Pen) -> Pen:
        return pen.for_small_print if self.small_print else pen

    def _style(self, pen: Pen) -> Style:
        """Returns the style that the layout asks for. The typesetter raises it to the theme's least size."""
        return Style(self.size / PT if self.size else pen.theme.body_type)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        pen, style = self._own_pen(pen), self._style(pen)
        if self.color:
            style = style._replace(paint=self.color)
        if self.one_line:
            share = (area.width - TOLERANCE) / max(TOLERANCE, width_range(self.text, pen, style)[1])
            style = style._replace(size=style.size * min(1, max(LEAST_SCALE, share)))
        if max(style.size, pen.theme.least_type) < SMALL_PRINT:
            style = style._replace(longest_line=2 * style.longest_line)
        if area.next_height:
            least_area = len(self.text.template) * NARROWEST_LETTER * (style.size * PT) ** 2
            check_page_count(least_area / (area.width * area.next_height), self.place().file)
        align = self.align or ("center" if pen.on_card else None)
        frames = flowed_passages(passages(self.text, area.width, pen, style), area, align)
        if self.keep_with_next:
            frames[-1] = frames[-1]._replace(sticky=True)
        if not self.color:
            return frames
        return [frame._replace(record=Record("text", place=self.place("color"))) for frame in frames]
