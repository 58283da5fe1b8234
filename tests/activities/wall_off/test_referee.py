"""The referee and the bots, against a plain referee and against known values."""

import math
import random
from collections import Counter

import pytest
from plain_referee import PlainGame, lines_of

import printkit
from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.bots import careful, greedy, play
from printkit.activities.wall_off.rules.placements import members
from printkit.activities.wall_off.rules.referee import Referee
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet
from printkit.core.rng import Stream

FIRST_BOARD = "8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT"
SEVEN = TileSet("seven", tuple("abcdefg"), frozenset({1, 4, 6}), frozenset({0, 4}), 4)
FOUR = TileSet("four", tuple("abcd"), frozenset({3}), frozenset(), 2)


def as_lines(placement):
    return lines_of([(int(dot.real), int(dot.imag)) for dot in placement.junctions])


@pytest.mark.parametrize("seed", range(6))
def test_each_turn_is_as_a_plain_referee_says(seed):
    chance, tile_set, players = random.Random(seed), (WALL_OFF, SEVEN, FOUR)[seed % 3], 2 + seed % 5
    columns, rows = chance.choice([(6, 6), (7, 6), (6, 7)])
    board = Board(columns, rows, bytes(chance.choices(range(len(tile_set.names)), k=columns * rows)), tile_set)
    referee, plain = Referee(board, seed % 2), PlainGame(board, seed % 2)
    bots = [careful] + [greedy] * (players - 1)
    turns, state, placements = play(referee, bots, Stream(seed)), referee.new_game(), referee.placements
    for number, turn in enumerate(turns):
        assert plain.has_area_left() and turn.seat == number % players
        effects = plain.effects(plain.walls(turn.roll))
        options = members(state.allowed & placements.of_roll[turn.roll])
        found = [(as_lines(placements.all[each]), bool(state.closing >> each & 1)) for each in options]
        assert Counter(found) == Counter((wall, closes) for wall, (closes, _) in effects.items())
        assert bool(turn.wall) == bool(effects)
        if turn.wall:
            closes, areas = effects[as_lines(turn.wall)]
            won = [map(placements.spot, members(area)) for area in turn.won]
            assert {frozenset((spot.real, spot.imag) for spot in area) for area in won} == areas
            assert sum(map(len, areas)) == max(sum(map(len, others)) for _, others in effects.values())
            if bots[turn.seat] is greedy and closes and not areas:
                assert all(closes for closes, _ in effects.values())
            plain.draw(as_lines(turn.wall), areas)
            assert referee.draw(state, placements.all.index(turn.wall)) == turn.won
    passes = "".join("-" if turn.wall else "p" for turn in turns)
    assert "p" * 2 * players not in passes[:-1]
    assert not plain.has_area_left() or passes.endswith("p" * 2 * players)
    assert plain.claimed


def test_the_greedy_player_chooses_evenly_among_equals():
    referee, stream = Referee(Board(6, 6, bytes(36)), False), Stream("even")
    state, options = referee.new_game(), referee.placements.of_roll[1]
    chosen = Counter(greedy(referee, state, options, stream) for _ in range(8400))
    assert len(chosen) == 84 and 60 < min(chosen.values()) < max(chosen.values()) < 140


@pytest.mark.parametrize(
    ("players", "known"),
    [
        (2, {"claimed": (28.7, 0.3), "claims": (4.95, 0.05), "first_claim": (18.0, 0.25)}),
        (4, {"claimed": (30.5, 0.3), "claims": (5.23, 0.05), "first_claim": (18.3, 0.25)}),
    ],
)
def test_the_means_are_the_known_ones(layout, players, known):
    data = printkit.playtest(layout(f"- tiles: {{code: {FIRST_BOARD}}}"), players, games=300).data
    for name, (value, margin) in known.items():
        mean, (_, high) = data[name]["mean"], data[name]["interval"]
        # Six comparisons at 95% would fail too often by chance.
        assert abs(mean - value) < 1.4 * math.hypot(margin, high - mean), name
