"""Gets the table that a block asks for: from a file, from rows in the layout, from `lists`, or from `facts`."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.block.build import Build
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.core.rng import Stream
from printkit.lists.reading import Data
from printkit.lists.select.named_columns import Wanted
from printkit.lists.table import Reading, Row, Table
from printkit.spec.convert import convert
from printkit.spec.fields import Declared, fields_of
from printkit.spec.list_choice import ListChoice
from printkit.spec.list_settings import ListSettings
from printkit.spec.placeholders import fold
from printkit.spec.source import Scalar


class Request(NamedTuple):
    """Says how to read a table, and which of its columns are asked for by name."""

    reading: Reading
    wanted: Wanted = Wanted()
    # The named lists that are being fetched, each of which is made from the next. A repeated name would be a cycle.
    names: tuple[str, ...] = ()
    # If the table is a sample of facts, it has at least so many rows.
    fewest_facts: int = 0


def usual_reading(build: Build, place: Place) -> Reading:
    """Returns the default settings for reading a table. With `list-options`, they come from the layout's options."""
    settings: dict[str, Any] = {}
    for key, declared in fields_of(ListSettings).items():
        settings[declared.attribute] = declared.default
        if build.layout.list_options:
            option = Scalar(f"${{{key}}}", place, plain=False)
            settings[declared.attribute] = convert(option, declared.hint, key, build.reader)
    options = tuple((key, name) for key in fields_of(ListSettings) if (name := build.option_for(key)))
    return Reading(**settings, problems=build.problems, language=build.language, options=options)


def with_settings_of(written: Declared, reading: Reading) -> Reading:
    """Returns `reading`, overridden by the list settings that `written` states explicitly in its YAML."""
    own = (declared.attribute for key, declared in fields_of(ListSettings).items() if written.value_node(key))
    return reading._replace(**{attribute: getattr(written, attribute) for attribute in own})


def fetch(data: Data, request: Request, build: Build) -> tuple[Table, Build]:
    """Returns the table, and a `Build` that also looks for pictures in the folder of the table's file."""
    build.context.lists_read.add(data.given_as)
    if data.choice:
        return _fetch_part(data.choice, request, build)
    if data.path:
        return _read(data.path, None, request, build), build.beside(data.path)
    if data.file:
        path = build.context.tables.files.find(data.file, build.folders(data.place))
        return _read(path, data.place, request, build), build.beside(path)
    wanted = _with_group_column(request.wanted, data.rows, build)
    return _for_group(data.written_table(request.reading, wanted), build), build


def _read(path: Path, named_at: Place | None, request: Request, build: Build) -> Table:
    tables = build.context.tables
    wanted = _with_group_column(request.wanted, tables.file(path, request.reading, named_at).rows, build)
    return _for_group(tables.read(path, request.reading, wanted, named_at), build)


def _with_group_column(wanted: Wanted, rows: Sequence[Row], build: Build) -> Wanted:
    """Adds the column of `--group-by` to the wanted columns, if the rows have such a column."""
    grouping = build.context.grouping
    return wanted.with_columns([grouping.heading_among(rows)]) if grouping else wanted


def _for_group(table: Table, build: Build) -> Table:
    """Returns the rows for the current copy's group. A list with no column of `--group-by` stays whole."""
    if not (grouping := build.context.grouping):
        return table
    from printkit.lists.select.group_rows import rows_for_group

    key = build.location.group.key if build.location.group else None
    return build.once_for(
        table,
        (rows_for_group, key),
        lambda: rows_for_group(table, grouping, key, build.problems)._replace(whole_list=table.rows),
    )


def _fetch_part(choice: ListChoice, request: Request, build: Build) -> tuple[Table, Build]:
    """Fetches the table that a choice of rows and columns starts from, and returns the chosen part."""
    from printkit.lists.select.choosing import chosen_part

    wanted = request.wanted.with_columns((*choice.column, *choice.where))
    fewest_facts = max(request.fewest_facts, choice.take or 0)
    inner = Request(with_settings_of(choice, request.reading), wanted, request.names, fewest_facts)
    if choice.facts:
        from printkit.block.data.fact_tables import table_of_facts

        table = table_of_facts(choice.facts, fewest_facts, choice.place(), build)
    elif choice.file:
        table, build = fetch(Data(choice.file, place=choice.place("file")), inner, build)
    else:
        data = _named_list(choice, request.names, build)
        table, build = fetch(data, inner._replace(names=(*request.names, fold(choice.list))), build)
    return chosen_part(table, choice, partial(_stream, request.names, build), build.problems), build


def _named_list(choice: ListChoice, being_fetched: Collection[str], build: Build) -> Data:
    named, name = build.lists.named, choice.list
    if fold(name) not in named:
        hint = suggest(name, named, "lists") if named else "name it at the top level, as in 'lists: {words: words.csv}'"
        raise mistake(f"there is no list named {quoted(name)}", choice.place("list"), hint)
    if fold(name) in being_fetched:
        raise choice.mistake("list", f"the list {quoted(name)} is made from itself", "name a file or another list")
    return named[fold(name)]


def _stream(names: tuple[str, ...], build: Build) -> Stream:
    """Returns the random stream for shuffling a list.

    A named list has one stream for the whole copy, so that all blocks see one order. Any other list uses its block's.
    """
    if names:
        return build.context.stream(("list", names[-1], *build.location.copy_key), "lists")
    return build.stream("lists", "shuffle")
