"""Reads an activity's words and clues, and leaves out with a warning the entries that the activity cannot use."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from printkit.block.build import Build
from printkit.block.data.entries import Roles, read_entries
from printkit.block.data.source import DataSource
from printkit.block.data.taking import is_cut_to_suit, mixed_facts
from printkit.block.hints import how_to_set
from printkit.block.unsuitable import Unsuitable
from printkit.core.hints import SectionName, Wording
from printkit.core.operations import OPERATOR_SIGNS
from printkit.core.problems import Place, abridged_list, mistake, quoted
from printkit.core.shifts import MATHS, unmarked
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.grid_form import grid_form
from printkit.lists.select.values import answer_key, normalized, value_of
from printkit.lists.table import MOST_NAMED, Reading, rows_named
from printkit.pictures.finding import Cell
from printkit.spec.fields import field

BLANK = "______"
MOST_ENTRIES = 5_000
ROLES = Roles(keys=("word", "clue"), uses=("has the words", "has the clues"), fewest=4)


class NeedsLetters:
    """Marks a list whose entries are spelled out, and so cannot be sums."""


class MeantForFacts:
    """Marks a list that is usually maths facts, so that the web page starts with those."""


@dataclass(frozen=True)
class WordList(DataSource):
    word: str = field(
        "auto", "The column with the words, or `all` for every column. Default: by the header, or the first."
    )
    clue: str = field("auto", "The column with the clues, or `none`. Default: the other of the first two.")
    blanks: bool = field(False, "Whether a word that stands in its own clue is replaced by a line there.")

    def entries(self, build: Build, most: int = MOST_ENTRIES, roles: Roles = ROLES) -> EntryList:
        listed = read_entries(self, roles, build)
        if len(listed.entries) > most:
            too_many = f"{len(listed.entries):,} entries are past the limit of {most:,} for "
            raise mistake(Wording(too_many, SectionName(self.kind)), listed.place, "split the list")
        if self.blanks:
            return listed._replace(entries=[entry._replace(clue=blanked_clue(entry)) for entry in listed.entries])
        return listed

    def paired(self, listed: EntryList, usual: int, build: Build, sides_look_alike: bool = False) -> EntryList:
        """Returns the entries for a game in which each needs exactly one partner. `usual` is as for `taken`."""
        listed = with_one_partner_each(listed, build, sides_look_alike, self.take_setting(build))
        return self.taken(listed, build, usual)

    def warn_of_giveaways(self, listed: EntryList, build: Build) -> None:
        """Warns of clues that contain their own word, which spoils finding a word by its clue."""
        if giveaways := [entry for entry in listed.entries if blanked_clue(entry) != entry.clue]:
            message = f"a clue gives its word away, such as {quoted(giveaways[0].clue.text)}"
            hint = "to print a line in place of the word, " + how_to_set(self, "blanks", "true")
            build.problems.warn(
                f"{message} ({rows_named([each.row for each in giveaways])})", giveaways[0].row.place, hint
            )

    def check_enough(self, listed: EntryList, fewest: int) -> None:
        if (count := len(listed.entries)) < fewest:
            message = Wording(SectionName(self.kind), f" needs {fewest} different entries, and the list has {count}")
            hint = f"add {fewest - count} more, each on a row of its own"
            raise Unsuitable("left-out-few", message + listed.how_it_was_read, listed.place, hint)


@dataclass(frozen=True)
class QuestionList(WordList):
    def reading(self, build: Build) -> Reading:
        return super().reading(build)._replace(splits_equations=True)


def blanked_clue(entry: Entry) -> Cell:
    """Returns the entry's clue with a blank line wherever the clue contains the entry's own word."""
    word, clue = entry.answer.text, entry.clue
    if clue.picture or not clue.text or not any(map(str.isalpha, word)) or normalized(word) == normalized(clue.text):
        return clue
    bare = grid_form(word).text
    forms = [word] if normalized(bare) == normalized(clue.text) else [word, bare]
    # Maths is matched first and kept, since a blank for "pi" would break a formula's \pi.
    pattern = rf"{MATHS.pattern}|(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)"
    return clue._replace(text=re.sub(pattern, lambda found: found[1] or BLANK, clue.text, flags=re.IGNORECASE))


def with_pictures_at_clues(listed: EntryList) -> EntryList:
    """Moves each picture from beside its word to beside its clue, for a puzzle that hides the words."""

    def moved(entry: Entry) -> Entry:
        if not (picture := entry.answer.illustration) or entry.clue.picture:
            return entry
        return entry._replace(answer=Cell(entry.answer.text), clue=entry.clue._replace(illustration=picture))

    return listed._replace(entries=list(map(moved, listed.entries)))


def check_clues(listed: EntryList, purpose: str) -> None:
    """Raises `Unsuitable` if no entry has a clue. `purpose` completes the words "the list has no clues"."""
    if not any(entry.clue.text for entry in listed.entries):
        hint = "add a second column with a meaning, a translation or a picture for each word"
        raise Unsuitable("left-out-clues", f"the list has no clues {purpose}", listed.place, hint)


def with_clues_only(listed: EntryList, build: Build) -> EntryList:
    kept = [entry for entry in listed.entries if entry.clue.text]
    # The one warning about words with no picture has already named those, and has said that they are left out.
    unnamed = [entry for entry in listed.entries if entry.clue.text or entry.answer.text not in listed.unpictured]
    warn_of_left_out(listed._replace(entries=unnamed), kept, "has no clue", "give it one", build)
    return listed._replace(entries=kept)


def with_one_partner_each(listed: EntryList, build: Build, sides_look_alike: bool = False, take: int = 0) -> EntryList:
    """Drops entries until no two share an answer or a clue, so that each has exactly one partner.

    Of words that clash, the first is kept. Of facts that clash, a random one is kept. `sides_look_alike` says that a
    player cannot tell an answer from a clue. With `take`, nobody expects all the facts of a range.
    """
    entries = listed.entries
    if (are_facts := all(entry.is_fact for entry in entries)) and not listed.table.is_sample:
        entries = mixed_facts(entries, build.stream("facts", "sums"))
    kept: list[Entry] = []
    seen: set[tuple[str, str]] = set()
    for entry in entries:
        sides = _claims(entry, listed.decimal_mark, sides_look_alike)
        if seen.isdisjoint(sides):
            kept.append(entry)
            seen |= sides
    staying = set(map(id, kept))
    kept = [entry for entry in listed.entries if id(entry) in staying]
    is_typed = not listed.table.rows[0].fact_kind
    shared = _sharing_answers(listed) if are_facts else []
    if shared and not (build.expects_facts or is_cut_to_suit(listed.table, build) or (take and not is_typed)):
        _warn_of_shared_answers(shared, listed.place, build)
    if is_typed or not are_facts:
        explained = [entry for group in shared for entry in group]
        why = "shares its word or its clue with another"
        warn_of_left_out(listed, kept + explained, why, "change it, or delete the row", build)
    return listed._replace(entries=kept)


def _claims(entry: Entry, decimal_mark: str, sides_look_alike: bool) -> set[tuple[str, str]]:
    """Returns the keys that no other entry may have, each with the side that it may not stand on."""
    texts = [("answer", entry.answer.text), ("clue", entry.clue_or_answer.text), ("clue", entry.third.text)]
    claims = {(side, answer_key(text, decimal_mark)) for side, text in texts if text}
    values = {value_of(text, decimal_mark) for _, text in texts} - {""}
    # Players join 1/2 with 0.5 on whichever side they stand, unless the list pairs unequal numbers, such as doubles.
    if sides_look_alike or len(values) == 1:
        claims |= {(side, value) for side, _ in texts for value in values}
    return claims


def _sharing_answers(listed: EntryList) -> list[list[Entry]]:
    by_answer: dict[str, list[Entry]] = {}
    for entry in listed.entries:
        by_answer.setdefault(listed.answer_key(entry.answer.text), []).append(entry)
    return [group for group in by_answer.values() if group[1:]]


def _warn_of_shared_answers(shared: Sequence[Sequence[Entry]], place: Place, build: Build) -> None:
    """Warns of sums that have the same answer. The message is the same whichever of them a pupil gets."""
    equations = [" = ".join(unmarked(one.clue.text) for one in each[:3]) + " = …" * bool(each[3:]) for each in shared]
    message = "some facts share an answer, so one of each group is used and the others are left out"
    build.problems.warn(f"{message}: {abridged_list(equations, MOST_NAMED)}", place, "another seed picks other facts")


def warn_of_left_out(listed: EntryList, kept: Sequence[Entry], why: str, hint: str, build: Build) -> None:
    """Warns of the listed entries that are not in `kept`. `why` completes the words "an entry that"."""
    staying = set(map(id, kept))
    if gone := [entry for entry in listed.entries if id(entry) not in staying]:
        names = abridged_list([quoted(entry.answer.text) for entry in gone], MOST_NAMED)
        rows = rows_named([entry.row for entry in gone])
        message = Wording(f"an entry that {why} is left out of ", SectionName(build.kind), f": {names} ({rows})")
        build.problems.warn(message, gone[0].row.place, hint)


def topic_of(entries: Sequence[Entry]) -> str:
    """Returns what an instruction speaks of: "sum", one other kind of fact, "facts" for a mix, or "" for words."""
    kinds = {"sum" if entry.fact_kind in OPERATOR_SIGNS else entry.fact_kind for entry in entries}
    if "" in kinds:
        return ""
    return kinds.pop() if len(kinds) == 1 and "formula" not in kinds else "facts"


def first_of_each(entries: Sequence[Entry], identity: Callable[[Entry], Hashable]) -> list[Entry]:
    """Returns the entries without duplicates. Two entries are duplicates if `identity` gives the same for both."""
    firsts: dict[Hashable, Entry] = {}
    for entry in entries:
        firsts.setdefault(identity(entry), entry)
    return list(firsts.values())
