"""Finds the tiles that look alike on a black-and-white photocopy, from a rough rendering of each tile."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import sub

from printkit.activities.wall_off.rough_picture import RoughPicture
from printkit.core.frame import Frame

PIXELS_PER_SIDE = 96
# On a scale to 255, a copier turns any gray above TURNS_WHITE white, and any gray below TURNS_BLACK black.
TURNS_WHITE, TURNS_BLACK = 185, 90
# A glance does not notice that a line has moved within a square of this many pixels. The number must be odd.
UNNOTICED_SHIFT = 5
# Two pictures look alike if less than this share of a tile differs.
LEAST_DIFFERENCE = 0.03
# Letters and symbols are designed to be told apart by a detail, so two of them may differ less.
LEAST_TEXT_DIFFERENCE = 0.002
INK_OF_GRAY = bytes(min(255, max(0, 255 * (TURNS_WHITE - gray) // (TURNS_WHITE - TURNS_BLACK))) for gray in range(256))


def look_alikes(pictures: Sequence[Frame], text_indexes: Container[int]) -> Iterator[tuple[int, int]]:
    """Yields the indexes of each pair of square pictures that a copier makes too alike.

    `text_indexes` has the indexes of the pictures that are letters or symbols.
    """
    grays = (bytes(RoughPicture(each, PIXELS_PER_SIDE / each.width).gray) for each in pictures)
    inks = [_filtered(gray.translate(INK_OF_GRAY), 3, _blurred) for gray in grays]
    nearby = [_filtered(ink, UNNOTICED_SHIFT, max) for ink in inks]
    for one, other in combinations(range(len(inks)), 2):
        # Ink counts as a difference only where the other picture has none nearby.
        extras = (*map(sub, inks[one], nearby[other]), *map(sub, inks[other], nearby[one]))
        difference = sum(extra for extra in extras if extra > 0) / 255 / len(inks[one])
        if difference < (LEAST_TEXT_DIFFERENCE if one in text_indexes and other in text_indexes else LEAST_DIFFERENCE):
            yield one, other


def _blurred(before: int, own: int, after: int) -> int:
    return (before + 4 * own + after) // 6


# The results are cached, since a layout's tiles are compared again for each paper and each preview.
@lru_cache(maxsize=64)
def _filtered(ink: bytes, window: int, combine: Callable[..., int]) -> bytes:
    """Combines each pixel with its neighbors, first across and then down.

    A tile's edges are blank, so it does no harm that the end of a row meets the start of the next.
    """
    for step in (1, PIXELS_PER_SIDE):
        padded = bytes(window // 2 * step) + ink + bytes(window // 2 * step)
        ink = bytes(map(combine, *(padded[at * step : at * step + len(ink)] for at in range(window))))
    return ink
