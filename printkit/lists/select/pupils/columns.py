"""Decides which row of a class list has its headings, and which columns have the names."""

from collections.abc import Collection, Sequence
from typing import NoReturn

from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, Problems, counted, mistake, quoted
from printkit.lists.select.pupils.cells import MOST_ROWS_ABOVE
from printkit.lists.select.pupils.headings import (
    OTHER_HEADING,
    ROLE_LIKE_HEADINGS,
    SURNAME_LIKE_HEADINGS,
    HeadingKind,
    heading_kind,
    plain_heading,
)
from printkit.lists.select.pupils.names import NOTE_START, comma_parts, have_surname_first, is_code, without_note
from printkit.lists.table import Row, Table

MOST_COLUMNS_SHOWN = 12
# These scores say how much a column without a heading looks like names, from least to most. ONE_CASE is a column that
# is mostly all in capitals or all in lower case.
NO_NAMES, ONE_CASE, FIRST_NAMES, FULL_NAMES = range(4)
HOW_TO_CHOOSE = Wording(
    "head the names' column 'Name', or ",
    Variants(
        Wording("choose it, as in ", Flag("name-columns", "2"), " or ", Flag("name-columns", "2,1")),
        page=Wording("choose it in ", Flag("name-columns")),
    ),
)


def class_table(rows: list[Row], chosen: Sequence[str], options: Collection[str], problems: Problems) -> Table:
    """Returns the class list as a table, with its header if it has one.

    `chosen` are the columns of `--name-columns`, and `options` are the headings that set one of the layout's options.
    """
    top = _header_index(rows, chosen, options)
    table = Table([], rows) if top is None else Table(rows[top].cells, rows[top + 1 :])
    if top:
        message = f"{counted(top, 'row')} above the headings, from {quoted(rows[0].filled[0])}, names no pupil"
        problems.warn(message, rows[0].place, "if it does, move it below them")
    # A list that was pasted together from several pages repeats its headings.
    table = table._replace(rows=[row for row in table.rows if row.cells != table.names])
    return split_at_commas(table) if table.rows and table.width == 1 and "2" in chosen else table


def _header_index(rows: list[Row], chosen: Sequence[str], options: Collection[str]) -> int | None:
    named = {plain_heading(name) for name in chosen if not name.isdecimal()}
    top = list(enumerate(rows[:MOST_ROWS_ABOVE]))
    if named:
        return next((index for index, row in top if named <= set(map(plain_heading, row.cells))), 0)
    width = len(rows[0].cells)
    top = top if width > 1 else top[:3]
    headers = [index for index, _ in top if _has_name_heading(rows, index, chosen)]
    if not headers and width > 1:
        # Titles have a single cell.
        first_full = [(index, row) for index, row in top if len(row.filled) > 1][:1]
        headers = [index for index, row in first_full if _has_other_heading(row, options)]
    # Of "Pupils" and then "Name, Level", the first is a title.
    return max(headers, key=lambda index: len(rows[index].filled), default=None)


def _has_name_heading(rows: list[Row], index: int, chosen: Sequence[str]) -> bool:
    row, cells = rows[index], _headings(rows[index].cells)
    # A word that repeats in its column, as "Student" does in a column of roles, is no heading.
    columns = [
        at
        for at, cell in enumerate(cells)
        if heading_kind(cell) and not any(other.cells[at] == cell and other.cells != row.cells for other in rows)
    ]
    ambiguous = SURNAME_LIKE_HEADINGS + ROLE_LIKE_HEADINGS if index else SURNAME_LIKE_HEADINGS
    if len(columns) != 1 or not columns[0] or plain_heading(cells[columns[0]]) not in ambiguous:
        return bool(columns)
    if _has_other_heading(row, ()) or list(chosen) == [str(columns[0] + 1)]:
        return True
    if not (index or chosen):
        _refuse(Table([], [row]), f"{quoted(cells[columns[0]])} may be a heading or a surname")
    return False


def _headings(cells: list[str]) -> list[str]:
    """Returns a row's cells as headings.

    The heading of a single column loses any note, as in "Name - Notes". With several columns, the notes stay, since
    "Name (parent)" is not the pupil's name.
    """
    return cells if cells[1:] else [NOTE_START.split(cells[0].lstrip("# "))[0]]


def _has_other_heading(row: Row, options: Collection[str]) -> bool:
    return any(heading in options or OTHER_HEADING.fullmatch(heading) for heading in map(plain_heading, row.filled))


def split_at_commas(table: Table) -> Table:
    rows = [row._replace(cells=[*comma_parts(without_note(row.cells[0])), ""][:2]) for row in table.rows]
    return Table([*table.names, ""] if table.names else [], rows)


def column_indexes(table: Table) -> dict[str, int]:
    """Returns the index of each column by its plain heading, and by its number."""
    by_heading = {plain_heading(name): at for at, name in reversed(list(enumerate(table.names)))}
    return by_heading | {str(at + 1): at for at in range(table.width)}


def chosen_columns(table: Table, chosen: Sequence[str]) -> list[int]:
    """Returns the indexes of the columns that the user chose by heading or by number."""
    known = column_indexes(table)
    if unknown := [name for name in chosen if plain_heading(name) not in known]:
        _refuse(table, f"the class list has no column {quoted(unknown[0])}")
    return list(dict.fromkeys(known[plain_heading(name)] for name in chosen))


def headed_columns(table: Table) -> list[int]:
    """Returns the columns that make up the pupil's name by their headings, with the first name first."""
    headings = _headings(table.names)
    found: dict[HeadingKind, int] = {}
    named = [(at, kind) for at, heading in enumerate(headings) if (kind := heading_kind(heading))]
    for at, kind in [each for each in named if _may_hold_names(table, each[0])] or named:
        if kind not in found:
            found[kind] = at
        elif plain_heading(headings[at]) == plain_heading(headings[found[kind]]):
            _refuse(table, f"two columns are headed {quoted(headings[at])}", "put all pupils in one column, or ")

    def first_of(*kinds: HeadingKind) -> list[int]:
        return [found[kind] for kind in kinds if kind in found][:1]

    if "pupil-last" in found and "first" in found and "last" in found and "pupil-first" not in found:
        return first_of("pupil-last")
    if "pupil-first" in found:
        return first_of("pupil-first") + first_of("pupil-last")
    if "pupil" in found:
        # The other names in the table may be those of parents.
        is_alone = "first" in found or "last" not in found
        return first_of("pupil") if is_alone else _name_columns(table, found["pupil"], found["last"], found["pupil"])
    if not found or lists_relatives(table):
        _refuse(table, "no heading says which column has the pupils' names")
    whole, first, last = first_of("sorted", "whole"), first_of("first"), first_of("last", "pupil-last")
    if first and last:
        if whole and not _includes(table, whole[0], last[0]):
            _refuse(table, f"{table.columns_named(sorted(whole + first + last))} seem to name different people")
        return first + last
    if whole and (first or last):
        # Next to a column of first names, "Name" holds the surname. Next to surnames, it holds the first name.
        return _name_columns(table, (first or whole)[0], (last or whole)[0], whole[0])
    if not (columns := whole or first or first_of("preferred")) and _has_other_names(table, last[0]):
        _refuse(table, "one heading names the surnames, and none the first names")
    return columns + last


def _has_other_names(table: Table, surnames: int) -> bool:
    """Says whether the column `surnames` lacks the first names, and a column with an unknown heading may hold them."""
    unknown = [
        at for at, name in enumerate(table.names) if at != surnames and not OTHER_HEADING.fullmatch(plain_heading(name))
    ]
    are_full_names = sum(" " in row.cells[surnames] for row in table.rows) > len(table.rows) / 2
    return not are_full_names and any(_may_hold_names(table, at) for at in unknown)


def lists_relatives(table: Table) -> bool:
    """Says whether the table has a row for each parent or contact, and not for each pupil."""
    return any(plain_heading(name).startswith("relation") for name in table.names)


def _name_columns(table: Table, first: int, last: int, whole: int) -> list[int]:
    """Returns the columns `first` and `last`, or only `whole`, one of the two, if it already has the full name."""
    return [whole] if _includes(table, whole, first + last - whole) else [first, last]


def _includes(table: Table, whole: int, part: int) -> bool:
    """Says whether the column `whole` contains the words of the column `part` in at least half of the rows."""

    def words(row: Row, column: int) -> set[str]:
        return set(plain_heading(without_note(row.cells[column])).split())

    return sum(words(row, part) <= words(row, whole) for row in table.rows) >= len(table.rows) / 2


def _may_hold_names(table: Table, column: int) -> bool:
    cells = [row.cells[column] for row in table.rows if row.cells[column]]
    others = sum(is_code(cell) or cell.casefold() in ("yes", "no", "true", "false", "y", "n", "x") for cell in cells)
    return others < len(cells) / 2


def guessed_column(table: Table, problems: Problems) -> int:
    """Returns the column to print from a list without headings.

    Columns are never joined here, since the second one might hold notes and not surnames.
    """
    cells = [[without_note(row.cells[at]) for row in table.rows] for at in range(table.width)]
    if table.width == 1:
        if have_surname_first(cells[0], has_double_surnames=True):
            _refuse(split_at_commas(table), "what follows the commas may be first names or notes")
        return 0
    candidates = [at for at in range(table.width) if _may_hold_names(table, at)]
    if not candidates:
        _refuse(table, "no column seems to have names")
    first, *others = candidates
    scores = [_likeness_to_names(cells[at]) for at in candidates]
    if others and (not scores[0] or max(scores[1:]) > scores[0] or max(scores[1:]) == FULL_NAMES):
        _refuse(table, "no heading says which column has the pupils' names")
    if others:
        message = (
            f"no column is headed 'Name', so only column {first + 1} is printed, such as {quoted(cells[first][0])}"
        )
        problems.warn(message, table.rows[0].place, HOW_TO_CHOOSE)
    return first


def _likeness_to_names(cells: list[str]) -> int:
    if not all(cells) or len(set(cells)) < 0.7 * len(cells):
        return NO_NAMES
    if sum(cell.islower() or cell.isupper() for cell in cells) >= len(cells) / 2:
        return ONE_CASE
    return FULL_NAMES if sum(" " in cell for cell in cells) > len(cells) / 2 else FIRST_NAMES


def _refuse(table: Table, cause: str, other_fix: str = "") -> NoReturn:
    """Raises an error that gives the cause, lists the columns, and says how to choose the one with the names."""
    cells = table.names or table.rows[0].cells
    shown = ", ".join(f"{number} {quoted(cell)}" for number, cell in enumerate(cells[:MOST_COLUMNS_SHOWN], 1))
    message = f"{cause}; the columns are {shown}{' and more' * bool(cells[MOST_COLUMNS_SHOWN:])}"
    raise mistake(message, Place(table.rows[0].place.file), other_fix + HOW_TO_CHOOSE)
