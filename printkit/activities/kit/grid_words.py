"""The word list of a puzzle in which each letter has a cell."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.activities.kit.word_list import WordList, leave_out, with_clues_only
from printkit.block.build import Build
from printkit.block.unsuitable import Unsuitable
from printkit.core.problems import quoted
from printkit.lists.select.entries import Entry, EntryList, normalized
from printkit.lists.select.grid_form import GridForm, grid_form
from printkit.lists.table import MOST_NAMED, in_cell, rows_named
from printkit.spec.fields import field
from printkit.text.letters import are_turkish, letters_of, stands_alone
from printkit.text.style import Style

FEWEST_WORDS, MOST_WORDS = 2, 500
Letters = tuple[str, ...]
# A message and a hint for each concern that an entry's grid form may have.
WARNINGS = {
    "sign": ("a sign gets no cell in a grid", "if it matters, write it out as a word"),
    "note": (
        "what stands in brackets or after a comma or a slash stays out of a grid",
        "if it belongs to the word, delete the brackets, the comma or the slash",
    ),
}


class GridWords(NamedTuple):
    listed: EntryList
    # In the order of the list.
    entries: Mapping[Letters, Entry]
    # The part of each entry that is in the grid, with its spaces and hyphens.
    phrases: Mapping[Letters, str]

    def shortened(self, words: Iterable[Letters]) -> list[str]:
        """Returns, as they were typed, those of the words whose entries have more letters than the grid shows."""
        typed = ((word, self.entries[word].answer.text) for word in words)
        return [text for word, text in typed if len(letters_of(text, True)) != len(word)]


class _Spelled(NamedTuple):
    entry: Entry
    form: GridForm
    letters: Letters


class _Fault(NamedTuple):
    # It completes "an entry that ...".
    why: str
    # It follows the entry, in an error.
    detail: str
    hint: str


@dataclass(frozen=True)
class GridWordList(WordList):
    letters: Literal["capitals", "small"] = field("capitals", "The letters in the grid.", also=("case",))
    articles: Literal["keep", "drop"] = field("keep", "Whether a leading article, such as *the*, goes into the grid.")

    def grid_words(self, build: Build, longest: int, uses_clues: bool) -> GridWords:
        listed = self.entries(build, MOST_WORDS)
        if all(entry.is_sum for entry in listed.entries):
            hint = "use a list of words, or a game that takes sums, such as matching or bingo"
            raise Unsuitable("left-out-words", "sums have no letters to put in a grid", listed.place, hint)
        has_clues = uses_clues and any(entry.clue.text for entry in listed.entries)
        if has_clues:
            self.warn_of_giveaways(listed := with_clues_only(listed, build), build)
        words = _suitable(self._spelled(listed.entries, build.language), longest, listed, build)
        listed = listed._replace(entries=[word.entry for word in words])
        by_letters: dict[Letters, _Spelled] = {}
        for word in words:
            _check_glyphs(word, listed, build)
            by_letters.setdefault(word.letters, word)
        words = list(by_letters.values())
        entries = {word.letters: word.entry for word in words}
        leave_out(listed, list(entries.values()), "has the same letters as another", "delete the row", build)
        self.check_enough(listed := listed._replace(entries=list(entries.values())), FEWEST_WORDS)
        _warn_of_forms(words, build)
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
    """Names and leaves out each word that suits no grid. If too few are left, the first of them is the error."""
    faults = [(word, _fault(word, longest)) for word in words]
    kept = [word for word, fault in faults if not fault]
    unsuitable = [(word.entry, fault) for word, fault in faults if fault]
    if unsuitable and len(kept) < FEWEST_WORDS:
        entry, fault = unsuitable[0]
        message = f"{quoted(entry.answer.text)} {fault.detail}"
        message, place, hint, _ = in_cell(message, fault.hint, listed.table, entry.row, listed.columns[0])
        raise Unsuitable("left-out-words", message, place or listed.place, hint)
    for why, hint in dict.fromkeys((fault.why, fault.hint) for _, fault in unsuitable):
        leave_out(listed, [word.entry for word, fault in faults if not fault or fault.why != why], why, hint, build)
    return kept


def _fault(word: _Spelled, longest: int) -> _Fault | None:
    letters = word.letters
    if word.entry.answer.picture or not any(letter[0].isalpha() for letter in letters):
        why = "has no letters to put in a grid"
        return _Fault(why, why, "write it as a word, or choose the column of the words with 'word'")
    if odd := next((letter for letter in letters if not stands_alone(letter)), None):
        return _Fault(
            "has more than Latin, Cyrillic and Greek letters and digits",
            f"has {quoted(odd)}, and a grid takes only Latin, Cyrillic and Greek letters, and digits",
            "use a game with whole words, such as memory or bingo",
        )
    if len(letters) > longest:
        detail = f"has {len(letters)} letters, and a grid has room for {longest}"
        return _Fault(f"has more than {longest} letters", detail, "shorten it, or split it into two entries")
    if len(letters) == 1:
        return _Fault("has only one letter", "has only one letter", "practice it another way, and delete the row")
    return None


def _warn_of_forms(words: Sequence[_Spelled], build: Build) -> None:
    for concern, (message, hint) in WARNINGS.items():
        if alike := [word for word in words if word.form.concern == concern]:
            shown = (f"{quoted(word.entry.answer.text)} is {''.join(word.letters)}" for word in alike[:MOST_NAMED])
            rows = [word.entry.row for word in alike]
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


def _check_glyphs(word: _Spelled, listed: EntryList, build: Build) -> None:
    """Sets the letters once while a letter that no font has can still be traced to its row."""
    if build.typesetter and not (text := "".join(word.letters)).isascii():
        with listed.blaming(word.entry, word.entry.answer):
            build.typesetter.label(text, Style())
