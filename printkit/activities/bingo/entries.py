"""Reads bingo's entries from a table."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from printkit.core.misfits import Misfit
from printkit.core.problems import LayoutError, Place, quoted, suggest
from printkit.data.pictures import Cell
from printkit.data.table import Row, Table, in_cell
from printkit.engine.build import Build
from printkit.engine.tabular import Tabular
from printkit.spec.fields import field
from printkit.spec.placeholders import fold

ANSWER_HEADING = re.compile(r"answers?|solutions?|results?|antwort|réponse|respuesta")
CLUE_HEADING = re.compile(r"questions?|clues?|calls?|problems?|prompts?|definitions?|meanings?|frage|pregunta")


class Entry(NamedTuple):
    answer: Cell
    # Empty where the answer itself is called.
    clue: Cell
    row: Row


class EntryList(NamedTuple):
    entries: list[Entry]
    table: Table
    # The columns of the answers and of the clues.
    columns: tuple[int, int | None]
    # Where to report what is wrong with the list as a whole.
    place: Place
    # The end of a message about too few entries.
    how_it_was_read: str = ""

    @contextmanager
    def blaming(self, entry: Entry, column: int) -> Iterator[None]:
        """What cannot be drawn within is reported at the entry's cell."""
        try:
            yield
        except Misfit as error:
            raise LayoutError([in_cell(str(error), error.hint, self.table, entry.row, column)]) from None


@dataclass(frozen=True)
class BingoList(Tabular):
    answers: str = field("auto", "The column that goes on the cards. Default: by the header, or the shorter one.")
    clues: str = field("auto", "The column that is called, or `none`. Default: the other of the first two.")

    def entry_list(self, build: Build) -> EntryList:
        named = [
            fold(name) for name in (self.answers, self.clues) if name not in ("auto", "none") and not name.isdigit()
        ]
        table, build = self.table(named, build)
        columns = self._columns(table, build)
        entries = [_with_pictures(entry, build) for entry in _entries(table, *columns, build)]
        return EntryList(entries, table, columns, _place_of(table, self))

    def _columns(self, table: Table, build: Build) -> tuple[int, int | None]:
        columns = table.columns()
        for key, name in (("answers", self.answers), ("clues", self.clues)):
            if name not in ("auto", "none" if key == "clues" else "auto") and fold(name) not in columns:
                raise self.mistake(
                    key, f"there is no column {quoted(name)}", suggest(name, table.names or columns, "columns")
                )
        answers, clues = columns.get(fold(self.answers)), columns.get(fold(self.clues))
        if table.width == 1 or self.clues == "none":
            return answers or 0, None
        if answers is None and clues is None:
            answers = _likely_answers(table)
            if table.rows[0].place.file != self.place().file:
                shown, called = table.column_name(answers), table.column_name(1 - answers)
                message = f"column {shown} goes on the cards, and column {called} is called"
                hint = f"for the other way round, {self.reading(build).how_to_set('answers', str(2 - answers))}"
                build.problems.warn(message, _place_of(table, self), hint)
        answers = int(not clues) if answers is None else answers
        return answers, int(not answers) if clues is None else clues


def _with_pictures(entry: Entry, build: Build) -> Entry:
    answer, clue, row = entry
    return Entry(build.cell(answer.text, row.place), build.cell(clue.text, row.place), row)


def _place_of(table: Table, block: BingoList) -> Place:
    file = table.rows[0].place.file
    return block.place("data") if file == block.place().file else Place(file)


def _likely_answers(table: Table) -> int:
    for column, name in enumerate(map(fold, table.names[:2])):
        if ANSWER_HEADING.fullmatch(name) or CLUE_HEADING.fullmatch(name):
            return column if ANSWER_HEADING.fullmatch(name) else 1 - column
    first, second = (fmean([len(row.cells[column]) or 100 for row in table.rows]) for column in (0, 1))
    return int(second < 0.6 * first)


def _entries(table: Table, answers: int, clues: int | None, build: Build) -> list[Entry]:
    entries: dict[str, Entry] = {}
    rows_by_clue: dict[str, Row] = {}
    repeats = []
    warn = build.problems.warn
    for row in table.rows:
        if not row.cells[answers]:
            hint = "fill the cell, or delete the row"
            raise LayoutError([in_cell("there is nothing to put on the cards", hint, table, row, answers)])
        entry = Entry(Cell(row.cells[answers]), Cell("" if clues is None else row.cells[clues]), row)
        if (first := entries.setdefault(_normalized(entry.answer.text), entry)) is not entry:
            repeats.append((entry, first.row))
        elif entry.clue.text and (other := rows_by_clue.setdefault(_normalized(entry.clue.text), row)) is not row:
            message = f"rows {other.number} and {row.number} have the same clue, {quoted(entry.clue.text)}"
            warn(message, row.place, "change one, so that each call has one answer")
    if repeats:
        (entry, other), more = repeats[0], ", ".join(str(entry.row.number) for entry, _ in repeats[1:])
        repeated = quoted(entry.answer.text)
        message = f"row {entry.row.number}, {repeated}, repeats row {other.number}, and counts as one with it"
        ending = f"; more repeats are in row {more}" if more else ""
        warn(message + ending, entry.row.place, "delete or change the repeats")
    return list(entries.values())


def _normalized(text: str) -> str:
    """Without case or spacing, except that the space in "1 1/2" matters."""
    return re.sub(r"(?<!\d) | (?!\d)", "", fold(unicodedata.normalize("NFC", text)))
