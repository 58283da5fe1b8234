"""Lays words across each other on a square board.

A set of cells is a bit mask, so a few bit operations find all places for a word at once. Each cell has two numbers,
which are twins: `row * STRIDE + column` for words that run across, and `DOWN + column * STRIDE + row` for words that
run down. The cells of a word thus have consecutive numbers, and one operation covers both directions.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Slot, Spot, Word, WordGrid

# A spare cell keeps a word from running on into the next line, and a spare line keeps the two directions apart.
STRIDE = LONGEST_SIDE + 1
DOWN = STRIDE * STRIDE
# The bit masks of all numbers for words that run across, and for words that run down.
DIRECTIONS = ((1 << DOWN) - 1, ((1 << DOWN) - 1) << DOWN)


class Laid(NamedTuple):
    """Holds a word and its place on the board."""

    word: Word
    # The number of the word's first cell.
    start: int
    # The bit masks of the word's cells in its own direction, and of their twins.
    cells: int
    twins: int
    # The bit mask of the cells that no other word may fill, since letters that touch would spell an unintended word.
    claimed: int


@cache
def spot(number: int) -> Spot:
    """Returns the row and the column of a cell."""
    line, place = divmod(number % DOWN, STRIDE)
    return (line, place) if number < DOWN else (place, line)


@cache
def _both_bits(row: int, column: int) -> int:
    return 1 << (row * STRIDE + column) | 1 << (DOWN + column * STRIDE + row)


@cache
def window(rows: int, columns: int) -> int:
    """Returns the bit mask of a rectangle in the middle of the board."""
    top, left = (LONGEST_SIDE - rows) // 2, (LONGEST_SIDE - columns) // 2
    return sum(_both_bits(top + row, left + column) for row in range(rows) for column in range(columns))


@cache
def _bits_of_letters(start: int, length: int) -> list[int]:
    return [_both_bits(*spot(start + at)) for at in range(length)]


@lru_cache(maxsize=1024)
def _placed(word: Word, start: int) -> Laid:
    cells, both = ((1 << len(word)) - 1) << start, sum(_bits_of_letters(start, len(word)))
    # In the word's own direction, the neighboring lines run along it. In the other, they pass its two ends.
    return Laid(word, start, cells, both ^ cells, both | both << STRIDE | both >> STRIDE)


class Weave:
    """A weave is an unfinished crossword, whose words must stay within the bit mask `allowed`."""

    def __init__(self, allowed: int) -> None:
        self.allowed = allowed
        self.laid: list[Laid] = []
        self.crossings = 0
        self._filled = 0
        self._by_letter: defaultdict[str, int] = defaultdict(int)
        # The empty cells that a new word may fill, and the filled cells that it may cross.
        self._free, self._crossable = allowed, 0

    def openings(self, longest: int) -> list[tuple[int, int, int]]:
        """Returns for each length up to `longest` where there is room for a word to start, whatever its letters.

        The three bit masks have the starts from which it crosses at least one, two and three other words. In an empty
        weave, the first mask has every start that fits.
        """
        filled, crossable = self._filled, self._crossable
        usable = self._free | crossable
        # The cells just before and after a word must be empty.
        fits = self.allowed & ~(filled << 1)
        one, two, three = 0 if self.laid else fits, 0, 0
        by_length = [(0, 0, 0)]
        for at in range(longest):
            fits &= usable >> at
            crosses = crossable >> at
            three |= two & crosses
            two |= one & crosses
            one |= crosses
            ends = fits & ~(filled >> at + 1)
            by_length.append((one & ends, two & ends, three & ends))
        return by_length

    def suiting(self, word: Word, openings: int) -> int:
        """Returns those of the openings from which the word agrees with each letter that it crosses."""
        free, by_letter = self._free, self._by_letter
        for at, letter in enumerate(word):
            if not (openings := openings & (free | by_letter[letter]) >> at):
                break
        return openings

    def lay(self, word: Word, start: int) -> None:
        for letter, bits in zip(word, _bits_of_letters(start, len(word)), strict=True):
            self._by_letter[letter] |= bits
        self._take_cells(_placed(word, start))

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
        crossed = laid.cells & self._crossable
        return bool(crossed or not self.laid) and laid.cells & self._free | crossed == laid.cells

    def _take_cells(self, laid: Laid) -> None:
        _, _, cells, twins, claimed = laid
        crossed = cells & self._filled
        self.crossings += crossed.bit_count()
        # A letter can be crossed once, and only in the other direction.
        self._crossable ^= crossed | twins & ~self._filled
        self._filled |= cells | twins
        self._free &= ~claimed
        self.laid.append(laid)

    def as_grid(self) -> WordGrid:
        slots = [Slot(each.word, *spot(each.start), each.start >= DOWN) for each in self.laid]
        top, left = min(slot.row for slot in slots), min(slot.column for slot in slots)
        moved = (slot._replace(row=slot.row - top, column=slot.column - left) for slot in slots)
        return WordGrid(tuple(sorted(moved, key=lambda slot: slot[1:])))
