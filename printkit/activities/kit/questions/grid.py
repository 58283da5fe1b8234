"""Sets the questions of a page in one or two columns, below their word bank."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from printkit.activities.kit.questions.column import QuestionColumn
from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Placed, Record, stacked
from printkit.core.geometry import length_of_each
from printkit.core.paint import Paint, tint
from printkit.core.problems import Problems
from printkit.draw.boxes import box
from printkit.draw.compact import is_compact
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped
from printkit.draw.word_lists import is_pictured
from printkit.pictures.finding import Cell

# In points, from the largest to the smallest.
TYPE_SIZES = (20, 17, 15, 13, 11.5)
# One column is easier to follow than two, so it is preferred even if its type is up to this many points smaller.
COST_OF_A_COLUMN = 3.5
# Pictures grow with the type, and their size matters more.
COST_WITH_PICTURES = 1.0
BETWEEN_COLUMNS, NARROWEST_COLUMN = 8.0, 55.0
# In mm: the most that spare room adds to the gap between two questions.
MOST_EXTRA_GAP = 22.0
BANK_PADDING, BELOW_BANK, LARGEST_BANK_TYPE = 2.5, 2.0, 16.0


class PageGrid(ABC):
    """Arranges a sheet's questions at one type size. A page is given by its questions' indexes."""

    def __init__(self, sheet: QuestionSheet, lettering: Lettering, columns: int, width: float) -> None:
        # Each grid keeps its own warnings, since only those of the grid that is chosen count.
        self.problems = Problems()
        lettering = lettering._replace(pen=lettering.pen._replace(problems=self.problems))
        self.sheet, self.lettering, self.columns, self.width = sheet, lettering, columns, width

    @abstractmethod
    def fits(self, page: range, height: float) -> bool: ...

    @abstractmethod
    def least_height(self, page: range) -> float: ...

    @abstractmethod
    def draw(self, page: range, mark: str, width: float, height: float) -> list[Frame]: ...

    @property
    def is_ragged(self) -> bool:
        """Says whether the grid looks so uneven that smaller type is better."""
        return False

    def filled_pages(self, first_height: float, later_height: float) -> list[range]:
        """Fills each page before it starts the next. Returns no pages if a question does not fit even alone."""
        pages: list[range] = []
        start, total = 0, len(self.sheet.questions)
        while start < total:
            end = start
            while end < total and self.fits(range(start, end + 1), later_height if pages else first_height):
                end += 1
            if end == start:
                return []
            pages.append(range(start, end))
            start = end
        return pages

    def _bank(self, page: range) -> Frame:
        if not self.sheet.bank or not (bank := self.sheet.bank_for(page)):
            return EMPTY
        lettering = self.lettering.resized(min(self.lettering.size, LARGEST_BANK_TYPE))
        room = self.width - 4 * BANK_PADDING
        # Entries of several words need bullets, to show where each begins.
        bullet = "•\u00a0" if any(len(word.text.split()) > 2 for word in bank) else ""
        entries = [
            lettering.cell(word if is_pictured(word) else word._replace(text=bullet + word.text), room) for word in bank
        ]
        rows = wrapped(entries, room, 1.6 * lettering.em)
        words = stacked(rows, self.width, 0.25 * lettering.em, "center")
        fill = tint(lettering.color, 0.35)
        panel = box(self.width, words.height + 2 * BANK_PADDING, Placed(words, 0, BANK_PADDING), fill=fill)
        reminder = [self._reminder(lettering)] if self.sheet.reminder else []
        return stacked([*reminder, panel, EMPTY], self.width, BELOW_BANK, "center")

    def _reminder(self, lettering: Lettering) -> Frame:
        """Draws the sheet's line of help, in smaller type if it would otherwise wrap."""
        text = Cell(self.sheet.reminder)
        fitting = math.floor(lettering.size * self.width / lettering.natural_width(text))
        return lettering.resized(min(lettering.size, max(fitting, TYPE_SIZES[-1]))).cell(text, self.width)


class QuestionGrid(PageGrid):
    """Sets a sheet's questions in one or two columns."""

    def __init__(self, sheet: QuestionSheet, lettering: Lettering, columns: int, width: float) -> None:
        super().__init__(sheet, lettering, columns, width)
        self.column_width = length_of_each(columns, width, BETWEEN_COLUMNS)
        self.column = QuestionColumn(sheet, self.lettering, self.column_width)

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
        if self.column.divides_a_word:
            return True
        shown = (question.shown for question in self.sheet.questions)
        if self.sheet.shown_as == "words" and any(cell.text and not cell.picture for cell in shown):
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
            # Where each question ends in one line to write on, those lines are level. Otherwise, the numbers are.
            drop = 0 if self.column.has_tall_questions else heights[row] - question.height
            items.append(Placed(question, column * (self.column_width + BETWEEN_COLUMNS) + indent, tops[row] + drop))
        facts = self.sheet.facts(page) | {"mark": mark, "bank": [word.text for word in self.sheet.bank_for(page)]}
        return [Frame(width, tops[-1] - self.column.gap - extra, tuple(items), record=Record("questions", facts))]

    def _row_heights(self, page: range) -> Iterator[float]:
        """Yields the height of each row. The numbers run down the first column, and then down the second."""
        rows = math.ceil(len(page) / self.columns)
        return (max(self.column.question(index).height for index in page[row::rows]) for row in range(rows))


def grids_for(sheet: QuestionSheet, color: Paint, width: float, pen: Pen) -> list[QuestionGrid]:
    """Returns the grids to try, from the best to the most crowded. Only the smallest type may cut a long word."""
    sizes = list(dict.fromkeys(max(size, pen.theme.least_type) for size in TYPE_SIZES))
    letterings = [Lettering(pen, size, color) for size in sizes]
    if is_compact(width, pen):
        letterings.append(letterings[-1]._replace(is_tight=True))
    grids = [QuestionGrid(sheet, each._replace(cuts_words=each.size == sizes[-1]), 1, width) for each in letterings]
    if length_of_each(2, width, BETWEEN_COLUMNS) >= NARROWEST_COLUMN:
        grids += [QuestionGrid(sheet, each, 2, width) for each in letterings]
    cost = COST_WITH_PICTURES if sheet.asks_by_pictures else COST_OF_A_COLUMN
    return sorted(grids, key=lambda grid: (grid.lettering.is_tight, grid.columns * cost - grid.lettering.size))
