"""Picks the questions of a quiz, and for each the wrong choices and the place of the right one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from printkit.activities.kit.levels import Level
from printkit.activities.quiz.rules.pairs import CHOICES, CLUE, WORD, Asked, Pair
from printkit.core.rng import Stream

WRONG_CHOICES = CHOICES - 1
# The wrong choices of a question are picked from at most this many candidates, however long the list is.
MOST_CANDIDATES = 40


class QuizMaker:
    """Makes any number of quizzes from one list."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.pairs = pairs
        # For each meaning, all the meanings that share a pair with it.
        self._linked: dict[str, set[str]] = {}
        for pair in pairs:
            both = pair.meanings[WORD] | pair.meanings[CLUE]
            for meaning in both:
                self._linked.setdefault(meaning, set()).update(both)
        # For each side, one pair for each different text. They are mixed, since lists often keep related rows together.
        self._different = [
            Stream("quiz").shuffled({pair.texts[side]: index for index, pair in enumerate(pairs)}.values())
            for side in (WORD, CLUE)
        ]

    def has_wrong_choices(self, index: int) -> bool:
        """Says whether the list has enough wrong choices for each question that this pair can give."""
        questions = (Asked(index, side) for side in self.pairs[index].may_show)
        return all(len(self._candidates(question, 0, WRONG_CHOICES)) == WRONG_CHOICES for question in questions)

    def questions(self, order: Sequence[int], most: int) -> list[Asked]:
        """Picks up to `most` pairs, in this order. No text is shown twice, and both sides are shown equally often.

        The questions that show a clue come first, so that a pupil changes her task only once.
        """
        shown: set[str] = set()
        counts: Counter[int] = Counter()
        asked: list[Asked] = []
        for index in order:
            pair = self.pairs[index]
            if sides := [side for side in pair.may_show if pair.texts[side] not in shown]:
                side = min(sides, key=counts.__getitem__)
                shown.add(pair.texts[side])
                counts[side] += 1
                asked.append(Asked(index, side))
            if len(asked) == most:
                break
        return sorted(asked, key=lambda question: question.shown_side != CLUE)

    def with_choices(self, questions: Sequence[Asked], level: Level, stream: Stream) -> list[Asked]:
        """Adds the choices. At `easy`, a wrong one is crossed out."""
        result = []
        for question, place in zip(questions, _even_places(stream), strict=False):
            start = stream.below(len(self._different[question.answer_side]))
            candidates = self._candidates(question, start, MOST_CANDIDATES)
            wrong = self._wrong_choices(question.pair, candidates, level, stream)
            choices = (*wrong[:place], question.pair, *wrong[place:])
            crossed_out = choices.index(stream.choice(wrong)) if level == "easy" else None
            result.append(question._replace(choices=choices, crossed_out=crossed_out))
        return result

    def _candidates(self, question: Asked, start: int, most: int) -> list[int]:
        """Returns up to `most` pairs whose sides would be surely wrong choices. The search begins at `start`.

        A choice is not surely wrong if the list pairs it with what is shown, or gives it the clue of a right answer.
        """
        side, pair = question.answer_side, self.pairs[question.pair]
        near = set[str]().union(*(self._linked[meaning] for meaning in pair.meanings[WORD] | pair.meanings[CLUE]))

        def is_wrong(index: int) -> bool:
            return all(near.isdisjoint(self._linked[meaning]) for meaning in self.pairs[index].meanings[side])

        order = self._different[side]
        return list(islice(filter(is_wrong, chain(islice(order, start, None), islice(order, start))), most))

    def _wrong_choices(self, right: int, candidates: Sequence[int], level: Level, stream: Stream) -> list[int]:
        """Picks any candidates at `medium`, those most like the right word at `hard`, and the least like at `easy`."""
        if level != "medium":
            word = self.pairs[right].texts[WORD]
            ranked = sorted(candidates, key=lambda index: _likeness(word, self.pairs[index].texts[WORD]))
            # A few spare candidates keep the right number from always being the middle one of the choices.
            few, half = min(WRONG_CHOICES + 2, len(ranked) // 2), len(ranked) // 2
            candidates = ranked[-max(WRONG_CHOICES, few) :] if level == "hard" else ranked[: max(WRONG_CHOICES, half)]
        return stream.shuffled(candidates)[:WRONG_CHOICES]


def _even_places(stream: Stream) -> Iterator[int]:
    """Yields places for the right choice in rounds of all four, so that any page has each about equally often."""
    while True:
        yield from stream.shuffled(range(CHOICES))


def _likeness(one: str, other: str) -> int:
    """Scores how easily two answers are confused: numbers by their distance, and words by their spelling."""
    if one.isdecimal() and other.isdecimal() and len(one + other) < 20:
        return -abs(int(one) - int(other))
    shared = set(pairwise(f" {one} ")) & set(pairwise(f" {other} "))
    return 4 * len(shared) + 2 * (one[:1] == other[:1]) - abs(len(one) - len(other))
