"""Reads the column of a class list that says which pupils get large print."""

import re

from printkit.core.problems import mistake
from printkit.lists.select.pupils.headings import LARGE_PRINT_HEADING, plain_heading
from printkit.lists.table import Row, Table

YES, NO = "yes|y|true|1|x|✓|✔|s[ií]|oui|ja", "|no|n|false|0|-|–|non|nein"


def large_print_column(table: Table) -> int | None:
    headings = map(plain_heading, table.names)
    return next((at for at, heading in enumerate(headings) if re.fullmatch(LARGE_PRINT_HEADING, heading)), None)


def needs_large_print(row: Row, table: Table, column: int) -> bool:
    """Reads a pupil's cell. An error does not show the cell, which may be a private note."""
    cell = row.cells[column].casefold()
    if not re.fullmatch(f"{YES}|{NO}", cell):
        message = f"row {row.number} has neither yes nor no in column {table.column_name(column)}"
        raise mistake(message, row.place, "write yes for large print, or leave the cell empty")
    return bool(re.fullmatch(YES, cell))
