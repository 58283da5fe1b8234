"""Makes the content of a build: reads its tables and pictures, expands its decks, and deals its boards."""

import itertools
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from printkit.block.build import Build, Owner, Site, Supplies
from printkit.block.dealer import Dealer, StreamName, name_key
from printkit.block.directory import Directory
from printkit.block.keys import HasKey
from printkit.block.kinds import symbols_in
from printkit.block.prepared import Prepared, prepare_block
from printkit.block.tally import Tally
from printkit.block.unsuitable import Unsuitable
from printkit.core.page import Origin
from printkit.core.problems import Problems, quoted
from printkit.core.words import Words
from printkit.draw.symbols import Symbol
from printkit.engine.plan.plan import Plan, PlannedSection
from printkit.engine.plan.scope import Home, read_blocks
from printkit.lists.reading import Tables
from printkit.pictures.finding import Pictures
from printkit.spec.convert import Reader
from printkit.spec.model import Layout, Section


class Part(NamedTuple):
    """One repeat of one section, ready to be laid out."""

    origin: Origin
    section: Section
    blocks: list[Prepared]
    # Those of the layout that the section is written in.
    words: Words
    symbols: Mapping[str, Symbol]
    margin_from: Layout


def supplies_for(plan: Plan, problems: Problems) -> Supplies:
    files = plan.source.files
    tables, pictures = Tables(files), Pictures(files, problems)
    return Supplies(plan.layout, problems, tables, pictures, Dealer(plan.seed), {}, plan.language, {})


class Copy:
    """The content of one copy of a class set."""

    def __init__(
        self,
        plan: Plan,
        number: int,
        supplies: Supplies,
        tally: Tally,
        pupil: str = "",
        others: Collection[str] = (),
        pupils: Sequence["Copy"] = (),
        namesakes: int = 0,
    ) -> None:
        """`others` are the sections that belong to other copies. The class's copy is given those of the `pupils`.

        `namesakes` counts the pupils of the same name who come earlier in the list.
        """
        self.number, self.pupil = number, pupil
        self._plan, self._preparer = plan, _Preparer(plan, number, supplies, tally, pupil, namesakes)
        self._parts: dict[str, list[Part]] = {}
        self._own_ranks = {section.rank for section in plan.sections if section.name not in others}
        if pupils:
            self._preparer.owners = {
                home.path: [
                    *(Owner(each._own(home), each.number if pupils[1:] else 0, each.pupil) for each in pupils),
                    Owner(self._own(home)),
                ]
                for home in plan.homes
            }

    def parts(self, starts: Mapping[str, int], progress: Callable[[int, int], None] | None = None) -> list[Part]:
        """All that is printed, given each section's first page.

        Called again, it reads only the sections that name a page, and prepares only the blocks that have changed.
        """
        preparer = self._preparer
        preparer.page_names = self._plan.page_names(starts)
        done, total = itertools.count(1), sum(section.section.repeat for section in self._plan.printed)
        for section in self._plan.printed:
            if section.names_pages or section.name not in self._parts:
                self._parts[section.name] = []
                for part in preparer.repeats(section, section.section.repeat, None):
                    self._parts[section.name].append(part)
                    if progress:
                        progress(next(done), total)
        preparer.directory.complete()
        kept = (section for section in self._plan.printed if section.rank not in preparer.left_out)
        # Only a part that is sure to be unchanged stays the same object. One that shows others may have new content.
        showing = preparer.directory.ranks_that_wait
        return [
            part._replace() if section.rank in showing else part
            for section in kept
            for part in self._parts[section.name]
        ]

    def _own(self, home: Home) -> Directory:
        return self._preparer.directory.with_reach(lambda kind: _reach(self._plan, home, kind) & self._own_ranks)


def inquiry(plan: Plan, problems: Problems) -> Build:
    """For looking at content with nothing printed. Only what is then asked for is prepared."""
    supplies = supplies_for(plan, problems)
    directory = _Preparer(plan, 1, supplies, None).directory
    return Build(supplies, Site((), {}, Reader.new(problems), (), directory, None), ())


class _Preparer:
    def __init__(
        self, plan: Plan, copy: int, supplies: Supplies, tally: Tally | None, pupil: str = "", namesakes: int = 0
    ) -> None:
        """There is a tally only if the copy is going to be printed."""
        self._plan, self._copy, self._supplies, self._tally = plan, copy, supplies, tally
        self.directory = Directory(self._prepare_missing, partial(_reach, plan, plan.homes[0]))
        self._views = {home.path: self.directory.with_reach(partial(_reach, plan, home)) for home in plan.homes[1:]}
        self.page_names = plan.page_names(plan.likely_starts)
        self._pupil = pupil
        self._copy_key: StreamName = ("pupil", name_key(pupil), namesakes) if pupil else (max(1, copy),)
        # For each home, by its path.
        self.owners: Mapping[tuple[str, ...], Sequence[Owner]] = {}
        # The ranks of the sections that the list does not suit.
        self.left_out: set[int] = set()

    def _prepare_missing(self, kind: type, is_printed: bool, ranks: Collection[int]) -> None:
        if is_printed and self._tally:
            return
        for section in self._plan.sections:
            if section.is_printed == is_printed and section.rank in ranks and section.contains(kind):
                # Every board needs its key, but the first repeat shows all that there is to know of a game.
                list(self.repeats(section, section.section.repeat if issubclass(kind, HasKey) else 1, kind))

    def repeats(self, section: PlannedSection, count: int, only: type | None) -> Iterator[Part]:
        problems, home = self._supplies.problems, section.home
        supplies, words = (
            self._supplies._replace(
                layout=home.layout, lists=self._plan.lists[home.path], aliases=tuple(home.aliases.items())
            ),
            home.words,
        )
        for number in range(1, count + 1):
            if section.rank in self.left_out:
                return
            origin = Origin(section.name, number, section.section.repeat, self._copy, self._pupil)
            build = Build(supplies, self._site(section, origin, only), (section.rank, number))
            is_as_planned = number == self._copy == 1 and not (section.names_pages or self._pupil)
            read = section.blocks if is_as_planned else read_blocks(section.node, build.site.reader)
            blocks = []
            for index, block in enumerate(read):
                with problems.gathered():
                    try:
                        blocks.append(prepare_block(block, index, build))
                    except Unsuitable as error:
                        self._leave_out(section, error)
                if section.rank in self.left_out:
                    return
            yield Part(origin, section.section, blocks, words, self._symbols(home, build), home.margin_from)
            # After a mistake, one repeat of each section is enough to find the others.
            if problems.has_errors:
                return

    def _leave_out(self, section: PlannedSection, error: Unsuitable) -> None:
        members, problems = self._plan.contents.members, self._supplies.problems
        if not (group := members[section.rank].group):
            problems.add(error.problem)
            return
        message, place, hint, _ = error.problem
        problems.warn(f"{quoted(group[-1])} is left out, since {message}", place, hint)
        for rank in (rank for rank, member in enumerate(members) if member.group == group):
            self.left_out.add(rank)
            self.directory.discard(rank)
            self._supplies.left_out.update(dict.fromkeys(members[rank].path[len(group) - 1 :], error.reason))

    def _symbols(self, home: Home, build: Build) -> Mapping[str, Symbol]:
        """Drawing a layout's own tiles takes time, so it is done once, and only for printing."""
        if not self._tally:
            return {}
        results, key = self._supplies.results, (symbols_in, home.path)
        if key not in results:
            results[key] = symbols_in(build)
        symbols: Mapping[str, Symbol] = results[key]
        return symbols

    def _site(self, section: PlannedSection, origin: Origin, only: type | None) -> Site:
        # Seeds on paper depend on this path, so it must never change.
        name = section.stream_name
        path = (name, origin.number) if self._copy_key == (1,) else (name, origin.number, *self._copy_key)
        reader = section.reader.with_scope(self._plan.scope(section.home, origin, self.page_names))
        folders, tally = (self._plan.source.folder,), None if only else self._tally
        directory = self._views.get(section.home.path, self.directory)
        return Site(path, {}, reader, folders, directory, tally, section.is_printed, only)._replace(
            section=section.section,
            copy=max(1, origin.copy),
            pupil=origin.pupil,
            copy_key=self._copy_key,
            owners=self.owners.get(section.home.path, ()),
            may_be_left_out=bool(self._plan.contents.members[section.rank].group),
            on_unsuitable=partial(self._leave_out, section),
        )


def _reach(plan: Plan, home: Home, kind: type) -> set[int]:
    """A layout's keys and playtests are for its own sections. What a `from` leaves out is the last resort."""
    ranks = set(plan.contents.or_twins(plan.contents.ranks_within(home)))
    kept = ranks.intersection(plan.contents.kept)
    if kept == ranks or any(section.rank in kept and section.contains(kind) for section in plan.sections):
        return kept
    return ranks
