"""Tells an office file from a text file by its first bytes, and not by its name, and reads it."""

import re

from printkit.core.problems import Place, mistake
from printkit.lists.read.quoting import DELIMITERS, NO_SEPARATOR, quoted_rows
from printkit.lists.read.typed import MOST_LINES
from printkit.lists.table import Reading, Row, too_large_error

# XLSX, ODS and DOCX files start with these bytes.
ZIP = b"PK\x03\x04"
# XLS and DOC files start with these bytes, and so do newer Office files that have a password.
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# With this first line, a CSV file tells Excel its separator.
SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def rows_or_text(content: bytes, name: str, reading: Reading) -> list[Row] | str:
    """Returns rows if the file itself says where its cells end, and otherwise its text."""
    if content.startswith(OLD_OFFICE):
        hint = "save it as XLSX, DOCX or CSV, with no password"
        raise mistake("this is an old or password-protected Office file", Place(name), hint)
    if content.startswith(ZIP):
        from printkit.lists.read.office import read_office

        return read_office(content, name, reading)
    from printkit.lists.read.decoding import text_of_list

    text = text_of_list(content, name, reading)
    if "\0" in text:
        hint = "save it as CSV, XLSX or ODS, or as text with an entry on each line"
        raise mistake("this is not a table", Place(name), hint)
    if text.count("\n") > MOST_LINES:
        raise too_large_error(name)
    if declared := SEP_LINE.match(text):
        separator = DELIMITERS.get(reading.separator, declared[1] if reading.separator == "auto" else NO_SEPARATOR)
        return quoted_rows(text[declared.end() :], separator, name, lines_before=1)
    return text
