"""Defines `Build`, which a block is given while it makes its content. The paper size is not known at that stage."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit.block.context import BlockLocation, BuildContext, LeftOutByChoice, StreamName
from printkit.block.directory import Directory, Position
from printkit.block.named_lists import Lists
from printkit.block.other_sections import OtherSection, Sought
from printkit.block.unsuitable import Reason, Unsuitable
from printkit.core.hints import how_to_set
from printkit.core.page import CardCount
from printkit.core.problems import LayoutError, Place, Problems, mistake, quoted
from printkit.core.progress import LONG_WORK, Progress
from printkit.core.rng import Stream
from printkit.pictures.finding import Cell, NamedPicture, Pictures
from printkit.pictures.library.emoji import is_emoji
from printkit.spec.convert import Reader
from printkit.spec.model import Layout
from printkit.spec.placeholders import Scope
from printkit.text.typesetter import Typesetter

T = TypeVar("T")
# How often `Build.distinct` and `Build.varied` make new content before they give up.
MOST_DISTINCT_TRIES, MOST_VARIED_TRIES = 100, 12
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".docx")


class Build(NamedTuple):
    """Gives one block access to the current build: its layout, random streams, pictures and other blocks.

    A block should use the methods and properties, since `context` and `location` are for the engine.
    """

    context: BuildContext
    location: BlockLocation
    position: Position
    kind: str = ""
    # The block's number among the blocks of its kind at this location, counted from 1.
    ordinal: int = 0

    # Where the block stands

    @property
    def layout(self) -> Layout:
        """This is the layout file that contains the current section."""
        return self.location.layout

    @property
    def lists(self) -> Lists:
        return self.location.lists

    @property
    def language(self) -> str:
        return self.context.language

    @property
    def reader(self) -> Reader:
        return self.location.reader

    @property
    def placeholders(self) -> Scope:
        return self.location.reader.scope or {}

    @property
    def typesetter(self) -> Typesetter | None:
        """The typesetter is None if nothing is going to be printed, as in a playtest."""
        return self.context.typesetter

    @property
    def is_one_sided(self) -> bool:
        """Says whether the paper is printed on one side only, so that a card should go without a back if it can."""
        return self.context.is_one_sided

    @property
    def expects_facts(self) -> bool:
        """Says whether the section's `when-list` names `facts`. What is usual for sums then needs no warning."""
        return bool(self.location.section and "facts" in self.location.section.when_list)

    @property
    def is_among_activities(self) -> bool:
        """Says whether the block is one of several that share a list, as in a week, and so may be left out."""
        return self.location.may_be_left_out

    @property
    def sets(self) -> int:
        """This is the number of times that the section is printed, such as once for each group."""
        return self.location.section.sets if self.location.section else 1

    def option_for(self, key: str) -> str | None:
        """Returns the name that `--set` takes for the option `key` of this block's layout, or None if there is none."""
        return self.location.aliases.get(key) or (key if key in self.layout.options else None)

    def how_to_set(self, key: str, value: str) -> str:
        """Returns a hint that tells the user how to set `key` to `value`, through an option if the layout has one."""
        return how_to_set(key, value, self.option_for(key))

    def for_card(self, number: int, placeholders: Scope, row: Place | None) -> "Build":
        """Returns the `Build` for the blocks on one card. `row` is the place of the card's row in its table.

        Front and back share a location, so blocks of one kind on the two sides get different ordinals and streams.
        """
        path, reader = (*self.identity, "card", number), self.reader.with_scope(placeholders)
        location = self.location._replace(path=path, seen={}, reader=reader, row=row)
        return Build(self.context, location, (*self.position, number))

    def within(self, index: int) -> "Build":
        """Returns the `Build` for the blocks in subdivision `index` of this block, such as a layer or a card's side."""
        return Build(self.context, self.location, (*self.position, index))

    # The class set

    @property
    def pupil(self) -> str:
        """This is the name on the current copy. It is empty in a build with no names.

        Print it with `name_lines`, so that a group's page is laid out only once. It must not decide any other content.
        """
        return self.directory.pupil

    @property
    def first_name(self) -> str:
        """This is the pupil's first name, or "". Only a block with `is_personal` may use it."""
        return self.location.first_name

    @property
    def pupils(self) -> list[str]:
        """These are all the pupils' names, on the pages that a class shares. On other pages, the list is empty."""
        return [directory.pupil for directory in self.class_directories if directory.pupil]

    @property
    def omissions(self) -> LeftOutByChoice:
        """These say whose cards and keys are not wanted here, as when only one pupil's pages are printed again."""
        return self.location.omissions

    @property
    def copy(self) -> int:
        """This is the copy's number, or 0 if the current section is printed only once."""
        return self.directory.copy if self.location.tally and self.location.tally.copies > 1 else 0

    # Random content

    @property
    def identity(self) -> StreamName:
        """The identity distinguishes this block from all others of its kind, even in other repeats and copies."""
        return (*self.location.path, self.ordinal)

    def stream(self, content: str, *purpose: str) -> Stream:
        """Returns the block's random stream, which is the same whatever the paper and whatever else is printed.

        `content` says what another seed would change, such as "boards". Each `purpose` gives a further stream.
        """
        return self.context.stream((*self.location.path, self.kind, self.ordinal, *purpose), content)

    def distinct(
        self,
        make: Callable[[Stream], T],
        content: str = "puzzles",
        identity: Callable[[T], Hashable] | None = None,
        check: Callable[[T], Sequence[str]] | None = None,
    ) -> T:
        """Calls `make` until its result differs from the content of every other block of this kind.

        `content` names the results in messages. `identity` returns the key by which two results are compared. `check`
        lists the faults of a result, and any fault stops the build. The pupils of a group share one result.
        """

        def first_new() -> T:
            stream = self.stream(content)
            for _ in range(MOST_DISTINCT_TRIES):
                made = make(stream)
                if self.claim(identity(made) if identity else made, self.identity):
                    prove(check(made) if check else ())
                    return made
            message = f"there are too few different {content} for so many"
            raise mistake(message, Place(self.layout.place().file), "print fewer, or make them larger")

        return self._once_for_group(first_new)

    def varied(self, make: Callable[[Stream], T], identity: Callable[[T], Hashable], place: Place) -> T:
        """Calls `make` until its result is new, as `distinct` does, but accepts a duplicate with a warning.

        This suits puzzles that are made from a list, which may be too short for every sheet to differ.
        """
        return self._once_for_group(partial(self._first_varied, make, identity, place))

    def _first_varied(self, make: Callable[[Stream], T], identity: Callable[[T], Hashable], place: Place) -> T:
        stream = self.stream("puzzles")
        for _ in range(MOST_VARIED_TRIES):
            key = identity(made := make(stream))
            if self.claim(key, self.identity):
                # Another pupil may have the same content by chance. That only gets the warning, since a new try would
                # make one pupil's sheet depend on who else is in the class.
                if self.context.claim((self.kind, key), self.identity):
                    return made
                break
        self.problems.warn("the list is too short for every sheet to differ", place, "add a few entries")
        return made

    def claim(self, identity: Hashable, owner: Hashable) -> bool:
        """Reserves the content with this identity for `owner`. Returns False if it already has another owner.

        Only blocks of one kind and for one pupil or group compete, so no sheet depends on who else is in the class.
        """
        return self.context.claim((self.kind, identity, self.location.claim_scope), owner)

    # Work that is done once

    def once(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """Returns `function(*arguments)`, which is worked out once for all repeats and copies."""
        return self.once_under((function, *arguments), partial(function, *arguments))

    def once_under(self, key: Hashable, make: Callable[[], T]) -> T:
        """Calls `make` once for each key, for all repeats and copies."""
        return self.context.remembered(key, make)

    def once_for(self, thing: object, purpose: Hashable, make: Callable[[], T]) -> T:
        """Calls `make` once for each `thing` and `purpose`, and caches the result. `thing` is compared by its id."""
        # The cache keeps `thing` alive, so that Python cannot reuse its id for another object.
        return self.context.remembered((id(thing), purpose), lambda: (thing, make()))[1]

    def _once_for_group(self, make: Callable[[], T]) -> T:
        """Calls `make` for the first pupil of a group, and gives the same result to the group's other pupils."""
        key = self.location.sharing_key
        return make() if key is None else self.context.remembered((key, self.kind, self.identity), make)

    def is_first_time(self, event: Hashable) -> bool:
        """Returns True only once in a build for each event, so that a warning is not repeated."""
        return self.context.claim(("first time", event), object())

    def long_work(self, parts: int) -> Progress:
        """Returns the callback for one of the equal parts into which a block that `TakesLong` divides its work."""
        return self.context.meter.part(LONG_WORK / parts)

    # Other blocks

    @property
    def directory(self) -> Directory:
        """The directory finds the other blocks of this copy."""
        return self.location.directory

    @property
    def class_directories(self) -> Sequence[Directory]:
        """On the pages that a class shares, these are each pupil's directory and then the class's own.

        On other pages, the sequence is empty.
        """
        return self.location.class_directories

    @property
    def left_out(self) -> Mapping[str, Reason]:
        """This maps the name of each section that the list does not suit to the reason why it is left out."""
        return self.context.left_out

    @property
    def omitted(self) -> set[str]:
        """These are the folded names of the sections that `--without` or `when-list` leaves out."""
        return self.location.omitted()

    def section_named(self, name: str, sought: Sought, place: Place) -> OtherSection:
        """Returns the section that is named at `place`. Raises a LayoutError unless it has a block that is sought."""
        assert self.location.section_named
        return self.location.section_named(name, sought, place)

    def afterwards(self, task: Callable[[], None]) -> None:
        """Runs the task after all blocks are prepared. It is skipped if this block is not going to be printed."""

        def run() -> None:
            with self.problems.gathered():
                try:
                    task()
                except Unsuitable as error:
                    assert self.location.on_unsuitable
                    self.location.on_unsuitable(error)

        if not self.location.only:
            self.directory.when_complete(self.position, run)

    # Files and pictures

    @property
    def pictures(self) -> Pictures:
        return self.context.pictures

    def folders(self, place: Place) -> tuple[Path, ...]:
        """Returns the folders to search for a file whose name is written at `place`.

        If the file is missing, the error names the last folder.
        """
        own = self.location.folders
        if not place.via:
            return own
        # The file's name may have come from an outer layout, as an argument or an option, so the folders of those
        # layouts are searched too.
        files = dict.fromkeys((place.file, *(via.place.file for via in place.trail)))
        folders = (*self.once(_folders_of, *files), *own)
        return folders if own[1:] else (*folders, folders[0])

    def beside(self, file: Path) -> "Build":
        """Returns a build that also looks for pictures in that file's folder."""
        return self._replace(location=self.location._replace(folders=(*self.location.folders, file.parent)))

    def picture(self, name: str, place: Place) -> NamedPicture:
        """Loads the picture that is named at a place in a layout or a table."""
        return self.pictures.named(name, self.folders(place), self.location.row or place)

    def cell(self, text: str, place: Place) -> Cell:
        """Returns a table's cell, with the picture that it names if there is one."""
        if pictured := self.location.pictured_cells.get(text):
            return pictured
        return self.pictures.cell(text, self.folders(place), self.location.row or place)

    def with_cells(self, cells: Iterable[Cell]) -> "Build":
        """Returns a build in which `cell` gives these cells for their texts."""
        return self._replace(location=self.location._replace(pictured_cells={cell.text: cell for cell in cells}))

    def has_file(self, name: str, place: Place) -> bool:
        files = self.context.tables.files
        return files.has(files.find(name, self.folders(place)))

    def label_pictures(self, labels: Iterable[str], place: Place) -> dict[str, NamedPicture]:
        """Loads the pictures for those labels that are emoji or names of picture files, and returns them by label."""
        pictures = {}
        for label in dict.fromkeys(labels):
            if label.lower().endswith(TABLE_SUFFIXES):
                message = f"the label {quoted(label)} is the name of a table, and prints as typed"
                self.problems.warn(message, place.narrowed_to(label), f"to print its cells, write {{file: {label}}}")
            elif "." in label or is_emoji(label):
                try:
                    if picture := self.cell(label, place.narrowed_to(label)).picture:
                        pictures[label] = picture
                except LayoutError as error:
                    for problem in error.problems:
                        self.problems.warn(
                            problem.message + ", so its name prints as text", problem.place, problem.hint
                        )
        return pictures

    # Problems and limits

    @property
    def problems(self) -> Problems:
        return self.context.problems

    def not_found(self, message: str, place: Place, hint: str) -> LayoutError:
        """Returns the error to raise for a missing block. Earlier errors take its place, as they may be the cause."""
        return self.problems.as_error() if self.problems.has_errors else mistake(message, place, hint)

    def count_cut_outs(self, count: int, place: Place) -> None:
        """Adds cards or pieces to the build's total, and raises an error past the limit. Call it before making them."""
        if tally := self.location.tally:
            tally.count_cut_outs(self.position, count, place)

    def count_cells(self, count: int, place: Place) -> None:
        """Adds a board's cells to the build's total, and raises an error past the limit."""
        if tally := self.location.tally:
            tally.count_cells(self.position, count, place)

    def count_card_pages(self, cards: CardCount, place: Place) -> None:
        """Adds the pages that a deck fills to the build's total, and raises an error past the limit."""
        if (tally := self.location.tally) and (section := self.location.section):
            tally.count_card_pages(self.position, cards._replace(orientation=section.orientation), place)


def prove(faults: Sequence[str]) -> None:
    """Stops the build if a checker has found faults, which can only come from a bug in the generator."""
    if faults:
        raise AssertionError(f"a generated puzzle failed its check: {'; '.join(faults)}")


def _folders_of(*files: str) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(Place(file).folder for file in files))
