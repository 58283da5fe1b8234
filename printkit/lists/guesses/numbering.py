"""Leaves out the markers before a list's entries. A marker is a bullet, or a number or letter such as "1." or "a)"."""

import re
from itertools import pairwise

from printkit.core.problems import Place, quoted
from printkit.lists.headings import ROW_NUMBER_HEADING
from printkit.lists.read.typed import ListText
from printkit.lists.table import MOST_ROWS, Reading, Row, Table, rows_have
from printkit.spec.placeholders import fold

# These bullets may also be part of an entry: a shape to name, a counter, or the gap in a calculation.
SHAPES = "▪●○■□☐"
BULLETS = f"•·◦‣➢\uf0b7\uf0a7{SHAPES}"
NUMBER_ALONE = re.compile(r"\d+[.)]")
OPERATOR = r"[+×÷=]|[-−–*/<>x:][ \t]"
# This matches a marker. It does not match the minus in "- 5", or the "2." in "2.5".
MARKER = re.compile(
    rf"[ \t]*(?:\(?(?P<count>[0-9]{{1,5}}|[a-zA-Z])(?:[.)][ \t\xa0]+|\)|(?<=\d)\.(?=[^\W\d]{{2}})"
    r"|(?<=\d) [-–] (?=[^\W\d].*(?: [-–=] |\t|: )))"
    rf"|(?P<bullet>[{BULLETS}]|[-*–](?![ \t\xa0]+\d))[ \t\xa0]+(?!{OPERATOR}|(?P=bullet)(?!\S*\w)))(?=[^\s,;])"
)


def without_line_markers(text: ListText) -> str:
    """Removes the markers from the lines, and any line that introduces the list.

    This is done before the lines are split, since a marker may include a tab or a dash that looks like a separator.
    """
    content, name, reading = text
    if not text.is_typed or reading.header == "no" or content.count("\n") > 2 * MOST_ROWS:
        return content
    markers = _markers(lines := content.split("\n"))
    others = {index: line for index, line in enumerate(lines) if index not in markers and line.strip()}
    # If a line without a marker has tabs too, it is a header, and the numbers are a column like any other.
    if not markers or (any("\t" in line.strip(" ") for line in others.values()) and "\t" in markers[min(markers)][0]):
        return content
    _warn_of_removed_markers(markers[min(markers)], Place(name, min(markers) + 1), reading)
    if introductions := [index for index in others if _introduces_list(index, lines, markers)]:
        rows = [Row([lines[index].strip()], index + 1, Place(name, index + 1)) for index in introductions]
        message = f"{rows_have(rows)} a list's introduction, and it is left out: {quoted(rows[0].cells[0])}"
        reading.problems.warn(message, rows[0].place, "to print every row, " + reading.how_to_set("header", "no"))
    starts = {index: marker.end() for index, marker in markers.items()} | {at: len(lines[at]) for at in introductions}
    return "\n".join(line[starts.get(index, 0) :] for index, line in enumerate(lines))


def _introduces_list(index: int, lines: list[str], markers: dict[int, re.Match[str]]) -> bool:
    """Says whether an unmarked line introduces the items below it.

    A line with a tab is a header instead, and one that follows an item continues that item.
    """
    following = [markers[at] for at in range(index + 1, index + 6) if at in markers]
    if not following or "\t" in lines[index].strip():
        return False
    return following[0]["count"] in ("1", "a", "A") if following[0]["count"] else index - 1 not in markers


def without_number_column(table: Table, reading: Reading) -> Table:
    if not has_row_numbers(table):
        return table
    message = "the first column only numbers the rows, and is left out"
    reading.problems.warn(message, table.rows[0].place, "to print it, " + reading.how_to_set("header", "no"))
    return Table(table.names[1:], [row._replace(cells=row.cells[1:]) for row in table.rows])


def without_cell_markers(table: Table, reading: Reading) -> Table:
    if not any(MARKER.match(row.cells[0]) for row in table.rows[:3]):
        return table
    if not (markers := _markers([row.cells[0] for row in table.rows])):
        return table
    _warn_of_removed_markers(markers[min(markers)], table.rows[min(markers)].place, reading)

    def unmarked(index: int, row: Row) -> Row:
        return row._replace(cells=[row.cells[0][markers[index].end() :], *row.cells[1:]]) if index in markers else row

    return Table(table.names, [unmarked(index, row) for index, row in enumerate(table.rows)])


def has_row_numbers(table: Table) -> bool:
    """Says whether the first column only numbers the rows, or holds only bullets.

    In a table of two columns, plain 1, 2, 3 do not count, since the numbers may be what pupils are to learn.
    """
    if table.width < 2:
        return False
    heading = fold(table.names[0].strip(":*")) if table.names else ""
    if ROW_NUMBER_HEADING.fullmatch(heading):
        return all(row.cells[0].rstrip(".").isdigit() for row in table.rows)
    if all(NUMBER_ALONE.fullmatch(row.cells[0]) for row in table.rows):
        return True
    if table.rows[0].cells[0] in set(BULLETS) and len({row.cells[0] for row in table.rows}) == 1:
        return len(table.rows) > 1
    numbers = [row.cells[0] for row in table.rows] if table.width > 2 and not heading else []
    if len(numbers) < 2 or not all(number.isdecimal() and len(number) < 6 for number in numbers):
        return False
    return all(int(after) == int(before) + 1 for before, after in pairwise(numbers))


def _markers(texts: list[str]) -> dict[int, re.Match[str]]:
    """Returns each text's marker, by the text's index.

    The result is empty unless most texts have a marker, and any numbers mostly count up.
    """
    markers = {index: marker for index, text in enumerate(texts) if (marker := MARKER.match(text))}
    if len(markers) < 2 or len(markers) <= sum(bool(text.strip()) for text in texts) / 2:
        return {}
    # In "1. Klasse, 2. Klasse" the numbers are what tells the entries apart.
    if len({texts[index][marker.end() :] for index, marker in markers.items()}) < 0.75 * len(markers):
        return {}
    bullets = {marker["bullet"] for marker in markers.values() if marker["bullet"]}
    unmarked = {text.lstrip()[:1] for index, text in enumerate(texts) if index not in markers}
    # Real bullets are all the same. And if a shape starts a line that has no marker, shapes are part of the entries.
    if len(bullets) > 1 or (not bullets.isdisjoint(SHAPES) and not unmarked.isdisjoint(SHAPES)):
        return {}
    counts = [marker["count"] for marker in markers.values() if marker["count"]]
    # Capitals that do not start at A are initials.
    if counts and counts[0].isupper() and counts[0] != "A":
        return {}
    numbers = [int(count) if count.isdigit() else ord(count) for count in counts]
    steps = [after == before + 1 for before, after in pairwise(numbers)]
    return markers if sum(steps) >= len(steps) / 2 else {}


def _warn_of_removed_markers(marker: re.Match[str], place: Place, reading: Reading) -> None:
    """Warns that numbers, letters or shapes were left out, since they may be part of an entry, as in "1. Januar"."""
    if marker["count"] or marker["bullet"] in SHAPES:
        what = "shapes" if marker["bullet"] else "numbers" if marker["count"].isdigit() else "letters"
        message = f"the {what} before the entries, such as {quoted(marker[0].strip())}, are left out"
        reading.problems.warn(message, place, "to print them, " + reading.how_to_set("header", "no"))
