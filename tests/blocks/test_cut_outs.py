import itertools
import math

import pytest
from PIL import ImageChops
from reading import cut, items, picture, texts

from printkit.blocks.die import BORDER, FACES, TABS


@pytest.mark.parametrize(("shape", "height"), [("circle", 30), ("square", 30), ("hexagon", 25.98), ("pawn", 120)])
def test_pieces_are_true_to_size_and_flow_on(build, shape, height):
    result = build(f"- pieces: {{labels: 1..40, shape: {shape}, size: 3cm, copies: 2}}")
    assert result.pages > 1
    assert [piece["text"] for piece in items(result, "piece")] == [str(1 + number // 2) for number in range(80)]
    assert {tuple(piece["box"][2:]) for piece in items(result, "piece")} == {(30, height)}
    assert all("5 cm / 2 in" in page for page in texts(result.pdf))
    alone = picture(build(f"- pieces: {{shape: {shape}, size: 3cm}}").pdf, per_mm=10).crop((0, 0, 2100, 2000))
    left, top, right, bottom = ImageChops.invert(alone).getbbox()
    assert (right - left, bottom - top) == pytest.approx((303.5, height * 10 + 3.5), abs=2.5)


def test_six_and_nine_have_a_bar_below(build):
    result = build("- pieces: {labels: [6, 9, 8], shape: square, size: 40mm}")
    image, marks = picture(result.pdf).convert("1", dither=None), []
    for piece in items(result, "piece"):
        x, y, *_ = piece["box"]
        inked_rows = cut(image, (x + 2, y + 2, 36, 36)).point(lambda value: 255 - value).getprojection()[1]
        marks.append(sum(inked for inked, _ in itertools.groupby(inked_rows)))
    assert marks == [2, 2, 1]


def test_the_net_folds_into_a_die_with_one_tab_at_each_open_edge():
    # Roll a cube over the net: each face learns its normal and which ways are right and down.
    def minus(axis):
        return tuple(-part for part in axis)

    frames = {FACES[0]: ((0, 0, 1), (1, 0, 0), (0, 1, 0))}
    for cell in [FACES[0], 1 + 2j]:
        out, right, down = frames[cell]
        for way, frame in (
            (1, (right, minus(out), down)),
            (-1, (minus(right), out, down)),
            (1j, (down, right, minus(out))),
            (-1j, (minus(down), right, out)),
        ):
            if cell + way in FACES:
                frames.setdefault(cell + way, frame)
    assert all(frames[FACES[index]][0] == minus(frames[FACES[5 - index]][0]) for index in range(3))
    tabs = {}
    for start, end in zip(BORDER, (*BORDER[1:], BORDER[0]), strict=True):
        inward = (end - start) * 1j
        middle = (start + end + inward) / 2
        out, right, down = frames[complex(math.floor(middle.real), math.floor(middle.imag))]
        edge = tuple(o - inward.real * r - inward.imag * d for o, r, d in zip(out, right, down, strict=True))
        tabs[edge] = tabs.get(edge, 0) + (start in TABS)
    assert list(tabs.values()) == [1] * 7


def test_dice_spinners_pads_and_checklists_print_their_words(build):
    result = build(
        """
        - die: [who, no, what]
        - spinner: [red, 007, Q&A]
        - score-pad: {names: [Owls], players: 2, rounds: 3, copies: 2}
        - checklist: [Scissors, "**Glue**"]
        """,
        "words: {total: Summe}",
    )
    words = " ".join(texts(result.pdf)).split()
    assert [words.count(word) for word in ("who", "no", "007", "Q&A", "Owls", "Summe", "Glue")] == [2, 2, 1, 1, 2, 2, 1]
