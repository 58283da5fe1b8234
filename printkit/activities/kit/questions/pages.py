"""Sets numbered questions below a heading, on as few pages as possible and then in type as large as possible."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from printkit.activities.kit.pupil_sheet import TALLEST_BODY, SheetBody, SheetHeading
from printkit.activities.kit.questions.grid import PageGrid, grids_for
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.core.frame import Frame
from printkit.core.paint import Paint
from printkit.draw.pen import Area, Pen
from printkit.text.style import Style

HINT = "use larger paper, or shorten the longest entry"


class QuestionPages(NamedTuple):
    """Draws a sheet of questions. A block passes its `lay_out` and `least_height` calls on to this class.

    Each page has the whole heading, so that it still has the pupil's name if it is parted from the others.
    """

    heading: SheetHeading
    sheet: QuestionSheet
    pupil: str
    instruction: str
    emblem: Callable[[float], Frame]
    # The color of the numbers' circles, and in a lighter tint, of the word bank and of tiles.
    color: Paint
    # This returns the grids to try, from the best to the most crowded.
    grids_for: Callable[[QuestionSheet, Paint, float, Pen], Sequence[PageGrid]] = grids_for

    def least_height(self, width: float, pen: Pen) -> float:
        self._check_characters(pen)
        whole = range(len(self.sheet.questions))
        body = self._body(_shortest(self.grids_for(self.sheet, self.color, width, pen)), whole, self.sheet.mark)
        return self.heading.least_height([body], self.pupil, width, pen)

    def lay_out(self, area: Area, pen: Pen) -> list[Frame]:
        self._check_characters(pen)
        mark = self.sheet.mark
        grid, pages = self._best(area, mark, pen)
        frames = self.heading.lay_out([self._body(grid, page, mark) for page in pages], self.pupil, area, pen, HINT)
        pen.problems.add_all(grid.problems)
        return frames

    def _body(self, grid: PageGrid, page: range, mark: str) -> SheetBody:
        return SheetBody(partial(grid.draw, page, mark), self.instruction, self.emblem, mark)

    def _best(self, area: Area, mark: str, pen: Pen) -> tuple[PageGrid, list[range]]:
        """Returns the grid to use, and the questions of each page."""
        grids, whole = self.grids_for(self.sheet, self.color, area.width, pen), range(len(self.sheet.questions))

        def body_height(page_height: float, number_in_title: int) -> float:
            heading = self.heading.frame(
                self._body(grids[0], whole, mark), self.pupil, area.width, pen, number_in_title
            )
            return min(page_height - heading.height, TALLEST_BODY * area.width)

        if grid := _first_fitting(grids, [whole], body_height(area.height, 0), 0):
            return grid, [whole]
        if area.next_height is None:
            return _shortest(grids), [whole]
        heights = body_height(area.height, len(whole)), body_height(area.next_height, len(whole))
        filled = [(grid, pages) for grid in _most_crowded(grids) if (pages := grid.filled_pages(*heights))]
        if not filled:
            # The heading reports the question that is too tall.
            return _most_crowded(grids)[0], [range(index, index + 1) for index in whole]
        grid, pages = min(filled, key=lambda each: len(each[1]))
        # Pages with equally many questions look better than full pages and a rest, if they take no more paper.
        ends = [len(whole) * at // len(pages) for at in range(len(pages) + 1)]
        even = [range(start, end) for start, end in pairwise(ends)]
        return (for_even, even) if (for_even := _first_fitting(grids, even, *heights)) else (grid, pages)

    def _check_characters(self, pen: Pen) -> None:
        """Reports a character that no font has at its row of the list."""
        if listed := self.sheet.listed:
            used = {cell.text for each in self.sheet.questions for cell in (each.shown, each.answer, each.clue)}
            for entry in listed.entries:
                for cell in (entry.answer, entry.clue):
                    if cell.text in used and not cell.picture and not (cell.text.isascii() and cell.text.isprintable()):
                        with listed.blaming(entry, cell):
                            pen.typesetter.label(cell.text, Style())


def _first_fitting(
    grids: Sequence[PageGrid], pages: Sequence[range], first_height: float, later_height: float
) -> PageGrid | None:
    """Returns the best grid in which the pages fit, and a ragged one only if there is no other."""
    ragged = None
    for grid in grids:
        if all(grid.fits(page, later_height if page.start else first_height) for page in pages):
            if not grid.is_ragged:
                return grid
            ragged = ragged or grid
    return ragged


def _most_crowded(grids: Sequence[PageGrid]) -> list[PageGrid]:
    """Returns the last grid with one column, and then the last with two if there is one."""
    return list({grid.columns: grid for grid in grids}.values())


def _shortest(grids: Sequence[PageGrid]) -> PageGrid:
    """Returns the grid in which all the questions take the least height."""
    one_column, *others = _most_crowded(grids)
    whole = range(len(one_column.sheet.questions))
    return next((grid for grid in others if grid.fits(whole, one_column.least_height(whole))), one_column)
