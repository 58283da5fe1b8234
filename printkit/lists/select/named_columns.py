"""Gives a layout the columns that it asks for by name or number, where the guessed table may lack them."""

from collections.abc import Collection
from typing import NamedTuple

from printkit.core.problems import Place, mistake, quoted
from printkit.lists.table import SPARE_ROWS, Reading, Row, Table, checked, without_empty_columns
from printkit.spec.placeholders import fold

# These words may stand in place of a column's name or number.
NO_CHOICE, NO_COLUMN, ALL_COLUMNS = ("auto", ""), "none", "all"


class Wanted(NamedTuple):
    """Holds the columns that a layout asks for: their names, and the highest of their numbers."""

    # The names are in lower case with single spaces, as `fold` returns them.
    names: frozenset[str] = frozenset()
    highest_number: int = 0

    def with_columns(self, columns: Collection[str]) -> "Wanted":
        """Adds columns to those that are wanted. Each is a name, a number, or a word such as `auto`."""
        folded = set(map(fold, columns)) - {*NO_CHOICE, NO_COLUMN, ALL_COLUMNS}
        numbers = [int(name) for name in folded if name.isdecimal() and len(name) < 5]
        names = self.names | {name for name in folded if not name.isdigit()}
        return Wanted(names, max([self.highest_number, *numbers]))


def headed_by(names: Collection[str], rows: list[Row], reading: Reading, place: Place) -> Table:
    """Makes a table whose header is the row that contains the most of `names`.

    With no names, the table has a header only if the user set `header: yes`.
    """
    # This is imported late because its patterns are slow to compile, and most layouts have no table.
    from printkit.lists.guesses.top_rows import first_full_row, header_candidates, with_header_at

    rows = without_empty_columns(rows)
    if not rows or reading.header == "no" or not (names or reading.header == "yes"):
        return checked(Table([], rows), place)
    candidates = range(min(SPARE_ROWS, len(rows))) if rows[0].cells[1:] else header_candidates(rows)
    matches = {at: (len(set(map(fold, rows[at].cells)) & set(names)), len(rows[at].filled)) for at in candidates}
    best = max(matches, key=matches.__getitem__)
    table = with_header_at(best if matches[best][0] else first_full_row(rows), rows, reading)
    for name in sorted(names):
        if list(map(fold, table.names)).count(name) > 1:
            raise mistake(f"two columns are named {quoted(name)}", rows[best].place, "rename one of them")
    return checked(table, place)


def with_column_numbered(number: int, table: Table, rows: list[Row]) -> Table | None:
    """Returns the table with the columns that the guesses left out, if it needs them to have a column `number`.

    The user must then be counting those columns, such as row numbers, too. Otherwise, it returns None. `rows` are the
    file's rows before the guesses.
    """
    if not table.rows or not table.width < number <= len(rows[0].cells):
        return None
    numbers = {row.number for row in table.rows}
    kept = [row for row in rows if row.number in numbers]
    header = [row.cells for row in rows if row.number < kept[0].number and table.names and table.names[-1] in row.cells]
    return Table(header[-1] if header else [], kept)
