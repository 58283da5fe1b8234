"""Provides named random streams that give the same numbers on every Python, unlike `random.shuffle`."""

import hashlib
import itertools
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
BLOCK = struct.Struct("<256I")


class Stream:
    """A stream draws 32-bit numbers from SHAKE-128 over its names and a counter."""

    def __init__(self, *names: str | int) -> None:
        key = "".join(f"{len(str(name))}:{name}" for name in names).encode("utf-8", "surrogatepass")
        self._numbers: Iterator[int] = itertools.chain.from_iterable(
            BLOCK.unpack(hashlib.shake_128(b"%d/%s" % (count, key)).digest(BLOCK.size)) for count in itertools.count()
        )

    def below(self, limit: int) -> int:
        """Returns a whole number from 0 to `limit - 1`."""
        return next(self._numbers) * limit >> 32

    def endless(self, limit: int) -> Iterator[int]:
        """Yields the results of `below(limit)` without end, and is quicker than calling it each time."""
        return (number * limit >> 32 for number in self._numbers)

    def between(self, low: int, high: int) -> int:
        """Returns a whole number from `low` to `high`, with both ends included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[next(self._numbers) * len(items) >> 32]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def fresh_seed() -> str:
    """Returns a random seed of six digits, which is short enough to copy from a footer."""
    return str(Stream(os.urandom(16).hex()).between(100_000, 999_999))
