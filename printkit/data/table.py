"""A table's rows, each knowing where it came from."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from printkit.core.files import MB
from printkit.core.problems import LayoutError, Place, Problem, Problems, mistake, quoted
from printkit.spec.placeholders import fold

LARGEST_FILE = 50 * MB
MOST_ROWS, MOST_COLUMNS = 50_000, 1_000
# Room for a title and a header.
SPARE_ROWS = 20
Separator = Literal["auto", "comma", "semicolon", "tab", "dash", "colon", "bar", "none"]
Header = Literal["auto", "yes", "no"]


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
    separator: Separator
    sheet: str
    problems: Problems
    # The settings that the layout offers as options.
    options: frozenset[str] = frozenset()

    def how_to_set(self, key: str, value: str) -> str:
        return f"add --set {key}={value}" if key in self.options else f"write '{key}: {value}' in the block"


class Table(NamedTuple):
    # Empty if there is no header.
    names: list[str]
    rows: list[Row]

    @property
    def width(self) -> int:
        return len(self.rows[0].cells)

    def columns(self) -> dict[str, int]:
        """By each name that a placeholder may use."""
        by_name = {fold(name): index for index, name in reversed(list(enumerate(self.names))) if name}
        return by_name | {str(index + 1): index for index in range(self.width)}

    def column_name(self, index: int) -> str:
        return quoted(self.names[index]) if self.names and self.names[index] else str(index + 1)


def cleaned(cells: Iterable[str]) -> list[str]:
    return [cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b") for cell in cells]


def without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    """All as wide as each other."""
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [row._replace(cells=[row.cells[index] if index < len(row.cells) else "" for index in used]) for row in rows]


def too_large(name: str) -> LayoutError:
    message = f"the table is past the limit of {MOST_ROWS:,} rows or {MOST_COLUMNS:,} columns"
    return mistake(message, Place(name), "split it, or delete cells that lie far from the rest")


def in_cell(message: str, hint: str, table: Table, row: Row, column: int) -> Problem:
    return Problem(f"row {row.number}, column {table.column_name(column)}: {message}", row.place, hint)
