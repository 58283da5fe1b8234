"""Makes the copies that hold what a class shares, such as its answer keys and its game of bingo."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from printkit.block.base import DealsToPupils, ShowsKeys
from printkit.block.context import BuildContext, LeftOutByChoice
from printkit.block.keys import HasKey
from printkit.block.tally import Tally
from printkit.core.page import CLASS_COPY, CardCount
from printkit.engine.plan.plan import Plan
from printkit.engine.prepare.copies import Copy
from printkit.engine.prepare.recipients import Recipient


class SharedSections(NamedTuple):
    """Holds the sections that are printed once for the class, and the pupils' copies that their blocks may read.

    The sections usually make one copy. The cards of the pupils who need large print make a second.
    """

    plan: Plan
    names: Collection[str]
    pupils: Sequence[Copy]
    context: BuildContext
    pages_for: Callable[[CardCount], int]

    def for_class(self) -> list[Copy]:
        large = self._in_large_print
        return [*self._large_cards(large), self._copy(self.names, LeftOutByChoice(cards=large))]

    def for_pupils(self, chosen: frozenset[int]) -> list[Copy]:
        """Returns the copies with only the cards and the keys of the pupils whose numbers are chosen."""
        large, others = self._in_large_print & chosen, self._everyone - chosen
        names = self._containing(DealsToPupils) if chosen - large else set()
        if any(each.contains(HasKey) and each.name not in self.names for each in self.plan.sections):
            names |= self._containing(ShowsKeys)
        return [*self._large_cards(large), self._copy(names, LeftOutByChoice(cards=others | large, keys=others))]

    @property
    def _everyone(self) -> frozenset[int]:
        return frozenset({CLASS_COPY, *(copy.number for copy in self.pupils)})

    @property
    def _in_large_print(self) -> frozenset[int]:
        return frozenset(copy.number for copy in self.pupils if copy.recipient.is_large_print)

    def _containing(self, kind: type) -> set[str]:
        return {each.name for each in self.plan.printed if each.name in self.names and each.contains(kind)}

    def _large_cards(self, numbers: frozenset[int]) -> list[Copy]:
        omissions = LeftOutByChoice(cards=self._everyone - numbers, keys=self._everyone)
        return [self._copy(self._containing(DealsToPupils), omissions, is_large_print=True)] if numbers else []

    def _copy(self, printed: Collection[str], omissions: LeftOutByChoice, is_large_print: bool = False) -> Copy:
        plan, tally = self.plan.printing_only(printed.__contains__), Tally(1, self.pages_for)
        copy = Copy(plan, CLASS_COPY, self.context, tally, Recipient(is_large_print=is_large_print))
        copy.make_class_copy(self.pupils, self.names, omissions)
        return copy
