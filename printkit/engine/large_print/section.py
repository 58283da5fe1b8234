"""Lays out one section in large print."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from printkit.core.frame import smallest_type
from printkit.core.geometry import PT, Size
from printkit.core.page import CardCount, Page
from printkit.core.problems import LayoutError, Problems
from printkit.draw.pen import Pen
from printkit.engine.large_print.fitter import LargeFitter
from printkit.engine.large_print.flowing import MORE_ROOM_HINT, LargePager
from printkit.engine.large_print.theme import LARGE_THEME, PICTURE_SCALES
from printkit.engine.large_print.trials import drawn_on_trial
from printkit.engine.paginate.pages import pages_with, paginate
from printkit.engine.prepare.section import PreparedSection
from printkit.spec.model import Layout
from printkit.text.style import CAPTION_SIZE, LARGE_PRINT_SIZE

# A last page is nearly empty if its content ends above this share of its height.
NEARLY_EMPTY_SHARE = 0.45
# In mm: the gap between blocks that is tried in order to save a nearly empty last page.
NARROW_GAP = 2.5
# In mm: the gap between blocks that is tried on a single page with a board, to leave the board more room.
BOARD_GAP = 1.5


def in_large_print(
    prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen, pages_for: Callable[[CardCount], int]
) -> list[Page]:
    """Returns the section's pages in large print.

    The section is first laid out in ordinary print, to find the layout's mistakes. Those pages are returned, with a
    warning, if large print fails.
    """
    found = Problems()
    ordinary = paginate(prepared, paper, layout, pen._replace(problems=found))
    if not found.has_errors:
        try:
            return _in_better_orientation(prepared, paper, layout, _large_pen(prepared, pen, pages_for))
        except LayoutError as error:
            message = f"this section stays in ordinary print, since in large print {error.problems[0].message}"
            found.warn(message, prepared.section.place(), MORE_ROOM_HINT)
    pen.problems.add_all(found)
    return ordinary


def _large_pen(prepared: PreparedSection, pen: Pen, pages_for: Callable[[CardCount], int]) -> Pen:
    section = prepared.section
    size = section.text_size / PT

    def deck_pages(cards: CardCount) -> int:
        return pages_for(cards._replace(orientation=section.orientation))

    stretches = any(each.block.stretches for each in prepared.blocks)
    caption_size = size if section.value_node("text-size") else CAPTION_SIZE
    theme = LARGE_THEME._replace(body_type=size, caption_type=caption_size)
    return pen.with_theme(theme)._replace(fitter=LargeFitter(deck_pages, stretches), progress=None)


def _in_better_orientation(prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    """Returns the section's pages, turned sideways if a block allows that and its type is then larger."""
    pages, found = drawn_on_trial(partial(_large_pages, prepared, paper, layout), pen)
    may_turn = not prepared.section.orientation and any(each.block.may_turn_page for each in prepared.blocks)
    if found.warnings and may_turn:
        with suppress(LayoutError):
            turned, other_problems = drawn_on_trial(partial(_large_pages, prepared, paper.turned(), layout), pen)
            if _small_type_sizes(turned) > _small_type_sizes(pages):
                pages, found = turned, other_problems
    pen.problems.add_all(found)
    return pages


def _small_type_sizes(pages: list[Page]) -> list[float]:
    """Returns the type sizes on the pages that are too small, in rising order, followed by the size of large print.

    Only each item's smallest type counts. Of two such lists, the greater belongs to the more legible pages.
    """
    sizes = {round(smallest_type(item.frame), 1) for page in pages for item in page.items}
    return [*sorted(size for size in sizes if size < LARGE_PRINT_SIZE), LARGE_PRINT_SIZE]


def _large_pages(prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    """Lays out the pages, with narrower gaps where that enlarges a board or saves a nearly empty last page."""
    draw = partial(pages_with, prepared, paper, layout, make_pager=LargePager)
    pages, found = drawn_on_trial(draw, pen)
    with_narrow_gaps = partial(pages_with, prepared, paper, layout, make_pager=partial(LargePager, gap=NARROW_GAP))
    if len(pages) == 1 < len(prepared.blocks) and any(each.block.stretches for each in prepared.blocks):
        # Narrower gaps leave more room for the board. If the board does not use it, the pager widens the gaps again.
        with_board_gaps = partial(pages_with, prepared, paper, layout, make_pager=partial(LargePager, gap=BOARD_GAP))
        with suppress(LayoutError):
            closer, other_problems = drawn_on_trial(with_board_gaps, pen)
            if len(closer) == 1 and len(other_problems.warnings) <= len(found.warnings):
                pages, found = closer, other_problems
    for scale in PICTURE_SCALES[:-1]:
        if len(pages) > 1 and _is_nearly_empty(pages[-1]):
            with suppress(LayoutError):
                fewer, other_problems = drawn_on_trial(with_narrow_gaps, pen.with_picture_scale(scale))
                if len(fewer) < len(pages) and len(other_problems.warnings) <= len(found.warnings):
                    pages, found = fewer, other_problems
    pen.problems.add_all(found)
    return pages


def _is_nearly_empty(page: Page) -> bool:
    end = max((item.y + item.frame.height * item.scale for item in page.items), default=0)
    return not page.cards and end < NEARLY_EMPTY_SHARE * page.size.height
