from dataclasses import dataclass

from printkit.block.base import Block
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import moved, rectangle
from printkit.draw.passages import is_left_empty, passages
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import stacked_passages
from printkit.draw.stacks import flow
from printkit.spec.fields import required
from printkit.spec.markdown import Markdown
from printkit.text.style import CAPTION_SIZE

# These lengths, in mm, grow and shrink with a section's `text-size`.
INDENT, LEAST_ROW_HEIGHT, BOX_WIDTH = 7.0, 5.0, 4.6
TICK_BOX = rectangle(0.2, 0.6, 4.2, 4.2, 1)


@dataclass(frozen=True)
class Checklist(Block[None]):
    """Lines with a box to tick. It flows on to further pages."""

    items: tuple[Markdown, ...] = required("The text beside each box.", main=True, takes_list=True)

    @property
    def is_blank(self) -> bool:
        return all(map(is_left_empty, self.items))

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        rows = [_row(item.as_cell(), area.width, pen) for item in self.items if not is_left_empty(item)]
        return [page._replace(role="L") for page in flow(rows, area, 1.8 * pen.theme.picture_scale)]


def _row(item: Markdown, width: float, pen: Pen) -> Frame:
    """Draws one line with its box. In a right-to-left script, the box stands at the right."""
    scale = pen.caption_size / CAPTION_SIZE
    indent = INDENT * scale
    paragraphs = passages(item, width - indent, pen, pen.style)
    text = stacked_passages(paragraphs, width - indent, None)._replace(role="LBody")
    is_right_to_left = bool(paragraphs) and paragraphs[0].lines.measured.is_right_to_left
    box_left, text_left = (width - BOX_WIDTH * scale, 0.0) if is_right_to_left else (0.0, indent)
    tick_box = Shape(moved(TICK_BOX, box_left, times=scale))
    return Frame(width, max(LEAST_ROW_HEIGHT * scale, text.height), (tick_box, Placed(text, text_left)), "LI")
