"""Where a line may break in Chinese, Japanese, Korean, Thai and emoji, which need no spaces."""

import re
from collections.abc import Iterator

UNSPACED = re.compile("[\u200b\u2e80-\ud7a3\uf900-\ufaff\uff00-\uffef\U0001f000-\U0003ffff]")
THAI = re.compile("[\u0e01-\u0e3a\u0e40-\u0e4e]{4,}")


class UnspacedBreaks:
    """Unicode's rules are slow, so they are applied only to the words in which a line has to end."""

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
    if len(word) < 2 or not UNSPACED.search(word):
        return []
    from uniseg.linebreak import line_break_boundaries

    return list(line_break_boundaries(word))[:-1]


def _thai_breaks_within(phrase: str) -> Iterator[int]:
    for match in THAI.finditer(phrase):
        from printkit.text.thai import thai_breaks

        yield from (match.start() + offset for offset in thai_breaks(match[0]))
