"""Reads everything in a layout except its blocks, into a `LayoutScope`.

A build has one scope for the layout that is being built, and one for each `from`.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.base import AnyBlock, Block
from printkit.block.kinds import all_symbols, all_words, extended_layout, layout_class_for, own_symbol_names
from printkit.core.page import Origin
from printkit.core.problems import MOST_ALIKE, Problem, Problems, mistake, quoted, suggest
from printkit.core.words import Words, blanks_in, forms_of
from printkit.engine.plan.repeats import with_final_repeats
from printkit.spec.budget import Budget
from printkit.spec.convert import Reader, convert
from printkit.spec.fields import fields_of
from printkit.spec.load import Source
from printkit.spec.migrations import migrated
from printkit.spec.model import Layout, Section, read_layout, read_options, shared_keys
from printkit.spec.options import Option
from printkit.spec.placeholders import depends_on_pages, names_in
from printkit.spec.source import Items, Node, Pairs
from printkit.spec.values import Language

if TYPE_CHECKING:
    from printkit.spec.library import Library
    from printkit.translation.translated import TranslatedLayout
    from printkit.translation.translator import Translator

ENGLISH = "en"
# A function of this type is given a layout's options, and returns the value of each.
OptionValues = Callable[[Mapping[str, Option]], dict[str, str]]


class LayoutScope(NamedTuple):
    """A scope is one layout file of the build, with the values of its options."""

    source: Source
    layout: Layout
    options: dict[str, str]
    # The names of the `from` sections that lead to this layout.
    path: tuple[str, ...] = ()
    outer: "LayoutScope | None" = None
    # An English build has no translation.
    translated: "TranslatedLayout | None" = None
    # Maps each option that gets its value from an option of the outermost layout to that outer option's name.
    aliases: Mapping[str, str] = {}
    # The outer layout's section whose `from` names this layout.
    taken_by: Section | None = None

    @property
    def title(self) -> str:
        return self.layout.title or self.source.name

    @property
    def lineage(self) -> list["LayoutScope"]:
        """The lineage is the chain of scopes from the layout that is being built down to this one."""
        return [*(self.outer.lineage if self.outer else ()), self]

    @property
    def words(self) -> Words:
        replaced = {word: text for scope in self.lineage for word, text in scope.layout.words.items()}
        if self.translated:
            replaced |= self.translated.names(self.layout)
            return self.translated.translator.words(self.source.root.place, replaced)
        return Words({**all_words(), **replaced})

    def bookmark(self, section: Section, name: str) -> str:
        """Returns the bookmark of a page that starts with no heading. `name` is what the build calls the section."""
        name = self.title if "/" in name else name
        return self.translated.bookmark(section, name) if self.translated else name

    @property
    def margin_from(self) -> Layout:
        """This is the layout whose `margin` applies: the nearest in the lineage that states one, or the outermost."""
        return self.outer.margin_from if self.outer and not self.layout.value_node("margin") else self.layout


class LayoutReader:
    """Reads all the layout files of a build. They share one `Budget`, so the limits on size apply to their total."""

    def __init__(self, source: Source, problems: Problems) -> None:
        self.problems, self.budget = problems, Budget()
        self._source = source
        for warning in source.warnings:
            problems.add(warning)
        # This is the language that the user asks for, or else that of the outermost layout once it is read.
        self.language: str | None = None
        if "parts" in source.root.pairs or "include" in source.root.pairs or has_from(source.root):
            self.budget.spend_on(source.root, 1, source.root.place)

    @cached_property
    def library(self) -> "Library":
        from printkit.spec.library import Library

        return Library(self._source.files, self.budget, self.problems)

    @cached_property
    def _translator(self) -> "Translator":
        from printkit.translation.translator import Translator

        return Translator(self._source, self.language or ENGLISH)

    def read(
        self, source: Source, values_for: OptionValues, identity: Hashable = None, outer: LayoutScope | None = None
    ) -> LayoutScope:
        """Reads one layout. If a `from` names it, `identity` identifies its file, and `outer` is the `from`'s scope."""
        problems, root = self.problems, source.root
        options = read_options(root, problems)
        if "list-options" in root.pairs:
            from printkit.engine.plan.list_options import with_list_options

            options = with_list_options(options, root, problems)
        values = values_for(options)
        _refuse_include_file(root)
        if "include" in root.pairs:
            from printkit.spec.includes import with_includes
            from printkit.spec.library import outermost

            within = {identity: root.place.file} if identity else outermost(source)
            root = with_includes(extended_layout(), root, within, self.library, Reader.new(problems, values))
        if "parts" in root.pairs:
            from printkit.engine.plan.parts import with_parts_written_out

            root = with_parts_written_out(root, self.budget, problems)
        root = migrated(root, Reader.new(problems, values))
        if translated := self._translated(source, values, outer):
            root = translated.root(root)
            values = values_for(options := translated.options(options))
        with problems.gathered():
            layout = read_layout(layout_class_for(root), root, options, Reader.new(problems, values))
            layout = with_final_repeats(layout, values, problems)
            _check_words(layout, problems)
            if outer and outer.layout.symbols:
                layout = _with_symbols_of(outer.layout, layout)
            return LayoutScope(source, layout, values, outer=outer, translated=translated)
        # The top level has mistakes. The blocks are still read, so that their mistakes are reported in the same run.
        for node in (each.pairs["blocks"][1] for each in _sections_in(root) if "blocks" in each.pairs):
            # The sections' names are unknown here, so every `${page of NAME}` is accepted.
            pages = {name: "1" for name in names_in(node) if depends_on_pages(name)}
            read_blocks(node, Reader.new(problems, {**built_in("", "1", Origin("", 1, 1, 1)), **pages, **values}))
        raise problems.as_error()

    def _translated(
        self, source: Source, values: Mapping[str, str], outer: LayoutScope | None
    ) -> "TranslatedLayout | None":
        """Returns the translation of a layout into the build's language, or None if all is in English.

        A file with no `language` key is taken to be in the language of the layout whose `from` names it.
        """
        written_in = outer.translated.written_in if outer and outer.translated else ENGLISH
        if "language" in source.root.pairs:
            with self.problems.gathered():
                node = source.root.pairs["language"][1]
                written_in = convert(node, Language, "language", Reader.new(self.problems, values))
        self.language = self.language or written_in
        if self.language == written_in == ENGLISH and not (outer and outer.translated):
            return None
        from printkit.translation.translated import TranslatedLayout

        return TranslatedLayout(self._translator, written_in, self.budget)


def _with_symbols_of(outer: Layout, layout: Layout) -> Layout:
    """Lets the values that a `from` sets name the outer layout's symbols. No name changes its meaning by this."""
    taken = {*all_symbols(), *own_symbol_names(layout)}
    return replace(
        layout, symbols={name: own for name, own in outer.symbols.items() if name not in taken} | layout.symbols
    )


def has_from(root: Pairs) -> bool:
    return any("from" in section.pairs for section in _sections_in(root))


def built_in(title: str, seed: str, origin: Origin) -> dict[str, str]:
    """Returns the values of the built-in placeholders, such as `${title}` and `${pupil}`."""
    counts = {"number": origin.number, "count": origin.repeats, "copy": max(1, origin.copy)}
    return {"title": title, "seed": seed, **{name: str(count) for name, count in counts.items()}, "pupil": origin.pupil}


def read_blocks(node: Node, reader: Reader) -> tuple[AnyBlock, ...]:
    """Returns the blocks that have no mistakes, and reports the others to the reader's problems."""
    blocks = []
    for item in node.items if isinstance(node, Items) else [node]:
        with reader.problems.gathered():
            blocks.append(convert(item, Block, "blocks", reader))
    if isinstance(node, Items) and not node.items:
        reader.problems.add(Problem("this section has no blocks", node.place, "add one, such as '- text: Hello'"))
    return tuple(blocks)


def _sections_in(root: Pairs) -> list[Pairs]:
    """Returns the nodes that look like sections, even in a layout whose top level has mistakes."""
    sections = root.pairs["sections"][1] if "sections" in root.pairs else root
    listed = sections.items if isinstance(sections, Items) else [sections]
    return [each for each in listed if isinstance(each, Pairs)]


def _refuse_include_file(root: Pairs) -> None:
    """Raises an error for a file that has no sections, and seems meant to be named under `include`."""
    keys = root.pairs.keys()
    if "sections" in keys:
        return
    declared: type = extended_layout()
    if keys & shared_keys(declared) and keys <= fields_of(declared).keys():
        hint = "add 'sections' to print something, or name this file under 'include' in another layout"
        raise mistake("this file has no sections", root.place, hint)


def _check_words(layout: Layout, problems: Problems) -> None:
    """Checks that each key under `words` is a built-in word, and that its text uses only that word's blanks."""
    for word, text in layout.words.items():
        if word not in all_words():
            place = layout.place("words").narrowed_to(word)
            raise mistake(f"no block prints the word {quoted(word)}", place, suggest(word, all_words(), "words"))
        known = blanks_in(forms_of(all_words()[word])[-1])
        for blank in [each for each in blanks_in(text) if each not in known][:MOST_ALIKE]:
            place = layout.place("words").narrowed_to(word).narrowed_to(blank)
            message = f"the word '{word}' has no blank {quoted(blank)}, so that prints as typed"
            problems.warn(message, place, suggest(blank, known, "blanks in this word"), kind="blank")
