"""The playtest of boards, the teacher's page and lively boards, as a user meets them."""

import json
import random
import re
from pathlib import Path

import pytest
from reading import PAPERS, cut, items, picture, reader, structure, texts

import printkit
from printkit.activities.wall_off.rules.bots import scores
from printkit.activities.wall_off.rules.check import failures
from printkit.activities.wall_off.rules.code import board_from

TWO = {"small": 1, "large": 1}
GRASS = "[" + ", ".join(["g g g g g g"] * 6) + "]"


def test_the_json_has_each_printed_board(cli):
    arguments = ("wall-off", "--set=small=2", "--set=large=1", "--seed=5", "--games=13", "--players=6", "--json")
    data = json.loads(output := cli("playtest", *arguments).stdout)
    printed = items(printkit.build("wall-off", seed=5, options={"small": 2, "large": 1}), "tiles")
    assert [board["code"] for board in data["boards"]] == [item["code"] for item in printed]
    assert (data["games"], [board["games"] for board in data["boards"]]) == (13, [5, 4, 4])
    assert len(data["wins"]) == 6 and sum(data["wins"]) == pytest.approx(1)
    assert data["minutes"]["mean"] == pytest.approx(data["turns"]["mean"] * data["seconds_per_roll"] / 60)
    for name in ("turns", "claimed", "claims", "first_claim"):
        mean, (low, high) = data[name]["mean"], data[name]["interval"]
        assert low < mean < high
        assert mean == pytest.approx(sum(board[name]["mean"] * board["games"] for board in data["boards"]) / 13)
    assert cli("playtest", *arguments).stdout == output


def test_what_cannot_be_played_as_asked_is_said(cli, layout, refused):
    for players in (1, 7):
        assert "for 2 to 6 players" in cli("playtest", "wall-off", "--players", players).stderr
    (warning,) = printkit.playtest("wall-off", games=2, options=TWO).warnings
    assert "so 4 were played" in warning.message
    assert "no careful player" in cli("playtest", layout("- track: 6"), "--careful").stderr
    assert "only a random board" in refused(f"- tiles: {{pick: lively, rows: {GRASS}}}")


def test_a_board_with_nothing_to_claim_has_no_first_claim(cli, layout):
    name = layout(f"- tiles: {{size: 50mm, rows: {GRASS}}}\n- playtest: {{games: 4}}")
    data = printkit.playtest(name, games=4).data
    assert (data["claims"]["mean"], data["first_claim"]["mean"], data["wins"]) == (0, None, [0.5, 0.5])
    assert "none" in cli("playtest", name, "--games=4", "--careful").stdout
    assert "A 0, B 0" in " ".join(texts(printkit.build(name).pdf))


def test_a_walled_edge_is_printed_and_makes_a_faster_game(layout):
    plain, walled = (layout(f"- tiles: {{edge: {edge}}}", name=f"{edge}.yaml") for edge in ("open", "wall"))
    slow, fast = (printkit.playtest(name, games=40).data for name in (plain, walled))
    assert slow["boards"][0]["code"] == fast["boards"][0]["code"]
    assert fast["first_claim"]["interval"][1] < slow["first_claim"]["interval"][0]
    assert fast["turns"]["interval"][1] < slow["turns"]["interval"][0]
    for name, shade in ((plain, 255), (walled, 0)):
        (board,) = items(result := printkit.build(name), "tiles")
        x, y, _, _ = board["box"]
        channel = cut(picture(result.pdf), (x + 8, y + board["channel"] / 2 - 0.25, 5, 0.5))
        assert channel.convert("L").getextrema() == (shade, shade)


def test_a_careful_player_beats_a_greedy_one(cli, layout):
    name = layout("- tiles: {grid: 6x6}")
    data = printkit.playtest(name, games=80, careful=True).data
    careful = data.pop("careful")
    assert careful["games"] == 80 and 0.5 < careful["interval"][0] < careful["wins"]
    assert data == printkit.playtest(name, games=80).data
    assert "Against 2 greedy ones" in cli("playtest", name, "--games=3", "--players=3", "--careful").stdout


@pytest.mark.parametrize("only", [(), ("board",)])
@pytest.mark.parametrize("other", ["track: 9", "the-board", "bingo: {cards: 2, data: [a, b, c, d, e, f, g, h, i, j]}"])
def test_another_game_goes_before_the_boards(other, only):
    game = f"  - {{name: game, blocks: [{other}]}}\n"
    Path("alone.yaml").write_text(f"printkit: 1\ntitle: T\nsections:\n{game}")
    # This board would bring warnings if it were so much as prepared.
    board = f"  - {{name: board, blocks: [tiles: {{rows: {GRASS}}}]}}\n"
    Path("both.yaml").write_text(f"printkit: 1\ntitle: T\nsections:\n{board}{game}")
    alone, both = printkit.playtest("alone.yaml", games=10), printkit.playtest("both.yaml", games=10, only=only)
    assert both.data == alone.data
    assert [each.message for each in both.warnings] == [each.message for each in alone.warnings]


@pytest.mark.parametrize("large_print", [False, True])
def test_the_teacher_s_page_shows_a_game_that_was_played(large_print):
    Path("game.yaml").write_text(
        "printkit: 1\nsections:\n  - {repeat: 2, blocks: [tiles]}\n  - {name: teacher, blocks: [playtest: {games: 20}]}"
    )
    result = printkit.build("game.yaml", only=["teacher"], large_print=large_print)
    text, (outcome,) = " ".join(texts(result.pdf)), printkit.playtest("game.yaml", games=20).outcomes
    assert len(texts(result.pdf)) == 1 or large_print
    assert f"{outcome.turns.mean:.0f} turns" in text and f" {outcome.details['claims']['mean']:.1f} " in text
    game = outcome.findings.typical_game
    totals = "A {}, B {}".format(*scores(game, 2))
    assert f"this game in {len(game)} turns" in text and totals in text
    letters = re.findall("[AB]", text.partition(totals)[2])
    assert letters == ["AB"[turn.seat] for turn in game for _ in turn.won]
    assert any(alt and totals in " ".join(alt.split()) for _, alt, _ in structure(reader(result.pdf)))


def test_lively_boards_pass_every_check(build):
    chance = random.Random(12)
    grids = [f"{chance.randint(6, 12)}x{chance.randint(6, 12)}" for _ in range(12)]
    result = build("\n".join(f"- tiles: {{grid: {grid}, pick: lively}}" for grid in grids))
    boards = items(result, "tiles")
    assert len(boards) == 12 and result.warnings == []
    for item in boards:
        assert failures(board_from(item["code"]), tuple(number for row in item["areas"] for number in row)) == []


@pytest.mark.parametrize("counts", [{"small": 8, "large": 0}, {"small": 0, "large": 5}])
def test_lively_boards_give_a_fifth_more_claims(counts):
    ordinary, lively = (
        printkit.playtest("wall-off", games=32, options={**counts, "pick": pick}).data["claims"]
        for pick in ("any", "lively")
    )
    assert lively["interval"][0] > 1.2 * ordinary["mean"]


def test_an_own_set_is_played_and_can_be_lively(layout):
    tiles = "a: {picture: 🚀, home: true}, b: {picture: 🌀, joins: true}, "
    tiles += "c: {picture: 🌞}, d: {picture: 🪐}, e: {picture: 🍎}"
    claims = {}
    for pick in ("any", "lively"):
        name = layout(
            f"- tiles: {{set: s, pick: {pick}}}", f"tile-sets: {{s: {{tiles: {{{tiles}}}}}}}", section="repeat: 4"
        )
        claims[pick] = printkit.playtest(name, games=60).data["claims"]["mean"]
    assert claims["lively"] > 1.2 * claims["any"] > 0


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_teacher_s_page_is_one_page_that_names_both_variations(language):
    for size in PAPERS:
        # The walled edge adds a sentence to the page.
        result = printkit.build("wall-off", size, options={**TWO, "edge": "wall"}, only="teacher", language=language)
        (text,) = texts(result.pdf)
        assert "pick=lively" in text and "edge=wall" in text


def test_the_figures_for_the_variations_are_still_true():
    def means(**options):
        # This repeats the measurement on the same boards, with a tenth of its games.
        data = printkit.playtest("wall-off", seed="fresh", games=120, options={"small": 60, "large": 0, **options}).data
        return {name: data[name]["mean"] for name in ("claims", "minutes", "first_claim")}

    usual, lively, walled = means(), means(pick="lively"), means(edge="wall")
    text = texts(printkit.build("wall-off", options={**TWO, "edge": "wall"}, only="teacher").pdf)[0]
    printed = re.findall(r"([\d.]+)(?: claims| minutes)? in place of (\d+(?:\.\d)?)", " ".join(text.split()))
    measured = [(lively, "claims"), (walled, "minutes"), (walled, "first_claim")]
    for figures, (changed, name) in zip(printed, measured, strict=True):
        assert [*map(float, figures)] == pytest.approx([changed[name], usual[name]], rel=0.08)
    assert lively["minutes"] == pytest.approx(usual["minutes"], rel=0.04)
