"""Ladders, slides and arrows keep clear of the type, as measured in the PDF."""

import random
from itertools import combinations, product

import pytest
import yaml
from drawing import flag
from jump_ink import Measured
from reading import EXAMPLES, PAPERS, cut, items, overlap, picture, text_in

import printkit
from printkit.activities.race.jumps import plan

USUAL_SEEDS = 10
LABELS = ["on", "said", "because", "7 + 8", ":star:", "flag.png", "Name three farm animals"]


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("--seeds") or USUAL_SEEDS))


def built(track, size="a4", margin="12mm", **section):
    layout = {
        "printkit": 1,
        "margin": margin,
        "sections": [{"blocks": [{"track": track | {"legend": False}}], **section}],
    }
    return printkit.build("race.yaml", size, files={"race.yaml": yaml.safe_dump(layout).encode(), "flag.png": flag()})


def random_track(chance):
    count = chance.choice([12, 20, 29, 36, 48, 64, 100, 150])
    # No two marks are neighbors, so that the game always works.
    free = chance.sample(range(2, count, 2), count // 2 - 1)
    pairs = range(chance.randint(1, min(6, count // 6)))
    track = {"squares": count, "shape": chance.choice(["rows", "spiral"]), "start": chance.choice([0, 1, 1])}
    track["jumps"] = {free.pop(): chance.choice([*range(1, count, 2), count]) for _ in pairs}
    track["special"] = [{"at": free.pop(), "effect": chance.choice(["miss-turn", "roll-again"])}]
    track["jumps"][free.pop()] = "back 1"
    if count < 64:
        track["special"].append({"at": free.pop(), "text": "Name an animal"})
        track["labels"] = chance.sample(LABELS[: 7 if count < 36 else 6], chance.randint(0, 3))
    return track


def grown(box, by):
    x, y, width, height = box
    return x - by, y - by, width + 2 * by, height + 2 * by


def assert_is_clear(result, jumps):
    page = Measured(result.pdf)
    squares = {square["number"]: square["box"] for square in items(result, "square")}
    assert len(page.type) >= len(squares)
    assert [box for box in page.type if page.has_ink(box, margin=0.15)] == []
    assert [pair for pair in combinations(page.type, 2) if overlap(*(grown(box, -0.1) for box in pair))] == []
    assert [box for box in page.patches if page.has_ink(box)] == []
    assert [pair for pair in product(page.arrows, page.type) if overlap(grown(pair[0], 0.1), pair[1])] == []
    warned = " ".join(warning.message for warning in result.warnings)
    drawn = {source: target for source, target in jumps.items() if f"from {source} to {target}," not in warned}
    assert page.jumps == len(drawn)
    assert all(page.has_ink(grown(squares[end], -1)) for jump in drawn.items() for end in jump)
    for source in jumps.keys() - drawn.keys():
        assert f"to {jumps[source]}" in text_in(result.pdf, 0, squares[source])


def test_no_jump_touches_type_on_a_random_track(seed):
    chance = random.Random(seed)
    track = random_track(chance)
    result = built(track, chance.choice(PAPERS), orientation=chance.choice(["portrait", "landscape"]))
    assert_is_clear(result, {source: target for source, target in track["jumps"].items() if target != "back 1"})
    assert result.warnings == []


@pytest.mark.parametrize("size", PAPERS)
def test_the_classic_board_has_all_its_jumps(size):
    track = yaml.safe_load((EXAMPLES / "chutes.yaml").read_text())["sections"][0]["blocks"][1]["track"]
    result = built(track, size)
    assert_is_clear(result, track["jumps"])
    assert result.warnings == []


def test_a_jump_winds_between_labels_that_fill_their_squares():
    track = {"squares": 24, "labels": ["Name three animals that live on a farm"], "jumps": {3: 17, 22: 6}}
    result = built(track)
    assert_is_clear(result, track["jumps"])
    assert result.warnings == []
    # The search repeats, also when nothing of it is remembered.
    plan.plan.cache_clear()
    assert built(track).pdf == result.pdf


def test_a_jump_with_no_way_is_named_on_its_square_and_in_a_warning():
    # So many ends cannot lie apart in one square.
    jumps = dict.fromkeys(range(4, 9), 9)
    result = built({"squares": 9, "labels": ["flag.png"], "jumps": jumps}, "a5", "40mm")
    assert "its square only says where it leads" in result.warnings[0].message and "forward" in result.warnings[0].hint
    assert_is_clear(result, jumps)


def test_a_jump_that_a_tiny_square_cannot_name_is_drawn_with_a_warning():
    result = built({"squares": 120, "jumps": dict.fromkeys(range(100, 105), 110)}, "a5", "45mm")
    assert "to 110, so it is drawn beneath the type" in result.warnings[0].message
    assert Measured(result.pdf).jumps == 5


@pytest.mark.parametrize("form", ["rows", "spiral"])
def test_arrows_keep_clear_of_words_that_fill_their_squares(form):
    page = Measured(built({"squares": 24, "shape": form, "labels": ["WWWWWWW", "flag.png"]}).pdf)
    assert len(page.arrows) == 23
    assert [pair for pair in product(page.arrows, page.type) if overlap(grown(pair[0], 0.8), pair[1])] == []


@pytest.mark.parametrize("form", ["rows", "spiral"])
def test_no_gap_pokes_into_a_turn(form):
    result = built(
        {"squares": 20, "shape": form, "special": {"at": list(range(2, 20)), "effect": "none", "color": "#80ff80"}}
    )
    page = picture(result.pdf)
    boxes = [square["box"] for square in items(result, "square")]
    for before, box, after in zip(boxes, boxes[1:], boxes[2:], strict=False):
        # Of a turn, only the outer corner is rounded. The inner one lies toward both neighbors.
        right, below = (before[axis] + after[axis] > 2 * box[axis] + 10 for axis in (0, 1))
        is_turn = all(abs(before[axis] - after[axis]) > 10 for axis in (0, 1))
        corner = (box[0] + (box[2] - 2 if right else 1), box[1] + (box[3] - 2 if below else 1), 1, 1)
        assert not is_turn or cut(page, corner).getcolors() == [(16, (0x80, 0xFF, 0x80))]
