"""Lines to write on, the name line and the spacer."""

import random
from itertools import pairwise

import pytest
from reading import PAPERS, items, runs, texts
from ruling import level_lines

# On A4: the margin, and where the room above the footer ends.
MARGIN, FOOT = 12, 278.5


def box_of(result, words):
    return next(item["box"] for item in items(result, "text") if item["text"].strip() == words)


def test_any_number_of_lines_prints_at_its_spacing_over_the_pages(build):
    chance = random.Random(1)
    for _ in range(12):
        count, spacing, style = chance.randint(1, 70), chance.randint(4, 40), chance.choice(["plain", "dashed"])
        result = build(f"- lines: {{count: {count}, spacing: {spacing}mm, style: {style}}}", size=chance.choice(PAPERS))
        pages = [level_lines(result.pdf, page) for page in range(result.pages)]
        each = 3 if style == "dashed" else 1
        assert sum(map(len, pages)) == count * each
        for found in pages:
            assert [rule.is_dashed for rule in found] == [False, True, False][:each] * (len(found) // each)
            assert all(low.y - high.y == pytest.approx(spacing, abs=0.02) for high, low in pairwise(found[::each]))


def test_lines_with_no_count_fill_the_room_that_is_left(build):
    result = build("- text: Above\n- lines\n- text: Below")
    assert result.pages == 1 and len(level_lines(result.pdf)) == 24
    assert level_lines(result.pdf)[-1].y < box_of(result, "Below")[1]


def test_lines_fill_a_card(build):
    result = build("- cards: {data: [a], front: [text: '${1}', lines]}")
    _, top, _, height = items(result, "card")[0]["box"]
    inside = [rule for rule in level_lines(result.pdf) if top + 1 < rule.y < top + height - 1]
    assert len(inside) == 7


def test_lines_with_no_room_for_one_are_refused(refused):
    assert "game.yaml:4:33: error: one line to write on is" in refused("- column: [spacer: 260mm, lines]")


def test_the_name_has_the_longer_line_and_room_above_it(build):
    result = build("- name-line")
    name, date = level_lines(result.pdf)
    assert texts(result.pdf)[0].startswith("Name Date")
    assert name.y == date.y >= MARGIN + 9 and name.length == pytest.approx(2 * date.length, abs=0.1)
    assert name.y == pytest.approx(runs(result.pdf)[0][2], abs=0.3)


def test_the_name_line_takes_a_layout_s_words_labels_and_widths(build):
    assert texts(build("- name-line", "words: {name: Nom, date: Jour}").pdf)[0].startswith("Nom Jour")
    result = build("- name-line: {labels: [Team, Class, Day], widths: [1, 1, 1]}")
    assert texts(result.pdf)[0].startswith("Team Class Day")
    assert len({round(rule.length) for rule in level_lines(result.pdf)}) == 1


def test_a_narrow_name_line_takes_more_rows(build):
    name, date = level_lines(build("- row: [name-line, spacer, spacer]").pdf)
    assert date.y - name.y > 9 and min(name.length, date.length) > 40


def test_a_right_to_left_name_line_starts_at_the_right(build):
    name, date = level_lines(build("- name-line: [שם, תאריך]").pdf)
    assert date.left == pytest.approx(MARGIN, abs=0.1) and name.left > date.right


@pytest.mark.parametrize(
    ("block", "said"),
    [
        (f"name-line: {'long ' * 30}", "with its line is"),
        ("name-line: {widths: [1, 2, 3]}", "3 numbers for 2 labels"),
        ("name-line: 1..13", "past the limit of 12"),
        ("lines: 501", "from 1 to 500"),
        ("spacer: 10", "add a unit"),
        ("spacer: 300mm", "too tall"),
    ],
)
def test_a_mistake_is_located(refused, block, said):
    message = refused(f"- {block}")
    assert message.startswith("game.yaml:4:") and said in message


def test_a_spacer_adds_its_height(build):
    low, high = (box_of(build(f"- text: A\n- spacer: {height}mm\n- text: B"), "B")[1] for height in (40, 10))
    assert low - high == pytest.approx(30, abs=0.01)


def test_a_spacer_with_no_height_pushes_what_follows_to_the_foot(build):
    _, y, _, height = box_of(build("- text: A\n- spacer\n- text: B"), "B")
    assert y + height == pytest.approx(FOOT, abs=0.01)
    result = build("- cards: {data: [A], padding: 5mm, front: [text: '${1}', spacer, text: B]}")
    _, top, _, height = items(result, "card")[0]["box"]
    (_, _, first), (_, _, last) = runs(result.pdf)[:2]
    assert first < top + 11 and top + height - 9 < last < top + height - 5


def test_a_spacer_in_a_row_takes_width_and_no_height(build):
    result = build("- row: [spacer, text: A]\n- text: B")
    assert box_of(result, "A")[0] > 105 and box_of(result, "B")[1] < 25
