"""Pairs fractions with their percents or their decimals."""

from collections.abc import Callable, Iterator
from math import gcd

from printkit.core.rng import Stream
from printkit.core.shifts import stacked_fractions
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic

# Every fraction is a whole number of hundredths. A short sample has only the first of these sets of denominators.
DENOMINATORS = ((2, 4, 5, 10), (20,), (25,), (50, 100))


def percents(topic: Topic, words: Words, stream: Callable[[], Stream]) -> Iterator[Fact]:
    return (Fact(clue, words.say("percent", number=hundredths)) for clue, hundredths in _fractions(stream()))


def decimals(topic: Topic, words: Words, stream: Callable[[], Stream]) -> Iterator[Fact]:
    mark = words.say("decimal-mark")
    return (Fact(clue, f"0{mark}{hundredths:02}".removesuffix("0")) for clue, hundredths in _fractions(stream()))


def _fractions(stream: Stream) -> Iterator[tuple[str, int]]:
    """Yields proper fractions in lowest terms, each with its value in hundredths, the most familiar ones first."""
    for denominators in DENOMINATORS:
        fractions = [(top, bottom) for bottom in denominators for top in range(1, bottom) if gcd(top, bottom) == 1]
        for top, bottom in stream.shuffled(fractions):
            yield stacked_fractions(f"{top}/{bottom}"), top * 100 // bottom
