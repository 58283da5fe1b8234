"""Chooses a calling order in which one card wins first, and a winning rule that makes the game last."""

from printkit.activities.bingo.rules.deal import WINS, Deal
from printkit.core.rng import Stream

ORDERS_TRIED, ORDERS_COMPARED, OPENINGS_TRIED = 50, 8, 500
# A game that is over in fewer calls than this was not worth handing out.
SHORTEST_GAME = 8
# Rather than end sooner than this, as a line through the free cell of a small card may, a game has several winners.
FEWEST_CALLS = 3


def lasting_game(dealt: Deal, stream: Stream) -> tuple[Deal, list[int]]:
    """Returns the deal with the easiest winning rule that lasts SHORTEST_GAME calls, and its calling order.

    If no rule lasts that long, it returns the longest game, and prefers one in which a single card wins first.
    """
    games = []
    for win in WINS:
        order = calling_order(game := dealt._replace(win=win), stream)
        calls = game.winning_calls(order)
        has_one_winner = calls.count(min(calls)) == 1
        if has_one_winner and min(calls) >= SHORTEST_GAME:
            return game, order
        games.append(((has_one_winner and min(calls) >= FEWEST_CALLS, min(calls)), game, order))
    _, game, order = max(games, key=lambda each: each[0])
    return game, order


def calling_order(dealt: Deal, stream: Stream) -> list[int]:
    """Returns an order of calls in which a single card wins first, or a random order if the search fails.

    It compares a few orders with a single winner, and takes the one with the latest first win.
    """
    found: list[tuple[int, list[int]]] = []
    for _ in range(ORDERS_TRIED):
        calls = dealt.winning_calls(order := stream.shuffled(range(dealt.entries)))
        if calls.count(min(calls)) == 1:
            found.append((min(calls), order))
        if len(found) == ORDERS_COMPARED:
            break
    if found:
        return max(found)[1]
    # Every random order gave a tie, so try opening with just the entries that one card needs to win.
    winning_sets = (
        frozenset().union(*lines[first : first + dealt.lines_needed])
        for lines in map(dealt.lines, dealt.cards)
        for first in range(len(lines) - dealt.lines_needed + 1)
    )
    for needed in sorted(winning_sets, key=len)[:OPENINGS_TRIED]:
        calls = dealt.winning_calls(opening := sorted(order, key=lambda entry: entry not in needed))
        if calls.count(min(calls)) == 1:
            return opening
    return order
