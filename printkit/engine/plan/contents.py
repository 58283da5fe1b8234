"""All the sections of a build, with those taken from other layouts, and the names that they answer to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.core.problems import quoted
from printkit.engine.plan.scope import LayoutScope
from printkit.spec.model import Section


class ListedSection(NamedTuple):
    scope: LayoutScope
    section: Section
    # The names of the `from` sections that lead to this section, and then its own name.
    path: tuple[str, ...]
    # How many steps of the path lead to its last optional section, or 0 if none is optional.
    optional_at: int
    # Whether the `only` of a `from` leaves it out. It is then never printed, but others may show its boards.
    is_dropped: bool = False
    # The path of the section or the `from` that has `if-possible`. All within it is left out together.
    group: tuple[str, ...] = ()


def own_section(scope: LayoutScope, name: str, section: Section) -> ListedSection:
    path = (*scope.path, name)
    return ListedSection(
        scope, section, path, len(path) if section.optional else 0, group=path if section.if_possible else ()
    )


class Contents:
    """A section is known by its rank, which is its index in `sections`."""

    def __init__(self, sections: Sequence[ListedSection]) -> None:
        self.sections = sections
        self.kept = [rank for rank, listed in enumerate(sections) if not listed.is_dropped]

    @property
    def kept_sections(self) -> list[Section]:
        return [self.sections[rank].section for rank in self.kept]

    def ranks_by_name(self, scope: LayoutScope, ranks: Iterable[int]) -> dict[str, list[int]]:
        """Returns the sections that each name means in a layout. Any run of a path is a name, such as `bingo/cards`.

        The name of a `from` leaves out what is optional within it. The layout's own names hide those of others.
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
        # Where several layouts have a section such as `answers`, it is wanted from those that are printed.
        own = {self.sections[rank].path[len(scope.path)] for rank in self.kept}
        chosen |= {rank for name in added if name in own for rank in by_name[name]}
        printed = {self.sections[rank].scope.path for rank in chosen}
        for ranks in (by_name.get(name, []) for name in added if name not in own):
            chosen |= {rank for rank in ranks if self.sections[rank].scope.path in printed} or set(ranks)
        return chosen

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

    def stream_names(self) -> list[str]:
        """Returns the names of the sections' random streams. The first of a name gets the same as in its own pack."""
        sections = self.sections
        firsts: dict[str, int] = {}
        for rank in sorted(range(len(sections)), key=lambda at: (sections[at].is_dropped, len(sections[at].path))):
            firsts.setdefault(sections[rank].path[-1], rank)
        return [
            listed.path[-1] if firsts[listed.path[-1]] == rank else "/".join(listed.path)
            for rank, listed in enumerate(sections)
        ]

    def ranks_within(self, scope: LayoutScope) -> list[int]:
        return [rank for rank, listed in enumerate(self.sections) if listed.path[: len(scope.path)] == scope.path]

    def with_stand_ins(self, ranks: Iterable[int]) -> list[int]:
        """Replaces each section that a `from` leaves out by the same section where another `from` takes it."""
        stand_ins = (
            (rank, self.sections[rank].is_dropped and self._kept_by_place[self._written_at(rank)]) for rank in ranks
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
