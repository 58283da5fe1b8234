"""Holds a table, whose rows know where they came from, and phrases for naming rows and columns in messages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.core.files import MB
from printkit.core.hints import how_to_set
from printkit.core.problems import (
    LayoutError,
    Place,
    Problem,
    Problems,
    counted,
    joined_with_and,
    mistake,
    quoted,
)
from printkit.spec.list_settings import Header
from printkit.spec.placeholders import fold

LARGEST_FILE = 50 * MB
MOST_ROWS, MOST_COLUMNS = 50_000, 1_000
# Titles and a header may take up this many rows at the top of a list. They do not count against MOST_ROWS.
SPARE_ROWS = 20
# A message names at most this many rows, cells or values.
MOST_NAMED = 6


class Row(NamedTuple):
    cells: list[str]
    # The row's number in the spreadsheet.
    number: int
    place: Place
    # In a table of facts, this is the row's kind, such as "add" or "time".
    fact_kind: str = ""

    @property
    def filled(self) -> list[str]:
        """Returns the cells that are not empty."""
        return [cell for cell in self.cells if cell]


class Reading(NamedTuple):
    """Holds the user's settings for reading a list, and the `problems` that collect warnings about it."""

    header: Header
    separator: str
    sheet: str
    problems: Problems
    encoding: str = "auto"
    row_separator: str = "auto"
    # This is the build's language. It suggests which encodings a text file may be in.
    language: str = "en"
    # Each pair is a setting and the name of the layout's option through which `--set` changes it.
    options: tuple[tuple[str, str], ...] = ()
    # A class list may hold private notes on pupils, which must never be printed as names or quoted in a message.
    is_class_list: bool = False
    # A card may show "7 + 8 = 15" whole, but a drill or a jigsaw needs its two sides.
    splits_equations: bool = False

    def how_to_set(self, key: str, value: str) -> str:
        """Returns the part of a hint that tells the user how to give the setting `key` this value."""
        return how_to_set(key, value, dict(self.options).get(key))


class Table(NamedTuple):
    # These are the columns' headings. The list is empty if the table has no header.
    names: list[str]
    rows: list[Row]
    # These are the indexes of the columns that the placeholders $1, $2 and so on stand for. If the tuple is empty, the
    # placeholders count the columns from the left.
    chosen: tuple[int | None, ...] = ()
    # A layout's `where` picked the rows by these columns, so they are not guessed to hold the words or the clues.
    filtered_by: frozenset[int] = frozenset()
    # This column chooses each word's picture, and is never printed as text.
    picture_column: int | None = None
    # If the rows are only a part of a list, such as one group's, these are all of its rows.
    whole_list: list[Row] | None = None
    # A sample of facts is already in a random order, with any easier ones first.
    is_sample: bool = False

    @property
    def set_aside(self) -> frozenset[int | None]:
        """These columns have another job than to hold words or clues."""
        return self.filtered_by | {self.picture_column}

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)

    def columns(self) -> dict[str, int]:
        """Returns the index of a column for each name or number that a placeholder may use."""
        by_name = {fold(name): index for index, name in reversed(list(enumerate(self.names))) if name}
        numbered = enumerate(self.chosen or range(self.width), 1)
        return by_name | {str(number): index for number, index in numbered if index is not None}

    @property
    def how_it_was_read(self) -> str:
        """Describes the table's size and first row, for the end of an error's message."""
        size = f"the list was read as {counted(len(self.rows), 'row')} in {counted(self.width, 'column')}"
        cells = ", ".join(map(quoted, (self.names or self.rows[0].cells)[:MOST_NAMED]))
        return f"{size}, headed {cells}" if self.names else f"{size}, starting with {cells}"

    def column_name(self, index: int) -> str:
        """Returns how a message names a column: by its heading in quotes, or else by its number."""
        return quoted(self.names[index]) if self.names and self.names[index] else str(index + 1)

    def columns_named(self, indexes: Sequence[int]) -> str:
        """Returns a phrase such as "columns 3, 4 and 5"."""
        names = joined_with_and([self.column_name(index) for index in indexes])
        return f"columns {names}" if indexes[1:] else f"column {names}"


def cleaned(cells: Iterable[str]) -> list[str]:
    """Returns the cells without surrounding spaces, byte order marks or Windows line endings."""
    return [cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b") for cell in cells]


def without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    """Drops the columns that are empty in every row, and makes all rows equally long."""
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if all(len(row.cells) == len(used) for row in rows):
        return list(rows)
    return [row._replace(cells=[row.cells[index] if index < len(row.cells) else "" for index in used]) for row in rows]


def rows_without(rows: Sequence[Row], left_out: Sequence[Row]) -> list[Row]:
    """Removes the `left_out` rows. It compares by identity, so that an equal row elsewhere stays."""
    identities = set(map(id, left_out))
    return [row for row in rows if id(row) not in identities]


def rows_named(rows: Sequence[Row]) -> str:
    """Returns a phrase such as "rows 2, 3 and 7", so that one message can stand for many."""
    numbers = [str(number) for number in dict.fromkeys(row.number for row in rows)]
    if len(numbers) > MOST_NAMED:
        numbers[MOST_NAMED - 1 :] = [f"{len(numbers) - MOST_NAMED + 1:,} more"]
    return f"rows {joined_with_and(numbers)}" if numbers[1:] else f"row {numbers[0]}"


def rows_have(rows: Sequence[Row]) -> str:
    """Returns the start of a message, such as "row 2 has" or "rows 2 and 3 have"."""
    return f"{rows_named(rows)} {'has' if len({row.number for row in rows}) == 1 else 'have'}"


def checked(table: Table, place: Place) -> Table:
    """Returns the table, or raises an error if it has no rows or too many."""
    if not table.rows:
        raise mistake("this table has no rows to print", place, "add a row for each card or entry")
    if len(table.rows) > MOST_ROWS:
        raise too_large_error(place.file)
    return table


def too_large_error(name: str) -> LayoutError:
    message = f"the table is past the limit of {MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns"
    return mistake(message, Place(name), "split it, or delete cells that lie far from the rest")


def in_cell(message: str, hint: str, table: Table, row: Row, column: int) -> Problem:
    """Returns a problem whose message starts with the cell's row and column."""
    return Problem(f"row {row.number}, column {table.column_name(column)}: " + message, row.place, hint)
