"""Warns of rows that will print, but probably not as the teacher meant them to."""

import re

from printkit.core.problems import quoted
from printkit.core.shifts import MATHS
from printkit.lists.table import Reading, Row, Table, rows_have

# This matches the separators that people put between a word and its meaning.
SEPARATOR = re.compile(r"\S(?:[ \xa0]{2,}|\t| [-–—=|→] |=|-{2,}|->|: )\s?\S")
CALCULATION = re.compile(r"\d[\W_]+\d|\d[\W_]*= ?[?_□]")


def warn_of_odd_rows(table: Table, first: int, second: int | None, second_name: str, reading: Reading) -> None:
    """Warns of rows that differ from the others in the columns `first` and `second`.

    `second_name` is what messages call a cell of the second column, such as "clue" or "back".
    """
    warn, rows = reading.problems.warn, table.rows
    if second is None:
        unsplit = [row for row in rows if SEPARATOR.search(_words(row, first))] if table.width == 1 else []
        unsplit = [row for row in unsplit if not CALCULATION.search(row.cells[first])]
        # If most rows have a separator, it belongs to the entries, or the splitting has already warned of it.
        if unsplit and len(unsplit) <= len(rows) / 2 and reading.separator == "auto":
            hint = "put a tab between the parts; if it is one entry, " + reading.how_to_set("separator", "none")
            _warn_of_unsplit(unsplit, first, hint, reading)
        return
    if len(rows) > 2 and all(re.match(r"\d+[.)] [^\W\d]", row.cells[second]) for row in rows[:-1]):
        message = f"the {second_name}s are numbered, such as {quoted(rows[0].cells[second])}"
        warn(message, rows[0].place, "if this is one list in two columns, put each entry on a line of its own")
    lacking_second = [row for row in rows if row.cells[first] and not row.cells[second]]
    if len(lacking_second) > len(rows) * 2 / 3 and (full := [row for row in rows if row.cells[second]]):
        message = f"only {rows_have(full)} a {second_name}, such as {quoted(full[0].cells[second])}"
        hint = "give the others one too; if each line is one entry, " + reading.how_to_set("separator", "none")
        warn(message, full[0].place, hint)
        return
    empty: list[Row] = []
    unsplit = []
    for row in lacking_second:
        is_unsplit = len(row.filled) == 1 and (
            SEPARATOR.search(_words(row, first)) or re.search("[,;]", _words(row, first))
        )
        (unsplit if is_unsplit else empty).append(row)
    if unsplit:
        _warn_of_unsplit(unsplit, first, "divide it as the other rows are divided", reading)
    if empty:
        message = f"{rows_have(empty)} no {second_name}: {quoted(empty[0].cells[first])}"
        hint = "fill it in; delete a heading, and join a line that goes on from the row above to that row"
        warn(message, empty[0].place, hint)


def _words(row: Row, column: int) -> str:
    """Returns a cell with a digit in place of its maths, whose signs divide nothing."""
    return MATHS.sub("0", row.cells[column])


def _warn_of_unsplit(rows: list[Row], column: int, hint: str, reading: Reading) -> None:
    message = f"{rows_have(rows)} two parts that are not split into columns: {quoted(rows[0].cells[column])}"
    reading.problems.warn(message, rows[0].place, hint)
