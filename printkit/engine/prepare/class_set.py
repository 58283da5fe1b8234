"""Divides a build into copies: one for each pupil, and one with what the whole class shares."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.block.base import ForClass, HiddenFromPupils, ShowsKeys, SizedToClass
from printkit.block.context import BuildContext
from printkit.block.keys import HasKey
from printkit.block.tally import Tally
from printkit.core.hints import Flag, Wording
from printkit.core.page import CLASS_COPY, CardCount, Page, PageOrder
from printkit.core.problems import Place, Problems
from printkit.engine.plan.plan import Plan, PlannedSection, make_plan
from printkit.engine.prepare.class_copies import SharedSections
from printkit.engine.prepare.copies import Copy
from printkit.engine.prepare.recipients import Recipient, recipients

# Maps a copy's number, and then a section's name, to the page on which that section starts.
Starts = Mapping[int, Mapping[str, int]]


class ClassSet(NamedTuple):
    """A class set holds all the copies of a build."""

    # The copy that the class shares comes last, since it prints the answer keys of the others.
    copies: Sequence[Copy]
    # The names of the shared sections that are printed before the pupils' pages.
    leading: Collection[str] = ()
    # With `--pupil`, only these copies are printed, once the whole class set has given their page numbers.
    reprinted: Sequence[Copy] = ()

    @property
    def size(self) -> int:
        return sum(copy.number != CLASS_COPY for copy in self.copies)

    def in_order(self, pages: Sequence[Page], order: PageOrder) -> list[Page]:
        """Sorts pages that come copy by copy into the order of printing.

        By activity, they follow the layout's sections. By pupil, the class's pages come last, except those that open
        the layout.
        """
        ranks = {name: rank for copy in reversed(self.copies) for name, rank in copy.section_ranks.items()}
        by_activity = sorted(pages, key=lambda page: ranks[page.origin.section])
        if order == "activity":
            return by_activity
        own = [page for page in pages if page.origin.copy != CLASS_COPY]
        shared = [page for page in by_activity if page.origin.copy == CLASS_COPY]
        return sorted([*own, *shared], key=lambda page: page.origin.section not in self.leading)

    def starts_for_each_copy(self, starts: Starts) -> Starts:
        """Returns each section's first page for each copy: its own, else the class's, else the first pupil's."""
        shared = {**starts.get(1, {}), **starts.get(CLASS_COPY, {})}
        return {copy.number: {**shared, **starts.get(copy.number, {})} for copy in self.copies}


def class_set(plan: Plan, context: BuildContext, pages_for: Callable[[CardCount], int]) -> ClassSet:
    """Makes a copy for each pupil or for each of `--copies`, and one for the sections that are printed once."""
    everyone = recipients(plan, context)
    for_teacher = _printed_once_for_teacher(plan)
    shared = {each.name for each in plan.sections if _is_shared(each, for_teacher, context)}
    if len(everyone) > 1 and len(shared) == len(plan.sections):
        _warn_that_all_is_shared(plan, context.problems)
    once = [each for each in plan.printed if each.section.once]
    # A single copy keeps the teacher's pages in their place, and so in the same booklet.
    has_class_copy = bool(for_teacher) or any(len(everyone) > 1 or not each.contains(ForClass) for each in once)
    has_class_copy |= any(each.contains(HiddenFromPupils) for each in once)
    plans = _plans_by_options(plan, everyone, context)
    if has_class_copy:
        plans = {options: own.printing_only(lambda name: name not in shared) for options, own in plans.items()}
    copies = [
        Copy(plans[recipient.options], number, context, Tally(len(everyone), pages_for), recipient)
        for number, recipient in enumerate(everyone, 1)
    ]
    if not has_class_copy:
        return ClassSet(copies)
    shared_sections, reprinted = SharedSections(plan, shared, copies, context, pages_for), []
    if plan.choices.pupil:
        from printkit.engine.prepare.reprint import chosen_pupils

        names, place = [copy.pupil for copy in copies], Place(str(plan.choices.names))
        chosen = chosen_pupils(plan.choices.pupil, names, place, context.problems)
        reprinted = [*(copy for copy in copies if copy.number in chosen), *shared_sections.for_pupils(chosen)]
    leading = takewhile(lambda each: each.name in shared and not each.contains(ForClass), plan.printed)
    of_class = shared_sections.for_class()
    for copy in copies:
        copy.share_with(of_class[-1], shared)
    return ClassSet([*copies, *of_class], {each.name for each in leading}, reprinted)


def _warn_that_all_is_shared(plan: Plan, problems: Problems) -> None:
    """Warns of a setting that asks for several copies or groups, where the class shares every section."""
    choices, place = plan.choices, Place(plan.layout.place().file)
    if not choices.names:
        hint = Wording("leave out ", Flag("copies" if choices.copies > 1 else "versions"))
        problems.warn("the class shares all these pages, so they are printed only once", place, hint)
    elif choices.group_by or (choices.versions or 1) > 1:
        flag, divided = ("group-by", "group") if choices.group_by else ("versions", "version")
        message = f"the class shares all these pages, so no {divided} gets its own"
        problems.warn(message, place, Wording("leave out ", Flag(flag)))


def _printed_once_for_teacher(plan: Plan) -> type | None:
    """Returns the class of the blocks whose sections are printed once, even if they do not have `once`.

    With names, that is all that is meant for the teacher. If the copies share their puzzles, it is the keys.
    """
    if plan.choices.names:
        return ForClass
    puzzles = [each.section for each in plan.sections if each.contains(HasKey)]
    return ShowsKeys if plan.choices.versions or (puzzles and all(each.once for each in puzzles)) else None


def _is_shared(section: PlannedSection, for_teacher: type | None, context: BuildContext) -> bool:
    """Says whether a section is printed once: it has `once`, or a block of the class `for_teacher`."""
    if section.section.once or not (for_teacher and section.contains(for_teacher)):
        return section.section.once
    has_puzzle = any(block.contains(HasKey) and not isinstance(block, SizedToClass) for block in section.blocks)
    if has_puzzle and section.is_printed:
        message = "what is meant for the teacher is among each pupil's pages, since it shares a section with a puzzle"
        context.problems.warn(message, section.section.place(), "move it to a section of its own")
    return not has_puzzle


def _plans_by_options(plan: Plan, everyone: Sequence[Recipient], context: BuildContext) -> dict[Hashable, Plan]:
    """Returns a plan for each set of options that the class list gives to some pupil."""
    plans: dict[Hashable, Plan] = {(): plan}
    for recipient in everyone:
        if recipient.options not in plans:
            choices = plan.choices._replace(seed=plan.seed, options={**plan.choices.options, **dict(recipient.options)})
            plans[recipient.options] = make_plan(plan.source, choices, context.problems)
    return plans
