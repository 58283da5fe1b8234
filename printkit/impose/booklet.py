"""Puts two pages on each side of a sheet, in the order to fold and staple."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.core.frame import Frame, Placed, centered
from printkit.core.geometry import Size
from printkit.impose.sheet import Setup, Sheet, Side

PAGES_ON_A_SHEET = 4


def booklet_page_size(paper: Size) -> Size:
    """Returns the size of a booklet's page, which is half of the paper in landscape, folded down the middle."""
    return Size(max(paper) / 2, min(paper))


def booklet_sides(pages: Sequence[Sheet], paper: Size, setup: Setup) -> list[Sheet]:
    """Returns the sides of the sheets in the order of printing. Each copy becomes a booklet of its own."""
    sides = [side for _, copy in groupby(pages, lambda page: page.copy) for side in _sides(list(copy), paper, setup)]
    if setup.duplex != "manual":
        return sides
    return sides[::2] + (sides[::-2] if setup.reverse_backs else sides[1::2])


def _sides(pages: Sequence[Sheet], paper: Size, setup: Setup) -> Iterator[Sheet]:
    """Yields one booklet's sides from the outermost sheet inward. Blank pages at the end fill the last sheet."""
    page_size = booklet_page_size(paper)
    side_size = Size(2 * page_size.width, page_size.height)
    count = len(pages) + -len(pages) % PAGES_ON_A_SHEET
    for earlier in range(count // 2):
        side: Side = "back" if earlier % 2 else "front"
        indexes = (earlier, count - 1 - earlier)
        # On a front, the earlier page goes on the right. It still comes first in the reading order.
        positions = zip(indexes, (0, 1) if side == "back" else (1, 0), strict=True)
        shown = [(pages[index], position) for index, position in positions if index < len(pages)]
        frame = Frame(*side_size, tuple(_placed_on_half(page.frame, page_size, position) for page, position in shown))
        if side == "back":
            # With manual duplex, the stack is flipped over its long edge, as for cards, so the backs are upside down.
            turn = 180 if setup.duplex == "manual" else 0
            frame = Frame(*side_size, (centered(frame, complex(*side_size) / 2 + setup.back_offset, turn=turn),))
        bookmark = " / ".join(page.bookmark for page, _ in shown if page.bookmark)
        yield pages[min(earlier, len(pages) - 1)]._replace(frame=frame, side=side, bookmark=bookmark)


def _placed_on_half(page: Frame, half_size: Size, position: int) -> Placed:
    """Places a page on the left half (position 0) or the right (1). A landscape page is turned to fit."""
    turn = 0 if (page.width, page.height) == half_size else -90
    return centered(page, complex((position + 0.5) * half_size.width, half_size.height / 2), turn=turn)
