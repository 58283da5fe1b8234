"""Makes the table for `facts`, with every fact proven."""

from printkit.block.build import Build, prove
from printkit.core.problems import Place
from printkit.core.rng import Stream
from printkit.lists.facts.sampling import FactSample, facts_of, faults_of
from printkit.lists.table import Row, Table
from printkit.pictures.figures.figure import figure_in
from printkit.spec.facts import Topic


def table_of_facts(topics: tuple[Topic, ...], fewest: int, place: Place, build: Build) -> Table:
    """Returns the facts in the columns Clue and Answer. All blocks and copies of a build get the same sample."""

    def stream(topic: Topic) -> Stream:
        # These names must never change, or a printed seed would give other facts.
        numbers = (topic.number, len(topic.tables), *topic.tables, *topic.factors)
        return build.context.stream(("facts", topic.kind, str(topic.carries), *numbers), "facts")

    def table() -> Table:
        words = build.location.words()
        facts = facts_of(topics, fewest, words, stream)
        prove(faults_of(facts, words))
        build.context.has_figures |= any(figure_in(fact.clue) for _, fact in facts)
        rows = [
            Row([fact.clue, fact.answer], number, place, topic.kind) for number, (topic, fact) in enumerate(facts, 1)
        ]
        return Table(["Clue", "Answer"], rows, is_sample=isinstance(facts, FactSample))

    return build.once_for(build.layout, (table_of_facts, topics, fewest, place.position), table)
