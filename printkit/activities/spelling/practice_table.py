"""Draws the table of a practice sheet: each word, two cells to write it in, and a box to tick."""

import math
from collections.abc import Sequence
from functools import cached_property

from printkit.activities.kit.levels import Level
from printkit.activities.kit.questions.lettering import ILLUSTRATION_SIDE, Lettering
from printkit.core.frame import EMPTY, Frame, Record, Shape
from printkit.core.geometry import rectangle
from printkit.core.paint import LINE, THIN_LINE, rgb, tint
from printkit.core.shifts import unmarked
from printkit.draw.compact import smallest_cell
from printkit.draw.table_drawer import HEAVY_LINE, MeasuredCell, MeasuredRow, MeasuredTable, TableRule
from printkit.lists.select.entries import Entry, EntryList
from printkit.pictures.finding import Cell
from printkit.text.style import Span

# The headings of the two columns to write in.
STEPS: dict[Level, tuple[str, str]] = {
    "easy": ("practice-trace", "practice-write"),
    "medium": ("practice-copy", "practice-write"),
    "hard": ("practice-write", "practice-again"),
}
HEADER_SIZE = 11.5
# In mm.
PADDING, HEADER_PADDING, SHORTEST_ROW, TALLEST_ROW, HANDWRITTEN_LETTER = 2.0, 1.0, 9.0, 18.0, 4.0
# The words' column takes between these shares of the room. At a third, all three columns are equally wide.
NARROWEST_WORDS, WIDEST_WORDS = 0.24, 1 / 3
# This gray is light enough for a pencil to show on it, and just dark enough for WCAG's contrast.
TRACING_GRAY = rgb("#929292")
THIN, USUAL, HEAVY = TableRule(THIN_LINE), TableRule(LINE), TableRule(HEAVY_LINE)


class PracticeTable:
    """Measures a list's table at one type size, and draws any of its rows."""

    def __init__(self, listed: EntryList, level: Level, lettering: Lettering, width: float) -> None:
        self._listed, self._level, self._lettering = listed, level, lettering
        self._has_pictures = any(entry.picture for entry in listed.entries)
        self._small = lettering.resized(HEADER_SIZE)
        self._shortest_row = max(smallest_cell(SHORTEST_ROW, width, lettering.pen), 1.6 * lettering.em)
        self._widest = max(map(self._natural_width, listed.entries)) + 2 * PADDING
        self._tick_side = 1.1 * self._small.em
        tick_column = self._tick_side + 3 * PADDING
        room = width - tick_column
        for_picture = lettering.size * ILLUSTRATION_SIDE if self._has_pictures else 0
        words = min(WIDEST_WORDS * room + for_picture * 2 / 3, max(NARROWEST_WORDS * room, self._widest))
        self._widths = [words, (room - words) / 2, (room - words) / 2, tick_column]

    @property
    def has_one_line_each(self) -> bool:
        return self._widest <= self._widths[0]

    def least_height(self, entries: Sequence[Entry]) -> float:
        return self._header.height + sum(map(self._row_height, entries))

    def frame(self, entries: Sequence[Entry], height: float) -> Frame:
        """Draws the header and the entries' rows, which grow to fill the height."""
        spare = (height - self.least_height(entries)) / len(entries)
        extra = max(0, min(spare, TALLEST_ROW - self._shortest_row))
        rows = [MeasuredRow(self._cells(entry), self._row_height(entry) + extra, THIN) for entry in entries]
        # The pupil covers all that is left of the heavy line.
        covered = STEPS[self._level].index("practice-write") + 1
        rules = [None, *(HEAVY if column == covered else THIN for column in (1, 2, 3)), None]
        table = MeasuredTable([self._header, *rows], self._widths, rules, is_rounded=True).frame()
        words = [unmarked(entry.answer.text) for entry in entries]
        return table._replace(record=Record("spelling-practice", {"words": words, "level": self._level}))

    def _natural_width(self, entry: Entry) -> float:
        with self._listed.blaming(entry, entry.answer):
            return self._lettering.natural_width(entry.illustrated_word)

    def _word(self, entry: Entry) -> Frame:
        return self._lettering.cell(entry.illustrated_word, self._widths[0] - 2 * PADDING)

    def _row_height(self, entry: Entry) -> float:
        """Returns the height that the printed word needs, or that a child needs to write it on several lines."""
        written_lines = math.ceil(len(entry.answer.text) * HANDWRITTEN_LETTER / self._widths[1])
        printed = 0 if self.has_one_line_each else self._word(entry).height + PADDING
        picture = self._lettering.size * ILLUSTRATION_SIDE + PADDING / 2 if self._has_pictures else 0
        return max(written_lines * self._shortest_row, printed, picture)

    @cached_property
    def _header(self) -> MeasuredRow:
        pen, names = self._lettering.pen, ("practice-look", *STEPS[self._level])
        labels = [
            self._small.cell(Cell(pen.say(name)), width - 2 * PADDING, bold=True)
            for name, width in zip(names, self._widths, strict=False)
        ]
        labels.append(pen.symbol("tick", self._tick_side))
        fill, indents = tint(self._lettering.color, 0.7), (PADDING, PADDING, PADDING, 1.5 * PADDING)
        cells = [MeasuredCell(label, at, "TH", fill=fill, indent=indents[at]) for at, label in enumerate(labels)]
        return MeasuredRow(cells, max(label.height for label in labels) + 2 * HEADER_PADDING, below=USUAL)

    def _cells(self, entry: Entry) -> list[MeasuredCell]:
        side = self._tick_side
        tick_box = Frame(side, side, (Shape(rectangle(0, 0, side, side, 0.8), weight=THIN_LINE),))
        return [
            MeasuredCell(self._word(entry), 0, "RowName", indent=PADDING),
            MeasuredCell(self._to_trace(entry) if self._level == "easy" else EMPTY, 1, indent=PADDING),
            MeasuredCell(EMPTY, 2),
            MeasuredCell(tick_box, 3, indent=1.5 * PADDING),
        ]

    def _to_trace(self, entry: Entry) -> Frame:
        style, width = self._lettering.style._replace(paint=TRACING_GRAY), self._widths[1] - 2 * PADDING
        lines = self._lettering.pen.typesetter.lines((Span(entry.answer.text),), style, width, cut_words=True)
        return lines.frame(lines.width, None)
