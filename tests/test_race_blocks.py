import itertools
import json
import math
import re
from contextlib import closing

import pypdfium2
import pytest
from PIL import ImageChops
from reading import EXAMPLES, PAPERS, cut, items, overlap, picture, text_in, texts

import printkit
from printkit.activities.race.route import route
from printkit.blocks.die import BORDER, FACES, TABS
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
        ("- track: {squares: 20, special: {at: 3, effect: restart, color: '#000080'}}\n- die", "too dark"),
    ],
)
def test_likely_slips_get_a_warning(build, blocks, expected):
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
    assert "no game to playtest" in cli("playtest", "wall-off").stderr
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


@pytest.mark.parametrize(("size", "options", "pages"), [("a4", {}, 6), ("letter", {}, 6), ("a5", {"piece": "28mm"}, 8)])
def test_the_board(size, options, pages):
    result = printkit.build("the-board", size, options=options)
    sections = [page["section"] for page in result.manifest["pages"]]
    fields, pieces = items(result, "field"), items(result, "piece")
    assert len(sections) == pages
    assert [each["text"] for each in fields + pieces] == [str(number) for number in range(3, 19)] * 3
    assert max(max(piece["box"][2:]) for piece in pieces) < min(min(field["box"][2:]) for field in fields)
    for words, section in (("The board", "board"), ("Spare pieces", "spare"), ("The score pad", "scores")):
        assert f"{words}, page {sections.index(section) + 1} " in texts(result.pdf)[0]
    for page in range(pages):
        red, _, blue = picture(result.pdf, page, 1).split()
        assert ImageChops.difference(red, blue).getbbox() is None


def test_the_teacher_s_page_gives_the_playtest_s_figures(layout):
    name = layout("- track: 12\n- playtest: 1")
    rolls = printkit.playtest(name, players=1).data["rolls"]
    page = " ".join(texts(printkit.build(name).pdf))
    assert re.findall(r"(\d+) rolls", page) == [f"{rolls[key]:.0f}" for key in ("mean", "median", "p90")]
    assert "numbers up to 12" in page and "Counting back" not in page


@pytest.mark.parametrize(("shape", "height"), [("circle", 30), ("square", 30), ("hexagon", 25.98), ("pawn", 120)])
def test_pieces_are_true_to_size_and_flow_on(build, shape, height):
    result = build(f"- pieces: {{labels: 1..40, shape: {shape}, size: 3cm, copies: 2}}")
    assert result.pages > 1
    assert [piece["text"] for piece in items(result, "piece")] == [str(1 + number // 2) for number in range(80)]
    assert {tuple(piece["box"][2:]) for piece in items(result, "piece")} == {(30, height)}
    assert all("5 cm / 2 in" in page for page in texts(result.pdf))
    alone = picture(build(f"- pieces: {{shape: {shape}, size: 3cm}}").pdf, per_mm=10).crop((0, 0, 2100, 2000))
    left, top, right, bottom = ImageChops.invert(alone).getbbox()
    assert (right - left, bottom - top) == pytest.approx((303.5, height * 10 + 3.5), abs=2.5)


def test_six_and_nine_have_a_bar_below(build):
    result = build("- pieces: {labels: [6, 9, 8], shape: square, size: 40mm}")
    image, marks = picture(result.pdf).convert("1", dither=None), []
    for piece in items(result, "piece"):
        x, y, *_ = piece["box"]
        inked_rows = cut(image, (x + 2, y + 2, 36, 36)).point(lambda value: 255 - value).getprojection()[1]
        marks.append(sum(inked for inked, _ in itertools.groupby(inked_rows)))
    assert marks == [2, 2, 1]


def test_the_net_folds_into_a_die_with_one_tab_at_each_open_edge():
    # Roll a cube over the net: each face learns its normal and which ways are right and down.
    def minus(axis):
        return tuple(-part for part in axis)

    frames = {FACES[0]: ((0, 0, 1), (1, 0, 0), (0, 1, 0))}
    for cell in [FACES[0], 1 + 2j]:
        out, right, down = frames[cell]
        for way, frame in (
            (1, (right, minus(out), down)),
            (-1, (minus(right), out, down)),
            (1j, (down, right, minus(out))),
            (-1j, (minus(down), right, out)),
        ):
            if cell + way in FACES:
                frames.setdefault(cell + way, frame)
    assert all(frames[FACES[index]][0] == minus(frames[FACES[5 - index]][0]) for index in range(3))
    tabs = {}
    for start, end in zip(BORDER, (*BORDER[1:], BORDER[0]), strict=True):
        inward = (end - start) * 1j
        middle = (start + end + inward) / 2
        out, right, down = frames[complex(math.floor(middle.real), math.floor(middle.imag))]
        edge = tuple(o - inward.real * r - inward.imag * d for o, r, d in zip(out, right, down, strict=True))
        tabs[edge] = tabs.get(edge, 0) + (start in TABS)
    assert list(tabs.values()) == [1] * 7


def test_dice_spinners_pads_and_checklists_print_their_words(build):
    result = build(
        """
        - die: [who, no, what]
        - spinner: [red, 007, Q&A]
        - score-pad: {names: [Owls], players: 2, rounds: 3, copies: 2}
        - checklist: [Scissors, "**Glue**"]
        """,
        "words: {total: Summe}",
    )
    words = " ".join(texts(result.pdf)).split()
    assert [words.count(word) for word in ("who", "no", "007", "Q&A", "Owls", "Summe", "Glue")] == [2, 2, 1, 1, 2, 2, 1]


def test_a_block_never_spills_out_of_its_column(refused):
    assert "9.0 mm too wide" in refused("- row: [text: a, spinner: {size: 100mm}]")
