"""Parts of a layout that are filled from each row of a table: which columns they use, and which to blame."""

from collections.abc import Iterator, Sequence

from printkit.core.misfits import Misfit, MissingGlyph
from printkit.core.problems import LayoutError, Place, Problem, Problems, quoted, suggest
from printkit.data.table import Row, Table, in_cell
from printkit.engine.build import Build
from printkit.engine.tabular import Tabular
from printkit.spec.placeholders import Scope, fold, names_in
from printkit.spec.source import Node

MOST_BAD_ROWS = 20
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


class CellMistake(Exception):
    """Something went wrong with what a template makes of a row."""

    def __init__(self, cause: LayoutError | Misfit, template: Node) -> None:
        self.cause, self.template = cause, template

    def at(self, table: Table, row: Row) -> list[Problem]:
        """Names the cell. A mistake that no cell can have caused is raised, since every row would repeat it."""
        cause, columns, place = self.cause, table.columns(), self.template.place
        names = (name.removesuffix("?") for name in names_in(self.template))
        suspects = [columns[name] for name in names if name in columns]
        if isinstance(cause, LayoutError):
            found = cause.problems
            suspects = [column for column in suspects if any(_mentions(each, row.cells[column]) for each in found)]
        elif isinstance(cause, MissingGlyph):
            found = (Problem(str(cause), place.narrowed_to(cause.char), cause.hint),)
            suspects = [column for column in suspects if cause.char in row.cells[column]]
        else:
            found = (Problem(str(cause), place, cause.hint),)
        if not suspects:
            raise LayoutError(found)
        column = max(suspects, key=lambda column: len(row.cells[column]))
        return [in_cell(problem.message, problem.hint, table, row, column) for problem in found]


class BadRows:
    """Reports mistakes in rows, up to a number that is still worth reading."""

    def __init__(self, table: Table, problems: Problems) -> None:
        self._table, self._problems = table, problems
        self._count = 0

    @property
    def are_too_many(self) -> bool:
        return self._count >= MOST_BAD_ROWS

    def report(self, error: CellMistake, row: Row) -> None:
        for problem in error.at(self._table, row):
            self._count += 1
            self._problems.add(problem)


def _mentions(problem: Problem, cell: str) -> bool:
    """A message may give a path by its file's name, and a long text by its start."""
    return bool(cell) and cell.replace("\\", "/").rpartition("/")[2][:30] in problem.message
