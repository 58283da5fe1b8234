"""Links entries into one loop, and mixes its cards for printing."""

from itertools import pairwise
from typing import NamedTuple

from printkit.core.rng import Stream

SHUFFLES_TRIED = 200


class Link(NamedTuple):
    """A card, by the entries whose answer it has and whose clue it asks."""

    has: int
    asks: int


def loop(count: int, stream: Stream) -> list[Link]:
    """In the order of play, from the start."""
    order = stream.shuffled(range(count))
    return [Link(*pair) for pair in pairwise([*order, order[0]])]


def print_order(count: int, stream: Stream) -> list[int]:
    """The start comes first. No card is followed by the next one in play, as far as that can be done."""

    def giveaways(order: list[int]) -> int:
        return sum(after == before + 1 for before, after in pairwise(order))

    best = list(range(count))
    for _ in range(SHUFFLES_TRIED):
        if not giveaways(best := min(best, [0, *stream.shuffled(range(1, count))], key=giveaways)):
            break
    return best
