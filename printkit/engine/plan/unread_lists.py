"""Refuses a list from `--data` or `--facts` that no block has read, so that it is not ignored silently."""

from collections.abc import Collection, Hashable

from printkit.core.hints import Flag, Wording
from printkit.core.problems import LayoutError, Place, Problem, quoted
from printkit.engine.plan.plan import Plan
from printkit.lists.reading import Data


def refuse_unread_lists(plan: Plan, lists_read: Collection[Hashable]) -> None:
    """Raises a LayoutError unless each given list is in `lists_read`. Call it once all blocks are prepared."""
    unread = {name: data for name, data in plan.given_lists.items() if data.given_as not in lists_read}
    # The sections that would read a list may be left out on purpose.
    if unread and not (plan.choices.only or plan.omitted):
        first = next((name for scope in plan.scopes for name in scope.layout.lists), "")
        place = Place(plan.layout.place().file)
        raise LayoutError(_problem(name or first, data, place) for name, data in unread.items())


def _problem(name: str, data: Data, place: Place) -> Problem:
    flag = Flag("data" if data.path else "facts")
    if not name:
        return Problem(Wording("no block uses the list that is given with ", flag), place, Wording("leave out ", flag))
    message = Wording(f"no block uses the list {quoted(name)}, which is given with ", flag)
    return Problem(message, place, Wording(f"write {{list: {name}}} where a block should use it, or leave out ", flag))
