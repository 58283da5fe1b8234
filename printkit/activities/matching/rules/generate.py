"""Shuffles the right column of a matching sheet."""

from collections.abc import Sequence

from printkit.core.rng import Stream

SHUFFLES_TRIED = 50


def right_column(left: Sequence[int], stream: Stream) -> list[int]:
    """Returns which pair stands on each line of the right column, so that no pair has both halves on one line."""
    for _ in range(SHUFFLES_TRIED):
        right = stream.shuffled(left)
        if all(one != other for one, other in zip(left, right, strict=True)):
            return right
    return [*left[1:], *left[:1]]
