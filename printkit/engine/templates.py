"""Parts of a layout that are filled from each row of a table, and the columns that they use."""

from collections.abc import Iterator, Sequence

from printkit.core.problems import LayoutError, Place, Problem, quoted, suggest
from printkit.data.table import Row, Table
from printkit.engine.build import Build
from printkit.engine.tabular import Tabular
from printkit.spec.placeholders import Scope, fold, names_in
from printkit.spec.source import Node

ONE_EMPTY_ROW = Table([], [Row([], 1, Place(""))])


def table_for(block: Tabular, templates: Sequence[Node], build: Build) -> tuple[Table, Build]:
    """The block's table, which has every column that the templates need."""
    used = {name: node for node in templates for name in names_in(node)}
    elsewhere = set(map(fold, build.scope))
    needed = [name for name in used if name not in elsewhere and not name.endswith("?")]
    table = ONE_EMPTY_ROW
    if block.has_table(build):
        names = {name.removesuffix("?") for name in used}
        by_name = {name for name in names if not name.isdigit()}
        table, build = block.table(sorted(by_name) if by_name.intersection(needed) else (), build)
        # A column such as Title wins over the built-in name, and shows that its row is the header.
        if (
            not table.names
            and table.rows[1:]
            and block.header != "no"
            and by_name & set(map(fold, table.rows[0].cells))
        ):
            table = Table(table.rows[0].cells, table.rows[1:])
        if not by_name:
            _warn_of_unused_columns(table, names, build)
    hints = {
        name: suggest(name, table.names or table.columns(), "columns") for name in needed if name not in table.columns()
    }
    if hints:
        raise LayoutError(
            Problem(f"there is no column {quoted(name)}", used[name].place.narrowed_to(name), hint)
            for name, hint in hints.items()
        )
    return table, build


def scopes_of(table: Table, outer: Scope) -> Iterator[tuple[Row, Scope]]:
    """Each row, with the values of the placeholders for it."""
    shared, columns = dict(outer), table.columns()
    for row in table.rows:
        yield row, shared | {name: row.cells[index] for name, index in columns.items()}


def _warn_of_unused_columns(table: Table, numbers: set[str], build: Build) -> None:
    if unused := [index for index in range(table.width) if str(index + 1) not in numbers]:
        row = next((row for row in table.rows if row.cells[unused[0]]), table.rows[0])
        columns, example = ", ".join(map(table.column_name, unused)), quoted(row.cells[unused[0]])
        hint = "if it is part of the cell before, put that in quotes; to print it, edit a copy of the layout"
        build.problems.warn(
            f"the cards leave out column {columns}, such as {example} in row {row.number}", row.place, hint
        )
