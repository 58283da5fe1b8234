"""tools/check_bidi.py runs Unicode's own cases, which are too many for here."""

import random

import pytest
from lettering import left_to_right
from PIL import ImageChops
from reading import cut, items, picture

from printkit.text.bidi import paragraph_levels
from printkit.text.direction import levels_of, visual_order

LRE, RLE, PDF, LRO, RLO = "\u202a\u202b\u202c\u202d\u202e"
LRI, RLI, FSI, PDI = "\u2066\u2067\u2068\u2069"
CONTROLS = LRE + RLE + PDF + LRO + RLO + LRI + RLI + FSI + PDI
# Capitals stand for Hebrew letters, so that an editor shows these cases in the order of their typing.
TO_HEBREW, FROM_HEBREW = str.maketrans("ABCDE", "אבגדה"), str.maketrans("אבגדה", "ABCDE", CONTROLS)


def shown(typed):
    """The last line from left to right. Brackets are not mirrored."""
    text = typed.translate(TO_HEBREW)
    start = text.rfind("\n") + 1
    return "".join(text[start + at] for at in visual_order(levels_of(text)[0][start:])).translate(FROM_HEBREW)


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("AB\nhow are you?", "how are you?"),
        ("sum\nAB\n7 - 3", "7 - 3"),
        ("sum\nAB?", "?BA"),
        ("AB 7 - 3", "3 - 7 BA"),
        ("AB 1,200.5 $3 4%", "4% $3 1,200.5 BA"),
        (f"AB {LRI}7 - 3 = 4{PDI}", "7 - 3 = 4 BA"),
        (f"{RLI}AB!{PDI} 3 x", "!BA 3 x"),
        (f"x {FSI}AB c!{PDI} y", "x !c BA y"),
        (f"x {RLI}AB!", "x !BA"),
        (f"x {RLO}abc{PDF} y", "x cba y"),
        (f"A {LRE}b!{PDF} C", "C b! A"),
        ("A b (c) D", "D b (c) A"),
        ("A b (c [d) E", "E b (c [d) A"),
        ("A b 「c」", "b 「c」 A"),
        ("A b (C)", ")C( b A"),
        (f"A {LRE}b  ", "  b A"),
    ],
)
def test_the_order_of_a_line(typed, wanted):
    assert shown(typed) == wanted


def test_embeddings_beyond_the_deepest_are_ignored():
    assert paragraph_levels(RLE * 200 + "א" + PDF * 200 + "a", 0)[0][200::201] == [125, 0]


def test_taking_phrases_as_one_changes_no_level():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices("aaאאبَ  12٣.,-+%()[]«\u200d" + CONTROLS, k=chance.randint(1, 14))) + "ב"
        levels, base = paragraph_levels(text)
        assert levels_of(text) == (levels, [base] * len(text)), ascii(text)


def test_each_typed_line_keeps_to_the_side_that_it_is_read_from(build):
    result = build('- text: "שלום\\\\\\nHello"')
    ink = ImageChops.invert(cut(picture(result.pdf), items(result, "text")[0]["box"]))
    first, second = (ink.crop((0, top, ink.width, top + ink.height // 2)).getbbox() for top in (0, ink.height // 2))
    assert first[0] > ink.width * 0.9 and second[2] < ink.width * 0.1


def test_the_dot_of_a_number_faces_right_to_left_text(build):
    assert left_to_right(build("- text: '1. אב'").pdf).replace("\u200f", "") == "בא.1"
