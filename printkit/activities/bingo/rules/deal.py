"""Deals bingo cards that use all entries equally often and, where possible, share no winning line."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.core.rng import Stream

Win = Literal["line", "two-lines", "full"]
WINS: tuple[Win, ...] = ("line", "two-lines", "full")
# This stands on a card in place of an entry's index, for the free cell.
FREE = -1
# The index of the free cell, by the card's side. A 4x4 card has no center, so it is one of the middle four.
FREE_CELL = {3: 4, 4: 5, 5: 12}
# These constants tune `_Untangler`. It tries up to MOST_SWAPS swaps. If the entries make fewer lines than the cards
# need, it cannot succeed, so it tries only a few swaps for each card.
MOST_SWAPS, SWAPS_PER_CARD_IF_IMPOSSIBLE = 400_000, 400
# More than LARGE_SET cards that need more than the CROWDED share of all possible lines also fail, so they stop early.
CROWDED, LARGE_SET, MOST_SWAPS_IF_CROWDED = 0.85, 150, 60_000
TRIES_PER_SHARED_LINE = 10
# One in this many swaps that add a shared line is kept anyway, to get out of dead ends.
SETBACK_ODDS = 120
# How often a card that duplicates another is shuffled before the deal gives up.
SHUFFLES_TRIED = 200
# A card holds indexes into the entries, row by row.
BingoCard = list[int]


class TooFewEntries(Exception):
    """The entries cannot make that many different cards."""


class Deal(NamedTuple):
    side: int
    # How many entries the list has.
    entries: int
    cards: list[BingoCard]
    win: Win = "line"

    def lines(self, card: BingoCard) -> list[frozenset[int]]:
        return [frozenset(card[cell] for cell in line) - {FREE} for line in lines_of(self.side)]

    def shared_lines(self) -> int:
        """Counts the winning lines that are on more than one card."""
        return sum(count > 1 for count in Counter(line for card in self.cards for line in self.lines(card)).values())

    def winning_calls(self, order: Sequence[int]) -> list[int]:
        """Returns, for each card, the number of the call with which it wins. The first call is 1."""
        call_of = {entry: call for call, entry in enumerate(order, 1)} | {FREE: 0}
        lines, needed = [slice(each.start, each.stop, each.step) for each in lines_of(self.side)], self.lines_needed
        calls = ([call_of[entry] for entry in card] for card in self.cards)
        return [sorted(max(card[line]) for line in lines)[needed - 1] for card in calls]

    @property
    def lines_needed(self) -> int:
        """Returns how many complete lines win. A card is full when all its lines are."""
        return {"line": 1, "two-lines": 2, "full": 2 * self.side + 2}[self.win]


def lines_of(side: int) -> list[range]:
    """Returns the cell indexes of each row, column and diagonal of a card."""
    cells = side * side
    straight = [line for at in range(side) for line in (range(at * side, (at + 1) * side), range(at, cells, side))]
    return [*straight, range(0, cells, side + 1), range(side - 1, cells - 1, side - 1)]


def deal(entries: int, side: int, has_free: bool, count: int, stream: Stream) -> Deal:
    """Deals the cards so that every entry is on as many of them as any other, give or take one."""
    size = side * side - has_free
    cards: list[BingoCard] = []
    pile: list[int] = []
    for _ in range(count):
        card, pile = pile[:size], pile[size:]
        if lacking := size - len(card):
            fresh = stream.shuffled(range(entries))
            taken = [entry for entry in fresh if entry not in card][:lacking]
            card, pile = card + taken, [entry for entry in fresh if entry not in taken]
        card = stream.shuffled(card)
        cards.append([*card[: FREE_CELL[side]], FREE, *card[FREE_CELL[side] :]] if has_free else card)
    dealt = Deal(side, entries, cards)
    _Untangler(dealt, stream).run()
    _rearrange_duplicates(dealt, stream)
    return dealt


def _rearrange_duplicates(dealt: Deal, stream: Stream) -> None:
    """Shuffles any card that has all the lines of another, which can happen with very few entries."""
    seen: set[frozenset[frozenset[int]]] = set()
    for card in dealt.cards:
        for _ in range(SHUFFLES_TRIED):
            if (lines := frozenset(dealt.lines(card))) not in seen:
                break
            shuffled = stream.shuffled(entry for entry in card if entry != FREE)
            card[:] = [FREE if entry == FREE else shuffled.pop() for entry in card]
        else:
            raise TooFewEntries
        seen.add(lines)


class _Untangler:
    """Swaps cells, within a card or between two, until no line is on two cards. Each entry stays on as many cards.

    A line is identified by its key, a bit mask with one bit set for each of its entries.
    """

    def __init__(self, dealt: Deal, stream: Stream) -> None:
        self.cards, self.stream = dealt.cards, stream
        self.cells = [cell for cell, entry in enumerate(self.cards[0]) if entry != FREE]
        lines = [[cell for cell in line if cell in self.cells] for line in lines_of(dealt.side)]
        # The share of all possible lines that the cards need.
        self.crowding = max(
            count * len(self.cards) / math.comb(dealt.entries, length)
            for length, count in Counter(map(len, lines)).items()
        )
        self.weights = [1] * len(lines)
        # Where the list allows, no two cards should have the same entries, so a whole card counts as one heavy line.
        if math.comb(dealt.entries, len(self.cells)) >= len(self.cards):
            lines.append(self.cells)
            self.weights.append(10)
        self.lines = lines
        self.lines_through = {cell: {index for index, line in enumerate(lines) if cell in line} for cell in self.cells}
        self.keys = [[sum(1 << card[cell] for cell in line) for line in lines] for card in self.cards]
        self.counts: Counter[int] = Counter(key for keys in self.keys for key in keys)

    def run(self) -> None:
        stream, count = self.stream, len(self.cards)
        swaps = SWAPS_PER_CARD_IF_IMPOSSIBLE * count if self.crowding > 1 else MOST_SWAPS
        if self.crowding > CROWDED and count > LARGE_SET:
            swaps = MOST_SWAPS_IF_CROWDED
        while swaps > 0:
            before = swaps
            for number, keys in enumerate(self.keys):
                for index, line in enumerate(self.lines):
                    if self.counts[keys[index]] > 1:
                        for _ in range(TRIES_PER_SHARED_LINE * self.weights[index]):
                            swaps -= 1
                            other = stream.below(count) if stream.below(2) else number
                            if self.try_swap(number, stream.choice(line), other, stream.choice(self.cells)):
                                break
            if swaps == before:
                return

    def try_swap(self, one: int, cell: int, other: int, other_cell: int) -> bool:
        """Swaps a cell of card `one` with a cell of card `other`, and says whether the swap was made.

        A swap is refused if it puts an entry on a card twice, and nearly always if it leaves more lines shared.
        """
        entry, other_entry = self.cards[one][cell], self.cards[other][other_cell]
        if one == other:
            touched = [(self.keys[one], index) for index in self.lines_through[cell] ^ self.lines_through[other_cell]]
        elif entry in self.cards[other] or other_entry in self.cards[one]:
            return False
        else:
            touched = [
                (self.keys[card], index)
                for card, at in ((one, cell), (other, other_cell))
                for index in self.lines_through[at]
            ]
        change, counts = 1 << entry | 1 << other_entry, self.counts
        harm = sum(
            self.weights[index] * ((counts.get(keys[index] ^ change, 0) > 0) - (counts[keys[index]] > 1))
            for keys, index in touched
        )
        if harm > 1 or (harm == 1 and self.stream.below(SETBACK_ODDS)):
            return False
        for keys, index in touched:
            counts[keys[index]] -= 1
            keys[index] ^= change
            counts[keys[index]] += 1
        self.cards[one][cell], self.cards[other][other_cell] = other_entry, entry
        return True
