"""The backs of pieces, and pawns that stand, measured in the PDF."""

import pytest
from drawn import box_round, page_drawing
from reading import items, pdfium_page, text_objects, texts

import printkit

FRONTS, BACKS = ([f"{letter}{number}" for number in range(10, 24)] for letter in "FR")


def pieces(shape, size=60):
    return f"pieces: {{shape: {shape}, size: {size}mm, colors: yellow, labels: {FRONTS}, backs: {BACKS}}}"


def middles(pdf, page, labels):
    """Returns the middle of the colored shape that each of these labels stands on."""
    drawing = page_drawing(pdf, page)
    grounds = [shape.middle for shape in drawing.shapes if shape.fill]
    found = (run for run in drawing.texts if run.text in labels)
    return {labels.index(run.text): min(grounds, key=lambda at: abs(at - run.middle)) for run in found}


def upright(pdf, page, labels):
    """Says for each of these labels on the page whether it is the right way up."""
    return [run.get_matrix().a > 0 for run in text_objects(pdfium_page(pdf, page)) if run.extract().strip() in labels]


@pytest.mark.parametrize(
    ("shape", "duplex", "orientation", "size"),
    [
        ("circle", "long", "portrait", "a4"),
        ("hexagon", "short", "portrait", "letter"),
        ("square", "manual", "portrait", "a4"),
        ("square", "long", "landscape", "letter"),
        ("circle", "short", "landscape", "a4"),
        ("hexagon", "manual", "landscape", "a4"),
    ],
)
def test_each_back_lies_behind_its_front(layout, shape, duplex, orientation, size):
    blocks = f"- text: '# Coins'\n- row: [text: Beside, pieces: {{labels: x, backs: y}}]\n- {pieces(shape)}"
    file = layout(blocks, section=f"orientation: {orientation}")
    result = printkit.build(file, duplex=duplex, size=size, back_offset=(1.5, -1))
    count = len(result.manifest["pages"])
    pairs = [(page, page + count // 2) for page in range(count // 2)]
    if duplex != "manual":
        pairs = [(page, page + 1) for page in range(0, count, 2)]
    *_, width, height = page_drawing(result.pdf).box
    is_sideways = (duplex == "short") == (orientation == "landscape")
    seen = []
    for front, back in pairs:
        fronts, backs = middles(result.pdf, front, [*FRONTS, "x"]), middles(result.pdf, back, [*BACKS, "y"])
        for index, at in fronts.items():
            behind = complex(width - at.real, at.imag) if is_sideways else complex(at.real, height - at.imag)
            assert abs(backs[index] - behind - (1.5 - 1j)) < 0.02
        assert set(upright(result.pdf, back, BACKS)) == {is_sideways}
        seen += backs
    assert len(pairs) > 1 and sorted(seen) == list(range(15)) and not result.warnings


@pytest.mark.parametrize("shape", ["circle", "square", "hexagon"])
def test_a_folded_back_lands_on_its_front(build, shape):
    result = build(f"- {pieces(shape, 50)}", "one-sided: true")
    seen = []
    for page in range(len(result.manifest["pages"])):
        folds = [each.middle.imag for each in page_drawing(result.pdf, page).shapes if len(each.points) == 2]
        backs = middles(result.pdf, page, BACKS)
        for index, at in middles(result.pdf, page, FRONTS).items():
            fold = min(y for y in folds if y > at.imag)
            assert abs(backs[index] - complex(at.real, 2 * fold - at.imag)) < 0.02
        assert set(upright(result.pdf, page, BACKS)) == {False}
        seen += backs
    assert sorted(seen) == list(range(14)) and "fold it on the dashes" in texts(result.pdf)[0]


def test_one_back_serves_all_pieces_and_their_sheet_starts_new_paper(layout):
    file = layout("- text: Rules", section="\n  - blocks: [pieces: {labels: [a, b, c], backs: Salt}]")
    result = printkit.build(file)
    assert [page.count("Salt") for page in texts(result.pdf)] == [0, 0, 0, 3] and result.sheets == 2


@pytest.mark.parametrize("choice", [{"booklet": True}, {"poster": "2x1"}])
def test_a_booklet_or_a_poster_needs_the_backs_folded(build, refused, choice):
    blocks = "- pieces: {labels: a, backs: Salt}"
    assert "two-sided pieces cannot be made into" in refused(blocks, **choice)
    assert "Salt" in "".join(texts(build(blocks, duplex="fold", **choice).pdf))


@pytest.mark.parametrize("height", [12, 35, 80])
def test_a_standee_folds_into_a_tent_with_both_faces_upright(build, height):
    result = build(f"- pieces: {{shape: pawn, height: {height}mm, labels: 🦊, names: Fox}}")
    drawing = page_drawing(result.pdf).within(box := items(result, "piece")[0]["box"])
    lines = (box_round(each.points) for each in drawing.shapes if len(each.points) == 2)
    top, ridge, bottom = sorted(y for _, y, width, _ in lines if width > 24.9)
    assert (ridge - top, bottom - ridge) == pytest.approx((height, height), abs=0.02)
    feet = (top - box[1], box[1] + box[3] - bottom)
    assert feet == pytest.approx((height * 3 / 7,) * 2, abs=0.1)
    # Each name is nearer to its foot than the picture is, and its letters stand toward the ridge.
    front, rear = (run.middle.imag for run in drawing.texts if run.text == "Fox")
    assert top < rear < ridge - height / 2 and ridge + height / 2 < front < bottom
    assert upright(result.pdf, 0, ["Fox"]) == [True, False]


def test_a_pawn_s_back_is_its_second_face(build):
    pdf = build("- pieces: {shape: pawn, labels: Day, backs: Eve}").pdf
    assert len(texts(pdf)) == 1 and (upright(pdf, 0, ["Day"]), upright(pdf, 0, ["Eve"])) == ([True], [False])


def test_only_standees_with_the_same_art_get_a_team_mark(build):
    def shape_counts(labels, colors):
        result = build(f"- pieces: {{shape: pawn, labels: [{labels}], colors: [{colors}]}}")
        return [len(page_drawing(result.pdf).within(each["box"]).shapes) for each in items(result, "piece")]

    frog, fox = shape_counts("🐸, 🦊", "red")
    assert shape_counts("🐸, 🦊", "red, blue") == [frog, fox]
    own, *twins = shape_counts("🐸, 🦊, 🦊", "red, blue, green")
    assert own == frog and min(twins) > fox


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("pieces: {height: 30mm}", "a circle lies flat"),
        ("pieces: {shape: pawn, size: 10mm, height: 50mm}", "would fall over"),
        ("pieces: {shape: pawn, size: 40mm, height: 120mm}", "too tall"),
        ("pieces: {count: 1, backs: [a, b]}", "2 backs for 1 pieces"),
        ("cards: {front: [pieces: {labels: a, backs: b}]}", "pieces on a card cannot have backs"),
    ],
)
def test_pieces_that_cannot_be_made_are_refused_at_their_line(refused, block, message):
    assert message in (error := refused(f"- {block}")) and "game.yaml:4" in error
