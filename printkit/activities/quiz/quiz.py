from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.questions.keys import question_keys
from printkit.activities.kit.questions.pages import QuestionPages
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.activities.kit.word_list import WordList, check_clues, topic_of, with_clues_only
from printkit.activities.quiz import art
from printkit.activities.quiz.questions import checked_sheet
from printkit.activities.quiz.quiz_list import Ask, QuizKind, QuizList, quiz_list
from printkit.activities.quiz.rules.pairs import CHOICES, CLUE
from printkit.block.build import Build
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame
from printkit.core.hints import SectionName, Wording
from printkit.core.paint import NAMED
from printkit.core.rng import Stream
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

FEWEST_TO_WRITE = 3
# With `take: auto`, a quiz has this many sums or figures at most, since a range of facts often has hundreds.
USUAL_SUMS, USUAL_FIGURES = 20, 12
MOST_QUESTIONS = 200


class QuizSheet(NamedTuple):
    sheet: QuestionSheet
    # The keys of the instruction's sentences in words.py.
    instruction: tuple[str, ...]


class PupilQuiz(NamedTuple):
    quiz: QuizSheet
    pupil: str


@dataclass(frozen=True)
class Quiz(HasKey[PupilQuiz]):
    """Numbered questions on a list, with a line to write each answer on, or four choices of which one is right."""

    stretches = True

    words: WordList = keys_of(WordList)
    sheet: SheetHeading = keys_of(SheetHeading)
    question_kind: QuizKind = field("write", "Whether a pupil writes each answer, or chooses one of four.", key="kind")
    ask: Ask = field("clue", "What a question shows. The answer is the other side of the entry.")
    level: Level = field("medium", "How much help there is, such as a word bank or first letters.")
    color: Color = field(NAMED["purple"], "For the numbers and the word bank.")

    def prepare(self, build: Build) -> PupilQuiz:
        listed, take = self.words.entries(build), self.words.take_setting(build)
        purpose = (QuizList, listed.columns, self.words.blanks, self.question_kind, self.ask, take)
        source = build.once_for(listed.table, purpose, partial(self._source, listed, build))
        make = partial(self._quiz, source, self._count(source, take, build))
        quiz = build.varied(make, lambda made: made.sheet.mark, listed.place)
        if (count := len(quiz.sheet.questions)) < min(take, MOST_QUESTIONS):
            message = f"the list gives fewer than {take} different questions, so the quiz has {count}"
            build.problems.warn(message, listed.place, "add entries, or " + build.how_to_set("take", "auto"))
        return PupilQuiz(quiz, build.pupil)

    def _source(self, listed: EntryList, build: Build) -> QuizList:
        check_clues(listed, "to ask questions with")
        listed = with_clues_only(listed, build)
        # Among other activities, as in a week, a quiz asks only the words that those have taken.
        if build.is_among_activities and not topic_of(listed.entries):
            listed = self.words.taken(listed, build)
        fewest = CHOICES if self.question_kind == "choice" else FEWEST_TO_WRITE
        self.words.check_enough(listed, fewest)
        source = quiz_list(listed, self.question_kind, self.ask, build)
        if len(source.usable) < fewest:
            message = Wording(
                SectionName(self.kind),
                f" needs {fewest} entries that it can ask, and the list has {len(source.usable)}",
            )
            raise Unsuitable(
                "left-out-few", message, listed.place, "add entries that each have their own word and clue"
            )
        self.words.warn_of_giveaways(listed, build)
        return source

    def _count(self, source: QuizList, take: int, build: Build) -> int:
        has_formulas = any(entry.fact_kind == "formula" for entry in source.listed.entries)
        if (take or (source.are_facts and not has_formulas)) and take <= MOST_QUESTIONS:
            return take or (USUAL_FIGURES if any(entry.is_drawn for entry in source.listed.entries) else USUAL_SUMS)
        if (count := len(source.usable)) > MOST_QUESTIONS:
            message = f"a quiz has at most {MOST_QUESTIONS} questions, so they are picked from the {count:,} entries"
            build.problems.warn(message, source.listed.place, "for a shorter quiz, " + build.how_to_set("take", "20"))
        return MOST_QUESTIONS

    def _quiz(self, source: QuizList, count: int, stream: Stream) -> QuizSheet:
        asked = source.maker.questions(source.in_order(count, stream), count)
        if self.question_kind == "choice":
            asked = source.maker.with_choices(asked, self.level, stream)
        sheet = checked_sheet(asked, source, self.question_kind, self.level, stream)
        how, sides = "bank" if sheet.bank else self.question_kind, {question.shown_side for question in asked}
        topic = topic_of(source.listed.entries) if source.are_facts else ""
        if topic not in ("", "sum"):
            asks = _asked_of_facts(topic, source.listed) if sides == {CLUE} else ["partner"]
            return QuizSheet(sheet, (*(f"quiz-ask-{ask}" for ask in asks), f"quiz-{how}"))
        return QuizSheet(sheet, (f"quiz-{how}-{_what_is_shown(sheet, sides, source.are_facts)}",))

    def least_height(self, content: PupilQuiz, width: float, pen: Pen) -> float:
        return self._pages(content, pen).least_height(width, pen)

    def lay_out(self, content: PupilQuiz, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(content, pen).lay_out(area, pen)

    def keys(self, content: PupilQuiz) -> list[AnswerKey]:
        return question_keys(content.quiz.sheet, self.sheet.title, self.color)

    def _pages(self, content: PupilQuiz, pen: Pen) -> QuestionPages:
        (sheet, instruction), emblem = content.quiz, partial(art.emblem, color=self.color)
        return QuestionPages(self.sheet, sheet, content.pupil, " ".join(map(pen.say, instruction)), emblem, self.color)


def _asked_of_facts(topic: str, listed: EntryList) -> list[str]:
    """Returns the last parts of the questions' keys in words.py. A fraction in a mix does not show what to become."""
    forms = {entry.fact_kind for entry in listed.entries} & {"percent", "decimals"} - {topic}
    return [topic, *forms] if len(forms) == 1 else [topic]


def _what_is_shown(sheet: QuestionSheet, sides: set[int], are_sums: bool) -> str:
    """Returns the last part of the instruction's key in words.py."""
    if are_sums:
        return "sum" if sides == {CLUE} else "number"
    if all(is_pictured(question.shown) for question in sheet.questions):
        return "picture"
    if len(sides) > 1:
        return "both"
    return "clue" if CLUE in sides else "word"
