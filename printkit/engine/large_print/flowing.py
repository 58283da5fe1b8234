"""Flows blocks over pages in large print.

A block that has no room is tried with smaller pictures, and then with smaller type and a warning.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from printkit.block.prepared import Prepared
from printkit.block.stacking import stack
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, stacked, walk
from printkit.core.geometry import TOLERANCE, Size
from printkit.core.page import GAP
from printkit.core.problems import LayoutError
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import TEXT
from printkit.engine.large_print.theme import PICTURE_SCALES
from printkit.engine.large_print.trials import drawn_on_trial, smallest_type_on
from printkit.engine.paginate.pager import Pager
from printkit.text.style import LARGE_PRINT_SIZE

# In points: the minimum type sizes that are tried in turn for a block with no room, before ordinary print is used.
SMALLER_SIZES = (16.0, 14.0, 12.0, 9.0)
MORE_ROOM_HINT = "use larger paper, shorten the words, or put less beside it"
# A group of blocks, or a single block, that takes less than its share of a page is never split between pages.
SHORT_GROUP_SHARE, SHORT_BLOCK_SHARE = 0.36, 0.25
# When the least height of a block is found by trial, each height is this many times the one before.
HEIGHT_STEP = 1.2
# In mm: the height of a heading and three lines. A text up to this height stays with the block that it introduces.
TALLEST_INTRODUCTION = 38.0


class LargePager(Pager):
    """Draws each block on trial, so that a block with no room can move to a new page or shrink by itself."""

    def frames_from_here(self, blocks: Sequence[Prepared], index: int) -> list[Frame] | None:
        frames, page, block = self._frames_on_this_page(blocks, index), self.pages[-1], blocks[index].block
        is_introduced = len(page) > 1 and block.kind != "text" and not block.is_container
        # A heading with a sentence or two moves to the next page with the picture or the pieces that it is about.
        if frames is None and is_introduced and _has_heading(page[-1]) and page[-1].height <= TALLEST_INTRODUCTION:
            page[-1] = page[-1]._replace(sticky=True)
        return frames

    def _frames_on_this_page(self, blocks: Sequence[Prepared], index: int) -> list[Frame] | None:
        """Returns the block's frames, or None if it should start a new page.

        It should if it has no room on this page, or if it is short and would be split.
        """
        try:
            frames = super().frames_from_here(blocks, index)
        except LayoutError:
            if not self.pages[-1]:
                raise
            return None
        is_split = frames and len(frames) > 1 and self.pages[-1] and not blocks[index].block.stretches
        if is_split and sum(frame.height for frame in frames or ()) <= self.room.height * SHORT_BLOCK_SHARE:
            return None
        return frames

    def frames(self, prepared: Prepared, area: Area) -> list[Frame]:
        errors = []
        for pen in _ever_smaller_pens(self.pen):
            try:
                frames, found = drawn_on_trial(partial(_frames_that_fit, prepared, area), pen)
            except LayoutError as error:
                errors.append(error)
                continue
            pen.problems.add_all(found)
            if pen.theme.least_type < self.pen.theme.least_type:
                _warn_of_size(prepared, frames, errors[0], pen)
            return frames
        raise errors[0]

    def unbroken_frame(self, prepared: Prepared) -> Frame:
        """Draws a block in one frame. A block with no room counts as infinitely tall, so that it shares no page."""
        try:
            frame, found = drawn_on_trial(partial(prepared.frame, Area(self.room.width)), self.pen)
        except LayoutError:
            return Frame(0, math.inf)
        self.pen.problems.add_all(found)
        return frame

    def stays_below_headings(self, prepared: Prepared) -> bool:
        """Keeps a board on a page that is at least half empty, unless only a new page has room for its type."""
        if self.height_left <= self.room.height / 2:
            return False
        return self._fits(prepared, self.height_left) or not self._fits(prepared, self.room.height)

    def find_least_height(self, prepared: Prepared) -> float:
        """Finds by trial the least height in which a block that stretches has room for large type."""
        page_height = self.room.height
        try:
            least, _ = drawn_on_trial(partial(prepared.least_height, self.room.width), self.pen)
        except LayoutError:
            least = math.inf
        # A block that is taller than a page will be split anyway, so it may start on a page that is partly full.
        height = least = least if least <= page_height else page_height * SHORT_GROUP_SHARE
        while not self._fits(prepared, height):
            if height >= page_height:
                return least
            height = min(page_height, max(height * HEIGHT_STEP, height + GAP))
        return height

    def _fits(self, prepared: Prepared, height: float) -> bool:
        area = Area(self.room.width, height, self.room.height)
        try:
            frames, _ = drawn_on_trial(partial(_frames_that_fit, prepared, area), self.pen)
        except LayoutError:
            return False
        return bool(frames[0].height) or len(frames) == 1


def flowed_blocks(blocks: Sequence[Prepared], area: Area, gap: float, pen: Pen) -> list[Frame]:
    """Flows a column's blocks or a row's lines over pages. A short group, such as one rule of a game, stays whole."""
    if area.next_height is None:
        return [stack(blocks, area, gap, pen)]
    pager = LargePager(Size(area.width, area.next_height), pen, gap)
    if not any(each.block.stretches for each in blocks):
        with suppress(LayoutError):
            whole, found = drawn_on_trial(partial(stack, blocks, Area(area.width), gap), pen)
            if whole.height <= max(area.height, area.next_height * SHORT_GROUP_SHARE):
                pen.problems.add_all(found)
                return [whole]
    # This empty frame stands for what is on the page already.
    above = Frame(0, area.next_height - area.height - gap)
    if area.height < area.next_height - TOLERANCE:
        pager.pages[0].append(above)
    for index in range(len(blocks)):
        pager.add(blocks, index)
    pages = ([frame for frame in page if frame is not above] for page in pager.pages)
    return [stacked(page, area.width, gap, "center") if page else EMPTY for page in pages]


def _has_heading(frame: Frame) -> bool:
    return frame.record == TEXT and any(inner.role.startswith("H") for inner, _, _ in walk(frame))


def _ever_smaller_pens(pen: Pen) -> Iterator[Pen]:
    """Yields the pens to try for a block: with ever smaller pictures, and then with ever smaller type."""
    yield pen
    yield from (pen.with_picture_scale(scale) for scale in PICTURE_SCALES if scale < pen.theme.picture_scale)
    # Only a pen at the full size of large print tries smaller type. Otherwise, each time that a column shrank, every
    # block within it would go through all the sizes again.
    if pen.theme.least_type == LARGE_PRINT_SIZE:
        yield from (pen.with_least_type(size) for size in SMALLER_SIZES)
        yield pen.for_small_print


def _frames_that_fit(prepared: Prepared, area: Area, pen: Pen) -> list[Frame]:
    """Draws a block, and raises an error if any of its frames is too tall for its page."""
    frames, block = prepared.frames(area, pen), prepared.block
    page_height = area.next_height or math.inf
    for number, frame in enumerate(frames):
        if (excess := frame.height - (area.height if block.stretches and not number else page_height)) > TOLERANCE:
            raise Overflow(f"this '{block.kind}' block", excess, "tall").at(block.place())
    return frames


def _warn_of_size(prepared: Prepared, frames: Sequence[Frame], cause: LayoutError, pen: Pen) -> None:
    """Warns if the frames have type smaller than large print. `cause` is the error that large type gave."""
    size = max(pen.theme.least_type, smallest_type_on(frames))
    if size < LARGE_PRINT_SIZE - TOLERANCE:
        message = (
            f"this '{prepared.block.kind}' block has type as small as {math.floor(size + TOLERANCE)} pt, "
            f"since at {LARGE_PRINT_SIZE:g} pt {cause.problems[0].message}"
        )
        pen.problems.warn(message, prepared.block.place(), MORE_ROOM_HINT)
