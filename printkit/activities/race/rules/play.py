"""Several pawns on a track, played roll by roll."""

from collections.abc import Iterator

from printkit.activities.race.rules.race import Race
from printkit.core.rng import Stream
from printkit.play.simulation import LONGEST_GAME, Playthrough

FREE, MISSING, WAITING = range(3)


def games(race: Race, players: int, stream: Stream, landings: list[int]) -> Iterator[Playthrough]:
    """Plays games without end, and yields the result of each.

    It counts in `landings` the moves that end on each square.
    """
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
                    yield Playthrough(rolls, turns + 1, seat)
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
                    yield Playthrough(rolls, turns + 1, None, is_stuck)
                    break
                if effect == "roll-again":
                    continue
            elif rolls >= LONGEST_GAME:
                yield Playthrough(rolls, turns + 1, None)
                break
            turns += 1
            while states[seat := (seat + 1) % players]:
                turns += 1
                if states[seat] == MISSING:
                    states[seat] = FREE
