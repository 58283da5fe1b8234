"""The middle line of a ladder or a slide, which is its spine: a list of points."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

Spine = Sequence[complex]


def bent(start: complex, end: complex, bow: float, wave: float, step: float, every: int = 1) -> list[complex]:
    """Returns points, about a step apart, along a curve that swings to one side by `bow` and to both by `wave` mm.

    With an `every` of 4, it returns only every fourth of those points.
    """
    along = end - start
    across = 1j * along / abs(along)
    count = max(4, math.ceil((abs(along) + 2 * abs(bow) + 3 * abs(wave)) / step))
    to_bow, to_wave = across * bow, across * wave
    return [start + along * share + to_bow * once + to_wave * twice for share, once, twice in _swings(count)[::every]]


@lru_cache(maxsize=256)
def _swings(count: int) -> list[tuple[float, float, float]]:
    """Returns evenly spaced shares of a curve's length, each with how far a bow and a wave swing out there."""
    shares = [index / count for index in range(count + 1)]
    return [(at, 4 * at * (1 - at), 1.3 * math.sin(2 * math.pi * at) * math.sin(math.pi * at)) for at in shares]


def length_of(spine: Spine) -> float:
    return sum(abs(after - before) for before, after in pairwise(spine))


def evenly(spine: Spine, count: int) -> list[complex]:
    """Returns points along the same line that divide it into `count` equal steps."""
    step = length_of(spine) / count
    points, ahead = [spine[0]], step
    for before, after in pairwise(spine):
        length = abs(after - before)
        while ahead < length and len(points) < count:
            points.append(before + (after - before) * ahead / length)
            ahead += step
        ahead -= length
    return [*points, spine[-1]]


def headings(spine: Spine) -> list[complex]:
    """Returns the line's direction at each of its points, as a step of length 1."""
    padded = [spine[0], *spine, spine[-1]]
    return [(after - before) / abs(after - before) for before, after in zip(padded, padded[2:], strict=False)]
