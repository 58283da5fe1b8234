"""What a block is given while it makes its content. It is not told the paper."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from printkit.block.dealer import Dealer, StreamName, name_key
from printkit.block.directory import Directory, Position
from printkit.block.named_lists import Lists
from printkit.block.tally import Tally
from printkit.block.unsuitable import Reason, Unsuitable
from printkit.core.page import CardCount
from printkit.core.problems import LayoutError, Place, Problems, mistake, quoted
from printkit.core.rng import Stream
from printkit.lists.reading import Tables
from printkit.lists.table import how_to_set
from printkit.pictures.finding import Cell, NamedPicture, Pictures
from printkit.spec.convert import Reader
from printkit.spec.model import Layout, Section
from printkit.spec.placeholders import Scope
from printkit.text.typesetter import Typesetter

T = TypeVar("T")
MOST_DRAWS, MOST_VARIATIONS = 100, 12
TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".docx")


class Supplies(NamedTuple):
    """What serves a whole build."""

    # The one that the section at hand is written in.
    layout: Layout
    problems: Problems
    tables: Tables
    pictures: Pictures
    dealer: Dealer
    results: dict[Hashable, Any]
    # The language that the build is printed in.
    language: str
    # Why a section is left out, by each name that it answers to.
    left_out: dict[str, Reason]
    # For art that is made of letters. None where nothing is going to be printed.
    typesetter: Typesetter | None = None
    # As the section at hand sees them.
    lists: Lists = Lists()
    aliases: tuple[tuple[str, str], ...] = ()


class Owner(NamedTuple):
    """Whose puzzles a directory lists."""

    directory: Directory
    # It is 0 if there is no other to tell it from.
    copy: int = 0
    pupil: str = ""


class Site(NamedTuple):
    """Where blocks stand: in one repeat of a section, or on one card."""

    # The section, the repeat, and so on. With a block's kind and count, it names the block's random stream.
    path: StreamName
    # How many blocks of each kind it has had so far.
    seen: dict[str, int]
    reader: Reader
    # Where files are looked for, besides next to the file that names them.
    folders: tuple[Path, ...]
    directory: Directory
    # None where nothing is going to be printed.
    tally: Tally | None
    is_printed: bool = True
    # If it is set, only blocks of this class are prepared.
    only: type | None = None
    # The table's row that the card is made from.
    row: Place | None = None
    section: Section | None = None
    copy: int = 1
    pupil: str = ""
    # What tells this copy's random streams from those of the others: its number, or its pupil.
    copy_key: StreamName = (1,)
    # On the pages that a class shares: each pupil's puzzles, and then the class's own.
    owners: Sequence[Owner] = ()
    # Whether its section is one of those that are left out if the list does not suit them.
    may_be_left_out: bool = False
    # Is told if the list does not suit a block that is prepared late.
    on_unsuitable: Callable[[Unsuitable], None] | None = None


class Build(NamedTuple):
    supplies: Supplies
    site: Site
    # Of the block that is being prepared.
    position: Position
    kind: str = ""
    ordinal: int = 0

    @property
    def layout(self) -> Layout:
        return self.supplies.layout

    @property
    def problems(self) -> Problems:
        return self.supplies.problems

    @property
    def scope(self) -> Scope:
        return self.site.reader.scope or {}

    @property
    def directory(self) -> Directory:
        return self.site.directory

    @property
    def copy(self) -> int:
        return self.site.copy

    @property
    def copies(self) -> int:
        """How many times its section is printed, for a class set."""
        return self.site.tally.copies if self.site.tally else 1

    @property
    def pupils(self) -> list[str]:
        """On the pages that a class shares, all names. Otherwise there are none."""
        return [owner.pupil for owner in self.site.owners if owner.pupil]

    def option_for(self, key: str) -> str | None:
        """Returns the name under which `--set` changes the option `key` of this block's layout, if it has one."""
        return dict(self.supplies.aliases).get(key) or (key if key in self.layout.options else None)

    def how_to_set(self, key: str, value: str) -> str:
        return how_to_set(key, value, self.option_for(key))

    def stream(self, content: str, *purpose: str) -> Stream:
        """The block's own, whatever the paper and whatever else is printed. `content` is such as "boards".

        A block has a further stream for each `purpose`.
        """
        return self.supplies.dealer.stream((*self.site.path, self.kind, self.ordinal, *purpose), content)

    def distinct(
        self, make: Callable[[Stream], T], content: str = "puzzles", identity: Callable[[T], Hashable] | None = None
    ) -> T:
        """Something random that no other block of the build has. `identity` is equal for those that count as one."""
        stream = self.stream(content)
        for _ in range(MOST_DRAWS):
            made = make(stream)
            if self.claim(identity(made) if identity else made, (*self.site.path, self.ordinal)):
                return made
        message = f"there are too few different {content} for so many"
        raise mistake(message, Place(self.layout.place().file), "print fewer, or make them larger")

    def varied(self, make: Callable[[Stream], T], identity: Callable[[T], Hashable], place: Place) -> T:
        """As `distinct`, for a sheet from a list. A short list may have too few, and then some are alike."""
        stream = self.stream("puzzles")
        for _ in range(MOST_VARIATIONS):
            found, owner = identity(made := make(stream)), (*self.site.path, self.ordinal)
            if self.claim(found, owner):
                # Two pupils may be dealt the same by chance, and neither gives way.
                if self.supplies.dealer.claim((self.kind, found), owner):
                    return made
                break
        self.problems.warn("the list is too short for every sheet to differ", place, "add a few entries")
        return made

    def claim(self, identity: Hashable, owner: Hashable) -> bool:
        """Returns False if a block of this kind with another owner already has the same content.

        A pupil's content is compared only with that of her own name, so that it never depends on who else is there.
        """
        return self.supplies.dealer.claim((self.kind, identity, name_key(self.site.pupil)), owner)

    def once(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """`function(*arguments)`, worked out once for all repeats and copies."""
        results, key = self.supplies.results, (function, *arguments)
        if key not in results:
            results[key] = function(*arguments)
        result: T = results[key]
        return result

    def afterwards(self, task: Callable[[], None]) -> None:
        """Runs the task when all blocks are prepared, if this one is going to be printed."""

        def run() -> None:
            with self.problems.gathered():
                try:
                    task()
                except Unsuitable as error:
                    assert self.site.on_unsuitable
                    self.site.on_unsuitable(error)

        if not self.site.only:
            self.directory.when_complete(self.position, run)

    def not_found(self, message: str, place: Place, hint: str) -> LayoutError:
        """A block with a mistake in it is not found either, and then that mistake is the one to tell."""
        return self.problems.as_error() if self.problems.has_errors else mistake(message, place, hint)

    def folders(self, place: Place) -> tuple[Path, ...]:
        """Where to look for a file that is named at a place. An error names the last."""
        if not place.via:
            return self.site.folders
        # Its name may also have come from a layout further out, as an argument or an option.
        files = dict.fromkeys((place.file, *(via.place.file for via in place.trail)))
        folders = (*self.once(_folders_of, *files), *self.site.folders)
        return folders if self.site.folders[1:] else (*folders, folders[0])

    def picture(self, name: str, place: Place) -> NamedPicture:
        return self.supplies.pictures.named(name, self.folders(place), self.site.row or place)

    def cell(self, text: str, place: Place) -> Cell:
        """A table's cell, with the picture that it names if there is one."""
        return self.supplies.pictures.cell(text, self.folders(place), self.site.row or place)

    def label_pictures(self, labels: Iterable[str], place: Place) -> dict[str, NamedPicture]:
        """The pictures that any of the labels name, for the pen."""
        pictures = {}
        for label in dict.fromkeys(labels):
            if label.lower().endswith(TABLE_ENDINGS):
                message = f"the label {quoted(label)} is the name of a table, and prints as typed"
                self.problems.warn(message, place.narrowed_to(label), f"to print its cells, write {{file: {label}}}")
            elif "." in label:
                try:
                    if picture := self.cell(label, place.narrowed_to(label)).picture:
                        pictures[label] = picture
                except LayoutError as error:
                    for message, at, hint, _ in error.problems:
                        self.problems.warn(f"{message}, so its name prints as text", at, hint)
        return pictures

    def count_cut_outs(self, count: int, place: Place) -> None:
        """Refuses too many cards or pieces. Call it before they are made."""
        if self.site.tally:
            self.site.tally.count_cut_outs(self.position, count, place)

    def count_cells(self, count: int, place: Place) -> None:
        """Refuses too many cells of boards."""
        if self.site.tally:
            self.site.tally.count_cells(self.position, count, place)

    def count_card_pages(self, cards: CardCount, place: Place) -> None:
        """Refuses cards that would fill too many pages."""
        if self.site.tally and (section := self.site.section):
            self.site.tally.count_card_pages(self.position, cards._replace(orientation=section.orientation), place)

    def beside(self, file: Path) -> "Build":
        """One that also looks for pictures in that file's folder."""
        return self._replace(site=self.site._replace(folders=(*self.site.folders, file.parent)))

    def for_card(self, number: int, scope: Scope, row: Place | None) -> "Build":
        """One for the blocks on a card. Its two sides are counted as one, so that each block has its own stream."""
        path = (*self.site.path, self.ordinal, "card", number)
        site = self.site._replace(path=path, seen={}, reader=self.site.reader.with_scope(scope), row=row)
        return Build(self.supplies, site, (*self.position, number))

    def within(self, index: int) -> "Build":
        """One for a part of the block, such as a side of a card."""
        return Build(self.supplies, self.site, (*self.position, index))


def _folders_of(*files: str) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(Place(file).folder for file in files))
