"""Stacks a section's blocks on pages."""

from collections.abc import Sequence

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import HAIR, PT, Box, Size
from printkit.core.misfits import Overflow
from printkit.core.page import GAP, Page
from printkit.core.problems import Place, Problems
from printkit.draw.pen import Area, Pen, Surface
from printkit.engine.bleeding import MayBleed, with_bleeds_placed
from printkit.engine.prepare import Part
from printkit.engine.prepared import Prepared
from printkit.spec.model import Layout
from printkit.text.style import Style

FOOTER_ROOM, FOOTER_HEIGHT = 6.5, 3.0
SMALLEST_ROOM = 9.0
# Spare room widens the gaps on a page with a board or in a section that spreads, up to this.
WIDEST_GAP = 11.0
# Of A4 and Letter. On larger paper, a section that spreads is set for this and enlarged.
SPREAD_ROOM = Size(192, 255)


def paginate(part: Part, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    section = part.section
    if not section.value_node("text-size"):
        return pages_with(part, paper, layout, pen)
    size = section.text_size / PT
    pen, found = pen._replace(style=Style(size)), Problems()
    pages = pages_with(part, paper, layout, pen._replace(caption_size=size, problems=found))
    if found.has_errors and size > pen.caption_size:
        smaller = Problems()
        other_pages = pages_with(part, paper, layout, pen._replace(problems=smaller))
        if not smaller.has_errors:
            message = f"tables, captions and legends have no room at this size, and print in {pen.caption_size:g} pt"
            smaller.warn(message, section.place("text-size"), "put less on the page, or use larger paper")
            pages, found = other_pages, smaller
    for problem in (*found.errors, *found.warnings):
        pen.problems.add(problem)
    return pages


def pages_with(part: Part, paper: Size, layout: Layout, pen: Pen) -> list[Page]:
    section, margin, pen = part.section, part.margin_from.margin, pen._replace(words=part.words)
    upright = Size(min(paper), max(paper))
    size = {"portrait": upright, "landscape": upright.turned(), None: paper}[section.orientation]
    room = Size(size.width - 2 * margin, size.height - 2 * margin - (FOOTER_ROOM if layout.footer else 0))
    if min(room) < SMALLEST_ROOM:
        message = f"margins of {margin:g} mm leave no room on a page of {size.width:g} x {size.height:g} mm"
        raise part.margin_from.mistake("margin", message, "give a smaller 'margin', such as 5mm, or use larger paper")
    zoom = 1.0
    if section.spread and not any(each.block.is_true_size or each.block.makes_cards for each in part.blocks):
        zoom = max(1, min(min(room) / SPREAD_ROOM.width, max(room) / SPREAD_ROOM.height))
    pager = _Pager(Size(room.width / zoom, room.height / zoom), pen._replace(surface=Surface(size)))
    may_bleed = any(each.block.contains(MayBleed) for each in part.blocks)
    for index in range(len(part.blocks)):
        with pen.problems.gathered():
            pager.add(part.blocks, index)
    pages = []
    for number in range(len(pager.pages)):
        cards, place = pager.decks.get(number, ((), section.place()))
        items = pager.placed(number, margin, section.spread, zoom)
        page = Page(
            origin=part.origin,
            size=size,
            items=with_bleeds_placed(items, 0) if may_bleed else items,
            footer=Box(margin, size.height - margin - FOOTER_HEIGHT, room.width, FOOTER_HEIGHT),
            is_true_size=number in pager.true_size_pages,
            may_turn=section.orientation is None,
            cards=cards,
            place=place,
        )
        pages.append(page)
    return [page for page in pages if page.items or page.cards] or pages[:1]


class _Pager:
    def __init__(self, room: Size, pen: Pen) -> None:
        self.room = room
        self.pen = pen
        self.pages: list[list[Frame]] = [[]]
        self.stretched_pages: set[int] = set()
        self.true_size_pages: set[int] = set()
        self.decks: dict[int, tuple[tuple[Frame, ...], Place]] = {}
        # Blocks that were laid out early, to learn how much room they leave.
        self.measured: dict[int, Frame] = {}

    @property
    def left(self) -> float:
        return self.room.height - sum(frame.height + GAP for frame in self.pages[-1])

    def add(self, blocks: Sequence[Prepared], index: int) -> None:
        block = blocks[index].block
        if block.makes_cards:
            self.add_cards(blocks[index])
            return
        frames = self.attempt(blocks, index)
        while frames is None:
            self.turn_page()
            frames = self.attempt(blocks, index)
        for number, frame in enumerate(frames):
            if number:
                self.pages.append([])
            if frame.height:
                if (excess := frame.height - self.left) > HAIR:
                    raise Overflow(f"this '{block.kind}' block", excess, "tall").at(block.place())
                self.pages[-1].append(frame)
                if block.is_true_size:
                    self.true_size_pages.add(len(self.pages) - 1)
        if block.stretches:
            self.stretched_pages.add(len(self.pages) - 1)

    def add_cards(self, deck: Prepared) -> None:
        """Only a heading shares their sheet, since all else would be cut up with them."""
        cards = tuple(deck.frames(Area(*self.room), self.pen))
        if not all(frame.sticky for frame in self.pages[-1]):
            self.turn_page()
        self.decks[len(self.pages) - 1] = cards, deck.block.place()
        self.pages.append([])

    def attempt(self, blocks: Sequence[Prepared], index: int) -> list[Frame] | None:
        """The block's frames from here on, or None if it should start on a new page."""
        prepared, page, left, width = blocks[index], self.pages[-1], self.left, self.room.width
        if prepared.block.stretches:
            only_headings = all(frame.sticky for frame in page) and left > self.room.height / 2
            if prepared.least_height(width, self.pen) > left and not only_headings:
                return None
            return prepared.frames(Area(width, self.share(blocks, index), self.room.height), self.pen)
        if (early := self.measured.pop(index, None)) and early.height <= left + HAIR:
            return [early]
        frames = prepared.frames(Area(width, left, self.room.height), self.pen)
        starts_here = frames[0].height <= left + HAIR if frames[0].height else len(frames) == 1
        return frames if starts_here or not page else None

    def share(self, blocks: Sequence[Prepared], first: int) -> float:
        """The height for a block that stretches: an equal part of what the page's other blocks leave."""
        width, left = self.room.width, self.left
        least, sharing, best = blocks[first].least_height(width, self.pen), 1, left
        for index in range(first + 1, len(blocks)):
            prepared, block = blocks[index], blocks[index].block
            if block.makes_cards or block.needs_pages:
                break
            left -= GAP
            if block.stretches:
                least, sharing = max(least, prepared.least_height(width, self.pen)), sharing + 1
            else:
                if index not in self.measured:
                    self.measured[index] = prepared.frame(Area(width), self.pen)
                left -= self.measured[index].height
            if left < least * sharing:
                break
            if block.stretches or not self.measured[index].sticky or index == len(blocks) - 1:
                best = left / sharing
        return best

    def turn_page(self) -> None:
        """Headings at the foot of the page move along, unless they are all that it has."""
        page = self.pages[-1]
        staying = max((index + 1 for index, frame in enumerate(page) if not frame.sticky), default=len(page))
        self.pages[-1:] = [page[:staying], page[staying:]]

    def placed(self, number: int, margin: float, spread: bool, zoom: float) -> tuple[Placed, ...]:
        frames = self.pages[number]
        gap = GAP
        if (spread or number in self.stretched_pages) and len(frames) > 1:
            gap = min(WIDEST_GAP, (self.room.height - sum(frame.height for frame in frames)) / (len(frames) - 1))
        items, y = [], margin
        for frame in frames:
            items.append(Placed(frame, margin + zoom * (self.room.width - frame.width) / 2, y, zoom))
            y += zoom * (frame.height + gap)
        return tuple(items)
