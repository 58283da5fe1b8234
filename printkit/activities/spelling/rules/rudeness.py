"""Tells the generators whether some letters are rude, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from printkit.activities.kit.rude_words import SHORTEST_RUDE
from printkit.activities.spelling.rules.word import GAP


class RudeFilter:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = frozenset(map(_bare, words))
        self._starts = frozenset(word[:SHORTEST_RUDE] for word in self._words)
        by_length: dict[int, list[str]] = {}
        for word in self._words:
            by_length.setdefault(len(word), []).append(word)
        self._lines_by_length = {length: "\n".join(words) for length, words in by_length.items()}

    def is_rude(self, characters: Sequence[str]) -> bool:
        """Says whether a rude word can be read anywhere in the characters, skipping gaps, spaces and punctuation."""
        text = _bare("".join(characters)).replace(GAP, "")
        starts = (at for at in range(len(text)) if text[at : at + SHORTEST_RUDE] in self._starts)
        return any(text[at:end] in self._words for at in starts for end in range(at + SHORTEST_RUDE, len(text) + 1))

    def can_be_filled_rudely(self, characters: Sequence[str]) -> bool:
        """Says whether a pupil could make a rude word by filling the gaps."""
        pattern = _bare("".join(characters)).replace(GAP, ".")
        return bool(re.search(f"^{pattern}$", self._lines_by_length.get(len(pattern), ""), re.MULTILINE))


@lru_cache(maxsize=4)
def rude_filter(words: frozenset[str]) -> RudeFilter:
    return RudeFilter(words)


def _bare(text: str) -> str:
    """Returns only the letters, digits and gaps of a text, in lower case and without accents."""
    return re.sub(r"\W", "", unicodedata.normalize("NFD", text.casefold().replace("ı", "i")))
