import cmath
import math
import random
from itertools import combinations

import pytest
from reading import collide, cut, items, picture, text_in, texts

import printkit

SHAPES = ("circle", "hexagon")
WHITE, RED = (255, 255, 255), (255, 204, 204)
NUMBERED = "data: 1..7, size: 40mm, front: [text: 'F${1}'], back: [text: 'B${1}']"


def cards_of(page):
    return [item for item in page["items"] if item["kind"] == "card"]


def middle(card):
    x, y, width, height = card["box"]
    return complex(x + width / 2, y + height / 2)


def around(point):
    return point.real - 6, point.imag - 3, 12, 6


def color_at(image, point):
    return image.getpixel((int(point.real * 4), int(point.imag * 4)))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("duplex", ["long", "short", "manual"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_a_shaped_back_lies_behind_its_front(layout, shape, duplex, orientation):
    blocks = f"- cards: {{shape: {shape}, bleed: 2mm, {NUMBERED}}}"
    result = printkit.build(layout(blocks, section=f"orientation: {orientation}"), duplex=duplex)
    page = result.manifest["pages"][0]
    for card in cards_of(page):
        at = middle(card)
        flips_sideways = (page["width"] < page["height"]) == (duplex != "short")
        behind = complex(page["width"] - at.real, at.imag) if flips_sideways else at.conjugate() + page["height"] * 1j
        assert text_in(result.pdf, 0, around(at)) == f"F{card['row']}"
        assert text_in(result.pdf, 1, around(behind)) == f"B{card['row']}"
        assert min(abs(middle(back) - behind) for back in cards_of(result.manifest["pages"][1])) < 0.02


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("bleed", [0, 2])
def test_the_fold_is_halfway_between_a_shaped_front_and_its_back(build, shape, bleed):
    result = build(f"- cards: {{shape: {shape}, bleed: {bleed}mm, {NUMBERED}}}", duplex="fold")
    cards, image = items(result, "card"), picture(result.pdf).convert("L")
    assert not any(collide(*pair) for pair in combinations(cards, 2))
    for front, back in zip(cards[::2], cards[1::2], strict=True):
        assert text_in(result.pdf, 0, around(middle(back))) == f"B{front['row']}"
        fold = (middle(front) + middle(back)) / 2
        darkest, lightest = cut(image, (fold.real - 0.25, fold.imag + 6, 0.5, 5)).resize((1, 20), 4).getextrema()
        assert darkest < 180 and lightest > 230, "there is no dashed line"


@pytest.mark.parametrize("seed", range(8))
def test_shaped_cards_keep_apart_and_on_the_paper(build, seed):
    chance = random.Random(seed)
    shape, size, bleed = SHAPES[seed % 2], chance.randint(25, 80), chance.choice([0, 1, 3])
    choices = {"size": chance.choice(["a4", "letter"]), "duplex": chance.choice(["long", "fold"])}
    keys = f"shape: {shape}, size: {size}mm, bleed: {bleed}mm, copies: 40, color: red, back-color: red"
    result = build(f"- cards: {{{keys}, front: [text: A]}}", **choices)
    assert len(items(result, "card")) == 80
    for page in result.manifest["pages"]:
        cards = cards_of(page)
        assert all(abs(middle(a) - middle(b)) > size + 2 * bleed - 0.03 for a, b in combinations(cards, 2))
        for card in cards:
            x, y, width, height = card["box"]
            assert (card["shape"], width) == (shape, size)
            assert height == pytest.approx(size / math.cos(math.pi / 6) if shape == "hexagon" else size, abs=0.01)
            assert min(x, y, page["width"] - x - width, page["height"] - y - height) >= 5.98 + bleed


@pytest.mark.parametrize(("shape", "pitch", "in_plain_rows"), [("circle", 26, 70), ("hexagon", 25, 66)])
def test_shaped_cards_nest(build, shape, pitch, in_plain_rows):
    result = build(f"- cards: {{shape: {shape}, size: 25mm, copies: 100, front: [text: A]}}")
    middles = [middle(card) for card in cards_of(result.manifest["pages"][0])]
    assert len(middles) > in_plain_rows and result.sheets == 2
    assert max(sum(abs(abs(one - other) - pitch) < 0.03 for other in middles) for one in middles) == 6


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "art", ["color: '#fcc', front: [text: A]", "front: [layers: [{bleed: true, blocks: [shape: {fill: '#fcc'}]}]]"]
)
def test_the_bleed_and_the_cut_line_follow_the_shape(build, shape, art):
    result = build(f"- cards: {{shape: {shape}, size: 40mm, bleed: 3mm, {art}}}")
    image, center = picture(result.pdf), middle(items(result, "card")[0])
    for degrees in range(0, 360, 15):
        stretch = 1 / math.cos(math.radians((degrees + 30) % 60 - 30)) if shape == "hexagon" else 1
        way = cmath.rect(stretch, math.radians(degrees))
        assert [color_at(image, center + way * radius) for radius in (19, 22.4, 23.6)] == [RED, RED, WHITE]
        assert min(color_at(image, center + way * (20 + step / 8))[0] for step in range(-2, 3)) < 240


@pytest.mark.parametrize("shape", SHAPES)
def test_layers_in_the_corners_are_within_the_border(build, shape):
    corners = ("top-left", "top-right", "bottom-left", "bottom-right")
    layers = ", ".join(f"{{at: {at}, blocks: [shape: {{size: 5mm, fill: '#00f'}}]}}" for at in corners)
    result = build(f"- cards: {{shape: {shape}, size: 48mm, border: true, color: '#fcc', front: [layers: [{layers}]]}}")
    image, center = picture(result.pdf), middle(items(result, "card")[0])
    for degrees in range(0, 360, 10):
        stretch = 1 / math.cos(math.radians((degrees + 30) % 60 - 30)) if shape == "hexagon" else 1
        way = cmath.rect(stretch, math.radians(degrees))
        assert [color_at(image, center + way * radius) for radius in (21, 23)] == [RED, WHITE]
    assert dict(map(reversed, image.getcolors(9999)))[0, 0, 255] > 4 * 18 * 18


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ("{blocks: [shape: {size: 34mm}], width: 34mm, height: 34mm}", "this layer leaves its circle by 3."),
        ("{blocks: [shape: {fill: red}], width: 60mm, height: 60mm}", "this layer leaves its circle by 22.4 mm"),
        ("{bleed: true, at: top-left, width: 14mm, height: 8mm, blocks: [text: Hi]}", "this layer's text leaves"),
    ],
)
def test_a_layer_that_the_edge_would_cut_is_refused(refused, layer, message):
    assert message in refused(f"- cards: {{shape: circle, size: 40mm, front: [layers: [{layer}]]}}")


def test_a_round_layer_may_be_as_large_as_its_card(build):
    ring = "{width: 38mm, height: 38mm, blocks: [shape: ellipse]}"
    assert not build(f"- cards: {{shape: circle, size: 40mm, front: [layers: [{ring}]]}}").warnings


def test_a_shaped_card_has_one_length(refused, build):
    message = refused("- cards: {shape: circle, size: poker, front: [text: A]}")
    assert "game.yaml:4:" in message and "one length, not 63 x 88 mm" in message
    assert items(build("- cards: {shape: circle, front: [text: A]}"), "card")[0]["box"][2:] == [63, 63]


def test_art_that_is_cut_away_does_not_cover_a_neighbor(build):
    ground = "{bleed: true, blocks: [shape: {fill: '#003'}]}"
    low = "{at: bottom, x: 50%, y: 130%, blocks: [text: WWW]}"
    assert not build(f"- cards: {{shape: hexagon, size: 50mm, copies: 9, front: [layers: [{ground}, {low}]]}}").warnings


@pytest.mark.parametrize("shape", SHAPES)
def test_large_print_enlarges_the_shape(build, shape):
    result = build(f"- cards: {{shape: {shape}, size: 20mm, copies: 30, front: [text: Harbor]}}", large_print=True)
    cards = cards_of(result.manifest["pages"][0])
    assert cards[0]["box"][2] > 25 and not any(collide(*pair) for pair in combinations(cards, 2))
    x, y = cards[0]["box"][:2]
    assert cut(picture(result.pdf), (x - 1, y - 1, 3, 3)).getcolors() == [(144, WHITE)]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_number_of_a_set_is_on_the_shaped_card(layout, shape):
    result = printkit.build(layout(f"- cards: {{shape: {shape}, size: 30mm, front: [text: A]}}", section="sets: 2"))
    assert text_in(result.pdf, 1, around(middle(items(result, "card")[1]) + 12j)) == "2"


def test_a_sheet_of_tokens_credits_its_pictures(build):
    apples = "data: [[apple]], columns: [auto], pictures: auto, copies: 40, front: [entry: '${1}']"
    result = build(f"- cards: {{shape: hexagon, size: 30mm, bleed: 2mm, {apples}}}")
    assert "OpenMoji" in texts(result.pdf)[0] and not result.warnings
