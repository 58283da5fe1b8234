"""Reads the files of office programs, which are zip archives of XML."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from printkit.core.files import check_size
from printkit.core.problems import Place, mistake
from printkit.lists.table import LARGEST_FILE, Reading, Row, too_large_error
from printkit.lists.workbook import read_workbook
from printkit.lists.workbook.archive import Archive
from printkit.lists.workbook.kinds import check_is_readable
from printkit.lists.workbook.worksheet import TooLarge

DAMAGED_FILE_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(ExpatError, ParseError, LookupError, ValueError, OverflowError, RuntimeError),
)


def read_office(content: bytes, name: str, reading: Reading) -> list[Row] | str:
    """Returns the rows of the file's table. For a Word document whose list is no table, it returns the list's text."""
    place = Place(name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            # The declared sizes can be trusted, since zipfile never unpacks more than a member declares.
            check_size(f"{name}, unpacked,", sum(member.file_size for member in file.infolist()), LARGEST_FILE)
            archive = Archive(file)
            check_is_readable(archive, place)
            if archive.is_word_document:
                from printkit.lists.read.word import read_word

                return read_word(archive, place, reading)
            return read_workbook(archive, place, reading)
    except TooLarge:
        raise too_large_error(name) from None
    except DAMAGED_FILE_ERRORS as error:
        message = f"this is not a readable XLSX, ODS or DOCX file: {error}"
        raise mistake(message, place, "open it, and save it again") from None
