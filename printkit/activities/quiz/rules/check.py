"""Checks a quiz by what its questions say, against the rows of the list."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.activities.quiz.rules.pairs import CHOICES


class PrintedQuestion(NamedTuple):
    shown: str
    # Whether what is shown is a word, so that the answer is a clue.
    shows_word: bool
    # The answers that the key accepts. The first is the one that is meant.
    accepted: Sequence[str]
    choices: Sequence[str] = ()
    crossed_out: int | None = None
    # The answer's first letters, which are already printed.
    given: str = ""


def faults(
    questions: Sequence[PrintedQuestion],
    rows: Collection[tuple[str, str]],
    bank: Collection[str],
    may_invent: bool = False,
) -> list[str]:
    """Returns what is wrong with a quiz. Each row is a word and its clue, and `bank` is empty if there is none.

    With `may_invent`, a wrong choice need not be in the list.
    """
    clues_of: dict[str, set[str]] = {}
    words_of: dict[str, set[str]] = {}
    for word, clue in rows:
        clues_of.setdefault(word, set()).add(clue)
        words_of.setdefault(clue, set()).add(word)
    found = []
    for number, question in enumerate(questions, 1):
        answers_of, possible = (clues_of, words_of) if question.shows_word else (words_of, clues_of)
        right = answers_of.get(question.shown, set())
        offered = question.choices if may_invent else possible
        own = _choice_faults(question, right, offered) if question.choices else _writing_faults(question, right, bank)
        found += [f"question {number} {fault}" for fault in own]
    if len({question.shown for question in questions}) < len(questions):
        found.append("a question is asked twice")
    places = [each.choices.index(each.accepted[0]) for each in questions if each.accepted[0] in each.choices]
    counts = [places.count(place) for place in range(CHOICES)]
    if max(counts) - min(counts) > 1:
        found.append("the right choice is not equally often in each place")
    return found


def _choice_faults(question: PrintedQuestion, right: set[str], possible: Collection[str]) -> list[str]:
    found = []
    if [choice for choice in question.choices if choice in right] != list(question.accepted):
        found.append("does not have exactly one right choice, where the key says")
    if len(question.choices) != CHOICES or len(set(question.choices)) != CHOICES:
        found.append("does not have four different choices")
    if any(choice not in possible for choice in question.choices):
        found.append("has a choice that is not in the list")
    if question.crossed_out is not None and question.choices[question.crossed_out] in right:
        found.append("has its right choice crossed out")
    return found


def _writing_faults(question: PrintedQuestion, right: set[str], bank: Collection[str]) -> list[str]:
    found = []
    if set(question.accepted) != {answer for answer in right if answer.startswith(question.given)}:
        found.append("has a key that does not accept exactly the right answers")
    if question.given == question.accepted[0]:
        found.append("has its whole answer given")
    if bank and question.accepted[0] not in bank:
        found.append("has an answer that is not in the word bank")
    return found
