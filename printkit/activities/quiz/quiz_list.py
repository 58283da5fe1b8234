"""Prepares a list for a quiz: which entries can be asked, in which direction, and which of them mean the same."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.activities.kit.word_list import first_of_each, warn_of_left_out
from printkit.activities.quiz.rules.generate import QuizMaker
from printkit.activities.quiz.rules.pairs import CLUE, WORD, Pair
from printkit.block.build import Build
from printkit.block.data.taking import in_turns
from printkit.core.problems import quoted
from printkit.core.rng import Stream
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.values import answer_key, normalized
from printkit.lists.table import rows_named
from printkit.pictures.finding import Cell

QuizKind = Literal["write", "choice"]
Ask = Literal["clue", "word", "both"]
SHOWN_SIDES = {"clue": (CLUE,), "word": (WORD,), "both": (CLUE, WORD)}
# A text such as "big, large" lists alternatives if none of its parts has more words than this.
MOST_WORDS_IN_AN_ALTERNATIVE = 2
NOTE_IN_BRACKETS = re.compile(r"\([^()]*\)")


class QuizList(NamedTuple):
    listed: EntryList
    # The maker has a pair for each entry, in the same order.
    maker: QuizMaker
    # The indexes of the entries that can be asked. The others still serve as wrong choices.
    usable: list[int]
    are_facts: bool
    # Whether wrong answers are made up to lie near the right one, since those of other facts would be far off.
    invents_choices: bool
    # For a side and a text's `answer_key`, the indexes of the entries that have the text on that side.
    by_text: dict[tuple[int, str], list[int]]

    def sharing(self, index: int, side: int) -> list[int]:
        """Returns the entries that have the same text as this entry on one side, including the entry itself."""
        return self.by_text[side, self.maker.pairs[index].texts[side]]

    def in_order(self, count: int, stream: Stream) -> list[int]:
        """Shuffles the entries that can be asked. The first `count` have each kind of fact equally often."""
        # A sample starts with its easier facts, which the other activities use too.
        near = count * 3 // 2 if self.listed.table.is_sample else len(self.usable)
        order = stream.shuffled(self.usable[:near]) + self.usable[near:]
        kinds = [entry.fact_kind for entry in self.listed.entries]
        if not self.are_facts or len(set(kinds)) == 1:
            return order
        order = in_turns(order, kinds.__getitem__)
        return stream.shuffled(order[:count]) + order[count:]

    def cell(self, index: int, side: int) -> Cell:
        """Returns one side of an entry, without the picture that stands beside its word."""
        entry = self.listed.entries[index]
        return entry.answer._replace(illustration=None) if side == WORD else entry.clue


def quiz_list(listed: EntryList, kind: QuizKind, ask: Ask, build: Build) -> QuizList:
    """Prepares a list whose entries all have clues, and warns of each entry that cannot be asked as it stands."""
    entries = first_of_each(listed.entries, lambda entry: (normalized(entry.answer.text), normalized(entry.clue.text)))
    warn_of_left_out(listed, entries, "repeats another", "delete the row", build)
    listed = listed._replace(entries=entries)
    are_facts = all(map(_has_value_to_find, entries))
    invents = are_facts and (listed.table.is_sample or any(entry.is_drawn for entry in entries))
    maker = QuizMaker([_pair(entry, kind, ask, are_facts, listed.decimal_mark) for entry in entries])
    if kind == "write":
        usable = [index for index, pair in enumerate(maker.pairs) if pair.may_show]
        why, hint = "has no word to write", "give it a word in place of one picture"
    else:
        usable = [index for index in range(len(entries)) if maker.has_wrong_choices(index)]
        why, hint = "has fewer than three wrong choices", "add entries that mean something else"
    warn_of_left_out(listed, [entries[index] for index in usable], why, hint, build)
    if any(maker.pairs[index].may_show != SHOWN_SIDES[ask] for index in usable) and ask != "clue":
        message = "a picture or a sum cannot be the answer to write, so it is shown as the question"
        build.problems.warn(message, listed.place, "to offer it as a choice, " + build.how_to_set("kind", "choice"))
    source = QuizList(listed, maker, usable, are_facts, invents, {})
    for index, pair in enumerate(maker.pairs):
        for side in (WORD, CLUE):
            source.by_text.setdefault((side, pair.texts[side]), []).append(index)
    for side in () if are_facts else SHOWN_SIDES[ask]:
        _warn_of_shared_side(source, side, kind, build)
    return source


def _has_value_to_find(entry: Entry) -> bool:
    return entry.fact_kind == "formula" or (entry.is_fact and any(map(str.isdigit, entry.answer.text)))


def _pair(entry: Entry, kind: QuizKind, ask: Ask, are_facts: bool, decimal_mark: str) -> Pair:
    may_show: Sequence[int] = SHOWN_SIDES[ask]
    if kind == "write":
        # Nobody can write a picture, and a number is the answer of endless sums.
        is_possible = {CLUE: not is_pictured(entry.answer), WORD: not (are_facts or is_pictured(entry.clue))}
        may_show = [side for side in may_show if is_possible[side]] or [
            side for side in is_possible if is_possible[side]
        ]
    word, clue = (answer_key(cell.text, decimal_mark) for cell in (entry.answer, entry.clue))
    meanings = _alternatives(entry.answer) | {word}, _alternatives(entry.clue) | {clue}
    return Pair((word, clue), meanings, tuple(may_show))


def _alternatives(cell: Cell) -> frozenset[str]:
    """Returns the alternatives that a cell lists, as in "big, large" and "big / large (adj.)"."""
    parts = re.split("[,;/]", NOTE_IN_BRACKETS.sub("", cell.text).rstrip(". "))
    are_words = all(any(map(str.isalpha, part)) and len(part.split()) <= MOST_WORDS_IN_AN_ALTERNATIVE for part in parts)
    return frozenset(map(normalized, parts if are_words and not cell.picture else []))


def _warn_of_shared_side(source: QuizList, side: int, kind: QuizKind, build: Build) -> None:
    """Warns of entries that would make the same question, such as two words with one clue."""
    if sharing := [source.listed.entries[index] for index in source.usable if len(source.sharing(index, side)) > 1]:
        name, example = ("word", sharing[0].answer) if side == WORD else ("clue", sharing[0].clue)
        outcome = "the key accepts each answer" if kind == "write" else "only one of its answers is a choice"
        message = f"entries share a {name}, such as {quoted(example.text)}, so it is asked once and {outcome}"
        rows = rows_named([entry.row for entry in sharing])
        build.problems.warn(f"{message} ({rows})", sharing[0].row.place, f"to ask each, give each its own {name}")
