"""Asks uniseg where a line may break, in the two cases where breaking at spaces is not enough.

One case is a space beside punctuation, as in French. The other is Chinese, Japanese, Korean, Thai and emoji, which need
no spaces. uniseg is slow to load and to run, so it is given no other text.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

# This matches the scripts that have no spaces. It stays a string, since it is slow to compile and is seldom used.
UNSPACED = "[\u200b\u2e80-\ud7a3\uf900-\ufaff\uff00-\uffef\U0001f000-\U0003ffff]"
THAI = re.compile("[\u0e01-\u0e3a\u0e40-\u0e4e]{4,}")
SPACES = " \xa0\u2009\u202f"
LETTER = re.compile(r"[^\W\d_]")
# A row of dots is a blank to write on and not a period, so a line may break before it.
DOTS = ("..", ". .")
# `is_held_together` looks this many characters to each side of a space.
NEARBY = 12


def is_held_together(text: str, at: int) -> bool:
    """Says whether punctuation forbids a break at this space, as before a question mark or after a bracket."""
    before = text[max(0, at - NEARBY) : at].rstrip(SPACES)[-2:]
    after = text[at : at + NEARBY].lstrip(SPACES)
    if not (_may_open(before[-1:]) or (_may_close(after[:1]) and not after.startswith(DOTS))):
        return False
    # Every letter becomes "a", so that the cache of `_boundaries` answers nearly every call.
    return len(before) + 1 not in _boundaries(LETTER.sub("a", f"{before} {after[:2]}"))


@cache
def _may_open(char: str) -> bool:
    return bool(char) and (char in "¿¡" or unicodedata.category(char) in ("Ps", "Pi"))


@cache
def _may_close(char: str) -> bool:
    if char < "\u0100":
        return bool(char) and char in "?!:;,./)]}»"
    return unicodedata.category(char) in ("Pe", "Pf", "Po")


@lru_cache(maxsize=4096)
def _boundaries(text: str) -> list[int]:
    """Returns the positions within a text at which a new line may start."""
    from uniseg.linebreak import line_break_boundaries

    return list(line_break_boundaries(text))[:-1]


class UnspacedBreaks:
    """Acts as the set of positions where a line may break in text that has no spaces.

    It examines only the words that it is asked about, since Unicode's rules are slow.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._word = range(0)
        self._breaks: set[int] = set()

    def __contains__(self, at: object) -> bool:
        if isinstance(at, int) and at not in self._word:
            start, end = self._text.rfind(" ", 0, at) + 1, self._text.find(" ", at)
            self._word = range(start, len(self._text) if end < 0 else end)
            word = self._text[start : self._word.stop]
            self._breaks = {start + offset for offset in (*_breaks_within(word), *_thai_breaks_within(word))}
        return at in self._breaks


def _breaks_within(word: str) -> list[int]:
    return _boundaries(word) if len(word) > 1 and re.search(UNSPACED, word) else []


def _thai_breaks_within(phrase: str) -> Iterator[int]:
    for match in THAI.finditer(phrase):
        from printkit.text.thai import thai_breaks

        yield from (match.start() + offset for offset in thai_breaks(match[0]))
