"""Finds what one cell of an ODS file shows. The file holds that text, so no format code is needed."""

import re

from printkit.lists.workbook.archive import Attributes
from printkit.lists.workbook.number_formats.digits import general
from printkit.lists.workbook.shown_cell import ERROR_VALUE, MAYBE_UNCALCULATED, REGIONAL_DATE, UNKNOWN_FORMAT, ShownCell

ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)|Err:\d+")
DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")


def shown_cell(attributes: Attributes, text: str | None) -> ShownCell:
    """Returns what the cell prints as. `text` is None if the cell has no paragraph, as in files written by scripts."""
    has_formula = "table:formula" in attributes
    is_error = "error" in (attributes.get("calcext:value-type"), attributes.get("office:value-type"))
    if is_error or (has_formula and ERROR.fullmatch(text or "")):
        return ShownCell(text or "", ERROR_VALUE)
    if text is not None:
        return ShownCell(text)
    return _from_value(attributes) or ShownCell("", MAYBE_UNCALCULATED if has_formula else None)


def _from_value(attributes: Attributes) -> ShownCell | None:
    """Writes out the stored value of a cell that has no text, or returns None if it has no value either."""
    if number := attributes.get("office:value"):
        is_plain = attributes.get("office:value-type") == "float"
        return ShownCell(general(float(number)), None if is_plain else UNKNOWN_FORMAT)
    if date := attributes.get("office:date-value"):
        return ShownCell(date.removesuffix("T00:00:00").replace("T", " "), REGIONAL_DATE)
    if time := attributes.get("office:time-value"):
        return ShownCell(DURATION.sub(r"\1:\2:\3", time), UNKNOWN_FORMAT)
    if truth := attributes.get("office:boolean-value"):
        return ShownCell(truth.upper())
    if "office:string-value" in attributes:
        return ShownCell(attributes["office:string-value"])
    return None
