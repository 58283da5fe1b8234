"""Draws the writing lines of one word: its picture, a model, copies to trace, and room to write alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.activities.tracing.lettering import LetteredText
from printkit.core.frame import Frame, Placed, Record, Shape, centered
from printkit.core.geometry import Size, how_many_fit, line
from printkit.core.paint import LINE, THIN_LINE
from printkit.draw.pictures import fitted_picture
from printkit.pictures.finding import NamedPicture

# These are shares of the lines' height. Even a word with no descender has room for one, so that the lines are regular.
INDENT, WORD_GAP, BELOW_BASELINE, LINE_GAP = 0.2, 0.7, 0.42, 0.2
# A word has a single line only if it fits there this often: as a model, twice to trace, and once to write.
FEWEST_IN_ONE_LINE = 4
# The model and the copies to trace take about this share of a single line.
PRINTED_SHARE = 0.6
# In mm.
DASH, BASELINE_WEIGHT, BESIDE_PICTURE = (1.6, 1.6), 0.5, 4.0


class Exercise(NamedTuple):
    """An exercise is a word, or as much of a phrase as fits on a line, with the lines on which it is practiced."""

    text: str
    letters: LetteredText
    picture: NamedPicture | None
    is_right_to_left: bool
    # In mm: the whole width, and the part of it that is kept for a picture.
    width: float
    picture_column: float
    # Whether the word is traced and written on the same line.
    has_single_line: bool = False

    @property
    def is_short(self) -> bool:
        return self._per_line >= FEWEST_IN_ONE_LINE

    @property
    def fewest_lines(self) -> int:
        return 1 if self.has_single_line else 2 if self._per_line > 1 else 3

    @property
    def pitch(self) -> float:
        """This is the distance from one baseline to the next."""
        letters, height = self.letters, self.letters.model.height
        return letters.above + height + max(letters.below, BELOW_BASELINE * height) + LINE_GAP * height

    @property
    def least_height(self) -> float:
        return self.fewest_lines * self.pitch

    @property
    def _top(self) -> float:
        return self.letters.above + LINE_GAP * self.letters.model.height

    @property
    def _per_line(self) -> int:
        width, height = self.letters.model[:2]
        return max(1, how_many_fit(width, room_for_text(self.width, self.picture_column, height), WORD_GAP * height))

    def frame(self, lines: int) -> Frame:
        ruled = self._ruled(lines)
        items = [Placed(ruled, 0 if self.is_right_to_left else self.picture_column)]
        if self.picture:
            side = self.picture_column - BESIDE_PICTURE
            room = Size(side, min(side, ruled.height))
            x = self.width - side / 2 if self.is_right_to_left else side / 2
            y = max(room.height / 2, self._top + self.letters.model.height / 2)
            items.insert(0, centered(fitted_picture(self.picture, room), complex(x, y)))
        return Frame(self.width, ruled.height, tuple(items))

    def _ruled(self, lines: int) -> Frame:
        """Draws the lines. The words fill the first half of them, or the start of a single line."""
        letters, per_line, height = self.letters, self._per_line, self.letters.model.height
        width = self.width - self.picture_column
        printed = math.ceil(PRINTED_SHARE * per_line) if lines == 1 else per_line * math.ceil(lines / 2)
        items = []
        for index in range(printed):
            row, column = divmod(index, per_line)
            word = letters.to_trace if index else letters.model
            start = INDENT * height + column * (word.width + WORD_GAP * height)
            x = width - start - word.width if self.is_right_to_left else start
            items.append(Placed(word, x, self._top + row * self.pitch))
        # The lines come after the letters, whose fill would hide them.
        rules = writing_lines(width, height, letters.x_height)
        items += [Placed(rules, 0, self._top + row * self.pitch) for row in range(lines)]
        facts = {"word": self.text, "lines": lines, "to_trace": printed - 1}
        lengths = {"height": height, "x_height": letters.x_height, "baseline": self._top + height, "pitch": self.pitch}
        return Frame(width, lines * self.pitch, tuple(items), record=Record("tracing", facts, lengths))


def room_for_text(width: float, picture_column: float, height: float) -> float:
    return width - picture_column - 2 * INDENT * height


def writing_lines(width: float, height: float, x_height: float) -> Frame:
    """Draws a top line, a dashed middle and a baseline. They are black, since a copier loses thin gray lines."""

    def rule(y: float, weight: float, dash: tuple[float, ...] = ()) -> Shape:
        return Shape(line(complex(LINE, y), complex(width - LINE, y)), weight=weight, dash=dash)

    return Frame(
        width, height, (rule(0, THIN_LINE), rule(height - x_height, THIN_LINE, DASH), rule(height, BASELINE_WEIGHT))
    )


def evened(exercises: Sequence[Exercise]) -> list[Exercise]:
    """Gives the words single lines only if all are short, so that all or none have an empty line to write on."""
    are_short = all(each.is_short for each in exercises)
    return [each._replace(has_single_line=are_short) for each in exercises]


def filling(exercises: Sequence[Exercise], height: float) -> list[Frame]:
    """Draws the exercises of one page. Spare room becomes further lines, first for the words that have the fewest."""
    counts = [each.fewest_lines for each in exercises]
    spare = height - sum(each.least_height for each in exercises)
    while True:
        at = counts.index(min(counts))
        # Words with a single line get their second all together, or not at all.
        singles = sum(each.pitch for each, count in zip(exercises, counts, strict=True) if count == 1)
        if max(exercises[at].pitch, singles) > spare:
            return [each.frame(count) for each, count in zip(exercises, counts, strict=True)]
        counts[at] += 1
        spare -= exercises[at].pitch
