"""Arranges puzzles of one size below a sheet's heading: one or several to a page, on as many pages as they need."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.pupil_sheet import TALLEST_BODY, SheetBody, SheetHeading, spaced
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Placed, stacked
from printkit.core.geometry import TOLERANCE, Count, Size, how_many_fit, length_of_each
from printkit.draw.marks import mark_tag
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import even_row_length, in_rows
from printkit.text.style import Style

BETWEEN_COLUMNS, BETWEEN_ROWS, BELOW_CAPTION = 10.0, 5.0, 1.2
NUMBER_STYLE = Style(12, title=True)


class PagePuzzle(NamedTuple):
    # This draws the puzzle to fit the given room, which is never smaller than `PuzzlePages.least_size`.
    draw: Callable[[Size], Frame]
    mark: str
    # A page with several puzzles prints the instruction of the first.
    instruction: str


class PuzzlePages(NamedTuple):
    """Arranges a block's puzzles on pages. The block passes its `lay_out` and `least_height` calls on to this class.

    A puzzle that has a page to itself has its mark in the heading. Where several share a page, each has its number
    and its mark above it.
    """

    heading: SheetHeading
    puzzles: Sequence[PagePuzzle]
    pupil: str
    emblem: Callable[[float], Frame]
    # No puzzle is drawn smaller, and it is an error if a page cannot hold one of this size.
    least_size: Size
    # The hint of the error that is raised when a page cannot hold `least_size`.
    hint: str
    # This is for an upright room. In one that is wider than it is tall, its columns and rows change places.
    most_on_a_page: Count = Count(1, 1)
    # Puzzles share a page only if each is then at least this large.
    least_shared_size: Size = Size(0, 0)
    # Given the width, this draws what stands between the instruction and the puzzles on each page.
    legend: Callable[[float], Frame] = lambda width: EMPTY

    def least_height(self, width: float, pen: Pen) -> float:
        self._check_width(width)
        first_sheet = self._sheet(0, self._fitting(width, math.inf, pen), pen)
        return self.heading.least_height([first_sheet], self.pupil, width, pen)

    def lay_out(self, area: Area, pen: Pen) -> list[Frame]:
        self._check_width(area.width)
        first_page = self._arrangement(area, pen)
        # The first page may have less room than the others, if it starts with other blocks.
        later_pages = self._arrangement(area._replace(height=area.next_height or area.height), pen)
        firsts = range(math.prod(first_page), len(self.puzzles), math.prod(later_pages))
        sheets = [self._sheet(0, first_page, pen), *(self._sheet(first, later_pages, pen) for first in firsts)]
        return self.heading.lay_out(sheets, self.pupil, area, pen, self.hint)

    def _check_width(self, width: float) -> None:
        if (excess := self.least_size.width - width) > TOLERANCE:
            raise Overflow(f"this '{self.heading.kind}'", excess, "wide", self.hint)

    def _arrangement(self, area: Area, pen: Pen) -> Count:
        """Returns how many columns and rows of puzzles an area has."""
        if len(self.puzzles) == 1 or self.most_on_a_page == Count(1, 1):
            return Count(1, 1)
        heading = self.heading.frame(self._sheet(0, self.most_on_a_page, pen), self.pupil, area.width, pen)
        height = min(area.height - heading.height, TALLEST_BODY * area.width) - self.legend(area.width).height
        if area.next_height is None:
            return self._all_together(area.width, height, pen)
        return self._fitting(area.width, height, pen)

    def _fitting(self, width: float, height: float, pen: Pen) -> Count:
        """Returns as many columns and rows as leave each puzzle large enough to write in."""
        most, count = self.most_on_a_page, len(self.puzzles)
        shared = Size(*map(max, self.least_size, self.least_shared_size))
        if width > height:
            most_columns, most_rows = even_row_length(count, most.rows), most.columns
        else:
            # In an upright room, two puzzles are larger one above the other than side by side.
            most_columns, most_rows = min(most.columns, math.isqrt(count + 1)), most.rows
        columns = max(1, min(most_columns, how_many_fit(shared.width, width, BETWEEN_COLUMNS)))
        rows = min(most_rows, math.ceil(count / columns))
        if math.isfinite(height):
            row_height = self._caption(0, shared.width, pen).height + shared.height
            rows = max(1, min(rows, how_many_fit(row_height, height, BETWEEN_ROWS)))
        return Count(columns, rows)

    def _all_together(self, width: float, height: float, pen: Pen) -> Count:
        """Returns the columns and rows in which all the puzzles are largest, for a room that has no next page."""
        count, caption = len(self.puzzles), self._caption(0, width, pen)

        def scale(arrangement: Count) -> float:
            return min(
                length_of_each(arrangement.columns, width, BETWEEN_COLUMNS) / self.least_size.width,
                (length_of_each(arrangement.rows, height, BETWEEN_ROWS) - caption.height) / self.least_size.height,
            )

        most_columns = max(1, min(count, how_many_fit(self.least_size.width, width, BETWEEN_COLUMNS)))
        return max((Count(columns, math.ceil(count / columns)) for columns in range(1, most_columns + 1)), key=scale)

    def _sheet(self, first: int, arrangement: Count, pen: Pen) -> SheetBody:
        """Returns the page that starts with the puzzle at index `first`."""
        puzzle = self.puzzles[first]
        if arrangement == Count(1, 1):
            draw = partial(self._below_legend, partial(self._single_puzzle, puzzle))
            return SheetBody(draw, puzzle.instruction, self.emblem, puzzle.mark)
        draw = partial(self._below_legend, partial(self._rows, first, arrangement, pen))
        return SheetBody(draw, puzzle.instruction, self.emblem, is_numbered=False)

    def _below_legend(self, draw: Callable[[float, float], list[Frame]], width: float, height: float) -> list[Frame]:
        """Joins the legend to the first row of puzzles, so that no page ends between them."""
        legend = self.legend(width)
        top, *others = draw(width, height - legend.height)
        return [stacked([legend, top], width, align="center") if legend.height else top, *others]

    def _single_puzzle(self, puzzle: PagePuzzle, width: float, height: float) -> list[Frame]:
        return [puzzle.draw(Size(width, max(height, self.least_size.height)))]

    def _rows(self, first: int, arrangement: Count, pen: Pen, width: float, height: float) -> list[Frame]:
        columns, rows = arrangement
        each_height = length_of_each(rows, height, BETWEEN_ROWS) - self._caption(first, width, pen).height
        room = Size(length_of_each(columns, width, BETWEEN_COLUMNS), max(each_height, self.least_size.height))
        indexes = range(first, min(first + columns * rows, len(self.puzzles)))
        top, *others = in_rows([self._captioned(index, room, pen) for index in indexes], columns, BETWEEN_COLUMNS)
        return [top, *(spaced(row, BETWEEN_ROWS) for row in others)]

    def _captioned(self, index: int, room: Size, pen: Pen) -> Frame:
        puzzle = self.puzzles[index].draw(room)
        return stacked([self._caption(index, puzzle.width, pen), puzzle], room.width, align="center")

    def _caption(self, index: int, width: float, pen: Pen) -> Frame:
        number, tag = pen.typesetter.label(str(index + 1), NUMBER_STYLE), mark_tag(self.puzzles[index].mark, pen)
        height = max(number.height, tag.height)
        at_left = Placed(number._replace(role="P"), 0, height - number.height)
        return Frame(width, height + BELOW_CAPTION, (at_left, Placed(tag, width - tag.width, height - tag.height)))
