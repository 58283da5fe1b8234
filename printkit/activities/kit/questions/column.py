"""Draws each question of a sheet for one type size and one width of column."""

import math
from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase

from printkit.activities.kit.questions.lettering import PEN_INK, PICTURE_HEIGHT, Lettering
from printkit.activities.kit.questions.sheet import Question, QuestionSheet
from printkit.core.frame import Frame, Placed, Shape, side_by_side, stacked
from printkit.core.geometry import length_of_each, line
from printkit.core.paint import LINE
from printkit.draw.pictures import picture_in_square
from printkit.draw.stacks import in_rows
from printkit.draw.word_lists import is_pictured
from printkit.pictures.finding import Cell

BESIDE_NUMBER, BESIDE_LINE, BESIDE_LETTER, BETWEEN_CHOICES, ABOVE_CHOICES = 2.5, 3.0, 0.6, 5.0, 1.2
# Words that wrap beside their line keep at least this share of the room. Otherwise, the line goes below them.
NARROWEST_WORDS = 0.45
# A picture before a question takes at most this share of the column.
WIDEST_PICTURE = 0.25
# In mm: further room before a sum, so that the question's number is not read as a part of it.
BEFORE_SUM = 2.0
# A line is at most this many times as long as the longest answer needs.
LONGEST_LINE = 2.5
CLUE_SCALE, SMALLEST_CLUE = 0.75, 11.0


class QuestionColumn:
    """Draws questions on demand and keeps them, since several columns are tried before one is chosen."""

    def __init__(self, sheet: QuestionSheet, lettering: Lettering, width: float) -> None:
        self.sheet, self.lettering = sheet, lettering
        self.diameter = lettering.badge_diameter(str(len(sheet.questions)))
        self.indent = self.diameter + BESIDE_NUMBER + BEFORE_SUM * any(question.sign for question in sheet.questions)
        # Questions with no picture leave its room empty, so that all line up.
        side = min(lettering.size * PICTURE_HEIGHT, width * WIDEST_PICTURE)
        self._picture_side = side if any(each.picture for each in sheet.questions) else 0
        # The width to the right of a question's number and picture.
        self.room = width - self.indent - (self._picture_side + BESIDE_LINE if self._picture_side else 0)
        self._drawn: dict[int, Frame] = {}

    def question(self, index: int) -> Frame:
        if index not in self._drawn:
            question, is_solved = self.sheet.questions[index], self.sheet.has_example and not index
            draw = self._with_choices if question.choices else self._with_lines
            body, level = draw(question, is_solved)
            if side := self._picture_side:
                picture = picture_in_square(question.picture, side) if question.picture else Frame(side, side)
                body = side_by_side([picture, body], BESIDE_LINE)
                level = body.height / 2
            self._drawn[index] = self._numbered(body, level, index + 1)
        return self._drawn[index]

    @cached_property
    def has_tall_questions(self) -> bool:
        """Says whether any question has its choices, its clue or its line below what it shows."""
        return any(each.choices or each.clue.text for each in self.sheet.questions) or None in self._widths.values()

    @property
    def divides_a_word(self) -> bool:
        """Says whether a picture leaves too little room beside it to write its word on one line."""
        words = (each.answer.text for each in self.sheet.questions if each.picture and not each.choices)
        return any(" " not in word and self.lettering.writing_width(word) > self.room - BESIDE_LINE for word in words)

    @cached_property
    def gap(self) -> float:
        """This is the least gap between two questions. A tall question needs more, to be seen as a whole."""
        return self.lettering.em * (0.8 if self.has_tall_questions else 0.25)

    def _numbered(self, body: Frame, level: float, number: int) -> Frame:
        """Puts the number before a question, with its middle at `level` below the question's top."""
        badge = self.lettering.number(number, self.diameter)
        top = level - self.diameter / 2
        drop = max(0, -top)
        items = Placed(badge, 0, top + drop), Placed(body, self.indent, drop)
        return Frame(self.indent + body.width, drop + max(body.height, top + self.diameter), items)

    # What is shown

    @cached_property
    def _for_clues(self) -> Lettering:
        return self.lettering.resized(max(SMALLEST_CLUE, CLUE_SCALE * self.lettering.size))

    def _shown(self, question: Question, width: float) -> Frame:
        if not question.shown.text:
            return Frame(0, self.lettering.line_height)
        return self.lettering.shown(_with_sign(question), self.sheet.shown_as, width)

    def _shown_width(self, question: Question) -> float:
        if self.sheet.shown_as == "words" and question.shown.text:
            return self.lettering.natural_width(_with_sign(question))
        return self._shown(question, self.room).width + 1

    def _above_clue(self, frame: Frame, question: Question) -> Frame:
        if not question.clue.text:
            return frame
        clue = self._for_clues.cell(question.clue, self.room, italic=True)
        return stacked([frame, clue], max(frame.width, clue.width), 0.6)

    def _first_level(self, shown: Frame, question: Question) -> float:
        """Returns how far the middle of the first line is below the top of what is shown."""
        is_text = self.sheet.shown_as == "words" and not is_pictured(question.shown)
        return (self.lettering.line_height if is_text else shown.height) / 2

    # Lines to write on

    @cached_property
    def _widths(self) -> dict[bool, tuple[float, float] | None]:
        """Returns the widths of what is shown and of the line beside it, for short answers and for long ones.

        The questions of a sheet share their widths if they can, so that the lines start one below the other.
        """
        written = [question for question in self.sheet.questions if not question.choices]
        if not any(question.shown.text for question in written):
            # Bare lines are all alike, so that they do not hint at the lengths of their answers.
            return dict.fromkeys((False, True), (0, self.room - BESIDE_LINE))
        if shared := self._side_by_side(written):
            return {False: shared, True: shared}
        if self._picture_side:
            # A picture is as tall as two lines, so a line below what is shown takes no more room.
            return dict.fromkeys((False, True))
        groups = {is_long: [each for each in written if self._is_long(each) == is_long] for is_long in (False, True)}
        return {is_long: self._side_by_side(group) for is_long, group in groups.items() if group}

    def _is_long(self, question: Question) -> bool:
        return self.lettering.writing_width(question.answer.text) > self.room / 2

    def _side_by_side(self, questions: Sequence[Question]) -> tuple[float, float] | None:
        """Returns the widths of what is shown and of the line, or None if they have no room side by side."""
        needed = max(self.lettering.writing_width(question.answer.text) for question in questions)
        widest, left = max(map(self._shown_width, questions)), self.room - needed - BESIDE_LINE
        may_wrap = self.sheet.shown_as == "words" and left >= NARROWEST_WORDS * self.room
        if widest > left and not (
            may_wrap and all(self.lettering.least_width(each.shown) <= left for each in questions)
        ):
            return None
        shown = min(widest, left)
        return shown, min(self.room - shown - BESIDE_LINE, LONGEST_LINE * needed)

    def _with_lines(self, question: Question, is_solved: bool) -> tuple[Frame, float]:
        """Returns a question without its number, and the level at which the number stands."""
        lettering, widths = self.lettering, self._widths[self._is_long(question)]
        shown_width, line_width = widths or (self.room, self.room)
        count = math.ceil(round(lettering.writing_width(question.answer.text) / line_width, 2))
        lines = lettering.writing_lines(count, line_width, self._written(question, is_solved, line_width - 2))
        shown = self._shown(question, shown_width)
        level = self._first_level(shown, question)
        if not widths:
            above = [self._above_clue(shown, question)] if question.shown.text or question.clue.text else []
            return stacked([*above, lines], self.room), level if above else lettering.writing_height - level
        height = max(shown.height, lines.height)
        # With nothing shown, the number stands at the first line.
        bottom = height if question.shown.text else lettering.writing_height
        # The signs of sums stand one below the other.
        at_left = Placed(shown, shown_width - shown.width if question.sign else 0, bottom - shown.height)
        at_right = Placed(lines, shown_width + BESIDE_LINE, height - lines.height)
        both = Frame(shown_width + BESIDE_LINE + line_width, height, (at_left, at_right))
        return self._above_clue(both, question), at_left.y + level

    def _written(self, question: Question, is_solved: bool, width: float) -> Frame | None:
        """Draws what is already on a question's line: the whole answer, its first letters or nothing."""
        if is_solved:
            return self.lettering.handwritten(question.answer.text, width)
        return self.lettering.given(question.given, width) if question.given else None

    # Choices

    @cached_property
    def _letter_diameter(self) -> float:
        return self.lettering.badge_diameter("D")

    @cached_property
    def _choice_widths(self) -> dict[str, float]:
        choices = {choice.text: choice for question in self.sheet.questions for choice in question.choices}
        return {text: self.lettering.natural_width(choice) for text, choice in choices.items()}

    def _with_choices(self, question: Question, is_solved: bool) -> tuple[Frame, float]:
        """Returns a question without its number, and the level at which the number stands."""
        shown = self._shown(question, self.room)
        beside = self.room - shown.width - BETWEEN_CHOICES
        if is_pictured(question.shown) and self._choices_across(question, beside) > 1:
            both = side_by_side([shown, self._choices(question, is_solved, beside)], BETWEEN_CHOICES)
            return self._above_clue(both, question), both.height / 2
        parts = [self._above_clue(shown, question), self._choices(question, is_solved, self.room)]
        return stacked(parts, self.room, ABOVE_CHOICES), self._first_level(shown, question)

    def _choices_across(self, question: Question, width: float) -> int:
        widest = max(self._choice_widths[choice.text] for choice in question.choices)
        needed = self._letter_diameter + BESIDE_LETTER + widest
        fitting = (
            count for count in (len(question.choices), 2) if needed <= length_of_each(count, width, BETWEEN_CHOICES)
        )
        return next(fitting, 1)

    def _choices(self, question: Question, is_solved: bool, width: float) -> Frame:
        across, diameter = self._choices_across(question, width), self._letter_diameter
        each_width, choices = length_of_each(across, width, BETWEEN_CHOICES), []
        for index, choice in enumerate(question.choices):
            letter = ascii_uppercase[index]
            badge = self.lettering.choice_letter(letter, diameter, is_chosen=is_solved and letter == question.letter)
            words = self.lettering.cell(choice, each_width - diameter - BESIDE_LETTER)
            both = side_by_side([badge, words], BESIDE_LETTER)
            choices.append(
                (_struck_through(both) if index == question.crossed_out else both)._replace(width=each_width)
            )
        return stacked(in_rows(choices, across, BETWEEN_CHOICES), width, 0.6)


def _struck_through(frame: Frame) -> Frame:
    stroke = line(complex(LINE, frame.height * 0.75), complex(frame.width - LINE, frame.height * 0.3))
    return frame._replace(items=(*frame.items, Shape(stroke, stroke=PEN_INK, weight=1.5 * LINE)))


def _with_sign(question: Question) -> Cell:
    return Cell(f"{question.shown.text}\u00a0{question.sign}") if question.sign else question.shown
