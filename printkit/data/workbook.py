"""XLSX and ODS. python-calamine reads the values; how they are shown is looked up in the file's own XML."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from printkit.core.files import check_size
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.data.looks import Look, SheetLooks, TooLarge
from printkit.data.number_formats import general, shown_moment, shown_number
from printkit.data.ods import ods_looks
from printkit.data.table import LARGEST_FILE, Reading, Row, cleaned, too_large
from printkit.data.xlsx import xlsx_looks
from printkit.spec.placeholders import fold

MOMENTS = (datetime.date, datetime.time, datetime.timedelta)


def read_workbook(data: bytes, name: str, reading: Reading) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(f"{name}, unpacked,", sum(member.file_size for member in archive.infolist()), LARGEST_FILE)
            # zipfile stops at the size that a member declares, so this also catches one that lies.
            if archive.testzip():
                raise zipfile.BadZipFile("a part of it is damaged")
            if any(member.startswith(("xl/media/", "Pictures/")) for member in archive.namelist()):
                hint = "save each as a file beside the table, and write its name in the cell"
                reading.problems.warn("pictures inside a workbook are not printed", Place(name), hint)
            # Before calamine, which makes room for every cell up to the farthest.
            looks = ods_looks(archive) if "content.xml" in archive.namelist() else xlsx_looks(archive)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            sheet = _chosen([sheet for sheet in visible if looks.get(sheet) is not None], name, reading)
            values = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    except TooLarge:
        raise too_large(name) from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        CalamineError,
        ExpatError,
        LookupError,
        ValueError,
        EOFError,
        RuntimeError,
    ) as error:
        raise mistake(
            f"this is not a readable XLSX or ODS file: {error}", Place(name), "open it, and save it again"
        ) from None
    return list(_rows(values, looks[sheet], Place(name), reading))


def _chosen(sheets: list[str], name: str, reading: Reading) -> str:
    """Of the sheets that hold something."""
    if not sheets:
        raise mistake("this workbook is empty", Place(name), "add a row for each card or entry")
    if reading.sheet:
        by_name = {str(number): sheet for number, sheet in enumerate(sheets, 1)} | {
            fold(sheet): sheet for sheet in sheets
        }
        if fold(reading.sheet) not in by_name:
            raise mistake(
                f"there is no sheet {quoted(reading.sheet)}", Place(name), suggest(reading.sheet, sheets, "sheets")
            )
        return by_name[fold(reading.sheet)]
    if len(sheets) > 1:
        hint = f"for {quoted(sheets[1])}, {reading.how_to_set('sheet', '2')}"
        reading.problems.warn(
            f"only the first of {len(sheets)} sheets, {quoted(sheets[0])}, is read", Place(name), hint
        )
    return sheets[0]


def _rows(values: list[list[Any]], sheet: SheetLooks, place: Place, reading: Reading) -> Iterator[Row]:
    hidden_rows = {row for span in sheet.hidden_rows for row in span[: len(values)] if row < len(values)}
    hidden_columns = {column for span in sheet.hidden_columns for column in span[: sheet.columns]}
    for row, cells in enumerate(values):
        texts = []
        for column, value in enumerate(cells):
            if row in hidden_rows or column in hidden_columns:
                if value != "":
                    reading.problems.warn("hidden rows and columns are left out", place, "unhide them to print them")
                continue
            look = sheet.looks.get((row, column), Look())
            if isinstance(value, MOMENTS) and not (look.text or look.code):
                hint = "to choose another way, give the cells a date format of your own, or make them text"
                reading.problems.warn("dates in the computer's own format print as year-month-day", place, hint)
            texts.append(look.text or _shown(value, look.code))
        if any(texts := cleaned(texts)):
            yield Row(texts, row + 1, place)
    for (row, column), look in sheet.looks.items():
        if look.problem and row not in hidden_rows and column not in hidden_columns:
            raise mistake(
                f"row {row + 1}, column {column + 1} {look.problem}", place, "mend that cell, and save the file"
            )


def _shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return shown_number(value, code) if code else general(value)
    if isinstance(value, MOMENTS):
        usual = "yyyy-mm-dd" if isinstance(value, datetime.date) else "[h]:mm:ss"
        return shown_moment(value, code or usual + " hh:mm" * isinstance(value, datetime.datetime))
    return str(value)
