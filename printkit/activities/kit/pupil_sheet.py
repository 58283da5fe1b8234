"""Draws a pupil's sheet: a title, a name line, one sentence of instruction, and a puzzle below them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from printkit.block.base import BlockPart
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, side_by_side, stacked
from printkit.core.geometry import TOLERANCE
from printkit.core.problems import Place
from printkit.draw.marks import mark_tag
from printkit.draw.name_lines import name_lines
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain, prose
from printkit.draw.stacks import flow
from printkit.spec.fields import field
from printkit.spec.markdown import SLOT, Markdown
from printkit.text.style import Style

Puzzle = TypeVar("Puzzle")
GAP, ABOVE_INSTRUCTION, BELOW_MARK = 5.0, 2.0, 0.8
# The room below the instruction on Letter, which is shorter than A4.
USUAL_HEIGHT = 205.0
EMBLEM, BESIDE_EMBLEM = 13.0, 4.0
TITLE, INSTRUCTION = Style(11), Style(12.5)


class PupilPuzzles(NamedTuple, Generic[Puzzle]):
    """Holds the content of a block that prints puzzles for one pupil."""

    puzzles: Sequence[Puzzle]
    pupil: str


class SheetBody(NamedTuple):
    """Holds what an activity contributes to one sheet: its puzzle, instruction, emblem and mark."""

    # Given a width and a height, it draws the rows below the heading, as large as fits but never too small to use.
    # A page may end between two rows.
    draw: Callable[[float, float], list[Frame]]
    # It is printed unless the layout has an instruction of its own.
    instruction: str
    # It draws the small picture beside the title, given its size.
    emblem: Callable[[float], Frame]
    mark: str = ""
    # Whether the title counts the sheets, if there are several. It does not where the puzzles have their own numbers.
    is_numbered: bool = True


@dataclass(frozen=True)
class SheetHeading(BlockPart):
    """This part draws the top of a pupil's sheet, and sets whole sheets on pages."""

    title: str = field("", "A heading for each puzzle, with a name line below it.", is_text=True)
    instruction: str = field("", "What to do. Default: a sentence that suits the puzzle.", is_text=True)

    def least_height(self, sheets: Sequence[SheetBody], pupil: str, width: float, pen: Pen) -> float:
        return sum(frame.height for frame in self._rows(sheets, 0, pupil, width, 0, pen))

    def lay_out(self, sheets: Sequence[SheetBody], pupil: str, area: Area, pen: Pen, hint: str) -> list[Frame]:
        """Starts a page for each sheet, where the area allows it. `hint` says what to do if a sheet has no room."""
        count, width = len(sheets), area.width
        if (page_height := area.next_height) is None:
            height = (area.height + GAP) / count - GAP
            each = (self._rows(sheets, index, pupil, width, height, pen) for index in range(count))
            return [stacked([stacked(rows, width, 0, "center") for rows in each], width, GAP)]
        pages = []
        for index in range(count):
            rows = self._rows(sheets, index, pupil, width, area.height, pen)
            if (excess := rows[0].height + rows[1].height - page_height) > TOLERANCE:
                raise Overflow("this puzzle", excess, "tall", hint)
            pages += (own := flow([stacked([row], width, 0, "center") for row in rows], area))
            if own[0].height and len(own) > pen.theme.pages_per_puzzle:
                pen.problems.warn(f"a '{self.kind}' goes on to a second page", Place(self.place().file), hint)
            area = area._replace(height=page_height)
        return pages

    def frame(self, sheet: SheetBody, pupil: str, width: float, pen: Pen, number: int = 0) -> Frame:
        """Draws the heading alone, with the gap below it. Unless `number` is 0, it follows the title."""
        top = []
        if self.title:
            title = self._title(f"{self.title} {number}" if number else self.title, sheet.emblem(EMBLEM), width, pen)
            top += [title, name_lines((), (), pupil, width, pen)]
        sentence = plain(self.instruction or sheet.instruction, self.place("instruction"))
        instruction = prose(sentence, width, pen, pen.style if pen.on_card else INSTRUCTION)
        gap = _gap_with_mark(sheet.mark, width, pen) if sheet.mark else Frame(width, GAP)
        # What a mark in large print adds to the gap is saved above the instruction, so that the puzzle keeps its room.
        above = max(0, ABOVE_INSTRUCTION + GAP - gap.height) if top else 0
        return stacked([*top, spaced(stacked([instruction, gap], width), above)], width, 1)

    def _rows(
        self, sheets: Sequence[SheetBody], index: int, pupil: str, width: float, height: float, pen: Pen
    ) -> list[Frame]:
        number = index + 1 if sheets[1:] and sheets[index].is_numbered else 0
        heading = self.frame(sheets[index], pupil, width, pen, number)
        return [heading, *sheets[index].draw(width, min(height - heading.height, 2 * width) if height else 0)]

    def _title(self, title: str, emblem: Frame, width: float, pen: Pen) -> Frame:
        words = prose(Markdown(f"# {SLOT}", (title,), self.place("title")), width - EMBLEM - BESIDE_EMBLEM, pen, TITLE)
        both = side_by_side([emblem._replace(role="Artifact"), words], BESIDE_EMBLEM)
        # The words come first, so that they name the page's bookmark.
        return both._replace(items=both.items[::-1])


def _gap_with_mark(mark: str, width: float, pen: Pen) -> Frame:
    """Draws the gap above the puzzle with the mark in it, so that the mark takes no room of its own."""
    tag = mark_tag(mark, pen)
    return Frame(width, max(GAP, tag.height + BELOW_MARK), (Placed(tag, width - tag.width),))


def spaced(frame: Frame, above: float, below: float = 0) -> Frame:
    return stacked([Frame(0, above), frame, Frame(0, below)], frame.width)
