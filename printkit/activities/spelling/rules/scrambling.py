"""Scrambles a word, and works out the help that tells it from its anagrams in the list."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, permutations

from printkit.activities.kit.levels import Level
from printkit.activities.spelling.rules.rudeness import RudeFilter
from printkit.activities.spelling.rules.word import DIVIDERS, GAP, Word, WordPuzzle, is_letter
from printkit.core.rng import Stream

# If no random order will do, the orders of a word's letters are tried in turn. The limit covers all of six letters.
RANDOM_TRIES, MOST_ORDERS = 30, 720
Characters = tuple[str, ...]


class Scrambler:
    """Scrambles the words of one list, for one sheet."""

    def __init__(self, words: Sequence[Word], level: Level, rude: RudeFilter) -> None:
        self._level, self._rude = level, rude
        self._spellings = {_spelling(word.characters) for word in words}
        self._used: set[Characters] = set()
        self._anagrams: dict[object, list[Word]] = {}
        for word in words:
            self._anagrams.setdefault(_anagram_key(word), []).append(word)

    def puzzle(self, word: Word, stream: Stream) -> WordPuzzle | None:
        """Returns None if each order of the letters is rude or is a word of the list, as for "a" and "aa"."""
        allowed = filter(self._is_allowed, _orders(word, stream))
        if not (shown := next(allowed, None)):
            return None
        if shown in self._used:
            # Two anagrams look alike only if there is no other way.
            shown = next((other for other in allowed if other not in self._used), shown)
        self._used.add(shown)
        rivals = [other for other in self._anagrams[_anagram_key(word)] if other != word]
        for_level = word.up_to_first_letter if self._level == "easy" else 0
        needed = max((_first_difference(word, rival) + 1 for rival in rivals), default=0)
        if needed > for_level and word.clue and all(rival.clue != word.clue for rival in rivals):
            return WordPuzzle(word, shown, for_level, shows_clue=True)
        return WordPuzzle(word, shown, max(for_level, needed))

    def _is_allowed(self, shown: Characters) -> bool:
        return _spelling(shown) not in self._spellings and not self._rude.is_rude(shown)


def _orders(word: Word, stream: Stream) -> Iterator[Characters]:
    """Yields orders of the word's letters, starting with random ones in which each part has a new first letter."""
    parts, characters = _parts(word), word.characters
    mixable = [part for part in parts if len({characters[index].lower() for index in part}) > 1]
    second_best = []
    for _ in range(RANDOM_TRIES):
        shown = _rearranged(
            characters, {to: at for part in parts for to, at in zip(part, stream.shuffled(part), strict=True)}
        )
        if all(shown[part[0]].lower() != characters[part[0]].lower() for part in mixable):
            yield shown
        else:
            second_best.append(shown)
    yield from second_best
    for part in mixable:
        for order in islice(permutations(stream.shuffled(part)), MOST_ORDERS):
            yield _rearranged(characters, dict(zip(part, order, strict=True)))


def _rearranged(characters: Characters, sources: dict[int, int]) -> Characters:
    return tuple(characters[sources.get(index, index)] for index in range(len(characters)))


def _parts(word: Word) -> list[list[int]]:
    """Returns the indexes of the letters in each part of a phrase, such as the two parts of "ice cream"."""
    runs = groupby(enumerate(word.characters), lambda each: each[1] in DIVIDERS)
    return [part for _, run in runs if (part := [index for index, character in run if is_letter(character)])]


def _spelling(characters: Characters) -> str:
    return "".join(filter(is_letter, characters)).casefold()


def _anagram_key(word: Word) -> object:
    """Returns a key that two words share if one scramble fits both. A pupil may well overlook capitals."""
    outline = tuple(GAP if is_letter(character) else character for character in word.characters)
    letters = (sorted(word.characters[index].casefold() for index in part) for part in _parts(word))
    return word.article, outline, tuple(map(tuple, letters))


def _first_difference(word: Word, rival: Word) -> int:
    """Returns the index at which two anagrams first differ. Capitals count only if nothing else differs."""
    pairs = list(enumerate(zip(word.characters, rival.characters, strict=True)))
    in_letters = [index for index, (one, other) in pairs if one.casefold() != other.casefold()]
    return min(in_letters or [index for index, (one, other) in pairs if one != other])
