"""Decides what a build prints: which sections, how often, and with what options."""

from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.base import AnyBlock, ForClass, walk
from printkit.block.named_lists import Lists
from printkit.core.hints import Change, Flag, Variants, Wording, how_to_set
from printkit.core.page import Origin, check_page_count
from printkit.core.problems import LayoutError, Place, Problem, Problems, quoted, suggest
from printkit.core.rng import fresh_seed
from printkit.core.words import Words
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.contents import Contents, own_section
from printkit.engine.plan.named_lists import given_lists, lists_of
from printkit.engine.plan.scope import LayoutReader, LayoutScope, built_in, has_from, read_blocks
from printkit.lists.reading import Data
from printkit.spec.budget import PastLimit
from printkit.spec.convert import Reader
from printkit.spec.load import Source
from printkit.spec.model import Layout, Section
from printkit.spec.options import Option, option_values
from printkit.spec.placeholders import PAGE_OF, SHEETS, Scope, depends_on_pages, fold, names_in
from printkit.spec.source import Node

if TYPE_CHECKING:
    from printkit.translation.translator import Translator

MOST_BLOCKS = 500_000
# Maps the path of each layout's scope to the values of its placeholders `${page of NAME}` and `$sheets`.
PageNames = Callable[[tuple[str, ...]], dict[str, str]]


class PlannedSection(NamedTuple):
    name: str
    section: Section
    scope: LayoutScope
    # The section's index in the contents.
    rank: int
    stream_name: str
    is_printed: bool
    # The section's blocks as YAML.
    node: Node
    # The blocks of the section's first repeat, without those that have mistakes.
    blocks: tuple[AnyBlock, ...]
    reader: Reader
    # Whether the section prints page numbers, through `${page of NAME}` or a block such as `contents`, or `$sheets`.
    names_pages: bool
    # Whether the section may differ between the pupils of one group, as through `$pupil` or a page number.
    is_personal: bool

    def contains(self, kind: type) -> bool:
        return any(block.contains(kind) for block in self.blocks)


class Plan(NamedTuple):
    source: Source
    choices: Choices
    # In this layout's `sections`, each `from` is replaced by the sections that it brings in.
    layout: Layout
    title: str
    seed: str
    contents: Contents
    # The name of each section in the contents.
    names: list[str]
    # The layout that is being built comes first, followed by each layout that a `from` brings in.
    scopes: list[LayoutScope]
    # A guess at each section's first page, which assumes that each repeat fills one page.
    likely_starts: Mapping[str, int]
    # The sections include those that `--only` leaves out, since other blocks may still read their boards and games.
    sections: list[PlannedSection]
    # The named lists of each scope, by its path.
    lists: Mapping[tuple[str, ...], Lists]
    # The user's lists, each under the name of the list that it replaces. The name "" means the first list.
    given_lists: Mapping[str, Data]
    # The ranks of the sections that `--without` or `when-list` leaves out. They have no keys and no line in `contents`.
    omitted: Collection[int]
    # The other sections, such as optional ones that are not asked for. Only a block that names one may read it.
    dormant: Sequence[PlannedSection] = ()

    @property
    def printed(self) -> list[PlannedSection]:
        return [each for each in self.sections if each.is_printed]

    @property
    def words(self) -> Words:
        return self.scopes[0].words

    @property
    def language(self) -> str:
        return self.choices.language or self.layout.language

    @property
    def translator(self) -> "Translator | None":
        return next((scope.translated.translator for scope in self.scopes if scope.translated), None)

    @property
    def bookmarks(self) -> dict[str, str]:
        """Each printed section has a bookmark, which is listed here by the section's name."""
        return {each.name: each.scope.bookmark(each.section, each.name) for each in self.printed}

    @property
    def section_labels(self) -> dict[str, str]:
        """Maps each section's name to its label. Where labels are alike, another layout's section adds that title."""
        labels, kept = self.contents.labels, self.contents.kept
        counts = Counter(labels[rank] for rank in kept)

        def label_of(rank: int) -> str:
            label, scope = labels[rank], self.contents.sections[rank].scope
            return f"{scope.title} · {label}" if scope.outer and counts[label] > 1 else label

        return {self.names[rank]: label_of(rank) for rank in kept}

    @property
    def takes_table(self) -> bool:
        # This is imported late, since most layouts have no table and start faster without the module.
        from printkit.block.data.source import DataSource

        if any(listed.conditions for listed in self.contents.sections):
            return True
        # With --only, a key may be printed without the puzzle that takes the table.
        sections = self.sections if self.choices.only or self.choices.without else self.printed
        return any(each.contains(DataSource) for each in sections) or any(scope.layout.lists for scope in self.scopes)

    @property
    def fonts(self) -> list[tuple[Path, Place]]:
        """Each file that any layout names under `fonts` is listed once, with the place that names it."""
        named = ((name, scope.layout.place("fonts")) for scope in self.scopes for name in scope.layout.fonts)
        return list({self.find(name, place): place.narrowed_to(name) for name, place in named}.items())

    def find(self, name: str, place: Place) -> Path:
        """Finds a file, such as a theme's font, relative to the folder of the layout file in which `place` lies."""
        return self.source.files.find(name, [place.folder])

    def printing_only(self, is_wanted: Callable[[str], bool]) -> "Plan":
        """Returns the plan with only the sections whose names are wanted still printed."""
        sections = [each._replace(is_printed=each.is_printed and is_wanted(each.name)) for each in self.sections]
        return self._replace(sections=sections)

    def prints(self, kind: type) -> bool:
        return any(section.contains(kind) for section in self.printed)

    def placeholders(self, scope: LayoutScope, origin: Origin, page_names: PageNames) -> Scope:
        return ChainMap(scope.options, page_names(scope.path), built_in(scope.title, self.seed, origin))

    def omitted_names(self, scope: LayoutScope) -> set[str]:
        """Returns the names that a layout has for the sections which `--without` or `when-list` leaves out."""
        by_name = self.contents.page_ranks(scope) if self.omitted else {}
        return {fold(name) for name, ranks in by_name.items() if ranks and all(rank in self.omitted for rank in ranks)}

    def page_names(self, starts: Mapping[str, int], sheets: int = 1) -> PageNames:
        """Returns the values of `${page of NAME}` and `$sheets`, given each section's first page and the paper used."""

        def first_page(ranks: list[int]) -> str:
            names = (self.names[rank] for rank in ranks)
            return str(min((starts[name] for name in names if name in starts), default="–"))

        scopes = {scope.path: scope for scope in self.scopes}

        # A pupil's copy needs the names of only a few of the layouts.
        @cache
        def placeholders_of(path: tuple[str, ...]) -> dict[str, str]:
            by_name = self.contents.page_ranks(scopes[path])
            return {fold(PAGE_OF + name): first_page(ranks) for name, ranks in by_name.items()} | {SHEETS: str(sheets)}

        return placeholders_of


def make_plan(source: Source, choices: Choices, problems: Problems) -> Plan:
    """Plans a build. Mistakes in blocks are added to `problems` and not raised, so that one run reports them all."""
    top, seed, contents = _read_contents(source, choices, LayoutReader(source, problems))
    scopes = list({scope.path: scope for each in contents.sections for scope in each.scope.lineage}.values()) or [top]
    given = given_lists(choices, [scope.layout for scope in scopes], source.files, problems)
    lists = _lists(scopes, given, problems)
    if any(each.conditions for each in contents.sections):
        from printkit.engine.plan.when_list import for_their_lists

        problems.raise_errors()
        contents = for_their_lists(contents, lists, choices._replace(seed=seed), problems)
    listed, names = contents.sections, contents.names(top)
    omitted = {rank for rank, each in enumerate(listed) if not each.suits_list}
    omitted |= contents.removed_by(choices.without, top) if choices.without else set()
    chosen = _chosen_sections(top, contents, choices, omitted, problems)
    if omitted and choices.options:
        from printkit.engine.plan.idle_options import warn_of_idle_options

        warn_of_idle_options(choices.options, contents, omitted, Place(top.layout.place().file), problems)
    repeats = {names[rank]: listed[rank].section.repeat for rank in sorted(chosen)}
    starts = dict(zip(repeats, accumulate(repeats.values(), initial=1), strict=False))
    plan = Plan(
        source, choices, top.layout, top.title, seed, contents, names, scopes, starts, [], lists, given, omitted
    )
    planned, dormant = _planned_sections(plan, chosen, problems)
    plan = plan._replace(sections=planned, dormant=dormant)
    if (choices.data or choices.facts) and not problems.errors and not plan.takes_table:
        flag = Flag("data" if choices.data else "facts")
        explanation = Wording(flag, " is for a layout that takes a list, such as the pack flash-cards")
        if choices.data and "pictures" in top.layout.options:
            explanation += "; for the pictures of its words, " + how_to_set("pictures", "auto", "pictures")
        undo = Wording("untick ", flag) if choices.data else Wording(Change({"facts": ""}))
        hint = Wording(Variants(explanation, page=undo))
        problems.add(Problem("this layout takes no list", Place(top.layout.place().file), hint))
    return plan._replace(layout=_as_one_layout(plan)) if scopes[1:] or omitted else plan


def _read_contents(source: Source, choices: Choices, reader: LayoutReader) -> tuple[LayoutScope, str, Contents]:
    """Returns the scope of the layout that is being built, the seed, and all the sections."""
    file, problems, borrows = Place(source.root.place.file), reader.problems, has_from(source.root)

    def values_for(options: Mapping[str, Option]) -> dict[str, str]:
        own = {name: value for name, value in choices.options.items() if name in options or not borrows}
        return option_values(options, own, file, problems)

    reader.language = choices.language
    try:
        top = reader.read(source, values_for)
        seed = top.layout.seed if choices.seed is None else choices.seed
        seed = fresh_seed() if seed == "random" else seed
        if not borrows:
            return top, seed, Contents([own_section(top, *named) for named in top.layout.named_sections.items()])
        from printkit.engine.plan.borrowing import Borrower

        return top, seed, Contents(Borrower(reader, seed, file).sections(top, choices.options))
    except PastLimit:
        raise
    except LayoutError as error:
        for problem in error.problems:
            problems.add(problem)
        raise problems.as_error() from None


def _lists(scopes: list[LayoutScope], given: Mapping[str, Data], problems: Problems) -> dict[tuple[str, ...], Lists]:
    """Returns the named lists of each scope. In `scopes`, a layout comes after the one that takes sections from it."""
    lists: dict[tuple[str, ...], Lists] = {}
    for scope in scopes:
        outer = lists[scope.outer.path] if scope.outer else Lists(first=given.get(""))
        lists[scope.path] = lists_of(scope.layout, scope.options, outer, given, problems)
    return lists


def _chosen_sections(
    top: LayoutScope, contents: Contents, choices: Choices, omitted: set[int], problems: Problems
) -> set[int]:
    """Returns the ranks of the sections to print. It reports unknown names, and refuses too many pages."""
    file, listed = Place(top.layout.place().file), contents.sections
    # A section for another kind of list is known too, so that one command serves for each week's list.
    known = contents.ranks_by_name(top, contents.kept_for_any_list)
    for name in (*choices.only, *choices.include, *choices.without):
        if name not in known:
            problems.add(Problem(f"unknown section {quoted(name)}", file, suggest(name, known, "sections")))
    chosen = {rank for rank in contents.chosen(top, choices.only, choices.include) if listed[rank].section.repeat}
    if not chosen - omitted and not problems.errors:
        problems.add(Problem("there is nothing to print", file, _hint_for_nothing(chosen, contents)))
    chosen -= omitted
    counted = (
        listed[rank] for rank in contents.kept if rank in chosen or not (listed[rank].optional_at or rank in omitted)
    )
    check_page_count(
        sum(each.section.repeat * (1 if each.section.once else choices.copies) for each in counted), file.file
    )
    return chosen


def _hint_for_nothing(chosen: set[int], contents: Contents) -> str:
    """Says what to do if no section is printed. `chosen` has the ranks of those that would be, but for `--without`."""
    if chosen:
        return "leave out fewer sections"
    if contents.kept != contents.kept_for_any_list:
        return "some sections are only for words with no clues, for clues or for sums: choose one that suits your list"
    return "choose a section that is not optional or repeated 0 times, or change the option that it depends on"


def _planned_sections(
    plan: Plan, chosen: Collection[int], problems: Problems
) -> tuple[list[PlannedSection], list[PlannedSection]]:
    """Returns the plan's `sections`, and its `dormant` ones."""
    page_names, stream_names = plan.page_names(plan.likely_starts), plan.contents.stream_names()
    planned, dormant, block_count = [], [], 0
    for rank, (scope, section, _, optional_at, *_) in enumerate(plan.contents.sections):
        assert section.blocks
        name, node, is_printed = plan.names[rank], section.blocks.node, rank in chosen
        placeholders = {each.removesuffix("?") for each in names_in(node)}
        names_pages = any(map(depends_on_pages, placeholders))
        is_personal = bool(placeholders & {"pupil", "copy"})
        # A section that is not printed is still read, so that its mistakes show.
        reader = Reader.new(problems, plan.placeholders(scope, Origin(name, 1, section.repeat, 1), page_names))
        blocks = read_blocks(node, reader)
        for block in walk(blocks):
            names_pages |= block.names_pages
            is_personal |= names_pages or block.is_personal or block.reads_others or isinstance(block, ForClass)
            with problems.gathered():
                block.check_names(scope.layout)
        own = PlannedSection(
            name, section, scope, rank, stream_names[rank], is_printed, node, blocks, reader, names_pages, is_personal
        )
        if section.repeat and (is_printed or not optional_at) and plan.contents.sections[rank].suits_list:
            planned.append(own)
            block_count += len(list(walk(blocks))) * section.repeat * plan.choices.copies
        else:
            dormant.append(own)
        if block_count > MOST_BLOCKS:
            message = f"with its repeats and copies, the layout is past the limit of {MOST_BLOCKS:,} blocks"
            raise section.mistake("repeat", message, "print fewer at once")
    return planned, dormant


def _as_one_layout(plan: Plan) -> Layout:
    """Returns the layout with each `from` replaced by the sections that it brings in."""
    listed = plan.contents.sections
    sections = tuple(
        replace(listed[rank].section, name=plan.names[rank], optional=bool(listed[rank].optional_at))
        for rank in plan.contents.kept
    )
    return replace(plan.layout, sections=sections)
