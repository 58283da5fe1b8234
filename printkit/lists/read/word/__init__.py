"""Finds the list in a Word document (DOCX): a table, or else its paragraphs. Whatever is left out gets a warning."""

from collections.abc import Sequence

from printkit.core.problems import Place, abridged_list, counted, mistake, quoted, suggest
from printkit.lists.read.word.body import WordParagraph, WordTable, read_body
from printkit.lists.read.word.paragraphs import FoundEntry, entries_in
from printkit.lists.read.word.simplified import simplified
from printkit.lists.read.word.tables import grouped_by_shape, rows_and_banners, without_layout_tables
from printkit.lists.table import Reading, Row
from printkit.lists.workbook.archive import Archive

MOST_QUOTED = 3


def read_word(archive: Archive, place: Place, reading: Reading) -> list[Row] | str:
    """Returns the rows of the document's table. If its list is no table, it returns the list as typed text."""
    document = simplified(archive, place)
    body = read_body(document)
    for problem in body.warnings:
        reading.problems.add(problem._replace(place=place))
    blocks = list(without_layout_tables(body.blocks))
    tables = [block for block in blocks if isinstance(block, WordTable) and block.size]
    paragraphs = [block for block in blocks if isinstance(block, WordParagraph)]
    if not tables and not paragraphs:
        unread = "".join(f"; {problem.message}" for problem in body.warnings)
        raise mistake(f"this document has no table or list{unread}", place, "type the list on the page itself")
    entries = entries_in(paragraphs, reading.is_class_list)
    chosen = _chosen_tables(tables, len(entries), place, reading)
    if not chosen:
        return _as_typed_text(entries, paragraphs, place, reading)
    _warn_of_unused_text("outside the table", [paragraph.text for paragraph in paragraphs], place, reading)
    rows, banners = rows_and_banners(chosen, place, reading.problems)
    _warn_of_unused_text("merged across the whole table", banners, place, reading)
    return rows


def _as_typed_text(entries: list[FoundEntry], paragraphs: list[WordParagraph], place: Place, reading: Reading) -> str:
    """Returns the entries as one text with a line for each, and warns of the paragraphs that are left out."""
    used = {id(paragraph) for entry in entries for paragraph in entry.paragraphs}
    _warn_of_unused_text("around the list", [each.text for each in paragraphs if id(each) not in used], place, reading)
    if len({len(entry.paragraphs) for entry in entries}) > 1:
        first = next(entry.paragraphs[0].text for entry in entries if entry.paragraphs[1:])
        message = f"what is indented below an entry, as below {quoted(first)}, is read as its further columns"
        reading.problems.warn(message, place, "if these are entries too, indent them like the others")
    return "\n".join(entry.line for entry in entries)


def _chosen_tables(tables: list[WordTable], entry_count: int, place: Place, reading: Reading) -> list[WordTable]:
    """Returns the tables to read: those that the user chose, or else the largest group of similar tables.

    It returns an empty list if `entry_count`, the number of entries in the paragraphs, exceeds that group's filled
    cells. The group is then no list, but for example a box for the pupil's name and the date.
    """
    numbers = {id(table): str(number) for number, table in enumerate(tables, 1)}
    if reading.sheet:
        chosen = [table for table in tables if reading.sheet in (numbers[id(table)], "all")]
        if not chosen:
            hint = suggest(reading.sheet, numbers.values(), "tables")
            raise mistake(f"there is no table {quoted(reading.sheet)} in this document", place, hint)
        return chosen
    chosen = max(grouped_by_shape(tables, needs_header=reading.is_class_list), key=_filled_cell_count, default=[])
    if _filled_cell_count(chosen) < entry_count:
        chosen = []
    if len(chosen) > 1:
        hint = "for only the first of them, " + reading.how_to_set("sheet", numbers[id(chosen[0])])
        reading.problems.warn(f"{len(chosen)} tables are read as one list", place, hint)
    chosen_ids = set(map(id, chosen))
    if others := [table for table in tables if id(table) not in chosen_ids]:
        first, number = others[0], numbers[id(others[0])]
        start = "" if reading.is_class_list else f", which starts with {quoted(first.first_text)},"
        message = f"table {number}{start} is left out"
        if others[1:]:
            message += f" (likewise {counted(len(others) - 1, 'other table')})"
        reading.problems.warn(message, place, "to read it instead, " + reading.how_to_set("sheet", number))
    return chosen


def _filled_cell_count(tables: list[WordTable]) -> int:
    return sum(table.size for table in tables)


def _warn_of_unused_text(where: str, texts: Sequence[str], place: Place, reading: Reading) -> None:
    if texts:
        named = abridged_list([quoted(" ".join(text.split())) for text in texts], MOST_QUOTED)
        hint = "if any of it belongs to the list, write it like the other entries"
        shown = "" if reading.is_class_list else f": {named}"
        reading.problems.warn(f"text {where} is left out{shown}", place, hint)
