"""How a race plays: exactly for one pawn, and by simulation for more."""

from printkit.games.outcome import NeverEnds, Outcome, Trial, simulate
from printkit.games.race.check import named
from printkit.games.race.exact import Solo
from printkit.games.race.play import games
from printkit.games.race.rules import Race

SECONDS_PER_ROLL = 10


def playtest(race: Race, trial: Trial) -> Outcome:
    if trial.players == 1:
        solo = Solo(race)
        if not solo.chance_to_finish:
            waits = race.rescue_squares
            raise NeverEnds(f"a lone pawn always ends up waiting on {named(waits)}" if waits else "it is too long")
        chance = min(1.0, round(solo.chance_to_finish, 12))
        outcome = Outcome(1, "exact", 0, *solo.lengths(), [chance], SECONDS_PER_ROLL, stuck=1 - chance)
        landings = solo.landings()
    else:
        counts = [0] * (race.squares + 1)
        outcome = simulate(games(race, trial.players, trial.stream("race"), counts), trial, SECONDS_PER_ROLL)
        landings = {square: count / outcome.games for square, count in enumerate(counts) if count}
    busiest = sorted(landings.keys() - {0, race.squares}, key=lambda square: (-landings[square], square))[:5]
    most = [{"square": square, "landings": landings[square]} for square in busiest]
    return outcome._replace(details={"landed_most": most, "landed_never": race.never_landed_on})
