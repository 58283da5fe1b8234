"""Finds what keeps a race from working, before it is printed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.activities.race.rules.exact import Solo
from printkit.activities.race.rules.play import games
from printkit.activities.race.rules.race import Race
from printkit.core.rng import Stream
from printkit.play.simulation import LONGEST_GAME

# A race is absurdly long if one pawn needs more turns than this. At ten seconds each, two players would need nearly
# three hours.
ABSURD_LENGTH = 500


class Flaw(NamedTuple):
    """Describes something that is wrong with a race, and how to fix it."""

    message: str
    fix: str
    # These squares may be to blame, so the message points to where one of them is written.
    squares: Sequence[int] = ()


def fatal_flaws(race: Race) -> list[Flaw]:
    """Returns the mistakes that make the race unplayable."""
    return list(_endless_moves(race)) or list(_dead_ends(race))


def warnings(race: Race, players: int) -> list[Flaw]:
    """Returns the lesser flaws of a race that has no fatal ones. They may spoil a game, but the race can be played."""
    return [
        *_unused_start_square(race),
        *_deadlock(race, players),
        *(list(_absurd_length(race)) or _standstill(race, players)),
    ]


def _unused_start_square(race: Race) -> Iterator[Flaw]:
    is_marked = race.start in race.jumps or race.start in race.effects
    if is_marked and not any(race.start in move.stops for moves in race.table.values() for move in moves):
        message = f"pawns begin on square {race.start} and never land there, so what is on it never happens"
        yield Flaw(message, "add 'start: 0' to begin off the board", [race.start])


def _deadlock(race: Race, players: int) -> Iterator[Flaw]:
    if len(rescue_squares := race.rescue_squares) >= players:
        who = "a lone pawn" if players == 1 else f"all {players} players"
        message = f"{who} can end up waiting for rescue on {list_squares(rescue_squares)}, and then the game never ends"
        yield Flaw(
            message,
            f"keep fewer such squares than players, or have at least {len(rescue_squares) + 1} play",
            rescue_squares,
        )


def _absurd_length(race: Race) -> Iterator[Flaw]:
    if (turns := Solo(race, ignores_rescue=True).mean_turns) > ABSURD_LENGTH:
        length = f"about {turns:,.0f}" if turns < 1e9 else "over a billion"
        message = f"this game is absurdly long: one pawn needs {length} turns on average"
        yield Flaw(message, "shorten the track, or send pawns back less often")


def _standstill(race: Race, players: int) -> Iterator[Flaw]:
    """Yields a flaw if pawns undo each other's moves forever in trial games, though each alone would finish."""
    played = games(race, players, Stream("standstill"), [0] * (race.squares + 1))
    if all(game.winner is None and not game.is_stuck for game in islice(played, 3)):
        message = f"{players} players keep each other from finishing: trial games ran past {LONGEST_GAME:,} rolls"
        yield Flaw(message, "give the die more different moves, or let pawns share squares")


def list_squares(squares: Sequence[int]) -> str:
    """Lists squares for a message, as in "square 3" or "squares 3, 7 to 12"."""
    runs: list[list[int]] = []
    for square in sorted(squares):
        if runs and runs[-1][-1] == square - 1:
            runs[-1].append(square)
        else:
            runs.append([square])
    parts = [f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs]
    listed = ", ".join(parts[:12]) + (" and more" if len(parts) > 12 else "")
    return f"square{'s' * (len(squares) > 1)} {listed}"


def _endless_moves(race: Race) -> Iterator[Flaw]:
    seen: set[frozenset[int]] = set()
    # A cycle of jumps is a mistake even on squares that no pawn can reach, so every jump is tried.
    tried = [(source - 1, 1, race.move(source - 1, 1)) for source in race.jumps]
    tried = [each for each in tried if race.jumps.keys() >= set(each[2].stops)]
    tried += [(at, *pair) for at, moves in race.table.items() for pair in zip(race.moves, moves, strict=True)]
    for square, steps, move in tried:
        if move.is_endless and frozenset(loop := move.stops[move.stops.index(move.end) :]) not in seen:
            seen.add(frozenset(loop))
            chain = " → ".join(map(str, loop[:20]))
            if race.jumps.keys() >= set(loop):
                yield Flaw(f"a chain of jumps repeats forever: {chain}", "remove one of these jumps", loop)
            else:
                message = f"a move of {steps} from square {square} repeats forever: {chain}"
                yield Flaw(message, f"move or remove what is on square {move.end}", loop)


def _dead_ends(race: Race) -> Iterator[Flaw]:
    """Yields a flaw if a pawn can reach squares from which it can never finish."""
    sources = defaultdict(list)
    for square, moves in race.table.items():
        for move in moves:
            sources[move.end].append(square)
    can_finish, to_visit = {race.squares}, [race.squares]
    while to_visit:
        new = set(sources[to_visit.pop()]) - can_finish
        can_finish |= new
        to_visit += new
    if trapped := [square for square in race.table if square not in can_finish]:
        ahead = [stop for move in race.table[trapped[-1]] for stop in move.stops[:-1]]
        message = f"the finish, square {race.squares}, cannot be reached from {list_squares(trapped)}"
        yield Flaw(message, "change the moves, the way to finish, or what sends pawns back", ahead)
