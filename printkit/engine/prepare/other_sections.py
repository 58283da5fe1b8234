"""Finds the section that a block names, and draws it for that block to look at."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from printkit.block.base import AnyBlock, walk
from printkit.block.context import BuildContext
from printkit.block.other_sections import OtherSection, Sought
from printkit.core.frame import Frame
from printkit.core.page import Page
from printkit.core.problems import LayoutError, Place, Problem, Problems, mistake, quoted, suggest
from printkit.engine.plan.plan import Plan, PlannedSection
from printkit.engine.plan.scope import LayoutScope
from printkit.engine.prepare.section import PreparedSection

T = TypeVar("T")
# Drawing one section may ask for another, and that for a third. This keeps Python's stack short.
MOST_AT_ONCE = 4
# A booklet of rules may picture a board that is printed on larger paper, so the paper grows until the board has room.
ENLARGEMENTS = (1, 2**0.5, 2, 4, 8)
MOST_OFFERED = 4


def find_section(plan: Plan, scope: LayoutScope, name: str, sought: Sought, place: Place) -> PlannedSection:
    """Returns the section of this name. Of the sections of a `from`, it is the first that has what is sought."""
    ranks = plan.contents.page_ranks(scope)
    by_rank = {each.rank: each for each in (*plan.sections, *plan.dormant)}

    def matches(name: str) -> list[PlannedSection]:
        sections = (by_rank[rank] for rank in ranks[name])
        return [each for each in sections if any(map(sought.is_match, walk(each.blocks)))]

    if name in ranks and (found := matches(name)):
        return found[0]
    own = scope.layout.named_sections
    fitting = sorted(filter(matches, ranks), key=lambda each: each not in own)
    if name not in ranks:
        raise mistake(f"unknown section {quoted(name)}", place, suggest(name, fitting or ranks, "sections"))
    offered = " or ".join(map(quoted, fitting[:MOST_OFFERED]))
    hint = f"name one that has, such as {offered}" if fitting else "no section of this layout has any, so add one"
    raise mistake(f"the section {quoted(name)} has no {sought.noun}", place, hint)


class SectionOnDemand:
    """Implements `OtherSection`. Nothing is prepared or drawn until a block asks for it."""

    def __init__(
        self, planned: PlannedSection, prepare: Callable[[], PreparedSection | None], context: BuildContext
    ) -> None:
        """`prepare` returns None for a section that is left out, since the list does not suit it."""
        self.name, self.blocks = planned.name, planned.blocks
        self._prepare, self._context, self._place = prepare, context, planned.section.place()
        self.forget()

    def forget(self) -> None:
        self._pages: dict[Callable[[AnyBlock], bool], list[Page]] = {}
        self._results: dict[object, Any] = {}
        # The section's warnings are given only where it is printed.
        self._problems = Problems()

    def cards(self) -> Sequence[Frame]:
        return [card for deck in self.decks() for card in deck]

    def decks(self) -> Sequence[Sequence[Frame]]:
        if not (decks := [page.cards for page in self._drawn(_is_deck_or_heading) if page.cards]):
            raise self.not_found(f"the section {quoted(self.name)} has no cards", self._place, "give it some")
        return decks

    def pages(self) -> Sequence[Page]:
        return self._drawn(_is_no_deck, ENLARGEMENTS)

    @property
    def may_be_drawn(self) -> bool:
        waiting = self._context.sections_being_drawn
        return self not in waiting and len(waiting) < MOST_AT_ONCE

    def once(self, function: Callable[[OtherSection], T]) -> T:
        if function not in self._results:
            self._results[function] = function(self)
        result: T = self._results[function]
        return result

    def not_found(self, message: str, place: Place, hint: str) -> LayoutError:
        causes = self._problems.errors or self._context.problems.errors
        return LayoutError(causes) if causes else mistake(message, place, hint)

    def _drawn(self, is_drawn: Callable[[AnyBlock], bool], enlargements: Sequence[float] = (1,)) -> list[Page]:
        if is_drawn in self._pages:
            return self._pages[is_drawn]
        waiting = self._context.sections_being_drawn
        # A section is drawn in two parts, its decks and its other blocks, and either may ask for the other.
        if waiting.count(self) > 1:
            message = f"the section {quoted(self.name)} cannot be drawn, since it needs itself"
            raise mistake(message, self._place, "take the block that names it off its cards")
        waiting.append(self)
        try:
            self._pages[is_drawn] = self._laid_out(is_drawn, enlargements)
        finally:
            waiting.pop()
        return self._pages[is_drawn]

    def _laid_out(self, is_drawn: Callable[[AnyBlock], bool], enlargements: Sequence[float]) -> list[Page]:
        """Returns the pages on the first paper that has room, or else what could be drawn on the last."""
        if not (section := self._prepare()):
            message = f"the section {quoted(self.name)} is left out, but another section needs it"
            self._problems.add(Problem(message, self._place, "use a list that suits it, or leave out the other too"))
            return []
        section = section._replace(blocks=[each for each in section.blocks if is_drawn(each.block)])
        pages: list[Page] = []
        tries = [Problems() for _ in enlargements]
        for enlargement, found in zip(enlargements, tries, strict=True):
            with found.gathered():
                pages = self._context.lay_out(section, enlargement, found)
            if not found.has_errors:
                return pages
        self._problems.add_all(tries[0])
        return pages


def _is_deck_or_heading(block: AnyBlock) -> bool:
    """A heading shares the deck's first sheet, and so may decide the size of cards that shrink to save a sheet."""
    return block.makes_cards or block.kind == "text"


def _is_no_deck(block: AnyBlock) -> bool:
    return not block.makes_cards
