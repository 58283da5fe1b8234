"""Reads a list as entries, each an answer with its clue."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from printkit.core.misfits import Misfit
from printkit.core.problems import LayoutError, Place
from printkit.engine.build import Build
from printkit.engine.fetching import NO_COLUMN, names_among
from printkit.engine.tabular import Tabular
from printkit.lists.select.columns import ColumnGuess, other_column
from printkit.lists.table import Reading, Row, Table, in_cell
from printkit.pictures.finding import Cell
from printkit.spec.placeholders import fold

SUM = re.compile(r"[\d\s.,()]*\d\s*[-−–+×x*·÷:/]\s*[\d(][-−–+×x*·÷:/\d\s.,()=?]*")


class Entry(NamedTuple):
    answer: Cell
    # Empty where the list has none.
    clue: Cell
    row: Row

    @property
    def is_sum(self) -> bool:
        return bool(SUM.fullmatch(self.clue.text))

    @property
    def clue_or_answer(self) -> Cell:
        return self.clue if self.clue.text else self.answer


class Roles(NamedTuple):
    """What a kind of block does with the two columns."""

    # Its keys that choose them.
    keys: tuple[str, str]
    guess: Callable[[Table, list[int]], ColumnGuess]
    # With fewer rows than this, entries that stand side by side are taken one by one.
    fewest: int
    # For messages: what each column is for, how to use another for the clues, and what an empty answer means.
    uses: tuple[str, str]
    other_clues: str
    if_empty: str


class EntryList(NamedTuple):
    entries: list[Entry]
    table: Table
    # The columns of the answers and of the clues.
    columns: tuple[int, int | None]
    # Where to report what is wrong with the list as a whole.
    place: Place
    reading: Reading

    @property
    def how_it_was_read(self) -> str:
        """For the end of a message about too few entries."""
        table, reading, answers = self.table, self.reading, self.columns[0]
        how = f"; {table.how_it_was_read}"
        if len(table.rows) == 1 and (between := _between_entries(table.rows[0], reading)):
            return f"{how}; if {between}s divide the entries, {reading.how_to_set('row-separator', between)}"
        if table.width > 1:
            other = reading.how_to_set(reading.main_key, "1" if answers else "2")
            return f"{how}; column {table.column_name(answers)} was counted (for another, {other})"
        return how

    @contextmanager
    def blaming(self, entry: Entry, cell: Cell) -> Iterator[None]:
        """What cannot be drawn within is reported at that cell of the entry."""
        try:
            yield
        except Misfit as error:
            column = self.columns[0] if cell is entry.answer else self.columns[1] or 0
            raise LayoutError([in_cell(str(error), error.hint, self.table, entry.row, column)]) from None


def read_entries(block: Tabular, roles: Roles, build: Build) -> EntryList:
    """One for each row, with any that repeat another."""
    from printkit.lists.read.doubts import warn_of_odd_rows

    choices = [getattr(block, key) for key in roles.keys]
    reading = block.reading(build, choices)._replace(fewest_entries=roles.fewest, main_key=roles.keys[0])
    table, build = block.table(names_among(choices), build, reading)
    answers, clues = _columns(block, roles, table, reading)
    if answers == 1 and clues == 0 and table.rows[0].place.file.lower().endswith(".txt"):
        table = table._replace(rows=list(map(_with_lone_text_as_answer, table.rows)))
    entries = []
    for row in table.rows:
        if not row.cells[answers]:
            message = f"{roles.if_empty}; {table.how_it_was_read}"
            raise LayoutError([in_cell(message, "fill the cell, or delete the row", table, row, answers)])
        clue = "" if clues is None else row.cells[clues]
        entries.append(Entry(build.cell(row.cells[answers], row.place), build.cell(clue, row.place), row))
    if block.is_from_file(table):
        warn_of_odd_rows(table, answers, clues, "clue", reading)
    return EntryList(entries, table, (answers, clues), block.place_of(table), reading)


def normalized(text: str) -> str:
    """Without case or spacing, except that the space in "1 1/2" matters."""
    return re.sub(r"(?<!\d) | (?!\d)", "", fold(unicodedata.normalize("NFC", text)))


def _columns(block: Tabular, roles: Roles, table: Table, reading: Reading) -> tuple[int, int | None]:
    from printkit.lists.read.numbering import numbers_rows

    answers_key, clues_key = roles.keys
    for_answers, for_clues = getattr(block, answers_key), getattr(block, clues_key)
    if fold(for_answers) == NO_COLUMN:
        raise block.mistake(answers_key, f"'{answers_key}' needs a column", "write its name or its number, or 'auto'")
    answers = block.chosen_column(for_answers, table, answers_key, is_needed=True)
    clues = block.chosen_column(for_clues, table, clues_key)
    is_numbered = reading.has_chosen_columns and numbers_rows(table)
    candidates = [at for at in range(1 if is_numbered else 0, table.width) if at not in table.filtered_by] or [0]
    if table.width == 1 or fold(for_clues) == NO_COLUMN:
        return candidates[0] if answers is None else answers, None
    if answers is not None:
        return answers, other_column(table, candidates, answers) if clues is None else clues
    if clues is not None:
        return next((column for column in candidates if column != clues), 0), clues
    guess = roles.guess(table, candidates)
    if block.is_from_file(table):
        _say_what_was_guessed(table, guess, roles, block.place_of(table), reading)
    return guess.answers, guess.clues


def _with_lone_text_as_answer(row: Row) -> Row:
    """A typed line that was not split is an entry with no clue, whichever column goes on the cards."""
    return row._replace(cells=["", row.cells[0], *row.cells[2:]]) if row.filled == row.cells[:1] else row


def _say_what_was_guessed(table: Table, guess: ColumnGuess, roles: Roles, place: Place, reading: Reading) -> None:
    unused = [at for at in range(table.width) if at not in (guess.answers, guess.clues, *table.filtered_by)]
    message = f"column {table.column_name(guess.answers)} {roles.uses[0]}"
    if guess.clues is not None:
        message += f", and column {table.column_name(guess.clues)} {roles.uses[1]}"
    if unused:
        message += f"; {table.columns_named(unused)} {'are' if unused[1:] else 'is'} left out"
        how = reading.how_to_set(roles.keys[1], str(unused[0] + 1))
        reading.problems.warn(message, place, f"{roles.other_clues} column {table.column_name(unused[0])}, {how}")
    elif not guess.is_sure and guess.clues is not None:
        hint = f"for the other way round, {reading.how_to_set(roles.keys[0], str(guess.clues + 1))}"
        reading.problems.warn(message, place, hint)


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
