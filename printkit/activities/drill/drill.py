from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.activities.drill import art
from printkit.activities.drill.exercises import DrillExercise, Written, exercises_of, is_miscalculated
from printkit.activities.drill.grid import drill_grids
from printkit.activities.drill.keys import drill_keys
from printkit.activities.drill.sheet import DrillMaker, DrillSheet
from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.questions.pages import QuestionPages
from printkit.activities.kit.word_list import (
    ROLES,
    MeantForFacts,
    QuestionList,
    check_clues,
    with_clues_only,
    with_pictures_at_clues,
)
from printkit.block.build import Build
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.core.problems import quoted
from printkit.core.shifts import unmarked
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

MOST_QUESTIONS = 200
# Each pupil's questions are picked from a sample of this size, so that neighbors have few in common.
FACTS_TO_PICK_FROM = 120
# The instruction has a sentence for each of these that the sheet asks, unless that makes too many.
ASKS, MOST_SENTENCES = ("sum", "columns", "percent", "decimal", "count", "time", "fraction"), 3


@dataclass(frozen=True)
class DrillList(QuestionList, MeantForFacts):
    def fewest_facts(self, build: Build) -> int:
        # One more is needed for the example.
        return max(FACTS_TO_PICK_FROM, min(self.take_setting(build), MOST_QUESTIONS) + 1)

    def from_left_to_right(self, listed: EntryList) -> EntryList:
        """Asks the first column if both have numbers, such as 6/4 and 1 1/2, and no heading or key says otherwise."""
        is_guessed = listed.columns == (0, 1) and not listed.table.names and self.word == self.clue == "auto"
        cells = (cell for entry in listed.entries for cell in (entry.clue, entry.answer))
        if not is_guessed or not all(any(map(str.isdigit, cell.text)) and not cell.picture for cell in cells):
            return listed
        entries = [entry._replace(clue=entry.answer, answer=entry.clue) for entry in listed.entries]
        return listed._replace(entries=entries, columns=(1, 0))


class PupilDrill(NamedTuple):
    drill: DrillSheet
    listed: EntryList
    pupil: str


@dataclass(frozen=True)
class Drill(HasKey[PupilDrill]):
    """Numbered sums or other questions, written across or in columns, with a worked example."""

    stretches = True

    words: DrillList = keys_of(DrillList)
    sheet: SheetHeading = keys_of(SheetHeading)
    written: Written = field("auto", "How sums are set. Default: `auto`, in columns if the numbers are large.")
    level: Level = field("medium", "`easy` fills in the carries or shows the answers in a box. `hard` has no example.")
    color: Color = field(NAMED["blue"], "For the numbers and the example.")

    def prepare(self, build: Build) -> PupilDrill:
        listed = self.words.entries(build, roles=ROLES._replace(takes_any_answers=True))
        listed = self.words.from_left_to_right(listed)
        purpose = (DrillMaker, listed.columns, self.words.blanks, self.written)
        maker = build.once_for(listed.table, purpose, partial(self._maker, listed, build))
        take = self.words.take_setting(build)
        make = partial(maker.sheet, self._count(listed, take, build))
        drill = build.varied(make, lambda made: made.questions.mark, listed.place)
        if (count := len(drill.exercises)) < min(take, MOST_QUESTIONS):
            message = f"the list gives fewer than {take} different questions, so the drill has {count}"
            build.problems.warn(message, listed.place, "add facts or entries, or " + build.how_to_set("take", "auto"))
        return PupilDrill(drill._replace(examples={}) if self.level == "hard" else drill, listed, build.pupil)

    def _maker(self, listed: EntryList, build: Build) -> DrillMaker:
        check_clues(listed, "to ask questions with")
        entries = with_pictures_at_clues(with_clues_only(listed, build)).entries
        for entry in (each for each in entries if is_miscalculated(each, listed.decimal_mark)):
            message = f"{quoted(entry.clue.text)} is not {entry.answer.text}, but the key says so"
            build.problems.warn(message, entry.row.place, "correct the row")
        return DrillMaker(exercises_of(entries, self.written, listed.decimal_mark))

    def _count(self, listed: EntryList, take: int, build: Build) -> int | None:
        """Returns the number of questions, or None for as many as fill a page."""
        if (take or listed.table.rows[0].fact_kind) and take <= MOST_QUESTIONS:
            return take or None
        if (count := len(listed.entries)) > MOST_QUESTIONS:
            message = f"a drill has at most {MOST_QUESTIONS} questions, so they are picked from the {count:,} entries"
            build.problems.warn(message, listed.place, "for a shorter drill, " + build.how_to_set("take", "20"))
        return MOST_QUESTIONS

    def least_height(self, content: PupilDrill, width: float, pen: Pen) -> float:
        return self._pages(content, pen).least_height(width, pen)

    def lay_out(self, content: PupilDrill, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(content, pen).lay_out(area, pen)

    def keys(self, content: PupilDrill) -> list[AnswerKey]:
        return drill_keys(content.drill, self.sheet.title, self.color)

    def _pages(self, content: PupilDrill, pen: Pen) -> QuestionPages:
        drill, is_easy = content.drill, self.level == "easy"
        answers = [each.question.answer for each in drill.exercises if is_easy and each.form != "columns"]
        # The box is sorted, so that its order gives nothing away.
        bank = sorted(dict.fromkeys(answers), key=lambda cell: (len(cell.text), cell.text))
        asked = set(map(_what_is_asked, drill.exercises))
        if {"sum", "columns"} <= asked:
            asked.remove("columns")
        asks = ["any"] if "any" in asked or len(asked) > MOST_SENTENCES else [ask for ask in ASKS if ask in asked]
        if asked == {"percent", "decimal"}:
            asks = ["percent-or-decimal"]
        sentences = [pen.say(f"drill-ask-{ask}") for ask in (*asks, *["bank"] * bool(bank))]
        return QuestionPages(
            self.sheet,
            drill.questions._replace(bank=bank, listed=content.listed),
            content.pupil,
            " ".join(sentences),
            partial(art.emblem, color=self.color),
            self.color,
            partial(drill_grids, drill, "carries" if is_easy else "nothing"),
        )


def _what_is_asked(exercise: DrillExercise) -> str:
    """Returns the last part of the instruction's key in words.py."""
    if exercise.kind in ("time", "count", "fractions"):
        return exercise.kind.removesuffix("s")
    if exercise.form in ("picture", "words"):
        return "any"
    if exercise.space in ("percent", "decimal") and "/" in unmarked(exercise.question.shown.text):
        return exercise.space
    return "columns" if exercise.form == "columns" else "sum"
