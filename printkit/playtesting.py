"""Finds the length and fairness of a layout's game, by playing it many times or by exact calculation."""

from collections.abc import Callable

from printkit.block.playable import game_of
from printkit.core.hints import Flag, Wording
from printkit.core.problems import Problems, counted, mistake
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import make_plan
from printkit.engine.prepare.copies import build_without_printing
from printkit.play.report import Report
from printkit.play.simulation import LONGEST_GAME, Trial
from printkit.spec.load import Source

MOST_GAMES = 1_000_000


def run(
    source: Source,
    choices: Choices,
    players: int | None,
    games: int | None,
    progress: Callable[[int, int], None] | None,
    careful: bool = False,
) -> Report:
    """Playtests the game.

    If `players` or `games` is None, the game's usual number is taken. `progress` is called with the games played and
    the number wanted. `careful` asks for a simulated player who thinks ahead.
    """
    if games is not None and not 2 <= games <= MOST_GAMES:
        raise mistake(f"cannot play {counted(games, 'game')}", hint=f"choose 2 to {MOST_GAMES:,}")
    problems = Problems()
    plan = make_plan(source, choices, problems)
    problems.raise_errors()
    build = build_without_printing(plan, problems)
    game = game_of(build)
    problems.raise_errors()
    if careful and not game.block.has_careful_player:
        raise mistake("this game has no careful player to try", game.place, Wording("leave out ", Flag("careful")))
    outcomes = []
    for count in game.block.usual_players if players is None else (players,):
        outcomes.append(outcome := game.play(Trial(count, plan.seed, games, progress, careful)))
        game.block.add_warnings(game.content, count, build)
        if outcome.cut_off:
            message = f"{outcome.cut_off:.1%} of games were given up after {LONGEST_GAME:,} rolls"
            problems.warn(message, game.place, "the lengths leave them out: make the game shorter")
        elif games and 0 < outcome.games < games:
            problems.warn(f"the games are long, so only {outcome.games:,} were played", game.place, "ask for fewer")
        elif games and outcome.games > games:
            message = f"{games:,} games are too few for so many boards, so {outcome.games:,} were played"
            problems.warn(message, game.place, "ask for more")
    return Report(plan.title, plan.seed, outcomes, problems.warnings)
