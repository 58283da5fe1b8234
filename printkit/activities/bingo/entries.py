"""Reads bingo's entries from a table."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.activities.kit.word_list import first_of_each, warn_of_left_out
from printkit.block.build import Build
from printkit.block.data.entries import Roles, read_entries
from printkit.block.data.source import DataSource
from printkit.core.problems import Problems, counted, quoted
from printkit.draw.pictures import least_size
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import normalized
from printkit.lists.table import rows_named
from printkit.pictures.finding import Cell
from printkit.spec.fields import field

# The fewest entries are eight, which fill a 3x3 card with a free center.
ROLES = Roles(keys=("answers", "clues"), uses=("goes on the cards", "is called"), fewest=8, takes_any_answers=True)

# A large range gives this many facts, which fill 4x4 cards. A larger grid gets some more than it has cells.
USUAL_FACTS, SPARE_FACTS = 20, 8

Shown = Literal["auto", "pictures", "both", "words"]


class Calls(NamedTuple):
    # No two entries have the same answer. Of several sums with one answer, a random one is kept.
    listed: EntryList
    # This is added to a message about too few entries, to say why some did not count.
    how_it_was_read: str


@dataclass(frozen=True)
class BingoList(DataSource):
    answers: str = field("auto", "The column that goes on the cards. Default: by the header, or the shorter one.")
    clues: str = field("auto", "The column that is called, or `none`. Default: the other of the first two.")

    def calls(self, fewest: int, show: Shown, build: Build) -> Calls:
        """Reads the entries, and keeps one call for each answer. `fewest` is how many entries a card needs."""
        listed = read_entries(self, ROLES, build)
        listed = listed._replace(entries=[_with_picture_on_card(entry, listed) for entry in listed.entries])
        groups, repeats = _by_answer(listed, build.problems)
        how = listed.how_it_was_read
        if repeats:
            example, rows = quoted(repeats[0].answer.text), rows_named([entry.row for entry in repeats])
            how += f"; {counted(len(repeats), 'repeat')} did not count, such as {example} ({rows})"
        # The choice among sums has a stream of its own, so that the cards do not depend on it.
        stream = build.stream("cards", "calls")
        listed = listed._replace(entries=[stream.choice(each) for each in groups])
        listed = listed._replace(entries=_with_distinct_calls(listed, fewest, build))
        listed = self.taken(listed, build, max(USUAL_FACTS, fewest + SPARE_FACTS))
        # Nobody can call out a clock, so it goes on the cards, and its time is called.
        entries = [
            Entry(each.clue, each.answer, each.row) if each.is_drawn and show != "words" else each
            for each in listed.entries
        ]
        return Calls(listed._replace(entries=entries), how)


def _with_picture_on_card(entry: Entry, listed: EntryList) -> Entry:
    """Puts a word's own picture beside it, so that the word is called. A picture in the clues' column is the call."""
    column = listed.columns[1]
    if not entry.clue.picture or (column is not None and entry.row.cells[column]):
        return entry
    return Entry(entry.illustrated_word, Cell(""), entry.row)


def on_card(entry: Entry, show: Shown) -> Cell:
    """Returns what an entry's cell on a card has."""
    picture = entry.answer.picture or entry.picture
    if show == "auto" or not picture or least_size(entry.answer).width:
        return entry.answer
    word = entry.clue if entry.answer.picture else entry.answer
    if show == "pictures" or word.picture or not word.text:
        return Cell(entry.answer.text, entry.answer.picture or picture)
    return Cell(word.text, illustration=picture if show == "both" else None)


def _by_answer(listed: EntryList, problems: Problems) -> tuple[list[list[Entry]], list[Entry]]:
    """Returns the entries grouped by answer, and the repeats, which it warns of.

    Only different sums may share an answer. Any other entry with an earlier entry's answer is a repeat.
    """
    groups: dict[str, list[Entry]] = {}
    clues: set[str] = set()
    repeats = []
    for entry in listed.entries:
        group = groups.setdefault(listed.answer_key(entry.answer.text), [])
        clue = normalized(entry.clue.text)
        if group and (not entry.is_fact or clue in clues):
            repeats.append((entry, group[0]))
        else:
            group.append(entry)
            clues.add(clue)
    if repeats:
        (entry, other), *more = repeats
        repeated = quoted(entry.answer.text)
        message = f"row {entry.row.number}, {repeated}, repeats row {other.row.number}, and counts as one with it"
        message += f"; more repeats are in {rows_named([each.row for each, _ in more])}" if more else ""
        problems.warn(message, entry.row.place, "delete or change the repeats")
    return list(groups.values()), [entry for entry, _ in repeats]


def _with_distinct_calls(listed: EntryList, fewest: int, build: Build) -> list[Entry]:
    """Returns the entries without those that repeat an earlier entry's clue.

    If that would leave too few for a card, all are kept, and entries that share a clue are called by their answers.
    """

    def call(entry: Entry) -> str:
        return listed.answer_key(entry.clue_or_answer.text)

    hint = "change its clue, so that each call has one answer"
    if len(kept := first_of_each(listed.entries, call)) >= min(fewest, len(listed.entries)):
        warn_of_left_out(listed, kept, "has the same clue as another", hint, build)
        return kept
    counts = Counter(map(call, listed.entries))
    rows = [entry.row for entry in listed.entries if counts[call(entry)] > 1]
    build.problems.warn(f"{rows_named(rows)} have the same clue, so their words are called", rows[0].place, hint)
    return [entry._replace(clue=Cell("")) if counts[call(entry)] > 1 else entry for entry in listed.entries]
