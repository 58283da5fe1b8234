"""A bingo set's entries and cards, from a table."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, NamedTuple

from printkit.activities.bingo.rules.deal import Deal, TooFewEntries, calling_order, deal
from printkit.activities.bingo.rules.playtest import playtest
from printkit.core.misfits import Misfit
from printkit.core.problems import LayoutError, Place, counted, mistake, quoted, suggest
from printkit.core.words import Words
from printkit.data.pictures import Cell
from printkit.data.table import Row, Table, in_cell
from printkit.engine.build import Build
from printkit.engine.playable import Playable
from printkit.engine.tabular import Tabular
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import Syntax, field
from printkit.spec.placeholders import fold
from printkit.spec.values import parse_count

SIDES = (3, 4, 5)
MOST_CARDS, MOST_ENTRIES = 1000, 2000
ANSWER_HEADING = re.compile(r"answers?|solutions?|results?|antwort|réponse|respuesta")
CLUE_HEADING = re.compile(r"questions?|clues?|calls?|problems?|prompts?|definitions?|meanings?|frage|pregunta")


def _parse_side(text: str) -> int:
    """0 for auto."""
    if text.lower() == "auto":
        return 0
    columns, rows = parse_count(text)
    if columns != rows or columns not in SIDES:
        raise ValueError
    return columns


GridSide = Annotated[int, Syntax("3, 4, 5 or auto", "4x4", _parse_side)]


class Entry(NamedTuple):
    answer: Cell
    # Empty where the answer itself is called.
    clue: Cell
    row: Row


class BingoSet(NamedTuple):
    entries: list[Entry]
    deal: Deal
    order: list[int]
    table: Table
    # The columns of the answers and of the clues.
    columns: tuple[int, int | None]

    @contextmanager
    def blaming(self, entry: Entry, column: int) -> Iterator[None]:
        """What cannot be drawn within is reported at the entry's cell."""
        try:
            yield
        except Misfit as error:
            raise LayoutError([in_cell(str(error), error.hint, self.table, entry.row, column)]) from None


@dataclass(frozen=True)
class BingoRules(Tabular, Playable):
    cards: int = field(30, "How many cards.", low=1, high=MOST_CARDS)
    grid: GridSide = field(0, "3, 4 or 5 cells a side. Default: `auto`, the largest that the list fills.")
    free: bool = field(False, "Whether the center is free, on 3x3 and 5x5.")
    answers: str = field("auto", "The column that goes on the cards. Default: by the header, or the shorter one.")
    clues: str = field("auto", "The column that is called, or `none`. Default: the other of the first two.")

    @property
    def possible_players(self) -> range:
        return range(1, self.cards + 1)

    @property
    def usual_players(self) -> tuple[int]:
        return (self.cards,)

    def play(self, dealt: BingoSet, trial: Trial) -> Outcome:
        return playtest(dealt.deal, trial)

    def skills(self, dealt: BingoSet, words: Words) -> list[str]:
        return [words.say("skill-match")]

    def prepare(self, build: Build) -> BingoSet:
        build.count_cut_outs(self.cards, self.place())
        stream = build.stream("cards")
        named = [
            fold(name) for name in (self.answers, self.clues) if name not in ("auto", "none") and not name.isdigit()
        ]
        table, build = self.table(named, build)
        columns, place, warn = self._columns(table, build), _place_of(table, self), build.problems.warn
        entries = _entries(table, *columns, build)
        side = self.grid or max((side for side in SIDES if self._cells(side) <= len(entries)), default=SIDES[0])
        if (needed := self._cells(side)) > len(entries):
            message = f"a {side}x{side} card needs {needed} different entries, and the list has {len(entries)}"
            hint = f"add {needed - len(entries)} more, each on a row of its own"
            raise mistake(message, place, f"{hint}, or choose a smaller grid" if side > 3 else hint)
        if len(entries) > MOST_ENTRIES:
            raise mistake(
                f"{len(entries):,} entries are past the limit of {MOST_ENTRIES:,} for bingo", place, "use fewer"
            )
        if self.free and side % 2 == 0:
            warn(
                f"a {side}x{side} card has no center, so no cell is free", self.place("free"), "choose a grid of 3 or 5"
            )
        try:
            dealt = deal(len(entries), side, needed < side * side, self.cards, stream)
        except TooFewEntries:
            raise mistake(
                f"{len(entries)} entries are too few for {self.cards} different cards", place, "add entries"
            ) from None
        hint = "add entries, or print fewer cards; that also makes a game last longer"
        if shared := dealt.shared_lines():
            lines = f"{counted(shared, 'winning line')} will be on more than one card"
            warn(f"with only {len(entries)} entries for {self.cards} cards, {lines}", place, hint)
        order = calling_order(dealt, stream)
        if (calls := dealt.winning_calls(order)).count(min(calls)) > 1:
            warn("no calling order was found in which one card wins first, alone", place, hint)
        return BingoSet([_with_pictures(entry, build) for entry in entries], dealt, order, table, columns)

    def _cells(self, side: int) -> int:
        return side * side - (self.free and side % 2)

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


def _place_of(table: Table, block: BingoRules) -> Place:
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
