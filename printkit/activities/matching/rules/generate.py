"""Shuffles the two columns of a matching sheet."""

from printkit.core.rng import Stream

SHUFFLES_TRIED = 50


def shuffle_columns(count: int, stream: Stream) -> tuple[list[int], list[int]]:
    """Returns which pair stands on each line of the left column and of the right.

    No pair has both halves on one line.
    """
    left = stream.shuffled(range(count))
    for _ in range(SHUFFLES_TRIED):
        right = stream.shuffled(left)
        if all(one != other for one, other in zip(left, right, strict=True)):
            return left, right
    return left, left[1:] + left[:1]
