"""Makes the facts whose clues are drawn: things to count, clocks and shaded shapes."""

import math
from collections.abc import Callable, Iterator
from itertools import cycle, islice

from printkit.core.rng import Stream
from printkit.core.shifts import stacked_fractions
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.pictures.figures.figure import THINGS, Figure, marked_as
from printkit.spec.facts import Topic

# A clock shows 48 quarter hours. Finer steps are sampled.
MOST_LISTED_CLOCKS = 48
# Few fractions are each shown in several shapes, so that there are about this many facts.
ENOUGH_SHAPES = 20
# With more parts, a bar's are too thin to count, and a polygon looks like a circle.
MOST_STRIPS, MOST_SIDES = 10, 8


def counts(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact]:
    def fact(count: int, thing: str) -> Fact:
        return Fact(marked_as(Figure(thing, count, topic.number), words.say(f"alt-{thing}", count=count)), str(count))

    # The things are dealt at random, so that no child learns that the apples are seven.
    things = stream().shuffled(islice(cycle(THINGS), max(topic.number, len(THINGS))))
    return [fact(count, thing) for count, thing in enumerate(things[: topic.number], 1)]


def times_of_day(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact] | Iterator[Fact]:
    def fact(minutes: int) -> Fact:
        time = words.say("clock-time", hour=minutes // 60, minute=f"{minutes % 60:02}")
        return Fact(marked_as(Figure("clock", minutes, topic.number), words.say("alt-clock", time=time)), time)

    times = range(60, 13 * 60, topic.number)
    return list(map(fact, times)) if len(times) <= MOST_LISTED_CLOCKS else map(fact, stream().shuffled(times))


def shaded_fractions(topic: Topic, words: Words, stream: Callable[[], Stream]) -> list[Fact]:
    def fact(shape: str, shaded: int, parts: int) -> Fact:
        clue = words.say(f"alt-shaded-{shape}", shaded=shaded, parts=parts)
        return Fact(marked_as(Figure(shape, shaded, parts), clue), stacked_fractions(f"{shaded}/{parts}"))

    fractions = [(shaded, parts) for parts in range(2, topic.number + 1) for shaded in range(1, parts)]
    each = math.ceil(ENOUGH_SHAPES / len(fractions))
    return [
        fact(shape, shaded, parts)
        for index, (shaded, parts) in enumerate(fractions)
        for shape in _shapes_for(parts, index)[:each]
    ]


def _shapes_for(parts: int, turn: int) -> list[str]:
    """Returns the shapes that divide well into so many parts. Each turn starts with the next of them."""
    suits = {
        "circle": True,
        "bar": parts <= MOST_STRIPS,
        "grid": any(parts % rows == 0 for rows in range(2, parts)),
        "polygon": 3 <= parts <= MOST_SIDES,
    }
    shapes = [shape for shape, is_suitable in suits.items() if is_suitable]
    return shapes[turn % len(shapes) :] + shapes[: turn % len(shapes)]
