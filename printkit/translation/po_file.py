"""Reads a gettext file with polib, and gives its mistakes their lines."""

import codecs
import re
from typing import Any, NamedTuple

import polib

from printkit.core.files import MB, decode, encoding_of
from printkit.core.problems import Place, mistake
from printkit.spec.source import UNPRINTABLE

LARGEST_CATALOG = 2 * MB
CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)")
# polib takes the first and the last character for quotes without looking, and would drop a letter.
SOUND_LINE = re.compile(r'(?:(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+)?"(?:[^"\\]|\\.)*"|#.*|')
# polib loses the last entry if a comment follows it.
LAST_ENTRY = '\nmsgid "last"\nmsgstr ""\n'
HOW_TO_WRITE = 'write msgid "English" and below it msgstr "Translation", each in straight quotes, with \\" for a quote'


class PoFile(NamedTuple):
    # A polib.POFile.
    entries: Any
    file: Place

    def place_of(self, start: str, line: int = 1) -> Place:
        """The first line from `line` on that starts so."""
        lines = self.file.lines
        for number in range(max(line, 1), len(lines) + 1):
            if lines[number - 1].lstrip().startswith(start):
                return self.file._replace(line=number, length=len(lines[number - 1]))
        return self.file


def read_po(data: bytes, name: str) -> PoFile:
    text = decode(data, name, _encoding(data))
    file = Place(name, lines=text.splitlines())
    for number, line in enumerate(file.lines, 1):
        if not SOUND_LINE.fullmatch(line.strip()):
            raise mistake("this line cannot be read", file._replace(line=number, length=len(line)), HOW_TO_WRITE)
        if not line.replace("\xa0", "").isprintable() and (control := re.search(UNPRINTABLE, line)):
            message = f"the file has the control character U+{ord(control[0]):04X}"
            raise mistake(message, file._replace(line=number, column=control.start() + 1), "delete it")
    try:
        entries = polib.pofile(text + LAST_ENTRY, encoding="utf-8")
    except OSError as error:
        stated = re.search(r"line (\d+)", str(error))
        place = file._replace(line=min(int(stated[1]), len(file.lines))) if stated else file
        raise mistake("this entry is not complete, or its lines are out of order", place, HOW_TO_WRITE) from None
    entries.pop()
    return PoFile(entries, file)


def _encoding(data: bytes) -> str:
    """Editors change the encoding and leave the header, so the header counts only where the bytes cannot tell."""
    found, stated = encoding_of(data), CHARSET.search(data[:5000])
    if found != "windows-1252" or not stated:
        return found
    try:
        name = codecs.lookup(stated[1].decode()).name
    except LookupError:
        return found
    return name if name.startswith(("iso8859", "cp", "koi8", "gb", "big5", "euc", "shift", "mac")) else found
