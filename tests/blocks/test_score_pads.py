"""Score pads with named rows."""

import json
import random

import pytest
from reading import EXAMPLES, PAPERS, items, picture, reader, runs, structure, text_in, texts
from ruling import level_lines, tagged_tables

import printkit


def rules_from_the_top(result):
    return sorted(level_lines(result.pdf), key=lambda rule: rule.y)


def random_row(chance, number):
    row = {chance.choice(["name", "name", "name", "total", "heading"]): f"row{number}"}
    if chance.random() < 0.5:
        row["hint"] = " ".join(["hint"] * chance.choice([2, 2, 14]))
    return row | {"symbols": ["die-3"] * chance.randint(0, 3)}


@pytest.mark.parametrize("seed", range(8))
def test_each_name_and_hint_lies_between_the_lines_of_its_row(build, seed):
    chance = random.Random(seed)
    rows, players = [random_row(chance, number) for number in range(chance.randint(1, 14))], chance.randint(1, 8)
    pad = {"players": players, "rows": rows, "total": False, "color": chance.choice(["green", "black"])}
    result = build(f"- score-pad: {json.dumps(pad)}", size=chance.choice(PAPERS))
    ((left, top, width, height),) = (item["box"] for item in items(result, "score-pad"))
    edges = [*sorted(rule.y for rule in level_lines(result.pdf)), top + height]
    (tagged,) = tagged_tables(result.pdf)
    for row, tags, above, below in zip(rows, tagged[1:], edges[:-1], edges[1:], strict=True):
        said = text_in(result.pdf, 0, (left, above, width, below - above))
        assert said == " ".join(text for key, text in row.items() if key != "symbols")
        boxes = [("TH", "Row", 1, 1), *[("TD", None, 1, 1)] * players]
        assert tags == ([("TH", "Row", players + 1, 1)] if "heading" in row else boxes)
    alts = [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure"]
    assert alts == ["die showing 3"] * sum(len(row["symbols"]) for row in rows) and result.warnings == []


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("rows: [Maps, '', Sport]", "Ada Maps Sport Total"),
        ("rows: [Maps, total: Sum], title: Topic", "Topic Ada Maps Sum"),
        ("rows: [Maps, total]", "Ada Maps total"),
        ("rows: [Maps], total: no", "Ada Maps"),
        ("rounds: 2, title: Go, total: no", "Go Ada 1 2"),
    ],
)
def test_a_pad_ends_with_one_total_unless_it_is_told_not_to(build, keys, said):
    assert texts(build(f"- score-pad: {{names: Ada, {keys}}}").pdf)[0].startswith(f"{said} game")


def test_a_total_has_a_heavy_rule_above_it_as_has_a_row_that_asks(build):
    result = build("- score-pad: {rows: [a, {name: b, heavy-rule: below}, c, d, total: e, total: f]}")
    assert [rule.weight > 0.6 for rule in rules_from_the_top(result)] == [False, False, True, False, True, False]


def test_rows_to_write_in_stay_light_even_in_a_dark_color(build):
    result = build("- score-pad: {players: 1, color: black, stripes: blue, rows: [heading: a, b, c]}")
    page = picture(result.pdf)
    heading, plain, striped, total = (
        page.getpixel((180 * 4, round(rule.y + 2) * 4)) for rule in rules_from_the_top(result)
    )
    assert heading == (0, 0, 0) and plain == (255, 255, 255) and 200 < min(total) == max(total) < 230
    assert 200 < striped[0] < striped[2]


def test_a_name_that_is_left_to_fill_in_has_room(build):
    result = build("- score-pad: {names: Ada, rows: ['', '']}")
    assert text_in(result.pdf, 0, (122, 12, 20, 30)) == "Ada"


def test_copies_of_a_named_pad_share_pages_and_flow_on(build):
    result = build("- score-pad: {players: 2, copies: 14, rows: [{name: Maps, hint: Name the country}, b, c, d, e]}")
    assert result.pages == 2 and " ".join(texts(result.pdf)).count("Maps Name the country") == 14


@pytest.mark.parametrize("size", PAPERS)
def test_the_dice_score_sheet_is_one_page_with_room_to_write(size):
    result = printkit.build(EXAMPLES / "dice-score-sheet.yaml", size)
    lines = {text: y for text, _, y in runs(result.pdf)}
    assert result.pages == 1 and lines["Twos"] - lines["Ones"] > 10


@pytest.mark.parametrize(
    ("pad", "culprit", "said"),
    [
        ("{rows: 8}", "8", "write 'rounds: 8'"),
        ("{rows: 1..6}", "1", "write 'rounds: 6'"),
        ("{rows: [a], rounds: 3}", "3", "'rounds' or 'rows'"),
        ("{rows: [{name: a, total: Sum}]}", "Sum", "both 'name' and 'total'"),
        ("{rows: [{name: a, total: true}]}", "true", "write 'total: Points'"),
        ("{rows: [{symbols: [die-1, die-7]}]}", "die-7", "unknown symbol"),
        ("{rows: [{total: a, heavy-rule: below}]}", "below", "the pad ends here"),
        (f"{{rows: [symbols: {['star'] * 13}]}}", "['star", "past the limit of 12"),
        (f"{{rows: {['a'] * 61}}}", "[", "past the limit of 60"),
        (f"{{rows: {['a'] * 60}}}", "{", "too tall"),
        (f"{{players: 12, rows: [{'w' * 40}]}}", "{", "too wide"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_located(refused, pad, culprit, said):
    message = refused(f"- score-pad: {pad}")
    assert message.startswith(f"game.yaml:4:{20 + pad.index(culprit)}: error") and said in message
