"""Defines the computer's ways of playing Wall Off!, and plays one game between them."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from printkit.activities.wall_off.rules.placements import Placement
from printkit.activities.wall_off.rules.referee import Referee, Standing
from printkit.activities.wall_off.rules.walls import WALLS
from printkit.core.rng import Stream

ROLLS = tuple(WALLS)
# The game ends after so many full rounds in which nobody draws.
IDLE_ROUNDS = 2
# The careful player thinks through at most so many walls in a turn.
CONSIDERED = 8

# A bot is given the set of placements that its roll allows, and returns the number of one.
Bot = Callable[[Referee, Standing, int, Stream], int]


class Turn(NamedTuple):
    seat: int
    roll: int
    # A player who passes draws no wall.
    wall: Placement | None
    won: list[int]


def play(referee: Referee, bots: Sequence[Bot], stream: Stream) -> list[Turn]:
    """Plays one game, and returns its turns. It always ends, since there are only so many lines to draw."""
    placements, standing = referee.placements, referee.new_game()
    turns: list[Turn] = []
    passes = 0
    for seat, bot in cycle(enumerate(bots)):
        roll = stream.choice(ROLLS)
        if options := standing.allowed & placements.of_roll[roll]:
            wall = placements.all[bot(referee, standing, options, stream)]
            passes = 0
            turns.append(Turn(seat, roll, wall, referee.draw(standing, wall)))
        else:
            passes += 1
            turns.append(Turn(seat, roll, None, []))
        if not standing.prospects or passes == IDLE_ROUNDS * len(bots):
            break
    return turns


def scores(turns: Sequence[Turn], players: int) -> list[int]:
    return [sum(area.bit_count() for turn in turns[seat::players] for area in turn.won) for seat in range(players)]


def greedy(referee: Referee, standing: Standing, options: int, stream: Stream) -> int:
    """Claims the most tiles. If it can claim none, it closes no shape unless it must."""
    _, richest = _richest(referee, standing, options)
    return _any_of(richest or options & ~standing.closing or options, stream)


def careful(referee: Referee, standing: Standing, options: int, stream: Stream) -> int:
    """Claims the most tiles. Of several walls that do, it draws the one that leaves the next player least."""
    _, richest = _richest(referee, standing, options)
    left = richest or options
    tried: list[tuple[int, int, int]] = []
    while left and len(tried) < CONSIDERED:
        number = _any_of(left, stream)
        left ^= 1 << number
        then = standing.copy()
        referee.draw(then, referee.placements.all[number])
        gift = sum(_richest(referee, then, then.allowed & walls)[0] for walls in referee.placements.of_roll.values())
        if not gift:
            return number
        tried.append((gift, len(tried), number))
    return min(tried)[-1]


def _richest(referee: Referee, standing: Standing, options: int) -> tuple[int, int]:
    """Returns the most tiles that any option claims, and the set of options that claim so many. Both may be 0."""
    most = richest = 0
    for number, tiles in referee.claims(standing, options):
        if tiles > most:
            most, richest = tiles, 0
        if tiles == most:
            richest |= 1 << number
    return most, richest


def _any_of(options: int, stream: Stream) -> int:
    """Returns a random member of a set, by halving the range in which it lies."""
    above, low, high = stream.below(options.bit_count()), 0, options.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (options >> middle).bit_count() > above:
            low = middle
        else:
            high = middle
    return low
