"""Reads the files of office programs, which are zip archives of XML."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from printkit.core.files import check_size
from printkit.core.problems import Place, mistake
from printkit.lists.table import LARGEST_FILE, Reading, Row, too_large
from printkit.lists.workbook import read_workbook
from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.kinds import check_is_readable
from printkit.lists.workbook.worksheet import TooLarge

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(ExpatError, ParseError, LookupError, ValueError, OverflowError, RuntimeError),
)


def read_office(content: bytes, name: str, reading: Reading) -> list[Row] | str:
    """Returns the rows of a table, or lines that are still to be split as typed text is."""
    place = Place(name)
    if content.startswith(OLD_OFFICE):
        hint = "save it as XLSX, DOCX or CSV, with no password"
        raise mistake("this is an old or password-protected Office file", place, hint)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            # zipfile stops at the size that a member declares, so one that lies gains nothing.
            check_size(f"{name}, unpacked,", sum(member.file_size for member in file.infolist()), LARGEST_FILE)
            archive = Archive(file)
            check_is_readable(archive, place)
            if archive.is_word_document:
                from printkit.lists.read.word import read_word

                return read_word(archive, place, reading)
            return read_workbook(archive, place, reading)
    except TooLarge:
        raise too_large(name) from None
    except DAMAGE as error:
        message = f"this is not a readable XLSX, ODS or DOCX file: {error}"
        raise mistake(message, place, "open it, and save it again") from None
