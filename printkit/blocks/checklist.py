from dataclasses import dataclass

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import moved, rectangle
from printkit.draw.passages import is_left_empty
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.draw.stacks import flow
from printkit.engine.block import Block
from printkit.spec.fields import required
from printkit.spec.markdown import Markdown
from printkit.text.style import CAPTION_SIZE

# They grow and shrink with a section's `text-size`.
INDENT, LOWEST_ROW = 7.0, 5.0
TICK_BOX = rectangle(0.2, 0.6, 4.2, 4.2, 1)


@dataclass(frozen=True)
class Checklist(Block):
    """Lines with a box to tick. It flows on to further pages."""

    items: tuple[Markdown, ...] = required("The text beside each box.", main=True)

    @property
    def is_blank(self) -> bool:
        return all(map(is_left_empty, self.items))

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        scale = pen.caption_size / CAPTION_SIZE
        indent, tick_box = INDENT * scale, Shape(moved(TICK_BOX, times=scale))
        items = [item.as_cell() for item in self.items if not is_left_empty(item)]
        texts = [prose(item, area.width - indent, pen, pen.style)._replace(role="LBody") for item in items]
        rows = [
            Frame(area.width, max(LOWEST_ROW * scale, text.height), (tick_box, Placed(text, indent)), "LI")
            for text in texts
        ]
        return [page._replace(role="L") for page in flow(rows, area, 1.8 * pen.growth)]
