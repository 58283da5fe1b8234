"""Checks the spelling puzzles as a pupil would solve them, by trying each word of the list."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printkit.activities.spelling.rules.alphabets import SORTED_AS, SORTED_AS_IN, all_letters
from printkit.activities.spelling.rules.word import DIVIDERS, GAP, Word, WordPuzzle, is_letter


def scramble_faults(puzzles: Sequence[WordPuzzle], words: Sequence[Word], rude: frozenset[str]) -> list[str]:
    found = []
    spellings = {_letters_only(word.characters) for word in words}
    for puzzle in puzzles:
        if _letters_only(puzzle.shown) in spellings:
            found.append(f"{puzzle.text} is a word of the list")
        parts = _tiles_by_part(puzzle.shown)
        fitting = [word for word in _same_outline(puzzle, words) if _tiles_by_part(word.characters) == parts]
        given = dict(enumerate(puzzle.word.characters[: puzzle.given]))
        found += _answer_faults(puzzle, fitting, given, rude)
        if Counter(puzzle.shown) != Counter(puzzle.word.characters):
            found.append(f"{puzzle.text} does not have the letters of its word")
    return found


def gap_faults(puzzles: Sequence[WordPuzzle], words: Sequence[Word], rude: frozenset[str]) -> list[str]:
    found = []
    for puzzle in puzzles:
        if GAP not in puzzle.shown or not any(map(is_letter, puzzle.shown)):
            found.append(f"{puzzle.text} has no gap or no letter")
        printed = {index: character for index, character in enumerate(puzzle.shown) if character != GAP}
        found += _answer_faults(puzzle, _same_outline(puzzle, words), printed, rude)
    return found


def order_faults(shown: Sequence[Word], key: Sequence[Word], language: str) -> list[str]:
    found = []
    if Counter(shown) != Counter(key):
        found.append("the key does not have the sheet's words")
    if list(shown) == list(key):
        found.append("the words are already in order")
    places = [_places_in_alphabet(word, language) for word in key]
    if any(earlier > later for earlier, later in pairwise(places)):
        found.append("the key is not in alphabetical order")
    return found


def _answer_faults(
    puzzle: WordPuzzle, candidates: Sequence[Word], printed: dict[int, str], rude: frozenset[str]
) -> list[str]:
    """Checks that the clue and the `printed` characters, by index, leave one candidate, and that nothing is rude."""
    found = []
    fitting = [
        word
        for word in candidates
        if all(word.characters[index].casefold() == character.casefold() for index, character in printed.items())
        and (word.clue == puzzle.word.clue or not puzzle.shows_clue)
    ]
    if len({word.text.casefold() for word in fitting}) == 1:
        fitting = [word for word in fitting if all(word.characters[at] == each for at, each in printed.items())]
    if fitting != [puzzle.word]:
        found.append(f"{puzzle.text} does not fit exactly one word, the one in the key")
    text = _unaccented("".join(puzzle.shown))
    if not _all_unaccented(rude).isdisjoint(text[start:end] for end in range(len(text) + 1) for start in range(end)):
        found.append(f"the puzzle for {puzzle.word.text} is rude")
    return found


def _same_outline(puzzle: WordPuzzle, words: Sequence[Word]) -> list[Word]:
    """Returns the words that have the puzzle's article, and its spaces and punctuation in the same places."""
    return [
        word
        for word in words
        if (word.article, len(word.characters)) == (puzzle.word.article, len(puzzle.shown))
        and all(
            is_letter(theirs) if ours == GAP or is_letter(ours) else ours == theirs
            for ours, theirs in zip(puzzle.shown, word.characters, strict=True)
        )
    ]


def _tiles_by_part(characters: Sequence[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for character in characters:
        if character in DIVIDERS:
            parts.append([])
        parts[-1].append(character.casefold())
    return list(map(sorted, parts))


def _letters_only(characters: Sequence[str]) -> str:
    return "".join(character.casefold() for character in characters if is_letter(character))


def _unaccented(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.casefold()))).replace("ı", "i")


@lru_cache(maxsize=4)
def _all_unaccented(texts: frozenset[str]) -> frozenset[str]:
    return frozenset(text if text.isascii() else _unaccented(text) for text in texts)


def _places_in_alphabet(word: Word, language: str) -> list[int]:
    """Returns the place in the alphabet of each of the word's letters. Digits come before letters."""
    alphabet = [*"0123456789", *all_letters(language)]
    capitals = {"İ": "i", "I": "ı" if language == "tr" else "i"}
    rest = "".join(capitals.get(char, char).lower() for char in "".join(word.characters))
    places = []
    while rest:
        if letter := next((start for start in (rest[:2], rest[0]) if start in alphabet), ""):
            places.append(alphabet.index(letter))
            rest = rest[len(letter) :]
        else:
            decomposed = unicodedata.normalize("NFD", rest[0])
            plain = (SORTED_AS | SORTED_AS_IN.get(language, {})).get(rest[0], decomposed[0] if decomposed[1:] else "")
            rest = plain + rest[1:]
    return places
