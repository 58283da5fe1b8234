"""Turns the generator's questions into a sheet with the help that its level gives, and has the sheet checked."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice

from printkit.activities.kit.levels import Level
from printkit.activities.kit.near_misses import near_misses
from printkit.activities.kit.questions.sheet import Question, QuestionSheet
from printkit.activities.quiz.quiz_list import QuizKind, QuizList
from printkit.activities.quiz.rules.check import PrintedQuestion, faults
from printkit.activities.quiz.rules.pairs import CHOICES, CLUE, WORD, Asked
from printkit.block.build import prove
from printkit.core.rng import Stream
from printkit.core.shifts import unmarked
from printkit.lists.select.grid_form import ARTICLES
from printkit.lists.select.values import answer_key, normalized, value_of
from printkit.pictures.finding import Cell
from printkit.text.graphemes import graphemes

# A wrong choice is one of so many of the likeliest slips.
NEAREST = 6


def checked_sheet(
    asked: Sequence[Asked], source: QuizList, kind: QuizKind, level: Level, stream: Stream
) -> QuestionSheet:
    gives_letters = kind == "write" and level == "medium"
    questions = [_question(each, source, gives_letters) for each in asked]
    if source.invents_choices:
        questions = [
            _with_near_choices(question, source.listed.decimal_mark, stream) if each.shown_side == CLUE else question
            for question, each in zip(questions, asked, strict=True)
        ]
    answers = {normalized(question.answer.text): question.answer for question in questions}
    bank = sorted(answers.values(), key=_bank_order) if kind == "write" and level == "easy" else []
    # Sums have no first letters to give, so at `medium` a worked example is their help.
    has_help = level == "easy" or (gives_letters and not any(question.given for question in questions))
    key = source.listed.answer_key
    printed = [
        _as_printed(question, each.shown_side == WORD, key) for question, each in zip(questions, asked, strict=True)
    ]
    rows = [pair.texts for pair in source.maker.pairs]
    prove(faults(printed, rows, {key(word.text) for word in bank}, source.invents_choices))
    return QuestionSheet(kind, questions, bank, has_help and len(questions) > 1, listed=source.listed)


def _question(asked: Asked, source: QuizList, gives_letters: bool) -> Question:
    shown, answer = source.cell(asked.pair, asked.shown_side), source.cell(asked.pair, asked.answer_side)
    # Beside an answer or a choice, the word's picture would give the answer away.
    picture = source.listed.entries[asked.pair].answer.illustration
    sign = (
        "="
        if source.are_facts
        and source.listed.entries[asked.pair].is_sum
        and not {"=", "?"} & set(shown.text + answer.text)
        else ""
    )
    if asked.choices:
        choices = [source.cell(index, asked.answer_side) for index in asked.choices]
        return Question(shown, answer, choices=choices, crossed_out=asked.crossed_out, sign=sign, picture=picture)
    given = _first_letters(answer.text, asked.answer_side == CLUE) if gives_letters else ""
    others = (index for index in source.sharing(asked.pair, asked.shown_side) if index != asked.pair)
    also_right = [source.cell(index, asked.answer_side) for index in others]
    also_right = [cell for cell in also_right if normalized(cell.text).startswith(normalized(given))]
    return Question(shown, answer, given=given, sign=sign, also_right=also_right, picture=picture)


def _with_near_choices(question: Question, decimal_mark: str, stream: Stream) -> Question:
    """Replaces any wrong choices by slips that a pupil might make, if there are enough."""
    right = question.answer.text
    if not question.choices or not (slips := list(islice(near_misses(right), NEAREST))):
        return question
    # Some are slips of a slip, or else the right answer would always be the one that is like all the others.
    other = stream.choice(slips)
    candidates = [other, *stream.shuffled([*slips, *islice(near_misses(other), NEAREST)])]
    by_key: dict[str, str] = {}
    for text in (right, *candidates):
        by_key.setdefault(answer_key(text, decimal_mark), text)
    if len(by_key) < CHOICES:
        return question
    wrong = map(Cell, stream.shuffled(list(by_key.values())[1:CHOICES]))
    return question._replace(choices=[cell if cell.text == right else next(wrong) for cell in question.choices])


def _first_letters(answer: str, is_meaning: bool) -> str:
    """Returns the start of an answer: any article, and then a word's first letter or a long meaning's first word."""
    words = unicodedata.normalize("NFC", answer).split()
    article = words[:1] if words[1:] and words[0].casefold() in {*ARTICLES, "to"} else []
    first, *later = words[len(article) :]
    start = " ".join([*article, first if is_meaning and later[1:] else graphemes(first)[0]])
    is_useful = any(map(str.isalpha, start)) and start == unmarked(start) and not value_of(answer)
    return start if is_useful and normalized(start) != normalized(answer) else ""


def _bank_order(word: Cell) -> tuple[int, str]:
    """Sorts numbers by size and words by their letters, so that the word bank's order gives nothing away."""
    return len(word.text) if word.text.isdecimal() else 0, unicodedata.normalize("NFD", word.text.casefold())


def _as_printed(question: Question, shows_word: bool, key: Callable[[str], str]) -> PrintedQuestion:
    accepted = [key(cell.text) for cell in (question.answer, *question.also_right)]
    choices = [key(cell.text) for cell in question.choices]
    shown, given = key(question.shown.text), normalized(question.given)
    return PrintedQuestion(shown, shows_word, accepted, choices, question.crossed_out, given)
