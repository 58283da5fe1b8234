"""Reads the list of a spelling sheet, and leaves out with a warning the entries that the sheet cannot use."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from printkit.activities.kit.word_list import ROLES, NeedsLetters, blanked_clue, first_of_each, warn_of_left_out
from printkit.activities.spelling.rules.word import GAP, Word, is_letter
from printkit.block.build import Build
from printkit.block.data.entries import read_entries
from printkit.block.data.source import DataSource
from printkit.block.unsuitable import Unsuitable
from printkit.core.hints import OptionName, SectionName, Wording
from printkit.core.problems import mistake, quoted
from printkit.core.shifts import has_formula
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.grid_form import grid_form
from printkit.lists.select.values import normalized
from printkit.lists.table import MOST_NAMED, rows_named
from printkit.spec.fields import field
from printkit.text.graphemes import graphemes
from printkit.text.letters import stands_alone

MOST_WORDS, MOST_CHARACTERS = 200, 40
# With fewer entries than this that start with an article, the article belongs to the phrase, as in "a lot".
FEWEST_WITH_ARTICLES = 2


class SpelledWords(NamedTuple):
    """Holds the words that a puzzle takes apart into letters."""

    listed: EntryList
    # In the order of the list.
    entries: Mapping[Word, Entry]

    def only(self, kept: Collection[Word], why: str, hint: str, build: Build) -> "SpelledWords":
        """Leaves out the other words with a warning. `why` completes the words "an entry that"."""
        entries = {word: entry for word, entry in self.entries.items() if word in kept}
        return SpelledWords(_only(self.listed, list(entries.values()), why, hint, build), entries)


@dataclass(frozen=True)
class SpellingList(DataSource, NeedsLetters):
    word: str = field(
        "auto", "The column with the words, or `all` for every column. Default: by the header, or the first."
    )
    clue: str = field("auto", "The column with the clues, or `none`. Default: the other of the first two.")

    def as_typed(self, build: Build) -> EntryList:
        """Returns the entries that have letters to spell, in any script."""
        return self.taken(self._with_letters(build), build)

    def _with_letters(self, build: Build) -> EntryList:
        listed = read_entries(self, ROLES, build)
        if len(listed.entries) > MOST_WORDS:
            message = Wording(
                f"{len(listed.entries):,} entries are past the limit of {MOST_WORDS} for ", SectionName(self.kind)
            )
            raise mistake(message, listed.place, "split the list")
        if all(entry.is_fact for entry in listed.entries):
            hint = "use a list of words, or a game that takes sums, such as matching or bingo"
            raise Unsuitable("left-out-words", "sums have no letters to spell", listed.place, hint)
        kept = [entry for entry in listed.entries if not has_formula(entry.answer.text)]
        hint = "use a game with whole entries, such as matching or memory"
        listed = _only(listed, kept, "has a formula", hint, build)
        kept = [each for each in listed.entries if not each.answer.picture and any(map(is_letter, each.answer.text))]
        hint = Wording("write it as a word, or choose the column of the words with ", OptionName("word"))
        return _only(listed, kept, "has no letters to spell", hint, build)

    def spelled(self, build: Build) -> SpelledWords:
        """Returns the different words of the list, without the teacher's notes and with no clue that gives one away."""
        listed = self._with_letters(build)
        entries = [_without_notes(entry) for entry in listed.entries]
        _warn_of_notes(list(zip(listed.entries, entries, strict=True)), build)
        listed = listed._replace(entries=entries)
        kept = [entry for entry in entries if _can_be_taken_apart(entry.answer.text)]
        hint = "the practice sheet and the test take words in any script"
        listed = _only(listed, kept, "cannot be taken apart into Latin, Cyrillic or Greek letters", hint, build)
        kept = [entry for entry in kept if len(entry.answer.text) <= MOST_CHARACTERS]
        listed = _only(listed, kept, f"has more than {MOST_CHARACTERS} characters", "shorten it", build)
        kept = first_of_each(kept, lambda entry: entry.answer.text)
        listed = self.taken(_only(listed, kept, "repeats an earlier word", "delete the row", build), build)
        kept = listed.entries
        articles = [_article_of(entry.answer.text, build.language) for entry in kept]
        if sum(map(bool, articles)) < FEWEST_WITH_ARTICLES:
            articles = [""] * len(kept)
        words = (
            Word(tuple(graphemes(entry.answer.text[len(article) :])), article, normalized(entry.clue.text))
            for entry, article in zip(kept, articles, strict=True)
        )
        return SpelledWords(listed, dict(zip(words, kept, strict=True)))


def _only(listed: EntryList, kept: list[Entry], why: str, hint: str, build: Build) -> EntryList:
    """Leaves out the other entries with a warning, or raises `Unsuitable` if none is kept."""
    if not kept:
        message = f"each entry of the list {why}, such as {quoted(listed.entries[0].answer.text)}"
        raise Unsuitable("left-out-words", message, listed.place, hint)
    warn_of_left_out(listed, kept, why, hint, build)
    return listed._replace(entries=kept)


def _without_notes(entry: Entry) -> Entry:
    """Returns the entry with only the word that is to be spelled, and with a line where its clue has that word."""
    typed = entry.answer.text
    visible = "".join(char for char in grid_form(typed).text if unicodedata.category(char) != "Cf")
    text = unicodedata.normalize("NFC", visible if "'" in typed else visible.replace("'", "’"))
    return entry._replace(answer=entry.answer._replace(text=text), clue=blanked_clue(entry))


def _warn_of_notes(pairs: list[tuple[Entry, Entry]], build: Build) -> None:
    """Warns of entries that have lost letters. Each pair has an entry as it was typed, and as it is spelled."""

    def letter_count(entry: Entry) -> int:
        return sum(map(is_letter, unicodedata.normalize("NFC", entry.answer.text)))

    if cut := [(typed, spelled) for typed, spelled in pairs if letter_count(spelled) < letter_count(typed)]:
        shown = ", ".join(
            f"{quoted(typed.answer.text)} is {quoted(rest.answer.text)}" for typed, rest in cut[:MOST_NAMED]
        )
        rows = [typed.row for typed, _ in cut]
        message = f"what stands in brackets or after a comma or a slash stays out of the spelling puzzles, so {shown}"
        hint = "to use it too, give it a row of its own"
        build.problems.warn(f"{message} ({rows_named(rows)})", rows[0].place, hint)


def _can_be_taken_apart(text: str) -> bool:
    letters = list(filter(is_letter, graphemes(text)))
    return bool(letters) and GAP not in text and all(map(stands_alone, letters))


def _article_of(text: str, language: str) -> str:
    """Returns the article that a phrase starts with, and the space after it, or "" if it has none."""
    return text[: len(text) - len(grid_form(text, True, language).text)]
