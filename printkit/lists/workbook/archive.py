"""Reads the XML parts of a zipped document."""

import posixpath
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat
from zipfile import ZipFile

Attributes = dict[str, str]


class Relationship(NamedTuple):
    # The end of its type, such as "styles".
    kind: str
    part: str


class _Found(Exception):
    """Ends a scan early."""


class Archive:
    """Parts are named in any letter case, and tags are given without their prefixes."""

    def __init__(self, file: ZipFile) -> None:
        self._file = file
        self._members = {_plain(name): name for name in file.namelist()}

    def __contains__(self, part: str) -> bool:
        return _plain(part) in self._members

    def has_folder(self, *folders: str) -> bool:
        return any(name.startswith(folders) and not name.endswith("/") for name in self._members)

    def content(self, part: str) -> bytes:
        """Returns the part's bytes, or none if there is no such part."""
        if part not in self:
            return b""
        member = self._file.getinfo(self._members[_plain(part)])
        with self._file.open(member) as file:
            return file.read(member.file_size)

    def xml(self, part: str) -> bytes:
        """Returns a part for another parser, once it is known to declare no entities. They stand before any tag."""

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
        def refuse(*_: object) -> None:
            raise ValueError("it declares XML entities")

        if part not in self:
            raise ValueError(f"its part '{part}' is missing")
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
        parser.EndElementHandler = end and (lambda tag: end(tag.rpartition(":")[2]))
        parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse
        with self._file.open(self._members[_plain(part)]) as file:
            parser.ParseFile(file)

    def elements(self, part: str, *tags: str) -> list[tuple[str, Attributes]]:
        found: list[tuple[str, Attributes]] = []
        self.scan(part, lambda tag, attributes: found.append((tag, attributes)) if tag in tags else None)
        return found

    def relationships(self, part: str) -> dict[str, Relationship]:
        """Returns the parts that this one refers to, by their ids.

        The document itself is the part with an empty name.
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

    def related(self, part: str, kind: str, *usual: str) -> str:
        """Returns the part of this kind that `part` refers to, or else one with a usual name, or else an empty name."""
        parts = [each.part for each in self.relationships(part).values() if each.kind == kind]
        return next((each for each in (*parts, *usual) if each in self), "")

    def main_part(self) -> str:
        return self.related("", "officeDocument", "xl/workbook.xml", "word/document.xml")

    @property
    def is_word_document(self) -> bool:
        return self.main_part().lower().startswith("word/")


def _plain(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()
