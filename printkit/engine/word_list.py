"""Activities that are made from a list of words, with or without clues."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from printkit.core.problems import mistake, quoted
from printkit.data.columns import guess_word_columns
from printkit.data.table import MOST_NAMED, rows_named
from printkit.draw.pen import Pen
from printkit.engine.build import Build
from printkit.engine.entries import Entry, EntryList, Roles, normalized, read_entries
from printkit.engine.keys import HasKey
from printkit.engine.tabular import Tabular
from printkit.engine.unsuitable import Unsuitable
from printkit.spec.fields import field

T = TypeVar("T")
MOST_ENTRIES = 5_000
ROLES = Roles(
    keys=("word", "clue"),
    guess=guess_word_columns,
    fewest=4,
    uses=("has the words", "has the clues"),
    other_clues="to take the clues from",
    if_empty="the word is missing",
)


@dataclass(frozen=True)
class WordList(Tabular, HasKey):
    word: str = field("auto", "The column with the words. Default: by the header, or the first.")
    clue: str = field("auto", "The column with the clues, or `none`. Default: the other of the first two.")
    title: str = field("", "Printed on each of its sheets or cards.", is_text=True)

    def key_title(self, number: int, pen: Pen) -> str:
        return self.title or super().key_title(number, pen)

    def entries(self, build: Build, most: int = MOST_ENTRIES) -> EntryList:
        listed = read_entries(self, ROLES, build)
        if len(listed.entries) > most:
            message = f"{len(listed.entries):,} entries are past the limit of {most:,} for '{self.kind}'"
            raise mistake(message, listed.place, "split the list")
        return listed

    def check_enough(self, listed: EntryList, fewest: int) -> None:
        if (count := len(listed.entries)) < fewest:
            message = f"'{self.kind}' needs {fewest} different entries, and the list has {count}"
            hint = f"add {fewest - count} more, each on a row of its own"
            raise Unsuitable("left-out-few", message + listed.how_it_was_read, listed.place, hint)


def with_one_partner_each(listed: EntryList, build: Build) -> EntryList:
    """Of entries that share an answer or a clue, one stays. Among sums it is drawn by lot, and else it is the first."""
    entries = listed.entries
    if are_sums := all(entry.is_sum for entry in entries):
        entries = build.stream("puzzles", "sums").shuffled(entries)
    kept: list[Entry] = []
    seen: set[tuple[str, str]] = set()
    for entry in entries:
        sides = {("answer", normalized(entry.answer.text)), ("clue", normalized(entry.clue_or_answer.text))}
        if seen.isdisjoint(sides):
            kept.append(entry)
            seen |= sides
    kept.sort(key=lambda entry: entry.row.number)
    if are_sums:
        _name_shared_answers(listed, build)
    else:
        leave_out(listed, kept, "shares its word or its clue with another", "change it, or delete the row", build)
    return listed._replace(entries=kept if are_sums else [entry for entry in entries if entry in kept])


def _name_shared_answers(listed: EntryList, build: Build) -> None:
    """The message is the same whichever sums a pupil gets."""
    by_answer: dict[str, list[str]] = {}
    for entry in listed.entries:
        by_answer.setdefault(normalized(entry.answer.text), []).append(entry.clue.text)
    if shared := [f"{' and '.join(clues[:2])}" for clues in by_answer.values() if clues[1:]]:
        message = f"of facts that share an answer, all but one are left out: {_some(shared)}"
        build.problems.warn(message, listed.place, "another seed picks other facts")


def leave_out(listed: EntryList, kept: Sequence[Entry], why: str, hint: str, build: Build) -> None:
    """Names the entries that are not kept."""
    staying = set(map(id, kept))
    if gone := [entry for entry in listed.entries if id(entry) not in staying]:
        names = _some([quoted(entry.answer.text) for entry in gone])
        message = f"an entry that {why} is left out: {names} ({rows_named([entry.row for entry in gone])})"
        build.problems.warn(message, gone[0].row.place, hint)


def _some(texts: Sequence[str]) -> str:
    more = f" and {len(texts) - MOST_NAMED:,} more" if texts[MOST_NAMED:] else ""
    return ", ".join(texts[:MOST_NAMED]) + more


def first_of_each(entries: Sequence[Entry], identity: Callable[[Entry], Hashable]) -> list[Entry]:
    firsts: dict[Hashable, Entry] = {}
    for entry in entries:
        firsts.setdefault(identity(entry), entry)
    return list(firsts.values())


def even_parts(items: Sequence[T], most: int, fits: Callable[[Sequence[T]], bool] = bool) -> list[Sequence[T]]:
    """As few as will do, in order and all about as long. A single item must fit."""
    for count in range(math.ceil(len(items) / most), len(items)):
        parts = [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]
        if all(map(fits, parts)):
            return parts
    return [[item] for item in items]


def prove(faults: Sequence[str]) -> None:
    """What a checker finds is a bug in the generator, and is never printed."""
    if faults:
        raise AssertionError(f"a generated puzzle failed its check: {'; '.join(faults)}")
