"""Puts blocks below each other, and starts a new page when a block has no room.

Most blocks have a height of their own, but a block that `stretches` takes the height that is left. The pager looks
ahead, and keeps as many blocks on the page as it can while each stretching block still gets its `least_height`. The
stretching blocks share the remaining height equally. A heading at the foot of a page moves to the next page with the
block below it.
"""

from collections.abc import Sequence

from printkit.block.prepared import Prepared
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import TOLERANCE, Size
from printkit.core.page import GAP
from printkit.core.problems import Place
from printkit.draw.pen import Area, Pen

# In mm. On a page with a stretching block, or in a section with `spread`, spare room widens the gaps up to this.
WIDEST_GAP = 11.0


class Pager:
    """A pager fills the pages of one section, a block at a time."""

    def __init__(self, room: Size, pen: Pen, gap: float = GAP) -> None:
        self.room, self.pen, self.gap = room, pen, gap
        self.pages: list[list[Frame]] = [[]]
        self.stretched_pages: set[int] = set()
        self.true_size_pages: set[int] = set()
        self.board_pages: set[int] = set()
        # For each page that has a block that is never scaled, that block's place.
        self.never_scaled: dict[int, Place] = {}
        # For each page that has a deck, the deck's cards and the place of its `size` key, for error messages.
        self.decks: dict[int, tuple[tuple[Frame, ...], Place]] = {}
        # The frames of blocks that were laid out while looking ahead, by the block's index.
        self.early_frames: dict[int, Frame] = {}
        self._least_heights: dict[Prepared, float] = {}

    @property
    def height_left(self) -> float:
        return self.room.height - sum(frame.height + self.gap for frame in self.pages[-1])

    def add(self, blocks: Sequence[Prepared], index: int) -> None:
        """Puts the block at `index` on the pages. The blocks after it decide how far it may stretch."""
        block = blocks[index].block
        if block.makes_cards:
            self.add_cards(blocks[index])
            return
        frames = self.frames_from_here(blocks, index)
        while frames is None:
            self.turn_page()
            frames = self.frames_from_here(blocks, index)
        for number, frame in enumerate(frames):
            if number:
                self.pages.append([])
            if frame.height:
                if (excess := frame.height - self.height_left) > TOLERANCE:
                    raise Overflow(f"this '{block.kind}' block", excess, "tall").at(block.place())
                self.pages[-1].append(frame)
                if block.is_never_scaled:
                    self.never_scaled[len(self.pages) - 1] = block.place()
                elif block.is_true_size:
                    self.true_size_pages.add(len(self.pages) - 1)
                if block.has_board:
                    self.board_pages.add(len(self.pages) - 1)
        if block.stretches:
            self.stretched_pages.add(len(self.pages) - 1)

    def add_cards(self, deck: Prepared) -> None:
        """Gives a deck its own sheet. Only a heading may share the sheet, since it is cut up with the cards."""
        if not all(frame.sticky for frame in self.pages[-1]):
            self.turn_page()
        cards = tuple(self.frames(deck, Area(*self.room)))
        self.decks[len(self.pages) - 1] = cards, deck.block.place("size")
        self.pages.append([])

    def frames_from_here(self, blocks: Sequence[Prepared], index: int) -> list[Frame] | None:
        """Returns the frames of the block at `index`, starting on this page, or None if it should start a new page."""
        prepared, page, height_left, width = blocks[index], self.pages[-1], self.height_left, self.room.width
        if prepared.block.stretches:
            if not self.stays_below_headings(prepared) and self.least_height(prepared) > height_left:
                return None
            return self.frames(prepared, Area(width, self.stretched_height(blocks, index), self.room.height))
        if (early := self.early_frames.pop(index, None)) and early.height <= height_left + TOLERANCE:
            return [early]
        frames = self.frames(prepared, Area(width, height_left, self.room.height))
        starts_here = frames[0].height <= height_left + TOLERANCE if frames[0].height else len(frames) == 1
        return frames if starts_here or not page else None

    def frames(self, prepared: Prepared, area: Area) -> list[Frame]:
        return prepared.frames(area, self.pen)

    def unbroken_frame(self, prepared: Prepared) -> Frame:
        return prepared.frame(Area(self.room.width), self.pen)

    def least_height(self, prepared: Prepared) -> float:
        """Returns the least height of a stretching block. It is cached, since finding it may mean drawing the block."""
        if prepared not in self._least_heights:
            self._least_heights[prepared] = self.find_least_height(prepared)
        return self._least_heights[prepared]

    def find_least_height(self, prepared: Prepared) -> float:
        return prepared.least_height(self.room.width, self.pen)

    def stays_below_headings(self, prepared: Prepared) -> bool:
        """Says whether a stretching block stays on this page, though less than its least height is left.

        It stays if the page has only headings so far, and more than half of the page is free.
        """
        return all(frame.sticky for frame in self.pages[-1]) and self.height_left > self.room.height / 2

    def stretched_height(self, blocks: Sequence[Prepared], first: int) -> float:
        """Returns the height for a block that stretches: an equal part of what the page's other blocks leave."""
        height_left = self.height_left
        if first == len(blocks) - 1:
            # Finding a least height is slow, and the last block needs none, since it takes all that is left.
            return height_left
        least, stretching_count, best = self.least_height(blocks[first]), 1, height_left
        for index in range(first + 1, len(blocks)):
            prepared, block = blocks[index], blocks[index].block
            if block.makes_cards or block.needs_pages:
                break
            height_left -= self.gap
            if block.stretches:
                least, stretching_count = max(least, self.least_height(prepared)), stretching_count + 1
            else:
                if index not in self.early_frames:
                    self.early_frames[index] = self.unbroken_frame(prepared)
                height_left -= self.early_frames[index].height
            if height_left < least * stretching_count:
                break
            if block.stretches or not self.early_frames[index].sticky or index == len(blocks) - 1:
                best = height_left / stretching_count
        return best

    def turn_page(self) -> None:
        """Starts a new page. Headings at the foot of the old page move to the new one, unless it has nothing else."""
        page = self.pages[-1]
        staying = max((index + 1 for index, frame in enumerate(page) if not frame.sticky), default=len(page))
        self.pages[-1:] = [page[:staying], page[staying:]]

    def placed(self, number: int, margin: float, spread: bool, zoom: float) -> tuple[Placed, ...]:
        """Positions one page's frames. Spare room widens the gaps with `spread`, or if a block there stretches."""
        frames = self.pages[number]
        gap = self.gap
        if (spread or number in self.stretched_pages) and len(frames) > 1:
            gap = min(WIDEST_GAP, (self.room.height - sum(frame.height for frame in frames)) / (len(frames) - 1))
        items, y = [], margin
        for frame in frames:
            items.append(Placed(frame, margin + zoom * (self.room.width - frame.width) / 2, y, zoom))
            y += zoom * (frame.height + gap)
        return tuple(items)
