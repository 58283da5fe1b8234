"""Draws the answer keys of a sheet of numbered questions: the sheet in small, with its answers written in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.questions.sheet import Question, QuestionSheet
from printkit.activities.kit.splitting import even_groups
from printkit.block.keys import AnswerKey
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Placed, Shape, side_by_side, stacked
from printkit.core.geometry import TOLERANCE, Size, line
from printkit.core.paint import SOFT_LINE, THIN_LINE, Paint
from printkit.draw.pen import Pen
from printkit.draw.pictures import least_size
from printkit.draw.word_lists import likely_line_count
from printkit.pictures.finding import Cell

# One key has at most MOST_ROWS questions and MOST_LINES lines of text. Lines are estimated by counting characters.
MOST_ROWS, MOST_LINES, CHARACTERS_IN_A_LINE, LINES_OF_A_PICTURE = 20, 24, 28, 3
# In mm, for a key that has only answers, and for one that repeats the questions.
NARROW_KEY, WIDE_KEY = 55.0, 85.0
# A narrow key also has room for a scrambled or gapped word of this length beside its answer.
MOST_LETTERS_IN_A_NARROW_KEY = 10
BETWEEN_PARTS, PADDING = 2.0, 0.5
SHOWN_SIZE, ANSWER_SIZE = 9.5, 11.0
# The answers take at most this share of the width, if what the questions show stands beside them.
WIDEST_ANSWERS = 0.62


def question_keys(sheet: QuestionSheet, title: str, color: Paint) -> list[AnswerKey]:
    """Returns a sheet's key, in several parts if one would not fit on a page."""

    mark, facts = sheet.mark, sheet._replace(bank=()).facts
    # Figures would make each pupil's key fill a page, and their answers already say what they show.
    if any(least_size(question.shown).width for question in sheet.questions):
        sheet = sheet._replace(questions=[question._replace(shown=Cell("")) for question in sheet.questions])

    def fits(indexes: Sequence[int]) -> bool:
        return sum(_line_count(sheet.questions[index]) for index in indexes) <= MOST_LINES

    longest = max(len(question.shown.text) for question in sheet.questions)
    is_narrow = longest <= (0 if sheet.shown_as == "words" else MOST_LETTERS_IN_A_NARROW_KEY)
    width = NARROW_KEY if is_narrow else WIDE_KEY
    # A key does not show the word bank, so sheets that differ only in its order have equal keys.
    sheet = sheet._replace(bank=())
    return [
        AnswerKey(partial(_key, sheet, indexes, color), facts(indexes), mark, title, lambda pen: width)
        for indexes in even_groups(range(len(sheet.questions)), MOST_ROWS, fits)
    ]


def _line_count(question: Question) -> int:
    return likely_line_count((question.shown, question.key_answer), CHARACTERS_IN_A_LINE, LINES_OF_A_PICTURE)


def _key(sheet: QuestionSheet, indexes: Sequence[int], color: Paint, room: Size, pen: Pen) -> Frame:
    """Draws one key. If it has no room for what the questions show, it has only their numbers and answers."""
    lettering = Lettering(pen, ANSWER_SIZE, color, cuts_words=True).resized(ANSWER_SIZE)
    bare = partial(_rows, sheet, indexes, lettering, room.width, repeats_shown=False)
    if any(sheet.questions[index].shown.text for index in indexes):
        with suppress(Overflow):
            whole = _rows(sheet, indexes, lettering._replace(cuts_words=False), room.width, repeats_shown=True)
            if whole.height <= room.height or whole.height <= bare().height + TOLERANCE:
                return whole
    return bare()


def _rows(
    sheet: QuestionSheet, indexes: Sequence[int], lettering: Lettering, width: float, repeats_shown: bool
) -> Frame:
    diameter = lettering.badge_diameter(str(len(sheet.questions)))
    room = width - diameter - BETWEEN_PARTS
    questions = [sheet.questions[index] for index in indexes]
    answers = [_answer(each, lettering, room * WIDEST_ANSWERS if repeats_shown else room) for each in questions]
    shown_width = room - max(answer.width for answer in answers) - BETWEEN_PARTS
    small = lettering.resized(SHOWN_SIZE)
    shown = [small.cell(each.shown, shown_width) if repeats_shown and each.shown.text else EMPTY for each in questions]
    shown_width = max(each.width for each in shown)
    rule = Shape(line(THIN_LINE + 0j, width - THIN_LINE + 0j), stroke=SOFT_LINE, weight=THIN_LINE)
    rows = []
    for index, prompt, answer in zip(indexes, shown, answers, strict=True):
        parts = [lettering.number(index + 1, diameter), *([prompt._replace(width=shown_width)] if shown_width else [])]
        row = side_by_side([*parts, answer], BETWEEN_PARTS)
        rows.append(Frame(width, row.height + 2 * PADDING, (rule, Placed(row, 0, PADDING))))
    return stacked(rows, width)


def _answer(question: Question, lettering: Lettering, width: float) -> Frame:
    if not question.choices:
        return lettering.cell(question.key_answer, width, bold=True)
    letter = lettering.choice_letter(question.letter, lettering.badge_diameter("D"), is_chosen=True)
    return side_by_side([letter, lettering.cell(question.answer, width - letter.width - 1, bold=True)], 1)
