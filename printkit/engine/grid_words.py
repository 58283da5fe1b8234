"""Puzzles in which each letter of a list's words has a cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.core.problems import quoted
from printkit.engine.build import Build
from printkit.engine.unsuitable import Unsuitable
from printkit.engine.word_list import first_of_each, leave_out, with_clues_only
from printkit.engine.worksheet import PupilSheet
from printkit.lists.select.entries import Entry, EntryList, normalized
from printkit.lists.table import in_cell
from printkit.spec.fields import field
from printkit.text.letters import letters_of, stands_alone
from printkit.text.style import Style

FEWEST_WORDS, MOST_WORDS = 2, 500
Letters = tuple[str, ...]


class GridWords(NamedTuple):
    listed: EntryList
    # In the order of the list.
    entries: Mapping[Letters, Entry]


@dataclass(frozen=True)
class GridPuzzle(PupilSheet):
    letters: Literal["capitals", "small"] = field("capitals", "The letters in the grid.", also=("case",))

    def grid_words(self, build: Build, longest: int, uses_clues: bool) -> GridWords:
        listed = self.entries(build, MOST_WORDS)
        if all(entry.is_sum for entry in listed.entries):
            hint = "use a list of words, or a game that takes sums, such as matching or bingo"
            raise Unsuitable("left-out-words", "sums have no letters to put in a grid", listed.place, hint)
        if uses_clues and any(entry.clue.text for entry in listed.entries):
            self.warn_of_giveaways(listed := with_clues_only(listed, build), build)
            _warn_of_same_clues(listed, build)

        def spelled(entry: Entry) -> Letters:
            return letters_of(entry.answer.text, self.letters == "capitals", build.supplies.language)

        for entry in listed.entries:
            if fault := _fault(entry, spelled(entry), longest):
                message, place, hint, _ = in_cell(*fault, listed.table, entry.row, listed.columns[0])
                raise Unsuitable("left-out-words", message, place or listed.place, hint)
            _check_glyphs(entry, spelled(entry), listed, build)
        words = [entry for entry in listed.entries if len(spelled(entry)) > 1]
        leave_out(listed, words, "has only one letter", "practice it another way, and delete the row", build)
        listed = listed._replace(entries=words)
        words = first_of_each(words, spelled)
        leave_out(listed, words, "has the same letters as another", "delete the row", build)
        self.check_enough(listed := listed._replace(entries=words), FEWEST_WORDS)
        return GridWords(listed, {spelled(entry): entry for entry in words})


def _warn_of_same_clues(listed: EntryList, build: Build) -> None:
    """A pupil cannot tell which of two words is meant if they are equally long too."""
    firsts = first_of_each(listed.entries, lambda entry: (normalized(entry.clue.text), len(entry.answer.text)))
    if twin := next((entry for entry in listed.entries if entry not in firsts), None):
        message = f"row {twin.row.number} has the same clue as an earlier row, {quoted(twin.clue.text)}"
        build.problems.warn(message, twin.row.place, "change one, so that each clue has one answer")


def _fault(entry: Entry, letters: Letters, longest: int) -> tuple[str, str] | None:
    """A message and its hint."""
    word = quoted(entry.answer.text)
    if entry.answer.picture or not any(letter[0].isalpha() for letter in letters):
        return f"{word} has no letters to put in a grid", "use a list of words, or choose their column with 'word'"
    if odd := next((letter for letter in letters if not stands_alone(letter)), None):
        message = f"{word} has {quoted(odd)}, and a grid takes only Latin, Cyrillic and Greek letters, and digits"
        return message, "delete the row, or use a game with whole words, such as memory or bingo"
    if len(letters) > longest:
        message = f"{word} has {len(letters)} letters, and a grid has room for {longest}"
        return message, "split it into two entries, or delete the row"
    return None


def _check_glyphs(entry: Entry, letters: Letters, listed: EntryList, build: Build) -> None:
    """Here, a letter that no font has can still be traced to its row."""
    if build.supplies.typesetter and not (text := "".join(letters)).isascii():
        with listed.blaming(entry, entry.answer):
            build.supplies.typesetter.label(text, Style())
