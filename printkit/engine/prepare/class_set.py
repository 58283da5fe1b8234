"""Divides a build into copies: one for each pupil, and one with what the whole class shares."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.block.base import ForClass, ShowsKeys
from printkit.block.context import BuildContext
from printkit.block.keys import HasKey
from printkit.block.tally import Tally
from printkit.core.page import CLASS_COPY, CardCount, Page, PageOrder
from printkit.engine.plan.plan import Plan, PlannedSection, make_plan
from printkit.engine.prepare.copies import Copy
from printkit.engine.prepare.recipients import Recipient, recipients

# Maps a copy's number, and then a section's name, to the page on which that section starts.
Starts = Mapping[int, Mapping[str, int]]


class ClassSet(NamedTuple):
    """A class set holds all the copies of a build."""

    # The copy that the class shares comes last, since it prints the answer keys of the others.
    copies: list[Copy]
    # The names of the shared sections that are printed before the pupils' pages.
    leading: Collection[str] = ()

    @property
    def size(self) -> int:
        return sum(copy.number != CLASS_COPY for copy in self.copies)

    def in_order(self, pages: Sequence[Page], order: PageOrder) -> list[Page]:
        """Sorts pages that come copy by copy into the order of printing.

        By activity, they follow the layout's sections. By pupil, only the class's opening pages move to the front.
        """
        if order == "pupil":
            return sorted(pages, key=lambda page: page.origin.section not in self.leading)
        ranks = {name: rank for copy in reversed(self.copies) for name, rank in copy.section_ranks.items()}
        return sorted(pages, key=lambda page: ranks[page.origin.section])

    def starts_for_each_copy(self, starts: Starts) -> Starts:
        """Returns each section's first page for each copy: its own, else the class's, else the first pupil's."""
        shared = {**starts.get(1, {}), **starts.get(CLASS_COPY, {})}
        return {copy.number: {**shared, **starts.get(copy.number, {})} for copy in self.copies}


def class_set(plan: Plan, context: BuildContext, pages_for: Callable[[CardCount], int]) -> ClassSet:
    """Makes a copy for each pupil or for each of `--copies`, and one for the sections that are printed once."""
    everyone = recipients(plan, context)
    # With names, all that is meant for the teacher is printed once. With versions alone, only the keys are.
    for_teacher = ForClass if plan.choices.names else ShowsKeys if plan.choices.versions else None
    shared = {each.name for each in plan.sections if _is_shared(each, for_teacher, context)}
    has_class_copy = bool(for_teacher) or any(each.section.once for each in plan.printed)
    plans = _plans_by_options(plan, everyone, context)
    if has_class_copy:
        plans = {options: _plan_that_prints(own, lambda name: name not in shared) for options, own in plans.items()}
    copies = [
        Copy(plans[recipient.options], number, context, Tally(len(everyone), pages_for), recipient)
        for number, recipient in enumerate(everyone, 1)
    ]
    if not has_class_copy:
        return ClassSet(copies)
    for_class = Copy(_plan_that_prints(plan, shared.__contains__), CLASS_COPY, context, Tally(1, pages_for))
    for_class.make_class_copy(copies, shared)
    leading = takewhile(lambda each: each.name in shared and not each.contains(ForClass), plan.printed)
    return ClassSet([*copies, for_class], {each.name for each in leading})


def _is_shared(section: PlannedSection, for_teacher: type | None, context: BuildContext) -> bool:
    """Says whether a section is printed once: it has `once`, or a block of the class `for_teacher`."""
    if section.section.once or not (for_teacher and section.contains(for_teacher)):
        return section.section.once
    if section.contains(HasKey) and section.is_printed:
        message = "what is meant for the teacher is among each pupil's pages, since it shares a section with a puzzle"
        context.problems.warn(message, section.section.place(), "move it to a section of its own")
    return not section.contains(HasKey)


def _plan_that_prints(plan: Plan, is_wanted: Callable[[str], bool]) -> Plan:
    """Returns the plan with only the wanted sections still printed."""
    sections = [each._replace(is_printed=each.is_printed and is_wanted(each.name)) for each in plan.sections]
    return plan._replace(sections=sections)


def _plans_by_options(plan: Plan, everyone: Sequence[Recipient], context: BuildContext) -> dict[Hashable, Plan]:
    """Returns a plan for each set of options that the class list gives to some pupil."""
    plans: dict[Hashable, Plan] = {(): plan}
    for recipient in everyone:
        if recipient.options not in plans:
            choices = plan.choices._replace(seed=plan.seed, options={**plan.choices.options, **dict(recipient.options)})
            plans[recipient.options] = make_plan(plan.source, choices, context.problems)
    return plans
