"""Puts two pages on each side of a sheet, in the order to fold and staple."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.core.frame import Frame, Placed, centered
from printkit.core.geometry import Size
from printkit.impose.sheet import Setup, Sheet, Side

PAGES_ON_A_SHEET = 4


def half_of(paper: Size) -> Size:
    """Returns the size of a booklet's page, for which the paper lies on its long side and is folded down the middle."""
    return Size(max(paper) / 2, min(paper))


def folded(pages: Sequence[Sheet], paper: Size, setup: Setup) -> list[Sheet]:
    """Returns the sides of the sheets in the order of printing. Each copy becomes a booklet of its own."""
    sides = [side for _, copy in groupby(pages, lambda page: page.copy) for side in _sides(list(copy), paper, setup)]
    if setup.duplex != "manual":
        return sides
    return sides[::2] + (sides[::-2] if setup.reverse_backs else sides[1::2])


def _sides(pages: Sequence[Sheet], paper: Size, setup: Setup) -> Iterator[Sheet]:
    """Yields one booklet's sides from the outermost sheet inward. Blank pages at the end fill the last sheet."""
    half = half_of(paper)
    whole = Size(2 * half.width, half.height)
    count = len(pages) + -len(pages) % PAGES_ON_A_SHEET
    for early in range(count // 2):
        side: Side = "back" if early % 2 else "front"
        indexes = (early, count - 1 - early)
        # On a front, the early page is the right one. It is still read first.
        places = zip(indexes, (0, 1) if side == "back" else (1, 0), strict=True)
        shown = [(pages[index], place) for index, place in places if index < len(pages)]
        frame = Frame(*whole, tuple(_upright(page.frame, half, place) for page, place in shown))
        if side == "back":
            # A stack that is turned by hand goes back in as it does for cards: over its long edge.
            turn = 180 if setup.duplex == "manual" else 0
            frame = Frame(*whole, (centered(frame, complex(*whole) / 2 + setup.back_offset, turn=turn),))
        bookmark = " / ".join(page.bookmark for page, _ in shown if page.bookmark)
        yield pages[min(early, len(pages) - 1)]._replace(frame=frame, side=side, bookmark=bookmark)


def _upright(page: Frame, half: Size, place: int) -> Placed:
    """Places a page on the left or right half. A landscape page is turned, as a wide table in a book is."""
    turn = 0 if (page.width, page.height) == half else -90
    return centered(page, complex((place + 0.5) * half.width, half.height / 2), turn=turn)
