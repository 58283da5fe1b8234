from dataclasses import dataclass

from printkit.activities.kit.levels import Level
from printkit.activities.spelling import art
from printkit.activities.spelling.marked_sheet import MarkedSheet, PupilSheet
from printkit.activities.spelling.rules.check import scramble_faults
from printkit.activities.spelling.rules.scrambling import Scrambler
from printkit.activities.spelling.word_puzzles import PuzzleType, puzzle_sheet
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.draw.pen import Pen
from printkit.spec.fields import field
from printkit.spec.values import Color

SCRAMBLE = PuzzleType(
    "scramble",
    "tiles",
    lambda words, level, rude: Scrambler(words, level, rude).puzzle,
    scramble_faults,
    "cannot be scrambled",
    "each order of its letters is a word of the list or is rude, so practice it on the other sheets",
)


@dataclass(frozen=True)
class Scramble(MarkedSheet):
    """Words with their letters mixed up. Each fits one word of the list, and none is rude."""

    level: Level = field("medium", "A word bank, first letters and an example; a word bank; or no help.")
    color: Color = field(NAMED["purple"], "For the numbers, the tiles and the word bank.")

    def prepare(self, build: Build) -> PupilSheet:
        return PupilSheet(puzzle_sheet(SCRAMBLE, self.words.spelled(build), self.level, build), build.pupil)

    def instruction(self, content: PupilSheet, pen: Pen) -> str:
        if content.sheet.has_picture_for_each:
            return pen.say("scramble-pictures")
        return pen.say("scramble-from-bank" if content.sheet.bank else "scramble-from-memory")

    def emblem(self, size: float) -> Frame:
        return art.tumbling_tiles(size, self.color)
