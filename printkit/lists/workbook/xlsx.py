"""Finds the sheets of an XLSX file, and reads one with openpyxl.

openpyxl's `load_workbook` cannot be used. It turns numbers into dates before their format is seen, and it either keeps
every empty cell or forgets which are hidden and merged. It also refuses a whole file for one font, fill or window
setting that it does not know. So its parsers are given only the rows and the texts.
"""

import io
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.cell.text import Text
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import SECS_PER_DAY, to_excel
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS

from printkit.lists.table import MOST_ROWS, SPARE_ROWS
from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.runs import ELEVATIONS, CellRun
from printkit.lists.workbook.worksheet import TALLEST, MergedCells, TooLarge, Worksheet
from printkit.lists.workbook.xlsx_cells import StoredCell, XlsxBook, cell_styles, unescaped

XML_TRUE = ("1", "true")
STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
ROW, COLUMN, MERGED, FORMULA, VALUE, INLINE_TEXT, PLAIN_TEXT, TEXT_FONT, ELEVATION = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "col", "mergeCell", "f", "v", "is", "t", "rPr", "vertAlign")
)
# These match an empty cell or row that can be removed: the next one states its own position, or the row ends.
EMPTY_CELL = rb'<c [^<>]*+(?<=/)>(?=<c r="|</row>)'
EMPTY_ROW = rb'<row [^<>]*+(?:(?<=/)>|></row>)(?=<row r=")'
# Matching up to 1,000 at once saves memory. The first is outside the group, since a pattern that starts with plain text
# is searched for faster.
EMPTY_CELLS, EMPTY_ROWS = (re.compile(b"%b(?:%b){0,999}" % (one, one)) for one in (EMPTY_CELL, EMPTY_ROW))
BELOW_A_MILLISECOND = re.compile(r"(?<=\.\d{3})\d+")
# This matches a cell with a value in row 100,000 or below, and captures the row's number.
VALUE_FAR_DOWN = re.compile(rb'<c r="[A-Z]{1,3}([0-9]{6,7})"[^<>/]*><(?:v>[^<]|is>)')
VISIBLE_ROW_WITH_VALUE = re.compile(rb'<row (?![^<>]*hidden="[1t])[^<>]*><c [^<>/]*><(?:v>[^<]|is>)')


def xlsx_sheets(archive: Archive) -> dict[str, Callable[[], Worksheet]]:
    """Returns a function to read each visible sheet that holds something, by the sheet's name."""
    main = archive.main_part()
    relationships = archive.relationships(main)
    holds_something = cache(lambda part: archive.has_text(part, "v", "t", "f"))
    sheets: dict[str, Callable[[], Worksheet]] = {}
    for _, attributes in archive.elements(main, "sheet"):
        if attributes.get("state", "visible") == "visible":
            part = relationships[next((attributes[key] for key in attributes if key.endswith(":id")), "")].part
            if holds_something(part):
                sheets[attributes["name"]] = partial(_read_sheet, archive, main, part)
    return sheets


def _read_sheet(archive: Archive, main: str, part: str) -> Worksheet:
    # A sheet may have a million rows, which are either empty but formatted, or past the limit. Searching the bytes
    # deals with both many times faster than parsing them.
    xml = EMPTY_ROWS.sub(b"", EMPTY_CELLS.sub(b"", _xml(archive, part)))
    is_long = len(VISIBLE_ROW_WITH_VALUE.findall(xml)) > MOST_ROWS + SPARE_ROWS
    if is_long or any(int(found[1]) > TALLEST for found in VALUE_FAR_DOWN.finditer(xml)):
        raise TooLarge
    sheet, book, parser = Worksheet(), _book(archive, main), _RowParser(archive, main)
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag == ROW:
            number, cells = parser.parse_row(element)
            for cell in cells:
                if any(shown := book.shown(cell)):
                    sheet.put(cell.row, cell.column, shown)
            if element.get("hidden") in XML_TRUE:
                sheet.hidden_rows.append(range(number - 1, number))
            element.clear()
            parser.row_dimensions.clear()
        elif element.tag == COLUMN and element.get("hidden") in XML_TRUE:
            sheet.hidden_columns.append(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
        elif element.tag == MERGED and all(bounds := range_boundaries(element.attrib["ref"])):
            left, top, right, bottom = bounds
            sheet.merged.append(MergedCells(range(top - 1, bottom), range(left - 1, right)))
    if drawing := archive.related(part, "drawing"):
        sheet.has_text_box = archive.has_text(drawing, "t")
    return sheet


def _xml(archive: Archive, part: str) -> bytes:
    """Returns a part's XML. The namespace of "Strict Open XML" is replaced by the usual one, which openpyxl knows."""
    return archive.xml(part).replace(STRICT_NAMESPACE, SHEET_MAIN_NS.encode())


def _book(archive: Archive, main: str) -> XlsxBook:
    settings = [attributes for _, attributes in archive.elements(main, "workbookPr", "calcPr")]
    styles = archive.related(main, "styles", "xl/styles.xml")
    return XlsxBook(
        styles=cell_styles(fromstring(_xml(archive, styles))) if styles else {},
        is_1904=any(attributes.get("date1904") in XML_TRUE for attributes in settings),
        asks_to_calculate=any(attributes.get("fullCalcOnLoad") in XML_TRUE for attributes in settings),
    )


class _RowParser(WorkSheetParser):  # type: ignore[misc]
    """Parses a sheet's rows with openpyxl. The parser is given no date formats, so that numbers stay numbers."""

    def __init__(self, archive: Archive, main: str) -> None:
        part = archive.related(main, "sharedStrings", "xl/sharedStrings.xml")
        super().__init__(None, _SharedTexts(_xml(archive, part) if part else b"<sst/>"), data_only=True)

    def parse_cell(self, element: Element) -> StoredCell:
        # openpyxl would drop the superscripts of an inline string, so its runs are read below instead.
        if element.get("t") == "inlineStr":
            element.set("t", "str")
        lost_days = _cut_to_milliseconds(element) if element.get("t") == "d" else 0
        try:
            cell: dict[str, Any] = super().parse_cell(element)
        except ValueError:
            raise ValueError(f"a cell in row {self.row_counter} is damaged") from None
        if (inline := element.find(INLINE_TEXT)) is not None:
            cell["value"] = _runs(inline)
        elif cell["data_type"] == "d" and cell["value"] is not None:
            cell["value"] = to_excel(cell["value"]) + lost_days
        return StoredCell(
            row=cell["row"] - 1,
            column=cell["column"] - 1,
            value=cell["value"],
            kind=cell["data_type"],
            style=cell["style_id"] or 0,
            has_formula=element.find(FORMULA) is not None,
            has_result=element.find(VALUE) is not None,
            has_attachment="vm" in element.attrib,
        )


def _cut_to_milliseconds(cell: Element) -> float:
    """Cuts the cell's time to whole milliseconds, and returns the part that was cut off, in days.

    The caller adds that part again. Excel may write noon as 11:59:59.99999999, which openpyxl would turn into 11:59.
    """
    for value in cell.findall(VALUE):
        if found := BELOW_A_MILLISECOND.search(value.text or ""):
            value.text = BELOW_A_MILLISECOND.sub("", found.string)
            return float(f"0.000{found[0]}") / int(SECS_PER_DAY)
    return 0


class _SharedTexts:
    """Holds the workbook's shared strings, and parses them only up to the highest number that a cell asks for."""

    def __init__(self, xml: bytes) -> None:
        self._unread = (element for _, element in iterparse(io.BytesIO(xml)) if element.tag.endswith("}si"))
        self._texts: list[tuple[CellRun, ...]] = []

    def __getitem__(self, number: int) -> tuple[CellRun, ...]:
        while not 0 <= number < len(self._texts):
            if (element := next(self._unread, None)) is None:
                raise LookupError("a cell's text is missing")
            self._texts.append(_runs(element))
            element.clear()
        return self._texts[number]


def _runs(element: Element) -> tuple[CellRun, ...]:
    # Most texts are plain, and are read much faster without openpyxl's objects.
    if len(element) == 1 and element[0].tag == PLAIN_TEXT:
        return (CellRun(unescaped(element[0].text or "")),)
    # Only a font's elevation is kept. The rest is not printed, and openpyxl refuses some fonts that Excel accepts.
    for font in element.iter(TEXT_FONT):
        font[:] = font.findall(ELEVATION)
    try:
        text = Text.from_tree(element)
    except TypeError:
        raise ValueError("a cell's text is damaged") from None
    runs = [CellRun(unescaped(text.plain))] if text.plain else []
    for run in text.formatted:
        runs.append(CellRun(unescaped(run.text or ""), run.font and ELEVATIONS.get(run.font.vertAlign, "level")))
    return tuple(runs)
