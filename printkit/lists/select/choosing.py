"""Takes the rows and columns of a table that a layout asks for."""

from collections.abc import Callable

from printkit.core.problems import Place, Problems, counted, mistake, quoted, suggest
from printkit.core.rng import Stream
from printkit.lists.table import MOST_NAMED, Table
from printkit.spec.list_choice import ListChoice
from printkit.spec.placeholders import fold


def chosen_part(table: Table, choice: ListChoice, stream: Callable[[], Stream], problems: Problems) -> Table:
    """Returns the rows and columns that `choice` asks for. `stream` is called only if the rows are to be shuffled."""
    for name, values in choice.where.items():
        table = _filtered(table, name, values, choice.place("where").narrowed_to(name))
    table = table._replace(whole_list=table.whole_list or table.rows)
    if choice.shuffle:
        table = table._replace(rows=stream().shuffled(table.rows))
    if choice.take:
        if choice.take > len(table.rows):
            message = f"'take' asks for {choice.take:,} rows, and the list has only {len(table.rows):,}"
            problems.warn(message, choice.place("take"), "add rows, or take fewer")
        table = table._replace(rows=table.rows[: choice.take])
    if not choice.column:
        return table
    columns = [_column_index(table, name, choice.place("column").narrowed_to(name)) for name in choice.column]
    rows = [row._replace(cells=[row.cells[index] for index in columns]) for row in table.rows]
    if not (rows := [row for row in rows if row.filled]):
        raise choice.mistake("column", f"{table.columns_named(columns)} of the list is empty", "choose another")
    return Table([table.names[index] for index in columns] if table.names else [], rows)


def _filtered(table: Table, name: str, values: tuple[str, ...], place: Place) -> Table:
    column, wanted = _column_index(table, name, place), set(map(fold, values))
    if not (rows := [row for row in table.rows if fold(row.cells[column]) in wanted]):
        found = list(dict.fromkeys(row.cells[column] for row in table.rows))
        shown = ", ".join(map(quoted, found[:MOST_NAMED]))
        message = f"no row has {' or '.join(map(quoted, values[:MOST_NAMED]))} in column {table.column_name(column)}"
        raise mistake(message, place, f"that column has {counted(len(found), 'value')}, such as {shown}")
    whole = table.whole_list and [row for row in table.whole_list if fold(row.cells[column]) in wanted]
    return table._replace(rows=rows, filtered_by=table.filtered_by | {column}, whole_list=whole)


def _column_index(table: Table, name: str, place: Place) -> int:
    if (index := table.columns().get(fold(name))) is None:
        hint = suggest(name, table.names or table.columns(), "columns")
        raise mistake(f"there is no column {quoted(name)}; {table.how_it_was_read}", place, hint)
    return index
