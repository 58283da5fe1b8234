"""Defines the two halves of a `Build`: what all the blocks of a build share, and where one block stands."""

import unicodedata
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from printkit.block.directory import Directory
from printkit.block.named_lists import Lists
from printkit.block.tally import Tally
from printkit.block.unsuitable import Reason, Unsuitable
from printkit.core.files import Files
from printkit.core.problems import Place, Problems
from printkit.core.rng import Stream
from printkit.lists.reading import Tables
from printkit.pictures.finding import Pictures
from printkit.spec.convert import Reader
from printkit.spec.model import Layout, Section
from printkit.text.typesetter import Typesetter

T = TypeVar("T")
StreamName = tuple[str | int, ...]


class BuildContext:
    """All blocks of a build share one context, whichever section and copy they belong to."""

    def __init__(
        self, files: Files, seed: str, language: str, problems: Problems, typesetter: Typesetter | None = None
    ) -> None:
        """A build that prints nothing, such as a playtest, has no typesetter."""
        self.seed, self.language, self.problems, self.typesetter = seed, language, problems, typesetter
        self.tables, self.pictures = Tables(files), Pictures(files, problems)
        # Why a section is left out, by each name that it answers to.
        self.left_out: dict[str, Reason] = {}
        # What another seed would change, such as "boards".
        self.random_content = ""
        # The id of each `Data` that some block has read.
        self.lists_read: set[int] = set()
        self._owners: dict[Hashable, Hashable] = {}
        self._results: dict[Hashable, Any] = {}

    def stream(self, name: StreamName, content: str) -> Stream:
        self.random_content = content
        return Stream(self.seed, *name)

    def claim(self, identity: Hashable, owner: Hashable) -> bool:
        """Gives some content to its first owner, and returns False to any other."""
        return self._owners.setdefault(identity, owner) == owner

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """Calls `make` the first time that it sees a key, and returns the same result from then on."""
        if key not in self._results:
            self._results[key] = make()
        result: T = self._results[key]
        return result


class BlockLocation(NamedTuple):
    """The blocks in one repeat of a section share a location, and so do those on one card."""

    # The layout file that contains the section, with the lists that it can name.
    layout: Layout
    lists: Lists
    # For an option that takes its value from an option of the outermost layout, the name of that one.
    aliases: Mapping[str, str]
    # It reads blocks with the values that the placeholders have here.
    reader: Reader
    # Files are looked for here, besides next to the file that names them.
    folders: tuple[Path, ...]
    directory: Directory
    # The section, the repeat, and so on. With a block's kind and count, it names the block's random stream.
    path: StreamName
    # How many blocks of each kind have been prepared here so far.
    seen: dict[str, int]
    # What tells this copy's random streams from those of the others: its number, or its pupil.
    copy_key: StreamName = (1,)
    section: Section | None = None
    is_printed: bool = True
    # It is None where nothing is going to be printed.
    tally: Tally | None = None
    # If it is set, only blocks of this class are prepared.
    only: type | None = None
    # The table's row that the card is made from.
    row: Place | None = None
    # On the pages that a class shares, these are the directory of each pupil, and then the class's own.
    class_directories: Sequence[Directory] = ()
    # Whether the section is left out, with a warning, if the list does not suit it.
    may_be_left_out: bool = False
    # It is called if the list does not suit a block that is prepared late.
    on_unsuitable: Callable[[Unsuitable], None] | None = None


def name_key(pupil: str) -> str:
    """Returns a name in one spelling, so that a pupil keeps her puzzles however its capitals and accents are stored."""
    return unicodedata.normalize("NFC", pupil.casefold())
