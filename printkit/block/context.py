"""Defines the two halves of a `Build`: what all the blocks of a build share, and where one block stands."""

import unicodedata
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from printkit.block.directory import Directory
from printkit.block.named_lists import Lists
from printkit.block.other_sections import OtherSection, Sought
from printkit.block.tally import Tally
from printkit.block.unsuitable import Reason, Unsuitable
from printkit.core.files import Files
from printkit.core.page import Page
from printkit.core.problems import Place, Problems
from printkit.core.progress import ProgressMeter
from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.lists.reading import Tables
from printkit.pictures.finding import Cell, Pictures
from printkit.spec.convert import Reader
from printkit.spec.model import Layout, Section
from printkit.text.typesetter import Typesetter

if TYPE_CHECKING:
    from printkit.lists.select.group_rows import Grouping

T = TypeVar("T")
StreamName = tuple[str | int, ...]


class Group(NamedTuple):
    """A group is a set of copies that share their puzzles, through `--group-by` or `--versions`."""

    # The manifest calls the group by this label, such as "Red", "2" or "Red 2".
    label: str
    # This is the group's normalized cell in the class list, or None if the class has only versions.
    key: str | None = None


class LeftOutByChoice(NamedTuple):
    """Lists the numbers of the copies whose cards and keys are left off the pages that a class shares.

    CLASS_COPY stands for what belongs to no pupil, such as bingo's caller's sheet or the key of a shared game.
    """

    cards: frozenset[int] = frozenset()
    keys: frozenset[int] = frozenset()


class BuildContext:
    """All blocks of a build share one context, whichever section and copy they belong to."""

    def __init__(
        self,
        files: Files,
        seed: str,
        language: str,
        problems: Problems,
        typesetter: Typesetter | None = None,
        is_one_sided: bool = False,
    ) -> None:
        """A build that prints nothing, such as a playtest, has no typesetter."""
        self.seed, self.language, self.problems, self.typesetter = seed, language, problems, typesetter
        self.is_one_sided = is_one_sided
        self.tables, self.pictures = Tables(files), Pictures(files, problems)
        # The reason why a section is left out, under each name that refers to the section.
        self.left_out: dict[str, Reason] = {}
        # The word for what another seed would change, such as "boards". It is empty if nothing is random.
        self.random_content = ""
        # The `given_as` of each `Data` that some block has read.
        self.lists_read: set[Hashable] = set()
        # This is true once facts have made a clock or another drawn clue.
        self.has_figures = False
        # With `--group-by`, this is set once the class list is read.
        self.grouping: Grouping | None = None
        # The content of each group's sheets, with the name of the group's first pupil.
        self.group_sheets: dict[Hashable, Any] = {}
        # Once the paper is known, this lays out a prepared section for another block to look at. The paper is
        # enlarged by the given factor.
        self.lay_out: Callable[[Any, float, Problems], list[Page]] = lambda section, enlargement, problems: []
        self.sections_being_drawn: list[OtherSection] = []
        # This is true once a block has named a section that prints page numbers, which a later pass may change.
        self.has_named_page_numbers = False
        self.meter = ProgressMeter()
        self._owners: dict[Hashable, Hashable] = {}
        self._results: dict[Hashable, Any] = {}

    def stream(self, name: StreamName, content: str) -> Stream:
        """Returns the random stream of this name, and records `content` as the word for what is random."""
        # A week has puzzles and also cards, and it is named for its puzzles whichever comes last.
        if self.random_content != "puzzles":
            self.random_content = content
        return Stream(self.seed, *name)

    def claim(self, identity: Hashable, owner: Hashable) -> bool:
        """Reserves `identity` for the first `owner` that asks. Returns False if another owner has it."""
        return self._owners.setdefault(identity, owner) == owner

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """Calls `make` the first time that it sees a key, and returns the same result from then on."""
        if key not in self._results:
            self._results[key] = make()
        result: T = self._results[key]
        return result


class BlockLocation(NamedTuple):
    """Describes where blocks stand. The blocks in one repeat of a section, or on one card, share a location."""

    # The layout file that contains the section, with the lists that it can name.
    layout: Layout
    lists: Lists
    # Maps each option that gets its value from an option of the outermost layout to that outer option's name.
    aliases: Mapping[str, str]
    # The reader converts YAML to blocks, with the values that the placeholders have at this location.
    reader: Reader
    # The folders to search for a file, besides the folder of the file that mentions it.
    folders: tuple[Path, ...]
    directory: Directory
    # The section's name, the repeat's number, and so on. With a block's kind and ordinal, the path makes the name of
    # the block's random stream.
    path: StreamName
    # How many blocks of each kind have been prepared here so far.
    seen: dict[str, int]
    # This function returns the layout's words in the build's language.
    words: Callable[[], Words]
    # The part of a random stream's name that differs between copies: the copy's number, its pupil or its group.
    copy_key: StreamName = (1,)
    group: Group | None = None
    first_name: str = ""
    # A block's content must differ only from that of other blocks with the same claim scope.
    claim_scope: Hashable = ""
    # Locations with the same sharing key have the same content, but for the pupil's name. None shares nothing.
    sharing_key: Hashable = None
    section: Section | None = None
    is_printed: bool = True
    # The tally is None if the blocks are not going to be printed.
    tally: Tally | None = None
    # If this is a class, only blocks of that class are prepared, for another block to read and not for printing.
    only: type | None = None
    # On a card, the place of the table row that the card is made from.
    row: Place | None = None
    # On a card, the row's cells that have a picture of its word, by their texts.
    pictured_cells: Mapping[str, Cell] = {}
    # On the pages that a class shares, each pupil's directory and then the class's own.
    class_directories: Sequence[Directory] = ()
    omissions: LeftOutByChoice = LeftOutByChoice()
    # Whether the section is left out, with a warning, if the list does not suit it.
    may_be_left_out: bool = False
    # This function returns the folded names of the sections that `--without` or `when-list` leaves out.
    omitted: Callable[[], set[str]] = set
    # This is called if a task of `Build.afterwards` raises Unsuitable.
    on_unsuitable: Callable[[Unsuitable], None] | None = None
    # This function finds a section by the name that it has in this layout.
    section_named: Callable[[str, Sought, Place], OtherSection] | None = None


def name_key(pupil: str) -> str:
    """Normalizes a pupil's name, so that she keeps her puzzles however its capitals and accents are stored."""
    return unicodedata.normalize("NFC", pupil.casefold())
