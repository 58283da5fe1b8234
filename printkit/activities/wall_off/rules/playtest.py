"""Divides a playtest's games among a layout's boards, and sums up the results."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from printkit.activities.wall_off.rules.bots import MOST_WALLS_CONSIDERED, Turn
from printkit.activities.wall_off.rules.code import start_of
from printkit.activities.wall_off.rules.tallies import Arena, BoardTally, Series, careful_wins, greedy_games
from printkit.play.outcome import Z_95, Breakdown, Distribution, Highlight, Measure, Outcome, mean_of_groups
from printkit.play.simulation import Trial

SECONDS_PER_TURN = 20
USUAL_GAMES, USUAL_CAREFUL_GAMES = 600, 200
# Each board needs two games for a confidence interval.
FEWEST_GAMES_PER_BOARD = 2
# The work of a game is the square of the board's number of tiles. If it is more than this, fewer games than usual are
# played.
USUAL_WORK_OF_GAME = 100**2
# This limits the total work when the user asks for a number of games.
MOST_WORK = 100_000 * 64**2
# A game with a careful player counts as this many ordinary games toward that limit.
CAREFUL_WORK_FACTOR = 6
GAMES_PER_SERIES = 30
MEASURES = {"claimed": "Tiles claimed", "claims": "Claims (turns that win land)", "first_claim": "Turn of first claim"}
STRATEGY = (
    "Each player draws the wall that claims the most tiles, or else one that closes no shape, or else any. "
    "A game ends when no area can be walled off any more, or when nobody draws for two rounds."
)
CAREFUL_STRATEGY = (
    f"The careful player also claims the most tiles. Of up to {MOST_WALLS_CONSIDERED} walls that do so, "
    "it draws the one that leaves the next player the least to claim."
)

# The headings and formats of the fields of BoardFigures.
COLUMNS = {
    "board": "",
    "games": ",",
    "turns": ".1f",
    "minutes": ".0f",
    "claimed": ".0%",
    "claims": ".1f",
    "first claim": ".1f",
}

Tallies = dict[Arena, BoardTally]


class BoardFigures(NamedTuple):
    """Holds the averages for one board, or for all boards of one size."""

    name: str
    games: int
    turns: float
    minutes: float
    share_claimed: float
    claims: float
    first_claim: float | None


class Findings(NamedTuple):
    """Holds what the teacher's page shows: the averages for each board size, and a typical game on the first board."""

    by_size: list[BoardFigures]
    arena: Arena
    typical_game: list[Turn]


def playtest(arenas: Sequence[Arena], trial: Trial) -> Outcome:
    """Plays on all the boards, and returns an outcome whose `findings` are Findings."""
    tallies = {arena: BoardTally(trial.players) for arena in arenas}
    greedy_series = _all_series(arenas, trial, USUAL_GAMES, MOST_WORK)
    careful_series = (
        _all_series(arenas, trial, USUAL_CAREFUL_GAMES, MOST_WORK // CAREFUL_WORK_FACTOR) if trial.careful else []
    )
    win_shares: list[float] = []
    for done, series in enumerate([*greedy_series, *careful_series]):
        if trial.progress:
            trial.progress(done, len(greedy_series) + len(careful_series))
        if done < len(greedy_series):
            for game in greedy_games(series):
                tallies[series.arena].add(game)
        else:
            win_shares += careful_wins(series)
    outcome = _summed_up(tallies, trial.players)
    return _with_careful_results(outcome, win_shares) if win_shares else outcome


def _means(tallies: Sequence[BoardTally]) -> dict[str, Any]:
    return {name: mean_of_groups([getattr(tally, name) for tally in tallies]) for name in ("turns", *MEASURES)}


def _all_series(arenas: Sequence[Arena], trial: Trial, usual: int, most_work: int) -> list[Series]:
    """Decides how many games to play, and divides them evenly among the boards, in short series."""
    work = fmean(len(arena.board.tiles) ** 2 for arena in arenas)
    wanted = min(trial.games, most_work / work) if trial.games else usual * min(1, USUAL_WORK_OF_GAME / work)
    each, extra = divmod(max(int(wanted), FEWEST_GAMES_PER_BOARD * len(arenas)), len(arenas))
    found = []
    # Games are numbered consecutively across the boards, so that the careful player gets each seat equally often.
    start = 0
    for index, arena in enumerate(arenas):
        end = start + each + (index < extra)
        firsts = range(start, end, GAMES_PER_SERIES)
        found += [
            Series(arena, trial.players, trial.seed, first, min(GAMES_PER_SERIES, end - first)) for first in firsts
        ]
        start = end
    return found


def _summed_up(tallies: Tallies, players: int) -> Outcome:
    each = list(tallies.values())
    overall = _means(each)
    turns = Distribution.sampled(sum((tally.turns for tally in each), Counter()))
    turns = turns._replace(interval=tuple(overall.pop("turns")["interval"]))
    games = sum(tally.turns.total() for tally in each)
    wins = [sum(tally.wins[seat] for tally in each) / games for seat in range(players)]
    boards = [
        {
            "code": arena.code,
            "edge": "wall" if arena.has_walled_edge else "open",
            "games": tally.turns.total(),
            **_means([tally]),
        }
        for arena, tally in tallies.items()
    ]
    shared = sum(tally.shared_wins for tally in each) / games
    details = {**overall, "shared_wins": shared, "strategy": STRATEGY, "boards": boards}
    outcome = Outcome(players, "simulated", games, turns, turns, wins, SECONDS_PER_TURN, details=details, unit="turns")
    return outcome._replace(
        remarks=list(_remarks(outcome, tallies)),
        footnote=f"Strategy assumed: {STRATEGY}",
        highlights=list(_highlights(details)),
        findings=_findings(tallies),
    )


def _highlights(details: dict[str, Any]) -> Iterator[Highlight]:
    yield Highlight("Claims in a game: {value}.", round(details["claims"]["mean"], 1))
    yield Highlight("Tiles claimed in all: {value}.", round(details["claimed"]["mean"]))
    if turn := details["first_claim"]["mean"]:
        yield Highlight("The first claim comes at turn {value}.", round(turn))


def _findings(tallies: Tallies) -> Findings:
    by_size: defaultdict[str, Tallies] = defaultdict(dict)
    for arena, tally in tallies.items():
        by_size[f"{arena.board.columns}×{arena.board.rows}"][arena] = tally
    first = next(iter(tallies))
    return Findings([_figures(*each) for each in by_size.items()], first, tallies[first].typical_game())


def _figures(name: str, tallies: Tallies) -> BoardFigures:
    """Returns the averages for boards that are all of one size."""
    turns, claimed, claims, first_claim = (each["mean"] for each in _means(list(tallies.values())).values())
    games, tiles = sum(tally.turns.total() for tally in tallies.values()), len(next(iter(tallies)).board.tiles)
    return BoardFigures(name, games, turns, turns * SECONDS_PER_TURN / 60, claimed / tiles, claims, first_claim)


def _remarks(outcome: Outcome, tallies: Tallies) -> Iterator[str | Measure | Breakdown]:
    details, margin = outcome.details, outcome.margin_of_wins
    yield f"Each may be off by {margin:.1%}. The win is shared in {details['shared_wins']:.0%} of games."
    if walled := sum(arena.has_walled_edge for arena in tallies):
        yield "The edge is a wall" + ("." if walled == len(tallies) else f" on {walled:,} of the boards.")
    for name, label in MEASURES.items():
        yield Measure(label, details[name]["mean"], details[name]["interval"])
    yield Breakdown(COLUMNS, [_figures(start_of(arena.code), {arena: tally}) for arena, tally in tallies.items()])


def _with_careful_results(outcome: Outcome, win_shares: Sequence[float]) -> Outcome:
    mean, margin = fmean(win_shares), Z_95 * stdev(win_shares) / math.sqrt(len(win_shares))
    low, high, fair = max(0.0, mean - margin), min(1.0, mean + margin), 1 / outcome.players
    facts = {"games": len(win_shares), "wins": mean, "interval": [low, high], "strategy": CAREFUL_STRATEGY}
    rivals = "a greedy one" if outcome.players == 2 else f"{outcome.players - 1} greedy ones"
    remarks = [
        "",
        f"Against {rivals}, a careful player wins {mean:.0%} of {len(win_shares):,} games ({low:.0%} to {high:.0%}).",
        f"Luck alone would give {fair:.0%}, " + ("so skill counts." if low > fair else "so these games show no gain."),
    ]
    return outcome._replace(
        details={**outcome.details, "careful": facts},
        remarks=[*outcome.remarks, *remarks],
        footnote=f"{outcome.footnote}\n{CAREFUL_STRATEGY}",
    )
