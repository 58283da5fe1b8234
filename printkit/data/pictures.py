"""Finds the pictures that a layout or a table names."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.files import MB, Files
from printkit.core.problems import Place, Problems, quoted

if TYPE_CHECKING:
    from printkit.core.pictures import Picture

LARGEST_FILE = 100 * MB
PICTURE_NAME = re.compile(r"[^\n]+\.(?:png|jpe?g|jfif|jpe|webp|gif|hei[cf]|avif|bmp|tiff?|svg)", re.IGNORECASE)


class NamedPicture(NamedTuple):
    picture: "Picture"
    # What a screen reader says.
    alt: str


class Cell(NamedTuple):
    """What a table's cell prints: its text, or else the picture that the text names."""

    text: str
    picture: NamedPicture | None = None


class Pictures:
    """Each picture is opened once, also if it comes under two names."""

    def __init__(self, files: Files, problems: Problems) -> None:
        self._files, self._problems = files, problems
        self._by_path: dict[Path, Picture] = {}
        self._by_content: dict[bytes, Picture] = {}

    def named(self, name: str, folders: Sequence[Path], place: Place) -> NamedPicture:
        path = self._files.find(name, folders)
        if path not in self._by_path:
            self._by_path[path] = self._opened(path, place)
        return NamedPicture(self._by_path[path], re.sub("[_-]", " ", path.stem))

    def cell(self, text: str, folders: Sequence[Path], place: Place) -> Cell:
        if not PICTURE_NAME.fullmatch(text):
            return Cell(text)
        if self._files.has(self._files.find(text, folders)):
            return Cell(text, self.named(text, folders, place))
        message = f"there is no picture {quoted(text)}, so its name prints as text"
        self._problems.warn(message, place, "put the picture beside the file that names it")
        return Cell(text)

    def _opened(self, path: Path, place: Place) -> "Picture":
        from printkit.core.pictures import Picture

        read = partial(self._files.read, path, LARGEST_FILE, place)
        content = read()
        if (digest := hashlib.sha256(content).digest()) not in self._by_content:
            # A pipe cannot be read twice.
            again = read if self._files.can_read_again(path) else lambda: content
            self._by_content[digest] = Picture(content, again, path.name, place)
        return self._by_content[digest]
