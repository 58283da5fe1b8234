"""Pairs fractions with their percents or their decimals."""

from collections.abc import Callable, Iterator
from math import gcd

from printkit.core.rng import Stream
from printkit.core.shifts import stacked_fractions
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.spec.facts import Topic

# Every fraction is a whole number of thousandths. A short sample has only the first of these sets of denominators.
DENOMINATORS = ((2, 4, 5, 10), (20,), (8,), (25, 50, 100))


def percents(topic: Topic, words: Words, stream: Callable[[], Stream]) -> Iterator[Fact]:
    for clue, thousandths in _fractions(stream()):
        yield Fact(clue, words.say("percent", number=_decimal(thousandths, 1, words)))


def decimals(topic: Topic, words: Words, stream: Callable[[], Stream]) -> Iterator[Fact]:
    for clue, thousandths in _fractions(stream()):
        yield Fact(clue, _decimal(thousandths, 3, words))


def _decimal(digits: int, places: int, words: Words) -> str:
    """Writes a number with the decimal mark before its last `places` digits, and with no zeros at the end."""
    whole, rest = divmod(digits, 10**places)
    return f"{whole}{words.say('decimal-mark')}{rest:0{places}}".rstrip("0") if rest else str(whole)


def _fractions(stream: Stream) -> Iterator[tuple[str, int]]:
    """Yields proper fractions in lowest terms, each with its value in thousandths, the most familiar ones first."""
    for denominators in DENOMINATORS:
        fractions = [(top, bottom) for bottom in denominators for top in range(1, bottom) if gcd(top, bottom) == 1]
        for top, bottom in stream.shuffled(fractions):
            yield stacked_fractions(f"{top}/{bottom}"), top * 1000 // bottom
