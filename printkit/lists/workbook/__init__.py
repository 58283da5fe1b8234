"""Reads XLSX and ODS files. Each cell is read as the spreadsheet shows it, with a warning where that is unsure."""

from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.lists.table import Reading, Row
from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.ods import ods_sheets
from printkit.lists.workbook.rows import printed_rows
from printkit.lists.workbook.shown_cell import PICTURE
from printkit.spec.placeholders import fold


def read_workbook(archive: Archive, place: Place, reading: Reading) -> list[Row]:
    if "content.xml" in archive:
        sheets = ods_sheets(archive)
    else:
        from printkit.lists.workbook.xlsx import xlsx_sheets

        sheets = xlsx_sheets(archive)
    sheet = sheets[_chosen_sheet(list(sheets), place, reading)]()
    if archive.has_folder("xl/media/", "pictures/"):
        reading.problems.warn("pictures inside a workbook are not printed", place, PICTURE.hint)
    return printed_rows(sheet, place, reading.problems)


def _chosen_sheet(sheets: list[str], place: Place, reading: Reading) -> str:
    """Returns the name of the sheet to read: the one that the user chose, or else the first of `sheets`."""
    if not sheets:
        raise mistake("this workbook is empty", place, "add a row for each card or entry")
    if reading.sheet:
        by_name = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        by_name |= {fold(sheet): sheet for sheet in sheets}
        if fold(reading.sheet) not in by_name:
            raise mistake(f"there is no sheet {quoted(reading.sheet)}", place, suggest(reading.sheet, sheets, "sheets"))
        return by_name[fold(reading.sheet)]
    if len(sheets) > 1:
        hint = f"for {quoted(sheets[1])}, " + reading.how_to_set("sheet", "2")
        reading.problems.warn(f"only the first of {len(sheets)} sheets, {quoted(sheets[0])}, is read", place, hint)
    return sheets[0]
