"""Decides what a build prints: which sections, how often, and with what options."""

from collections import ChainMap
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from printkit.core.page import Origin, check_page_count
from printkit.core.problems import MOST_ALIKE, Place, Problem, Problems, mistake, quoted, suggest
from printkit.core.rng import fresh_seed
from printkit.core.words import Words, blanks_in
from printkit.engine.block import Block, walk
from printkit.engine.choices import Choices
from printkit.engine.kinds import all_words
from printkit.engine.list_options import with_list_options
from printkit.engine.tabular import Tabular
from printkit.spec.budget import Budget
from printkit.spec.convert import Reader, convert
from printkit.spec.load import Source
from printkit.spec.model import Layout, Section, read_layout, read_options
from printkit.spec.options import option_values
from printkit.spec.placeholders import Scope, fold, names_in
from printkit.spec.source import Items, Node, Pairs

MOST_BLOCKS = 500_000
PAGE_OF = "page of "


class PlannedSection(NamedTuple):
    name: str
    section: Section
    # Its place in the layout, from 0.
    rank: int
    is_printed: bool
    # Those of its first repeat, as far as they are sound.
    blocks: tuple[Block, ...]
    reader: Reader
    # Whether `${page of ...}` stands anywhere in it.
    names_pages: bool


class Plan(NamedTuple):
    source: Source
    choices: Choices
    layout: Layout
    title: str
    seed: str
    options: dict[str, str]
    # A guess at each section's first page, in which each repeat fills one page.
    likely_starts: Mapping[str, int]
    # With those that `--only` leaves out, whose boards and games others may still show.
    sections: list[PlannedSection]

    @property
    def printed(self) -> list[PlannedSection]:
        return [each for each in self.sections if each.is_printed]

    @property
    def words(self) -> Words:
        return Words({**all_words(), **self.layout.words})

    @property
    def takes_table(self) -> bool:
        return self.prints(Tabular)

    def prints(self, kind: type) -> bool:
        return any(block.contains(kind) for section in self.printed for block in section.blocks)

    def scope(self, origin: Origin, page_names: dict[str, str]) -> Scope:
        return ChainMap(self.options, page_names, _built_in(self.title, self.seed, origin))

    def page_names(self, starts: Mapping[str, int]) -> dict[str, str]:
        return {fold(PAGE_OF + name): str(starts.get(name, "–")) for name in self.layout.section_names}


def make_plan(source: Source, choices: Choices, problems: Problems) -> Plan:
    """Mistakes in blocks are left in `problems`, so that those of later stages can join them."""
    layout, options = _read_top(source, choices.options, problems)
    seed = layout.seed if choices.seed is None else choices.seed
    seed = fresh_seed() if seed == "random" else seed
    chosen = _chosen_sections(layout, choices, problems)
    repeats = {name: each.repeat for name, each in layout.named_sections.items() if name in chosen}
    starts = dict(zip(repeats, accumulate(repeats.values(), initial=1), strict=False))
    plan = Plan(source, choices, layout, layout.title or source.name, seed, options, starts, [])
    page_names = plan.page_names(starts)
    block_count = 0
    for rank, (name, section) in enumerate(layout.named_sections.items()):
        node = section.blocks.node
        names_pages = any(each.startswith(PAGE_OF) for each in names_in(node))
        # A section that is not printed is still read, so that its mistakes show.
        scope = plan.scope(Origin(name, 1, section.repeat, 1), page_names)
        blocks = read_blocks(node, reader := Reader.new(problems, scope))
        if section.repeat and (name in chosen or not section.optional):
            plan.sections.append(PlannedSection(name, section, rank, name in chosen, blocks, reader, names_pages))
            block_count += len(list(walk(blocks))) * section.repeat * choices.copies
        if block_count > MOST_BLOCKS:
            message = f"with its repeats and copies, the layout is past the limit of {MOST_BLOCKS:,} blocks"
            raise section.mistake("repeat", message, "print fewer at once")
    if choices.data and not problems.errors and not plan.takes_table:
        hint = "--data is for a layout with cards or bingo, such as the pack flash-cards"
        problems.add(Problem("nothing here is made from a table", Place(layout.place().file), hint))
    return plan


def read_blocks(node: Node, reader: Reader) -> tuple[Block, ...]:
    """The blocks that are sound. The others' mistakes go to the reader's problems."""
    blocks = []
    for item in node.items if isinstance(node, Items) else [node]:
        with reader.problems.gathered():
            blocks.append(convert(item, Block, "blocks", reader))
    if isinstance(node, Items) and not node.items:
        reader.problems.add(Problem("this section has no blocks", node.place, "add one, such as '- text: Hello'"))
    return tuple(blocks)


def _read_top(source: Source, chosen: Mapping[str, str], problems: Problems) -> tuple[Layout, dict[str, str]]:
    """All of a layout but its blocks, and the values of its options."""
    options = with_list_options(read_options(source.root, problems), source.root, problems)
    if "parts" in source.root.pairs:
        from printkit.engine.parts import with_parts_written_out

        source = source._replace(root=with_parts_written_out(source.root, Budget(), problems))
    values = option_values(options, chosen, Place(source.root.place.file), problems)
    with problems.gathered():
        layout = read_layout(source.root, options, Reader.new(problems, values))
        _check_words(layout, problems)
        return layout, values
    for node in _lists_of_blocks(source.root):
        # With the sections unread, any name may be that of a section.
        pages = {name: "1" for name in names_in(node) if name.startswith(PAGE_OF)}
        read_blocks(node, Reader.new(problems, {**_built_in("", "1", Origin("", 1, 1, 1)), **pages, **values}))
    raise problems.as_error()


def _lists_of_blocks(root: Pairs) -> list[Node]:
    """Those that can be made out in a layout whose top level has mistakes."""
    sections = root.pairs["sections"][1] if "sections" in root.pairs else root
    listed = sections.items if isinstance(sections, Items) else [sections]
    return [each.pairs["blocks"][1] for each in listed if isinstance(each, Pairs) and "blocks" in each.pairs]


def _check_words(layout: Layout, problems: Problems) -> None:
    for word, text in layout.words.items():
        if word not in all_words():
            place = layout.place("words").narrowed_to(word)
            raise mistake(f"no block prints the word {quoted(word)}", place, suggest(word, all_words(), "words"))
        known = blanks_in(all_words()[word])
        for blank in [each for each in blanks_in(text) if each not in known][:MOST_ALIKE]:
            place = layout.place("words").narrowed_to(word).narrowed_to(blank)
            message = f"the word '{word}' has no blank {quoted(blank)}, so that prints as typed"
            problems.warn(message, place, suggest(blank, known, "blanks in this word"), kind="blank")


def _built_in(title: str, seed: str, origin: Origin) -> dict[str, str]:
    counts = {"number": origin.number, "count": origin.repeats, "copy": origin.copy}
    return {"title": title, "seed": seed} | {name: str(count) for name, count in counts.items()}


def _chosen_sections(layout: Layout, choices: Choices, problems: Problems) -> set[str]:
    file = Place(layout.place().file)
    sections = layout.named_sections
    for name in (*choices.only, *choices.include):
        if name not in sections:
            problems.add(Problem(f"unknown section {quoted(name)}", file, suggest(name, sections, "sections")))
    usual = choices.only or [name for name, section in sections.items() if not section.optional]
    chosen = {name for name in (*usual, *choices.include) if name in sections and sections[name].repeat}
    if not chosen and not problems.errors:
        hint = "choose a section that is not optional or repeated 0 times, or change the option that it depends on"
        problems.add(Problem("there is nothing to print", file, hint))
    pages = sum(section.repeat for name, section in sections.items() if name in chosen or not section.optional)
    check_page_count(pages * choices.copies, file.file)
    return chosen
