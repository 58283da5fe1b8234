"""Reads bingo's entries from a table."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.core.problems import Problems, counted, quoted
from printkit.engine.build import Build
from printkit.engine.entries import Entry, EntryList, Roles, normalized, read_entries
from printkit.engine.tabular import Tabular
from printkit.lists.select.columns import FEWEST_ENTRIES, guess_columns
from printkit.lists.table import rows_named
from printkit.spec.fields import field

ROLES = Roles(
    keys=("answers", "clues"),
    guess=guess_columns,
    fewest=FEWEST_ENTRIES,
    uses=("goes on the cards", "is called"),
    other_clues="to call",
    if_empty="there is nothing to put on the cards",
)


class Calls(NamedTuple):
    # Its entries all differ. Of several sums with one answer, it has one that was drawn by lot.
    listed: EntryList
    # The end of a message about too few entries.
    how_it_was_read: str


@dataclass(frozen=True)
class BingoList(Tabular):
    answers: str = field("auto", "The column that goes on the cards. Default: by the header, or the shorter one.")
    clues: str = field("auto", "The column that is called, or `none`. Default: the other of the first two.")

    def calls(self, build: Build) -> Calls:
        listed = read_entries(self, ROLES, build)
        ways, repeats = _by_answer(listed.entries, build.problems)
        how = listed.how_it_was_read
        if repeats:
            example, rows = quoted(repeats[0].answer.text), rows_named([entry.row for entry in repeats])
            how += f"; {counted(len(repeats), 'repeat')} did not count, such as {example} ({rows})"
        # The lot has a stream of its own, so that the cards do not depend on it.
        stream = build.stream("cards", "calls")
        return Calls(listed._replace(entries=[stream.choice(each) for each in ways]), how)


def _by_answer(entries: list[Entry], problems: Problems) -> tuple[list[list[Entry]], list[Entry]]:
    """With the entries that only repeat another."""
    ways: dict[str, list[Entry]] = {}
    by_clue: dict[str, Entry] = {}
    repeats, same_clues = [], []
    for entry in entries:
        alike, clue = ways.setdefault(normalized(entry.answer.text), []), normalized(entry.clue.text)
        if alike and (not entry.is_sum or clue in by_clue):
            repeats.append((entry, alike[0]))
            continue
        alike.append(entry)
        if clue and (other := by_clue.setdefault(clue, entry)) is not entry:
            same_clues.append((entry, other))
    if same_clues:
        entry, other = same_clues[0]
        message = f"rows {other.row.number} and {entry.row.number} have the same clue, {quoted(entry.clue.text)}"
        problems.warn(message + _more(same_clues), entry.row.place, "change one, so that each call has one answer")
    if repeats:
        entry, other = repeats[0]
        repeated = quoted(entry.answer.text)
        message = f"row {entry.row.number}, {repeated}, repeats row {other.row.number}, and counts as one with it"
        problems.warn(message + _more(repeats), entry.row.place, "delete or change the repeats")
    return list(ways.values()), [entry for entry, _ in repeats]


def _more(repeats: list[tuple[Entry, Entry]]) -> str:
    return f"; more repeats are in {rows_named([entry.row for entry, _ in repeats[1:]])}" if repeats[1:] else ""
