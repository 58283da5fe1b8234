"""Reads the sheets of an ODS file."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.lists.table import LARGEST_FILE
from printkit.lists.workbook.archive import Archive, Attributes
from printkit.lists.workbook.ods_cells import shown_cell
from printkit.lists.workbook.ods_styles import OdsStyles
from printkit.lists.workbook.runs import CellRun, Elevation, joined
from printkit.lists.workbook.shown_cell import ShownCell
from printkit.lists.workbook.worksheet import MergedCells, TooLarge, Worksheet

CELLS = ("table-cell", "covered-table-cell")
PARAGRAPHS = ("p", "h")
# These tags, for comments, ruby text, footnotes and frames, stand within a cell but are no part of its text.
ASIDES = ("annotation", "ruby-text", "note", "frame")
ROWS_SPANNED, COLUMNS_SPANNED = "table:number-rows-spanned", "table:number-columns-spanned"
WHITESPACE = {"s": " ", "tab": "\t", "line-break": "\n"}


class _Repeated(NamedTuple):
    """Holds a cell that the file stores once for a whole range of rows and columns."""

    rows: range
    columns: range
    cell: ShownCell


def ods_sheets(archive: Archive) -> dict[str, Callable[[], Worksheet]]:
    """Returns a function to read each visible sheet that holds something, by the sheet's name."""
    styles = OdsStyles()
    if "styles.xml" in archive:
        archive.scan("styles.xml", styles.start)
    reader = _ContentReader(styles)
    archive.scan("content.xml", reader.start, reader.end, reader.text)
    return {name: partial(_filled, sheet, cells) for name, (sheet, cells) in reader.sheets.items() if cells}


def _filled(sheet: Worksheet, cells: list[_Repeated]) -> Worksheet:
    for rows, columns, cell in cells:
        for row in rows:
            for column in columns:
                sheet.put(row, column, cell)
    return sheet


def _span(start: int, count: str | None) -> range:
    return range(start, start + (max(1, int(count)) if count else 1))


class _ContentReader:
    """Collects the cells of each sheet while `Archive.scan` calls its methods `start`, `text` and `end`."""

    def __init__(self, styles: OdsStyles) -> None:
        self.styles = styles
        self.sheets: dict[str, tuple[Worksheet, list[_Repeated]]] = {}
        self._start_sheet()
        self.cell: Attributes | None = None
        self.runs: list[CellRun] = []
        # This stack has an elevation for each open tag within the cell.
        self.elevations: list[Elevation | None] = []
        self.paragraph_count = self.space_count = 0
        # An aside is an element whose text belongs to no cell. These say how many tags are open in the current aside,
        # and whether it is a drawing.
        self.aside_depth, self.is_in_drawing = 0, False
        self.is_in_drawing_text = False

    def _start_sheet(self) -> None:
        self.sheet = Worksheet()
        self.cells: list[_Repeated] = []
        self.rows = self.columns = range(0)
        # For each group of columns, these hold where it ends and the default style of its cells.
        self.column_ends: list[int] = [0]
        self.column_styles: list[str] = [""]

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.aside_depth:
            self.aside_depth += 1
            # A picture's title, description and data are text in the XML too, but are not shown on the sheet.
            self.is_in_drawing_text = self.is_in_drawing and tag not in ("title", "desc", "binary-data")
        elif self.cell is not None:
            self._start_within_cell(tag, attributes)
        elif tag in CELLS:
            self.cell, self.runs, self.paragraph_count = attributes, [], 0
            self.columns = _span(self.columns.stop, attributes.get("table:number-columns-repeated"))
        elif tag == "table-row":
            self.rows, self.columns = _span(self.rows.stop, attributes.get("table:number-rows-repeated")), range(0)
            if attributes.get("table:visibility", "visible") != "visible":
                self.sheet.hidden_rows.append(self.rows)
        elif tag == "table-column":
            columns = _span(self.column_ends[-1], attributes.get("table:number-columns-repeated"))
            self.column_ends.append(columns.stop)
            self.column_styles.append(attributes.get("table:default-cell-style-name", ""))
            if attributes.get("table:visibility", "visible") != "visible":
                self.sheet.hidden_columns.append(columns)
        elif tag == "table":
            self._start_sheet()
            if attributes.get("table:style-name") not in self.styles.hidden_sheets:
                self.sheets[attributes.get("table:name", "")] = self.sheet, self.cells
        elif tag in ("shapes", "tracked-changes", "dde-links"):
            self.aside_depth, self.is_in_drawing = 1, tag == "shapes"
        else:
            self.styles.start(tag, attributes)

    def _start_within_cell(self, tag: str, attributes: Attributes) -> None:
        if tag in ASIDES or (not self.elevations and tag not in PARAGRAPHS):
            self.aside_depth, self.is_in_drawing = 1, tag not in ("annotation", "ruby-text", "note")
            return
        inherited = self.elevations[-1] if self.elevations else None
        self.elevations.append(self.styles.elevation(attributes.get("text:style-name", "")) or inherited)
        if tag in PARAGRAPHS:
            if self.paragraph_count:
                self.runs.append(CellRun("\n", "level"))
            self.paragraph_count += 1
        elif tag in WHITESPACE:
            count = max(1, int(attributes.get("text:c", 1)))
            self.space_count += count
            if self.space_count > LARGEST_FILE:
                raise TooLarge
            self.text(WHITESPACE[tag] * count)

    def text(self, text: str) -> None:
        if self.aside_depth:
            self.sheet.has_text_box |= self.is_in_drawing_text and bool(text.strip())
        elif self.elevations:
            self.runs.append(CellRun(text, self.elevations[-1]))

    def end(self, tag: str) -> None:
        if self.aside_depth:
            self.aside_depth -= 1
            self.is_in_drawing_text &= self.aside_depth > 0
        elif self.elevations:
            self.elevations.pop()
        elif self.cell is not None:
            self._end_cell(self.cell)
            self.cell = None

    def _end_cell(self, attributes: Attributes) -> None:
        text = joined(self.runs, self._elevation_of(attributes)) if self.paragraph_count else None
        shown = shown_cell(attributes, text)
        if shown.text or shown.warning:
            self.sheet.grow_to(self.rows.stop, self.columns.stop)
            self.cells.append(_Repeated(self.rows, self.columns, shown))
        if ROWS_SPANNED in attributes or COLUMNS_SPANNED in attributes:
            rows = _span(self.rows.start, attributes.get(ROWS_SPANNED))
            columns = _span(self.columns.start, attributes.get(COLUMNS_SPANNED))
            self.sheet.merged.append(MergedCells(rows, columns))

    def _elevation_of(self, cell: Attributes) -> Elevation:
        group = bisect_right(self.column_ends, self.columns.start)
        column_style = self.column_styles[group] if group < len(self.column_styles) else ""
        return self.styles.elevation(cell.get("table:style-name", column_style)) or "level"
