import itertools
import json
import re
from contextlib import closing

import pypdfium2
import pytest
from reading import EXAMPLES, PAPERS, cut, items, overlap, picture, text_in, texts

import printkit
from printkit.activities.race.route import route
from printkit.core.geometry import Size


@pytest.mark.parametrize("form", ["rows", "spiral"])
@pytest.mark.parametrize("room", [Size(186, 230), Size(255, 140), Size(90, 40)])
def test_any_count_makes_one_unbroken_route(form, room):
    for count in range(2, 102):
        squares, size = route(count, form, room)
        assert len(squares) == count and size.width <= room.width + 0.01 and size.height <= room.height + 0.01
        for square, following in itertools.pairwise(squares):
            way, step = square.leaving, (following.box.middle - square.box.middle) / square.leaving
            assert step.real == pytest.approx(sum(each.box[3 if way.imag else 2] for each in (square, following)) / 2)
        assert not any(overlap(a.box, b.box) for a, b in itertools.combinations(squares, 2))
        if count >= 10:
            assert size.width * size.height > 0.7 * room.width * room.height


def test_each_square_shows_its_number_and_its_label_as_typed():
    result = printkit.build(EXAMPLES / "reading-race.yaml")
    labels = itertools.cycle(["no", "yes", "on", "off", "said", "could", "because", "don't", "people", "007"])
    for number, square, label in zip(range(1, 25), items(result, "square"), labels, strict=False):
        assert square["number"] == number
        assert text_in(result.pdf, 0, square["box"]).split()[:2] == [str(number), label]


@pytest.mark.parametrize("command", ["build", "check", "playtest"])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("moves: [2, 4]\nfinish: exact", ":6:.*square 20, cannot be reached from squares 1, 3, 5"),
        ("jumps: {3: 9,\n  9: 3}", ":6:.*a chain of jumps repeats forever: 3 → 9 → 3"),
        ("finish: bounce\nspecial: {at: 18, effect: repeat-move}", ":7:.*a move of 4 from square 14 repeats forever"),
        ("jumps: {3: 21}", ":6:.*from 3 to 21 leaves the track"),
        ("jumps: {3: 9}\nspecial: {at: 3, effect: restart}", r":7:.*square 3 has two effects: a jump \(line 6\)"),
        ("special: {at: 10..15, effect: restart}", ":6:.*cannot be reached from squares 1 to 9"),
        ("special: {at: 20, effect: miss-turn}", "square 20, which is the finish"),
    ],
)
def test_a_game_that_cannot_work_is_refused(cli, layout, command, keys, expected):
    done = cli(command, layout("- track:\n    squares: 20\n    " + keys.replace("\n", "\n    ")))
    assert done.exit_code == 1 and re.search(expected, done.stderr)


def test_deadlocks_and_absurd_lengths_are_told(cli, layout):
    waits = layout("- track: {squares: 20, special: {at: [5, 9], effect: wait-for-rescue}}")
    assert "all 2 players can end up waiting for rescue on squares 5, 9" in cli("check", waits).stderr
    assert 0.05 < printkit.playtest(waits).data["stuck"] < 0.5
    assert not printkit.playtest(waits, players=3, games=200).warnings
    assert (
        "keep each other from finishing"
        in cli("check", layout("- track: {squares: 9, moves: 1, occupied: swap}")).stderr
    )
    endless = layout("- track: {squares: 100, moves: [1, -2]}")
    assert "absurdly long" in cli("check", endless).stderr
    assert printkit.playtest(endless, players=1).data["rolls"]["mean"] > 1e20
    assert "no game finished" in cli("playtest", endless).stderr


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ("- track: {squares: 20, jumps: {1: 10}}", "add 'start: 0'"),
        ("- track: 20\n- spinner: 1..3", "give the track 'moves: [1, 2, 3]'"),
    ],
)
def test_likely_mistakes_get_a_warning(build, blocks, expected):
    (warning,) = build(blocks).warnings
    assert expected in str(warning)


def test_long_labels_stay_below_the_numbers(build):
    result = build("- track: {squares: 24, labels: [Name three animals that live on a farm], jumps: {3: 17}}")
    with closing(pypdfium2.PdfDocument(result.pdf)) as document:
        runs = [run.get_bounds() for run in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    boxes = [(left, bottom, right - left, top - bottom - 1.5) for left, bottom, right, top in runs]
    assert len(boxes) > 72 and not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))


def test_the_playtest_command(cli, layout):
    chutes = EXAMPLES / "chutes.yaml"
    assert "39.22512" in cli("playtest", chutes, "--players", 1).stdout
    first, again, other = (cli("playtest", chutes, "--games", 300, "--json", "--seed", seed).stdout for seed in "aab")
    data = json.loads(first)
    assert first == again and data["rolls"] != json.loads(other)["rolls"]
    assert (data["games"], sum(data["wins"])) == (300, pytest.approx(1))
    even = printkit.playtest(layout("- track: {squares: 7, moves: [2], jumps: {3: 5}}"), players=1).data
    assert (even["landed_most"], even["landed_never"]) == ([{"square": 5, "landings": 1}], [2, 4, 6])
    assert "no game to playtest" in cli("playtest", "flash-cards").stderr
    assert "3 to 5 players" in cli("playtest", "the-board", "--players", 2).stderr


@pytest.mark.parametrize("size", PAPERS)
def test_odds_and_evens(size):
    result = printkit.build("odds-and-evens", size)
    pages, squares = result.manifest["pages"], items(result, "square")
    assert [page["section"] for page in pages] == ["rules", "board", "pawns"]
    assert pages[1]["width"] > pages[1]["height"]
    assert len(squares) == 35 and min(min(square["box"][2:]) for square in squares) >= 22
    assert [square["number"] for square in squares if "effect" in square] == [6, 9, 12, 16, 18, 21, 23, 26, 29]
    assert "1 back 2 forward 3 forward 4 forward 5 back 6 forward" in texts(result.pdf)[1]


def test_the_teacher_s_page_gives_the_playtest_s_figures(layout):
    name = layout("- track: 12\n- playtest: 1")
    rolls = printkit.playtest(name, players=1).data["rolls"]
    page = " ".join(texts(printkit.build(name).pdf))
    assert re.findall(r"(\d+) rolls", page) == [f"{rolls[key]:.0f}" for key in ("mean", "median", "p90")]
    assert "numbers up to 12" in page and "Counting back" not in page


def test_a_square_s_text_may_be_a_symbol(build):
    def printed(text):
        return build(f"- track: {{squares: 6, special: {{at: 3, text: '{text}'}}}}")

    star, heart = printed(":star:"), printed(":heart:")
    box = items(star, "square")[2]["box"]
    assert text_in(star.pdf, 0, box) == "3"
    assert cut(picture(star.pdf), box).tobytes() != cut(picture(heart.pdf), box).tobytes()
