"""Named random streams that give the same numbers on every Python, unlike `random.shuffle`."""

import hashlib
import itertools
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
BLOCK = struct.Struct("<256I")


class Stream:
    """32-bit numbers from SHAKE-128 over the stream's names and a counter."""

    def __init__(self, *names: str | int) -> None:
        key = "".join(f"{len(str(name))}:{name}" for name in names).encode("utf-8", "surrogatepass")
        self._numbers: Iterator[int] = itertools.chain.from_iterable(
            BLOCK.unpack(hashlib.shake_128(b"%d/%s" % (count, key)).digest(BLOCK.size)) for count in itertools.count()
        )

    def below(self, limit: int) -> int:
        return next(self._numbers) * limit >> 32

    def endless(self, limit: int) -> Iterator[int]:
        """`below(limit)` again and again, with less overhead."""
        return (number * limit >> 32 for number in self._numbers)

    def between(self, low: int, high: int) -> int:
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
    """Six digits, short enough to copy from a footer."""
    return str(Stream(os.urandom(16).hex()).between(100_000, 999_999))
