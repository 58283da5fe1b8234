"""Makes and measures spines. A spine is the center line of a ladder or a slide, as a list of points."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

Spine = Sequence[complex]


def curve_points(start: complex, end: complex, bow: float, wave: float, step: float, every: int = 1) -> list[complex]:
    """Returns points about `step` mm apart along a curve from `start` to `end`.

    The curve bulges to one side by `bow` mm, and forms an S by `wave` mm. With an `every` of 4, only every fourth point
    is returned.
    """
    along = end - start
    across = 1j * along / abs(along)
    count = max(4, math.ceil((abs(along) + 2 * abs(bow) + 3 * abs(wave)) / step))
    to_bow, to_wave = across * bow, across * wave
    return [start + along * share + to_bow * once + to_wave * twice for share, once, twice in _swings(count)[::every]]


@lru_cache(maxsize=256)
def _swings(count: int) -> list[tuple[float, float, float]]:
    """Returns evenly spaced shares of a curve's length, each with the sideways offset of a unit bow and a unit wave."""
    shares = [index / count for index in range(count + 1)]
    return [(at, 4 * at * (1 - at), 1.3 * math.sin(2 * math.pi * at) * math.sin(math.pi * at)) for at in shares]


def length_of(spine: Spine) -> float:
    return sum(abs(after - before) for before, after in pairwise(spine))


def evenly_spaced(spine: Spine, count: int) -> list[complex]:
    """Returns points that divide the spine into `count` equal steps."""
    step = length_of(spine) / count
    points, ahead = [spine[0]], step
    for before, after in pairwise(spine):
        length = abs(after - before)
        while ahead < length and len(points) < count:
            points.append(before + (after - before) * ahead / length)
            ahead += step
        ahead -= length
    return [*points, spine[-1]]


def directions_along(spine: Spine) -> list[complex]:
    """Returns the spine's direction at each of its points, as a unit vector."""
    padded = [spine[0], *spine, spine[-1]]
    return [(after - before) / abs(after - before) for before, after in zip(padded, padded[2:], strict=False)]
