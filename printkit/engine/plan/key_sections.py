"""Finds the sections that have the answer keys of what a build prints, whether they are printed or not."""

from collections.abc import Iterator

from printkit.block.base import ShowsKeys, walk
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import Plan, PlannedSection


def unprinted_keys(plan: Plan) -> Iterator[tuple[PlannedSection, type]]:
    """Yields each section that must be added to have all keys, with the class of the blocks whose keys it shows.

    A section shows the keys within its own layout, so that of an outer layout is preferred to those of inner ones.
    """
    listed = plan.contents.sections
    usable = [each for each in (*plan.sections, *plan.dormant) if each.section.repeat and listed[each.rank].is_kept]
    covered: set[tuple[int, type]] = set()
    for section in sorted(usable, key=lambda each: (not each.is_printed, len(each.scope.path))):
        for kind in (block.shows_keys_of for block in walk(section.blocks) if isinstance(block, ShowsKeys)):
            within = plan.contents.ranks_within(section.scope)
            puzzles = {(each.rank, kind) for each in plan.printed if each.rank in within and each.contains(kind)}
            if puzzles - covered and not section.is_printed:
                yield section, kind
            covered |= puzzles


def with_all_keys(plan: Plan) -> Choices:
    """Returns the choices that print the same as the plan does, and all of its keys."""
    choices, added = plan.choices, {section.rank: section.name for section, _ in unprinted_keys(plan)}
    without = [name for name in choices.without if not plan.contents.removed_by([name], plan.scopes[0]) & added.keys()]
    return choices._replace(seed=plan.seed, include=[*choices.include, *added.values()], without=without)
