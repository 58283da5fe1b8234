"""Type on fills, in each ink."""

import random
from pathlib import Path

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


def svg(shapes):
    Path("icon.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shapes}</svg>')


@pytest.mark.parametrize(
    ("fill", "shapes"),
    [
        ("black", '<circle cx="1" cy="1" r="1" fill="red"/>'),
        ("black", '<rect width="10" height="10" fill="yellow"/>'),
        ("white", '<rect width="10" height="10" fill="navy"/>'),
        ("white", '<path d="M0 0H10V10H0Z M1 1H9V9H1Z" fill-rule="evenodd" fill="navy"/>'),
    ],
)
def test_type_on_a_drawing_goes_by_what_really_lies_beneath_it(build, fill, shapes):
    svg(shapes)
    result = build(f"- layers: [[shape: {{fill: {fill}}}], [image: icon.svg], [text: {{text: M, size: 90pt}}]]")
    lightest, darkest = shades(result)
    assert (lightest - darkest > 200, result.warnings) == (True, [])


@pytest.mark.parametrize(("ink", "middle"), [("color", WHITE), ("outline", BLACK)])
def test_a_black_drawing_turns_white_on_a_dark_piece(build, ink, middle):
    svg('<rect x="4.6" width="0.8" height="10" fill="currentColor"/>')
    result = build("- pieces: {labels: icon.svg, colors: black}", ink=ink)
    x, y, width, height = items(result, "piece")[0]["box"]
    assert picture(result.pdf).getpixel((round(4 * x + 2 * width), round(4 * y + 2 * height))) == middle


@pytest.mark.parametrize(
    ("layers", "reason"),
    [
        ("[text: Hidden], {bleed: true, blocks: [shape: {fill: yellow}]}", "this layer covers it"),
        ("[text: A long name], {at: center, x: 55%, blocks: [shape: {size: 5mm, fill: red}]}", "this layer covers it"),
        ("[text: One], [text: Another]", "'Another' is printed over it"),
        ("[text: A long name], {turn: 90, blocks: [text: Across it]}", "is printed over it"),
        (
            "{height: 50%, at: top, blocks: [shape: {fill: black}]}, {at: center, y: 49.5%, blocks: [text: my]}",
            "too close",
        ),
        ("[text: Framed], [shape]", None),
        ("{at: bottom, y: 50%, blocks: [text: Above]}, {at: top, y: 50%, blocks: [text: Below]}", None),
        ("[text: Shadow], {at: center, y: 50.2%, blocks: [text: {text: Shadow, color: red}]}", None),
    ],
)
def test_type_that_another_layer_spoils_gets_a_warning(build, layers, reason):
    warnings = build(f"- layers: [{layers}]").warnings
    assert [(reason in each.message, each.place.line) for each in warnings] == ([(True, 4)] if reason else [])


def test_the_warning_names_the_card(build):
    layers = "{at: top, blocks: [text: '${1}']}, {at: top-right, blocks: [shape: {size: 12mm, fill: red}]}"
    (warning,) = build(f"- cards: {{data: [Imp, Ancient dragon of the north], front: [layers: [{layers}]]}}").warnings
    assert "on card 2" in warning.message
