"""Plays rounds of The Board, with players who always name the target with the best expected gain.

The pieces are numbered 3 to 18. A player names a target, which is the board or an opponent, and throws three dice. If
the target holds the piece with that sum, the player takes it. If the player holds it, a named opponent takes it.
"""

from collections.abc import Iterator
from itertools import product

from printkit.core.rng import Stream
from printkit.play.outcome import Outcome
from printkit.play.simulation import LONGEST_GAME, Playthrough, Trial, remembered, simulate

# For each number of players, this gives how many pieces win a round.
USUAL_GOALS = {3: 7, 4: 6, 5: 5}
# Each throw of three dice is listed as its sum and whether it is a triple, which gives another throw.
THROWS = [(sum(dice), len(set(dice)) == 1) for dice in product(range(1, 7), repeat=3)]
THROWS_FOR_PIECE = {piece: sum(total == piece for total, _ in THROWS) for piece in range(3, 19)}
SECONDS_PER_ROLL = 10
USUAL_ROUNDS = 8_000
STRATEGY = (
    "Each player names the target with the best expected gain in pieces. "
    "On a tie that is the nearest opponent clockwise."
)


@remembered
def playtest(goal: int, trial: Trial) -> Outcome:
    outcome = simulate(rounds(trial.players, goal, trial.stream("the-board")), trial, SECONDS_PER_ROLL, USUAL_ROUNDS)
    return outcome._replace(
        details={"strategy": STRATEGY, "goal": goal},
        remarks=[f"A round is won with {goal} of the {len(THROWS_FOR_PIECE)} pieces."],
        footnote=f"Lengths are for one round. Strategy assumed: {STRATEGY}",
    )


def rounds(players: int, goal: int, stream: Stream) -> Iterator[Playthrough]:
    """Plays rounds without end, and yields the result of each."""
    throws = stream.endless(len(THROWS))
    # The board holds pieces as a player does, so it gets the index after the last seat.
    board = players
    opponents = [[(seat + step) % players for step in range(1, players)] for seat in range(players)]
    while True:
        holders = dict.fromkeys(THROWS_FOR_PIECE, board)
        # For each player and then the board, these count the pieces held, and the throws that would hit one.
        pieces, hitting_throws = [0] * players + [len(THROWS_FOR_PIECE)], [0] * players + [len(THROWS)]
        seat, turns = 0, 1
        for rolls, throw in enumerate(throws, 1):
            piece, is_triple = THROWS[throw]
            richest = max(opponents[seat], key=hitting_throws.__getitem__)
            # A tie goes to the opponent, since players could otherwise name an empty board forever.
            target = richest if hitting_throws[richest] - hitting_throws[seat] >= hitting_throws[board] else board
            holder = holders[piece]
            if holder == target or (holder == seat and target != board):
                taker = holders[piece] = seat if holder == target else target
                for who, change in ((holder, -1), (taker, 1)):
                    pieces[who] += change
                    hitting_throws[who] += change * THROWS_FOR_PIECE[piece]
                if pieces[taker] == goal:
                    yield Playthrough(rolls, turns, taker)
                    break
            if rolls == LONGEST_GAME:
                yield Playthrough(rolls, turns, None)
                break
            if not is_triple:
                seat, turns = (seat + 1) % players, turns + 1
