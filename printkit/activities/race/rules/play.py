"""Simulates a race between several pawns, roll by roll."""

from collections.abc import Iterator

from printkit.activities.race.rules.race import Race
from printkit.core.rng import Stream
from printkit.play.simulation import LONGEST_GAME, Playthrough

FREE, MISSES_TURN, AWAITS_RESCUE = range(3)


def games(race: Race, players: int, stream: Stream, landings: list[int]) -> Iterator[Playthrough]:
    """Plays games without end, and yields the result of each.

    It counts in `landings` the moves that end on each square.
    """
    table = {at: [(bool(move.stops), move.end, move.effect) for move in moves] for at, moves in race.table.items()}
    faces = stream.endless(len(race.moves))
    finish, swaps, no_swap_squares = race.squares, race.occupied == "swap", (0, 1, race.start)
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
                            if swaps and end not in no_swap_squares:
                                places[other], states[other] = origin, FREE
                            elif effect == "wait-for-rescue":
                                states[other] = FREE
                places[seat] = end
            if effect:
                states[seat] = (
                    MISSES_TURN if effect == "miss-turn" else AWAITS_RESCUE if effect == "wait-for-rescue" else FREE
                )
                if (is_stuck := states.count(AWAITS_RESCUE) == players) or rolls >= LONGEST_GAME:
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
                if states[seat] == MISSES_TURN:
                    states[seat] = FREE
