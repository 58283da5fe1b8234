"""The styles of an XLSX file, as far as they change what a cell says."""

from typing import NamedTuple

from printkit.lists.workbook.archive import Archive, Attributes
from printkit.lists.workbook.number_formats.built_in import BUILT_IN, UNKNOWN_CODE
from printkit.lists.workbook.runs import Elevation
from printkit.lists.workbook.xlsx_strings import ELEVATIONS

# The same tags stand in several lists. Those of conditional formats and named styles are not the cells' own.
LISTS = ("numFmts", "fonts", "cellStyleXfs", "cellXfs", "dxfs", "extLst")


class XlsxStyle(NamedTuple):
    code: str = "General"
    elevation: Elevation = "level"


def cell_styles(archive: Archive, part: str) -> list[XlsxStyle]:
    if not part:
        return []
    codes = dict(BUILT_IN)
    fonts: list[Elevation] = []
    styles: list[Attributes] = []
    within = ""
    for tag, attributes in archive.elements(part, *LISTS, "numFmt", "font", "vertAlign", "xf"):
        if tag in LISTS:
            within = tag
        elif (within, tag) == ("numFmts", "numFmt"):
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif (within, tag) == ("fonts", "font"):
            fonts.append("level")
        elif (within, tag) == ("fonts", "vertAlign"):
            fonts[-1] = ELEVATIONS.get(attributes.get("val", ""), "level")
        elif (within, tag) == ("cellXfs", "xf"):
            styles.append(attributes)
    by_number = dict(enumerate(fonts))
    return [
        XlsxStyle(
            codes.get(int(style.get("numFmtId") or 0), UNKNOWN_CODE),
            by_number.get(int(style.get("fontId") or 0), "level"),
        )
        for style in styles
    ]
