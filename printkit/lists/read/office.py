"""Reads the files of office programs, which are zip archives."""

from printkit.lists.table import Reading, Row
from printkit.lists.workbook import read_workbook


def read_office(content: bytes, name: str, reading: Reading) -> list[Row] | str:
    """Returns the rows of a table, or lines that are still to be split as typed text is."""
    return read_workbook(content, name, reading)
