"""Draws a pupil's sheet: a title, a name line, one sentence of instruction, and a puzzle below them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from printkit.block.base import BlockPart
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, scaled, side_by_side, stacked
from printkit.core.geometry import TOLERANCE
from printkit.core.hints import SectionName, Wording
from printkit.core.problems import Place
from printkit.draw.compact import is_compact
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
# The height in mm that is left below the instruction on Letter. Puzzles are planned for Letter, as A4 is taller.
USUAL_HEIGHT = 205.0
# What is drawn below a heading is at most this many times as tall as it is wide.
TALLEST_BODY = 2
EMBLEM_SIZE, BESIDE_EMBLEM = 13.0, 4.0
TITLE_STYLE, INSTRUCTION_STYLE = Style(11), Style(12.5)
COMPACT_EMBLEM_SIZE, COMPACT_GAP = 8.0, 2.5
COMPACT_TITLE_STYLE, COMPACT_INSTRUCTION_STYLE = Style(7), Style(11, leading=1.2)


class PupilPuzzles(NamedTuple, Generic[Puzzle]):
    """Holds the content of a block that prints puzzles for one pupil."""

    puzzles: Sequence[Puzzle]
    pupil: str


class SheetBody(NamedTuple):
    """Holds what an activity contributes to one sheet: its puzzle, instruction, emblem and mark."""

    # Given a width and a height, this draws the rows below the heading, as large as fits but never too small to use.
    # A page may end between two rows.
    draw: Callable[[float, float], list[Frame]]
    # The default instruction, which a layout may replace with its own.
    instruction: str
    # Given a size, this draws the small picture beside the title.
    emblem: Callable[[float], Frame]
    # The short code, such as "KM7XP", that is printed on both the puzzle and its answer key.
    mark: str = ""
    # Whether the sheet's number follows the title when there are several sheets. Turn it off for numbered puzzles.
    is_numbered: bool = True


@dataclass(frozen=True)
class SheetHeading(BlockPart):
    """This part draws the top of a pupil's sheet, and sets whole sheets on pages."""

    title: str = field("", "A heading for each puzzle, with a name line below it.", is_text=True)
    instruction: str = field("", "What to do. Default: a sentence that suits the puzzle.", is_text=True)

    def least_height(self, sheets: Sequence[SheetBody], pupil: str, width: float, pen: Pen) -> float:
        return sum(frame.height for frame in self._rows(sheets, 0, pupil, width, 0, pen))

    def lay_out(self, sheets: Sequence[SheetBody], pupil: str, area: Area, pen: Pen, hint: str) -> list[Frame]:
        """Draws each sheet on a page of its own, or stacks all sheets if the area cannot continue on another page.

        `hint` tells the user what to do if a sheet does not fit.
        """
        count, width = len(sheets), area.width
        if (page_height := area.next_height) is None:
            height = (area.height + GAP) / count - GAP
            rows_by_sheet = (self._rows(sheets, index, pupil, width, height, pen) for index in range(count))
            return [stacked([stacked(rows, width, 0, "center") for rows in rows_by_sheet], width, GAP)]
        pages = []
        for index in range(count):
            rows = self._rows(sheets, index, pupil, width, area.height, pen)
            if (excess := rows[0].height + rows[1].height - page_height) > TOLERANCE:
                raise Overflow("this puzzle", excess, "tall", hint)
            pages += (sheet_pages := flow([stacked([row], width, 0, "center") for row in rows], area))
            if sheet_pages[0].height and len(sheet_pages) > pen.theme.pages_per_puzzle:
                message = Wording("a ", SectionName(self.kind), " goes on to a second page")
                pen.problems.warn(message, Place(self.place().file), hint)
            area = area._replace(height=page_height)
        return pages

    def frame(self, sheet: SheetBody, pupil: str, width: float, pen: Pen, number: int = 0) -> Frame:
        """Draws the heading alone, with the gap below it. A `number` other than 0 is added to the title."""
        title = f"{self.title} {number}" if number else self.title
        sentence = plain(self.instruction or sheet.instruction, self.place("instruction"))
        if self.title and is_compact(width, pen):
            title_row = self._compact_title(title, sheet, width, pen)
            instruction = spaced(prose(sentence, width, pen, COMPACT_INSTRUCTION_STYLE), 1, COMPACT_GAP)
            return stacked([title_row, name_lines((), (), pupil, width, pen), instruction], width)
        top = []
        if self.title:
            title_row = self._title(title, sheet.emblem(EMBLEM_SIZE), TITLE_STYLE, width, pen)
            top += [title_row, name_lines((), (), pupil, width, pen)]
        instruction = prose(sentence, width, pen, pen.style if pen.on_card else INSTRUCTION_STYLE)
        gap = _gap_with_mark(sheet.mark, width, pen) if sheet.mark else Frame(width, GAP)
        # A mark in large print widens the gap. The space above the instruction shrinks to match, to keep the puzzle
        # large.
        above = max(0, ABOVE_INSTRUCTION + GAP - gap.height) if top else 0
        return stacked([*top, spaced(stacked([instruction, gap], width), above)], width, 1)

    def _rows(
        self, sheets: Sequence[SheetBody], index: int, pupil: str, width: float, height: float, pen: Pen
    ) -> list[Frame]:
        """Returns the heading of one sheet and the rows of its puzzle. A `height` of 0 asks for the least size."""
        number = index + 1 if sheets[1:] and sheets[index].is_numbered else 0
        heading = self.frame(sheets[index], pupil, width, pen, number)
        body_height = min(height - heading.height, TALLEST_BODY * width) if height else 0
        return [heading, *sheets[index].draw(width, body_height)]

    def _compact_title(self, title: str, sheet: SheetBody, width: float, pen: Pen) -> Frame:
        """Draws a small title with the mark at the end of its line."""
        emblem = scaled(sheet.emblem(EMBLEM_SIZE), COMPACT_EMBLEM_SIZE / EMBLEM_SIZE)
        if not sheet.mark:
            return self._title(title, emblem, COMPACT_TITLE_STYLE, width, pen)
        tag = mark_tag(sheet.mark, pen)
        words = self._title(title, emblem, COMPACT_TITLE_STYLE, width - tag.width - COMPACT_GAP, pen)
        return side_by_side([words, tag], width - words.width - tag.width)

    def _title(self, title: str, emblem: Frame, style: Style, width: float, pen: Pen) -> Frame:
        heading = Markdown(f"# {SLOT}", (title,), self.place("title"))
        words = prose(heading, width - emblem.width - BESIDE_EMBLEM, pen, style)
        both = side_by_side([emblem._replace(role="Artifact"), words], BESIDE_EMBLEM)
        # The words come first, so that they name the page's bookmark.
        return both._replace(items=both.items[::-1])


def _gap_with_mark(mark: str, width: float, pen: Pen) -> Frame:
    """Draws the gap above the puzzle with the mark in it, so that the mark takes no room of its own."""
    tag = mark_tag(mark, pen)
    return Frame(width, max(GAP, tag.height + BELOW_MARK), (Placed(tag, width - tag.width),))


def spaced(frame: Frame, above: float, below: float = 0) -> Frame:
    """Returns the frame with empty space above and below it."""
    return stacked([Frame(0, above), frame, Frame(0, below)], frame.width)
