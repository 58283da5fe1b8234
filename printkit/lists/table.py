"""A table's rows, each knowing where it came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.core.files import MB
from printkit.core.problems import LayoutError, Place, Problem, Problems, counted, mistake, quoted
from printkit.spec.list_settings import Header
from printkit.spec.placeholders import fold

LARGEST_FILE = 50 * MB
MOST_ROWS, MOST_COLUMNS = 50_000, 1_000
# Room for a title and a header.
SPARE_ROWS = 20
MOST_NAMED = 6


class Row(NamedTuple):
    cells: list[str]
    # As the spreadsheet counts it.
    number: int
    place: Place

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Reading(NamedTuple):
    """How the user wants a table read, and where to say what was assumed."""

    header: Header
    separator: str
    sheet: str
    problems: Problems
    # The settings that the layout offers as options.
    options: frozenset[str] = frozenset()
    encoding: str = "auto"
    row_separator: str = "auto"
    # The language of the build, whose code page a text file may be in.
    language: str = "en"
    # The highest column that is asked for by its number.
    highest_column: int = 0
    has_chosen_columns: bool = False
    # A block that needs so many entries takes those that stand side by side, if the rows are fewer.
    fewest_entries: int = 0
    # The key that chooses such a block's main column.
    main_key: str = "answers"
    # Options that a user sets under another name, each with that name.
    aliases: tuple[tuple[str, str], ...] = ()

    def how_to_set(self, key: str, value: str) -> str:
        if alias := dict(self.aliases).get(key):
            return f"add --set {alias}={value}"
        return f"add --set {key}={value}" if key in self.options else f"write '{key}: {value}' in the block"


class Table(NamedTuple):
    # Empty if there is no header.
    names: list[str]
    rows: list[Row]
    # The columns that the numbers 1, 2 and so on stand for, if not simply the first, the second and so on.
    chosen: tuple[int | None, ...] = ()
    # The columns by which a layout has picked these rows. They are not what is meant to be printed.
    filtered_by: frozenset[int] = frozenset()

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)

    def columns(self) -> dict[str, int]:
        """By each name that a placeholder may use."""
        by_name = {fold(name): index for index, name in reversed(list(enumerate(self.names))) if name}
        numbered = enumerate(self.chosen or range(self.width), 1)
        return by_name | {str(number): index for number, index in numbered if index is not None}

    @property
    def how_it_was_read(self) -> str:
        """For the end of an error's message."""
        size = f"the list was read as {counted(len(self.rows), 'row')} in {counted(self.width, 'column')}"
        cells = ", ".join(map(quoted, (self.names or self.rows[0].cells)[:MOST_NAMED]))
        return f"{size}, headed {cells}" if self.names else f"{size}, starting with {cells}"

    def column_name(self, index: int) -> str:
        return quoted(self.names[index]) if self.names and self.names[index] else str(index + 1)

    def columns_named(self, indexes: Sequence[int]) -> str:
        """Such as "columns 3, 4 and 5"."""
        *others, last = map(self.column_name, indexes)
        return f"columns {', '.join(others)} and {last}" if others else f"column {last}"


def cleaned(cells: Iterable[str]) -> list[str]:
    return [cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b") for cell in cells]


def without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    """All as wide as each other."""
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [row._replace(cells=[row.cells[index] if index < len(row.cells) else "" for index in used]) for row in rows]


def rows_named(rows: Sequence[Row]) -> str:
    """Such as "rows 2, 3 and 7", so that one message can stand for many."""
    numbers = [str(number) for number in dict.fromkeys(row.number for row in rows)]
    if len(numbers) > MOST_NAMED:
        numbers[MOST_NAMED - 1 :] = [f"{len(numbers) - MOST_NAMED + 1:,} more"]
    return f"rows {', '.join(numbers[:-1])} and {numbers[-1]}" if numbers[1:] else f"row {numbers[0]}"


def too_large(name: str) -> LayoutError:
    message = f"the table is past the limit of {MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns"
    return mistake(message, Place(name), "split it, or delete cells that lie far from the rest")


def in_cell(message: str, hint: str, table: Table, row: Row, column: int) -> Problem:
    return Problem(f"row {row.number}, column {table.column_name(column)}: {message}", row.place, hint)
