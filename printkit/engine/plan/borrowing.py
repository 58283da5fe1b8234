"""Replaces each section with `from` by the sections of the pack or file that it names."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from printkit.block.hints import option_in
from printkit.core.problems import Place, Problem, Via, mistake, quoted, suggest
from printkit.engine.plan.contents import Contents, ListedSection, own_section
from printkit.engine.plan.list_options import LIST_OPTIONS, READING_OPTIONS
from printkit.engine.plan.scope import LayoutReader, LayoutScope
from printkit.spec.convert import Reader, convert
from printkit.spec.library import outermost, refuse_cycle
from printkit.spec.model import Section
from printkit.spec.options import Option, option_values
from printkit.spec.source import Items, Pairs

DEEPEST_FROM = 5


class Borrower:
    """Lists a build's sections, and follows each `from` into the layout that it names."""

    def __init__(self, reader: LayoutReader, seed: str, file: Place) -> None:
        """`file` is the layout that is being built, at which unknown options are reported."""
        self._reader, self._problems, self._seed, self._file = reader, reader.problems, seed, file
        # The options that `--set` can change, in order.
        self._settable: dict[str, None] = {}
        # The options that a section's `set` has fixed, each with the place of its value.
        self._fixed: dict[str, Place] = {}

    def sections(self, scope: LayoutScope, chosen: Mapping[str, str]) -> list[ListedSection]:
        """Lists all sections. `chosen` has the user's options, which are passed inward if this layout lacks them."""
        self._settable = dict.fromkeys(scope.options)
        sections = list(self._sections(scope, chosen, outermost(scope.source)))
        for name in (name for name in chosen if name not in self._settable):
            if place := self._fixed.get(name):
                hint = f"change it here, or give the layout an option and write '{name}: ${{{name}}}'"
                self._problems.add(Problem(f"the option {quoted(name)} is set by the layout", place, hint))
            else:
                hint = suggest(name, self._settable, "options")
                self._problems.add(Problem(f"unknown option {quoted(name)}", self._file, hint))
        return sections

    def _sections(
        self, scope: LayoutScope, chosen: Mapping[str, str], within: Mapping[Hashable, str]
    ) -> Iterator[ListedSection]:
        passed = {name: value for name, value in chosen.items() if name not in scope.options}
        if scope.layout.list_options:
            # The list options say how the user's list is read, so every inner layout must get the same values.
            passed |= {
                name: scope.options[name]
                for name, option in LIST_OPTIONS.items()
                if scope.options[name] != option.default
                # A layout may have an option of its own that is named `pictures` or `take`.
                and (
                    name in READING_OPTIONS
                    or scope.layout.options[name] is option
                    or scope.options[name] in option.choices
                )
            }
        taken = {name for name, section in scope.layout.named_sections.items() if section.name or not section.from_}
        for name, section in scope.layout.named_sections.items():
            if not section.from_:
                yield own_section(scope, name, section)
                continue
            place = section.place("from")
            file = self._reader.library.locate(section.from_, place)
            refuse_cycle(file, within, "takes from", place)
            if len(scope.path) == DEEPEST_FROM:
                raise mistake(f"'from' is nested deeper than the limit of {DEEPEST_FROM} levels", place, "nest less")
            source = self._reader.library.open(file, Via("its sections are taken here", place))
            inner = self._reader.read(
                source, partial(self._option_values, scope, section, passed), file.identity, scope
            )
            taken.add(name := section.name or _free_name(source.name, taken))
            inner = inner._replace(path=(*scope.path, name), aliases=_aliases(scope, section), taken_by=section)
            self._warn_of_theme(inner, section)
            sections = list(self._sections(inner, passed, {**within, file.identity: file.shown}))
            yield from self._selected(sections, inner, section)

    def _option_values(
        self, outer: LayoutScope, section: Section, passed: Mapping[str, str], options: Mapping[str, Option]
    ) -> dict[str, str]:
        """Returns an inner layout's option values: from the section's `set`, else from `passed`, else the defaults."""
        free = dict.fromkeys(name for name in options if name not in section.set)
        self._settable |= free
        chosen = {name: value for name, value in passed.items() if name in free}
        values = option_values(options, chosen, self._file, self._problems)
        reader = Reader.new(self._problems, {"title": outer.title, "seed": self._seed} | outer.options)
        for name, (node,) in section.set.items():
            with self._problems.gathered():
                if name not in options:
                    message = f"{quoted(section.from_)} has no option {quoted(name)}"
                    raise mistake(message, _key_place(section, name), suggest(name, options, "options"))
                self._fixed[name] = node.place
                given = outer.translated.value(options[name], node) if outer.translated else node
                # An option's value is one text, so a list is handed on as it would be typed after `--set`.
                is_list = isinstance(given, Items) and options[name].kind == "text"
                text = f"[{', '.join(convert(given, tuple[str, ...], name, reader))}]" if is_list else None
                values[name] = options[name].accept(name, text or convert(given, str, name, reader), node.place)
        return values

    def _selected(self, sections: list[ListedSection], inner: LayoutScope, section: Section) -> Iterator[ListedSection]:
        """Yields an inner layout's sections, marked as the `only`, `with` and other keys of the `from` section ask."""
        contents = Contents(sections)
        known = contents.ranks_by_name(inner, contents.kept)
        for key, names in (("only", section.only), ("with", section.with_)):
            if unknown := [name for name in names if name not in known]:
                message = f"{quoted(section.from_)} has no section {quoted(unknown[0])}"
                raise mistake(
                    message, section.place(key).narrowed_to(unknown[0]), suggest(unknown[0], known, "sections")
                )
        chosen = contents.chosen(inner, section.only, section.with_)
        optional_at = len(inner.path) if section.optional else 0
        conditions = ((inner.outer, section),) if inner.outer and section.when_list else ()
        for rank, listed in enumerate(sections):
            own = listed.section
            listed = listed._replace(
                section=replace(
                    own,
                    once=own.once or section.once,
                    sets=max(own.sets, section.sets),
                    footer=own.footer if section.footer is None else section.footer,
                    when_list=own.when_list or section.when_list,
                ),
                conditions=(*conditions, *listed.conditions),
                group=listed.group or (inner.path if section.if_possible else ()),
            )
            if rank in chosen:
                yield listed._replace(optional_at=optional_at)
            else:
                yield listed._replace(is_dropped=listed.is_dropped or not listed.optional_at)

    def _warn_of_theme(self, inner: LayoutScope, section: Section) -> None:
        theme, used = inner.layout.theme.node, inner.lineage[0].layout.theme
        if isinstance(theme, Pairs) and not all(map(used.value_node, theme.pairs)):
            message = f"the theme of {quoted(section.from_)} is not used, since one theme serves all pages"
            hint = "to use it, also name that file under 'include'; to use another, set the same keys under 'theme'"
            self._problems.warn(message, section.place("from"), hint)


def _aliases(outer: LayoutScope, section: Section) -> dict[str, str]:
    """Maps each inner option that `set` ties to an outer option, as in `size: $cards`, to its name for `--set`."""
    given = {name: option_in(node) for name, (node,) in section.set.items()}
    return {name: outer.aliases.get(option, option) for name, option in given.items() if option in outer.options}


def _free_name(name: str, taken: set[str]) -> str:
    """Returns the name, with a number added if it is taken, as in `bingo-2`."""
    return name if name not in taken else next(each for n in count(2) if (each := f"{name}-{n}") not in taken)


def _key_place(section: Section, name: str) -> Place:
    written = section.value_node("set")
    return (
        written.pairs[name][0].place if isinstance(written, Pairs) and name in written.pairs else section.place("set")
    )
