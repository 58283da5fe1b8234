"""Reads a gettext file with polib, and reports each mistake with its line."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import polib

from printkit.core.encodings import UNICODE, WESTERN, decode, detect_encoding
from printkit.core.files import MB, refuse_binary_file
from printkit.core.problems import Place, mistake
from printkit.core.resources import is_bundled
from printkit.spec.source import UNPRINTABLE

LARGEST_CATALOG = 2 * MB
# Each line is checked against this first, since polib assumes that a string's first and last characters are quotes, and
# would silently drop letters.
VALID_LINE = re.compile(r'(?:(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+)?"(?:[^"\\]|\\.)*"|#.*|')
# polib loses the last entry if a comment follows it, so this entry is appended, and removed after parsing.
DUMMY_ENTRY = '\nmsgid "last"\nmsgstr ""\n'
HOW_TO_WRITE = 'write msgid "English" and below it msgstr "Translation", each in straight quotes, with \\" for a quote'


class PoFile(NamedTuple):
    # This is a polib.POFile.
    entries: Any
    file: Place

    def place_of(self, start: str, line: int = 1) -> Place:
        """Returns the place of the first line, from `line` on, that starts with this text."""
        lines = self.file.lines
        for number in range(max(line, 1), len(lines) + 1):
            if lines[number - 1].lstrip().startswith(start):
                return self.file._replace(line=number, length=len(lines[number - 1]))
        return self.file


def catalog_text(data: bytes, name: str) -> str:
    refuse_binary_file(data, name)
    return decode(data, name, "utf-8" if is_bundled(Path(name)) else detect_encoding(data, _candidate_encodings(data)))


def read_po(data: bytes, name: str) -> PoFile:
    text = catalog_text(data, name)
    file = Place(name, lines=text.splitlines())
    for number, line in enumerate(file.lines, 1):
        if not VALID_LINE.fullmatch(line.strip()):
            raise mistake("this line cannot be read", file._replace(line=number, length=len(line)), HOW_TO_WRITE)
        if not line.replace("\xa0", "").isprintable() and (control := re.search(UNPRINTABLE, line)):
            message = f"the file has the control character U+{ord(control[0]):04X}"
            raise mistake(message, file._replace(line=number, column=control.start() + 1), "delete it")
    try:
        entries = polib.pofile(text + DUMMY_ENTRY, encoding="utf-8")
    except OSError as error:
        stated = re.search(r"line (\d+)", str(error))
        place = file._replace(line=min(int(stated[1]), len(file.lines))) if stated else file
        raise mistake("this entry is not complete, or its lines are out of order", place, HOW_TO_WRITE) from None
    entries.pop()
    return PoFile(entries, file)


def _candidate_encodings(data: bytes) -> list[str]:
    """Returns the encodings that the file may be in.

    The one that its header states is not trusted alone, since editors save a file as Unicode without changing the
    header.
    """
    from chardet.registry import lookup_encoding

    stated = lookup_encoding(polib.detect_encoding(data))
    return [*UNICODE, stated if stated and stated not in UNICODE else WESTERN]
