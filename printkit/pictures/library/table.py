"""Reads the table in `pictures/words`, which says what each of the library's pictures is called in each language."""

from functools import cache
from typing import NamedTuple

from printkit.core.resources import PICTURES
from printkit.pictures.library.drawings import HEX_CODE

LANGUAGES = ("en", "es", "fr", "de")
COLORS = "colors"


class LibraryPicture(NamedTuple):
    # The name is unique, and in English.
    name: str
    # This is what `library_drawing` takes.
    source: str
    topic: str
    # There is a cell for each of LANGUAGES, such as "mouse/mice, mousie".
    cells: tuple[str, ...]

    @property
    def emoji(self) -> str | None:
        return None if self.source.endswith(".svg") or HEX_CODE.fullmatch(self.source) else self.source

    def forms(self, language: str) -> list[list[str]]:
        """Returns each word followed by any plurals that the table spells out, with the most usual word first."""
        return [word.split("/") for word in self.cells[LANGUAGES.index(language)].split(", ") if word]

    def word(self, language: str) -> str:
        """Returns the most usual word for the picture, or its name if the language has none."""
        return next((forms[0] for forms in self.forms(language)), self.name)


@cache
def all_pictures() -> tuple[LibraryPicture, ...]:
    return tuple(
        LibraryPicture(name, source, file.stem, tuple(cells))
        for file in sorted(PICTURES.glob("words/*.tsv"))
        for line in file.read_text("utf-8").splitlines()[1:]
        for name, source, *cells in [line.split("\t")]
    )
