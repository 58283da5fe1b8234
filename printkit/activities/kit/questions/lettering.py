"""Draws the small pieces of a question at one type size: its texts, pictures, letters, number and line."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from printkit.activities.kit.questions.sheet import GAP, ShownAs
from printkit.core.frame import Frame, Placed, Shape, centered, side_by_side, stacked
from printkit.core.geometry import PT, TOLERANCE, Size, circle, line, rectangle
from printkit.core.paint import FULL, INK, LINE, PAPER, THIN_LINE, Paint, tint
from printkit.core.problems import Place
from printkit.draw.compact import COMPACT_CELL
from printkit.draw.passages import lines_on_page
from printkit.draw.pen import Pen
from printkit.draw.pictures import BESIDE_PICTURE, beside_illustration, least_size
from printkit.draw.stacks import wrapped
from printkit.draw.word_lists import fitted_half_of_pair, is_pictured
from printkit.pictures.finding import Cell
from printkit.text.breaking import WordTooWide
from printkit.text.graphemes import graphemes
from printkit.text.lines import Lines
from printkit.text.style import Span, Style

LEADING = 1.22
# In mm.
LEAST_WRITING_HEIGHT = 9.0
# In mm for each point of type size.
PICTURE_HEIGHT, PICTURE_WIDTH, ILLUSTRATION_SIDE = 1.3, 1.7, 0.75
# In mm: the smallest box in which a child can write a letter.
SMALLEST_GAP = Size(6.5, 8)
BETWEEN_LETTERS = 0.8
# Answers that are already filled in have the color of a pen.
PEN_INK = FULL["blue"]


class Lettering(NamedTuple):
    pen: Pen
    # In points.
    size: float
    color: Paint
    # Whether a word that is wider than its room shrinks, or is cut with a warning. If not, it raises Overflow.
    cuts_words: bool = False
    # Whether the lines to write on are as close together as half a sheet of paper allows.
    is_tight: bool = False

    @property
    def style(self) -> Style:
        return Style(self.size, leading=LEADING)

    @property
    def em(self) -> float:
        """This is the type size in mm."""
        return self.size * PT

    @property
    def line_height(self) -> float:
        return self.em * LEADING

    @property
    def writing_height(self) -> float:
        """This is the distance between two lines that a child writes on."""
        return max(COMPACT_CELL if self.is_tight else LEAST_WRITING_HEIGHT, 1.75 * self.em)

    def writing_width(self, text: str) -> float:
        """Returns the length of line on which a child can write the text."""
        return max(18, (len(text) + 1) * (2 + self.em / 2))

    def resized(self, size: float) -> "Lettering":
        return self._replace(size=max(size, self.pen.theme.least_type))

    def natural_width(self, cell: Cell) -> float:
        """Returns the width that a cell takes if its text is not broken into lines."""
        if cell.picture:
            return max(self.size * PICTURE_HEIGHT, self.cell(cell, math.inf).width)
        if is_pictured(cell):
            return self.size * PICTURE_WIDTH
        beside = self.size * ILLUSTRATION_SIDE + BESIDE_PICTURE if cell.illustration else 0
        return beside + self.pen.typesetter.wrapped(cell.text, self.style, math.inf).width + TOLERANCE

    def least_width(self, cell: Cell) -> float:
        """Returns the least width in which no word of a cell has to be cut."""
        return 0 if is_pictured(cell) else self.pen.typesetter.least_width((Span(cell.text),), self.style)

    def cell(self, cell: Cell, width: float, *, bold: bool = False, italic: bool = False) -> Frame:
        """Draws a cell's text or picture, in a frame that is no wider than it needs to be."""
        if is_pictured(cell):
            least = least_size(cell)
            wide, tall = max(least.width, self.size * PICTURE_WIDTH), max(least.height, self.size * PICTURE_HEIGHT)
            room = Size(min(width, wide), tall)
            return fitted_half_of_pair(cell, room, self.size, self.pen, "questions")
        style = Style(self.size, bold, italic, leading=LEADING)
        return beside_illustration(cell, self.size * ILLUSTRATION_SIDE, width, partial(self._words, cell.text, style))

    def _words(self, text: str, style: Style, width: float) -> Frame:
        try:
            return self.pen.typesetter.wrapped(text, style, width)
        except WordTooWide:
            lines = self._lines(text, style, width)
            return lines.frame(lines.width, None)

    def shown(self, cell: Cell, shown_as: ShownAs, width: float) -> Frame:
        if is_pictured(cell):
            room = Size(min(width, self.natural_width(cell)), max(least_size(cell).height, self.size * PICTURE_HEIGHT))
            return Frame(*room, (centered(self.cell(cell, width), complex(*room) / 2),))
        if shown_as == "words":
            return self.cell(cell, width)
        letters = self._letters(cell.text, shown_as)
        is_reversed = self.pen.typesetter.lines((Span(cell.text),), self.style, math.inf).measured.is_right_to_left
        rows = wrapped(letters, width, BETWEEN_LETTERS)
        if is_reversed:
            rows = [_mirrored(row) for row in rows]
        frame = stacked(rows, max(row.width for row in rows), BETWEEN_LETTERS, "right" if is_reversed else "left")
        return frame._replace(role="P", text=f"{cell.text}\n")

    def given(self, text: str, width: float) -> Frame:
        """Draws the first letters of an answer, at the end of the line from which their script is written."""
        return self._lines(text, self.style, width).frame(width, None)

    def handwritten(self, text: str, width: float) -> Frame:
        """Draws the answer of a worked example. If it wraps, its lines are as far apart as the lines to write on."""
        style = Style(self.size, italic=True, paint=PEN_INK, leading=self.writing_height / self.em)
        lines = self._lines(text, style, width)
        if lines.measured.has_maths:
            # A fraction stands on the line as a whole, so that the line is not taken for its bar.
            lines = self._lines(text, style._replace(leading=LEADING), width)
            standing = Placed(lines.frame(width, None), 0, self.line_height - lines.height)
            return Frame(width, self.line_height, (standing,))
        overhang = (self.writing_height - self.line_height) / 2
        return Frame(width, lines.height - 2 * overhang, (Placed(lines.frame(width, None), 0, -overhang),))

    def number(self, number: int, diameter: float) -> Frame:
        return _numbered_disk(self._badge_label(str(number)), diameter, self.color)

    def choice_letter(self, letter: str, diameter: float, is_chosen: bool) -> Frame:
        """Draws the letter of a choice. A chosen letter has a ring round it, as a pupil would draw."""
        ring = Shape(circle(complex(diameter, diameter) / 2, diameter / 2 - LINE), None, PEN_INK, 1.5 * LINE)
        return _badge(self._badge_label(letter), diameter, *([ring] if is_chosen else []))

    def _badge_label(self, label: str) -> Frame:
        return self.pen.typesetter.label(label, Style(max(10, 0.75 * self.size), bold=True, leading=1))

    def badge_diameter(self, widest_label: str) -> float:
        """Returns the diameter of a circle that has room for a number or a choice's letter."""
        label = self._badge_label(widest_label)
        return max(1.5 * label.height, label.width + 0.5 * label.height)

    def writing_lines(self, count: int, width: float, written: Frame | None = None) -> Frame:
        """Draws lines to write on. `written` stands at the start of the first."""
        rules = _rules(count, width, self.writing_height)
        if not written:
            return rules
        words = Placed(written, 1, self.writing_height - self.line_height)
        lined = Frame(width, max(rules.height, words.y + written.height), (*rules.items, words))
        # Tall maths reaches above the first line's room, and so moves the lines down.
        drop = max([0, *(-words.y - item.y for item in written.items if isinstance(item, Placed))])
        return Frame(width, lined.height + drop, (Placed(lined, 0, drop),)) if drop else lined

    def _lines(self, text: str, style: Style, width: float) -> Lines:
        if self.cuts_words:
            return lines_on_page((Span(text),), style, width, Place(""), self.pen)
        return self.pen.typesetter.lines((Span(text),), style, width)

    def _letters(self, text: str, shown_as: ShownAs) -> list[Frame]:
        label, style, em = self.pen.typesetter.label, self.style, self.em
        if shown_as == "tiles":
            return [_tile(label(letter, style), em, self.color) for letter in graphemes(text)]
        gap = _gap(em, self.writing_height)
        return [gap if letter == GAP else _bare_letter(label(letter, style), em) for letter in graphemes(text)]


# The pieces below are cached, since every pupil's sheet is made of the same few.


@lru_cache(maxsize=64)
def _rules(count: int, width: float, spacing: float) -> Frame:
    """Draws empty lines to write on."""
    ends = (complex(THIN_LINE, (index + 1) * spacing - THIN_LINE) for index in range(count))
    rules = (Shape(line(end, end + width - 2 * THIN_LINE), weight=THIN_LINE) for end in ends)
    return Frame(width, count * spacing, tuple(rules))


@lru_cache(maxsize=64)
def _gap(em: float, most_height: float) -> Frame:
    """Draws the box in which a pupil writes a missing letter."""
    width, height = max(SMALLEST_GAP.width, 1.2 * em), min(max(SMALLEST_GAP.height, 1.5 * em), most_height)
    return Frame(width, height, (Shape(rectangle(LINE, 0, width - 2 * LINE, height, 1), PAPER, INK, THIN_LINE),))


@lru_cache(maxsize=512)
def _bare_letter(label: Frame, em: float) -> Frame:
    """Returns a letter that a screen reader reads only as a part of its word."""
    return Frame(0.6 * em, label.height) if label.text.isspace() else label._replace(role="", text="")


@lru_cache(maxsize=512)
def _tile(label: Frame, em: float, color: Paint) -> Frame:
    letter = _bare_letter(label, em)
    if label.text.isspace():
        return letter
    width, height = max(1.05 * em, letter.width + 0.4), 1.45 * em
    tile = Shape(rectangle(0, 0, width, height, 1), tint(color, 0.55), None)
    return Frame(width, height, (tile, centered(letter, complex(width, height) / 2)))


@lru_cache(maxsize=512)
def _numbered_disk(label: Frame, diameter: float, color: Paint) -> Frame:
    # The outline keeps the number apart from a sum beside it, on a copy that has lost the color.
    disk = Shape(circle(complex(diameter, diameter) / 2, (diameter - THIN_LINE) / 2), color, INK, THIN_LINE)
    return _badge(label, diameter, disk)


def _badge(label: Frame, diameter: float, *behind: Shape) -> Frame:
    return Frame(diameter, diameter, (*behind, centered(label, complex(diameter, diameter) / 2)))


def _mirrored(row: Frame) -> Frame:
    """Returns a row of letters in the opposite order, for a script that runs from right to left."""
    letters: Sequence[Frame] = [item.frame for item in row.items if isinstance(item, Placed)]
    return side_by_side(letters[::-1], BETWEEN_LETTERS)
