from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.questions.pages import QuestionPages
from printkit.activities.kit.questions.sheet import NOTHING, Question, QuestionSheet
from printkit.activities.spelling import art
from printkit.activities.spelling.rules.word import Word
from printkit.activities.spelling.spelling_list import SpellingList
from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color
from printkit.text.graphemes import graphemes


class SpellingForm(NamedTuple):
    sheet: QuestionSheet
    listed: EntryList
    pupil: str


@dataclass(frozen=True)
class SpellingTest(Block[SpellingForm]):
    """A numbered line for each word of the list. `read-out-list` prints the words for the teacher."""

    stretches = True

    words: SpellingList = keys_of(SpellingList)
    sheet: SheetHeading = keys_of(SheetHeading)
    level: Level = field("medium", "`easy` prints the first letter of each word.")
    color: Color = field(NAMED["yellow"], "For the numbers.")

    def prepare(self, build: Build) -> SpellingForm:
        listed = self.words.as_typed(build)
        questions = [
            Question(NOTHING, entry.answer, given=self._given(entry.answer.text), picture=entry.picture)
            for entry in listed.entries
        ]
        return SpellingForm(QuestionSheet("test", questions, listed=listed), listed, build.pupil)

    def _given(self, text: str) -> str:
        return Word(tuple(graphemes(unmarked(text)))).opening if self.level == "easy" else ""

    def least_height(self, form: SpellingForm, width: float, pen: Pen) -> float:
        return self._pages(form, pen).least_height(width, pen)

    def lay_out(self, form: SpellingForm, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(form, pen).lay_out(area, pen)

    def _pages(self, form: SpellingForm, pen: Pen) -> QuestionPages:
        emblem = partial(art.pencil, color=self.color)
        rule = "spelling-test-pictures" if form.sheet.has_picture_for_each else "spelling-test-rule"
        return QuestionPages(self.sheet, form.sheet, form.pupil, pen.say(rule), emblem, self.color)
