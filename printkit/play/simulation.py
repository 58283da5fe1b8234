"""Plays many games, within a limit on the work, and sums up the results."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from printkit.core.rng import Stream
from printkit.play.outcome import Distribution, Outcome

USUAL_GAMES = 20_000
# A game is cut off after this many rolls, so that a playtest cannot hang on a game that hardly ever ends.
LONGEST_GAME = 50_000
# A playtest stops after this many rolls in all, or after MOST_WORK if the user asked for a number of games.
USUAL_WORK = 6_000_000
MOST_WORK = 100_000_000
# A playtest also stops once this many games have been cut off.
MOST_CUT_OFF = 50
Rules = TypeVar("Rules")
More = ParamSpec("More")
Playtester = Callable[Concatenate[Rules, "Trial", More], Outcome]


class NeverEnds(Exception):
    """No game finished. The argument says why."""


class Trial(NamedTuple):
    """Holds what a playtest is asked to try."""

    players: int
    seed: str
    # If this is None, the playtest chooses the number of games.
    games: int | None = None
    # This is called now and then with the amount of work that is done, and the amount in all.
    progress: Callable[[int, int], None] | None = None
    # If this is true, a careful player is also tried against the usual ones.
    careful: bool = False

    def stream(self, game: str) -> Stream:
        return Stream(self.seed, "playtest", game, self.players)


class Playthrough(NamedTuple):
    """Records how one game went."""

    rolls: int
    turns: int
    # The winner is None if the game did not end.
    winner: int | None
    is_stuck: bool = False


def remembered(playtest: Playtester[Rules, More]) -> Playtester[Rules, More]:
    """Makes a playtest cache its latest outcomes, unless the trial gives a number of games.

    A playtest takes a second or two, and a teacher's page is built again for each paper and each preview.
    """
    # Each list is empty until it holds the outcome for its arguments.
    place_for: Callable[..., list[Outcome]] = lru_cache(maxsize=16)(lambda *arguments, **named: [])

    def play(rules: Rules, trial: Trial, /, *more: More.args, **named: More.kwargs) -> Outcome:
        if trial.games:
            return playtest(rules, trial, *more, **named)
        if not (kept := place_for(rules, trial._replace(progress=None), *more, **named)):
            kept.append(playtest(rules, trial, *more, **named))
        # The copy lets a caller change the lists in its report.
        return deepcopy(kept[0])

    return play


def simulate(games: Iterator[Playthrough], trial: Trial, seconds_per_roll: int, usual: int = USUAL_GAMES) -> Outcome:
    """Plays games until there are enough or a limit is reached. Only games that finish count for the lengths."""
    wanted, budget = (trial.games, MOST_WORK) if trial.games else (usual, USUAL_WORK)
    rolls: Counter[int] = Counter()
    turns: Counter[int] = Counter()
    wins = [0] * trial.players
    played = stuck = cut_off = 0
    while played < wanted and budget > 0 and cut_off < MOST_CUT_OFF:
        game = next(games)
        played += 1
        budget -= game.turns if game.turns > game.rolls else game.rolls
        if game.winner is not None:
            rolls[game.rolls] += 1
            turns[game.turns] += 1
            wins[game.winner] += 1
        elif game.is_stuck:
            stuck += 1
        else:
            cut_off += 1
        if trial.progress and not played % 200:
            trial.progress(played, wanted)
    if not rolls:
        why = f"ran past {LONGEST_GAME:,} rolls" if cut_off else "left all players waiting for rescue"
        raise NeverEnds(f"{cut_off or stuck:,} of {played:,} games {why}")
    lengths, shares = (Distribution.sampled(rolls), Distribution.sampled(turns)), [count / played for count in wins]
    return Outcome(
        trial.players, "simulated", played, *lengths, shares, seconds_per_roll, stuck / played, cut_off / played
    )
