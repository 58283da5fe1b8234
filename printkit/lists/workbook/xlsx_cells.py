"""What one cell of an XLSX file shows."""

import datetime
import math
from collections.abc import Callable
from typing import NamedTuple

from printkit.lists.workbook.number_formats import shown_number, shown_text
from printkit.lists.workbook.number_formats.built_in import REGIONAL_DAY, REGIONAL_DAY_AND_TIME
from printkit.lists.workbook.number_formats.dates import DAY_ZERO
from printkit.lists.workbook.runs import CellRun, Elevation, joined
from printkit.lists.workbook.shown_cell import ERROR_VALUE, MAYBE_UNCALCULATED, UNCALCULATED, ShownCell
from printkit.lists.workbook.xlsx_strings import unescaped
from printkit.lists.workbook.xlsx_styles import XlsxStyle

PLAIN = XlsxStyle()


class StoredCell(NamedTuple):
    kind: str
    style: int
    # None if the file has no value for it, not even an empty one.
    value: str | None
    inline: list[CellRun]
    has_formula: bool


class XlsxBook(NamedTuple):
    """What all the sheets share."""

    shared_string: Callable[[int, Elevation], str]
    styles: list[XlsxStyle]
    is_1904: bool
    # Programs that cannot calculate ask for this, and store 0 for each formula meanwhile.
    asks_to_calculate: bool

    def shown(self, cell: StoredCell) -> ShownCell:
        style = self.styles[cell.style] if 0 <= cell.style < len(self.styles) else PLAIN
        value = (cell.value or "").strip()
        if cell.kind == "e":
            return ShownCell(value, ERROR_VALUE)
        if cell.inline:
            return _text(joined(cell.inline, style.elevation), style)
        if not value:
            if cell.has_formula and cell.kind == "n":
                return ShownCell("", UNCALCULATED)
            return ShownCell("", MAYBE_UNCALCULATED if cell.has_formula and cell.value is None else None)
        if cell.kind == "s":
            return _text(self.shared_string(int(value), style.elevation), style)
        if cell.kind == "b":
            return ShownCell("FALSE" if value in ("0", "false") else "TRUE")
        shown = self._number(value, cell.kind, style.code) if cell.kind in ("n", "d") else None
        if shown is None:
            return _text(joined([CellRun(unescaped(value))], style.elevation), style)
        if cell.has_formula and value == "0" and self.asks_to_calculate:
            shown = shown._replace(doubt=MAYBE_UNCALCULATED)
        if style.elevation == "level":
            return shown
        return shown._replace(text=joined([CellRun(shown.text)], style.elevation))

    def _number(self, value: str, kind: str, code: str) -> ShownCell | None:
        """None if it is no number after all."""
        try:
            number = _days(value) if kind == "d" else float(value)
        except ValueError:
            return None
        if kind == "d" and code == "General":
            code = REGIONAL_DAY if number.is_integer() else REGIONAL_DAY_AND_TIME
        return shown_number(number, code, self.is_1904 and kind == "n") if math.isfinite(number) else None


def _text(text: str, style: XlsxStyle) -> ShownCell:
    return shown_text(text, style.code) if text and style.code != "General" else ShownCell(text)


def _days(written: str) -> float:
    """Strict files write dates and times as ISO 8601 does."""
    has_day = "-" in written[:5]
    moment = datetime.datetime.fromisoformat(written if has_day else f"{DAY_ZERO}T{written.lstrip('T')}")
    return (moment.replace(tzinfo=None) - datetime.datetime.combine(DAY_ZERO, datetime.time())) / datetime.timedelta(1)
