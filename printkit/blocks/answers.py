from dataclasses import dataclass
from typing import ClassVar

from printkit.core.frame import Frame, Record, stacked
from printkit.core.geometry import Size, each_of, how_many
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph
from printkit.draw.stacks import flow, in_rows
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.directory import Found
from printkit.engine.keys import HasKey
from printkit.spec.fields import field
from printkit.spec.values import Length
from printkit.text.style import Style

GAP = 5.0
# A key is at most so many widths tall, and leaves this much of a page for headings.
MOST_OBLONG, HEADROOM, LEAST_HEIGHT = 1.6, 35.0, 30.0
TITLE = Style(12, title=True)


@dataclass(frozen=True)
class Answers(Block):
    """The key of every board and puzzle in the layout, small."""

    reads_others: ClassVar[bool] = True

    size: Length = field(75.0, "The least width of a key.", low=30, high=250)

    def prepare(self, build: Build) -> list[Found[HasKey]]:
        if not (puzzles := build.directory.find(HasKey)):
            raise build.not_found("there are no boards to give answers for", self.place(), "print at least one board")
        return puzzles

    def lay_out(self, puzzles: list[Found[HasKey]], area: Area, pen: Pen) -> list[Frame]:
        wanted = pen.growth * max(self.size, *(each.block.least_key_width(each.content) for each in puzzles))
        across = max(1, how_many(wanted, area.width, GAP))
        width = each_of(across, area.width, GAP)
        height = min(MOST_OBLONG * width, (area.next_height or area.height) - HEADROOM)
        room = Size(width, max(height, LEAST_HEIGHT))
        keys = [_titled_key(puzzle, number, room, pen) for number, puzzle in enumerate(puzzles, 1)]
        return flow(in_rows(keys, across, GAP), area, GAP)


def _titled_key(puzzle: Found[HasKey], number: int, room: Size, pen: Pen) -> Frame:
    block, content = puzzle.block, puzzle.content
    title = paragraph(block.name or block.key_title(number, pen), TITLE, room.width, block.place(), pen)
    frame = stacked([title, block.key(content, room, pen)], room.width, 0.8)
    return frame._replace(record=Record("answer", block.key_facts(content)))
