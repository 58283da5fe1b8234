"""Makes the content of a build: reads its tables and pictures, expands its decks, and deals its boards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.core.page import Origin
from printkit.core.problems import Problems
from printkit.data.pictures import Pictures
from printkit.data.reading import Tables
from printkit.engine.build import Build, Site, Supplies
from printkit.engine.dealer import Dealer
from printkit.engine.directory import Directory
from printkit.engine.keys import HasKey
from printkit.engine.plan import Plan, PlannedSection, read_blocks
from printkit.engine.prepared import Prepared, prepare_block
from printkit.engine.tally import Tally
from printkit.spec.convert import Reader
from printkit.spec.model import Section


class Part(NamedTuple):
    """One repeat of one section, ready to be laid out."""

    origin: Origin
    section: Section
    blocks: list[Prepared]


def supplies_for(plan: Plan, problems: Problems) -> Supplies:
    files = plan.source.files
    tables, pictures = Tables(files, plan.choices.data), Pictures(files, problems)
    return Supplies(plan.layout, problems, tables, pictures, Dealer(plan.seed), {})


class Copy:
    """The content of one copy of a class set."""

    def __init__(self, plan: Plan, number: int, supplies: Supplies, tally: Tally) -> None:
        self.number = number
        self._plan, self._preparer = plan, _Preparer(plan, number, supplies, tally)
        self._parts: dict[str, list[Part]] = {}

    def parts(self, starts: Mapping[str, int]) -> list[Part]:
        """All that is printed, given each section's first page.

        Called again, it reads only the sections that name a page, and prepares only the blocks that have changed.
        """
        self._preparer.page_names = self._plan.page_names(starts)
        for section in self._plan.printed:
            if section.names_pages or section.name not in self._parts:
                self._parts[section.name] = list(self._preparer.repeats(section, section.section.repeat, None))
        self._preparer.directory.complete()
        return [part for parts in self._parts.values() for part in parts]


def inquiry(plan: Plan, problems: Problems) -> Build:
    """For looking at content with nothing printed. Only what is then asked for is prepared."""
    supplies = supplies_for(plan, problems)
    directory = _Preparer(plan, 1, supplies, None).directory
    return Build(supplies, Site((), {}, Reader.new(problems), (), directory, None), ())


class _Preparer:
    def __init__(self, plan: Plan, copy: int, supplies: Supplies, tally: Tally | None) -> None:
        """There is a tally only if the copy is going to be printed."""
        self._plan, self._copy, self._supplies, self._tally = plan, copy, supplies, tally
        self.directory = Directory(self._prepare_missing)
        self.page_names = plan.page_names(plan.likely_starts)

    def _prepare_missing(self, kind: type, is_printed: bool) -> None:
        if is_printed and self._tally:
            return
        for section in self._plan.sections:
            if section.is_printed == is_printed and any(block.contains(kind) for block in section.blocks):
                # Every board needs its key, but the first repeat shows all that there is to know of a game.
                list(self.repeats(section, section.section.repeat if issubclass(kind, HasKey) else 1, kind))

    def repeats(self, section: PlannedSection, count: int, only: type | None) -> Iterator[Part]:
        problems = self._supplies.problems
        for number in range(1, count + 1):
            origin = Origin(section.name, number, section.section.repeat, self._copy)
            build = Build(self._supplies, self._site(section, origin, only), (section.rank, number))
            is_as_planned = number == self._copy == 1 and not section.names_pages
            read = section.blocks if is_as_planned else read_blocks(section.section.blocks.node, build.site.reader)
            blocks = []
            for index, block in enumerate(read):
                with problems.gathered():
                    blocks.append(prepare_block(block, index, build))
            yield Part(origin, section.section, blocks)
            # After a mistake, one repeat of each section is enough to find the others.
            if problems.has_errors:
                return

    def _site(self, section: PlannedSection, origin: Origin, only: type | None) -> Site:
        # Seeds on paper depend on this path, so it must never change.
        path = (section.name, origin.number) if self._copy == 1 else (section.name, origin.number, self._copy)
        reader = section.reader.with_scope(self._plan.scope(origin, self.page_names))
        folders, tally = (self._plan.source.folder,), None if only else self._tally
        return Site(path, {}, reader, folders, self.directory, tally, section.is_printed, only)
