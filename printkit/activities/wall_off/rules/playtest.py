"""Shares a playtest's games among a layout's boards, and sums them up."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import Any

from printkit.activities.wall_off.rules.bots import CONSIDERED
from printkit.activities.wall_off.rules.code import start_of
from printkit.activities.wall_off.rules.tallies import Arena, BoardTally, Series, careful_wins, greedy_games
from printkit.play.outcome import Z_95, Distribution, Outcome, mean_of_groups
from printkit.play.simulation import Trial

SECONDS_PER_TURN = 20
USUAL_GAMES, USUAL_CAREFUL_GAMES = 600, 200
# A board needs two games for an interval.
LEAST_GAMES_EACH = 2
# A game's work grows with the square of the board's tiles. The usual games are for boards up to this much.
USUAL_WORK_OF_GAME = 100**2
MOST_WORK = 100_000 * 64**2
CAREFUL_WORK = 6
SERIES_LENGTH = 30
MEASURES = {"claimed": "Tiles claimed", "claims": "Claims (turns that win land)", "first_claim": "Turn of first claim"}
STRATEGY = (
    "Each player draws the wall that claims the most tiles, or else one that closes no shape, or else any. "
    "A game ends when no area can be walled off any more, or when nobody draws for two rounds."
)
CAREFUL_STRATEGY = (
    f"The careful player also claims the most tiles. Of up to {CONSIDERED} walls that do so, "
    "it draws the one that leaves the next player the least to claim."
)

Tallies = dict[Arena, BoardTally]


def playtest(arenas: Sequence[Arena], trial: Trial) -> Outcome:
    """Its `findings` are the boards' Tallies."""
    tallies = {arena: BoardTally(trial.players) for arena in arenas}
    ordinary = _all_series(arenas, trial, USUAL_GAMES, MOST_WORK)
    contests = _all_series(arenas, trial, USUAL_CAREFUL_GAMES, MOST_WORK // CAREFUL_WORK) if trial.careful else []
    shares: list[float] = []
    for done, series in enumerate([*ordinary, *contests]):
        if trial.progress:
            trial.progress(done, len(ordinary) + len(contests))
        if done < len(ordinary):
            for game in greedy_games(series):
                tallies[series.arena].add(game)
        else:
            shares += careful_wins(series)
    outcome = _summed_up(tallies, trial.players)
    return _with_contest(outcome, shares) if shares else outcome


def means(tallies: Sequence[BoardTally]) -> dict[str, Any]:
    return {name: mean_of_groups([getattr(tally, name) for tally in tallies]) for name in ("turns", *MEASURES)}


def _all_series(arenas: Sequence[Arena], trial: Trial, usual: int, most_work: int) -> list[Series]:
    work = fmean(len(arena.board.tiles) ** 2 for arena in arenas)
    wanted = min(trial.games, most_work / work) if trial.games else usual * min(1, USUAL_WORK_OF_GAME / work)
    each, extra = divmod(max(int(wanted), LEAST_GAMES_EACH * len(arenas)), len(arenas))
    found = []
    # Counting on from board to board gives the careful player each seat equally often.
    start = 0
    for index, arena in enumerate(arenas):
        end = start + each + (index < extra)
        firsts = range(start, end, SERIES_LENGTH)
        found += [Series(arena, trial.players, trial.seed, first, min(SERIES_LENGTH, end - first)) for first in firsts]
        start = end
    return found


def _summed_up(tallies: Tallies, players: int) -> Outcome:
    each = list(tallies.values())
    overall = means(each)
    turns = Distribution.sampled(sum((tally.turns for tally in each), Counter()))
    turns = turns._replace(interval=tuple(overall.pop("turns")["interval"]))
    games = sum(tally.turns.total() for tally in each)
    wins = [sum(tally.wins[seat] for tally in each) / games for seat in range(players)]
    boards = [
        {
            "code": arena.code,
            "edge": "wall" if arena.has_walled_edge else "open",
            "games": tally.turns.total(),
            **means([tally]),
        }
        for arena, tally in tallies.items()
    ]
    shared = sum(tally.shared_wins for tally in each) / games
    details = {**overall, "shared_wins": shared, "strategy": STRATEGY, "boards": boards}
    outcome = Outcome(players, "simulated", games, turns, turns, wins, SECONDS_PER_TURN, details=details, unit="turns")
    return outcome._replace(
        remarks=list(_remarks(outcome, tallies)), footnote=f"Strategy assumed: {STRATEGY}", findings=tallies
    )


def _remarks(outcome: Outcome, tallies: Tallies) -> Iterator[str]:
    details, margin = outcome.details, outcome.margin_of_wins
    yield f"Each may be off by {margin:.1%}. The win is shared in {details['shared_wins']:.0%} of games."
    if walled := sum(arena.has_walled_edge for arena in tallies):
        yield "The edge is a wall" + ("." if walled == len(tallies) else f" on {walled:,} of the boards.")
    for name, title in MEASURES.items():
        mean, interval = details[name]["mean"], details[name]["interval"]
        yield f"{title:30}" + ("  none" if mean is None else "{:6.2f}   {:.2f} to {:.2f}".format(mean, *interval))
    yield ""
    yield f"{'board':26}{'games':>7}{'turns':>8}{'minutes':>9}{'claimed':>9}{'claims':>8}{'first claim':>13}"
    for arena, board in zip(tallies, details["boards"], strict=True):
        turns, claimed, claims, first = (board[name]["mean"] for name in ("turns", *MEASURES))
        yield (
            f"{start_of(arena.code):26}{board['games']:7,}{turns:8.1f}{outcome.minutes(turns):9.0f}"
            f"{claimed / len(arena.board.tiles):9.0%}{claims:8.1f}{f'{first:.1f}' if first else 'none':>13}"
        )


def _with_contest(outcome: Outcome, shares: Sequence[float]) -> Outcome:
    mean, margin = fmean(shares), Z_95 * stdev(shares) / math.sqrt(len(shares))
    low, high, fair = max(0.0, mean - margin), min(1.0, mean + margin), 1 / outcome.players
    facts = {"games": len(shares), "wins": mean, "interval": [low, high], "strategy": CAREFUL_STRATEGY}
    rivals = "a greedy one" if outcome.players == 2 else f"{outcome.players - 1} greedy ones"
    remarks = [
        "",
        f"Against {rivals}, a careful player wins {mean:.0%} of {len(shares):,} games ({low:.0%} to {high:.0%}).",
        f"Luck alone would give {fair:.0%}, " + ("so skill counts." if low > fair else "so these games show no gain."),
    ]
    return outcome._replace(
        details={**outcome.details, "careful": facts},
        remarks=[*outcome.remarks, *remarks],
        footnote=f"{outcome.footnote}\n{CAREFUL_STRATEGY}",
    )
