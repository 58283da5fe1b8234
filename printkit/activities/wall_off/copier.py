"""Tells which tiles look alike on a black-and-white copy, from a rough rendering of each."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import sub

from printkit.activities.wall_off.rough_picture import RoughPicture
from printkit.core.frame import Frame

PIXELS = 96
# On a scale to 255, a copier turns any gray above the first white, and any below the second black.
TURNS_WHITE, TURNS_BLACK = 185, 90
# A glance does not notice that a line has moved within a square of this many pixels. The number must be odd.
UNNOTICED_SHIFT = 5
# The least share of a tile that must differ. Letters and signs are made to be told apart by a detail.
LEAST_DIFFERENCE, LEAST_FOR_SIGNS = 0.03, 0.002
INK_OF_GRAY = bytes(min(255, max(0, 255 * (TURNS_WHITE - gray) // (TURNS_WHITE - TURNS_BLACK))) for gray in range(256))


def look_alikes(pictures: Sequence[Frame], signs: Container[int]) -> Iterator[tuple[int, int]]:
    """Yields the indexes of each pair of square pictures that a copier makes too alike.

    `signs` has the indexes of the pictures that are letters or symbols.
    """
    grays = (bytes(RoughPicture(each, PIXELS / each.width).gray) for each in pictures)
    inks = [_filtered(gray.translate(INK_OF_GRAY), 3, _blurred) for gray in grays]
    nearby = [_filtered(ink, UNNOTICED_SHIFT, max) for ink in inks]
    for one, other in combinations(range(len(inks)), 2):
        # Ink counts as a difference only where the other picture has none nearby.
        extras = (*map(sub, inks[one], nearby[other]), *map(sub, inks[other], nearby[one]))
        difference = sum(extra for extra in extras if extra > 0) / 255 / len(inks[one])
        if difference < (LEAST_FOR_SIGNS if one in signs and other in signs else LEAST_DIFFERENCE):
            yield one, other


def _blurred(before: int, own: int, after: int) -> int:
    return (before + 4 * own + after) // 6


# A layout's tiles are compared again for each paper and each preview.
@lru_cache(maxsize=64)
def _filtered(ink: bytes, window: int, combine: Callable[..., int]) -> bytes:
    """Combines each pixel with its neighbors, first across and then down.

    A tile's edges are blank, so it does no harm that the end of a row meets the start of the next.
    """
    for step in (1, PIXELS):
        padded = bytes(window // 2 * step) + ink + bytes(window // 2 * step)
        ink = bytes(map(combine, *(padded[at * step : at * step + len(ink)] for at in range(window))))
    return ink
