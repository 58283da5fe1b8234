"""One pawn alone on a track, solved as a Markov chain."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from printkit.activities.race.rules.race import Effect, Race
from printkit.play.outcome import Distribution

# This stands for any square where a pawn waits for a rescue that cannot come.
STUCK = -1
TURNS: dict[Effect | None, int] = {"roll-again": 0, "miss-turn": 2}
NEGLIGIBLE = 1e-16
# The chances are followed until this share of games is left, or this many steps of work are done.
TAIL, MOST_WORK = 0.005, 6_000_000


class Step(NamedTuple):
    to: int
    chance: float
    turns: int


class Solo:
    """Solves a race for one pawn.

    Lengths count only the games that finish. With `rescued`, waiting for rescue takes no time.
    """

    def __init__(self, race: Race, rescued: bool = False) -> None:
        self.race = race
        share, stuck_by = 1 / len(race.moves), "" if rescued else "wait-for-rescue"
        self.steps = {
            square: [
                Step(STUCK if move.effect == stuck_by else move.end, share, TURNS.get(move.effect, 1)) for move in moves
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
        """Returns the mean number of rolls made from each square, and the chance to finish from it.

        Squares are taken out one by one, and the ways through them joined up. Nothing is subtracted, so the result
        keeps its digits however long the game is.
        """
        start, finish = self.race.start, self.race.squares
        ways: dict[int, dict[int, float]] = {square: {} for square in self.steps}
        sources: defaultdict[int, set[int]] = defaultdict(set)
        for square, steps in self.steps.items():
            for to, chance, _ in steps:
                ways[square][to] = ways[square].get(to, 0) + chance
                sources[to].add(square)
        removed = []
        for square in [*(square for square in reversed(ways) if square != start), start]:
            onward = ways.pop(square)
            onward.pop(square, None)
            # A chance too small for a float stands for a game that is as good as endless.
            leaving = max(sum(onward.values()), 1e-150)
            onward = {to: chance / leaving for to, chance in onward.items()}
            inward = {source: ways[source].pop(square) for source in sorted(sources[square] & ways.keys())}
            for source, arriving in inward.items():
                its = ways[source]
                for to, chance in onward.items():
                    its[to] = its.get(to, 0) + arriving * chance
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
        # Where the pawn is now, one step of time later, and two.
        soon: list[defaultdict[int, float]] = [defaultdict(float) for _ in range(3)]
        soon[0][self.race.start] = 1 / self.chance_to_finish
        left, work, length = 1.0, 0, 0
        while left > TAIL and work < MOST_WORK:
            while now := soon[0]:
                soon[0] = defaultdict(float)
                work += (len(now) + 2) * len(self.race.moves)
                for square, mass in now.items():
                    if mass > NEGLIGIBLE and work < 2 * MOST_WORK:
                        for to, chance, later in costed[square]:
                            soon[later][to] += mass * chance
            soon = [soon[1], soon[2], soon[0]]
            length += 1
            if done := soon[0].pop(finish, 0.0):
                left -= done
                yield length, done
