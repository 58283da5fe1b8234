"""Decides in which form each entry of a list is asked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.activities.drill.rules.calculation import Calculation, calculation_in
from printkit.activities.kit.questions.sheet import Question
from printkit.core.shifts import unmarked
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry
from printkit.lists.select.rare_facts import is_rarely_asked
from printkit.lists.select.values import normalized
from printkit.pictures.finding import Cell

Written = Literal["auto", "across", "columns"]
# `working` is across, with squared paper below. `words` is any other text, which may wrap.
Form = Literal["across", "columns", "working", "picture", "words"]
# A sheet has its forms in this order.
FORMS: tuple[Form, ...] = ("across", "picture", "columns", "working", "words")
# The space that an answer is written in.
AnswerSpace = Literal["line", "fraction", "time", "percent", "decimal"]
FRACTION = re.compile(r"(\d{1,3})/(\d{1,3})")
FRACTION_OR_MIXED = re.compile(rf"(?:\d+\s)?{FRACTION.pattern}")
SPACES: dict[AnswerSpace, re.Pattern[str]] = {
    "fraction": FRACTION,
    "time": re.compile(r"(\d{1,2}):(\d\d)"),
    "percent": re.compile(r"([\d.,]{1,6})\s?%"),
    "decimal": re.compile(r"(\d{1,3}[.,]\d{1,6})"),
}
# In characters. A longer sum, or one with a longer answer, may need several lines.
LONGEST_ACROSS, LONGEST_ANSWER = 24, 14


class DrillExercise(NamedTuple):
    question: Question
    # The kind of fact, such as "add", or "" for any other question.
    kind: str
    form: Form
    space: AnswerSpace = "line"
    calculation: Calculation | None = None
    # Such an exercise is asked only when the others of its kind have run out.
    is_rare: bool = False

    @property
    def identity(self) -> str:
        """This is equal for two exercises that a pupil would take for the same question."""
        if self.calculation:
            return f"{self.calculation.first} {self.calculation.operation} {self.calculation.second}"
        # Case can matter in a formula, so only spaces are ignored.
        return "".join(unmarked(self.question.shown.text).split())

    @property
    def answer_parts(self) -> tuple[str, ...]:
        """These are the texts that a pupil writes, such as the hours and the minutes."""
        answer = self.question.answer.text
        match = SPACES[self.space].fullmatch(unmarked(answer)) if self.space != "line" else None
        return match.groups() if match else (answer,)

    def asking(self, calculation: Calculation) -> "DrillExercise":
        """Returns an exercise of the same form with another calculation."""
        question = Question(Cell(calculation.text), Cell(str(calculation.result)), sign="=")
        return self._replace(question=question, calculation=calculation)


def exercises_of(entries: Sequence[Entry], written: Written, decimal_mark: str) -> list[DrillExercise]:
    """Returns an exercise for each entry. All the calculations with one sign have the same form."""
    exercises = [_exercise(entry, decimal_mark)._replace(is_rare=is_rarely_asked(entry.row)) for entry in entries]
    large: dict[str, list[bool]] = defaultdict(list)
    for each in exercises:
        if each.calculation:
            large[each.calculation.operation].append(each.calculation.needs_working)
    mostly_large = {operation for operation, flags in large.items() if 2 * sum(flags) > len(flags)}

    def in_its_form(exercise: DrillExercise) -> DrillExercise:
        if not (calculation := exercise.calculation):
            return exercise
        if calculation.operation == "divide":
            return exercise._replace(form="working") if "divide" in mostly_large else exercise
        if written == "columns" or (written == "auto" and calculation.operation in mostly_large):
            return exercise._replace(form="columns", calculation=calculation.for_columns)
        return exercise

    return _with_other_answers([in_its_form(each) for each in exercises])


def is_miscalculated(entry: Entry, decimal_mark: str) -> bool:
    """Says whether an entry is a calculation whose answer is a whole number, but not the right one."""
    calculation, answer = (
        calculation_in(_ungrouped(entry.clue.text, decimal_mark)),
        _ungrouped(entry.answer.text, decimal_mark),
    )
    return bool(calculation and answer.isdecimal() and answer != str(calculation.result))


def _ungrouped(text: str, decimal_mark: str) -> str:
    """Removes the marks between thousands, as in "12,500" or "12 500"."""
    return re.sub(rf"(?<=\d)(?<!\b0)(?!{re.escape(decimal_mark)})[.,\s](?=\d{{3}}(?!\d))", "", text)


def _exercise(entry: Entry, decimal_mark: str) -> DrillExercise:
    shown, answer = entry.clue, Cell(entry.answer.text, entry.answer.picture)
    if is_pictured(answer) and not is_pictured(shown):
        # Nobody can write a picture.
        shown, answer = answer, Cell(shown.text)
    plain, kind = unmarked(shown.text), entry.fact_kind
    space = _space_for(unmarked(answer.text))
    is_short = len(plain) <= LONGEST_ACROSS and len(answer.text) <= LONGEST_ANSWER and not is_pictured(answer)
    if is_pictured(shown) and len(answer.text) <= LONGEST_ANSWER and not is_pictured(answer):
        space = "line" if space == "decimal" else space
        return DrillExercise(Question(shown, answer), kind, "picture", space)
    if not (is_short and entry.is_sum) or "=" in plain.rstrip("=? "):
        return DrillExercise(Question(shown, answer), kind, "words")
    question = Question(Cell(shown.text.rstrip("=? ")), answer, sign="=")
    calculation = calculation_in(_ungrouped(plain, decimal_mark))
    if calculation and _ungrouped(answer.text, decimal_mark) == str(calculation.result):
        return DrillExercise(question, kind, "across", "line", calculation)
    if space == "time" or (space == "decimal" and not FRACTION_OR_MIXED.fullmatch(plain)):
        space = "line"
    return DrillExercise(question, kind, "across", space)


def _space_for(answer: str) -> AnswerSpace:
    for space, pattern in SPACES.items():
        if pattern.fullmatch(answer):
            return space
    return "line"


def _with_other_answers(exercises: Sequence[DrillExercise]) -> list[DrillExercise]:
    """Gives each exercise the answers that other rows of the list have for the same question."""
    answers: dict[tuple[str, str], dict[str, Cell]] = defaultdict(dict)
    for each in exercises:
        answers[each.kind, each.identity][normalized(each.question.answer.text)] = each.question.answer

    def completed(exercise: DrillExercise) -> DrillExercise:
        own = normalized(exercise.question.answer.text)
        others = [cell for text, cell in answers[exercise.kind, exercise.identity].items() if text != own]
        return exercise._replace(question=exercise.question._replace(also_right=others)) if others else exercise

    return [completed(each) for each in exercises]
