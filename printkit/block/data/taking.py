"""Takes as many of a list's entries as the key `take` asks for."""

from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest
from typing import TypeVar

from printkit.block.build import Build
from printkit.core.problems import Place
from printkit.core.rng import Stream
from printkit.lists.select.entries import SUM, Entry, EntryList
from printkit.lists.table import Row, Table, rows_named

T = TypeVar("T")


def evenly_mixed(items: Sequence[T], kind_of: Callable[[T], Hashable], stream: Stream) -> list[T]:
    """Shuffles the items so that their kinds take turns. The first so many then have all kinds equally often."""
    by_kind: dict[Hashable, list[T]] = {}
    for item in stream.shuffled(items):
        by_kind.setdefault(kind_of(item), []).append(item)
    return [item for one_of_each in zip_longest(*by_kind.values()) for item in one_of_each if item is not None]


def mixed_facts(facts: Sequence[Entry], stream: Stream) -> list[Entry]:
    return evenly_mixed(facts, lambda fact: _kind(fact.clue.text), stream)


def taken(listed: EntryList, count: int, build: Build) -> EntryList:
    """Returns `count` of the entries, or all if it is 0. Pass only the entries that the activity can use."""
    kinds = [_kind(entry.clue.text) if entry.is_sum else "" for entry in listed.entries]
    chosen = _chosen([entry.row for entry in listed.entries], kinds, count, listed.place, build)
    return listed._replace(entries=[listed.entries[index] for index in chosen])


def taken_rows(table: Table, count: int, build: Build) -> Table:
    kinds = [_kind(row.cells[0]) if SUM.fullmatch(row.cells[0]) else "" for row in table.rows]
    chosen = _chosen(table.rows, kinds, count, Place(table.rows[0].place.file), build)
    return table._replace(rows=[table.rows[index] for index in chosen])


def _chosen(rows: Sequence[Row], kinds: Sequence[str], count: int, place: Place, build: Build) -> Sequence[int]:
    """Returns the indexes of the rows to take, in order.

    Facts are picked by the seed, evenly from their kinds. Of any other list the first are taken, so that all the
    activities of a build have the same entries.
    """
    indexes = range(len(rows))
    if count > len(rows):
        message = f"'take' asks for {count:,} entries, and the list has only {len(rows):,} that '{build.kind}' can use"
        build.problems.warn(message, place, "add entries, or " + build.how_to_set("take", str(len(rows))))
    if not 0 < count < len(rows):
        return indexes
    if all(kinds):
        return sorted(evenly_mixed(indexes, kinds.__getitem__, build.stream("puzzles", "take"))[:count])
    message = f"'take' uses the first {count:,} entries, and leaves out {rows_named(rows[count:])}"
    build.problems.warn(message, rows[count].place, "move the entries that you want to the top")
    return indexes[:count]


def _kind(clue: str) -> str:
    return clue.strip("0123456789 ")
