"""Reads a class list: each pupil's name and group, and the options that are set for her. Nothing else is kept."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.core.encodings import DecodedWords
from printkit.core.files import Files
from printkit.core.hints import OPTION_PREFIX, Change, Wording, parts_of
from printkit.core.problems import Place, Problem, Problems, mistake, quoted
from printkit.core.spelling import nearest
from printkit.lists.select.group_rows import Grouping, group_key
from printkit.lists.select.pupils.cells import class_rows
from printkit.lists.select.pupils.columns import (
    chosen_columns,
    class_table,
    guessed_column,
    headed_columns,
    lists_relatives,
)
from printkit.lists.select.pupils.groups import group_column, warn_of_empty_cells
from printkit.lists.select.pupils.headings import heading_kind, plain_heading
from printkit.lists.select.pupils.large_print import large_print_column, needs_large_print
from printkit.lists.select.pupils.names import (
    first_name_in,
    has_note,
    have_surname_first,
    in_spoken_order,
    without_initials,
    without_note,
)
from printkit.lists.select.pupils.rows import (
    is_title,
    warn_of_titles,
    with_names_only,
    without_other_people,
    without_titles,
)
from printkit.lists.table import Row, Table, rows_named, without_empty_columns
from printkit.spec.options import Option

MOST_PUPILS, LONGEST_NAME = 1000, 80
# A school's export may have a row for each parent too.
MOST_ROWS = 5 * MOST_PUPILS
LONGEST_CELL = 1000
FIRST_NAME_HEADINGS = ("first", "pupil-first", "preferred")
SPANISH_HEADING = re.compile("nombre|alumn|estudiante")


class Pupil(NamedTuple):
    name: str
    # This is always a part of `name`.
    first_name: str
    place: Place
    # These are the options that the class list sets for this pupil, with their values as they are written there.
    options: dict[str, str]
    # This is the pupil's cell in the column of `--group-by`.
    group: str
    is_large_print: bool


class ChosenColumns(NamedTuple):
    """Holds the headings or numbers that the user gave to `--name-columns` and to `--group-by`."""

    names: Sequence[str]
    group: str | None


def read_class(
    path: Path, chosen: ChosenColumns, files: Files, options: Mapping[str, Option], language: str, problems: Problems
) -> tuple[list[Pupil], Grouping | None]:
    """Returns the pupils of a class list, and its groups if the user asked for any. `options` are the layout's."""
    file_problems = Problems()
    table = pupils_table(rows_within_limits(path, files, language, file_problems), path, chosen, options, problems)
    if chosen.names:
        columns = chosen_columns(table, chosen.names)
    else:
        columns = headed_columns(table) if table.names else [guessed_column(table, problems)]
    table = table._replace(rows=with_names_only(without_titles(table.rows, columns, problems), columns))
    named = _named_rows(table, columns, problems)
    _check_count(len(named), MOST_PUPILS, path)
    group_at = group_column(table, chosen.group) if chosen.group else None
    option_by_column = _option_columns(table, columns, group_at, options, problems)
    large_print_at, pupils = large_print_column(table), []
    first_names = _first_names(table, columns)
    for row, name in named:
        values = {option: row.cells[at] for at, option in option_by_column.items() if row.cells[at]}
        group = "" if group_at is None else row.cells[group_at]
        is_large_print = large_print_at is not None and needs_large_print(row, table, large_print_at)
        pupils.append(Pupil(name, first_names.get(row.number) or name, row.place, values, group, is_large_print))
    for warning in file_problems.warnings:
        problems.add(_showing_only_names(warning, pupils))
    if group_at is None:
        return pupils, None
    warn_of_empty_cells([row for row, _ in named], table, group_at, problems)
    names = {group_key(pupil.group): pupil.group for pupil in reversed(pupils)}
    return pupils, Grouping(table.names[group_at] if table.names else "", names)


def rows_within_limits(path: Path, files: Files, language: str, problems: Problems) -> list[Row]:
    rows = class_rows(path, files, language, problems)
    _check_count(len(rows), MOST_ROWS, path)
    return [row._replace(cells=[cell[:LONGEST_CELL] for cell in row.cells]) for row in rows]


def pupils_table(
    rows: list[Row], path: Path, chosen: ChosenColumns, options: Iterable[str], problems: Problems
) -> Table:
    """Returns the table whose columns `chosen` refers to. `options` are the names of the layout's options."""
    headings = set(map(plain_heading, options))
    if chosen.group and not chosen.group.isdecimal():
        headings.add(plain_heading(chosen.group))
    table = without_other_people(class_table(rows, chosen.names, headings, problems), problems)
    _check_count(len(table.rows), MOST_ROWS, path)
    return table if chosen.names or table.names else _without_title_above_columns(table, problems)


def _showing_only_names(warning: Problem, pupils: list[Pupil]) -> Problem:
    """Replaces the sample words in a warning about the encoding by pupils' names, since a sample may be a note."""
    names = DecodedWords([pupil.name for pupil in pupils if not pupil.name.isascii()])
    parts = (names if isinstance(part, DecodedWords) else part for part in parts_of(warning.message))
    return warning._replace(message=Wording(*parts))


def _check_count(count: int, most: int, path: Path) -> None:
    if not count:
        raise mistake("the class list has no names", Place(str(path)), "add a row for each pupil")
    if count > most:
        raise mistake(f"{count:,} names are past the limit of {MOST_PUPILS:,}", Place(str(path)), "split the list")


def _without_title_above_columns(table: Table, problems: Problems) -> Table:
    first, *others = table.rows
    if len(first.filled) > 1 or table.width == 1 or not others or not is_title(first.filled[0]):
        return table
    warn_of_titles([first], quoted(first.filled[0]), problems)
    return Table([], without_empty_columns(others))


def _option_columns(
    table: Table, name_columns: list[int], group_at: int | None, options: Mapping[str, Option], problems: Problems
) -> dict[int, str]:
    """Returns the name of the option that each column sets, by the column's index.

    No column may set free text, since a private note could then be printed. The exception is a text option whose
    default is `auto`, which a column may set to a number.
    """
    by_heading, found = {plain_heading(name): name for name in options}, {}
    for at, heading in enumerate(table.names):
        if at in name_columns or heading_kind(heading) or at == large_print_column(table):
            continue
        place, name = Place(table.rows[0].place.file), by_heading.get(plain_heading(heading))
        if not name:
            settable = ["large-print", *(each for each in by_heading if options[by_heading[each]].kind != "text")]
            if at != group_at and (meant := nearest(plain_heading(heading), settable)):
                problems.warn(f"the column {quoted(heading)} sets no option", place, f"did you mean '{meant}'?")
        elif options[name].kind != "text" or (
            options[name].default == "auto" and all(re.fullmatch(r"\d{0,2}|auto", row.cells[at]) for row in table.rows)
        ):
            found[at] = name
        elif at != group_at:
            message = f"the column {quoted(heading)} is not used, since a class list's only printed text is the name"
            problems.warn(
                message, place, Wording("to set it for the whole class, ", Change({OPTION_PREFIX + name: None}))
            )
    return found


def _named_rows(table: Table, columns: list[int], problems: Problems) -> list[tuple[Row, str]]:
    """Returns each pupil's row with the name to print, and warns of left-out notes and of repeated names."""
    by_column = [_names_in(table, column, is_full_name=not columns[1:]) for column in columns]
    named = [(row, " ".join(filter(None, parts))) for row, *parts in zip(table.rows, *by_column, strict=True)]
    for row, name in named:
        if len(name) > LONGEST_NAME:
            message = f"the name in row {row.number} is past the limit of {LONGEST_NAME} letters"
            raise mistake(message, row.place, "shorten it")
    if noted := [(row, name) for row, name in named if any(has_note(row.cells[at], name) for at in columns)]:
        message = f"what stands beside a name is not printed, in {rows_named([row for row, _ in noted])}"
        hint = "write the name alone, with capitals; for surnames before commas, head the column 'Last, First'"
        problems.warn(f"{message}: the first prints as {quoted(noted[0][1])}", noted[0][0].place, hint)
    firsts = {name: row for row, name in reversed(named)}
    repeats = [row for row, name in named if firsts[name] is not row]
    if repeats and lists_relatives(table):
        message = f"a name that comes again beside another relative counts as one pupil, in {rows_named(repeats)}"
        problems.warn(message, repeats[0].place, "if they are two pupils, add an initial to tell them apart")
        return [(row, name) for row, name in named if firsts[name] is row]
    if repeats:
        message = f"a name is on the list twice, in {rows_named(repeats)}, and gets a second set of sheets"
        problems.warn(message, repeats[0].place, "add an initial to tell them apart")
    return named


def _names_in(table: Table, column: int, is_full_name: bool) -> list[str]:
    """Returns the column's names without notes. `is_full_name` says that no other column has a part of the name."""
    names = [without_note(row.cells[column]) for row in table.rows]
    has_surname_first = is_full_name and _has_surname_first(table, column, names)
    return [in_spoken_order(name, has_surname_first) for name in names]


def _first_names(table: Table, columns: list[int]) -> dict[int, str]:
    """Returns each pupil's first name, by the number of her row."""
    headed = [at for at in columns if table.names and heading_kind(table.names[at]) in FIRST_NAME_HEADINGS]
    column = (headed or columns)[0]
    if headed or columns[1:]:
        found = [without_initials(name) for name in _names_in(table, column, is_full_name=not columns[1:])]
    else:
        names = [without_note(row.cells[column]) for row in table.rows]
        has_surname_first = _has_surname_first(table, column, names)
        found = [first_name_in(name, has_surname_first) for name in names]
    return {row.number: name for row, name in zip(table.rows, found, strict=True)}


def _has_surname_first(table: Table, column: int, names: list[str]) -> bool:
    heading = table.names[column] if table.names else ""
    # Canvas, whose export has the heading "SIS Login ID", always writes the surname first.
    is_sorted = heading_kind(heading) == "sorted" or "sis login id" in map(plain_heading, table.names)
    is_spanish = bool(SPANISH_HEADING.search(plain_heading(heading)))
    return is_sorted or have_surname_first(names, has_double_surnames=is_spanish)
