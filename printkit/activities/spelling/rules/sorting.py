"""Sorts words as a school dictionary does: letter by letter, skipping articles, spaces and punctuation."""

import re
import unicodedata
from collections.abc import Sequence

from printkit.activities.spelling.rules.alphabets import (
    ACCENTS,
    ALPHABETS,
    GREEK,
    LATIN,
    RUSSIAN,
    SORTED_AS,
    SORTED_AS_IN,
    all_letters,
)
from printkit.activities.spelling.rules.word import Word, is_letter
from printkit.core.rng import Stream


class Alphabet:
    def __init__(self, language: str) -> None:
        self.language = language
        letters = [*"0123456789", *all_letters(language)]
        self._ranks = {letter: rank for rank, letter in enumerate(letters)}
        self._sorted_as = SORTED_AS | SORTED_AS_IN.get(language, {})
        # The Czech "ch" is one letter.
        self._letter = re.compile("|".join([*(letter for letter in letters if letter[1:]), "."]))

    def in_order(self, words: Sequence[Word]) -> list[Word]:
        return sorted(words, key=self._sort_key)

    def letters_in(self, word: Word) -> list[str]:
        """Returns the letters that a word is sorted by, in lower case. A letter of no known alphabet stays as it is."""
        letters = self._letter.findall(self._small(word))
        return [plain for letter in letters if is_letter(letter) or letter.isdigit() for plain in self._plain(letter)]

    def knows(self, word: Word) -> bool:
        return all(letter in self._ranks for letter in self.letters_in(word))

    def letters_to_print(self, words: Sequence[Word]) -> list[str]:
        """Returns an alphabet that has all the words' letters, preferably the language's own, or else nothing."""
        used = {letter for word in words for letter in self.letters_in(word) if not letter.isdigit()}
        alphabets = (each.split() for each in (ALPHABETS.get(self.language, LATIN), LATIN, GREEK, RUSSIAN))
        return next(filter(used.issubset, alphabets), [])

    def _small(self, word: Word) -> str:
        text = "".join(word.characters).replace("İ", "i")
        return (text.replace("I", "ı") if self.language == "tr" else text).lower()

    def _plain(self, letter: str) -> list[str]:
        if letter in self._ranks:
            return [letter]
        plain = self._sorted_as.get(letter) or unicodedata.normalize("NFD", letter)[0]
        return [letter] if plain == letter else [each for part in plain for each in self._plain(part)]

    def _sort_key(self, word: Word) -> tuple[list[int], list[list[int]], list[bool], int, str]:
        """Letters decide first. Between words with the same letters, the plainer word comes first."""
        letters = [character for character in word.characters if is_letter(character)]
        ranks = [self._ranks[letter] for letter in self.letters_in(word)]
        capitals = [letter.isupper() for letter in letters]
        return ranks, list(map(_accent_ranks, letters)), capitals, len(word.characters), word.text


def _accent_ranks(letter: str) -> list[int]:
    """Returns a sort key for a letter's accents. A letter such as ß comes after all accented ones."""
    if letter.lower() in SORTED_AS:
        return [len(ACCENTS)]
    return [ACCENTS.find(mark) for mark in unicodedata.normalize("NFD", letter)[1:]]


def out_of_order(ordered: Sequence[Word], stream: Stream) -> list[Word]:
    """Shuffles two or more words, so that the first of them is not at the start."""
    first, *rest = ordered
    shuffled = stream.shuffled(rest)
    shuffled.insert(stream.between(1, len(rest)), first)
    return shuffled
