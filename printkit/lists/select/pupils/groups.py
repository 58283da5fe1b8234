"""Finds the column of a class list that `--group-by` names."""

from collections.abc import Sequence

from printkit.core.problems import Place, Problems, did_you_mean, mistake, quoted
from printkit.lists.select.pupils.columns import MOST_COLUMNS_SHOWN, column_indexes
from printkit.lists.select.pupils.headings import plain_heading
from printkit.lists.table import Row, Table, rows_have


def group_column(table: Table, chosen: str) -> int:
    """Returns the index of the column with this heading or number. An error shows headings, and never a cell."""
    if (column := column_indexes(table).get(plain_heading(chosen))) is not None:
        return column
    headings = list(filter(None, table.names))
    hint = "add a row of headings, such as Name and Group, and give each pupil a group"
    if headings[1:]:
        shown = ", ".join(map(quoted, headings[:MOST_COLUMNS_SHOWN]))
        hint = did_you_mean(chosen, headings) or f"the columns are {shown}"
    raise mistake(f"the class list has no column {quoted(chosen)} to group by", Place(table.rows[0].place.file), hint)


def warn_of_empty_cells(rows: Sequence[Row], table: Table, column: int, problems: Problems) -> None:
    if empty := [row for row in rows if not row.cells[column]]:
        outcome = "those pupils are a group of their own" if empty[1:] else "that pupil is a group of their own"
        message = f"{rows_have(empty)} nothing in column {table.column_name(column)}, so {outcome}"
        problems.warn(message, empty[0].place, "fill in the group")
