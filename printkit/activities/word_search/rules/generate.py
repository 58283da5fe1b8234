"""Hides words and fills the other cells, letter by letter, so that nothing unwanted is ever spelled.

Unwanted words are rude words, and second copies of hidden words. A draft avoids only a fixed list of rude words, and is
then mended to avoid all of them. Mending has its own random stream, so banning another word changes only the grids that
spell it, and not the puzzles that follow them.
"""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import cycle, product
from typing import NamedTuple

from printkit.activities.kit.rude_words import RudeWords
from printkit.activities.word_search.rules.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    Hidden,
    LetterGrid,
    Spot,
    Step,
    Word,
)
from printkit.core.rng import Stream

# The words fill about the share DENSITY of the cells, in a grid with at least SHORTEST_SIDE cells on a side.
DENSITY, SHORTEST_SIDE = 0.52, 7
# After every TRIES_PER_SIZE failed grids, the side grows by one cell.
GRIDS_TRIED, TRIES_PER_SIZE = 30, 3
# This many places that fit a word are compared, and the one that crosses the most other words is tried first.
PLACES_COMPARED = 6
# A setback is an empty cell that no letter suits, whose neighbors are then erased. A grid is given up after this many
# setbacks for each of its cells.
MOST_SETBACKS_PER_CELL = 1
AXES = ((0, 1), (1, 0), (1, 1), (-1, 1))


# This maps each prefix of some words, without accents, to whether it is a whole word.
_WordSet = dict[str, bool]


class _Unwanted(NamedTuple):
    """Holds the words that must not be readable along one axis. All axes share the large set of rude words."""

    rude: _WordSet
    hidden: _WordSet


def usual_side(words: Sequence[Word]) -> int:
    """Returns the side, in cells, of the first grid that is tried for these words."""
    return max(SHORTEST_SIDE, *map(len, words), math.ceil(math.sqrt(sum(map(len, words)) / DENSITY)))


def hide(words: Sequence[Word], directions: Sequence[Step], rude: RudeWords, stream: Stream) -> LetterGrid | None:
    """Returns a grid that hides the words, or None if no grid is found, as for a list with few different letters."""
    draft = _search(words, directions, _unwanted(tuple(words), tuple(directions), rude.avoided_first), stream)
    if draft:
        unwanted = _unwanted(tuple(words), tuple(directions), rude.banned)
        mending_stream = Stream("mend", *map("".join, draft.cells()))
        if not draft.mend(words, unwanted, mending_stream):
            draft = _search(words, directions, unwanted, mending_stream)
    return LetterGrid(draft.cells(), tuple(draft.hidden[word] for word in words)) if draft else None


def _search(
    words: Sequence[Word], directions: Sequence[Step], unwanted: dict[Step, _Unwanted], stream: Stream
) -> "_Draft | None":
    side = usual_side(words)
    for attempt in range(GRIDS_TRIED):
        grown = side + attempt // TRIES_PER_SIZE
        draft = _Draft(min(grown, MOST_ROWS), max(min(grown, MOST_ROWS), min(side, MOST_COLUMNS)), unwanted, stream)
        if draft.place_all(words, directions) and draft.fill(words):
            return draft
    return None


@cache
def _unaccented(letter: str) -> str:
    """Returns a letter in lower case and without its accent. To a child, that still spells the same word."""
    return unicodedata.normalize("NFD", letter.lower())[0].replace("ς", "σ").replace("ı", "i")


@lru_cache(maxsize=8)
def _unaccented_words(words: frozenset[str]) -> list[str]:
    return ["".join(map(_unaccented, word)) for word in words]


def _word_set(forward: Sequence[str], backward: Sequence[str]) -> _WordSet:
    texts = [*forward, *(text[::-1] for text in backward)]
    return {text[:end]: False for text in texts for end in range(1, len(text))} | dict.fromkeys(texts, True)


@lru_cache(maxsize=8)
def _spellable_both_ways(rude: frozenset[str], alphabet: frozenset[str]) -> _WordSet:
    spellable = list(filter(alphabet.issuperset, _unaccented_words(rude)))
    return _word_set(spellable, spellable)


@lru_cache(maxsize=16)
def _unwanted(words: tuple[Word, ...], directions: tuple[Step, ...], rude: frozenset[str]) -> dict[Step, _Unwanted]:
    """Returns for each axis what the filler must not spell: a rude word, or a hidden word once more."""
    hidden_texts = ["".join(map(_unaccented, word)) for word in words]
    spellable = _spellable_both_ways(rude, frozenset("".join(hidden_texts)))
    by_axis = {}
    for down, across in AXES:
        forward = hidden_texts if (down, across) in directions else []
        backward = hidden_texts if (-down, -across) in directions else []
        by_axis[down, across] = _Unwanted(spellable, _word_set(forward, backward))
    return by_axis


class _Draft:
    """A draft is a grid that is being filled."""

    def __init__(self, rows: int, columns: int, unwanted: dict[Step, _Unwanted], stream: Stream) -> None:
        self.rows, self.columns, self._unwanted, self._stream = rows, columns, unwanted, stream
        self.letters: dict[Spot, str] = {}
        self.hidden: dict[Word, Hidden] = {}
        self._cells_of_words: list[set[Spot]] = []

    def cells(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.letters[row, column] for column in range(self.columns)) for row in range(self.rows))

    def mend(self, words: Sequence[Word], unwanted: dict[Step, _Unwanted], stream: Stream) -> bool:
        """Replaces each filler letter that helps to spell something unwanted, and says whether that worked.

        It always fails if the letters of the hidden words alone spell something unwanted.
        """
        self._unwanted, self._stream = unwanted, stream
        in_words = set().union(*self._cells_of_words)
        runs = [run for axis in AXES for start in self.letters for run in self._unwanted_runs(start, axis)]
        if any(map(in_words.issuperset, runs)):
            return False
        self._erase({spot for run in runs for spot in run} - in_words)
        return self.fill(words)

    def place_all(self, words: Sequence[Word], directions: Sequence[Step]) -> bool:
        """Hides the words, longest first. The directions take turns, so that a hard puzzle has all of them."""
        next_directions = cycle(self._stream.shuffled(directions))
        for word in sorted(self._stream.shuffled(words), key=len, reverse=True):
            # A word whose reverse is hidden, as with "top" and "pot", is already in the grid if it may run backward.
            if (mirror_word := self.hidden.get(word[::-1])) and (
                back := (-mirror_word.step[0], -mirror_word.step[1])
            ) in directions:
                self.hidden[word] = Hidden(word, *mirror_word.spots[-1], back)
            elif not any(self._place(word, next(next_directions)) for _ in directions):
                return False
        return True

    def _place(self, word: Word, step: Step) -> bool:
        """Hides a word in one direction, and says whether there was room for it."""
        offsets = [(len(word) - 1) * delta for delta in step]
        starts = (
            range(max(0, -offset), size - max(0, offset))
            for offset, size in zip(offsets, (self.rows, self.columns), strict=True)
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
        return all(len(word_cells.intersection(spots)) < 2 for word_cells in self._cells_of_words)

    def _try_to_write(self, hidden: Hidden) -> bool:
        new = {spot: letter for spot, letter in zip(hidden.spots, hidden.word, strict=True) if spot not in self.letters}
        self.letters |= new
        self._cells_of_words.append(set(hidden.spots))
        if any(map(self._spells_unwanted, new)):
            self._erase(new)
            self._cells_of_words.pop()
            return False
        self.hidden[hidden.word] = hidden
        return True

    def fill(self, words: Sequence[Word]) -> bool:
        """Fills the empty cells, and says whether that worked.

        It uses the letters of the words, about as often as the words do, so that no letter gives a word away.
        """
        letters = [letter for word in words for letter in word]
        stream, alphabet = self._stream, list(dict.fromkeys(letters))
        in_words, setbacks = set().union(*self._cells_of_words), MOST_SETBACKS_PER_CELL * self.rows * self.columns
        all_spots = product(range(self.rows), range(self.columns))
        empty = stream.shuffled(spot for spot in all_spots if spot not in self.letters)
        # Each letter is owed two filler cells. Accented and rare letters sort last, and so get theirs first.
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
        letters, (down, across), (rude, hidden) = self.letters, axis, self._unwanted[axis]
        text, run, at, found = "", [], start, []
        while at in letters and ((text := text + _unaccented(letters[at])) in rude or text in hidden):
            run.append(at)
            is_unwanted = rude.get(text) or hidden.get(text)
            if is_unwanted and not any(word_cells.issuperset(run) for word_cells in self._cells_of_words):
                found.append(run.copy())
            at = (at[0] + down, at[1] + across)
        return found
