"""Fits words and phrases to the writing lines of a sheet."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.activities.tracing.exercise import INDENT, Exercise, room_for_text
from printkit.activities.tracing.lettering import MEASURED_STYLE, Trace, lettered, width_per_height
from printkit.core.drawing_errors import Overflow
from printkit.core.problems import Place, Problems, mistake, quoted
from printkit.pictures.finding import NamedPicture
from printkit.text.style import Span
from printkit.text.typesetter import Typesetter

# In mm: the least height from the baseline to the top line.
LOWEST = 5.0
HINT = "use larger paper, or put a space where it may be divided"


class Ruling(NamedTuple):
    """Holds what all the writing lines of a sheet have in common. The lengths are in mm."""

    typesetter: Typesetter
    trace: Trace
    height: float
    width: float
    picture_column: float
    problems: Problems

    def exercises(self, text: str, picture: NamedPicture | None, place: Place) -> Iterator[Exercise]:
        """Yields an exercise for a word, or one for each line of a phrase. The first has the picture."""
        is_right_to_left = self.typesetter.lines((Span(text),), MEASURED_STYLE, math.inf).measured.is_right_to_left
        for index, part in enumerate(self._lines_of(text)):
            letters = lettered(part, self._height_for(part, place), self.trace, self.typesetter)
            yield Exercise(part, letters, None if index else picture, is_right_to_left, self.width, self.picture_column)

    def _excess(self, text: str, height: float) -> float:
        room = room_for_text(self.width, self.picture_column, height)
        return width_per_height(text, self.typesetter) * height - room

    def _lines_of(self, text: str) -> list[str]:
        """Breaks a phrase at its spaces. A sign that stands alone, as French has it, stays with its neighbor."""
        lines: list[str] = []
        for word in text.split():
            may_break = lines and all(any(map(str.isalnum, each)) for each in (lines[-1], word))
            if not lines or (may_break and self._excess(f"{lines[-1]} {word}", self.height) > 0):
                lines.append(word)
            else:
                lines[-1] += f" {word}"
        return lines

    def _height_for(self, text: str, place: Place) -> float:
        """Returns the sheet's height of lines, or with a warning a lower one if the text is too long for that."""
        if not (width := width_per_height(text, self.typesetter)):
            raise mistake(f"{quoted(text)} has no letters that can be traced", place, "change it, or use another font")
        if self._excess(text, self.height) <= 0:
            return self.height
        height = math.floor(2 * (self.width - self.picture_column) / (width + 2 * INDENT)) / 2
        if height < LOWEST:
            raise Overflow(f"the word {quoted(text)}", self._excess(text, LOWEST), hint=HINT, culprit=text)
        message = f"{quoted(text)} is too long for lines of {self.height:.3g} mm, so its lines are {height:g} mm"
        self.problems.warn(message, place, HINT)
        return height
