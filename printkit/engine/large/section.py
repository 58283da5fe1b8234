"""Sets a section in large print."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from printkit.core.geometry import PT, Size
from printkit.core.page import CardCount, Page
from printkit.core.problems import LayoutError, Problems
from printkit.draw.pen import LargePrint, Pen
from printkit.engine.large.flowing import GROWTHS, MORE_ROOM, LargePager
from printkit.engine.large.trials import keep, tried
from printkit.engine.paginate import pages_with, paginate
from printkit.engine.prepare import Part
from printkit.spec.model import Layout
from printkit.text.style import CAPTION_SIZE, LARGE_PRINT_SIZE, Style

# Gaps narrow and pictures grow less if that saves a last page whose content ends above this share of its height.
NEARLY_EMPTY, NARROW_GAP = 0.45, 2.5


def in_large_print(
    part: Part, paper: Size, layout: Layout, pen: Pen, pages_for: Callable[[CardCount], int]
) -> list[Page]:
    """Ordinary print comes first. It finds the layout's own mistakes at once, and is the last resort."""
    found = Problems()
    ordinary = paginate(part, paper, layout, pen._replace(problems=found))
    if not found.has_errors:
        try:
            return _large_pages(part, paper, layout, _large_pen(part, pen, pages_for))
        except LayoutError as error:
            message = f"this section stays in ordinary print, since in large print {error.problems[0].message}"
            found.warn(message, part.section.place(), MORE_ROOM)
    for problem in (*found.errors, *found.warnings):
        pen.problems.add(problem)
    return ordinary


def _large_pen(part: Part, pen: Pen, pages_for: Callable[[CardCount], int]) -> Pen:
    section = part.section
    size = section.text_size / PT

    def deck_pages(cards: CardCount) -> int:
        return pages_for(cards._replace(orientation=section.orientation))

    stretches = any(each.block.stretches for each in part.blocks)
    caption_size = size if section.value_node("text-size") else CAPTION_SIZE
    return pen._replace(large_print=LargePrint(Style(size), caption_size, deck_pages, stretches), progress=None)


def _large_pages(part: Part, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    draw = partial(pages_with, part, paper, layout, make_pager=LargePager)
    pages, found = tried(draw, pen.with_least_size(LARGE_PRINT_SIZE, GROWTHS[0]))
    tightly = partial(pages_with, part, paper, layout, make_pager=partial(LargePager, gap=NARROW_GAP))
    for growth in GROWTHS[:-1]:
        if len(pages) > 1 and _is_nearly_empty(pages[-1]):
            with suppress(LayoutError):
                fewer, others = tried(tightly, pen.with_least_size(LARGE_PRINT_SIZE, growth))
                if len(fewer) < len(pages) and len(others.warnings) <= len(found.warnings):
                    pages, found = fewer, others
    keep(found, pen)
    return pages


def _is_nearly_empty(page: Page) -> bool:
    end = max((item.y + item.frame.height * item.scale for item in page.items), default=0)
    return not page.cards and end < NEARLY_EMPTY * page.size.height
