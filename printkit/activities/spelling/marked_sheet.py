"""Defines what the spelling blocks with an answer key share."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.questions.keys import question_keys
from printkit.activities.kit.questions.pages import QuestionPages
from printkit.activities.kit.questions.sheet import QuestionSheet
from printkit.activities.spelling.spelling_list import SpellingList
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color


class PupilSheet(NamedTuple):
    sheet: QuestionSheet
    pupil: str
    # One of the articles that the list's words start with, if the instruction must mention them.
    article: str = ""


@dataclass(frozen=True)
class MarkedSheet(HasKey[PupilSheet]):
    """A subclass makes a sheet of numbered questions, and this class draws the sheet and its key."""

    stretches = True

    words: SpellingList = keys_of(SpellingList)
    sheet: SheetHeading = keys_of(SheetHeading)
    color: Color = field(NAMED["blue"], "For the numbers and the word bank.")

    def instruction(self, content: PupilSheet, pen: Pen) -> str:
        raise NotImplementedError

    def emblem(self, size: float) -> Frame:
        raise NotImplementedError

    def least_height(self, content: PupilSheet, width: float, pen: Pen) -> float:
        return self._pages(content, pen).least_height(width, pen)

    def lay_out(self, content: PupilSheet, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(content, pen).lay_out(area, pen)

    def keys(self, content: PupilSheet) -> list[AnswerKey]:
        return question_keys(content.sheet, self.sheet.title, self.color)

    def _pages(self, content: PupilSheet, pen: Pen) -> QuestionPages:
        instruction = self.instruction(content, pen)
        return QuestionPages(self.sheet, content.sheet, content.pupil, instruction, self.emblem, self.color)
