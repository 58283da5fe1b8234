"""Tells which tiles look alike on a black-and-white copy, from a rough rendering of each."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import combinations
from operator import sub

from printkit.activities.wall_off.rough_picture import RoughPicture
from printkit.core.frame import Frame

PIXELS = 96
# Of 255: a copier turns all that is lighter white, and all that is darker black.
TURNS_WHITE, TURNS_BLACK = 185, 90
# In pixels, and odd. A glance does not notice that a line has moved within a square of this side.
REACH = 5
# The least share of a tile that must differ. Letters and signs are made to be told apart by a detail.
LEAST_DIFFERENCE, LEAST_FOR_SIGNS = 0.03, 0.002
INK = bytes(min(255, max(0, 255 * (TURNS_WHITE - gray) // (TURNS_WHITE - TURNS_BLACK))) for gray in range(256))


def look_alikes(pictures: Sequence[Frame], signs: Container[int]) -> Iterator[tuple[int, int]]:
    """The pictures are square. `signs` has the indexes of those that are letters or symbols."""
    inks = [_filtered(RoughPicture(each, PIXELS / each.width).gray.translate(INK), 3, _blurred) for each in pictures]
    nearby = [_filtered(ink, REACH, max) for ink in inks]
    for one, other in combinations(range(len(inks)), 2):
        # The ink of each that has none of the other's nearby.
        extras = (*map(sub, inks[one], nearby[other]), *map(sub, inks[other], nearby[one]))
        difference = sum(extra for extra in extras if extra > 0) / 255 / len(inks[one])
        if difference < (LEAST_FOR_SIGNS if one in signs and other in signs else LEAST_DIFFERENCE):
            yield one, other


def _blurred(before: int, own: int, after: int) -> int:
    return (before + 4 * own + after) // 6


def _filtered(ink: bytes | bytearray, reach: int, combine: Callable[..., int]) -> bytes:
    """Each pixel is combined with its neighbors across, and then down. A tile's edges are blank, so rows may meet."""
    for step in (1, PIXELS):
        padded = bytes(reach // 2 * step) + ink + bytes(reach // 2 * step)
        ink = bytes(map(combine, *(padded[at * step : at * step + len(ink)] for at in range(reach))))
    return bytes(ink)
