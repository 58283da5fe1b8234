"""Divides a build into copies: one for each pupil, and one with what the whole class shares."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.base import ForClass
from printkit.block.context import BuildContext, name_key
from printkit.block.keys import HasKey
from printkit.block.tally import Tally
from printkit.core.drawing_errors import MissingGlyph
from printkit.core.hints import Change, Flag, Variants, Wording
from printkit.core.page import CLASS_COPY, CardCount, Page, PageOrder
from printkit.core.problems import LayoutError, mistake
from printkit.engine.plan.plan import Plan, PlannedSection, make_plan
from printkit.engine.prepare.copies import Copy
from printkit.spec.options import Option
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

if TYPE_CHECKING:
    from printkit.lists.select.pupils.pupil import Pupil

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
    pupils = _pupils(plan, context)
    count = len(pupils) or plan.choices.copies
    if not pupils and not any(each.section.once for each in plan.printed):
        return ClassSet([Copy(plan, number, context, Tally(count, pages_for)) for number in range(1, count + 1)])
    shared = {each.name for each in plan.sections if _is_shared(each, bool(pupils), context)}
    plans = _plans_for_pupils(plan, pupils, context) or [plan] * count
    names = [pupil.name for pupil in pupils] or [""] * count
    copies: list[Copy] = []
    seen: Counter[str] = Counter()
    for number, (own, name) in enumerate(zip(plans, names, strict=True), 1):
        unshared, tally = _plan_that_prints(own, lambda section: section not in shared), Tally(count, pages_for)
        copies.append(Copy(unshared, number, context, tally, name, seen[name_key(name)]))
        seen[name_key(name)] += 1
    for_class = Copy(_plan_that_prints(plan, shared.__contains__), CLASS_COPY, context, Tally(1, pages_for))
    for_class.make_class_copy(copies, shared)
    leading = takewhile(lambda each: each.name in shared and not each.contains(ForClass), plan.printed)
    return ClassSet([*copies, for_class], {each.name for each in leading})


def _is_shared(section: PlannedSection, has_names: bool, context: BuildContext) -> bool:
    """Says whether a section is printed once for the whole class."""
    if section.section.once or not (has_names and section.contains(ForClass)):
        return section.section.once
    if section.contains(HasKey) and section.is_printed:
        message = "what is meant for the teacher is among each pupil's pages, since it shares a section with a puzzle"
        context.problems.warn(message, section.section.place(), "move it to a section of its own")
    return not section.contains(HasKey)


def _plan_that_prints(plan: Plan, is_wanted: Callable[[str], bool]) -> Plan:
    """Returns the plan with only the wanted sections still printed."""
    sections = [each._replace(is_printed=each.is_printed and is_wanted(each.name)) for each in plan.sections]
    return plan._replace(sections=sections)


def _pupils(plan: Plan, context: BuildContext) -> list["Pupil"]:
    if not plan.choices.names:
        return []
    from printkit.lists.select.pupils.pupil import read_pupils

    if plan.choices.copies > 1:
        on_the_page = Wording(Change({"copies": "1"}), ", or untick ", Flag("names"))
        hint = Wording(Variants("leave out the copies or the names", page=on_the_page))
        raise mistake("the names already make a copy for each pupil", hint=hint)
    options = {name: option for scope in reversed(plan.scopes) for name, option in scope.layout.options.items()}
    pupils = read_pupils(
        plan.choices.names, plan.choices.name_columns, plan.source.files, options, plan.language, context.problems
    )
    # This stops at the first mistake, since a column that is not meant as an option would be wrong in every row.
    return [_checked_pupil(pupil, options, context.typesetter) for pupil in pupils]


def _checked_pupil(pupil: "Pupil", options: Mapping[str, Option], typesetter: Typesetter | None) -> "Pupil":
    """Checks that a pupil's name can be printed, and returns the pupil with her options checked too."""
    try:
        if typesetter:
            typesetter.label(pupil.name, Style())
        values = {name: options[name].accept(name, value, pupil.place) for name, value in pupil.options.items()}
    except MissingGlyph as error:
        raise error.at(pupil.place) from None
    except LayoutError as error:
        more = "; if this column is not meant to set that option, give it another heading"
        raise LayoutError(problem._replace(hint=problem.hint + more) for problem in error.problems) from None
    return pupil._replace(options=values)


def _plans_for_pupils(plan: Plan, pupils: Sequence["Pupil"], context: BuildContext) -> list[Plan]:
    """Returns a plan for each pupil. Pupils with the same options share one."""
    plans: dict[tuple[tuple[str, str], ...], Plan] = {(): plan}
    for pupil in pupils:
        if (key := tuple(pupil.options.items())) not in plans:
            choices = plan.choices._replace(seed=plan.seed, options={**plan.choices.options, **pupil.options})
            plans[key] = make_plan(plan.source, choices, context.problems)
    return [plans[tuple(pupil.options.items())] for pupil in pupils]
