"""Checks a finished word search by reading each of its lines from end to end."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.activities.kit.rude_words import SHORTEST_RUDE
from printkit.activities.word_search.rules.grid import DIRECTIONS, LetterGrid, Step, Word

Line = list[tuple[int, int]]


def faults(grid: LetterGrid, words: Sequence[Word], directions: Sequence[Step], rude: frozenset[str]) -> list[str]:
    """Returns a sentence for each fault of a word search."""
    found = []
    if [each.word for each in grid.hidden] != list(words) or any(each.step not in directions for each in grid.hidden):
        found.append("the key does not have the list's words in the level's directions")
    if not {letter for row in grid.cells for letter in row} <= {letter for word in words for letter in word}:
        found.append("the filler has a letter that no word has")
    places = {each.word: frozenset(each.spots) for each in grid.hidden}
    # A letter may be several code points, so each gets a single character to stand for it in the search.
    characters = {
        letter: chr(0x100 + index) for index, letter in enumerate({letter for word in words for letter in word})
    }
    as_written = _SearchableGrid(grid, directions, characters)
    for word, place in places.items():
        seen = as_written.places_of("".join(characters.get(letter, "?") for letter in word))
        if {each for each in seen if not any(each < longer for longer in places.values())} != {place}:
            found.append(f"{''.join(word)} is not in the grid exactly once, where the key says")
    unaccented = _SearchableGrid(
        grid, DIRECTIONS["hard"], {letter: _without_accents(letter)[0] for letter in characters}
    )
    by_prefix = _by_prefix(rude)
    for text in (text for prefix in unaccented.prefixes() & by_prefix.keys() for text in by_prefix[prefix]):
        if any(not any(each <= place for place in places.values()) for each in unaccented.places_of(text)):
            found.append("the grid spells a rude word")
    return found


@lru_cache(maxsize=4)
def _by_prefix(texts: frozenset[str]) -> dict[str, list[str]]:
    """Groups thousands of words by their first letters, so that only a few are looked for in one grid."""
    groups: dict[str, list[str]] = {}
    for text in map(_without_accents, texts):
        groups.setdefault(text[:SHORTEST_RUDE], []).append(text)
    return groups


def _without_accents(text: str) -> str:
    """Returns the text in lower case and without accents."""
    small = unicodedata.normalize("NFD", text.lower().replace("ς", "σ").replace("ı", "i"))
    return "".join(char for char in small if not unicodedata.combining(char))


class _SearchableGrid:
    """Holds all lines of the grid as one string, in which `characters` gives one character for each letter."""

    def __init__(self, grid: LetterGrid, directions: Sequence[Step], characters: dict[str, str]) -> None:
        self._spots = _all_spots(len(grid.cells), len(grid.cells[0]), tuple(directions))
        self._text = "".join(characters.get(grid.cells[spot[0]][spot[1]], "!") if spot else " " for spot in self._spots)

    def prefixes(self) -> set[str]:
        """Returns every substring that is as long as the shortest rude word."""
        return {self._text[at : at + SHORTEST_RUDE] for at in range(len(self._text))}

    def places_of(self, text: str) -> set[frozenset[tuple[int, int] | None]]:
        """Returns the cells of each place where the text can be read."""
        places, start = set(), -1
        while (start := self._text.find(text, start + 1)) >= 0:
            places.add(frozenset(self._spots[start : start + len(text)]))
        return places


@lru_cache(maxsize=32)
def _all_spots(rows: int, columns: int, directions: tuple[Step, ...]) -> list[tuple[int, int] | None]:
    """Returns the cells of every line in the order of reading, with None after each line."""
    return [spot for step in directions for line in _lines(rows, columns, step) for spot in (*line, None)]


def _lines(rows: int, columns: int, step: Step) -> Iterator[Line]:
    down, across = step
    lines: dict[int, Line] = {}
    for row in range(rows):
        for column in range(columns):
            # This number is the same for all cells of one line.
            lines.setdefault(row * across - column * down, []).append((row, column))
    for line in lines.values():
        yield sorted(line, key=lambda spot: spot[0] * down + spot[1] * across)
