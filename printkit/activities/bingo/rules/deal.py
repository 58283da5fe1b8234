"""A fair set of cards, and a calling order with one first winner."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.rng import Stream

FREE = -1
# The search for cards that share no line: swaps in all, and for each card where there are too few lines anyway.
MOST_SWAPS, SWAPS_IF_SHORT = 400_000, 400
TRIES_AT_ONCE, SETBACK_ODDS = 10, 120
SHUFFLES_TRIED = 200
ORDERS_TRIED, ORDERS_COMPARED = 50, 8
# A card holds indexes into the entries, row by row.
BingoCard = list[int]


class TooFewEntries(Exception):
    """There are not so many different cards."""


class Deal(NamedTuple):
    side: int
    entries: int
    cards: list[BingoCard]

    def lines(self, card: BingoCard) -> list[frozenset[int]]:
        return [frozenset(card[cell] for cell in line) - {FREE} for line in lines_of(self.side)]

    def shared_lines(self) -> int:
        """How many winning lines are on more than one card."""
        return sum(count > 1 for count in Counter(line for card in self.cards for line in self.lines(card)).values())

    def winning_calls(self, order: Sequence[int]) -> list[int]:
        """For each card, the call that completes its first line, from 1."""
        call_of = {entry: call for call, entry in enumerate(order, 1)}
        return [min(max(map(call_of.__getitem__, line)) for line in self.lines(card)) for card in self.cards]


def lines_of(side: int) -> list[range]:
    cells = side * side
    straight = [line for at in range(side) for line in (range(at * side, (at + 1) * side), range(at, cells, side))]
    return [*straight, range(0, cells, side + 1), range(side - 1, cells - 1, side - 1)]


def deal(entries: int, side: int, has_free: bool, count: int, stream: Stream) -> Deal:
    """Every entry is on as many cards as any other, give or take one."""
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
        cards.append([*card[: size // 2], FREE, *card[size // 2 :]] if has_free else card)
    dealt = Deal(side, entries, cards)
    _Untangler(dealt, stream).run()
    _rearrange_twins(dealt, stream)
    return dealt


def _rearrange_twins(dealt: Deal, stream: Stream) -> None:
    """With very few entries, a card can have all the lines of another."""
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
    """Swaps cells, within a card or between two, until no line is on two cards. Swaps keep the spread even.

    A line's key has a bit for each of its entries.
    """

    def __init__(self, dealt: Deal, stream: Stream) -> None:
        self.cards, self.stream = dealt.cards, stream
        self.cells = [cell for cell, entry in enumerate(self.cards[0]) if entry != FREE]
        lines = [[cell for cell in line if cell in self.cells] for line in lines_of(dealt.side)]
        self.is_short_of_lines = any(
            count * len(self.cards) > math.comb(dealt.entries, length)
            for length, count in Counter(map(len, lines)).items()
        )
        self.weights = [1] * len(lines)
        # Where the list allows, no two cards have the same entries either. That matters more than a few lines.
        if math.comb(dealt.entries, len(self.cells)) >= len(self.cards):
            lines.append(self.cells)
            self.weights.append(10)
        self.lines = lines
        self.through = {cell: {index for index, line in enumerate(lines) if cell in line} for cell in self.cells}
        self.keys = [[sum(1 << card[cell] for cell in line) for line in lines] for card in self.cards]
        self.counts: Counter[int] = Counter(key for keys in self.keys for key in keys)

    def run(self) -> None:
        stream, count = self.stream, len(self.cards)
        swaps = min(SWAPS_IF_SHORT * count, MOST_SWAPS) if self.is_short_of_lines else MOST_SWAPS
        while swaps > 0:
            before = swaps
            for number, keys in enumerate(self.keys):
                for index, line in enumerate(self.lines):
                    if self.counts[keys[index]] > 1:
                        for _ in range(TRIES_AT_ONCE * self.weights[index]):
                            swaps -= 1
                            other = stream.below(count) if stream.below(2) else number
                            if self.try_swap(number, stream.choice(line), other, stream.choice(self.cells)):
                                break
            if swaps == before:
                return

    def try_swap(self, one: int, cell: int, other: int, its_cell: int) -> bool:
        """Keeps a swap that does no harm, and rarely one that does a little, to get out of dead ends."""
        entry, its_entry = self.cards[one][cell], self.cards[other][its_cell]
        if one == other:
            touched = [(self.keys[one], index) for index in self.through[cell] ^ self.through[its_cell]]
        elif entry in self.cards[other] or its_entry in self.cards[one]:
            return False
        else:
            touched = [
                (self.keys[card], index) for card, at in ((one, cell), (other, its_cell)) for index in self.through[at]
            ]
        change, counts = 1 << entry | 1 << its_entry, self.counts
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
        self.cards[one][cell], self.cards[other][its_cell] = its_entry, entry
        return True


def calling_order(dealt: Deal, stream: Stream) -> list[int]:
    """One in which a single card wins first, if there is any. Of a few such, the one that lasts longest."""
    found: list[tuple[int, list[int]]] = []
    for _ in range(ORDERS_TRIED):
        calls = dealt.winning_calls(order := stream.shuffled(range(dealt.entries)))
        if calls.count(min(calls)) == 1:
            found.append((min(calls), order))
        if len(found) == ORDERS_COMPARED:
            break
    if found:
        return max(found)[1]
    # Chance did not find one, so open with a line that only one card has.
    for line in sorted((line for card in dealt.cards for line in dealt.lines(card)), key=len)[:500]:
        calls = dealt.winning_calls(opening := sorted(order, key=lambda entry: entry not in line))
        if calls.count(min(calls)) == 1:
            return opening
    return order
