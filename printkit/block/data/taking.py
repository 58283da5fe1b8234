"""Takes as many of a list's entries as the key `take` asks for."""

from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from printkit.block.build import Build
from printkit.core.hints import OptionName, SectionName, Wording
from printkit.core.problems import Place
from printkit.core.rng import Stream
from printkit.lists.select.entries import CALCULATIONS, Entry, EntryList, kind_of_fact
from printkit.lists.select.rare_facts import is_rarely_asked
from printkit.lists.table import Row, Table, rows_named

T = TypeVar("T")


class Amount(NamedTuple):
    # This is the value of `take`, or 0 for `auto`.
    asked: int
    # With `auto`, the activity has at most so many facts of a range that `is_cut_to_suit`. 0 stands for all.
    usual: int = 0
    # This is true if the activity itself says which of a typed list's rows are left out.
    is_explained: bool = False


def is_cut_to_suit(table: Table, build: Build) -> bool:
    """Says whether each activity takes only as many of these facts as suit it.

    A typed list is used whole. So is a small range of sums, such as a times table, unless it is to fill a week.
    """
    kinds = {row.fact_kind for row in table.rows}
    return all(kinds) and (table.is_sample or build.expects_facts or not kinds.issubset(CALCULATIONS))


def mixed_facts(facts: Sequence[Entry], stream: Stream) -> list[Entry]:
    """Shuffles facts so that their kinds take turns. The first so many then have all kinds equally often."""
    return in_turns(stream.shuffled(facts), lambda fact: fact.fact_kind)


def in_turns(items: Sequence[T], kind_of: Callable[[T], Hashable]) -> list[T]:
    by_kind: dict[Hashable, list[T]] = {}
    for item in items:
        by_kind.setdefault(kind_of(item), []).append(item)
    return [item for one_of_each in zip_longest(*by_kind.values()) for item in one_of_each if item is not None]


def taken(listed: EntryList, amount: Amount, build: Build) -> EntryList:
    """Returns so many of the entries. Pass only those that the activity can use."""
    table = listed.table._replace(rows=[entry.row for entry in listed.entries])
    chosen = _chosen(table, [entry.fact_kind for entry in listed.entries], amount, listed.place, build)
    return listed._replace(entries=[listed.entries[index] for index in chosen])


def taken_rows(table: Table, amount: Amount, place: Place, build: Build) -> Table:
    if amount == Amount(0):
        return table
    chosen = _chosen(table, [kind_of_fact(row.cells[0], row) for row in table.rows], amount, place, build)
    return table._replace(rows=[table.rows[index] for index in chosen])


def _chosen(table: Table, kinds: Sequence[str], amount: Amount, place: Place, build: Build) -> Sequence[int]:
    """Returns the indexes of the rows to take, in order.

    Facts are picked by the seed, evenly from their kinds. Of any other list the first are taken, so that all the
    activities of a build have the same entries.
    """
    rows, asked = table.rows, amount.asked
    if asked > len(rows):
        too_many = f" asks for {asked:,} entries, and the list has only {len(rows):,} that "
        message = Wording(OptionName("take"), too_many, SectionName(build.kind), " can use")
        build.problems.warn(message, place, "add entries, or " + build.how_to_set("take", "auto"))
    order: Sequence[int] = range(len(rows))
    if not 0 < (count := asked or amount.usual * is_cut_to_suit(table, build)) < len(rows):
        return order
    if all(kinds):
        shuffled = order if table.is_sample else build.stream("lists", "take").shuffled(order)
        order = in_turns(sorted(shuffled, key=lambda index: is_rarely_asked(rows[index])), kinds.__getitem__)
    if not (rows[0].fact_kind or amount.is_explained):
        _warn_of_untaken([rows[index] for index in sorted(order[count:])], count, build)
    return sorted(order[:count])


def _warn_of_untaken(rows: Sequence[Row], count: int, build: Build) -> None:
    hint = "for more, " + build.how_to_set("take", str(count + len(rows)))
    build.problems.warn(f"{count:,} entries are used, which leaves out {rows_named(rows)}", rows[0].place, hint)
