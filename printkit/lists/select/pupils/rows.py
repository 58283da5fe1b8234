"""Leaves out the rows of a class list that are not pupils: titles, totals, teachers and parents."""

import re
from itertools import pairwise

from printkit.core.problems import Problems, mistake, quoted
from printkit.lists.select.pupils.headings import plain_heading
from printkit.lists.select.pupils.names import BULLET, is_code, without_note
from printkit.lists.table import Row, Table, rows_named, rows_without

# The gradebooks of Google Classroom and Canvas have these rows among the pupils' rows.
GRADEBOOK_ROW = re.compile(
    r"(?:due )?date|(?:max )?points(?: possible)?|(?:class )?average|totals?|student test|test student"
    r"|highest|lowest|fecha|puntos(?: posibles)?|promedio(?: de la clase)?|estudiante de prueba"
    r"|de prueba estudiante|datum|punkte|(?:kurs|klassen)?durchschnitt|moyenne(?: de la classe)?"
)
ROLE_HEADING = re.compile(r"(?:user |enrollment )?(?:role|type)|rôle|rol|rolle")
PUPIL_ROLE = re.compile(r"(?:student|pupil|learner|alumn|estudiante|élève|schüler).*")
ADULT_ROLE = re.compile(
    r"(?:teacher|guardian|parent|relative|aide|\w*administrator|proctor|counselor|principal|ta|observer|designer|staff"
    r"|lehrer\w*|enseignant\w*|profesor\w*)(?: ?enrollment)?"
)
TITLE = re.compile(
    r"\b(?:class|group|table|register|roster|pupils|students|children|names|boys|girls|teacher|school|\w*schule|école"
    r"|colegio|klasse\w*|gruppe|classe|groupe|liste|élèves|clase|grupo|curso|lista|alumn[oa]s)\b"
    r"|\b(?:year|grade|room|period) |^(?:mrs?|ms|miss|dr) |^(?:ta|total|printed|mother|father|parents?|guardian)$"
)
# One of these headings, after an empty row, starts a section of remarks that runs to the end of the list.
REMARKS_HEADING = re.compile(r"key|legende?|légende|leyenda|notes?|notas|hinweise|remarques|al+erg\w+|medical.*")


def without_other_people(table: Table, problems: Problems) -> Table:
    """Leaves out the teachers, guardians and former pupils that a school's export, such as OneRoster's, also has."""
    rows = table.rows
    for at, heading in enumerate(map(plain_heading, table.names)):
        if ROLE_HEADING.fullmatch(heading) and any(_is_pupil(row.cells[at]) for row in rows):
            adults = [row for row in rows if ADULT_ROLE.fullmatch(plain_heading(row.cells[at]))]
            # A OneRoster export, which has "sourcedId", needs no warning. In a teacher's own list, the roles may be
            # parts in a play.
            if adults and "sourcedid" not in map(plain_heading, table.names):
                message = f"teachers and parents get no sheets, in {rows_named(adults)}"
                problems.warn(message, adults[0].place, "if they are pupils, give their column another heading")
            rows = rows_without(rows, adults)
        elif heading == "status" and (gone := [row for row in rows if row.cells[at].lower() == "tobedeleted"]):
            message = f"a pupil who is marked as deleted is left out, in {rows_named(gone)}"
            problems.warn(message, gone[0].place, "if the pupil is in the class, clear the status")
            rows = rows_without(rows, gone)
    return table._replace(rows=rows)


def _is_pupil(role: str) -> bool:
    return bool(PUPIL_ROLE.fullmatch(plain_heading(role)))


def without_titles(rows: list[Row], columns: list[int], problems: Problems) -> list[Row]:
    """Leaves out titles and remarks.

    If most rows look like titles, as "Table 1" and "Table 2" do, they are kept as the names to print.
    """
    for index, (above, row) in enumerate(pairwise(rows), 1):
        if row.number > above.number + 1 and REMARKS_HEADING.fullmatch(plain_heading(row.filled[0])):
            warn_of_titles(rows[index:], f"all from {quoted(row.filled[0])} on", problems)
            rows = rows[:index]
            break
    for looks_like_title in (is_title, _is_note):
        cells = ([row.cells[at] for at in columns if row.cells[at]] for row in rows)
        titles = [row for row, own in zip(rows, cells, strict=True) if len(own) == 1 and looks_like_title(own[0])]
        if titles and len(titles) <= len(rows) / 2:
            warn_of_titles(titles, quoted(titles[0].filled[0]) if looks_like_title is is_title else "a line", problems)
            rows = rows_without(rows, titles)
        elif grouped := [row for row in titles if re.search(r": \w+.*,", row.filled[0])]:
            raise mistake(
                f"row {grouped[0].number} has several names", grouped[0].place, "put each on a line of its own"
            )
    return rows


def warn_of_titles(titles: list[Row], shown: str, problems: Problems) -> None:
    message = f"{shown} is taken as a title or a note, and gets no sheet ({rows_named(titles)})"
    problems.warn(message, titles[0].place, "if it is a pupil, write the name alone")


def is_title(cell: str) -> bool:
    if not cell or GRADEBOOK_ROW.fullmatch(plain_heading(cell)):
        return False
    name = without_note(cell)
    # A title may continue in lower case, as in "Mrs Teasel's class". `without_note` cuts that part off, so the whole
    # start of the cell is searched too.
    words = re.split(r"[(\[,:–—]|\s-|-\s", cell)[0]
    has_title_word = TITLE.search(plain_heading(name)) or re.search(
        r"['’]s? (?:class|group)|^\w+ (?:class|group|table)$", words
    )
    return bool(has_title_word) or cell.endswith(":") or cell.startswith("#") or (bool(name) and is_code(cell))


def _is_note(cell: str) -> bool:
    return bool(re.match(rf"{BULLET} |[-–—]", cell)) or not without_note(cell)


def with_names_only(rows: list[Row], columns: list[int]) -> list[Row]:
    """Returns the rows that name a pupil.

    A row without a name is an error, unless it has only numbers and codes, or belongs to a gradebook's own rows.
    """

    def is_gradebook_row(row: Row) -> bool:
        names = [row.cells[at] for at in columns if row.cells[at]]
        return bool(GRADEBOOK_ROW.fullmatch(plain_heading(" ".join(names) or row.filled[0])))

    named = []
    for index, row in enumerate(rows):
        if is_gradebook_row(row):
            continue
        if any(without_note(row.cells[at]) for at in columns):
            named.append(row)
        elif not all(map(is_code, row.filled)) and (named or not any(map(is_gradebook_row, rows[index : index + 3]))):
            raise mistake(f"row {row.number} has no name", row.place, "fill it in, or delete the row")
    return named
