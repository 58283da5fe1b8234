"""Parts of a layout that are filled from each row of a table, and the columns that they use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.core.problems import LayoutError, Place, Problem, quoted, suggest
from printkit.engine.build import Build
from printkit.engine.fetching import NO_CHOICE, highest_number, names_among
from printkit.engine.tabular import Tabular
from printkit.lists.table import Reading, Row, Table
from printkit.spec.doubts import doubt_placeholders
from printkit.spec.fields import field
from printkit.spec.placeholders import Scope, fold, names_in, scalars_in, with_arguments
from printkit.spec.source import Node

ONE_EMPTY_ROW = Table([], [Row([], 1, Place(""))])


@dataclass(frozen=True)
class Templated(Tabular):
    columns: tuple[str, ...] = field(
        (), "The columns that `${1}`, `${2}` and so on stand for: each a name, a number, `auto` or `none`."
    )


def table_for(block: Templated, templates: Sequence[Node], build: Build) -> tuple[Table, Build]:
    """The block's table, which has every column that the templates need."""
    used = {name: each for node in templates for each in scalars_in(node) for name in names_in(each)}
    # Where the columns go by number, a word of the list must not be taken for the heading of an option's column.
    options = set(map(fold, build.layout.options)) if block.columns else set()
    used = {name: node for name, node in used.items() if name not in options}
    mistyped = [node for node in templates if doubt_placeholders(node, build.problems)]
    elsewhere = set(map(fold, build.scope))
    needed = [name for name in used if name not in elsewhere and not name.endswith("?")]
    table = ONE_EMPTY_ROW
    # Among named lists, cards that use no column are just one card.
    if block.source(build) and (block.data or needed or build.supplies.lists.replaces_all):
        names = {name.removesuffix("?") for name in used}
        by_name = {name for name in names if not name.isdigit()}
        reading = block.reading(build, block.columns)
        if not block.columns:
            reading = reading._replace(highest_column=highest_number(names))
        wanted = [*(sorted(by_name) if by_name.intersection(needed) else ()), *names_among(block.columns)]
        table, build = block.table(wanted, build, reading)
        # A column such as Title wins over the built-in name, and shows that its row is the header.
        may_have_header = not table.names and table.rows[1:] and reading.header != "no"
        if may_have_header and by_name & set(map(fold, table.rows[0].cells)):
            table = Table(table.rows[0].cells, table.rows[1:])
        if block.columns:
            table = table._replace(chosen=_chosen(block, table))
        # A mistyped placeholder is why its column is not used.
        if not by_name and not mistyped:
            _warn_of_doubts(block, table, names, reading)
    if missing := [name for name in needed if name not in table.columns()]:
        how = f"; {table.how_it_was_read}" if block.is_from_file(table) else ""
        raise LayoutError(
            Problem(
                f"there is no column {quoted(name)}{how}",
                used[name].place.narrowed_to(name),
                _column_hint(name, table, used[name].place),
            )
            for name in missing
        )
    return table, build


def _column_hint(name: str, table: Table, place: Place) -> str:
    columns = table.names or table.columns()
    hint = suggest(name, with_arguments(columns, place))
    return hint if hint.startswith("did you") else suggest(name, columns, "columns")


def scopes_of(table: Table, build: Build) -> Iterator[tuple[Row, Scope]]:
    """Each row, with the values of the placeholders for it."""
    options = set(map(fold, build.layout.options)) if table.chosen else set()
    shared, columns = dict(build.scope), {name: at for name, at in table.columns().items() if name not in options}
    for row in table.rows:
        yield row, shared | {name: row.cells[index] for name, index in columns.items()}


def _chosen(block: Templated, table: Table) -> tuple[int | None, ...]:
    """Each `auto` takes the first column that is still free."""
    from printkit.lists.read.numbering import numbers_rows

    named = [block.chosen_column(choice, table, "columns") for choice in block.columns]
    start = 1 if any(index is not None for index in named) and numbers_rows(table) else 0
    free = (index for index in range(start, table.width) if index not in named and index not in table.filtered_by)
    return tuple(
        next(free, None) if fold(choice) in NO_CHOICE else index
        for choice, index in zip(block.columns, named, strict=True)
    )


def _warn_of_doubts(block: Templated, table: Table, numbers: set[str], reading: Reading) -> None:
    columns = table.columns()
    printed = [columns[number] for number in sorted(numbers) if number in columns]
    # Whoever chooses a column knows that there are others.
    if all(fold(choice) in NO_CHOICE for choice in block.columns):
        _warn_of_unused_columns(table, printed, bool(block.columns), reading)
    if block.is_from_file(table) and printed and numbers <= {"1", "2"}:
        from printkit.lists.read.doubts import warn_of_odd_rows

        second = printed[1] if len(printed) > 1 else None
        warn_of_odd_rows(table, printed[0], second, "back" if block.columns else "second cell", reading)


def _warn_of_unused_columns(table: Table, printed: list[int], can_choose: bool, reading: Reading) -> None:
    if unused := [index for index in range(table.width) if index not in printed and index not in table.filtered_by]:
        row = next((row for row in table.rows if row.cells[unused[0]]), table.rows[0])
        columns, example = table.columns_named(unused), quoted(row.cells[unused[0]])
        fix = "edit a copy of the layout"
        if can_choose and "back" in reading.options:
            fix = reading.how_to_set("back", str(unused[0] + 1))
        hint = f"if it is part of the cell before, put that in quotes; to print it, {fix}"
        reading.problems.warn(f"the cards leave out {columns}, such as {example} in row {row.number}", row.place, hint)
