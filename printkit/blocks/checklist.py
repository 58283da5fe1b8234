from dataclasses import dataclass

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import rectangle
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import prose
from printkit.draw.stacks import flow
from printkit.engine.block import Block
from printkit.spec.fields import required
from printkit.spec.markdown import Markdown

INDENT = 7.0
TICK_BOX = Shape(rectangle(0.2, 0.6, 4.2, 4.2, 1))


@dataclass(frozen=True)
class Checklist(Block):
    """Lines with a box to tick. It flows on to further pages."""

    items: tuple[Markdown, ...] = required("The text beside each box.", main=True)

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        texts = [
            prose(item.as_cell(), area.width - INDENT, pen, pen.style)._replace(role="LBody") for item in self.items
        ]
        rows = [Frame(area.width, max(5, text.height), (TICK_BOX, Placed(text, INDENT)), "LI") for text in texts]
        return [page._replace(role="L") for page in flow(rows, area, 1.8)]
