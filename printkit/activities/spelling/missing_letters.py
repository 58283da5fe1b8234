from dataclasses import dataclass

from printkit.activities.kit.levels import Level
from printkit.activities.spelling import art
from printkit.activities.spelling.marked_sheet import MarkedSheet, PupilSheet
from printkit.activities.spelling.rules.check import gap_faults
from printkit.activities.spelling.rules.gaps import GapMaker
from printkit.activities.spelling.word_puzzles import PuzzleType, puzzle_sheet
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.draw.pen import Pen
from printkit.spec.fields import field
from printkit.spec.values import Color

MISSING = PuzzleType(
    "missing",
    "gaps",
    lambda words, level, rude: GapMaker(words, level, rude).puzzle,
    gap_faults,
    "cannot be recognized with a letter missing",
    "give it a clue of its own, which tells it from similar words",
)


@dataclass(frozen=True)
class MissingLetters(MarkedSheet):
    """Words with gaps to fill. Each fits one word of the list, and what is left is not rude."""

    level: Level = field("medium", "Few gaps, a word bank and an example; more gaps; or the most, with no word bank.")
    color: Color = field(NAMED["green"], "For the numbers and the word bank.")

    def prepare(self, build: Build) -> PupilSheet:
        return PupilSheet(puzzle_sheet(MISSING, self.words.spelled(build), self.level, build), build.pupil)

    def instruction(self, content: PupilSheet, pen: Pen) -> str:
        if content.sheet.has_picture_for_each:
            return pen.say("missing-pictures")
        return pen.say("missing-from-bank" if content.sheet.bank else "missing-from-memory")

    def emblem(self, size: float) -> Frame:
        return art.row_with_gap(size, self.color)
