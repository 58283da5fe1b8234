"""Decides what a build prints: which sections, how often, and with what options."""

from collections import ChainMap
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.base import Block, walk
from printkit.block.named_lists import Lists
from printkit.block.playable import Playable
from printkit.core.page import Origin, check_page_count
from printkit.core.problems import LayoutError, Place, Problem, Problems, quoted, suggest
from printkit.core.rng import fresh_seed
from printkit.core.words import Words
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.contents import Contents, own_member
from printkit.engine.plan.named_lists import given_lists, lists_of
from printkit.engine.plan.scope import PAGE_OF, Home, HomeReader, built_in, has_from, read_blocks
from printkit.spec.budget import PastLimit
from printkit.spec.convert import Reader
from printkit.spec.load import Source
from printkit.spec.model import Layout, Section
from printkit.spec.options import Option, option_values
from printkit.spec.placeholders import Scope, fold, names_in
from printkit.spec.source import Node

if TYPE_CHECKING:
    from printkit.translation.translator import Translator

MOST_BLOCKS = 500_000
# For each home, by its path: the values of `${page of NAME}`.
PageNames = Mapping[tuple[str, ...], dict[str, str]]


class PlannedSection(NamedTuple):
    name: str
    section: Section
    home: Home
    # Its place in the contents, from 0.
    rank: int
    stream_name: str
    is_printed: bool
    # Its blocks as they are written.
    node: Node
    # Those of its first repeat, as far as they are sound.
    blocks: tuple[Block, ...]
    reader: Reader
    # Whether `${page of ...}` stands anywhere in it.
    names_pages: bool

    def contains(self, kind: type) -> bool:
        return any(block.contains(kind) for block in self.blocks)


class Plan(NamedTuple):
    source: Source
    choices: Choices
    # In its `sections`, each `from` is replaced by the sections that it takes.
    layout: Layout
    title: str
    seed: str
    contents: Contents
    # Of each section in the contents.
    names: list[str]
    # The layout itself, and then each that it takes sections from.
    homes: list[Home]
    # A guess at each section's first page, in which each repeat fills one page.
    likely_starts: Mapping[str, int]
    # With those that `--only` leaves out, whose boards and games others may still show.
    sections: list[PlannedSection]
    # For each home, by its path.
    lists: Mapping[tuple[str, ...], Lists]

    @property
    def printed(self) -> list[PlannedSection]:
        return [each for each in self.sections if each.is_printed]

    @property
    def words(self) -> Words:
        return self.homes[0].words

    @property
    def language(self) -> str:
        return self.choices.language or self.layout.language

    @property
    def translator(self) -> "Translator | None":
        return next((home.translated.translator for home in self.homes if home.translated), None)

    @property
    def bookmarks(self) -> dict[str, str]:
        """By each printed section's name."""
        return {each.name: each.home.bookmark(each.section, each.name) for each in self.printed}

    @property
    def takes_table(self) -> bool:
        # Most layouts have no table, and start sooner without it.
        from printkit.block.data.tabular import Tabular

        # With --only, a key may be printed without the puzzle that takes the table.
        sections = self.sections if self.choices.only else self.printed
        return any(each.contains(Tabular) for each in sections) or any(home.layout.lists for home in self.homes)

    @property
    def fonts(self) -> list[tuple[Path, Place]]:
        """The files under `fonts` in every home, each once, with where it is named."""
        named = ((name, home.layout.place("fonts")) for home in self.homes for name in home.layout.fonts)
        return list({self.find(name, place): place.narrowed_to(name) for name, place in named}.items())

    def find(self, name: str, place: Place) -> Path:
        """A file that is named at a place, such as a theme's font. Its path starts from the file that names it."""
        return self.source.files.find(name, [place.folder])

    def prints(self, kind: type) -> bool:
        return any(section.contains(kind) for section in self.printed)

    def scope(self, home: Home, origin: Origin, page_names: PageNames) -> Scope:
        return ChainMap(home.options, page_names[home.path], built_in(home.title, self.seed, origin))

    def page_names(self, starts: Mapping[str, int]) -> PageNames:
        def first_page(ranks: list[int]) -> str:
            names = (self.names[rank] for rank in self.contents.or_twins(ranks))
            return str(min((starts[name] for name in names if name in starts), default="–"))

        def of(home: Home) -> dict[str, str]:
            by_name = self.contents.ranks_by_name(home, self.contents.ranks_within(home))
            return {fold(PAGE_OF + name): first_page(ranks) for name, ranks in by_name.items()}

        return {home.path: of(home) for home in self.homes}


def make_plan(source: Source, choices: Choices, problems: Problems, home_reader: HomeReader | None = None) -> Plan:
    """Mistakes in blocks are left in `problems`, so that those of later stages can join them."""
    top, seed, contents = _read_contents(source, choices, home_reader or HomeReader(source, problems))
    members, names = contents.members, contents.names(top)
    chosen = _chosen_sections(top, contents, choices, problems)
    repeats = {names[rank]: members[rank].section.repeat for rank in sorted(chosen)}
    starts = dict(zip(repeats, accumulate(repeats.values(), initial=1), strict=False))
    homes = list({home.path: home for member in members for home in member.home.lineage}.values()) or [top]
    lists = _lists(homes, choices, problems)
    plan = Plan(source, choices, top.layout, top.title, seed, contents, names, homes, starts, [], lists)
    plan.sections.extend(_planned_sections(plan, chosen, problems))
    if (choices.data or choices.facts) and not problems.errors and not plan.takes_table:
        flag = "--data" if choices.data else "--facts"
        hint = f"{flag} is for a layout that takes a list, such as the pack flash-cards"
        problems.add(Problem("nothing here is made from a table", Place(top.layout.place().file), hint))
    return plan._replace(layout=_as_one_layout(plan)) if homes[1:] else plan


def _read_contents(source: Source, choices: Choices, reader: HomeReader) -> tuple[Home, str, Contents]:
    """With the build's own layout and its seed."""
    file, problems, borrows = Place(source.root.place.file), reader.problems, has_from(source.root)

    def settle(options: Mapping[str, Option]) -> dict[str, str]:
        own = {name: value for name, value in choices.options.items() if name in options or not borrows}
        return option_values(options, own, file, problems)

    reader.language = choices.language
    try:
        top = reader.read(source, settle)
        seed = top.layout.seed if choices.seed is None else choices.seed
        seed = fresh_seed() if seed == "random" else seed
        if not borrows:
            return top, seed, Contents([own_member(top, *named) for named in top.layout.named_sections.items()])
        from printkit.engine.plan.borrowing import Borrower

        return top, seed, Contents(Borrower(reader, seed, file).members(top, choices.options))
    except PastLimit:
        raise
    except LayoutError as error:
        for problem in error.problems:
            problems.add(problem)
        raise problems.as_error() from None


def _lists(homes: list[Home], choices: Choices, problems: Problems) -> dict[tuple[str, ...], Lists]:
    """Each home comes after the one that takes sections from it."""
    given = given_lists(choices, [home.layout for home in homes], homes[0].source.files, problems)
    lists: dict[tuple[str, ...], Lists] = {}
    for home in homes:
        outer = lists[home.outer.path] if home.outer else Lists(first=given.get(""))
        lists[home.path] = lists_of(home.layout, home.options, outer, given, problems)
    return lists


def _chosen_sections(top: Home, contents: Contents, choices: Choices, problems: Problems) -> set[int]:
    file, members = Place(top.layout.place().file), contents.members
    known = contents.ranks_by_name(top, contents.kept)
    for name in (*choices.only, *choices.include):
        if name not in known:
            problems.add(Problem(f"unknown section {quoted(name)}", file, suggest(name, known, "sections")))
    chosen = {rank for rank in contents.chosen(top, choices.only, choices.include) if members[rank].section.repeat}
    if not chosen and not problems.errors:
        hint = "choose a section that is not optional or repeated 0 times, or change the option that it depends on"
        problems.add(Problem("there is nothing to print", file, hint))
    counted = (members[rank] for rank in contents.kept if rank in chosen or not members[rank].optional_at)
    check_page_count(
        sum(each.section.repeat * (1 if each.section.once else choices.copies) for each in counted), file.file
    )
    return chosen


def _planned_sections(plan: Plan, chosen: Collection[int], problems: Problems) -> list[PlannedSection]:
    page_names, stream_names = plan.page_names(plan.likely_starts), plan.contents.stream_names()
    planned, block_count = [], 0
    for rank, (home, section, _, optional_at, *_) in enumerate(plan.contents.members):
        assert section.blocks
        name, node, is_printed = plan.names[rank], section.blocks.node, rank in chosen
        names_pages = any(each.startswith(PAGE_OF) for each in names_in(node))
        # A section that is not printed is still read, so that its mistakes show.
        reader = Reader.new(problems, plan.scope(home, Origin(name, 1, section.repeat, 1), page_names))
        blocks = read_blocks(node, reader)
        for block in walk(blocks):
            names_pages |= block.names_pages
            with problems.gathered():
                block.check_names(home.layout)
        if section.repeat and (is_printed or not optional_at):
            planned.append(
                PlannedSection(
                    name, section, home, rank, stream_names[rank], is_printed, node, blocks, reader, names_pages
                )
            )
            block_count += len(list(walk(blocks))) * section.repeat * plan.choices.copies
        if block_count > MOST_BLOCKS:
            message = f"with its repeats and copies, the layout is past the limit of {MOST_BLOCKS:,} blocks"
            raise section.mistake("repeat", message, "print fewer at once")
    return planned


def _as_one_layout(plan: Plan) -> Layout:
    members = plan.contents.members
    sections = tuple(
        replace(members[rank].section, name=plan.names[rank], optional=bool(members[rank].optional_at))
        for rank in plan.contents.kept
    )
    # A game that no block gives is known only by its layout's key.
    implied = (each.home.layout.game for each in plan.printed if each.home.layout.game)
    game = plan.layout.game or (None if plan.prints(Playable) else next(implied, None))
    return replace(plan.layout, sections=sections, game=game)
