"""Decides what a build prints: options set, sections chosen and repeated, blocks read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from printkit.blocks.shared.base import Block, Context, Job, walk
from printkit.core.face import Face
from printkit.core.files import MB
from printkit.core.geometry import PT
from printkit.core.problems import Place, Problem, Problems, quoted, suggest
from printkit.core.rng import fresh_seed
from printkit.core.words import WORDS
from printkit.spec.convert import Reader, convert
from printkit.spec.load import Source
from printkit.spec.model import Layout, Section, option_values, read_layout, read_options
from printkit.spec.placeholders import Scope, fold
from printkit.spec.source import Items, Node
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

MOST_BLOCKS = 500_000
LARGEST_FONT = 100 * MB
PAGE_OF = re.compile(r"\$\{\s*page\b", re.IGNORECASE)


@dataclass(frozen=True)
class Choices:
    """What the user chose of a layout's content."""

    seed: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    include: Sequence[str] = ()
    only: Sequence[str] = ()
    copies: int = 1
    data: Path | None = None
    fonts: Sequence[Path] = ()


class Part(NamedTuple):
    """One repeat of one section."""

    name: str
    section: Section
    number: int
    blocks: tuple[Block, ...]
    context: Context


class Plan(NamedTuple):
    layout: Layout
    title: str
    seed: str
    parts: list[Part]
    job: Job
    # The first page of each section, as the blocks were told.
    starts: Mapping[str, int]

    @property
    def takes_table(self) -> bool:
        return any(block.takes_table for part in self.parts for block in walk(part.blocks))

    @property
    def is_playable(self) -> bool:
        return bool(self.layout.game) or any(block.is_playable for part in self.parts for block in walk(part.blocks))

    @property
    def names_pages(self) -> bool:
        return any(PAGE_OF.search(line) for line in self.layout.place().lines)


def make_plan(source: Source, choices: Choices, problems: Problems, starts: Mapping[str, int] | None = None) -> Plan:
    """Mistakes in blocks are left in `problems`, so that those of later stages can join them.

    `starts` has each section's first page. Without it, each repeat is taken to fill one page.
    """
    layout, values = read_top(source, choices.options, problems)
    title = layout.title or source.name
    seed = layout.seed if choices.seed is None else choices.seed
    seed = fresh_seed() if seed == "random" else seed
    job = Job(
        _typesetter(source, layout, choices, problems),
        WORDS | layout.words,
        problems,
        layout,
        source.files,
        choices.copies,
        choices.data,
    )
    chosen = _chosen_sections(layout, choices, problems)
    starts = _likely_starts(layout, chosen) if starts is None else starts
    pages = {fold(f"page of {name}"): str(starts.get(name, "–")) for name in layout.section_names}
    plan = Plan(layout, title, seed, [], job, starts)
    block_count = 0
    for copy in range(1, choices.copies + 1):
        for name, section in layout.named_sections.items():
            errors_before = len(problems.errors)
            is_wanted = name in chosen or not section.optional
            # A section that is not printed is still read once, so that its mistakes show.
            for number in range(1, max(1, section.repeat * is_wanted) + 1):
                scope = {**_built_in(title, seed, number, section.repeat, copy), **pages, **values}
                path = (name, number) if copy == 1 else (name, number, copy)
                context = Context(job, scope, seed, path, copy, (source.folder,), Style(section.text_size / PT))
                blocks = read_blocks(section.blocks.node, Reader(problems, scope))
                if number == copy == 1:
                    block_count += len(list(walk(blocks))) * section.repeat * is_wanted * choices.copies
                    if block_count > MOST_BLOCKS:
                        message = f"with its repeats and copies, the layout is past the limit of {MOST_BLOCKS:,} blocks"
                        raise section.mistake("repeat", message, "print fewer at once")
                if name in chosen:
                    plan.parts.append(Part(name, section, number, blocks, context))
                if is_wanted and section.repeat:
                    (job.printed if name in chosen else job.left_out)[copy].append((blocks, context))
                if len(problems.errors) > errors_before:
                    break
        if problems.errors:
            return plan
    if choices.data and not plan.takes_table:
        hint = "--data is for a layout with cards or bingo, such as the pack flash-cards"
        problems.add(Problem("nothing here is made from a table", Place(layout.place().file), hint))
    return plan


def _typesetter(source: Source, layout: Layout, choices: Choices, problems: Problems) -> Typesetter:
    wanted: list[tuple[Path, Place | None]] = [(path, None) for path in choices.fonts]
    wanted += [
        (source.files.find(name, [source.folder]), layout.place("fonts").narrowed_to(name)) for name in layout.fonts
    ]
    faces: list[Face] = []
    for path, place in wanted:
        try:
            faces.append(Face(source.files.read(path, LARGEST_FONT, place)))
        except ValueError as error:
            problems.add(
                Problem(f"cannot use the font '{path}': {error}", place, "use another .ttf, .otf or .ttc file")
            )
            raise problems.as_error() from None
    return Typesetter(faces)


def read_top(source: Source, chosen: Mapping[str, str], problems: Problems) -> tuple[Layout, Scope]:
    """All of a layout but its blocks, and the values of its options."""
    options = read_options(source.root, problems)
    values = option_values(options, chosen, Place(source.root.place.file), problems)
    reader = Reader(problems, values)
    with problems.gathered():
        return read_layout(source.root, options, reader), values
    for node in reader.unread:
        found = Problems()
        read_blocks(node, Reader(found, {**_built_in("", "1", 1, 1, 1), **values}))
        # With the sections unread, their pages have no names yet.
        for problem in found.errors:
            if not PAGE_OF.search(problem.message):
                problems.add(problem)
    raise problems.as_error()


def read_blocks(node: Node, reader: Reader) -> tuple[Block, ...]:
    """The blocks that are sound. The others' mistakes go to the reader's problems."""
    blocks = []
    for item in node.items if isinstance(node, Items) else [node]:
        with reader.problems.gathered():
            blocks.append(convert(item, Block, "blocks", reader))
    if isinstance(node, Items) and not node.items:
        reader.problems.add(Problem("this section has no blocks", node.place, "add one, such as '- text: Hello'"))
    return tuple(blocks)


def _likely_starts(layout: Layout, chosen: set[str]) -> dict[str, int]:
    repeats = {name: each.repeat for name, each in layout.named_sections.items() if name in chosen}
    return dict(zip(repeats, accumulate(repeats.values(), initial=1), strict=False))


def _built_in(title: str, seed: str, number: int, count: int, copy: int) -> Scope:
    return {"title": title, "seed": seed, "number": str(number), "count": str(count), "copy": str(copy)}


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
    layout.check_page_count(pages * choices.copies)
    return chosen
