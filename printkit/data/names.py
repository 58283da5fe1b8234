"""Reads a class list: each pupil's name, and the options that are set for that pupil."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from printkit.core.files import Files
from printkit.core.nearness import nearest
from printkit.core.problems import LayoutError, Place, Problems, counted, mistake, quoted
from printkit.data.reading import Tables
from printkit.data.table import Reading, Row, rows_named
from printkit.spec.placeholders import fold

MOST_PUPILS, LONGEST_NAME = 1000, 80
# A title may stand above the headings.
MOST_ROWS_ABOVE = 4
WHOLE_NAME = re.compile(
    r"(?:(?:full|preferred|pupil'?s?|student'?s?|child'?s?) ?)?names?|pupils?|students?|child|children|learners?"
    r"|nombres?(?: completo)?|alumn[oa]s?|estudiantes?|élèves?|schüler(?:in|innen)?|kind|nome|naam|имя|όνομα"
)
FIRST_NAME = re.compile(
    r"(?:student |pupil |legal |preferred )?(?:first|given|fore|christian) ?names?|first|prénom|vorname"
)
LAST_NAME = re.compile(
    r"(?:student |pupil |legal |preferred )?(?:last|family|sur) ?names?|last|nom|nachname|apellidos?|фамилия"
)
CLASS_NAME = re.compile(r"(?:class|year|grade|room|form|klasse|classe|clase|grupo) \S*\d\S*")
# A column headed Title has these, and not the heading of a sheet.
HONORIFIC = re.compile(r"(?:mr|mrs|ms|mx|miss|master|mstr|dr)\.?")
NUMBERING = re.compile(r"^(?:\d{1,4}[.)]|[-•*] )\s*")
HOW_TO_SAVE = "save the class list as XLSX or 'CSV UTF-8', with a name on each row below the heading 'Name'"


class Pupil(NamedTuple):
    name: str
    place: Place
    # As they are typed.
    options: dict[str, str]


def read_pupils(path: Path, files: Files, options: Collection[str], problems: Problems) -> list[Pupil]:
    """`options` are those that a column may set."""
    rows = _rows(path, files, problems)
    by_heading = {_heading(name): name for name in options}
    top = next((at for at, row in enumerate(rows[:MOST_ROWS_ABOVE]) if _is_header(row, by_heading)), None)
    headings = [] if top is None else list(map(_heading, rows[top].cells))
    if top is not None:
        _warn_of_headings(rows[: top + 1], by_heading, problems)
        rows = rows[top + 1 :]
    elif rows[1:] and CLASS_NAME.fullmatch(_heading(" ".join(rows[0].filled))):
        problems.warn(
            f"{quoted(rows[0].filled[0])} is taken as a title", rows[0].place, "if it is a name, move it down"
        )
        rows = rows[1:]
    if not rows:
        raise mistake("the class list has no names", Place(str(path)), "add a row for each pupil")
    if len(rows) > MOST_PUPILS:
        raise mistake(f"{len(rows):,} names are past the limit of {MOST_PUPILS:,}", Place(str(path)), "split the list")
    set_by = {index: by_heading[heading] for index, heading in enumerate(headings) if heading in by_heading}
    set_by = {
        at: name for at, name in set_by.items() if not any(HONORIFIC.fullmatch(fold(row.cells[at])) for row in rows)
    }
    columns = _headed_columns(headings) or _guessed_columns(rows, set_by, problems)
    pupils = [
        Pupil(_name(row, columns), row.place, {name: row.cells[at] for at, name in set_by.items() if row.cells[at]})
        for row in rows
    ]
    if twins := [row for at, row in enumerate(rows) if pupils[at].name in (pupil.name for pupil in pupils[:at])]:
        message = f"a name is on the list twice, in {rows_named(twins)}, and gets a second set of sheets"
        problems.warn(message, twins[0].place, "add an initial to tell them apart")
    return pupils


def _rows(path: Path, files: Files, problems: Problems) -> list[Row]:
    """The reader's own hints name settings, which a class list does not have."""
    found = Problems()
    try:
        rows = Tables(files).read(path, Reading("no", "auto", "", found), (), None).rows
    except LayoutError as error:
        hints = (HOW_TO_SAVE if "in the block" in each.hint else each.hint for each in error.problems)
        raise LayoutError(each._replace(hint=hint) for each, hint in zip(error.problems, hints, strict=True)) from None
    for warning in found.warnings:
        problems.add(warning._replace(hint=HOW_TO_SAVE))
    return rows


def _heading(cell: str) -> str:
    return fold(re.sub("[-_:*]", " ", cell).replace("’", "'"))


def _is_header(row: Row, options: Collection[str]) -> bool:
    headings = list(map(_heading, row.cells))
    return bool(_headed_columns(headings)) or any(heading in options for heading in headings[1:])


def _warn_of_headings(rows: list[Row], options: Collection[str], problems: Problems) -> None:
    *above, header = rows
    if above:
        message = f"{counted(len(above), 'row')} above the headings, from {quoted(above[0].filled[0])}, names no pupil"
        problems.warn(message, above[0].place, "if it does, move it below them")
    for heading in map(_heading, header.filled):
        if heading not in options and not _headed_columns([heading]) and (meant := nearest(heading, list(options))):
            problems.warn(f"the column {quoted(heading)} sets no option", header.place, f"did you mean '{meant}'?")


def _headed_columns(headings: list[str]) -> list[int]:
    whole, first, last = (
        [at for at, heading in enumerate(headings) if pattern.fullmatch(heading)][:1]
        for pattern in (WHOLE_NAME, FIRST_NAME, LAST_NAME)
    )
    # Beside a first name, "Name" is the family's. Beside a last name, it is the pupil's own.
    return first + (last or whole) if first else whole + last


def _guessed_columns(rows: list[Row], taken: Collection[int], problems: Problems) -> list[int]:
    worded = [
        index
        for index in range(len(rows[0].cells))
        if index not in taken and any(char.isalpha() for row in rows for char in row.cells[index])
    ]
    if worded[1:]:
        message = (
            f"no column is headed 'Name', so the first two with words make a name: {quoted(_name(rows[0], worded[:2]))}"
        )
        problems.warn(message, rows[0].place, "head the column with the names 'Name', in the first row")
    return worded[:2] or [0]


def _name(row: Row, columns: list[int]) -> str:
    name = NUMBERING.sub("", " ".join(" ".join(row.cells[index] for index in columns).split()))
    if not name:
        raise mistake(f"row {row.number} has no name", row.place, "fill it in, or delete the row")
    if len(name) > LONGEST_NAME:
        raise mistake(
            f"the name in row {row.number} is past the limit of {LONGEST_NAME} letters", row.place, "shorten it"
        )
    return name
