"""The playtest and the checks, against known values and a plain reference simulation."""

import random
import statistics
from collections import Counter

import pytest
from reading import EXAMPLES

import printkit
from printkit.activities.race.rules import exact
from printkit.activities.race.rules.check import fatal_flaws, warnings
from printkit.activities.race.rules.playtest import playtest
from printkit.activities.race.rules.race import Race
from printkit.play.outcome import Distribution
from printkit.play.simulation import USUAL_GAMES, NeverEnds, Trial

EFFECTS = ["miss-turn", "roll-again", "wait-for-rescue", "restart", "repeat-move"]


class Endless(Exception):
    pass


def walk(race, square, steps):
    """Returns where one roll ends, or None if the pawn does not move."""
    end = None
    for _ in range(200):
        target = square + steps
        if not steps or (steps < 0 and square <= 1) or (target > race.squares and race.finish == "exact"):
            return end
        if target > race.squares:
            target = race.squares if race.finish == "reach" else race.squares - (target - race.squares)
        square = max(target, 1)
        for _ in range(200):
            if square not in race.jumps and race.effects.get(square) != "restart":
                break
            square = race.jumps.get(square, race.start)
        else:
            raise Endless
        end = square
        if race.effects.get(square) != "repeat-move":
            return end
    raise Endless


def reference_game(race, players, chance):
    """Returns the rolls, the turns and the winner, or None if the game does not end."""
    at, missing, waiting = [race.start] * players, set(), set()
    rolls = turns = 0
    while len(waiting) < players and turns < 2000:
        seat, turns = turns % players, turns + 1
        if seat in missing or seat in waiting:
            missing.discard(seat)
            continue
        effect = "roll-again"
        while effect == "roll-again":
            rolls += 1
            if (end := walk(race, at[seat], chance.choice(race.moves))) is None:
                break
            if end == race.squares:
                return rolls, turns, seat
            effect = race.effects.get(end)
            for other in [other for other in range(players) if other != seat and at[other] == end]:
                waiting.discard(other)
                if race.occupied == "swap" and end not in (0, 1, race.start):
                    at[other] = at[seat]
                    missing.discard(other)
            at[seat] = end
            {"miss-turn": missing, "wait-for-rescue": waiting}.get(effect, set()).add(seat)
    return None


def is_playable(race):
    def reachable(start):
        seen = [start]
        for square in seen:
            ends = {walk(race, square, steps) for steps in race.moves if square != race.squares}
            seen += ends - {None, *seen}
        return seen

    try:
        for source in race.jumps:
            walk(Race(race.squares, 1, (), "reach", "share", race.jumps, {}), source - 1, 1)
        return all(race.squares in reachable(square) for square in reachable(race.start))
    except Endless:
        return False


def random_race(chance):
    squares = chance.randint(6, 18)
    marked = chance.sample(range(1, squares), chance.randint(0, 5))
    split = chance.randint(0, len(marked))
    return Race(
        squares,
        chance.choice([0, 1, 1, 2]),
        tuple(chance.choices([-3, -1, 0, 1, 1, 2, 2, 3, 4, 6], k=chance.randint(2, 6))),
        chance.choice(["reach", "exact", "bounce"]),
        chance.choice(["share", "swap"]),
        {square: chance.randint(1, squares) for square in marked[:split]},
        {square: chance.choice(EFFECTS) for square in marked[split:]},
    )


def test_exactly_the_unplayable_tracks_are_refused():
    chance, verdicts = random.Random(1), Counter()
    for _ in range(1000):
        race = random_race(chance)
        verdicts[playable := is_playable(race)] += 1
        assert (not fatal_flaws(race)) == playable, race
    assert min(verdicts.values()) > 200


@pytest.mark.parametrize("players", [1, 2, 3])
def test_random_tracks_play_as_the_reference_does(players):
    chance, compared = random.Random(players), 0
    while compared < 25:
        race = random_race(chance)
        if (
            fatal_flaws(race)
            or exact.Solo(race, ignores_rescue=True).mean_turns > 40
            or "each other" in str(warnings(race, players))
        ):
            continue
        games = [game for game in (reference_game(race, players, chance) for _ in range(600)) if game]
        try:
            outcome = playtest(race, Trial(players, "test", 4000))
        except NeverEnds:
            assert not games
            continue
        assert outcome.stuck == pytest.approx(1 - len(games) / 600, abs=0.08)
        assert outcome.wins[0] == pytest.approx(sum(winner == 0 for *_, winner in games) / 600, abs=0.08)
        if len(games) > 200:
            compared += 1
            for length, values in zip((outcome.rolls, outcome.turns), zip(*games, strict=True), strict=False):
                assert length.mean == pytest.approx(
                    statistics.fmean(values), abs=4.5 * statistics.stdev(values) / len(values) ** 0.5 + 1e-9
                )
                assert sum(value < length.p90 for value in values) / len(values) < 0.96
                assert sum(value <= length.median for value in values) / len(values) > 0.4


def test_the_three_known_values(layout):
    plain = layout("- track: {squares: 35, moves: [-1, 2, 3, 4, -5, 6], finish: bounce}")
    assert printkit.playtest(plain, players=1).data["turns"]["mean"] == pytest.approx(30.86228, abs=5e-6)
    chutes = printkit.playtest(EXAMPLES / "chutes.yaml", players=1).data
    assert chutes["turns"]["mean"] == pytest.approx(39.22512, abs=5e-6)
    assert (chutes["method"], chutes["turns"]["median"], chutes["wins"]) == ("exact", 32, [1])
    pack = printkit.playtest("odds-and-evens").data
    low, high = pack["rolls"]["interval"]
    assert (pack["players"], pack["method"]) == (2, "simulated")
    assert low < 65.175 < high and high - low < 2 * 0.015 * 65.175
    assert pack["wins"][0] == pytest.approx(0.5015, abs=1.96 * 0.5 / pack["games"] ** 0.5)


def test_a_fitted_tail_is_close_to_the_exact_one():
    shares = {length: 0.001 * 0.999 ** (length - 1) for length in range(1, 200)}
    fitted = Distribution.exact(1000, shares)
    assert fitted.is_fitted and (fitted.median, fitted.p90) == pytest.approx((693, 2302), rel=0.002)


def test_a_remembered_playtest_is_that_of_its_own_track_and_seed(layout):
    def played(jumps, **choices):
        return printkit.playtest(layout(f"- track: {{squares: 6, jumps: {jumps}}}"), players=2, **choices).data

    played("{2: 5}")["landed_most"].clear()
    assert played("{2: 5}") == played("{2: 5}", games=USUAL_GAMES)
    assert played("{2: 4}")["rolls"] != played("{2: 5}")["rolls"] != played("{2: 5}", seed=2)["rolls"]
