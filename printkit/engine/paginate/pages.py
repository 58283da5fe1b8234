"""Stacks a section's blocks on pages."""

import weakref
from collections.abc import Callable

from printkit.block.base import ShowsKeys
from printkit.block.bleeding import MayBleed, with_bleeds_placed
from printkit.core.geometry import PT, Box, Size
from printkit.core.page import CardCount, Page
from printkit.core.problems import Problems
from printkit.draw.compact import COMPACT_ROOM
from printkit.draw.pen import Pen, Surface
from printkit.engine.paginate.pager import Pager
from printkit.engine.prepare.section import PreparedSection
from printkit.spec.model import Layout

# In mm: the height that is reserved for the footer, and the height of the footer itself.
FOOTER_ROOM, FOOTER_HEIGHT = 6.5, 3.0
# In mm: the least width and height that the margins must leave.
SMALLEST_ROOM = 9.0
# About the room within the margins of A4 and Letter. On larger paper, a section with `spread` is laid out at about this
# size and then enlarged.
SPREAD_ROOM = Size(192, 255)


def paginate(prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    """Lays out a section, and returns its pages.

    On small paper, a pupil's sheet that has no room upright is turned sideways if it then fits, as a crossword may.
    """
    is_puzzle = any(each.block.stretches and not each.block.has_board for each in prepared.blocks)
    if prepared.section.orientation or min(paper) > COMPACT_ROOM or not is_puzzle:
        return _pages_at_text_size(prepared, paper, layout, pen)
    found = Problems()
    pages = _pages_at_text_size(prepared, paper, layout, pen._replace(problems=found))
    if found.has_errors or found.warnings:
        other_problems = Problems()
        turned = _pages_at_text_size(prepared, paper.turned(), layout, pen._replace(problems=other_problems))
        if not other_problems.has_errors and (found.has_errors or not other_problems.warnings):
            pages, found = turned, other_problems
    pen.problems.add_all(found)
    return pages


def _pages_at_text_size(prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    """Lays out a section in the size of type that it asks for.

    A section's `text-size` also applies to tables and captions. If they then have no room, they keep their usual size,
    with a warning.
    """
    section = prepared.section
    if not section.value_node("text-size"):
        return pages_with(prepared, paper, layout, pen)
    size = section.text_size / PT
    pen, problems_found = pen.with_theme(pen.theme._replace(body_type=size)), Problems()
    with_captions = pen.with_theme(pen.theme._replace(caption_type=size))
    pages = pages_with(prepared, paper, layout, with_captions._replace(problems=problems_found))
    if problems_found.has_errors and size > pen.caption_size:
        other_problems = Problems()
        other_pages = pages_with(prepared, paper, layout, pen._replace(problems=other_problems))
        if not other_problems.has_errors:
            message = f"tables, captions and legends have no room at this size, and print in {pen.caption_size:g} pt"
            other_problems.warn(message, section.place("text-size"), "put less on the page, or use larger paper")
            pages, problems_found = other_pages, other_problems
    pen.problems.add_all(problems_found)
    return pages


def pages_with(
    prepared: PreparedSection, paper: Size, layout: Layout, pen: Pen, make_pager: Callable[[Size, Pen], Pager] = Pager
) -> list[Page]:
    """Lays out a section's pages once, with this pen and this kind of pager."""
    section, margin = prepared.section, prepared.margin_from.margin
    pen = pen._replace(words=prepared.words, symbols=prepared.symbols)
    size, has_footer = section.page_size(paper), section.has_footer(layout)
    room = Size(size.width - 2 * margin, size.height - 2 * margin - (FOOTER_ROOM if has_footer else 0))
    if min(room) < SMALLEST_ROOM:
        message = f"margins of {margin:g} mm leave no room on a page of {size.width:g} x {size.height:g} mm"
        hint = "give a smaller 'margin', such as 5mm, or use larger paper"
        raise prepared.margin_from.mistake("margin", message, hint)
    zoom = 1.0
    if section.spread and not any(each.block.is_true_size or each.block.makes_cards for each in prepared.blocks):
        zoom = max(1, min(min(room) / SPREAD_ROOM.width, max(room) / SPREAD_ROOM.height))

    def card_sheets(cards: CardCount) -> int:
        headings = weak_pager.placed(len(weak_pager.pages) - 1, margin, section.spread, zoom)
        end = headings[-1].y + headings[-1].frame.height if headings else 0
        return pen.card_sheets(cards._replace(orientation=section.orientation, heading_end=end))

    page_pen = pen._replace(surface=Surface(size), card_sheets=card_sheets)
    pager = make_pager(Size(room.width / zoom, room.height / zoom), page_pen)
    # The pager has the pen, so a plain reference back would keep every discarded try at a page in memory.
    weak_pager: Pager = weakref.proxy(pager)
    may_bleed = any(each.block.contains(MayBleed) for each in prepared.blocks)
    for index in range(len(prepared.blocks)):
        with pen.problems.gathered():
            pager.add(prepared.blocks, index)
    pages = []
    for number in range(len(pager.pages)):
        cards, place = pager.decks.get(number, ((), section.place()))
        items = pager.placed(number, margin, section.spread, zoom)
        page = Page(
            origin=prepared.origin,
            size=size,
            items=with_bleeds_placed(items, 0) if may_bleed else items,
            footer=Box(margin, size.height - margin - FOOTER_HEIGHT, room.width, FOOTER_HEIGHT),
            is_true_size=number in pager.true_size_pages,
            may_turn=section.orientation is None,
            cards=cards,
            place=place,
            is_cut_up=any(each.block.is_cut_up for each in prepared.blocks),
            never_scaled=pager.never_scaled.get(number),
            has_board=number in pager.board_pages,
            has_keys=any(each.block.contains(ShowsKeys) for each in prepared.blocks),
            has_footer=has_footer,
        )
        pages.append(page)
    return [page for page in pages if page.items or page.cards] or pages[:1]
