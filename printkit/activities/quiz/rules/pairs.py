"""Defines what the generator of quizzes works on. Each text is an `answer_key`, so equal texts are one answer."""

from typing import NamedTuple

# The two sides of a pair, as indexes into `Pair.texts` and `Pair.meanings`.
WORD, CLUE = 0, 1
CHOICES = 4


class Pair(NamedTuple):
    texts: tuple[str, str]
    # For each side, its text and any alternatives that the text lists, such as "big" and "large" for "big, large".
    meanings: tuple[frozenset[str], frozenset[str]]
    # The sides that a question may show. It then asks for the other side.
    may_show: tuple[int, ...]


class Asked(NamedTuple):
    """Describes one question by indexes into the list of pairs."""

    pair: int
    shown_side: int
    # The pairs whose other sides are the choices, in their printed order. It is empty if the answer is written.
    choices: tuple[int, ...] = ()
    # The place among the choices of a wrong one that is already crossed out.
    crossed_out: int | None = None

    @property
    def answer_side(self) -> int:
        return 1 - self.shown_side
