"""Where a line may break in Chinese, Japanese, Korean and emoji, which need no spaces."""

import re

UNSPACED = re.compile("[\u200b\u2e80-\ud7a3\uf900-\ufaff\uff00-\uffef\U0001f000-\U0003ffff]")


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
            self._breaks = {start + offset for offset in _breaks_within(self._text[start : self._word.stop])}
        return at in self._breaks


def _breaks_within(word: str) -> list[int]:
    if len(word) < 2 or not UNSPACED.search(word):
        return []
    from uniseg.linebreak import line_break_boundaries

    return list(line_break_boundaries(word))[:-1]
