"""Leaves out the rows of a class list that are not pupils: titles, totals, teachers and parents."""

import re

from printkit.core.problems import Problems, mistake, quoted
from printkit.lists.select.pupils.headings import plain_heading
from printkit.lists.select.pupils.names import BULLET, is_code, without_note
from printkit.lists.table import Row, Table, rows_named

# The rows that the gradebooks of Google Classroom and Canvas have among the pupils.
GRADEBOOK_ROW = re.compile(
    r"(?:due )?date|(?:max )?points(?: possible)?|(?:class )?average|totals?|student test|test student"
    r"|fecha|puntos|promedio de la clase|datum|punkte|kursdurchschnitt|moyenne(?: de la classe)?"
)
ROLE_HEADING = re.compile(r"(?:user |enrollment )?(?:role|type)|rôle|rol|rolle")
PUPIL_ROLE = re.compile(r"(?:student|pupil|learner|alumn|estudiante|élève|schüler).*")
TITLE = re.compile(
    r"\b(?:class|year|grade|room|period|group|table|register|roster|pupils|students|children|names|boys|girls|teacher"
    r"|klasse\w*|gruppe|classe|groupe|liste|élèves|clase|grupo|curso|lista|alumn[oa]s)\b|^(?:mrs?|ms|miss|dr|total) "
)


def without_other_people(table: Table, problems: Problems) -> Table:
    """A school's export, such as OneRoster's, also has teachers and guardians, and pupils who have left."""
    rows = table.rows
    for at, heading in enumerate(map(plain_heading, table.names)):
        if ROLE_HEADING.fullmatch(heading) and any(_is_pupil(row.cells[at]) for row in rows):
            rows = [row for row in rows if not row.cells[at] or _is_pupil(row.cells[at])]
        elif heading == "status" and (gone := [row for row in rows if row.cells[at].lower() == "tobedeleted"]):
            message = f"a pupil who is marked as deleted is left out, in {rows_named(gone)}"
            problems.warn(message, gone[0].place, "if the pupil is in the class, clear the status")
            rows = [row for row in rows if row not in gone]
    return table._replace(rows=rows)


def _is_pupil(role: str) -> bool:
    return bool(PUPIL_ROLE.fullmatch(plain_heading(role)))


def without_titles(rows: list[Row], columns: list[int], problems: Problems) -> list[Row]:
    """Where most rows look like titles, they are the names, as "Table 1" and "Table 2" are."""
    for looks_like_title in (is_title, _is_indented_note):
        titles = [row for row in rows if looks_like_title(" ".join(row.cells[at] for at in columns).strip())]
        if titles and len(titles) <= len(rows) / 2:
            shown = quoted(titles[0].filled[0]) if looks_like_title is is_title else "a line with a dash"
            warn_of_titles(titles, shown, problems)
            rows = [row for row in rows if row not in titles]
    return rows


def warn_of_titles(titles: list[Row], shown: str, problems: Problems) -> None:
    message = f"{shown} is taken as a title or a note, and gets no sheet ({rows_named(titles)})"
    problems.warn(message, titles[0].place, "if it is a pupil, write the name alone")


def is_title(cell: str) -> bool:
    if not cell or GRADEBOOK_ROW.fullmatch(plain_heading(cell)):
        return False
    name = without_note(cell)
    # A title may go on in small letters, as in "Mrs Teasel's class", which would otherwise pass for a note.
    words = re.split(r"[(\[,:–—]|\s-|-\s", cell)[0]
    has_title_word = TITLE.search(plain_heading(name)) or re.search(r"['’]s? (?:class|group)|^\w+ class$", words)
    return bool(has_title_word) or cell.endswith(":") or cell.startswith("#") or is_code(cell)


def _is_indented_note(cell: str) -> bool:
    return bool(re.match(rf"{BULLET} |[-–—]", cell))


def with_names_only(rows: list[Row], columns: list[int]) -> list[Row]:
    """A row with no name is an error, unless it is a gradebook's own or has only numbers."""

    def is_of_gradebook(row: Row) -> bool:
        names = [row.cells[at] for at in columns if row.cells[at]]
        return bool(GRADEBOOK_ROW.fullmatch(plain_heading(" ".join(names) or row.filled[0])))

    named = []
    for index, row in enumerate(rows):
        if is_of_gradebook(row):
            continue
        if any(without_note(row.cells[at]) for at in columns):
            named.append(row)
        elif not all(map(is_code, row.filled)) and (named or not any(map(is_of_gradebook, rows[index : index + 3]))):
            raise mistake(f"row {row.number} has no name", row.place, "fill it in, or delete the row")
    return named
