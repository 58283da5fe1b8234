"""Layers and shapes, on cards and on pages."""

import random

import pytest
from PIL import Image, ImageChops
from reading import cut, items, picture, reader, runs, structure, texts

RED = "shape: {fill: '#ff0000'}"
PALE = "shape: {fill: '#ffeecc'}"
ROOM = (12, 12, 186, 273)


def card(layers, more=""):
    return f"- cards: {{size: 60x80mm, data: [{{N: 1}}], copies: $N, {more} front: [layers: [{layers}]]}}"


def red_box(result):
    """Round all that is pure red, in mm."""
    red, green, _ = picture(result.pdf).split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda shade: 255 * (shade > 200)).getbbox()
    return pytest.approx([left / 4, top / 4, (right - left) / 4, (bottom - top) / 4], abs=0.6)


def on_page(build, layer):
    return build(f"- layers: [{layer}]", "footer: false")


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("at: top-left", [12, 12, 40, 20]),
        ("at: bottom-right", [158, 265, 40, 20]),
        ("at: left", [12, 138.5, 40, 20]),
        ("at: centre", [85, 138.5, 40, 20]),
        ("at: bottom-right, inset: 5mm", [153, 260, 40, 20]),
        ("at: top, inset: 5mm", [85, 17, 40, 20]),
        ("x: 10mm, y: 2cm", [22, 32, 40, 20]),
        ("at: center, x: 50%, y: 30mm", [85, 32, 40, 20]),
        ("at: top-right, turn: 90", [178, 12, 20, 40]),
        ("at: bottom, turn: 45", [83.8, 242.6, 42.4, 42.4]),
    ],
)
def test_a_layer_lies_where_it_says(build, keys, box):
    assert box == red_box(on_page(build, f"{{{keys}, width: 40mm, height: 20mm, blocks: [{RED}]}}"))


def test_a_shape_with_no_size_fills_what_is_left_of_the_room(build):
    assert list(ROOM) == red_box(on_page(build, f"[{RED}]"))
    assert red_box(on_page(build, f"{{x: 100mm, y: 200mm, blocks: [{RED}]}}")) == [112, 212, 86, 73]


@pytest.mark.parametrize("where", ["page", "card"])
@pytest.mark.parametrize(("at", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_type_with_no_width_is_anchored_by_its_own_ends(build, where, at, share):
    layer = f"{{at: {at}, blocks: [text: {{text: HHH, size: 20pt, color: '#ff0000'}}]}}"
    result = on_page(build, layer) if where == "page" else build(card(layer, "padding: 0,"))
    left, _, width, _ = ROOM if where == "page" else items(result, "card")[0]["box"]
    x, _, length, _ = red_box(result).expected
    assert x + share * length == pytest.approx(left + share * width, abs=1)
    assert all(each["box"][2] < 20 for each in items(result, "text"))


def test_layers_within_a_turned_layer_turn_with_it(build):
    inner = f"layers: [{{x: 10mm, y: 5mm, width: 40mm, height: 20mm, blocks: [{RED}]}}]"
    assert red_box(on_page(build, f"{{turn: 180, blocks: [{inner}]}}")) == [148, 260, 40, 20]


def test_a_layer_is_on_its_card_or_is_an_error(build, refused):
    chance = random.Random(2)
    refusals = 0
    for _ in range(30):
        x, y, width, height = (chance.randint(*span) for span in ((-12, 50), (-12, 60), (5, 40), (5, 40)))
        blocks = card(f"{{x: {x}mm, y: {y}mm, width: {width}mm, height: {height}mm, blocks: [{RED}]}}")
        if min(x, y) >= -5 and x + width <= 55 and y + height <= 75:
            left, top, *_ = items(result := build(blocks), "card")[0]["box"]
            assert [left + 5 + x, top + 5 + y, width, height] == red_box(result)
        else:
            refusals += 1
            assert refused(blocks).startswith("game.yaml:4:")
            assert "this layer leaves its card by" in refused(blocks)
    assert 5 < refusals < 25


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ("{x: 52mm, blocks: [text: Hello]}", "leaves its card by"),
        ("{width: 50mm, height: 60mm, turn: 45, blocks: [shape]}", "leaves its card by"),
        ("[shape: {size: 70mm}]", "20.0 mm too wide"),
        ("{width: 3mm, blocks: [text: photosynthesis]}", "too wide"),
        ("{bleed: true, turn: 30, blocks: [shape]}", "only be turned by quarters"),
        ("{width: 0mm, blocks: [shape]}", "must be more than 0"),
        ("{x: 10, blocks: [shape]}", "add a unit"),
        ("{at: top, text: Hello}", "unknown key 'text'"),
    ],
)
def test_a_layer_that_cannot_work_says_why(refused, layer, message):
    assert message in refused(card(layer))


@pytest.mark.parametrize("duplex", ["long", "fold"])
def test_a_background_covers_the_card_and_its_bleed_beneath_the_blocks_before_it(build, duplex):
    front = f"[text: Before, row: [layers: [{{bleed: true, blocks: [{RED}]}}], text: '${{1}}']]"
    result = build(f"- cards: {{size: 60x80mm, bleed: 3mm, data: [a], front: {front}}}", duplex=duplex)
    x, y, width, height = items(result, "card")[0]["box"]
    assert [x - 3, y - 3, width + 6, height + 6] == red_box(result)
    assert (255, 255, 255) in [color for _, color in cut(picture(result.pdf), (x, y, width, height)).getcolors(9999)]


def test_a_background_still_covers_a_card_that_is_shrunk(build):
    front = f"[layers: [{{bleed: true, blocks: [{RED}]}}], text: '${{1}} {'many words ' * 45}']"
    result = build(f"- cards: {{size: 60x80mm, bleed: 3mm, data: [a], front: {front}}}")
    x, y, width, height = items(result, "card")[0]["box"]
    assert runs(result.pdf)[0][1] < 11
    assert [x - 3, y - 3, width + 6, height + 6] == red_box(result)


def test_a_background_alone_takes_no_room(build):
    result = build(f"- layers: [{{bleed: true, blocks: [{RED}]}}]\n- text: Top")
    assert items(result, "text")[0]["box"][1] < 17
    assert red_box(result) == [0, 0, 210, 297]


def test_a_distance_from_the_wrong_edge_is_an_error_that_names_the_right_key(refused):
    assert "use 'inset'" in refused("- layers: [{at: top-right, x: 5mm, blocks: [text: Hello]}]")


def test_an_empty_cell_gives_no_color_and_is_named_where_it_cannot_be_empty(build, refused):
    deck = "- cards: {header: yes, data: [[N, C], [a, 5mm], [b, '']], front: [text: $N, shape: {KEY}]}"
    assert len(items(build(deck.replace("5mm", "red").replace("KEY", "fill: $C")), "card")) == 2
    assert "row 3, column 'C'" in refused(deck.replace("KEY", "size: $C"))


def test_a_band_bleeds_only_over_the_edges_that_it_touches(build):
    layers = f"[text: a], {{bleed: true, at: bottom, height: 10mm, blocks: [{RED}]}}"
    result = build(card(layers, "bleed: 2mm,"))
    x, y, width, height = items(result, "card")[0]["box"]
    assert [x - 2, y + height - 10, width + 4, 12] == red_box(result)


def test_a_page_s_background_reaches_its_edges_and_keeps_the_bookmark(build):
    result = build(f"- text: '# Cover'\n- layers: [{{bleed: true, blocks: [{RED}]}}]")
    assert red_box(result) == [0, 0, 210, 297]
    assert reader(result.pdf).outline[0].title == "Cover"


def test_type_that_is_too_large_for_its_layer_shrinks_on_all_cards_alike(build):
    layer = "{at: top, height: 12mm, blocks: [text: '${1}']}"
    rows = ", ".join(f"word{number} " + "and more " * (5 + number) for number in range(4))
    result = build(f"- cards: {{size: 60x80mm, data: [{rows}], front: [layers: [{layer}]]}}")
    (size,) = {size for text, size, _ in runs(result.pdf) if text.startswith("word")}
    assert 7 <= size < 11


def test_layers_are_read_in_their_order_and_shapes_only_if_they_are_named(build):
    first, last = "{at: bottom, blocks: [text: '# First']}", "{at: top, blocks: [text: Last]}"
    result = on_page(build, f"[shape], {first}, [shape: {{size: 9mm, alt: A box}}], {last}")
    assert [(role, alt) for role, alt, marks in structure(reader(result.pdf)) if marks] == [
        ("H1", None),
        ("Figure", "A box"),
        ("P", None),
    ]
    assert texts(result.pdf) == ["First Last"]


def test_a_drawing_on_every_card_is_stored_once(build):
    star = "shape: {kind: polygon, points: 60, fill: red}"
    result = build(
        f"- cards: {{data: [{', '.join(map(str, range(18)))}], front: [layers: [[{star}], [text: '${{1}}']]]}}"
    )
    pages = reader(result.pdf).pages
    forms = {
        form.idnum: form.get_object().get_data() for page in pages for form in page["/Resources"]["/XObject"].values()
    }
    assert sum(data.count(b" l") == 59 for data in forms.values()) == 1
    assert all(page.get_contents().get_data().count(b" l") < 59 for page in pages)


@pytest.mark.parametrize(
    ("shape", "share"),
    [
        ("kind: rectangle", 1),
        ("kind: ellipse", 0.785),
        ("kind: polygon, points: '0,2 1,0 2,2'", 0.5),
        ("kind: polygon, points: [[0, 0], [10, 0], [0, 10]]", 0.5),
        ("kind: polygon, points: '0,0 50%,0 20mm,100% 0,40mm'", 0.5),
        ("kind: polygon, points: 4", 0.5),
        ("radius: 20mm", 0.785),
    ],
)
def test_a_shape_covers_its_share_of_its_box(build, shape, share):
    result = build(f"- shape: {{{shape}, size: 40mm, fill: black}}")
    histogram = cut(picture(result.pdf), (85, 12, 40, 40)).convert("L").histogram()
    assert sum(histogram[:128]) / sum(histogram) == pytest.approx(share, abs=0.02)


def test_a_name_is_a_tint_as_a_fill_and_the_full_color_as_a_line(build):
    page = picture(build("- shape: {size: 40mm, fill: red, stroke: red, weight: 4mm}").pdf)
    assert (page.getpixel((420, 128)), page.getpixel((420, 56))) == ((249, 169, 160), (200, 16, 46))


def test_a_fill_with_no_edge_gets_one_in_outline_ink(build):
    image = cut(picture(build("- shape: {size: 40mm, fill: black}", ink="outline").pdf), (80, 8, 50, 50)).convert("L")
    assert image.getpixel((100, 100)) == 255
    assert ImageChops.invert(image).getbbox() == pytest.approx((20, 16, 180, 176), abs=2)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("polygon", "a polygon needs 'points'"),
        ("circle", "'kind' cannot be 'circle'"),
        ("{points: '0,0 1,1'}", "only a polygon or a line has points"),
        ("{kind: polygon, points: '0,0 1,1 0,0'}", "needs 3 different points"),
        ("{kind: polygon, points: '0,0 1,1 2'}", "only one number"),
        ("{kind: polygon, points: 2}", "3 to 60 corners"),
        ("{kind: line, points: '0,0 5,10mm'}", "the point '5,10mm' cannot be read"),
        ("{kind: line, points: '0,0 200%,0'}", "lies outside"),
        ("{kind: line, fill: red}", "give its color as 'stroke'"),
        ("{size: 1mm, weight: 3mm}", "too small"),
        ("{weight: 0}", "no fill and no edge"),
    ],
)
def test_a_shape_that_cannot_work_says_why(refused, shape, message):
    said = refused(f"- shape: {shape}")
    assert said.startswith("game.yaml:4:")
    assert message in said


def test_a_layer_is_left_out_only_where_its_value_is_empty(build):
    data = "[{N: a, Points: 0}, {N: b, Points: ' '}, {N: c, Points: 'no'}, {N: d, Points: ''}]"
    front = "[text: $N, layers: [{if: $Points, at: bottom, blocks: [text: 'got $Points']}]]"
    result = build(f"- cards: {{data: {data}, size: 40x60mm, front: {front}}}", "footer: false")
    assert texts(result.pdf) == ["a got 0 b c got no d"]
    assert len({round(baseline, 1) for text, _, baseline in runs(result.pdf) if text in "abcd"}) == 1


def test_a_layer_that_is_left_out_is_not_checked_or_loaded(build):
    data = "[{Icon: '', X: ''}, {Icon: star, X: 5mm}, {Icon: '', X: nonsense}]"
    layers = (
        "[[text: Card], {if: $Icon, x: $X, y: 0mm, blocks: [figure: $Icon]}, {if: '${Art?}', blocks: [image: no.png]}]"
    )
    result = build(f"- cards: {{data: {data}, front: [layers: {layers}]}}")
    assert [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure"] == ["star"]


@pytest.mark.parametrize("condition", ["$N > 3", "not $N", "$N or $N"])
def test_if_takes_no_expression(refused, condition):
    assert "takes no expression" in refused(card(f"{{if: {condition}, blocks: [text: a]}}"))


@pytest.mark.parametrize("after", ["", "\n- text: After"])
@pytest.mark.parametrize("shape", ["kind: polygon, fill: '#ff0000'", "kind: line, stroke: '#ff0000', weight: 0.5mm"])
def test_points_in_mm_have_all_the_room_of_a_layer_with_no_size(build, shape, after):
    layer = f"[shape: {{{shape}, points: '10mm,30mm 100mm,30mm 100mm,200mm 10mm,200mm'}}]"
    assert red_box(build(f"- text: ''\n- layers: [{layer}]{after}")) == [22, 42, 90, 170]


def test_a_point_below_the_page_is_refused_with_the_true_room(refused):
    error = refused("- layers: [[shape: {kind: line, points: '0,0 10mm,400mm'}]]\n- text: After", "footer: false")
    assert "room of 186.0 x 273.0 mm" in error


def test_a_radius_rounds_the_bends_of_a_line(build, refused):
    line = "shape: {kind: line, stroke: '#ff0000', weight: 0.5mm, radius: 40mm, points: '%s'}"
    bent = on_page(build, f"[{line % '10mm,10mm 110mm,10mm 110mm,110mm'}]")
    assert red_box(bent) == [22, 22, 100, 100]
    page = picture(bent.pdf)
    on_arc = (round(4 * (82 + 40 * 0.5**0.5)), round(4 * (62 - 40 * 0.5**0.5)))
    assert [page.getpixel(at)[1] < 100 for at in (on_arc, (4 * 122, 4 * 22), (4 * 72, 4 * 72))] == [True, False, False]
    assert "three or more points" in refused("- shape: {kind: line, size: 50mm, radius: 5mm}")


@pytest.mark.parametrize(
    ("color", "at", "is_black"),
    [("#fff5d0", "top", True), ("#202020", "top", False), ("#ffffff00", "top", False), ("#fff5d0", "center", False)],
)
def test_type_suits_a_picture_that_hides_a_dark_fill(build, color, at, is_black):
    Image.new("RGBA", (10, 100), color).save("art.png")
    art = "{at: top, height: 40mm, blocks: [image: {file: art.png, fit: cover}]}"
    words = f"{{at: {at}, height: 30mm, blocks: [text: {{text: I, size: 60pt}}]}}"
    result = on_page(build, f"[shape: {{fill: '#303060'}}], {art}, {words}")
    darkest, lightest = cut(picture(result.pdf), (95, 15 if at == "top" else 135, 20, 25)).convert("L").getextrema()
    assert (darkest == 0, lightest == 255) == (is_black, not is_black)


@pytest.mark.parametrize("more", ["", "border: true,", "shape: circle,"])
@pytest.mark.parametrize(("note", "pages"), [("", ["a b"]), ("rare", ["a b", "rare"])])
def test_backs_whose_layers_are_all_left_out_are_not_printed(build, more, note, pages):
    sides = "front: [text: $N], back: [layers: [{if: $Note, blocks: [text: $Note]}]]"
    data = f"[{{N: a, Note: ''}}, {{N: b, Note: '{note}'}}]"
    assert texts(build(f"- cards: {{data: {data}, {more} {sides}}}", "footer: false").pdf) == pages


def test_a_front_whose_layers_are_all_left_out_is_reported(build):
    result = build("- cards: {data: [{N: a, P: ''}, {N: b, P: 1}], front: [layers: [{if: $P, blocks: [text: $N]}]]}")
    assert ["is blank" in each.message for each in result.warnings] == [True]


@pytest.mark.parametrize("shape", ["rectangle", "circle", "hexagon"])
def test_a_card_s_border_lies_on_its_background(build, shape):
    deck = (
        f"shape: {shape}, size: 60mm, padding: 6mm, border: true, front: [layers: [{{bleed: true, blocks: [{PALE}]}}]]"
    )
    result = build(f"- cards: {{{deck}}}")
    x, y, _, height = items(result, "card")[0]["box"]
    red = picture(result.pdf).getchannel("R")
    assert [cut(red, (x + start, y + height / 2, 2, 1)).getextrema()[0] < 150 for start in (2, 5)] == [True, False]


def test_if_with_a_column_s_bare_name_is_refused(refused):
    assert "write: if: $N" in refused(card("{if: N, blocks: [text: a]}"))


@pytest.mark.parametrize("block", ["{text: a, if: $N}", "text: {text: a, if: $N}"])
def test_if_on_a_block_points_to_layers(refused, block):
    assert "only a layer takes 'if'" in refused(card(f"[{block}]"))
