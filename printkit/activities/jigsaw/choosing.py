"""Chooses a jigsaw's shape, the entries that fill it, and the false answers for its rim."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from printkit.activities.jigsaw.rules.shapes import FinishedShape
from printkit.activities.kit.near_misses import near_misses
from printkit.block.data.taking import in_turns
from printkit.core.rng import Stream
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.rare_facts import is_rarely_asked
from printkit.pictures.finding import Cell

# So many near misses of each answer are looked up in the list.
NEAREST_MISSES = 6


class EdgeLabel(NamedTuple):
    """Holds what stands on one edge, and the entry that it comes from."""

    cell: Cell
    entry: Entry
    is_clue: bool = False


class Filling(NamedTuple):
    shape: FinishedShape
    paired: Sequence[Entry]
    false: Sequence[EdgeLabel]


class Partners:
    """Knows which texts of a list go together, by any of its rows. Texts of equal value count as one."""

    def __init__(self, listed: EntryList) -> None:
        self.key = cache(listed.answer_key)
        self.by_key: dict[str, set[str]] = {}
        for clue, answer in map(self.keys, listed.entries):
            self.by_key.setdefault(clue, set()).add(answer)
            self.by_key.setdefault(answer, set()).add(clue)

    def keys(self, entry: Entry) -> tuple[str, str]:
        return self.key(entry.clue_or_answer.text), self.key(entry.answer.text)

    def claimed_by(self, entry: Entry) -> set[str]:
        """Returns the keys that no other edge may have: the entry's own, and all that go with them."""
        clue, answer = self.keys(entry)
        return self.by_key[clue] | self.by_key[answer]

    def unambiguous(self, entries: Iterable[Entry]) -> list[Entry]:
        """Keeps each entry whose texts neither equal nor go with a text of an earlier one."""
        kept = []
        taken: set[str] = set()
        for entry in entries:
            if taken.isdisjoint(self.keys(entry)):
                kept.append(entry)
                taken |= self.claimed_by(entry)
        return kept


def best_first(facts: Sequence[Entry], stream: Stream) -> list[Entry]:
    """Shuffles facts so that their kinds take turns, and those such as 12 + 1 come last."""
    ranked = sorted(stream.shuffled(facts), key=lambda fact: is_rarely_asked(fact.row))
    return in_turns(ranked, lambda fact: fact.fact_kind)


def largest_filling(shapes: Sequence[FinishedShape], entries: Sequence[Entry]) -> Filling:
    """Fills the first of the shapes for which there are enough entries. There must be one."""
    shape = next(shape for shape in shapes if shape.pairs <= len(entries))
    return Filling(shape, entries[: shape.pairs], ())


def with_false_answers(
    shapes: Sequence[FinishedShape], entries: Sequence[Entry], partners: Partners, are_facts: bool, stream: Stream
) -> Filling:
    """Fills the first shape whose rim can be filled too, or else the last shape and as much of its rim as can be."""
    for shape in (shape for shape in shapes if shape.pairs <= len(entries)):
        paired = entries[: shape.pairs]
        unused = [EdgeLabel(entry.answer, entry) for entry in entries[shape.pairs :]]
        shuffled = stream.shuffled(paired)
        # A miss that answers an unused entry cannot be told by its looks, as 3:10 could among quarter hours.
        nearest = islice(_near_misses(shuffled), NEAREST_MISSES * len(paired))
        listed = (label for label in nearest if partners.key(label.cell.text) in partners.by_key)
        misses = chain(listed, _near_misses(shuffled))
        candidates = chain(misses, unused) if are_facts else chain(unused, misses)
        false = list(islice(_matching_nothing(candidates, paired, partners), shape.outer_edges))
        if len(false) == shape.outer_edges:
            break
    return Filling(shape, paired, false)


def _near_misses(entries: Sequence[Entry]) -> Iterable[EdgeLabel]:
    """Yields the nearest miss of each answer, then the next nearest of each, and so on."""
    written = [entry for entry in entries if not entry.answer.picture]
    for misses in zip_longest(*(near_misses(entry.answer.text) for entry in written)):
        yield from (EdgeLabel(Cell(miss), entry) for miss, entry in zip(misses, written, strict=True) if miss)


def _matching_nothing(labels: Iterable[EdgeLabel], paired: Sequence[Entry], partners: Partners) -> Iterable[EdgeLabel]:
    taken = {key for entry in paired for key in partners.claimed_by(entry)}
    for label in labels:
        if (key := partners.key(label.cell.text)) not in taken:
            taken.update({key}, partners.by_key.get(key, ()))
            yield label
