"""A track along a path, as measured in the manifest and the PDF."""

import random
import re
from itertools import combinations, pairwise

import pytest
from jump_ink import Measured
from reading import cut, items, overlap, picture, text_in

import printkit

EXAMPLE = "10,90 30,20 60,70 90,10"
NIGHT = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 80"><rect width="100" height="80"/></svg>'


def built(path, squares, more="", **choices):
    layout = f"printkit: 1\nsections: [blocks: [track: {{squares: {squares}, path: '{path}', {more}}}]]"
    return printkit.build("race.yaml", files={"race.yaml": layout.encode(), "night.svg": NIGHT}, **choices)


def boxes_of(result):
    return [square["box"] for square in items(result, "square")]


def middles(result):
    return [complex(x + width / 2, y + height / 2) for x, y, width, height in boxes_of(result)]


def steps(result):
    return [abs(after - before) for before, after in pairwise(middles(result))]


def assert_apart_and_on_the_page(result, width=210, height=297):
    assert not any(overlap(*pair) for pair in combinations(boxes_of(result), 2))
    assert all(12 < x < width - 12 - side and 12 < y < height - 12 - side for x, y, side, _ in boxes_of(result))


def test_the_squares_are_large_even_and_joined_by_arrows():
    result = built(EXAMPLE, 24)
    squares = items(result, "square")
    assert [text_in(result.pdf, 0, each["box"]).split()[0] for each in squares] == [str(n) for n in range(1, 25)]
    assert "Start" in squares[0]["text"] and "Finish" in squares[-1]["text"] and not result.warnings
    assert squares[0]["box"][2] > 16 and max(steps(result)) - min(steps(result)) < 0.1
    arrows = [complex(x + width / 2, y + height / 2) for x, y, width, height in Measured(result.pdf).arrows]
    for before, after in pairwise(middles(result)):
        assert sum(abs(arrow - (before + after) / 2) < 5 for arrow in arrows) == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_winding_path_is_evenly_spaced_or_says_how_many_fit(seed):
    chance = random.Random(seed)
    bends = chance.randint(2, 5)
    path = " ".join(f"{chance.randint(0, 100)},{100 * row // (bends - 1)}" for row in range(bends))
    more = chance.choice(["", "start: 0", "size: 14mm"])
    with pytest.raises(printkit.LayoutError, match=r"only \d+ fit") as caught:
        built(path, 200, more)
    most = int(re.search(r"only (\d+) fit", str(caught.value))[1])
    for count in (most, most * 2 // 3):
        result = built(path, count, more)
        assert len(boxes_of(result)) == count and max(steps(result)) < 1.02 * min(steps(result))
        assert more != "size: 14mm" or {tuple(box[2:]) for box in boxes_of(result)} == {(14, 14)}
        assert_apart_and_on_the_page(result)


@pytest.mark.parametrize("last", ["10,50", "11,48"])
def test_a_ring_ends_one_step_before_its_start(last):
    result = built(f"10,50 50,90 90,50 50,10 {last}", 20, size="a5")
    assert abs(middles(result)[0] - middles(result)[-1]) == pytest.approx(steps(result)[0], abs=0.1)
    assert_apart_and_on_the_page(result, 148, 210)


def test_a_way_that_crosses_itself_has_one_longer_step():
    result = built("5,90 60,70 75,30 50,12 28,30 45,68 95,90", 30)
    *usual, underpass = sorted(steps(result))
    assert usual[-1] - usual[0] < 0.2 and underpass > 2 * usual[0] and boxes_of(result)[0][2] > 12
    assert_apart_and_on_the_page(result)


def test_points_mark_spots_of_the_picture_and_the_track_shows_on_black():
    result = built("20,25 50,75 80,25", 12, "background: night.svg, jumps: {2: 11}, legend: false", ink="gray")
    first, *_, last = middles(result)
    assert (first, last) == pytest.approx((12 + 37.2 + 49.2j, 12 + 148.8 + 49.2j), abs=0.1)
    page, ladder = picture(result.pdf).convert("L"), (middles(result)[1] + middles(result)[10]) / 2
    assert cut(page, (20, 20, 5, 5)).getextrema()[1] < 40
    assert cut(page, (ladder.real - 2, ladder.imag - 8, 4, 16)).getextrema()[1] == 255
    assert all(cut(page, (x + 5, y + 1, 4, 1)).getextrema()[1] > 200 for x, y, _, _ in boxes_of(result))


def test_jumps_keep_off_other_squares():
    result = built(EXAMPLE, 24, "jumps: {3: 14, 22: 12}, legend: false")
    measured = Measured(result.pdf)
    assert measured.jumps == 2
    assert [each["number"] for each in items(result, "square") if measured.has_ink(each["box"])] == [3, 12, 14, 22]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("path: '10,10 190,10'", "the point '190,10' is not on the board"),
        ("path: '10,10 10,10'", "two different points"),
        ("path: '10,10 90,10', shape: spiral", "either a 'shape' or a 'path'"),
        ("background: green", "only a track with a 'path' takes 'background'"),
        ("size: 15mm, path: '10,10 50,48 90,10 90,90 50,52 10,90'", "move the path's bends apart near"),
    ],
)
def test_mistakes(refused, keys, message):
    assert message in refused(f"- track: {{squares: 30, {keys}}}")
