from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.spelling.spelling_test import SpellingForm, SpellingTest
from printkit.block.base import HiddenFromPupils, ShowsKeys
from printkit.block.build import Build
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Placed, Record, Shape, side_by_side, stacked
from printkit.core.geometry import how_many_fit, length_of_each, line
from printkit.core.paint import SOFT_LINE, THIN_LINE, Paint
from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_tag
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import flow, in_rows, split_into_pages, wrapped
from printkit.lists.select.entries import EntryList
from printkit.pictures.finding import Cell

WORD_SIZE, CLUE_SIZE = 13.0, 11.5
BETWEEN_LISTS, BETWEEN_PARTS, PADDING, NARROWEST_LIST = 6.0, 3.0, 1.2, 55.0
# The words take at most this share of a list's width, if clues stand beside them.
WIDEST_WORDS = 0.45


class Dictation(NamedTuple):
    """Holds one list to read out, with the marks of the forms that it goes with."""

    listed: EntryList
    marks: list[str]
    # The pupils are named only if the class has several lists.
    pupils: list[str]
    color: Paint

    @property
    def has_clues(self) -> bool:
        return any(entry.clue.text and not entry.clue.picture for entry in self.listed.entries)


@dataclass(frozen=True)
class ReadOutList(HiddenFromPupils[list[Dictation]], ShowsKeys[list[Dictation]]):
    """The words of the `spelling-test`, numbered and with their clues, for the teacher to read out and mark from."""

    reads_others: ClassVar[bool] = True
    shows_keys_of: ClassVar[type] = SpellingTest

    def prepare(self, build: Build) -> list[Dictation]:
        by_words: dict[object, list[tuple[SpellingTest, SpellingForm]]] = {}
        for directory in build.class_directories or [build.directory]:
            if directory.pupil and directory.copy in build.omissions.keys:
                continue
            for found in directory.find(SpellingTest):
                words = tuple((entry.answer.text, entry.clue.text) for entry in found.content.listed.entries)
                by_words.setdefault(words, []).append((found.block, found.content))
        if not by_words:
            if build.left_out:
                raise Unsuitable("left-out-words", "no test is printed", self.place(), "use a list of words")
            raise build.not_found("there is no test to read out", self.place(), "add a 'spelling-test' block")
        return [_dictation(tests, names_pupils=len(by_words) > 1) for tests in by_words.values()]

    def lay_out(self, dictations: list[Dictation], area: Area, pen: Pen) -> list[Frame]:
        """Sets short lists side by side if they fit the page, and else one below the other."""
        across = min(len(dictations), how_many_fit(NARROWEST_LIST * pen.theme.picture_scale, area.width, BETWEEN_LISTS))
        if across > 1 and not any(each.has_clues for each in dictations):
            width = length_of_each(across, area.width, BETWEEN_LISTS)
            lists = [_part(each, _rows(each, width, pen), slice(None), width) for each in dictations]
            if all(each.height <= area.height for each in lists):
                return flow(in_rows(lists, across, BETWEEN_LISTS), area, BETWEEN_LISTS)
        parts = []
        for each in dictations:
            rows = _rows(each, area.width, pen)
            pages = split_into_pages([row.height for row in rows], area)
            parts += [_part(each, rows, page, area.width) for page in pages if rows[page]]
        return flow(parts, area, BETWEEN_LISTS)


def _dictation(tests: Sequence[tuple[SpellingTest, SpellingForm]], names_pupils: bool) -> Dictation:
    marks = dict.fromkeys(form.sheet.mark for _, form in tests)
    pupils = [form.pupil for _, form in tests if form.pupil and names_pupils]
    block, form = tests[0]
    return Dictation(form.listed, list(marks), pupils, block.color)


def _part(dictation: Dictation, rows: Sequence[Frame], part: slice, width: float) -> Frame:
    """Stacks some of a list's rows, and records their words in the manifest."""
    words = [unmarked(entry.answer.text) for entry in dictation.listed.entries[part]]
    return stacked(rows[part], width)._replace(
        record=Record("read-out-list", {"words": words, "marks": dictation.marks})
    )


def _rows(dictation: Dictation, width: float, pen: Pen) -> list[Frame]:
    """Draws a row for each word. The first row has the list's marks and pupils above it."""
    listed = dictation.listed
    lettering = Lettering(pen, WORD_SIZE, dictation.color, cuts_words=True).resized(WORD_SIZE)
    small, diameter = lettering.resized(CLUE_SIZE), lettering.badge_diameter(str(len(listed.entries)))
    room = width - diameter - BETWEEN_PARTS
    words = []
    for entry in listed.entries:
        with listed.blaming(entry, entry.answer):
            words.append(
                lettering.cell(entry.illustrated_word, room * WIDEST_WORDS if dictation.has_clues else room, bold=True)
            )
    word_width = max(word.width for word in words)
    rule = Shape(line(THIN_LINE + 0j, width - THIN_LINE + 0j), stroke=SOFT_LINE, weight=THIN_LINE)
    rows = []
    for number, (entry, word) in enumerate(zip(listed.entries, words, strict=True), 1):
        with listed.blaming(entry, entry.clue):
            is_written = entry.clue.text and not entry.clue.picture
            clue = [small.cell(entry.clue, room - word_width - BETWEEN_PARTS)] if is_written else []
        row = side_by_side([lettering.number(number, diameter), word._replace(width=word_width), *clue], BETWEEN_PARTS)
        rows.append(Frame(width, row.height + 2 * PADDING, (rule, Placed(row, 0, PADDING))))
    caption = wrapped([mark_tag(mark, pen) for mark in dictation.marks], width, PADDING)
    if dictation.pupils:
        caption.append(small.cell(Cell(", ".join(dictation.pupils)), width))
    return [stacked([*caption, rows[0]], width, PADDING), *rows[1:]]
