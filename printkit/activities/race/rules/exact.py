"""Computes exactly how a race goes for one pawn alone, by solving it as a Markov chain."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from printkit.activities.race.rules.race import Effect, Race
from printkit.play.outcome import Distribution

# This stands for any square where a pawn waits for a rescue that cannot come.
STUCK = -1
# A roll that ends on one of these effects uses up this many turns. Any other roll uses up one.
TURNS_FOR_EFFECT: dict[Effect | None, int] = {"roll-again": 0, "miss-turn": 2}
NEGLIGIBLE_CHANCE = 1e-16
# The distribution of lengths is computed until only this share of games is still unfinished.
TAIL = 0.005
# It stops early after about this many operations, so that a very long race does not hang.
MOST_WORK = 6_000_000


class Step(NamedTuple):
    """Describes one roll from a square: where the pawn ends up, how likely that is, and how many turns it takes."""

    to: int
    chance: float
    turns: int


class Solo:
    """Solves a race for one pawn.

    Lengths count only the games that finish. A lone pawn that must wait for rescue is stuck for good, unless
    `ignores_rescue` is set.
    """

    def __init__(self, race: Race, ignores_rescue: bool = False) -> None:
        self.race = race
        share, stuck_by = 1 / len(race.moves), "" if ignores_rescue else "wait-for-rescue"
        self.steps = {
            square: [
                Step(STUCK if move.effect == stuck_by else move.end, share, TURNS_FOR_EFFECT.get(move.effect, 1))
                for move in moves
            ]
            for square, moves in race.table.items()
        }
        self.visits, self.finish_chance = self._solve()
        self.chance_to_finish = self.finish_chance[race.start]

    @property
    def mean_turns(self) -> float:
        return self._mean(lambda step: step.turns)

    def lengths(self) -> tuple[Distribution, Distribution]:
        """Returns the distribution of a game's length, first in rolls and then in turns."""
        rolls = self._length(lambda step: 1)
        is_same = all(step.turns == 1 for steps in self.steps.values() for step in steps)
        return rolls, rolls if is_same else self._length(lambda step: step.turns)

    def landings(self) -> dict[int, float]:
        """Returns how many moves of an average game end on each square."""
        landings: defaultdict[int, float] = defaultdict(float)
        for square, moves in self.race.table.items():
            for move in moves:
                if move.stops:
                    landings[move.end] += self.visits[square] / len(moves)
        return landings

    def _solve(self) -> tuple[dict[int, float], dict[int, float]]:
        """Returns the mean number of rolls made from each square, and the chance to finish from each square.

        It uses state elimination: squares are removed one by one, and the transitions into each are joined to those out
        of it. Nothing is subtracted, so the result stays precise however long the game is.
        """
        start, finish = self.race.start, self.race.squares
        transitions: dict[int, dict[int, float]] = {square: {} for square in self.steps}
        sources: defaultdict[int, set[int]] = defaultdict(set)
        for square, steps in self.steps.items():
            for to, chance, _ in steps:
                transitions[square][to] = transitions[square].get(to, 0) + chance
                sources[to].add(square)
        removed = []
        for square in [*(square for square in reversed(transitions) if square != start), start]:
            onward = transitions.pop(square)
            onward.pop(square, None)
            # The lower bound avoids a division by zero when the chance underflows, in a game that is as good as
            # endless.
            leaving = max(sum(onward.values()), 1e-150)
            onward = {to: chance / leaving for to, chance in onward.items()}
            inward = {
                source: transitions[source].pop(square) for source in sorted(sources[square] & transitions.keys())
            }
            for source, arriving in inward.items():
                from_source = transitions[source]
                for to, chance in onward.items():
                    from_source[to] = from_source.get(to, 0) + arriving * chance
            for to in onward:
                sources[to].update(inward)
            removed.append((square, leaving, inward, onward))
        visits: dict[int, float] = {}
        finish_chance = {finish: 1.0, STUCK: 0.0}
        for square, leaving, inward, onward in reversed(removed):
            visits[square] = ((square == start) + sum(visits[at] * share for at, share in inward.items())) / leaving
            finish_chance[square] = sum(finish_chance[to] * chance for to, chance in onward.items())
        return visits, finish_chance

    def _mean(self, cost: Callable[[Step], int]) -> float:
        total = math.fsum(
            self.visits[square] * step.chance * cost(step) * self.finish_chance[step.to]
            for square, steps in self.steps.items()
            for step in steps
        )
        return total / self.chance_to_finish if self.chance_to_finish else math.inf

    def _length(self, cost: Callable[[Step], int]) -> Distribution:
        return Distribution.exact(self._mean(cost), dict(self._chances(cost)))

    def _chances(self, cost: Callable[[Step], int]) -> Iterator[tuple[int, float]]:
        """Yields each length that a game may have, with its chance."""
        finish = self.race.squares
        costed = {
            square: [(step.to, step.chance, cost(step)) for step in steps if self.finish_chance[step.to]]
            for square, steps in self.steps.items()
        }
        # These hold the chance that the pawn is on each square now, one roll or turn later, and two later.
        upcoming: list[defaultdict[int, float]] = [defaultdict(float) for _ in range(3)]
        upcoming[0][self.race.start] = 1 / self.chance_to_finish
        unfinished, work, length = 1.0, 0, 0
        while unfinished > TAIL and work < MOST_WORK:
            while now := upcoming[0]:
                upcoming[0] = defaultdict(float)
                work += (len(now) + 2) * len(self.race.moves)
                for square, mass in now.items():
                    if mass > NEGLIGIBLE_CHANCE and work < 2 * MOST_WORK:
                        for to, chance, later in costed[square]:
                            upcoming[later][to] += mass * chance
            upcoming = [upcoming[1], upcoming[2], upcoming[0]]
            length += 1
            if done := upcoming[0].pop(finish, 0.0):
                unfinished -= done
                yield length, done
