"""How a race plays: exactly for one pawn, and by simulation for more."""

from collections.abc import Iterator

from printkit.core.rng import Stream
from printkit.games.outcome import LONGEST_GAME, Game, NeverEnds, Outcome, Trial, simulate
from printkit.games.race.check import named
from printkit.games.race.exact import Solo
from printkit.games.race.rules import Race

SECONDS_PER_ROLL = 10
FREE, MISSING, WAITING = range(3)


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


def games(race: Race, players: int, stream: Stream, landings: list[int]) -> Iterator[Game]:
    """Game after game. Each square's count in `landings` grows as moves end on it."""
    table = {at: [(bool(move.stops), move.end, move.effect) for move in moves] for at, moves in race.table.items()}
    faces = stream.endless(len(race.moves))
    finish, swaps, shared = race.squares, race.occupied == "swap", (0, 1, race.start)
    while True:
        places, states = [race.start] * players, [FREE] * players
        seat = rolls = turns = 0
        for face in faces:
            origin = places[seat]
            has_moved, end, effect = table[origin][face]
            rolls += 1
            if has_moved:
                landings[end] += 1
                if end == finish:
                    yield Game(rolls, turns + 1, seat)
                    break
                if end in places and (swaps or effect == "wait-for-rescue"):
                    for other in range(players):
                        if places[other] == end and other != seat:
                            if swaps and end not in shared:
                                places[other], states[other] = origin, FREE
                            elif effect == "wait-for-rescue":
                                states[other] = FREE
                places[seat] = end
            if effect:
                states[seat] = MISSING if effect == "miss-turn" else WAITING if effect == "wait-for-rescue" else FREE
                if (is_stuck := states.count(WAITING) == players) or rolls >= LONGEST_GAME:
                    yield Game(rolls, turns + 1, None, is_stuck)
                    break
                if effect == "roll-again":
                    continue
            elif rolls >= LONGEST_GAME:
                yield Game(rolls, turns + 1, None)
                break
            turns += 1
            while states[seat := (seat + 1) % players]:
                turns += 1
                if states[seat] == MISSING:
                    states[seat] = FREE
