"""Describes the columns of a class list, for the menus of static/classes/columns.js."""

from pathlib import Path
from typing import Any

from printkit.core.files import Files
from printkit.core.problems import LayoutError, Problems
from printkit.lists.select.pupils.columns import column_indexes, split_at_commas
from printkit.lists.select.pupils.headings import plain_heading
from printkit.lists.select.pupils.pupil import ChosenColumns, pupils_table, rows_within_limits
from printkit.lists.table import Row, Table
from printkit.spec.setting_parsers import read_columns
from printkit.web.orders import WorkOrder

MOST_COLUMNS, LONGEST_LABEL = 200, 40


def described_columns(order: WorkOrder) -> dict[str, Any]:
    """Lists the columns, and tells which the order has chosen. This works even if the build cannot find the names."""
    path, settings = Path(order.names), dict(order.pairs)
    chosen = ChosenColumns(read_columns(settings.get("name-columns", "")), settings.get("group-by"))
    rows = rows_within_limits(path, Files(order.files), settings.get("language") or "en", Problems())
    table = _table(rows, path, chosen)
    is_one_column = len(rows[0].cells) == 1
    # A single column such as "Ross, Ben" can be taken apart.
    if table.width == 1 and any(row.cells[1] for row in split_at_commas(table).rows):
        table = split_at_commas(table)
    indexes = column_indexes(table)
    return {
        "columns": [_column(table, at, is_one_column) for at in range(min(table.width, MOST_COLUMNS))],
        "names": [indexes.get(plain_heading(name), -1) for name in chosen.names],
        "group": indexes.get(plain_heading(chosen.group), -1) if chosen.group else None,
        "is_one_column": is_one_column,
        "has_headings": bool(table.names),
        "has_known_headings": bool(_table(rows, path, ChosenColumns((), None)).names),
    }


def _table(rows: list[Row], path: Path, chosen: ChosenColumns) -> Table:
    try:
        return pupils_table(rows, path, chosen, (), Problems())
    except LayoutError:
        # The build reports this, and choosing a column may be what mends it.
        return Table([], rows)


def _column(table: Table, at: int, is_one_column: bool) -> dict[str, str]:
    """Describes a column. `as_heading` is the setting that chooses it if the first row counts as the headings."""
    top = table.names or table.rows[0].cells
    heading = plain_heading(top[at])
    is_unique = [*map(plain_heading, top)].count(heading) == 1
    can_be_named = heading and is_unique and not (is_one_column or heading.isdecimal() or "," in top[at])
    return {
        "heading": table.names[at][:LONGEST_LABEL] if table.names and not is_one_column else "",
        "first": next((row.cells[at] for row in table.rows if row.cells[at]), "")[:LONGEST_LABEL],
        "as_heading": top[at] if can_be_named else str(at + 1),
    }
