"""For speed, we write paths and plain text ourselves. The result must be just what ReportLab would write."""

import random

import pytest
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

from printkit.output.operators import UPRIGHT, clip_to_path, digits, on_canvas, paint_path, path_operators
from printkit.output.plain_fonts import PlainText, registered
from printkit.text.fonts import body_face, title_face

POINTS_OF_VERB = {"m": 1, "l": 1, "c": 3, "h": 0}


def any_point(chance):
    return complex(chance.uniform(-900, 900), chance.uniform(-900, 900))


def test_numbers_of_every_size_have_reportlab_s_digits():
    chance = random.Random(1)
    for power in range(12):
        for hundredths in (10**power - 1, 10**power, *(chance.randrange(10**power) for _ in range(50))):
            assert (digits(hundredths), digits(-hundredths)) == (fp_str(hundredths / 100), fp_str(-hundredths / 100))


@pytest.mark.parametrize("seed", range(8))
def test_a_path_is_painted_and_clipped_to_as_reportlab_does(seed):
    chance, ours, theirs = random.Random(seed), Canvas(None), Canvas(None)
    stroke, fill, even_odd = (bool(seed & bit) for bit in (1, 2, 4))
    verbs = ["m", *chance.choices("mlch", k=12)]
    path = tuple((verb, tuple(any_point(chance) for _ in range(POINTS_OF_VERB[verb]))) for verb in verbs)
    paint_path(ours, path_operators(path, 0, 1), stroke, fill, even_odd)
    clip_to_path(ours, path_operators(path, 0, 1), even_odd)

    drawn, rule = theirs.beginPath(), FILL_EVEN_ODD if even_odd else FILL_NON_ZERO
    methods = {"m": drawn.moveTo, "l": drawn.lineTo, "c": drawn.curveTo, "h": drawn.close}
    for verb, points in path:
        methods[verb](*(number for point in points for number in on_canvas(point)))
    theirs.drawPath(drawn, stroke, fill, rule)
    theirs.clipPath(drawn, stroke=False, fillMode=rule)
    assert ours.getCurrentPageContent() == theirs.getCurrentPageContent()


@pytest.mark.parametrize("face", [body_face, title_face])
def test_text_has_reportlab_s_codes_even_past_the_first_subset(face):
    chance, face, ours, theirs = random.Random(1), face(), Canvas(None), Canvas(None)
    letters = [char for char in map(chr, range(32, 0x500)) if face.has(char)]
    plain_text, text_object = PlainText(ours), None
    for count in range(300):
        text, at = "".join(chance.choices(letters[: 60 + 3 * count], k=chance.randint(1, 8))), any_point(chance)
        plain_text.show(text, face, 11.5, at, UPRIGHT)
        if text_object:
            text_object.setTextOrigin(*on_canvas(at))
        else:
            text_object = theirs.beginText(*on_canvas(at))
            text_object.setFont(registered(face), 11.5, leading=0)
        text_object.textLine(text)
    plain_text.end()
    theirs.drawText(text_object)
    assert ours.getCurrentPageContent() == theirs.getCurrentPageContent()
