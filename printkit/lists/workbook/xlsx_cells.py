"""Finds what one cell of an XLSX file shows, given its value and its style."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.utils.escape import unescape

from printkit.lists.workbook.number_formats import shown_number, shown_text
from printkit.lists.workbook.number_formats.built_in import BUILT_IN, REGIONAL_DAY, REGIONAL_DAY_AND_TIME, UNKNOWN_CODE
from printkit.lists.workbook.runs import ELEVATIONS, CellRun, Elevation, joined
from printkit.lists.workbook.shown_cell import ERROR_VALUE, MAYBE_UNCALCULATED, PICTURE, UNCALCULATED, ShownCell


class XlsxStyle(NamedTuple):
    # This is the number format's code, such as "0.00".
    code: str = "General"
    elevation: Elevation = "level"


PLAIN = XlsxStyle()


class StoredCell(NamedTuple):
    row: int
    column: int
    value: tuple[CellRun, ...] | str | float | None
    # This is openpyxl's data type: "n" for a number, "d" for a date, "e" for an error, and so on.
    kind: str
    style: int
    has_formula: bool
    # This says whether the file stores a value for the cell, even an empty one.
    has_result: bool
    # This says whether the cell has value metadata (`vm`), as a cell with a picture in it has.
    has_attachment: bool


class XlsxBook(NamedTuple):
    """Holds the styles and settings that all the sheets of a workbook share."""

    styles: dict[int, XlsxStyle]
    # Some files from Macs count their dates from 1904, and not from 1900.
    is_1904: bool
    # A program that cannot calculate stores 0 for each formula, and sets this flag to have them calculated on loading.
    asks_to_calculate: bool

    def shown(self, cell: StoredCell) -> ShownCell:
        style, value = self.styles.get(cell.style, PLAIN), cell.value
        if cell.kind == "e":
            # Excel stores a picture in a cell as this error, which older programs show in its place.
            is_picture = cell.has_attachment and value == "#VALUE!"
            return ShownCell("", PICTURE) if is_picture else ShownCell(str(value or ""), ERROR_VALUE)
        if value is None:
            if cell.has_formula and cell.kind == "n":
                return ShownCell("", UNCALCULATED)
            return ShownCell("", MAYBE_UNCALCULATED if cell.has_formula and not cell.has_result else None)
        if isinstance(value, bool):
            return ShownCell("TRUE" if value else "FALSE")
        if isinstance(value, tuple | str):
            text = joined([CellRun(unescaped(value))] if isinstance(value, str) else value, style.elevation)
            return shown_text(text, style.code) if text and style.code != "General" else ShownCell(text)
        shown = self._shown_number(float(value), cell.kind, style.code)
        if cell.has_formula and value == 0 and self.asks_to_calculate:
            shown = shown._replace(warning=MAYBE_UNCALCULATED)
        return shown._replace(text=joined([CellRun(shown.text)], style.elevation))

    def _shown_number(self, number: float, kind: str, code: str) -> ShownCell:
        if not math.isfinite(number):
            raise ValueError("a number is too large")
        # "Strict Open XML" files mark a date by its type, so it is a date even without a date format.
        if kind == "d" and code == "General":
            code = REGIONAL_DAY if number.is_integer() else REGIONAL_DAY_AND_TIME
        return shown_number(number, code, self.is_1904 and kind == "n")


def cell_styles(stylesheet: Element) -> dict[int, XlsxStyle]:
    """Returns the cell styles by their numbers.

    openpyxl's own reader is not used, since it would silently turn the formats that differ by region into American
    ones.
    """
    own_codes = stylesheet.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in own_codes}
    elevations = {
        number: ELEVATIONS.get(position.get("val"), "level")
        for number, font in enumerate(stylesheet.iterfind("{*}fonts//{*}font"))
        for position in font.iterfind("{*}vertAlign")
    }
    return {
        number: XlsxStyle(
            codes.get(int(style.get("numFmtId") or 0), UNKNOWN_CODE),
            elevations.get(int(style.get("fontId") or 0), "level"),
        )
        for number, style in enumerate(stylesheet.iterfind("{*}cellXfs//{*}xf"))
    }


def unescaped(text: str) -> str:
    """Decodes escapes such as _x000D_, which stand for characters that XML cannot hold.

    Some programs write an emoji as two escapes, a surrogate pair, so such pairs are joined.
    """
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace") if "_x" in text else text
