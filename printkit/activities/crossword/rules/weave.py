"""Lays words across each other on a square board.

The cell in a row and a column has the number `row * STRIDE + column`. A set of cells is a bit mask with one bit for
each number, so a few bit operations find all places for a word at once.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Slot, Word, WordGrid

# A spare column keeps a word from running on into the next row.
STRIDE = LONGEST_SIDE + 1
# A step is what to add to a cell's number to reach the next cell of a word.
ACROSS, DOWN = 1, STRIDE


class Laid(NamedTuple):
    """Holds a word and its place on the board."""

    word: Word
    # The number of the word's first cell, and its step, which is ACROSS or DOWN.
    start: int
    step: int
    # The bit mask of the word's cells.
    cells: int


def window(rows: int, columns: int) -> int:
    """Returns the bit mask of a rectangle in the middle of the board."""
    top, left = (LONGEST_SIDE - rows) // 2, (LONGEST_SIDE - columns) // 2
    return sum(((1 << columns) - 1) << (row * STRIDE + left) for row in range(top, top + rows))


@cache
def _word_mask(length: int, step: int) -> int:
    """Returns the bit mask of a word that starts in cell 0."""
    return sum(1 << at * step for at in range(length))


class Weave:
    """A weave is an unfinished crossword, whose words must stay within the bit mask `allowed`."""

    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.laid: list[Laid] = []
        self.crossings = 0
        self._filled = 0
        self._by_letter: defaultdict[str, int] = defaultdict(int)
        # For each direction: the empty cells that a new word may fill, and the filled cells that it may cross.
        self._free = {ACROSS: allowed, DOWN: allowed}
        self._crossable = {ACROSS: 0, DOWN: 0}

    def starts(self, word: Word, step: int) -> tuple[int, int, int]:
        """Returns three bit masks of the cells where the word may start.

        From those cells it crosses at least one, at least two and at least three other words. In an empty weave, the
        first mask has every start that fits.
        """
        free, crossable, by_letter = self._free[step], self._crossable[step], self._by_letter
        span = len(word) * step
        # The cells just before and after a word must be empty.
        fits = self.allowed & ~(self._filled << step | self._filled >> span)
        shift = 0
        for letter in word:
            fits &= (free | by_letter[letter] & crossable) >> shift
            if not fits:
                return 0, 0, 0
            shift += step
        one = two = three = 0
        for shift in range(0, span, step):
            if crosses := crossable >> shift & fits:
                three |= two & crosses
                two |= one & crosses
                one |= crosses
        return (one if self.laid else fits), two, three

    def lay(self, word: Word, start: int, step: int) -> None:
        for at, letter in enumerate(word):
            self._by_letter[letter] |= 1 << start + at * step
        self._take_cells(Laid(word, start, step, _word_mask(len(word), step) << start))

    def without(self, taken_out: Collection[Laid], allowed: int) -> "Weave":
        """Returns a copy without `taken_out`, limited to the cells `allowed`.

        Words that are no longer connected to the first remaining word are dropped too.
        """
        weave = Weave(allowed)
        wanted = [laid for laid in self.laid if laid not in taken_out]
        while wanted:
            waiting = []
            for laid in wanted:
                if weave._has_room_for(laid):
                    weave._take_cells(laid)
                else:
                    waiting.append(laid)
            wanted = waiting if len(waiting) < len(wanted) else []
        weave._by_letter.update({letter: cells & weave._filled for letter, cells in self._by_letter.items()})
        return weave

    def _has_room_for(self, laid: Laid) -> bool:
        """Says whether a word can go back to its old place. Its letters are not compared, as they fitted before."""
        crossed = laid.cells & self._crossable[laid.step]
        return bool(crossed or not self.laid) and laid.cells & self._free[laid.step] | crossed == laid.cells

    def _take_cells(self, laid: Laid) -> None:
        _, _, step, cells = laid
        cross_step, crossed = ACROSS + DOWN - step, cells & self._filled
        self.crossings += crossed.bit_count()
        self._crossable[cross_step] |= cells ^ crossed
        self._crossable[step] ^= crossed
        self._filled |= cells
        # Letters that touch would spell an unintended word. So a parallel word may not fill the cells along this one.
        self._free[step] &= ~(cells | cells << cross_step | cells >> cross_step)
        # A word in the other direction may not fill the cells just before and after this one.
        self._free[cross_step] &= ~(cells | cells << step | cells >> step)
        self.laid.append(laid)

    def as_grid(self) -> WordGrid:
        top = min(each.start // STRIDE for each in self.laid)
        left = min(each.start % STRIDE for each in self.laid)
        slots = (
            Slot(word, start // STRIDE - top, start % STRIDE - left, step == DOWN) for word, start, step, _ in self.laid
        )
        return WordGrid(tuple(sorted(slots, key=lambda slot: slot[1:])))
