"""Turns a table into entries, each a word with its clue. All activities that share a list share its entries."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.drawing_errors import DrawingError
from printkit.core.operations import OPERATOR_SIGNS
from printkit.core.problems import LayoutError, Place
from printkit.core.shifts import FORMULA, unmarked
from printkit.lists.select.values import answer_key
from printkit.lists.table import Row, Table, in_cell
from printkit.pictures.finding import Cell, NamedPicture

if TYPE_CHECKING:
    from printkit.lists.guesses.columns import Columns

# This matches a calculation such as "7 x 8" or "3 + 4 = ?", whatever its operator.
SUM = re.compile(r"[\d\s.,()]*\d\s*[-−–+×x*·÷:/]\s*[\d(][-−–+×x*·÷:/\d\s.,()=?]*")
WORD = re.compile(r"[^\W\d]{3}")
CALCULATIONS = (*OPERATOR_SIGNS, "percent", "decimals")


class Entry(NamedTuple):
    answer: Cell
    # The clue's text is empty if the list has no clue for this entry.
    clue: Cell
    row: Row
    # Only a game that matches three columns reads this cell.
    third: Cell = Cell("")

    @property
    def is_sum(self) -> bool:
        """Says whether the clue is a calculation, with any operator, which "=" may follow."""
        return self.fact_kind in CALCULATIONS

    @property
    def is_fact(self) -> bool:
        """Says whether the entry is maths: a typed sum or formula, or anything from `facts`, such as a clock."""
        return bool(self.fact_kind)

    @property
    def is_drawn(self) -> bool:
        """Says whether the clue is a figure to read, such as a clock."""
        return self.fact_kind in ("time", "count", "fractions")

    @property
    def fact_kind(self) -> str:
        """This is the kind as `facts` names it, such as "add" or "time". It is empty if the entry is no fact."""
        return kind_of_fact(self.clue.text, self.row)

    @property
    def picture(self) -> NamedPicture | None:
        """This is the picture of the word, which either stands beside it or is its clue."""
        return self.answer.illustration or self.clue.picture

    @property
    def illustrated_word(self) -> Cell:
        """This is the word with its picture beside it, for a place where the picture gives nothing away."""
        return self.answer if self.answer.picture else Cell(self.answer.text, illustration=self.picture)

    @property
    def clue_or_answer(self) -> Cell:
        return self.clue if self.clue.text else self.answer


class EntryList(NamedTuple):
    entries: list[Entry]
    table: Table
    # These are the indexes of the answers' column and of the clues' column.
    columns: tuple[int, int | None]
    # Problems with the list as a whole are reported at this place.
    place: Place
    # This text ends a message about too few entries, so that the user can spot a list that was misread.
    how_it_was_read: str
    # These words have no picture. A warning has named them, and has said that they may be left out.
    unpictured: frozenset[str] = frozenset()
    # This is the mark in 2.5 in the build's language, which tells the value of 1,125.
    decimal_mark: str = "."

    def answer_key(self, text: str) -> str:
        """Returns a key that is equal for two texts that a game with this list must count as one answer."""
        return answer_key(text, self.decimal_mark)

    @contextmanager
    def blaming(self, entry: Entry, cell: Cell) -> Iterator[None]:
        """Reports anything that cannot be drawn within the `with` block as an error at that cell of the entry."""
        try:
            yield
        except DrawingError as error:
            column = self.columns[0] if cell is entry.answer else self.columns[1] or 0
            if cell is entry.third and cell.text in entry.row.cells:
                column = entry.row.cells.index(cell.text)
            raise LayoutError([in_cell(str(error), error.hint, self.table, entry.row, column)]) from None


def kind_of_fact(clue: str, row: Row) -> str:
    """Returns the kind of fact that a row's clue asks for, or "". A typed sum is known by its sign.

    A row is of the kind "formula" if it has LaTeX, and no cell with words alone, which might be vocabulary.
    """
    if row.fact_kind and clue and unmarked(clue) == unmarked(row.cells[0]):
        return row.fact_kind
    if clue and any(FORMULA in cell for cell in row.cells):
        return "formula" if all(FORMULA in cell or not WORD.search(cell) for cell in row.cells) else ""
    if not SUM.fullmatch(text := unmarked(clue)):
        return ""
    return next((kind for kind, signs in OPERATOR_SIGNS.items() if any(sign in text for sign in signs)), "divide")


def usable_columns(table: Table) -> list[int]:
    """Returns the columns that may hold words or clues.

    It leaves out row numbers, the columns that the layout filtered by, and those of units, levels or weights, unless no
    column would remain.
    """
    from printkit.lists.guesses.columns import only_sorts_rows
    from printkit.lists.guesses.numbering import has_row_numbers

    start = 1 if has_row_numbers(table) else 0
    candidates = [at for at in range(start, table.width) if at not in table.set_aside] or [0]
    return [column for column in candidates if not only_sorts_rows(table, column)] or candidates


def spare_columns(table: Table, word: int) -> list[int]:
    """Returns the columns that may go on the back of a word's card, the usable ones first.

    Unlike a clue, a back may also be a category or a count that stands to the right of the word.
    """
    from printkit.lists.guesses.columns import GROUPING, are_headed_as_lists, headed

    later = [at for at in range(word + 1, table.width) if at not in table.set_aside]
    not_groupings = [at for at in later if headed(table, [at], GROUPING) is None]
    return [] if are_headed_as_lists(table) else usable_columns(table) + not_groupings


def word_and_clue(table: Table, word: int | None, clue: int | None, has_clues: bool) -> "Columns":
    """Chooses the columns of the word and of the clue. `word` and `clue` are those that the user chose, if any."""
    from printkit.lists.guesses.columns import Columns, clue_for, word_for
    from printkit.lists.guesses.rules import COLUMN_RULES

    if table.width == 1:
        return Columns(0, None)
    usable = usable_columns(table)
    if word is not None:
        return Columns(word, clue if clue is not None or not has_clues else clue_for(word, table, usable))
    if clue is not None or not has_clues:
        return Columns(word_for(-1 if clue is None else clue, table, usable), clue)
    return next(columns for rule in COLUMN_RULES if (columns := rule.guess(table, usable)))


def entries_of(table: Table, word: int, clue: int | None, cell_at: Callable[[str, Place], Cell]) -> list[Entry]:
    """Returns an entry for each row, duplicates included. `cell_at` makes a `Cell`, with any picture that it names."""
    entries = []
    for row in table.rows:
        if not row.cells[word]:
            message = f"the word is missing; {table.how_it_was_read}"
            raise LayoutError([in_cell(message, "fill the cell, or delete the row", table, row, word)])
        entries.append(
            Entry(cell_at(row.cells[word], row.place), cell_at("" if clue is None else row.cells[clue], row.place), row)
        )
    return entries
