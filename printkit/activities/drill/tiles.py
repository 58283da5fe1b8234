"""Draws the exercises of one form as tiles that line up with each other, for a sheet or for its key."""

import math
from collections.abc import Sequence
from functools import cached_property

from printkit.activities.drill.columns import Filled, in_columns, squared_paper
from printkit.activities.drill.exercises import DrillExercise
from printkit.activities.drill.rules.working import division_steps
from printkit.activities.kit.questions.lettering import PEN_INK, Lettering
from printkit.core.frame import EMPTY, Frame, Placed, Shape, centered, side_by_side, stacked
from printkit.core.geometry import Size, rectangle
from printkit.core.paint import INK, PAPER, THIN_LINE
from printkit.draw.compact import COMPACT_CELL, SQUEEZED_CELL
from printkit.draw.pictures import fitted_picture, in_place_of, least_size
from printkit.draw.word_lists import is_pictured
from printkit.pictures.finding import Cell
from printkit.text.style import Style

# In ems: the side of a square, the size of a square in a key, and the side of a picture on a sheet and in a key.
SQUARE, KEY_SQUARE, PICTURE, KEY_PICTURE = 1.4, Size(0.68, 1.15), 6.3, 4.6
# In mm.
BESIDE_NUMBER, BESIDE_SIGN, LARGEST_PICTURE, SMALLEST_LINE = 2.0, 1.5, 52.0, 13.0
ABOVE_LINE = 2.0
WORKING_ROWS = 4
# On half a sheet of paper, a picture may shrink to this share of its size.
TIGHT_PICTURE = 0.87
# In points.
LARGEST_NUMBERS = 13
# The line for an answer in words is at most this many times as long as the longest answer needs.
LONGEST_LINE = 2


class DrillTiles:
    """Draws exercises of one form at one type size. Their sizes never depend on an exercise's own answer."""

    def __init__(
        self,
        alike: Sequence[DrillExercise],
        lettering: Lettering,
        last: int,
        is_key: bool = False,
        picture_scale: float = 1,
    ) -> None:
        """`last` is the number of the sheet's last question."""
        diameter = _for_numbers(lettering).badge_diameter(str(last))
        self.alike, self.lettering, self.diameter, self.is_key = alike, lettering, diameter, is_key
        self.form, self.picture_scale = alike[0].form, picture_scale
        self.gap = BESIDE_NUMBER / 3 if is_key or lettering.is_tight else BESIDE_NUMBER
        # A question on one line needs more room after its number, which must not be read as a part of it.
        self.indent = diameter + self.gap * (1 if self.form in ("columns", "picture") else 1.5)
        tight = max(SQUEEZED_CELL, lettering.pen.theme.least_cell)
        self.square = tight if lettering.is_tight else max(COMPACT_CELL, SQUARE * lettering.em)

    def tile(self, exercise: DrillExercise, number: int, filled: Filled, width: float) -> Frame:
        """Draws an exercise after its number, or an example if the number is 0. Only words keep within `width`."""
        badge = _for_numbers(self.lettering).number(number, self.diameter) if number else EMPTY
        if self.form == "picture":
            parts = self._picture(exercise), self._answer(exercise, filled)
            below = stacked(parts, max(part.width for part in parts), self.gap, "center")
            # A fraction is tall and narrow, so it stands beside its picture.
            body, level = side_by_side(parts, self.gap) if exercise.space == "fraction" else below, 0.0
        elif self.form == "columns":
            body, level = self._in_columns(exercise, filled), 0.0
        elif self.form == "words":
            body, level = self._in_words(exercise, filled, width - self.indent)
        else:
            body = self._across(exercise, filled)
            level = body.height / 2
            if not self.is_key and any(each.space == "decimal" for each in self.alike):
                body = self._above_caption(body, exercise)
            if self.form == "working" and not self.is_key:
                body = self._above_working(body, exercise, filled)
        top = max(0, level - self.diameter / 2)
        items = Placed(badge, 0, top), Placed(body, self.indent)
        return Frame(self.indent + body.width, max(body.height, top + self.diameter), items)

    def _label(self, text: str, is_written: bool = False) -> Frame:
        style = self.lettering.style._replace(paint=PEN_INK if is_written else INK)
        return self.lettering.pen.typesetter.label(text, style)

    @cached_property
    def _places(self) -> int:
        return max(each.calculation.places for each in self.alike if each.calculation)

    def _in_columns(self, exercise: DrillExercise, filled: Filled) -> Frame:
        assert exercise.calculation
        em = self.lettering.em
        cell = Size(KEY_SQUARE.width * em, KEY_SQUARE.height * em) if self.is_key else Size(self.square, self.square)
        return in_columns(exercise.calculation, self._places, cell, filled, self.lettering)

    @cached_property
    def _picture_side(self) -> float:
        if self.is_key:
            return KEY_PICTURE * self.lettering.em
        usual = self.picture_scale * min(LARGEST_PICTURE, PICTURE * self.lettering.em)
        legible = max(max(least_size(each.question.shown)) for each in self.alike)
        return max(legible, usual * (TIGHT_PICTURE if self.lettering.is_tight else 1))

    def _fitted_picture(self, shown: Cell) -> Frame:
        side = self._picture_side
        if shown.picture:
            return in_place_of(shown.text, fitted_picture(shown.picture, Size(side, side)))
        return self.lettering.cell(shown, side)

    @cached_property
    def _picture_room(self) -> Size:
        pictures = [self._fitted_picture(each.question.shown) for each in self.alike]
        return Size(max(each.width for each in pictures), max(each.height for each in pictures))

    def _picture(self, exercise: DrillExercise) -> Frame:
        room = self._picture_room
        return Frame(*room, (centered(self._fitted_picture(exercise.question.shown), complex(*room) / 2),))

    # Across

    @cached_property
    def _shown_width(self) -> float:
        return max(self._shown_across(each).width for each in self.alike)

    def _shown_across(self, exercise: DrillExercise) -> Frame:
        return self._label(f"{exercise.question.shown.text} =")

    def _across(self, exercise: DrillExercise, filled: Filled) -> Frame:
        shown = stacked([self._shown_across(exercise)], self._shown_width, 0, "right")
        return side_by_side([shown, self._answer(exercise, filled)], BESIDE_SIGN / (1 + self.is_key))

    def _above_caption(self, across: Frame, exercise: DrillExercise) -> Frame:
        """Says below a line that a decimal is wanted. Its neighbors get the same height, so that all stay level."""
        pen = self.lettering.pen
        caption = pen.typesetter.label(pen.say("drill-decimal"), Style(9, leading=1.1))
        top = (across.height + self._line_height) / 2
        height = max(across.height, top + caption.height)
        if exercise.space != "decimal":
            return across._replace(height=height)
        left = across.width - self._line_width + max(0, self._line_width - caption.width) / 2
        return Frame(max(across.width, left + caption.width), height, (Placed(across), Placed(caption, left, top)))

    def _above_working(self, across: Frame, exercise: DrillExercise, filled: Filled) -> Frame:
        assert exercise.calculation
        count = math.ceil(across.width / self.square)
        paper = squared_paper(count, self.square, (self.square,) * (WORKING_ROWS - self.lettering.is_tight))
        steps = division_steps(exercise.calculation) if filled == "all" else []
        labels = (self._label(f"{step.text} = {step.result}", True) for step in steps)
        lines = (Placed(label, 1, (at + 0.5) * self.square - label.height / 2) for at, label in enumerate(labels))
        return stacked([across, Frame(paper.width, paper.height, (Placed(paper), *lines))], paper.width, BESIDE_SIGN)

    # Spaces for answers

    @cached_property
    def _line_width(self) -> float:
        longest = max(len(part) for each in self.alike for part in each.answer_parts)
        return max(SMALLEST_LINE, (max(2, longest) + 0.5) * (2 + self.lettering.em / 2))

    @property
    def _line_height(self) -> float:
        return self.lettering.writing_height - self.lettering.em / 4

    def _answer(self, exercise: DrillExercise, filled: Filled) -> Frame:
        lettering = self.lettering
        if self.is_key:
            return lettering.cell(exercise.question.key_answer, math.inf, bold=True)
        parts = [self._label(part, True) if filled == "all" else EMPTY for part in exercise.answer_parts]
        if exercise.space == "time":
            hours, minutes = (_box(part, Size(1.45 * self.square, 1.15 * self.square)) for part in parts)
            return side_by_side([hours, self._label(":"), minutes], 0.6)
        if exercise.space == "fraction":
            above, below = (_box(part, Size(1.45 * self.square, self.square)) for part in parts)
            width = above.width + 2
            bar = Frame(width, 0.5, (Shape(rectangle(0, 0, width, 0.5), INK, None),))
            return stacked([above, bar, below], width, 0.7, "center")
        height, rule = self._line_height, lettering.writing_lines(1, self._line_width)
        items = Placed(rule, 0, height - rule.height), centered(parts[0], complex(rule.width, height) / 2)
        space = Frame(rule.width, height, items)
        if exercise.space == "percent":
            return side_by_side([space, self._label("%")], 0.6)
        return space

    # Words

    @cached_property
    def _writing_width(self) -> float:
        return max(self.lettering.writing_width(each.question.answer.text) for each in self.alike)

    @cached_property
    def _natural_width(self) -> float:
        return max(self.lettering.natural_width(each.question.shown) for each in self.alike)

    def _in_words(self, exercise: DrillExercise, filled: Filled, room: float) -> tuple[Frame, float]:
        """Returns a question with its lines beside or below it, and the level at which its number stands."""
        lettering, question = self.lettering, exercise.question
        shown = lettering.cell(question.shown, room)
        if self.is_key:
            answer = lettering.cell(question.key_answer, room, bold=True)
            if (gap := room - shown.width - answer.width) >= 2 * BESIDE_NUMBER:
                both = side_by_side([shown, answer], gap)
                return both, both.height / 2
            return stacked([shown._replace(width=room), answer], room, 0, "right"), 0
        beside = room - self._natural_width - 2 * BESIDE_SIGN
        is_beside = beside >= self._writing_width
        width = min(beside, LONGEST_LINE * self._writing_width) if is_beside else room
        count = math.ceil(round(lettering.writing_width(question.answer.text) / width, 2))
        lines = lettering.writing_lines(count, width)
        if filled == "all":
            lines = self._written_above_line(question.answer, width)
        if not is_beside:
            return stacked([shown, lines], room), 0
        both = side_by_side([shown._replace(width=self._natural_width), lines], 2 * BESIDE_SIGN, 1)
        return both, both.height - shown.height / 2

    def _written_above_line(self, answer: Cell, width: float) -> Frame:
        """Draws an example's whole answer above one line, since further lines would cross a tall formula."""
        lettering = self.lettering
        written = lettering.cell(answer, width) if is_pictured(answer) else lettering.handwritten(answer.text, width)
        rule, height = lettering.writing_lines(1, width), max(lettering.writing_height, written.height + ABOVE_LINE)
        items = Placed(rule, 0, height - rule.height), Placed(written, 0, height - written.height - ABOVE_LINE)
        return Frame(width, height, items)


def _box(written: Frame, size: Size) -> Frame:
    size = Size(max(size.width, written.width), size.height)
    outline = Shape(rectangle(0, 0, *size, 1), PAPER, INK, THIN_LINE)
    return Frame(*size, (outline, centered(written, complex(*size) / 2)))


def _for_numbers(lettering: Lettering) -> Lettering:
    """Returns the lettering of the questions' numbers, which stay small so that they stand apart from the sums."""
    return lettering.resized(min(lettering.size, LARGEST_NUMBERS))
