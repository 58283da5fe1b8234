"""Defines the computer's strategies (bots) for Wall Off!, and plays one game between bots."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from printkit.activities.wall_off.rules.placements import Placement
from printkit.activities.wall_off.rules.referee import GameState, Referee
from printkit.activities.wall_off.rules.walls import WALLS
from printkit.core.rng import Stream

ROLLS = tuple(WALLS)
# The game ends after this many full rounds in which nobody draws a wall.
IDLE_ROUNDS = 2
# The careful player looks ahead from at most this many walls in a turn.
MOST_WALLS_CONSIDERED = 8

# A bot is given the placements that its roll allows (its options) as a bit mask, and returns the number of its choice.
Bot = Callable[[Referee, GameState, int, Stream], int]


class Turn(NamedTuple):
    seat: int
    roll: int
    # A player who passes draws no wall.
    wall: Placement | None
    # The areas that the wall claims, each as a bit mask of tiles.
    won: list[int]


def play(referee: Referee, bots: Sequence[Bot], stream: Stream) -> list[Turn]:
    """Plays one game, and returns its turns. It always ends, since there are only so many lines to draw."""
    placements, state = referee.placements, referee.new_game()
    turns: list[Turn] = []
    passes = 0
    for seat, bot in cycle(enumerate(bots)):
        roll = stream.choice(ROLLS)
        if options := state.allowed & placements.of_roll[roll]:
            number = bot(referee, state, options, stream)
            passes = 0
            turns.append(Turn(seat, roll, placements.all[number], referee.draw(state, number)))
        else:
            passes += 1
            turns.append(Turn(seat, roll, None, []))
        if not state.prospects or passes == IDLE_ROUNDS * len(bots):
            break
    return turns


def scores(turns: Sequence[Turn], players: int) -> list[int]:
    return [sum(area.bit_count() for turn in turns[seat::players] for area in turn.won) for seat in range(players)]


def greedy(referee: Referee, state: GameState, options: int, stream: Stream) -> int:
    """Picks a wall that claims the most tiles. If no wall claims any, it avoids closing a loop where it can."""
    _, best_options = _best_claims(referee, state, options)
    return _random_member(best_options or options & ~state.closing or options, stream)


def careful(referee: Referee, state: GameState, options: int, stream: Stream) -> int:
    """Picks a wall that claims the most tiles.

    Among equal walls, it prefers to leave the next player little to claim.
    """
    _, best_options = _best_claims(referee, state, options)
    untried = best_options or options
    tried: list[tuple[int, int, int]] = []
    while untried and len(tried) < MOST_WALLS_CONSIDERED:
        number = _random_member(untried, stream)
        untried ^= 1 << number
        after = state.copy()
        referee.draw(after, number)
        left_to_claim = sum(
            _best_claims(referee, after, after.allowed & walls)[0] for walls in referee.placements.of_roll.values()
        )
        if not left_to_claim:
            return number
        tried.append((left_to_claim, len(tried), number))
    return min(tried)[-1]


def _best_claims(referee: Referee, state: GameState, options: int) -> tuple[int, int]:
    """Returns the most tiles that any option claims, and the mask of the options that do so. Both may be 0."""
    most = best_options = 0
    for number, tiles in referee.claims(state, options).items():
        if tiles > most:
            most, best_options = tiles, 0
        if tiles == most:
            best_options |= 1 << number
    return most, best_options


def _random_member(options: int, stream: Stream) -> int:
    """Returns the index of a random set bit of `options`, which it finds by binary search."""
    above = stream.below(options.bit_count())
    low, high = (options & -options).bit_length() - 1, options.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (options >> middle).bit_count() > above:
            low = middle
        else:
            high = middle
    return low
