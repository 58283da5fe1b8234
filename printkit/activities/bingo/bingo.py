from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from printkit.activities.bingo.caller import caller_pages
from printkit.activities.bingo.card_shape import GAP
from printkit.activities.bingo.cards import BingoCardDrawer, DrawnCards
from printkit.activities.bingo.cuts import with_crop_marks
from printkit.activities.bingo.dealing import BingoRules, BingoSet
from printkit.activities.bingo.large_print import larger_cards
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, stacked
from printkit.core.geometry import Size, total_length
from printkit.core.page import CLASS_COPY
from printkit.core.paint import NAMED
from printkit.core.problems import LayoutError
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import least_size
from printkit.draw.stacks import flow, in_rows
from printkit.spec.fields import field
from printkit.spec.values import Color

# In points. If the type in the cells would be smaller, `per-page: auto` puts fewer cards on a page.
COMFORTABLE_TYPE = 9.5
WORD_SETS = ("cells", ("cells", "captions"))


@dataclass(frozen=True)
class Bingo(BingoRules):
    """Numbered cards, no two alike, and then the caller's sheet with an order in which one card wins first."""

    needs_pages: ClassVar[bool] = True
    is_cut_up: ClassVar[bool] = True
    may_turn_page: ClassVar[bool] = True

    title: str = field("Bingo", "The heading of each card.", is_text=True)
    color: Color = field(NAMED["yellow"], "For the frame of each card.")
    caller: bool = field(True, "Whether to print the caller's sheet.")
    crop_marks: bool = field(False, "Whether to mark the cuts between the cards.")

    def lay_out(self, dealt: BingoSet, area: Area, pen: Pen) -> list[Frame]:
        page_height = area.next_height or area.height
        # If a heading takes a little of the first page, the cards of all pages shrink to fit below it.
        room = Size(area.width, area.height if area.height > 0.8 * page_height else page_height)
        drawer, choices = BingoCardDrawer(self, dealt, self.title, self.color, room), self._per_page_choices(dealt)
        usual = partial(_most_that_are_comfortable, drawer, choices)
        shape, cards = pen.fitter.arrangement(usual, larger_cards(drawer, choices[0]), pen)
        # With crop marks, a short last row stays in its columns.
        width = total_length(shape.across, shape.size.width, GAP)
        rows = [row._replace(width=width) if self.crop_marks else row for row in in_rows(cards, shape.across, GAP)]
        pages = flow([stacked([row], area.width, align="center") for row in rows], area, GAP) if rows else []
        if self.crop_marks:
            pages = [with_crop_marks(page, shape) for page in pages]
        if self.caller and CLASS_COPY not in dealt.omitted:
            pages += caller_pages(dealt, self.title, self.place(), area._replace(height=page_height), pen)
        return pages or [EMPTY]

    def _per_page_choices(self, dealt: BingoSet) -> tuple[int, ...]:
        """Returns how many cards may go on a page, from the most to the fewest."""
        return ((2, 1) if dealt.deal.side == 5 else (4, 2, 1)) if self.per_page == "auto" else (int(self.per_page),)


def _most_that_are_comfortable(drawer: BingoCardDrawer, choices: tuple[int, ...], pen: Pen) -> DrawnCards:
    """Draws the cards at the first per-page count in `choices` that leaves their type easy to read, or at the last."""
    figure = least_size(*(entry.answer for entry in drawer.dealt.entries))
    for per_page in choices[:-1]:
        try:
            shape, sized_pen = drawer.measured(per_page, pen)
        except (LayoutError, Overflow):
            continue
        if figure.width > shape.room_in_cell.width or figure.height > shape.room_in_cell.height:
            continue
        if min(sized_pen.set_sizes.get(name, COMFORTABLE_TYPE) for name in WORD_SETS) >= COMFORTABLE_TYPE:
            return drawer.cards(shape, sized_pen)
    return drawer.cards(*drawer.measured(choices[-1], pen))
