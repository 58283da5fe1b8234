"""Makes multiplications, and the divisions that undo them."""

from collections.abc import Callable, Iterator
from itertools import product

from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.lists.facts.calculations import MOST_LISTED, calculation
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic


def multiplications(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact] | Iterator[Fact]:
    sign = words.say("times-sign")

    def fact(table: int, factor: int) -> Fact:
        return calculation(table, sign, factor, table * factor, words)

    if _is_listed(topic):
        return [fact(*pair) for pair in product(topic.tables, topic.factors)]
    # Whichever order of two numbers comes first stands for both.
    first_order: dict[frozenset[int], tuple[int, int]] = {}
    return (fact(*first_order.setdefault(frozenset(pair), pair)) for pair in _random_pairs(topic, stream()))


def divisions(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact] | Iterator[Fact]:
    sign = words.say("divide-sign")

    def fact(table: int, factor: int) -> Fact:
        return calculation(table * factor, sign, table, factor, words)

    if _is_listed(topic):
        return [fact(*pair) for pair in product(topic.tables, topic.factors)]
    return (fact(*pair) for pair in _random_pairs(topic, stream()))


def _is_listed(topic: Topic) -> bool:
    return len(topic.tables) * len(topic.factors) <= MOST_LISTED


def _random_pairs(topic: Topic, stream: Stream) -> Iterator[tuple[int, int]]:
    """Yields tables with factors. Neither is 1, unless the topic allows nothing else."""
    tables, factors = ([each for each in numbers if each > 1] or [1] for numbers in (topic.tables, topic.factors))
    while True:
        yield stream.choice(tables), stream.choice(factors)
