"""Makes additions and subtractions. A subtraction is an addition read backwards, and borrows where that carries."""

from collections.abc import Callable, Iterator

from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.lists.facts.calculations import MOST_LISTED, calculation
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic

# Up to this total, there are few enough pairs to shuffle them all.
LARGEST_SHUFFLED = 40


def additions(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact] | Iterator[Fact]:
    def fact(one: int, other: int) -> Fact:
        return calculation(one, "+", other, one + other, words)

    if _is_listed(topic):
        return [fact(one, other) for one in range(1, topic.number) for other in range(1, topic.number - one + 1)]
    return (fact(one, other) for one, other in _random_parts(topic, stream(), order_matters=False))


def subtractions(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact] | Iterator[Fact]:
    def fact(part: int, rest: int) -> Fact:
        return calculation(part + rest, "−", part, rest, words)

    if _is_listed(topic):
        return [fact(part, whole - part) for whole in range(1, topic.number + 1) for part in range(1, whole + 1)]
    return (fact(part, rest) for part, rest in _random_parts(topic, stream(), order_matters=True))


def _is_listed(topic: Topic) -> bool:
    return topic.carries is None and topic.number * (topic.number + 1) // 2 <= MOST_LISTED


def _random_parts(topic: Topic, stream: Stream, order_matters: bool) -> Iterator[tuple[int, int]]:
    """Yields the two parts of totals that suit the topic. Unless the order matters, 3 and 4 rule out 4 and 3."""
    first_order: dict[tuple[int, ...], tuple[int, int]] = {}
    for parts in _any_parts(topic, stream):
        if topic.carries in (None, _carries(*parts)):
            yield parts if order_matters else first_order.setdefault(tuple(sorted(parts)), parts)


def _any_parts(topic: Topic, stream: Stream) -> Iterator[tuple[int, int]]:
    most = topic.number
    if most <= LARGEST_SHUFFLED:
        yield from stream.shuffled((one, other) for one in range(1, most) for other in range(1, most - one + 1))
        return
    # With parts of a twentieth or more, few are much shorter than the teacher's number, and none is 0 or 1.
    least = max(2, most // 20)
    while True:
        one, other = stream.between(least, most - least), stream.between(least, most - least)
        if topic.carries is False:
            one, other = _without_carries(one, other)
        if one + other <= most and min(one, other) >= least:
            yield one, other


def _without_carries(one: int, other: int) -> tuple[int, int]:
    """Mirrors each pair of digits that would carry, since few pairs of long numbers are free of carries by chance."""
    place = 1
    while place <= min(one, other):
        upper, lower = one // place % 10, other // place % 10
        if upper + lower > 9:
            one, other = one + (9 - 2 * upper) * place, other + (9 - 2 * lower) * place
        place *= 10
    return one, other


def _carries(one: int, other: int) -> bool:
    return any(int(upper) + int(lower) > 9 for upper, lower in zip(str(one)[::-1], str(other)[::-1], strict=False))
