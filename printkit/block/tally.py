"""Counts cards and pieces before they are made, so that too many are refused at once."""

from collections import Counter
from collections.abc import Callable, Hashable

from printkit.core.page import CardCount, check_page_count
from printkit.core.problems import Place, mistake

MOST_CUT_OUTS = 50_000
MOST_CELLS = 250_000


class Tally:
    """Counts the cards, pieces, cells and pages of one copy, and checks that all copies stay within the limits.

    `owner` identifies the block that is counted. A block that is counted again replaces its earlier count.
    """

    def __init__(self, copies: int, pages_for: Callable[[CardCount], int]) -> None:
        """`pages_for` gives the least number of pages that a deck takes."""
        self.copies, self._pages_for = copies, pages_for
        self._counts: Counter[tuple[str, Hashable]] = Counter()
        self._totals: Counter[str] = Counter()

    def afresh(self) -> "Tally":
        """Returns a tally with the same limits, in which nothing is counted yet."""
        return Tally(self.copies, self._pages_for)

    def count_cut_outs(self, owner: Hashable, count: int, place: Place) -> None:
        if self._total("cut-outs", owner, count) > MOST_CUT_OUTS:
            message = f"the layout is past the limit of {MOST_CUT_OUTS:,} cards or pieces"
            raise mistake(message, place, "print fewer at once")

    def count_cells(self, owner: Hashable, count: int, place: Place) -> None:
        if self._total("cells", owner, count) > MOST_CELLS:
            raise mistake(
                f"the layout's boards are past the limit of {MOST_CELLS:,} cells", place, "print fewer at once"
            )

    def count_card_pages(self, owner: Hashable, cards: CardCount, place: Place) -> None:
        check_page_count(self._total("pages", owner, self._pages_for(cards)), place.file)

    def _total(self, what: str, owner: Hashable, count: int) -> int:
        """Records a count, and returns the total that all copies will come to if they are like this one."""
        self._totals[what] += count - self._counts[what, owner]
        self._counts[what, owner] = count
        return self._totals[what] * self.copies
