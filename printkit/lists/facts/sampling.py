"""Gathers the facts of some topics. Small topics are listed whole, and large ones are sampled."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.lists.facts.fact import Fact
from printkit.lists.facts.kinds import generator_and_checker
from printkit.spec.facts import Topic

# So many facts are enough for any game of a class, and fill six sheets of flash cards.
USUAL_SAMPLE = 48
# A sample looks at so many facts for one with a new answer, and then at so many for a new one, before it gives up.
TRIES_FOR_ANSWER, TRIES_FOR_CLUE = 12, 500


class FactSample(list[tuple[Topic, Fact]]):
    """Holds some of the facts of topics that are too large to list."""


def facts_of(
    topics: Sequence[Topic], fewest: int, words: Words, stream: Callable[[Topic], Stream]
) -> list[tuple[Topic, Fact]]:
    """Returns facts with their topics. A sample has `fewest` facts if it can, and starts with any smaller sample."""
    made = {topic: generator_and_checker(topic.kind)[0](topic, words, partial(stream, topic)) for topic in topics}
    if all(isinstance(facts, list) for facts in made.values()):
        return list({fact.clue: (topic, fact) for topic, facts in made.items() for fact in facts}.values())
    sources = {
        topic: iter(stream(topic).shuffled(facts)) if isinstance(facts, list) else facts
        for topic, facts in made.items()
    }
    return FactSample(islice(_in_turns(sources), max(fewest, USUAL_SAMPLE)))


def faults_of(facts: Sequence[tuple[Topic, Fact]], words: Words) -> list[str]:
    """Describes each fact that its kind's checker does not accept."""
    checkers = {kind: generator_and_checker(kind)[1] for kind in {topic.kind for topic, _ in facts}}
    return [
        f"{fact.clue} = {fact.answer} is no fact of '{topic.kind}'"
        for topic, fact in facts
        if not checkers[topic.kind](fact, topic, words)
    ]


def _in_turns(sources: dict[Topic, Iterator[Fact]]) -> Iterator[tuple[Topic, Fact]]:
    """Yields a fact from each source in turn, until all run dry. No clue comes twice."""
    clues: set[str] = set()
    answers: set[str] = set()
    # These were passed over for their answers. Games need answers that differ, but a long drill needs every fact.
    spare: dict[Topic, dict[str, Fact]] = {topic: {} for topic in sources}

    def next_of(topic: Topic) -> Fact | None:
        for tries, fact in enumerate(islice(sources[topic], TRIES_FOR_CLUE)):
            if fact.clue not in clues:
                if fact.answer not in answers:
                    return fact
                spare[topic][fact.clue] = fact
            if tries >= TRIES_FOR_ANSWER and spare[topic]:
                break
        while spare[topic]:
            if (fact := spare[topic].popitem()[1]).clue not in clues:
                return fact
        return None

    while sources:
        for topic in list(sources):
            if found := next_of(topic):
                clues.add(found.clue)
                answers.add(found.answer)
                spare[topic].pop(found.clue, None)
                yield topic, found
            else:
                del sources[topic]
