"""Reads bingo's entries from a table."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from printkit.activities.bingo.columns import FEWEST_ENTRIES, ColumnGuess, guess_columns, other_column
from printkit.core.misfits import Misfit
from printkit.core.problems import LayoutError, Place, counted, quoted
from printkit.data.pictures import Cell
from printkit.data.table import Reading, Row, Table, in_cell, rows_named
from printkit.engine.build import Build
from printkit.engine.fetching import NO_COLUMN, names_among
from printkit.engine.tabular import Tabular
from printkit.spec.fields import field
from printkit.spec.placeholders import fold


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
        from printkit.data.doubts import warn_of_odd_rows

        choices = (self.answers, self.clues)
        reading = self.reading(build, choices)._replace(fewest_entries=FEWEST_ENTRIES)
        table, build = self.table(names_among(choices), build, reading)
        answers, clues = self._columns(table, reading)
        if answers == 1 and clues == 0 and table.rows[0].place.file.lower().endswith(".txt"):
            table = table._replace(rows=list(map(_with_lone_text_as_answer, table.rows)))
        entries, repeats = _entries(table, answers, clues, build)
        if self.is_from_file(table):
            warn_of_odd_rows(table, answers, clues, "clue", reading)
        entries = [_with_pictures(entry, build) for entry in entries]
        how = _how_it_was_read(table, answers, repeats, reading)
        return EntryList(entries, table, (answers, clues), self.place_of(table), how)

    def _columns(self, table: Table, reading: Reading) -> tuple[int, int | None]:
        from printkit.data.numbering import numbers_rows

        if fold(self.answers) == NO_COLUMN:
            raise self.mistake("answers", "the cards need a column", "write its name or its number, or 'auto'")
        answers = self.chosen_column(self.answers, table, "answers", is_needed=True)
        clues = self.chosen_column(self.clues, table, "clues")
        is_numbered = reading.has_chosen_columns and numbers_rows(table)
        candidates = list(range(1 if is_numbered else 0, table.width))
        if table.width == 1 or fold(self.clues) == NO_COLUMN:
            return candidates[0] if answers is None else answers, None
        if answers is not None:
            return answers, other_column(table, candidates, answers) if clues is None else clues
        if clues is not None:
            return next((column for column in candidates if column != clues), 0), clues
        guess = guess_columns(table, candidates)
        if self.is_from_file(table):
            _say_what_was_guessed(table, guess, self.place_of(table), reading)
        return guess.answers, guess.clues


def _with_lone_text_as_answer(row: Row) -> Row:
    """A typed line that was not split is an entry with no clue, whichever column goes on the cards."""
    return row._replace(cells=["", row.cells[0], *row.cells[2:]]) if row.filled == row.cells[:1] else row


def _say_what_was_guessed(table: Table, guess: ColumnGuess, place: Place, reading: Reading) -> None:
    unused = [column for column in range(table.width) if column not in (guess.answers, guess.clues)]
    message = f"column {table.column_name(guess.answers)} goes on the cards"
    if guess.clues is not None:
        message += f", and column {table.column_name(guess.clues)} is called"
    if unused:
        message += f"; {table.columns_named(unused)} {'are' if unused[1:] else 'is'} left out"
        hint = f"to call column {table.column_name(unused[0])}, {reading.how_to_set('clues', str(unused[0] + 1))}"
        reading.problems.warn(message, place, hint)
    elif not guess.is_sure and guess.clues is not None:
        hint = f"for the other way round, {reading.how_to_set('answers', str(guess.clues + 1))}"
        reading.problems.warn(message, place, hint)


def _how_it_was_read(table: Table, answers: int, repeats: list[Row], reading: Reading) -> str:
    parts = [table.how_it_was_read]
    if len(table.rows) == 1 and (between := _between_entries(table.rows[0], reading)):
        parts.append(f"if {between}s divide the entries, {reading.how_to_set('row-separator', between)}")
    elif table.width > 1:
        other = reading.how_to_set("answers", "1" if answers else "2")
        parts.append(f"column {table.column_name(answers)} was counted (for another, {other})")
    if repeats:
        example = quoted(repeats[0].cells[answers])
        parts.append(f"{counted(len(repeats), 'repeat')} did not count, such as {example} ({rows_named(repeats)})")
    return "".join(f"; {part}" for part in parts)


def _between_entries(row: Row, reading: Reading) -> str:
    """The name of what may divide the entries of a list that is a single line of a text file."""
    if reading.row_separator != "auto" or not row.place.file.lower().endswith((".txt", ".csv", ".tsv")):
        return ""
    if reading.separator in ("space", "comma", "semicolon", "tab"):
        return reading.separator
    if len(row.cells) > 1:
        # The cells no longer show what divided them.
        return "tab" if row.place.file.lower().endswith(".tsv") else "comma"
    names = {";": "semicolon", ",": "comma", " ": "space"}
    return next((name for sign, name in names.items() if sign in row.cells[0]), "")


def _with_pictures(entry: Entry, build: Build) -> Entry:
    answer, clue, row = entry
    return Entry(build.cell(answer.text, row.place), build.cell(clue.text, row.place), row)


def _entries(table: Table, answers: int, clues: int | None, build: Build) -> tuple[list[Entry], list[Row]]:
    """The different entries, and the rows that repeat one."""
    entries: dict[str, Entry] = {}
    rows_by_clue: dict[str, Row] = {}
    repeats, same_clues = [], []
    for row in table.rows:
        if not row.cells[answers]:
            message = f"there is nothing to put on the cards; {table.how_it_was_read}"
            raise LayoutError([in_cell(message, "fill the cell, or delete the row", table, row, answers)])
        entry = Entry(Cell(row.cells[answers]), Cell("" if clues is None else row.cells[clues]), row)
        if (first := entries.setdefault(_normalized(entry.answer.text), entry)) is not entry:
            repeats.append((entry, first.row))
        elif entry.clue.text and (other := rows_by_clue.setdefault(_normalized(entry.clue.text), row)) is not row:
            same_clues.append((entry, other))
    if same_clues:
        entry, other = same_clues[0]
        message = f"rows {other.number} and {entry.row.number} have the same clue, {quoted(entry.clue.text)}"
        hint = "change one, so that each call has one answer"
        build.problems.warn(message + _more(same_clues), entry.row.place, hint)
    if repeats:
        entry, other = repeats[0]
        repeated = quoted(entry.answer.text)
        message = f"row {entry.row.number}, {repeated}, repeats row {other.number}, and counts as one with it"
        build.problems.warn(message + _more(repeats), entry.row.place, "delete or change the repeats")
    return list(entries.values()), [entry.row for entry, _ in repeats]


def _more(repeats: list[tuple[Entry, Row]]) -> str:
    return f"; more repeats are in {rows_named([entry.row for entry, _ in repeats[1:]])}" if repeats[1:] else ""


def _normalized(text: str) -> str:
    """Without case or spacing, except that the space in "1 1/2" matters."""
    return re.sub(r"(?<!\d) | (?!\d)", "", fold(unicodedata.normalize("NFC", text)))
