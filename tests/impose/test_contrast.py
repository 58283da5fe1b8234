"""Type on fills, in each ink."""

import random

import pytest
from reading import cut, items, picture

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def on_fill(fill, text="text: {text: M, size: 90pt}"):
    return f"- layers: [[shape: {{fill: '{fill}'}}], [{text}]]"


def shades(result):
    """The lightest and the darkest within the first text's box, as a copier sees them."""
    darkest, lightest = cut(picture(result.pdf), items(result, "text")[0]["box"]).convert("L").getextrema()
    return lightest, darkest


@pytest.mark.parametrize("ink", ["color", "gray", "outline"])
def test_type_with_no_color_can_be_read_on_any_fill(build, ink):
    chance = random.Random(ink)
    for fill in ("black", "white", "red", *(f"#{chance.randrange(1 << 24):06x}" for _ in range(12))):
        result = build(on_fill(fill), ink=ink)
        lightest, darkest = shades(result)
        assert lightest - darkest > 105, fill
        assert result.warnings == [], fill


@pytest.mark.parametrize(
    ("fill", "color", "is_hard"),
    [
        ("black", "white", False),
        ("red", "red", False),
        ("#203060", "yellow", False),
        ("white", "yellow", True),
        ("#203060", "black", True),
        ("yellow", "white", True),
    ],
)
def test_a_given_color_stays_and_only_a_poor_one_gets_a_warning(build, fill, color, is_hard):
    result = build(on_fill(fill, f"text: {{text: M, size: 90pt, color: {color}}}"))
    lightest, darkest = shades(result)
    assert (lightest - darkest < 80) == is_hard
    assert [warning.place.line for warning in result.warnings if "hard to read" in warning.message] == [4] * is_hard


def test_white_type_prints_black_in_outline_ink(build):
    assert shades(build(on_fill("black", "text: {text: M, size: 90pt, color: white}"), ink="outline")) == (255, 0)


def test_type_across_the_edge_of_a_dark_fill_gets_a_warning(build):
    blocks = "- layers: [{at: left, width: 50%, blocks: [shape: {fill: black}]}, [text: Half and half]]"
    assert ["hard to read" in warning.message for warning in build(blocks).warnings] == [True]


def test_a_light_fill_over_a_dark_one_keeps_type_black(build):
    result = build(
        "- layers: [[shape: {fill: black}], [shape: {fill: white, size: 80mm}], [text: {text: M, size: 90pt}]]"
    )
    assert (shades(result), result.warnings) == ((255, 0), [])


@pytest.mark.parametrize(
    "blocks", ["- cards: {data: [M], color: black, front: [entry: '${1}']}", "- pieces: {labels: M, colors: black}"]
)
def test_a_black_card_or_piece_has_white_type(build, blocks):
    result = build(blocks)
    x, y, width, height = result.manifest["pages"][0]["items"][0]["box"]
    middle = cut(picture(result.pdf), (x + width / 4, y + height / 4, width / 2, height / 2))
    counts = {color: count for count, color in middle.getcolors(9999)}
    assert counts[BLACK] > counts[WHITE] > 100
