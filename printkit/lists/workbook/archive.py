"""Reads the XML parts of a zipped document. A part is one of the files in the zip."""

import posixpath
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat
from zipfile import ZipFile

Attributes = dict[str, str]


class Relationship(NamedTuple):
    # This is the last segment of the relationship's type URI, such as "styles".
    kind: str
    part: str


class _Found(Exception):
    """Ends a scan early."""


class Archive:
    """Wraps a zip file. A part's name may be given in any letter case, and tags have no namespace prefixes."""

    def __init__(self, file: ZipFile) -> None:
        self._file = file
        self._members = {_normalized(name): name for name in file.namelist()}

    def __contains__(self, part: str) -> bool:
        return _normalized(part) in self._members

    def has_folder(self, *folders: str) -> bool:
        """Says whether the name of any part starts with one of these lowercase prefixes."""
        return any(name.startswith(folders) and not name.endswith("/") for name in self._members)

    def content(self, part: str) -> bytes:
        """Returns the part's bytes, which are empty if there is no such part."""
        if part not in self:
            return b""
        member = self._file.getinfo(self._members[_normalized(part)])
        with self._file.open(member) as file:
            return file.read(member.file_size)

    def xml(self, part: str) -> bytes:
        """Returns a part's bytes for another XML parser, after checking that the part declares no entities.

        Entities can expand to a huge size. They are declared before the first tag, so the check stops there.
        """

        def stop(tag: str, attributes: Attributes) -> None:
            raise _Found

        with suppress(_Found):
            self.scan(part, stop)
        return self.content(part)

    def has_text(self, part: str, *tags: str) -> bool:
        """Says whether any of these tags holds some text."""
        last_tag = ""

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal last_tag
            last_tag = tag

        def text(text: str) -> None:
            if last_tag in tags and text.strip():
                raise _Found

        try:
            self.scan(part, start, text=text)
        except _Found:
            return True
        return False

    def scan(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Parses a part, and calls the handlers for each start tag, end tag and text. It refuses XML entities."""

        def refuse(*_: object) -> None:
            raise ValueError("it declares XML entities")

        if part not in self:
            raise ValueError(f"its part '{part}' is missing")
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
        parser.EndElementHandler = end and (lambda tag: end(tag.rpartition(":")[2]))
        parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse
        with self._file.open(self._members[_normalized(part)]) as file:
            parser.ParseFile(file)

    def elements(self, part: str, *tags: str) -> list[tuple[str, Attributes]]:
        found: list[tuple[str, Attributes]] = []
        self.scan(part, lambda tag, attributes: found.append((tag, attributes)) if tag in tags else None)
        return found

    def relationships(self, part: str) -> dict[str, Relationship]:
        """Returns the parts that `part` refers to, by the relationships' ids.

        An empty name stands for the whole zip.
        """
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self:
            return {}
        return {
            each.get("Id", ""): Relationship(
                each.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, each.get("Target", "").replace("\\", "/"))).lstrip("/"),
            )
            for _, each in self.elements(listing, "Relationship")
        }

    def related(self, part: str, kind: str, *usual_names: str) -> str:
        """Returns the name of the part of this kind that `part` refers to.

        Failing that, it returns the first of `usual_names` that exists, or else "".
        """
        parts = [each.part for each in self.relationships(part).values() if each.kind == kind]
        return next((each for each in (*parts, *usual_names) if each in self), "")

    def main_part(self) -> str:
        return self.related("", "officeDocument", "xl/workbook.xml", "word/document.xml")

    @property
    def is_word_document(self) -> bool:
        return self.main_part().lower().startswith("word/")


def _normalized(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()
