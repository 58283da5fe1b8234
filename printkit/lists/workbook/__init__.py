"""Reads XLSX and ODS files: each cell as the spreadsheet shows it, or with a warning."""

import io
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from printkit.core.files import check_size
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.lists.table import LARGEST_FILE, Reading, Row, too_large
from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.kinds import check_is_workbook
from printkit.lists.workbook.ods import ods_sheets
from printkit.lists.workbook.rows import printed_rows
from printkit.lists.workbook.worksheet import TooLarge
from printkit.lists.workbook.xlsx import xlsx_sheets
from printkit.spec.placeholders import fold

DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, LookupError, ValueError, EOFError, RuntimeError, OSError)


def read_workbook(content: bytes, name: str, reading: Reading) -> list[Row]:
    place = Place(name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            # zipfile stops at the size that a member declares, so one that lies gains nothing.
            check_size(f"{name}, unpacked,", sum(member.file_size for member in file.infolist()), LARGEST_FILE)
            archive = Archive(file)
            check_is_workbook(archive, place)
            sheets = ods_sheets(archive) if "content.xml" in archive else xlsx_sheets(archive)
            sheet = sheets[_chosen(list(sheets), place, reading)]()
        if archive.has_folder("xl/media/", "pictures/"):
            hint = "save each as a file beside the table, and write its name in the cell"
            reading.problems.warn("pictures inside a workbook are not printed", place, hint)
        return printed_rows(sheet, place, reading.problems)
    except TooLarge:
        raise too_large(name) from None
    except DAMAGE as error:
        message = f"this is not a readable XLSX or ODS file: {error}"
        raise mistake(message, place, "open it, and save it again") from None


def _chosen(sheets: list[str], place: Place, reading: Reading) -> str:
    """Of the visible sheets that hold something."""
    if not sheets:
        raise mistake("this workbook is empty", place, "add a row for each card or entry")
    if reading.sheet:
        by_name = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        by_name |= {fold(sheet): sheet for sheet in sheets}
        if fold(reading.sheet) not in by_name:
            raise mistake(f"there is no sheet {quoted(reading.sheet)}", place, suggest(reading.sheet, sheets, "sheets"))
        return by_name[fold(reading.sheet)]
    if len(sheets) > 1:
        hint = f"for {quoted(sheets[1])}, {reading.how_to_set('sheet', '2')}"
        reading.problems.warn(f"only the first of {len(sheets)} sheets, {quoted(sheets[0])}, is read", place, hint)
    return sheets[0]
