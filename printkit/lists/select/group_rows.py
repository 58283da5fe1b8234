"""Gives each group of a class its own rows of a list that has the same group column as the class list."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.core.problems import Place, Problems, did_you_mean, mistake, quoted
from printkit.lists.table import SPARE_ROWS, Row, Table, rows_have


class Grouping(NamedTuple):
    """Describes the column that `--group-by` names."""

    heading: str
    # This maps each group's key to its name, as it is first written in the class list.
    names: Mapping[str, str]

    def column_in(self, headings: Sequence[str]) -> int | None:
        return next(
            (at for at, cell in enumerate(headings) if cell and group_key(cell) == group_key(self.heading)), None
        )

    def heading_among(self, rows: Sequence[Row]) -> str:
        """Returns the group column's heading as these rows spell it, or "" if no such heading stands above a group.

        A heading such as "Table" may also be a word of the list, so the cells below it decide.
        """
        for index, row in enumerate(rows[:SPARE_ROWS]):
            if row.filled[1:] and (column := self.column_in(row.cells)) is not None:
                cells = (cell for below in rows[index + 1 :] for cell in below.cells[column : column + 1] if cell)
                if any(key in self.names for cell in cells for key in self.groups_in(cell)):
                    return row.cells[column]
        return ""

    def groups_in(self, cell: str) -> list[str]:
        """Returns the keys of the groups that a cell names, such as "Red" or "Red, Blue"."""
        names = [cell] if group_key(cell) in self.names else re.split("[,;]", cell)
        return list(filter(None, map(group_key, names)))


def group_key(name: str) -> str:
    """Normalizes a group's name, so that capitals, spaces and the way in which accents are stored do not count."""
    return unicodedata.normalize("NFC", "".join(name.casefold().split()))


def rows_for_group(table: Table, grouping: Grouping, group: str | None, problems: Problems) -> Table:
    """Returns the rows of the group with this key, and the rows that name no group.

    The pages that the whole class shares have the group None, and get the rows of all groups.
    """
    if (column := grouping.column_in(table.names)) is None or table.width == 1:
        return table
    _warn_of_unknown_groups(table, column, grouping, problems)
    rows = []
    if group is not None:
        rows = [row for row in table.rows if not row.cells[column] or group in grouping.groups_in(row.cells[column])]
    if group and not rows:
        message = f"no row is for the group {quoted(grouping.names[group])}, in column {table.column_name(column)}"
        hint = "add rows for it; if this column is not meant for the class's groups, give it another heading"
        raise mistake(message, Place(table.rows[0].place.file), hint)
    # Pupils who are in no group get the whole list if every row belongs to some group.
    return table._replace(rows=rows or _each_once(table.rows, column), filtered_by=table.filtered_by | {column})


def _each_once(rows: Sequence[Row], column: int) -> list[Row]:
    """Leaves out the rows that only repeat an earlier row for another group."""
    first_groups: dict[tuple[str, ...], str] = {}
    kept = []
    for row in rows:
        others, group = (*row.cells[:column], *row.cells[column + 1 :]), group_key(row.cells[column])
        if first_groups.setdefault(others, group) == group:
            kept.append(row)
    return kept


def _warn_of_unknown_groups(table: Table, column: int, grouping: Grouping, problems: Problems) -> None:
    unknown = [
        (row, key) for row in table.rows for key in grouping.groups_in(row.cells[column]) if key not in grouping.names
    ]
    if unknown:
        first, key = unknown[0]
        message = f"{rows_have([row for row, _ in unknown])} a group that no pupil is in"
        hint = did_you_mean(key, grouping.names.values()) or "write the group as the class list does, or leave it empty"
        problems.warn(f"{message}, such as {quoted(first.cells[column])}", first.place, hint)
