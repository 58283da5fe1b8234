"""Lists all the sections of a build, including those from other layouts, and finds them by name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.core.problems import quoted
from printkit.engine.plan.scope import LayoutScope
from printkit.spec.model import Section
from printkit.spec.options import readable


class ListedSection(NamedTuple):
    scope: LayoutScope
    section: Section
    # The names of the `from` sections that lead to this section, and then its own name.
    path: tuple[str, ...]
    # The length of `path` up to and including its last optional section, or 0 if none is optional.
    optional_at: int
    # Whether the `only` of a `from` leaves this section out. It is then never printed, but other blocks may read it.
    is_dropped: bool = False
    # The path of the section or `from` that has `if-possible`, or empty. The sections of a group are left out together.
    group: tuple[str, ...] = ()
    # The sections that have `when-list`, among this one and the `from` sections that lead to it, each with its layout.
    conditions: tuple[tuple[LayoutScope, Section], ...] = ()
    # Whether the list is of a kind that all the conditions name. If not, the section is neither printed nor read.
    suits_list: bool = True

    @property
    def is_kept(self) -> bool:
        return self.suits_list and not self.is_dropped


def own_section(scope: LayoutScope, name: str, section: Section) -> ListedSection:
    """Returns the entry for a section that has blocks of its own, and no `from`."""
    path = (*scope.path, name)
    return ListedSection(
        scope,
        section,
        path,
        len(path) if section.optional else 0,
        group=path if section.if_possible else (),
        conditions=((scope, section),) if section.when_list else (),
    )


class Contents:
    """Holds all the sections of a build. A section is identified by its rank, which is its index in `sections`."""

    def __init__(self, sections: Sequence[ListedSection]) -> None:
        self.sections = sections
        self._page_ranks: dict[tuple[str, ...], dict[str, list[int]]] = {}
        self.kept = [rank for rank, listed in enumerate(sections) if listed.is_kept]
        # These ranks also include the sections that are only for other kinds of list.
        self.kept_for_any_list = [rank for rank, listed in enumerate(sections) if not listed.is_dropped]

    @property
    def sections_for_any_list(self) -> list[Section]:
        return [self.sections[rank].section for rank in self.kept_for_any_list]

    def ranks_by_name(self, scope: LayoutScope, ranks: Iterable[int]) -> dict[str, list[int]]:
        """Maps each name that a layout can use for sections to the ranks of the sections that it means.

        Any consecutive steps of a section's path are a name, such as `cards` or `bingo/cards`. The name of a `from`
        does not cover the optional sections within it. The layout's own names hide those of inner layouts.
        """
        own: dict[str, list[int]] = {}
        inner: dict[str, list[int]] = {}
        depth = len(scope.path)
        for rank in ranks:
            path = self.sections[rank].path
            for start in range(depth, len(path)):
                for end in range(start + 1, len(path) + 1):
                    meant = (own if start == depth else inner).setdefault("/".join(path[start:end]), [])
                    if self.sections[rank].optional_at <= end and rank not in meant[-1:]:
                        meant.append(rank)
        return inner | own

    def chosen(self, scope: LayoutScope, only: Sequence[str], added: Sequence[str]) -> set[int]:
        """Returns the ranks of the sections that `--only` and `--with` choose. Unknown names are ignored."""
        by_name = self.ranks_by_name(scope, self.kept)
        chosen = {rank for name in only for rank in by_name.get(name, ())}
        chosen |= set() if only else {rank for rank in self.kept if not self.sections[rank].optional_at}
        # If several inner layouts have a section such as `answers`, `--with` adds it only to those that are printed.
        own = {self.sections[rank].path[len(scope.path)] for rank in self.kept}
        chosen |= {rank for name in added if name in own for rank in by_name[name]}
        printed = {self.sections[rank].scope.path for rank in chosen}
        for ranks in (by_name.get(name, []) for name in added if name not in own):
            chosen |= {rank for rank in ranks if self.sections[rank].scope.path in printed} or set(ranks)
        return self._with_companions(chosen)

    def _with_companions(self, ranks: set[int]) -> set[int]:
        """Adds each section whose `goes-with` names one of these sections, or a `from` that leads to one."""
        paths = [self.sections[rank].path for rank in ranks]
        leaders = {
            rank: (*listed.scope.path, listed.section.goes_with)
            for rank in self.kept
            if (listed := self.sections[rank]).section.goes_with
        }
        return ranks | {
            rank for rank, leader in leaders.items() if any(path[: len(leader)] == leader for path in paths)
        }

    def names(self, scope: LayoutScope) -> list[str]:
        """Returns each section's own name, or its whole path where the name alone would be ambiguous."""
        by_name = self.ranks_by_name(scope, self.kept)
        names: dict[str, None] = {}
        for rank, listed in enumerate(self.sections):
            name = listed.path[-1] if by_name.get(listed.path[-1]) == [rank] else "/".join(listed.path)
            if name in names:
                raise listed.section.mistake("name", f"two sections are named {quoted(name)}", "rename one of them")
            names[name] = None
        return list(names)

    @cached_property
    def labels(self) -> list[str]:
        """Returns what a form calls each section. The label of a `from` goes to the first section that it brings in."""
        labels, named = [], set()
        for listed in self.sections:
            label = listed.section.label or readable(listed.path[-1])
            for scope in reversed(listed.scope.lineage):
                if scope.taken_by and scope.path not in named and not listed.is_dropped:
                    named.add(scope.path)
                    label = scope.taken_by.label or label
            labels.append(label)
        return labels

    def stream_names(self) -> list[str]:
        """Returns the name of each section's random streams.

        One section of each name uses the bare name, so it gets the same puzzles as in its own pack. Others use their
        path.
        """
        sections = self.sections
        firsts: dict[str, int] = {}
        for rank in sorted(range(len(sections)), key=lambda at: (not sections[at].is_kept, len(sections[at].path))):
            firsts.setdefault(sections[rank].path[-1], rank)
        return [
            listed.path[-1] if firsts[listed.path[-1]] == rank else "/".join(listed.path)
            for rank, listed in enumerate(sections)
        ]

    def ranks_within(self, scope: LayoutScope) -> list[int]:
        return [rank for rank, listed in enumerate(self.sections) if listed.path[: len(scope.path)] == scope.path]

    def page_ranks(self, scope: LayoutScope) -> dict[str, list[int]]:
        """Maps each name that `${page of NAME}` takes in a layout to the ranks of the sections that may be meant."""
        if scope.path not in self._page_ranks:
            self._page_ranks[scope.path] = {
                name: [rank for rank in ranks if self.sections[rank].is_kept] or self.with_stand_ins(ranks)
                for name, ranks in self.ranks_by_name(scope, self.ranks_within(scope)).items()
            }
        return self._page_ranks[scope.path]

    def removed_by(self, names: Sequence[str], scope: LayoutScope) -> set[int]:
        """Returns the ranks of the sections that `--without` removes, which include the optional ones of a `from`."""
        everything = Contents([listed._replace(optional_at=0) for listed in self.sections])
        by_name = everything.ranks_by_name(scope, self.kept)
        return self._with_companions({rank for name in names for rank in by_name.get(name, ())})

    def with_stand_ins(self, ranks: Iterable[int]) -> list[int]:
        """Replaces the rank of each section that is not kept by those of its kept duplicates, if it has any.

        A duplicate is the same section of the same file, brought in by another `from`.
        """
        stand_ins = (
            (rank, not self.sections[rank].is_kept and self._kept_by_place[self._written_at(rank)]) for rank in ranks
        )
        return [each for rank, others in stand_ins for each in others or [rank]]

    @cached_property
    def _kept_by_place(self) -> dict[tuple[object, ...], list[int]]:
        by_place = defaultdict(list)
        for rank in self.kept:
            by_place[self._written_at(rank)].append(rank)
        return by_place

    def _written_at(self, rank: int) -> tuple[object, ...]:
        place = self.sections[rank].section.place()
        return place.file, place.line, place.column
