"""Playtests a race, exactly for one pawn and by simulation for more."""

from printkit.activities.race.rules.check import list_squares
from printkit.activities.race.rules.exact import Solo
from printkit.activities.race.rules.play import games
from printkit.activities.race.rules.race import Race
from printkit.play.outcome import Outcome
from printkit.play.simulation import NeverEnds, Trial, remembered, simulate

SECONDS_PER_ROLL = 10


@remembered
def playtest(race: Race, trial: Trial, seconds_per_roll: int = SECONDS_PER_ROLL) -> Outcome:
    if trial.players == 1:
        solo = Solo(race)
        if not solo.chance_to_finish:
            rescue_squares = race.rescue_squares
            raise NeverEnds(
                f"a lone pawn always ends up waiting on {list_squares(rescue_squares)}"
                if rescue_squares
                else "it is too long"
            )
        chance = min(1.0, round(solo.chance_to_finish, 12))
        outcome = Outcome(1, "exact", 0, *solo.lengths(), [chance], seconds_per_roll, stuck=1 - chance)
        landings = solo.landings()
    else:
        counts = [0] * (race.squares + 1)
        outcome = simulate(games(race, trial.players, trial.stream("race"), counts), trial, seconds_per_roll)
        landings = {square: count / outcome.games for square, count in enumerate(counts) if count}
    busiest = sorted(landings.keys() - {0, race.squares}, key=lambda square: (-landings[square], square))[:5]
    landed_most = [{"square": square, "landings": landings[square]} for square in busiest]
    details = {"landed_most": landed_most, "landed_never": race.never_landed_on}
    remarks = []
    if outcome.stuck:
        remarks.append(
            f"{outcome.stuck:.1%} of games end with all waiting for rescue, and are left out of the lengths."
        )
    if busiest:
        listed = ", ".join(f"{square} ({landings[square]:,.1f})" for square in busiest)
        remarks.append(f"Landed on most, times a game: {listed}")
    remarks.append(f"Never landed on: {list_squares(race.never_landed_on) if race.never_landed_on else 'none'}")
    return outcome._replace(details=details, remarks=remarks)
