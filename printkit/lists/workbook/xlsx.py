"""Finds the sheets of an XLSX file, and reads one."""

import re
from collections.abc import Callable
from functools import cache, partial

from printkit.lists.workbook.archive import Archive, Attributes
from printkit.lists.workbook.worksheet import TALLEST, MergedCells, TooLarge, Worksheet, cell_position
from printkit.lists.workbook.xlsx_cells import StoredCell, XlsxBook
from printkit.lists.workbook.xlsx_strings import RunGatherer, shared_strings
from printkit.lists.workbook.xlsx_styles import cell_styles

YES = ("1", "true")
FAR_VALUE = re.compile(rb'<c r="[A-Z]{1,3}([0-9]{6,7})"[^<>/]*><(?:v>[^<]|is>)')


def xlsx_sheets(archive: Archive) -> dict[str, Callable[[], Worksheet]]:
    """How to read each visible sheet that holds something, by its name."""
    main = archive.main_part()
    relationships = archive.relationships(main)
    holds_something = cache(partial(_holds_something, archive))
    sheets: dict[str, Callable[[], Worksheet]] = {}
    for _, attributes in archive.elements(main, "sheet"):
        if attributes.get("state", "visible") == "visible":
            part = relationships[next((attributes[key] for key in attributes if key.endswith(":id")), "")].part
            if holds_something(part):
                sheets[attributes["name"]] = partial(_read, archive, main, part)
    return sheets


class _Found(Exception):
    """Ends a scan early."""


def _has_text(archive: Archive, part: str, tags: tuple[str, ...]) -> bool:
    """Whether the part has a formula, or text in one of these tags."""
    last_tag = ""

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal last_tag
        last_tag = tag
        if tag == "f" and tag in tags:
            raise _Found

    def text(text: str) -> None:
        if last_tag in tags and text.strip():
            raise _Found

    try:
        archive.scan(part, start, text=text)
    except _Found:
        return True
    return False


def _holds_something(archive: Archive, part: str) -> bool:
    return _has_text(archive, part, ("v", "t", "f"))


def _book(archive: Archive, main: str) -> XlsxBook:
    elements = archive.elements(main, "workbookPr", "calcPr")
    return XlsxBook(
        shared_string=shared_strings(archive, archive.related(main, "sharedStrings", "xl/sharedStrings.xml")),
        styles=cell_styles(archive, archive.related(main, "styles", "xl/styles.xml")),
        is_1904=any(attributes.get("date1904") in YES for _, attributes in elements),
        asks_to_calculate=any(attributes.get("fullCalcOnLoad") in YES for _, attributes in elements),
    )


def _read(archive: Archive, main: str, part: str) -> Worksheet:
    # A search of the bytes refuses a long sheet many times sooner than reading down to the limit does.
    if any(int(found[1]) > TALLEST for found in FAR_VALUE.finditer(archive.content(part))):
        raise TooLarge
    reader = _SheetReader(_book(archive, main))
    archive.scan(part, reader.start, reader.end, reader.text)
    if drawing := archive.related(part, "drawing"):
        reader.sheet.has_text_box = _has_text(archive, drawing, ("t",))
    return reader.sheet


class _SheetReader:
    def __init__(self, book: XlsxBook) -> None:
        self.book, self.sheet, self.inline = book, Worksheet(), RunGatherer()
        # A row or a cell that does not say where it is follows the last.
        self.row = self.column = -1
        self.cell: Attributes = {}
        self.value: list[str] | None = None
        self.has_formula = self.is_in_value = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self.cell, self.value, self.has_formula = attributes, None, False
            self.row, self.column = cell_position(attributes.get("r", "")) or (self.row, self.column + 1)
        elif tag == "v":
            self.value, self.is_in_value = [], True
        elif tag == "f":
            self.has_formula = True
        elif tag == "row":
            self.row, self.column = int(attributes.get("r") or self.row + 2) - 1, -1
            if attributes.get("hidden") in YES:
                self.sheet.hidden_rows.append(range(self.row, self.row + 1))
        elif tag == "col" and attributes.get("hidden") in YES:
            self.sheet.hidden_columns.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif tag == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            if (start := cell_position(first)) and (end := cell_position(last)):
                (top, left), (bottom, right) = start, end
                self.sheet.merged.append(MergedCells(range(top, bottom + 1), range(left, right + 1)))
        else:
            self.inline.start(tag, attributes)

    def text(self, text: str) -> None:
        if self.is_in_value and self.value is not None:
            self.value.append(text)
        else:
            self.inline.text(text)

    def end(self, tag: str) -> None:
        if tag == "v":
            self.is_in_value = False
        elif tag == "c":
            self._end_cell()
        else:
            self.inline.end(tag)

    def _end_cell(self) -> None:
        inline = self.inline.take()
        if not (self.value or inline or self.has_formula):
            return
        stored = StoredCell(
            kind=self.cell.get("t") or "n",
            style=int(self.cell.get("s") or 0),
            value=None if self.value is None else "".join(self.value),
            inline=inline,
            has_formula=self.has_formula,
        )
        shown = self.book.shown(stored)
        if shown.text or shown.doubt:
            self.sheet.put(self.row, self.column, shown)
