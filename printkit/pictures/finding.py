"""Finds the pictures that a layout or a table names."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.files import ADD_ON_THE_PAGE, MB, Files
from printkit.core.frame import Drawing
from printkit.core.hints import Variants, Wording
from printkit.core.limits import LARGEST_SOURCE
from printkit.core.problems import LayoutError, Place, Problems, quoted
from printkit.core.shifts import unmarked
from printkit.pictures.figures.figure import figure_in
from printkit.pictures.library.drawings import has_emoji, library_drawing

if TYPE_CHECKING:
    from printkit.pictures.raster.picture import Picture

LARGEST_FILE = 100 * MB
PICTURE_NAME = re.compile(r"[^\n]+\.(?:png|jpe?g|jfif|jpe|webp|gif|hei[cf]|avif|bmp|tiff?|svg)", re.IGNORECASE)


class NamedPicture(NamedTuple):
    picture: "Picture | Drawing"
    # A screen reader says this in place of the picture.
    alt: str


class Cell(NamedTuple):
    """Holds what a table's cell prints, which is its text or else the picture that the text names."""

    text: str
    picture: NamedPicture | None = None
    # This picture stands beside the text, and does not replace it.
    illustration: NamedPicture | None = None


def is_picture(text: str) -> bool:
    """Says whether a cell's text is the name of a picture file, a figure, or one emoji."""
    return bool(PICTURE_NAME.fullmatch(text) or figure_in(text)) or has_emoji(text)


def drawing_in(text: str) -> Drawing | None:
    """Returns the drawing of the figure, such as a clock, that a cell's text is marked as."""
    if not (figure := figure_in(text)):
        return None
    from printkit.pictures.figures.drawing import drawing_of

    return drawing_of(figure)


class Pictures:
    """Opens each of a build's pictures once, even if the same content is in two files."""

    def __init__(self, files: Files, problems: Problems) -> None:
        self._files, self._problems = files, problems
        self._by_path: dict[Path, Picture | Drawing] = {}
        self._by_content: dict[bytes, Picture] = {}
        # An invalid drawing may be named on every card, so its error is cached too.
        self._drawings: dict[bytes, Drawing | LayoutError] = {}

    def named(self, name: str, folders: Sequence[Path], place: Place) -> NamedPicture:
        """Finds and opens the picture with this file name. Its alt text is the name without the extension."""
        path = self._files.find(name, folders)
        if path not in self._by_path:
            self._by_path[path] = (self._drawing if path.suffix.lower() == ".svg" else self._raster_picture)(
                path, place
            )
        return NamedPicture(self._by_path[path], re.sub("[_-]", " ", path.stem))

    def exists(self, name: str, folders: Sequence[Path]) -> bool:
        return self._files.has(self._files.find(name, folders))

    def cell(self, text: str, folders: Sequence[Path], place: Place) -> Cell:
        """Returns a cell for the text, with a picture if the text names one, or is a figure or one emoji.

        A missing picture gets a warning.
        """
        if drawing := drawing_in(text):
            return Cell(words := unmarked(text), NamedPicture(drawing, words))
        if has_emoji(text):
            return Cell(text, NamedPicture(library_drawing(text), text))
        if not PICTURE_NAME.fullmatch(text):
            return Cell(text)
        if self.exists(text, folders):
            return Cell(text, self.named(text, folders, place))
        message = f"there is no picture {quoted(text)}, so its name prints as text"
        hint = Wording(Variants("put the picture beside the file that names it", page=ADD_ON_THE_PAGE))
        self._problems.warn(message, place, hint)
        return Cell(text)

    def _drawing(self, path: Path, place: Place) -> Drawing:
        from printkit.pictures.svg import read_drawing

        content = self._files.read(path, LARGEST_SOURCE, place)
        if (digest := hashlib.sha256(content).digest()) not in self._drawings:
            try:
                self._drawings[digest] = read_drawing(content, str(path), place, self._problems)
            except LayoutError as error:
                self._drawings[digest] = error
        if isinstance(drawing := self._drawings[digest], LayoutError):
            raise LayoutError(drawing.problems)
        return drawing

    def _raster_picture(self, path: Path, place: Place) -> "Picture":
        from printkit.pictures.raster.picture import Picture

        read = partial(self._files.read, path, LARGEST_FILE, place)
        content = read()
        if (digest := hashlib.sha256(content).digest()) not in self._by_content:
            # A pipe cannot be read twice, so its content stays in memory.
            read_again = read if self._files.can_read_again(path) else lambda: content
            self._by_content[digest] = Picture(content, read_again, path.name, place)
        return self._by_content[digest]
