"""Hides words and fills the other cells, letter by letter, so that nothing unwanted is ever spelled.

A grid is drafted against the first list of rude words, which never changes, and is then mended against all the lists
from a stream of its own. So a longer list changes only the grids that spell one of its words.
"""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import cycle, product
from typing import NamedTuple

from printkit.activities.word_search.rules.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    Hidden,
    LetterGrid,
    RudeWords,
    Step,
    Word,
)
from printkit.core.rng import Stream

Spot = tuple[int, int]
# The words take about this share of the cells, in a grid whose sides are at least this long.
DENSITY, SHORTEST_SIDE = 0.52, 7
GRIDS_TRIED, TRIES_PER_SIZE = 30, 3
# Of so many places that fit, a word takes the one that crosses most others.
PLACES_COMPARED = 6
# The filler may get stuck and erase the letters around it so many times for each cell of the grid.
MOST_SETBACKS = 1
AXES = ((0, 1), (1, 0), (1, 1), (-1, 1))


class _Unwanted(NamedTuple):
    """Holds the words that must not be readable along one axis, and all their beginnings, without accents."""

    words: frozenset[str]
    beginnings: frozenset[str]


def usual_side(words: Sequence[Word]) -> int:
    return max(SHORTEST_SIDE, *map(len, words), math.ceil(math.sqrt(sum(map(len, words)) / DENSITY)))


def hide(words: Sequence[Word], ways: Sequence[Step], rude: RudeWords, stream: Stream) -> LetterGrid | None:
    """Returns None if no grid is found, as for a list with very few different letters.

    A draft avoids only some of the rude words, and is then mended with a random stream of its own. So a word that is
    added to the ban changes only the grids that spell it, and not the puzzles that follow them.
    """
    draft = _search(words, ways, _unwanted(tuple(words), tuple(ways), rude.avoided_first), stream)
    if draft:
        unwanted = _unwanted(tuple(words), tuple(ways), rude.banned)
        own_stream = Stream("mend", *map("".join, draft.cells()))
        if not draft.mend(words, unwanted, own_stream):
            draft = _search(words, ways, unwanted, own_stream)
    return LetterGrid(draft.cells(), tuple(draft.hidden[word] for word in words)) if draft else None


def _search(
    words: Sequence[Word], ways: Sequence[Step], unwanted: dict[Step, _Unwanted], stream: Stream
) -> "_Draft | None":
    side = usual_side(words)
    for attempt in range(GRIDS_TRIED):
        grown = side + attempt // TRIES_PER_SIZE
        draft = _Draft(min(grown, MOST_ROWS), max(min(grown, MOST_ROWS), min(side, MOST_COLUMNS)), unwanted, stream)
        if draft.place_all(words, ways) and draft.fill(words):
            return draft
    return None


@cache
def _unaccented(letter: str) -> str:
    """Returns a letter in lower case and without its accent. To a child, that still spells the same word."""
    return unicodedata.normalize("NFD", letter.lower())[0].replace("ς", "σ").replace("ı", "i")


@lru_cache(maxsize=8)
def _unaccented_words(words: frozenset[str]) -> list[str]:
    return ["".join(map(_unaccented, word)) for word in words]


@lru_cache(maxsize=16)
def _unwanted(words: tuple[Word, ...], ways: tuple[Step, ...], rude: frozenset[str]) -> dict[Step, _Unwanted]:
    """Returns for each axis what the filler must not spell: a rude word, or a hidden word once more."""
    own = ["".join(map(_unaccented, word)) for word in words]
    alphabet = set("".join(own))
    spellable = list(filter(alphabet.issuperset, _unaccented_words(rude)))
    by_axis = {}
    for down, across in AXES:
        forward = spellable + (own if (down, across) in ways else [])
        backward = spellable + (own if (-down, -across) in ways else [])
        texts = frozenset([*forward, *(text[::-1] for text in backward)])
        beginnings = frozenset(text[:end] for text in texts for end in range(1, len(text) + 1))
        by_axis[down, across] = _Unwanted(texts, beginnings)
    return by_axis


class _Draft:
    """A draft is a grid that is being filled."""

    def __init__(self, rows: int, columns: int, unwanted: dict[Step, _Unwanted], stream: Stream) -> None:
        self.rows, self.columns, self._unwanted, self._stream = rows, columns, unwanted, stream
        self.letters: dict[Spot, str] = {}
        self.hidden: dict[Word, Hidden] = {}
        self._taken: list[set[Spot]] = []

    def cells(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.letters[row, column] for column in range(self.columns)) for row in range(self.rows))

    def mend(self, words: Sequence[Word], unwanted: dict[Step, _Unwanted], stream: Stream) -> bool:
        """Replaces each filler letter that spells something unwanted. It fails if the hidden words alone spell it."""
        self._unwanted, self._stream = unwanted, stream
        in_words = set().union(*self._taken)
        runs = [run for axis in AXES for start in self.letters for run in self._unwanted_runs(start, axis)]
        if any(map(in_words.issuperset, runs)):
            return False
        self._erase({spot for run in runs for spot in run} - in_words)
        return self.fill(words)

    def place_all(self, words: Sequence[Word], ways: Sequence[Step]) -> bool:
        """Hides the words, longest first. The directions take turns, so that a hard puzzle has all of them."""
        turns = cycle(self._stream.shuffled(ways))
        for word in sorted(self._stream.shuffled(words), key=len, reverse=True):
            if (mirror_word := self.hidden.get(word[::-1])) and (
                back := (-mirror_word.step[0], -mirror_word.step[1])
            ) in ways:
                self.hidden[word] = Hidden(word, *mirror_word.spots[-1], back)
            elif not any(self._place(word, next(turns)) for _ in ways):
                return False
        return True

    def _place(self, word: Word, step: Step) -> bool:
        """Hides a word in one direction, and says whether there was room for it."""
        offsets = [(len(word) - 1) * way for way in step]
        starts = (
            range(max(0, -far), size - max(0, far))
            for far, size in zip(offsets, (self.rows, self.columns), strict=True)
        )
        fitting = []
        for row, column in self._stream.shuffled(product(*starts)):
            if self._fits(hidden := Hidden(word, row, column, step)):
                fitting.append(hidden)
                if len(fitting) == PLACES_COMPARED:
                    break
        fitting.sort(key=lambda hidden: -sum(spot in self.letters for spot in hidden.spots))
        return any(map(self._try_to_write, fitting))

    def _fits(self, hidden: Hidden) -> bool:
        """Says whether a word can go there. It may cross other words, but not run along one."""
        spots = hidden.spots
        if any(self.letters.get(spot, letter) != letter for spot, letter in zip(spots, hidden.word, strict=True)):
            return False
        return all(len(taken.intersection(spots)) < 2 for taken in self._taken)

    def _try_to_write(self, hidden: Hidden) -> bool:
        new = {spot: letter for spot, letter in zip(hidden.spots, hidden.word, strict=True) if spot not in self.letters}
        self.letters |= new
        self._taken.append(set(hidden.spots))
        if any(map(self._spells_unwanted, new)):
            self._erase(new)
            self._taken.pop()
            return False
        self.hidden[hidden.word] = hidden
        return True

    def fill(self, words: Sequence[Word]) -> bool:
        """Fills the empty cells, and says whether that worked.

        It uses letters as often as the words do, and rare ones first, so that no letter gives a word away.
        """
        letters = [letter for word in words for letter in word]
        stream, alphabet = self._stream, list(dict.fromkeys(letters))
        in_words, setbacks = set().union(*self._taken), MOST_SETBACKS * self.rows * self.columns
        every = product(range(self.rows), range(self.columns))
        empty = stream.shuffled(spot for spot in every if spot not in self.letters)
        owed = sorted(alphabet * 2, key=lambda letter: (not letter.isascii(), -letters.count(letter)))[
            -len(empty) // 2 :
        ]
        while empty:
            spot = empty.pop()
            if owed and self._try_letter(spot, owed[-1]):
                owed.pop()
            elif not self._try_letter(spot, stream.choice(letters)) and not any(
                self._try_letter(spot, letter) for letter in stream.shuffled(alphabet)
            ):
                if not (setbacks := setbacks - 1):
                    return False
                around = product(range(spot[0] - 1, spot[0] + 2), range(spot[1] - 1, spot[1] + 2))
                self._erase(neighbors := [each for each in around if each in self.letters and each not in in_words])
                empty += [*neighbors, spot]
        return True

    def _try_letter(self, spot: Spot, letter: str) -> bool:
        self.letters[spot] = letter
        if self._spells_unwanted(spot):
            del self.letters[spot]
        return spot in self.letters

    def _erase(self, spots: Iterable[Spot]) -> None:
        for spot in spots:
            del self.letters[spot]

    def _spells_unwanted(self, spot: Spot) -> bool:
        """Says whether anything unwanted runs through the cell, other than within a hidden word."""
        for down, across in AXES:
            start = spot
            while start in self.letters:
                for run in self._unwanted_runs(start, (down, across)):
                    if spot in run:
                        return True
                start = (start[0] - down, start[1] - across)
        return False

    def _unwanted_runs(self, start: Spot, axis: Step) -> list[list[Spot]]:
        """Returns the cells of each unwanted word that begins at `start` and does not lie within a hidden word."""
        letters, (down, across), (words, beginnings) = self.letters, axis, self._unwanted[axis]
        text, run, at, found = "", [], start, []
        while at in letters and (text := text + _unaccented(letters[at])) in beginnings:
            run.append(at)
            if text in words and not any(taken.issuperset(run) for taken in self._taken):
                found.append(run.copy())
            at = (at[0] + down, at[1] + across)
        return found
