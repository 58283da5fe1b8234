"""Reads the word list of a puzzle in which each letter has a cell, such as a crossword or a word search."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.activities.kit.word_list import (
    NeedsLetters,
    WordList,
    warn_of_left_out,
    with_clues_only,
    with_pictures_at_clues,
)
from printkit.block.build import Build
from printkit.block.unsuitable import Unsuitable
from printkit.core.hints import OptionName, Wording
from printkit.core.problems import quoted
from printkit.core.shifts import has_formula
from printkit.lists.select.entries import Entry, EntryList
from printkit.lists.select.grid_form import GridForm, grid_form
from printkit.lists.select.values import normalized
from printkit.lists.table import MOST_NAMED, in_cell, rows_named
from printkit.spec.fields import field
from printkit.text.letters import are_turkish, letters_of, stands_alone
from printkit.text.style import Style

FEWEST_WORDS, MOST_WORDS = 2, 500
Letters = tuple[str, ...]
# A message and a hint for each kind of text that is dropped when an entry goes into a grid (`GridForm.concern`).
WARNINGS = {
    "sign": ("a sign gets no cell in a grid", "if it matters, write it out as a word"),
    "note": (
        "what stands in brackets or after a comma or a slash stays out of a grid",
        "if it belongs to the word, delete the brackets, the comma or the slash",
    ),
}


class GridWords(NamedTuple):
    """Holds the entries that go into a grid, each under the letters that the grid shows for it."""

    listed: EntryList
    # In the order of the list.
    entries: Mapping[Letters, Entry]
    # The part of each entry that is in the grid, with its spaces and hyphens.
    phrases: Mapping[Letters, str]

    def shortened(self, words: Iterable[Letters]) -> list[str]:
        """Returns the full text of each of the words that lost letters, such as an article, to go into the grid."""
        typed = ((word, self.entries[word].answer.text) for word in words)
        return [text for word, text in typed if len(letters_of(text, True)) != len(word)]


class _Spelled(NamedTuple):
    entry: Entry
    form: GridForm
    letters: Letters


class _Rejection(NamedTuple):
    """Explains why a word cannot go into a grid."""

    # The reason as a warning gives it, after the words "an entry that".
    why: str
    # The reason as an error gives it, after the quoted entry.
    detail: str
    hint: str


@dataclass(frozen=True)
class GridWordList(WordList, NeedsLetters):
    letters: Literal["capitals", "small"] = field("capitals", "The letters in the grid.", also=("case",))
    articles: Literal["keep", "drop"] = field("keep", "Whether a leading article, such as *the*, goes into the grid.")

    def grid_words(self, build: Build, longest: int, uses_clues: bool) -> GridWords:
        """Reads the list, and leaves out with a warning each entry that cannot go into a grid.

        `longest` is the most letters that a word may have.
        """
        listed = self.entries(build, MOST_WORDS)
        if all(entry.is_fact for entry in listed.entries):
            hint = "use a list of words, or a game that takes sums, such as matching or bingo"
            raise Unsuitable("left-out-words", "sums have no letters to put in a grid", listed.place, hint)
        has_clues = uses_clues and any(entry.clue.text for entry in listed.entries)
        if has_clues:
            self.warn_of_giveaways(listed := with_pictures_at_clues(with_clues_only(listed, build)), build)
        words = _suitable(self._spelled(listed.entries, build.language), longest, listed, build)
        listed = listed._replace(entries=[word.entry for word in words])
        by_letters: dict[Letters, _Spelled] = {}
        for word in words:
            _check_font_coverage(word, listed, build)
            by_letters.setdefault(word.letters, word)
        words = list(by_letters.values())
        different = [word.entry for word in words]
        warn_of_left_out(listed, different, "has the same letters as another", "delete the row", build)
        listed = self.taken(listed._replace(entries=different), build)
        self.check_enough(listed, FEWEST_WORDS)
        words = [word for word in words if word.entry in listed.entries]
        entries = {word.letters: word.entry for word in words}
        _warn_of_dropped_text(words, build)
        if has_clues:
            _warn_of_same_clues(words, build)
        return GridWords(listed, entries, {word.letters: word.form.text for word in words})

    def _spelled(self, entries: Sequence[Entry], language: str) -> list[_Spelled]:
        forms = [grid_form(entry.answer.text, self.articles == "drop", language) for entry in entries]
        is_turkish = are_turkish([form.text for form in forms], language)
        return [
            _Spelled(entry, form, letters_of(form.text, self.letters == "capitals", is_turkish))
            for entry, form in zip(entries, forms, strict=True)
        ]


def _suitable(words: Sequence[_Spelled], longest: int, listed: EntryList, build: Build) -> list[_Spelled]:
    """Returns the words that can go into a grid, and warns of the others.

    If too few words are left, it raises an error about the first unsuitable word instead.
    """
    checked = [(word, _rejection(word, longest)) for word in words]
    kept = [word for word, rejection in checked if not rejection]
    unsuitable = [(word.entry, rejection) for word, rejection in checked if rejection]
    if unsuitable and len(kept) < FEWEST_WORDS:
        entry, rejection = unsuitable[0]
        message = f"{quoted(entry.answer.text)} {rejection.detail}"
        message, place, hint, _ = in_cell(message, rejection.hint, listed.table, entry.row, listed.columns[0])
        raise Unsuitable("left-out-words", message, place or listed.place, hint)
    for why, hint in dict.fromkeys((rejection.why, rejection.hint) for _, rejection in unsuitable):
        warn_of_left_out(
            listed,
            [word.entry for word, rejection in checked if not rejection or rejection.why != why],
            why,
            hint,
            build,
        )
    return kept


def _rejection(word: _Spelled, longest: int) -> _Rejection | None:
    letters = word.letters
    if has_formula(word.entry.answer.text):
        hint = "use a game with whole entries, such as matching or memory"
        return _Rejection("has a formula", "has a formula, which cannot be put in a grid", hint)
    if word.entry.answer.picture or not any(letter[0].isalpha() for letter in letters):
        why = "has no letters to put in a grid"
        hint = Wording("write it as a word, or choose the column of the words with ", OptionName("word"))
        return _Rejection(why, why, hint)
    if unsupported := next((letter for letter in letters if not stands_alone(letter)), None):
        return _Rejection(
            "has more than Latin, Cyrillic and Greek letters and digits",
            f"has {quoted(unsupported)}, and a grid takes only Latin, Cyrillic and Greek letters, and digits",
            "use a game with whole words, such as memory or bingo",
        )
    if len(letters) > longest:
        detail = f"has {len(letters)} letters, and a grid has room for {longest}"
        return _Rejection(f"has more than {longest} letters", detail, "shorten it, or split it into two entries")
    if len(letters) == 1:
        return _Rejection("has only one letter", "has only one letter", "practice it another way, and delete the row")
    return None


def _warn_of_dropped_text(words: Sequence[_Spelled], build: Build) -> None:
    for concern, (message, hint) in WARNINGS.items():
        if affected := [word for word in words if word.form.concern == concern]:
            shown = (f"{quoted(word.entry.answer.text)} is {''.join(word.letters)}" for word in affected[:MOST_NAMED])
            rows = [word.entry.row for word in affected]
            build.problems.warn(f"{message}, so {', '.join(shown)} ({rows_named(rows)})", rows[0].place, hint)


def _warn_of_same_clues(words: Sequence[_Spelled], build: Build) -> None:
    """Warns of two words with one clue and one length, since a pupil cannot tell which is meant."""
    seen = set()
    for entry, _, letters in words:
        if (clue_and_length := (normalized(entry.clue.text), len(letters))) in seen:
            message = f"row {entry.row.number} has the same clue as an earlier row, {quoted(entry.clue.text)}"
            build.problems.warn(message, entry.row.place, "change one, so that each clue has one answer")
            return
        seen.add(clue_and_length)


def _check_font_coverage(word: _Spelled, listed: EntryList, build: Build) -> None:
    """Typesets the word now, so that an error about a letter that no font has can name the word's row."""
    if build.typesetter and not (text := "".join(word.letters)).isascii():
        with listed.blaming(word.entry, word.entry.answer):
            build.typesetter.label(text, Style())
