"""Makes the content of one copy: reads its tables and pictures, expands its decks, and deals its boards."""

import itertools
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from functools import partial

from printkit.block.build import Build
from printkit.block.context import BlockLocation, BuildContext, LeftOutByChoice, StreamName
from printkit.block.directory import Directory
from printkit.block.keys import HasKey
from printkit.block.kinds import symbols_in
from printkit.block.other_sections import OtherSection, Sought
from printkit.block.prepared import prepare_block
from printkit.block.tally import Tally
from printkit.block.unsuitable import Unsuitable
from printkit.core.hints import SectionName, Wording
from printkit.core.page import CLASS_COPY, Origin
from printkit.core.problems import Place, Problems
from printkit.engine.plan.plan import Plan, PlannedSection
from printkit.engine.plan.scope import LayoutScope, read_blocks
from printkit.engine.prepare.other_sections import SectionOnDemand, find_section
from printkit.engine.prepare.recipients import Recipient
from printkit.engine.prepare.section import PreparedSection
from printkit.spec.convert import Reader

WHOLE_CLASS = Recipient()


class Copy:
    """A copy holds the content for one pupil, for one of `--copies`, or for the pages that a class shares."""

    def __init__(
        self, plan: Plan, number: int, context: BuildContext, tally: Tally | None, recipient: Recipient = WHOLE_CLASS
    ) -> None:
        """A copy that is not going to be printed has no tally."""
        self.number, self.pupil, self.recipient = number, recipient.name, recipient
        self._plan, self._context, self._tally = plan, context, tally
        self._group_label = recipient.group.label if recipient.group else None
        self._directory = Directory(
            self._prepare_missing, self._searched_from(plan.scopes[0]), max(1, number), self.pupil, self._group_label
        )
        # These two mappings are keyed by the path of each layout's scope.
        self._views = {scope.path: self._directory.searching(self._searched_from(scope)) for scope in plan.scopes}
        self._class_directories: Mapping[tuple[str, ...], Sequence[Directory]] = {}
        self._omissions = LeftOutByChoice()
        self._page_names = plan.page_names(plan.likely_starts)
        self._prepared: dict[str, list[PreparedSection]] = {}
        self._search_results: list[object] = []
        # The ranks of the sections that the list does not suit.
        self._left_out: set[int] = set()
        # The sections that blocks have named: by the asking section's rank and its request, and by their own rank.
        self._named: dict[tuple[int, str, Sought], PlannedSection] = {}
        self._on_demand: dict[int, SectionOnDemand] = {}
        # This gives the copy that prints a section: a pupil's, or the one that the class shares.
        self._copy_with: Callable[[PlannedSection], Copy] | None = None

    @property
    def printed(self) -> list[PlannedSection]:
        return self._plan.printed

    @property
    def repeats(self) -> int:
        """This counts each repeat of each printed section."""
        return sum(planned.section.repeat for planned in self.printed)

    @property
    def section_ranks(self) -> dict[str, int]:
        """This maps the name of each printed section to its position in the layout.

        A section with `before-each` shares the next section's position, so that their pages are never sorted apart.
        """
        return {planned.name: planned.rank + bool(planned.section.before_each) for planned in self._plan.printed}

    def make_class_copy(self, pupils: Sequence["Copy"], shared: Collection[str], omissions: LeftOutByChoice) -> None:
        """Turns this copy into the one that the class shares, whose blocks can read the puzzles of all the pupils.

        `shared` has the names of the sections that are printed once for the class.
        """
        self._omissions = omissions
        self._copy_with = lambda planned: self if planned.section.once or planned.name in shared else pupils[0]
        for_pupils = [(each, {s.rank for s in each._plan.sections if s.name not in shared}) for each in pupils]
        everyone = [*for_pupils, (self, {each.rank for each in self._plan.sections if each.name in shared})]
        self._class_directories = {
            scope.path: [copy._view_within(scope, ranks) for copy, ranks in everyone] for scope in self._plan.scopes
        }

    def share_with(self, of_class: "Copy", shared: Collection[str]) -> None:
        """Makes a block that names one of the `shared` sections see it as the class's copy prints it."""
        self._copy_with = lambda planned: of_class if planned.section.once or planned.name in shared else self

    def sections(
        self, starts: Mapping[str, int], sheets: int, progress: Callable[[int, int], None] | None = None
    ) -> list[PreparedSection]:
        """Prepares all the printed sections. `starts` has the first page of each section, for `${page of NAME}`.

        `sheets` is the value of `$sheets`. A later call reads again only the sections that print such numbers, and
        prepares only the blocks that changed.
        """
        self._page_names = self._plan.page_names(starts, sheets)
        done, total = itertools.count(1), self.repeats
        for planned in self._plan.printed:
            if planned.names_pages or planned.name not in self._prepared:
                self._prepared[planned.name] = []
                for repeat in self._repeats(planned, planned.section.repeat, None):
                    self._prepared[planned.name].append(repeat)
                    if progress:
                        progress(next(done), total)
        self._directory.complete()
        # A section that reads other blocks has new content if they have changed. It is then returned as a new object,
        # so that the caller lays it out again.
        directories = itertools.chain([self._directory], *self._class_directories.values())
        earlier_results, self._search_results = self._search_results, [each.search_results for each in directories]
        outdated = self._directory.ranks_with_tasks if self._search_results != earlier_results else ()
        if self._context.has_named_page_numbers:
            outdated = {*outdated, *(rank for rank, _, _ in self._named)}
            for named in self._on_demand.values():
                named.forget()
        for planned in self._plan.printed:
            if planned.rank in outdated:
                self._prepared[planned.name] = [repeat._replace() for repeat in self._prepared[planned.name]]
        repeats = [
            repeat
            for planned in self._plan.printed
            if planned.rank not in self._left_out
            for repeat in self._prepared[planned.name]
        ]
        # Sorting by number makes the repeats of a section with `before-each` alternate with those of the next section.
        ranks = self.section_ranks
        return sorted(repeats, key=lambda repeat: (ranks[repeat.origin.section], repeat.origin.number))

    def needs_keys_of(self, kind: type) -> bool:
        """Says whether a printed block of this class needs a key. A memory whose pairs are two cards alike does not."""
        found = self._directory.printed(kind)
        return any(not isinstance(each.block, HasKey) or each.block.keys(each.content) for each in found)

    def release_content(self) -> None:
        """Frees the content once it is laid out, so that writing the PDF can use the same memory."""
        self._prepared.clear()
        self._search_results.clear()
        self._directory.clear()
        for named in self._on_demand.values():
            named.forget()
        self._on_demand.clear()
        self._copy_with = None
        # These refer back to the copy, and would keep it until the garbage collector next runs.
        del self._directory, self._views, self._class_directories

    def _section_named(self, asker: PlannedSection, name: str, sought: Sought, place: Place) -> OtherSection:
        if (key := (asker.rank, name, sought)) not in self._named:
            self._named[key] = find_section(self._plan, asker.scope, name, sought, place)
        planned = self._named[key]
        self._context.has_named_page_numbers |= planned.names_pages
        owner = self._copy_with(planned) if self._copy_with else self
        # Page numbers are those of the copy that asks, so such a drawing is not shared.
        keeper = self if planned.names_pages else owner
        if planned.rank not in keeper._on_demand:
            prepare = partial(owner._first_repeat, planned.rank, keeper)
            keeper._on_demand[planned.rank] = SectionOnDemand(planned, prepare, self._context)
        return keeper._on_demand[planned.rank]

    def _first_repeat(self, rank: int, keeper: "Copy") -> PreparedSection | None:
        """Returns a section's first repeat. If it is not at hand, a spare copy makes it from the same streams."""
        if rank in self._left_out:
            return None
        if keeper is self and (repeats := self._prepared.get(self._plan.names[rank])):
            return repeats[0]
        planned = next(each for each in (*self._plan.sections, *self._plan.dormant) if each.rank == rank)
        planned = planned._replace(is_printed=True)
        others = [each._replace(is_printed=False) for each in self._plan.sections if each.rank != rank]
        plan = self._plan._replace(sections=[*others, planned])
        number, recipient = (CLASS_COPY, WHOLE_CLASS) if planned.section.once else (self.number, self.recipient)
        spare = Copy(plan, number, self._context, self._tally and self._tally.afresh(), recipient)
        spare._page_names, spare._copy_with = keeper._page_names, self._copy_with or (lambda planned: self)
        first = next(spare._repeats(planned, 1, None), None)
        spare._directory.complete()
        return first

    def _searched_from(self, scope: LayoutScope) -> Callable[[type], set[int]]:
        """Returns a function that gives the ranks of the sections in which this layout's blocks look for others."""
        return partial(_sections_to_search, self._plan, scope)

    def _view_within(self, scope: LayoutScope, ranks: set[int]) -> Directory:
        """Returns a view of the directory for one layout, which searches only the sections with these ranks."""
        return self._directory.searching(lambda kind: _sections_to_search(self._plan, scope, kind) & ranks)

    def _prepare_missing(self, kind: type, is_printed: bool, ranks: Collection[int]) -> None:
        """Prepares the blocks of a class in sections that this copy does not prepare for printing."""
        if is_printed and self._tally:
            return
        for planned in self._plan.sections:
            if planned.is_printed == is_printed and planned.rank in ranks and planned.contains(kind):
                # Each repeat has its own answer keys, so all are prepared. For a game, the first repeat is enough.
                list(self._repeats(planned, planned.section.repeat if issubclass(kind, HasKey) else 1, kind))

    def _repeats(self, planned: PlannedSection, count: int, only: type | None) -> Iterator[PreparedSection]:
        """Prepares each repeat of a section. With `only`, just the blocks of that class get their content."""
        problems, scope, words = self._context.problems, planned.scope, planned.scope.words
        for number in range(1, count + 1):
            if planned.rank in self._left_out:
                return
            origin = Origin(planned.name, number, planned.section.repeat, self.number, self.pupil, self._group_label)
            origin = origin._replace(is_large_print=self.recipient.is_large_print)
            build = Build(self._context, self._section_location(planned, origin, only), (planned.rank, number))
            # The plan has already read the blocks with the placeholders of the first repeat of the first copy.
            is_as_planned = number == self.number == 1 and not (planned.names_pages or self.pupil)
            blocks = []
            for index, block in enumerate(planned.blocks if is_as_planned else read_blocks(planned.node, build.reader)):
                with problems.gathered():
                    try:
                        blocks.append(prepare_block(block, index, build))
                    except Unsuitable as error:
                        self._leave_out(planned, error)
                if planned.rank in self._left_out:
                    return
            # Drawing a layout's own symbols takes time, so it is done once, and only for printing.
            symbols = build.once_for(scope.layout, symbols_in, partial(symbols_in, build)) if self._tally else {}
            yield PreparedSection(
                origin, planned.section, blocks, words, symbols, scope.margin_from, build.location.sharing_key
            )
            # After a mistake, one repeat of each section is enough to find the others.
            if problems.has_errors:
                return

    def _leave_out(self, planned: PlannedSection, error: Unsuitable) -> None:
        """Handles a list that does not suit a section.

        With `if-possible`, the section and the rest of its group are left out with a warning. Otherwise it is an error.
        """
        listed, problems = self._plan.contents.sections, self._context.problems
        if not (group := listed[planned.rank].group):
            problems.add(error.problem)
            return
        problem = error.problem
        problems.warn(
            Wording(SectionName(group[-1]), " is left out, since ", problem.message), problem.place, problem.hint
        )
        for rank in (rank for rank, each in enumerate(listed) if each.group == group):
            self._left_out.add(rank)
            self._directory.discard(rank)
            self._context.left_out.update(dict.fromkeys(listed[rank].path[len(group) - 1 :], error.reason))

    def location(self, scope: LayoutScope, reader: Reader, path: StreamName = ()) -> BlockLocation:
        """Returns a location within one of the build's layouts, but in none of its sections."""
        lists, folders = self._plan.lists[scope.path], (self._plan.source.folder,)
        view = self._views[scope.path]
        return BlockLocation(scope.layout, lists, scope.aliases, reader, folders, view, path, {}, lambda: scope.words)

    def _sharing_key(self, planned: PlannedSection) -> Hashable:
        """Returns a key that is equal for all copies in which the section differs only by its name lines, or None."""
        recipient = self.recipient
        return (recipient.stream_key, recipient.options) if recipient.group and not planned.is_personal else None

    def _section_location(self, planned: PlannedSection, origin: Origin, only: type | None) -> BlockLocation:
        stream_key = self.recipient.stream_key
        # This path names the random streams. It must never change, or a printed seed would give another sheet.
        path = (planned.stream_name, origin.number, *(() if stream_key == (1,) else stream_key))
        reader = planned.reader.with_scope(self._plan.placeholders(planned.scope, origin, self._page_names))
        return self.location(planned.scope, reader, path)._replace(
            copy_key=stream_key,
            group=self.recipient.group,
            first_name=self.recipient.first_name,
            claim_scope=self.recipient.claim_scope,
            sharing_key=self._sharing_key(planned),
            section=planned.section,
            is_printed=planned.is_printed,
            tally=None if only else self._tally,
            only=only,
            class_directories=self._class_directories.get(planned.scope.path, ()),
            omissions=self._omissions,
            may_be_left_out=bool(self._plan.contents.sections[planned.rank].group),
            omitted=partial(self._plan.omitted_names, planned.scope),
            on_unsuitable=partial(self._leave_out, planned),
            section_named=partial(self._section_named, planned),
        )


def build_without_printing(plan: Plan, problems: Problems) -> Build:
    """Returns a `Build` for reading content without printing, as a playtest does. Blocks are prepared on demand."""
    context = BuildContext(plan.source.files, plan.seed, plan.language, problems)
    location = Copy(plan, 1, context, None).location(plan.scopes[0], Reader.new(problems))
    return Build(context, location._replace(layout=plan.layout), ())


def _sections_to_search(plan: Plan, scope: LayoutScope, kind: type) -> set[int]:
    """Returns the ranks of the sections in which a layout's answers and playtests look for a class of block.

    Only sections within that layout are searched. A section that a `from` leaves out is searched only if no kept
    section has such a block.
    """
    ranks = set(plan.contents.with_stand_ins(plan.contents.ranks_within(scope)))
    if kind is HasKey:
        ranks.difference_update(plan.omitted)
    kept = ranks.intersection(plan.contents.kept)
    if kept == ranks or any(planned.rank in kept and planned.contains(kind) for planned in plan.sections):
        return kept
    return ranks
