"""The tuck box, measured from the paths in its PDF."""

import random
from itertools import pairwise

import pytest
from drawn import is_inside, page_drawing
from reading import items, picture, text_in, texts

SALT = 'front: [text: "# Salt"]'


def deck(count=54, keys=""):
    """Text for the `top` of a layout, which follows its first section."""
    cards = f"{{data: [{{N: {count - 1}}}, {{N: 1}}], copies: $N, front: [text: A], {keys}}}"
    return f"# A second section.\n  - name: deck\n    blocks: [cards: {cards}]"


def faces(result):
    return {item["side"]: item["box"] for item in items(result, "face")}


def inside(result):
    (box,) = items(result, "tuck-box")
    return box["width"], box["height"], box["depth"]


def sides_of(points):
    return list(pairwise(points))


def distance(point, start, end):
    along = ((point - start) / (end - start)).real if end != start else 0
    return abs(point - start - min(1, max(0, along)) * (end - start))


def cross(one, other):
    def side(line, point):
        return ((point - line[0]) * (line[1] - line[0]).conjugate()).imag

    return all(side(line, ends[0]) * side(line, ends[1]) < -1e-4 for line, ends in ((one, other), (other, one)))


def cut_and_folds(result):
    """Returns the cut's points and each fold's ends, upright, with the origin at the top of the first long fold."""
    (box,) = items(result, "tuck-box")
    shapes = [each for each in page_drawing(result.pdf).within(box["box"]).shapes if each.is_stroked]
    ((cut,),) = [each.pieces for each in shapes if len(each.points) > 2]
    folds = [each.points for each in shapes if len(each.points) == 2]
    origin, end = folds[0]
    factor = 1j * abs(end - origin) / (end - origin)
    return [(at - origin) * factor for at in cut], [[(at - origin) * factor for at in fold] for fold in folds]


def distinct(lengths):
    return sorted({round(length, 2) for length in lengths})


@pytest.mark.parametrize("seed", range(12))
def test_the_net_folds_into_a_closed_box_that_holds_the_deck(build, seed):
    chance = random.Random(seed)
    wide, tall, count = chance.randint(20, 70), chance.randint(20, 100), chance.randint(2, 60)
    thickness = chance.choice([0.1, 0.25, 0.4])
    box = f"- tuck-box: {{for: deck, thickness: {thickness}mm}}"
    result = build(box, deck(count, f"size: {wide}x{tall}mm"), size=chance.choice(["a4", "letter"]), only="section-1")
    cut, folds = cut_and_folds(result)
    edges = sides_of(cut)
    assert abs(cut[0] - cut[-1]) < 0.01
    assert not [one for at, one in enumerate(edges) for other in edges[at + 2 :] if cross(one, other)]
    # Each fold runs from cut to cut, so that it frees a whole face or flap.
    assert len(folds) == 12
    assert max(min(distance(end, *edge) for edge in edges) for fold in folds for end in fold) < 0.01

    upright = [fold for fold in folds if abs(fold[0].real - fold[1].real) < 0.01]
    xs = [min(at.real for at in cut), *distinct(fold[0].real for fold in upright), max(at.real for at in cut)]
    ys = [min(at.imag for at in cut), *distinct(fold[0].imag for fold in folds if fold not in upright)]
    left, front, right, back, tab = (end - start for start, end in pairwise(xs))
    top_tuck, top, height, bottom = (end - start for start, end in pairwise(ys))
    assert [right, top, bottom, back] == pytest.approx([left, left, left, front], abs=0.02)
    assert [abs(end - start) for start, end in upright] == pytest.approx([height] * 4, abs=0.02)
    # The seam: the left's free edge is as long as the fold of the tab that is glued to it.
    assert distinct(at.imag for at in cut if at.real < xs[0] + 0.01) == pytest.approx([0, height], abs=0.02)
    assert 5 < tab < left
    assert [front, height, left] == pytest.approx([wide + 1.5, tall + 1.5, max(6, count * thickness + 1.5)], abs=0.02)

    for hinge, way in ((0, -1), (height, 1)):
        lid = [at for at in cut if -0.01 < at.real < front + 0.01 and (at.imag - hinge) * way > 0.01]
        tuck = [at for at in lid if (at.imag - hinge) * way > left + 0.02]
        assert max(at.real for at in lid) - min(at.real for at in lid) == pytest.approx(front, abs=0.02)
        assert front - 2 < max(at.real for at in tuck) - min(at.real for at in tuck) < front - 0.5
        for start, end in ((xs[0], xs[1]), (xs[2], xs[3])):
            dust_flap = max((at.imag - hinge) * way for at in cut if start + 0.1 < at.real < end - 0.1)
            assert 5 < dust_flap < front / 2
    notch = max(at.imag for at in cut if xs[3] + 1 < at.real < xs[4] - 1 and at.imag < height / 2)
    assert 3 < notch < top_tuck < height / 2
    assert sorted(faces(result)["front"][2:]) == pytest.approx(sorted([front, height]), abs=0.02)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_poker_deck_gets_a_box_with_its_measures_and_one_ruler(build, paper):
    result = build(f"- tuck-box: {{for: deck, {SALT}}}", deck(), size=paper)
    said = texts(result.pdf)[0]
    assert "54 cards of 63 × 88 mm, each 0.32 mm thick. The inside measures 64.5 × 89.5 × 18.8 mm." in said
    assert "cut fold glue" in said
    assert said.count("5 cm") == 1
    assert [side for side, box in faces(result).items() if "Salt" in text_in(result.pdf, 0, box)] == [
        *("front", "left", "right", "top")
    ]


@pytest.mark.parametrize(("language", "words"), [("es", "cortar doblar pegar"), ("de", "je 0,32 mm dick")])
def test_the_legend_is_translated(build, language, words):
    assert words in texts(build("- tuck-box: deck", deck(3), language=language).pdf)[0]


@pytest.mark.parametrize(("shape", "height"), [("circle", 51.5), ("hexagon", 59.24)])
def test_shaped_cards_get_a_box_of_their_bounding_size(build, shape, height):
    result = build("- tuck-box: {for: deck, depth: 20mm}", deck(3, f"shape: {shape}, size: 50mm"))
    assert inside(result) == pytest.approx((51.5, height, 21.5), abs=0.01)


def test_the_box_holds_the_cards_that_large_print_has_enlarged(build):
    top = deck(2, "size: 30x30mm").replace("text: A", "text: Caravanserai")
    result = build("- tuck-box: deck", top, large_print=True)
    width, height = items(result, "card")[0]["box"][2:]
    assert width > 31
    assert inside(result)[:2] == pytest.approx((width + 1.5, height + 1.5), abs=0.02)


def test_each_face_has_its_blocks_upright(build):
    keys = ", ".join(f"{key}: [text: {key}, text: below]" for key in ("front", "back", "sides", "top", "bottom"))
    result = build(f"- tuck-box: {{size: 35x40mm, depth: 22mm, {keys}}}")
    for side, box in faces(result).items():
        assert page_drawing(result.pdf).within(box).table() == [[side if side in keys else "sides"], ["below"]]


def test_a_narrow_side_reads_downwards_and_an_empty_list_leaves_a_face_blank(build):
    result = build(f"- tuck-box: {{size: poker, depth: 15mm, {SALT}, top: [], sides: [row: [text: One, text: Two]]}}")
    assert page_drawing(result.pdf).within(faces(result)["left"]).table() == [["One"], ["Two"]]
    assert text_in(result.pdf, 0, faces(result)["top"]).strip() == ""


def test_a_layer_that_bleeds_covers_its_face_and_no_other(build):
    layers = "[layers: [{bleed: true, blocks: [shape: {fill: '#ff0000'}]}]]"
    result = build(f"- tuck-box: {{size: poker, depth: 15mm, color: '#00ff00', back: {layers}}}")
    image, (x, y, width, height) = picture(result.pdf), faces(result)["back"]

    def color_at(x, y):
        return image.getpixel((round(4 * x), round(4 * y)))

    covered = [(x + 1, y + 1), (x + width - 1, y + height - 1), (x + 9, y - 1), (x + 9, y + height + 1)]
    assert {color_at(*point) for point in covered} == {(255, 0, 0)}
    assert color_at(x - 1, y + 9) == color_at(faces(result)["left"][0] - 1, y + 9) == (0, 255, 0)
    assert color_at(x + 9, y - 2.5) == color_at(3, 3) == (255, 255, 255)


def test_a_full_back_starts_below_the_notch(build):
    result = build(f"- tuck-box: {{size: poker, depth: 15mm, back: [text: {'salt road ' * 55}]}}")
    x, y, width, _ = box = faces(result)["back"]
    lines = page_drawing(result.pdf).within(box).texts
    assert len(lines) > 12
    assert not any(is_inside(line.middle, (x, y, width, 10)) for line in lines)


@pytest.mark.parametrize(
    ("keys", "choices", "expected"),
    [
        ("size: poker", {}, "give both 'size' and 'depth'"),
        ("for: dek", {}, "unknown section 'dek'"),
        ("for: section-1", {}, "has no cards"),
        ("for: deck, size: poker", {}, "takes its size from the cards"),
        ("for: deck, depth: 9mm, thickness: 1mm", {}, "'thickness' has no use"),
        ("size: poker, depth: 34mm", {}, "215 x 194 mm, is 7.5 mm too wide"),
        ("size: poker, depth: 34mm", {}, "between two boxes"),
        ("size: index, depth: 6mm", {}, "on their other edge"),
        ("for: deck", {"booklet": True}, "print the box's section apart"),
        ("for: deck", {"poster": "2x2"}, "--without section-1"),
        (f"for: deck, top: [text: {'salt ' * 90}]", {}, "the box's top face"),
        ("for: deck, back: [layers: [{bleed: true, at: top, height: 9mm, blocks: [text: Hi]}]]", {}, "thumb notch"),
        ("for: deck, front: [layers: [{bleed: true, blocks: [text: {text: Hi, align: left}]}]]", {}, "past the edge"),
    ],
)
def test_a_box_that_would_be_wrong_is_refused(refused, keys, choices, expected):
    message = refused(f"- tuck-box: {{{keys}}}", deck(), **choices)
    assert message.startswith("game.yaml:4:")
    assert expected in message


def test_a_box_keeps_its_size_beside_a_poster_of_the_board_and_with_half_sheets(build):
    box, board = "- tuck-box: {size: poker, depth: 18mm}", "# A second section.\n  - blocks: [track: 6]"
    for choices in ({"poster": "2x2", "poster_boards": True}, {"per_sheet": 2}):
        assert inside(build(box, board, **choices)) == (64.5, 89.5, 19.5)


def test_a_thin_box_needs_no_small_type_in_large_print(build):
    result = build("- tuck-box: {size: poker, depth: 3mm}", large_print=True)
    assert not result.warnings and "glue" in texts(result.pdf)[0]
