"""Leaves letters out of a word, so that what is left fits no other word of the list."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from printkit.activities.kit.levels import Level
from printkit.activities.spelling.rules.rudeness import RudeFilter
from printkit.activities.spelling.rules.word import GAP, Word, WordPuzzle, is_letter
from printkit.core.rng import Stream

# One letter in this many is left out, rounded down, but always at least one.
LETTERS_PER_GAP: dict[Level, int] = {"easy": 5, "medium": 3, "hard": 2}
# With more gaps than this side by side, a word is hard to recognize.
MOST_GAPS_IN_A_ROW = 2
# For each number of gaps, this many choices are tried at random, and then at most MOST_CHOICES in turn.
RANDOM_TRIES, MOST_CHOICES = 12, 40
Characters = tuple[str, ...]


class GapMaker:
    """Makes gaps in the words of one list."""

    def __init__(self, words: Sequence[Word], level: Level, rude: RudeFilter) -> None:
        self._level, self._rude = level, rude
        self._by_length: dict[tuple[str, int], list[Word]] = {}
        for word in words:
            self._by_length.setdefault((word.article, len(word.characters)), []).append(word)

    def puzzle(self, word: Word, stream: Stream) -> WordPuzzle | None:
        """Returns None if the word has one letter, or if neither its gaps nor its clue can tell it from the others."""
        others = [other for other in self._by_length[word.article, len(word.characters)] if other != word]
        fallbacks = []
        for shown in _choices(word, self._level, stream):
            if self._rude.is_rude(shown):
                continue
            rivals = [other for other in others if _fits(shown, word, other)]
            if rivals and (not word.clue or any(rival.clue == word.clue for rival in rivals)):
                continue
            puzzle = WordPuzzle(word, shown, shows_clue=bool(rivals))
            invites_rudeness = self._rude.can_be_filled_rudely(shown)
            if not rivals and not invites_rudeness:
                return puzzle
            fallbacks.append(((invites_rudeness, bool(rivals)), puzzle))
        return min(fallbacks, key=lambda each: each[0])[1] if fallbacks else None


def _choices(word: Word, level: Level, stream: Stream) -> Iterator[Characters]:
    """Yields the word with gaps, the best choices first.

    The best have the level's number of gaps. Then come fewer gaps, and then more. The first letter goes last of all.
    """
    first, *later = word.letter_indexes
    if not later:
        return
    most = max(1, (len(later) + 1) // LETTERS_PER_GAP["hard"])
    wanted = max(1, (len(later) + 1) // LETTERS_PER_GAP[level])
    for count in (*range(wanted, 0, -1), *range(wanted + 1, most + 1)):
        at_random = (stream.shuffled(later)[:count] for _ in range(RANDOM_TRIES))
        for source in (at_random, islice(combinations(later, count), MOST_CHOICES)):
            for gaps in source:
                if GAP * (MOST_GAPS_IN_A_ROW + 1) not in "".join(shown := _with_gaps(word, gaps)):
                    yield shown
    yield _with_gaps(word, [first])


def _with_gaps(word: Word, gaps: Sequence[int]) -> Characters:
    return tuple(GAP if index in gaps else character for index, character in enumerate(word.characters))


def _fits(shown: Characters, word: Word, other: Word) -> bool:
    """Says whether the gaps in `word` can be filled to spell `other`. Capitals count only if nothing else differs."""
    compared = str if word.text.casefold() == other.text.casefold() else str.casefold
    return all(
        is_letter(theirs) if ours == GAP else compared(ours) == compared(theirs)
        for ours, theirs in zip(shown, other.characters, strict=True)
    )
