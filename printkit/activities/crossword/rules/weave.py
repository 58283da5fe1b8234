"""Words that cross, on a board where a set of cells is one integer. All places for a word are found at once."""

from collections import defaultdict
from typing import NamedTuple

from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Slot, Word, WordGrid

# A spare column keeps a word from running on into the next row.
STRIDE = LONGEST_SIDE + 1
ACROSS, DOWN = 1, STRIDE


class Laid(NamedTuple):
    word: Word
    # The number of its first cell, and what to add to reach the next.
    start: int
    step: int


def window(rows: int, columns: int) -> int:
    """The cells of a rectangle in the middle of the board."""
    top, left = (LONGEST_SIDE - rows) // 2, (LONGEST_SIDE - columns) // 2
    return sum(((1 << columns) - 1) << (row * STRIDE + left) for row in range(top, top + rows))


class Weave:
    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.laid: list[Laid] = []
        self._filled = 0
        self._by_letter: defaultdict[str, int] = defaultdict(int)
        # For a word that runs each way: the empty cells that it may fill, and the letters that it may cross.
        self._free = {ACROSS: allowed, DOWN: allowed}
        self._crossable = {ACROSS: 0, DOWN: 0}

    @property
    def letters(self) -> int:
        return sum(len(each.word) for each in self.laid)

    @property
    def crossings(self) -> int:
        return self.letters - self._filled.bit_count()

    def starts(self, word: Word, step: int) -> tuple[int, int, int]:
        """The cells where the word may start with at least one crossing, two and three. The first word needs none."""
        free, crossable, by_letter = self._free[step], self._crossable[step], self._by_letter
        fits = ~(self._filled << step | self._filled >> len(word) * step)
        one = two = three = shift = 0
        for letter in word:
            crosses = (by_letter[letter] & crossable) >> shift
            if not (fits := fits & (free >> shift | crosses)):
                return 0, 0, 0
            if crosses:
                three |= two & crosses
                two |= one & crosses
                one |= crosses
            shift += step
        return (fits & one if self.laid else fits), fits & two, fits & three

    def lay(self, laid: Laid) -> None:
        word, start, step = laid
        cells, other = 0, ACROSS + DOWN - step
        for at, letter in enumerate(word):
            cells |= (cell := 1 << start + at * step)
            self._by_letter[letter] |= cell
        self._crossable[other] |= cells & ~self._filled
        self._crossable[step] &= ~cells
        self._filled |= cells
        # A new letter beside another would make a word that nobody asked for.
        self._free[step] &= ~(cells | cells << other | cells >> other)
        self._free[other] &= ~(cells | cells << step | cells >> step)
        self.laid.append(laid)

    def as_grid(self) -> WordGrid:
        top = min(each.start // STRIDE for each in self.laid)
        left = min(each.start % STRIDE for each in self.laid)
        slots = (
            Slot(word, start // STRIDE - top, start % STRIDE - left, step == DOWN) for word, start, step in self.laid
        )
        return WordGrid(tuple(sorted(slots, key=lambda slot: slot[1:])))
