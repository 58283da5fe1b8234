"""Sets numbered questions below a heading, on as few pages as possible and then in type as large as possible."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from printkit.activities.kit.pupil_sheet import TALLEST_BODY, SheetBody, SheetHeading
from printkit.activities.kit.questions.column import QuestionColumn
from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Placed, Record, stacked
from printkit.core.geometry import length_of_each
from printkit.core.paint import Paint, tint
from printkit.draw.boxes import box
from printkit.draw.compact import is_compact
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import wrapped
from printkit.pictures.finding import Cell
from printkit.text.style import Style

# In points, from the largest to the smallest.
TYPE_SIZES = (20, 17, 15, 13, 11.5)
BETWEEN_COLUMNS, NARROWEST_COLUMN = 8.0, 55.0
# In mm: the most that spare room adds to the gap between two questions.
MOST_EXTRA_GAP = 18.0
BANK_PADDING, BELOW_BANK, LARGEST_BANK_TYPE = 2.5, 2.0, 16.0
HINT = "use larger paper, or shorten the longest entry"


class QuestionGrid:
    """Sets a sheet's questions in one or two columns, at one type size. A page is given by its questions' indexes."""

    def __init__(self, sheet: QuestionSheet, lettering: Lettering, columns: int, width: float) -> None:
        self.sheet, self.lettering, self.columns, self.width = sheet, lettering, columns, width
        self.column_width = length_of_each(columns, width, BETWEEN_COLUMNS)
        self.column = QuestionColumn(sheet, lettering, self.column_width)

    def fits(self, page: range, height: float) -> bool:
        """Says whether a page's questions fit the height. It draws no more of them than it needs to."""
        if math.ceil(len(page) / self.columns) * self.lettering.writing_height > height:
            return False
        with suppress(Overflow):
            bottoms = accumulate(row + self.column.gap for row in self._row_heights(page))
            return all(bottom - self.column.gap <= height for bottom in bottoms) and self.least_height(page) <= height
        return False

    @property
    def is_ragged(self) -> bool:
        """Says whether some of the questions, which could all be one line tall, take two."""
        if self.sheet.shown_as == "words" and any(question.shown.text for question in self.sheet.questions):
            return False
        without_clue = (index for index, question in enumerate(self.sheet.questions) if not question.clue.text)
        heights = [self.column.question(index).height for index in without_clue]
        return max(heights, default=0) - min(heights, default=0) > self.lettering.em

    def least_height(self, page: range) -> float:
        return self._bank(page).height + sum(row + self.column.gap for row in self._row_heights(page)) - self.column.gap

    def draw(self, page: range, mark: str, width: float, height: float) -> list[Frame]:
        """Draws a page's word bank and questions, which are spread out to fill the height."""
        bank, heights = self._bank(page), list(self._row_heights(page))
        extra = max(0, min(MOST_EXTRA_GAP, (height - self.least_height(page)) / len(heights)))
        tops = list(accumulate((row + self.column.gap + extra for row in heights), initial=bank.height + extra / 2))
        questions = [self.column.question(index) for index in page]
        indent = (self.column_width - max(question.width for question in questions)) / 2
        items = [Placed(bank)]
        for at, question in enumerate(questions):
            column, row = divmod(at, len(heights))
            # Lines to write on are level at the bottom, and questions with choices at the top.
            drop = 0 if self._is_level_at_top(page[at]) else heights[row] - question.height
            items.append(Placed(question, column * (self.column_width + BETWEEN_COLUMNS) + indent, tops[row] + drop))
        facts = self.sheet.facts(page) | {"mark": mark, "bank": [word.text for word in self.sheet.bank_for(page)]}
        return [Frame(width, tops[-1] - self.column.gap - extra, tuple(items), record=Record("questions", facts))]

    def _is_level_at_top(self, index: int) -> bool:
        return bool(self.sheet.questions[index].choices) or any(each.clue.text for each in self.sheet.questions)

    def _row_heights(self, page: range) -> Iterator[float]:
        """Yields the height of each row. The numbers run down the first column, and then down the second."""
        rows = math.ceil(len(page) / self.columns)
        return (max(self.column.question(index).height for index in page[row::rows]) for row in range(rows))

    def _bank(self, page: range) -> Frame:
        if not self.sheet.bank or not (bank := self.sheet.bank_for(page)):
            return EMPTY
        lettering = self.lettering.resized(min(self.lettering.size, LARGEST_BANK_TYPE))
        room = self.width - 4 * BANK_PADDING
        rows = wrapped([lettering.cell(word, room) for word in bank], room, 1.6 * lettering.em)
        words = stacked(rows, self.width, 0.25 * lettering.em, "center")
        fill = tint(lettering.color, 0.35)
        panel = box(self.width, words.height + 2 * BANK_PADDING, Placed(words, 0, BANK_PADDING), fill=fill)
        reminder = [lettering.cell(Cell(self.sheet.reminder), self.width, bold=True)] if self.sheet.reminder else []
        return stacked([*reminder, panel, EMPTY], self.width, BELOW_BANK, "center")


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

    def least_height(self, width: float, pen: Pen) -> float:
        self._check_characters(pen)
        whole = range(len(self.sheet.questions))
        body = self._body(self._shortest(width, pen), whole, self.sheet.mark)
        return self.heading.least_height([body], self.pupil, width, pen)

    def lay_out(self, area: Area, pen: Pen) -> list[Frame]:
        self._check_characters(pen)
        mark = self.sheet.mark
        arrangement, pages = self._best(area, mark, pen)
        return self.heading.lay_out(
            [self._body(arrangement, page, mark) for page in pages], self.pupil, area, pen, HINT
        )

    def _body(self, arrangement: QuestionGrid, page: range, mark: str) -> SheetBody:
        return SheetBody(partial(arrangement.draw, page, mark), self.instruction, self.emblem, mark)

    def _best(self, area: Area, mark: str, pen: Pen) -> tuple[QuestionGrid, list[range]]:
        """Returns the arrangement to use, and the questions of each page. All pages have about equally many."""
        total, width = len(self.sheet.questions), area.width
        arrangements = list(self._arrangements(width, pen))
        for count in range(1, (total if area.next_height else 1) + 1):
            pages = [range(total * at // count, total * (at + 1) // count) for at in range(count)]
            if count <= 2:
                # From two pages on, the title has a number, which may make it wrap.
                body = self._body(arrangements[0], pages[0], mark)
                heading = self.heading.frame(body, self.pupil, width, pen, total if count > 1 else 0)
            first, later = (
                min(height - heading.height, TALLEST_BODY * width) for height in (area.height, area.next_height or 0)
            )
            ragged = []
            for arrangement in arrangements:
                if all(arrangement.fits(page, later if page.start else first) for page in pages):
                    if not arrangement.is_ragged:
                        return arrangement, pages
                    ragged.append(arrangement)
            if ragged:
                return ragged[0], pages
        return self._shortest(width, pen), pages

    def _arrangements(self, width: float, pen: Pen) -> Iterator[QuestionGrid]:
        """Yields the arrangements in order of preference. Only those in the smallest type may cut a long word."""
        sizes = list(dict.fromkeys(max(size, pen.theme.least_type) for size in TYPE_SIZES))
        letterings = [Lettering(pen, size, self.color) for size in sizes]
        if is_compact(width, pen):
            letterings.append(letterings[-1]._replace(is_tight=True))
        for lettering in letterings:
            yield QuestionGrid(self.sheet, lettering._replace(cuts_words=lettering.size == sizes[-1]), 1, width)
            if length_of_each(2, width, BETWEEN_COLUMNS) >= NARROWEST_COLUMN:
                yield QuestionGrid(self.sheet, lettering, 2, width)

    def _shortest(self, width: float, pen: Pen) -> QuestionGrid:
        """Returns the arrangement in the smallest type that takes the least height."""
        whole, arrangements = range(len(self.sheet.questions)), list(self._arrangements(width, pen))
        if arrangements[-1].columns == 1:
            return arrangements[-1]
        one_column, two_columns = arrangements[-2:]
        return two_columns if two_columns.fits(whole, one_column.least_height(whole)) else one_column

    def _check_characters(self, pen: Pen) -> None:
        """Reports a character that no font has at its row of the list."""
        if listed := self.sheet.listed:
            used = {cell.text for each in self.sheet.questions for cell in (each.shown, each.answer, each.clue)}
            for entry in listed.entries:
                for cell in (entry.answer, entry.clue):
                    if cell.text in used and not cell.picture and not (cell.text.isascii() and cell.text.isprintable()):
                        with listed.blaming(entry, cell):
                            pen.typesetter.label(cell.text, Style())
