"""Links entries into one loop, and shuffles its cards for printing."""

from itertools import pairwise
from typing import NamedTuple

from printkit.core.rng import Stream

SHUFFLES_TRIED = 200


class Link(NamedTuple):
    """A link is one card, given by the indexes of the entry that it answers and the entry that it asks for."""

    has: int
    asks: int


def loop(count: int, stream: Stream) -> list[Link]:
    """Returns the cards of a random loop through all the entries, in the order of play."""
    order = stream.shuffled(range(count))
    return [Link(*pair) for pair in pairwise([*order, order[0]])]


def print_order(count: int, stream: Stream) -> list[int]:
    """Returns the order in which to print the cards, with the start first.

    Where possible, two cards that follow each other in play are not neighbors on a sheet with two columns.
    """

    def giveaways(order: list[int]) -> int:
        beside, below = pairwise(order), zip(order, order[2:], strict=False)
        return sum(abs(one - other) == 1 for one, other in (*beside, *below))

    best = [0, *reversed(range(1, count))]
    for _ in range(SHUFFLES_TRIED):
        if not giveaways(best := min(best, [0, *stream.shuffled(range(1, count))], key=giveaways)):
            break
    return best
