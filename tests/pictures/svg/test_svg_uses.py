"""An SVG stands wherever a picture can."""

import subprocess
import sys
from pathlib import Path

import pytest
from drawing import svg
from reading import cut, items, picture, reader, structure

BALL = '<circle cx="20" cy="20" r="20" fill="red"/>'


@pytest.fixture(autouse=True)
def _files(_own_folder):
    Path("red_ball.SVG").write_text(svg(BALL))
    Path("words.csv").write_text("Word\nred_ball.SVG\n" + "".join(f"word{number}\n" for number in range(8)))


@pytest.mark.parametrize(
    "block",
    [
        "image: red_ball.SVG",
        "entry: red_ball.SVG",
        "die: [red_ball.SVG, b, c, d, e, f]",
        "spinner: [red_ball.SVG, b]",
        "pieces: {labels: [red_ball.SVG]}",
        "fields: {labels: [red_ball.SVG]}",
        "track: {squares: 2, labels: [a, red_ball.SVG]}",
        "cards: {data: words.csv, front: [entry: $Word]}",
        "bingo: {data: words.csv, grid: 3x3, cards: 1, free: false}",
    ],
)
def test_it_prints_as_a_tagged_vector(build, block):
    result = build(f"- {block}")
    assert result.warnings == []
    image = picture(result.pdf, per_mm=2)
    assert max(count for count, color in image.getcolors(2**20) if color == (255, 0, 0)) > 50
    assert not reader(result.pdf).pages[0].images
    assert "Figure" in {role for role, _, _ in structure(reader(result.pdf))}


def test_a_drawing_on_every_card_is_stored_once(build):
    Path("copy.svg").write_text(svg(BALL))
    front = "[image: red_ball.SVG, image: {file: copy.svg, size: 9mm}, text: $Word]"
    result = build(f"- cards: {{data: words.csv, front: {front}}}", copies=2)
    assert len(items(result, "image")) == 36
    pages = reader(result.pdf).pages
    forms = {form.idnum: form.get_object() for page in pages for form in page["/Resources"]["/XObject"].values()}
    assert sum(b"1 0 0 rg" in form.get_data() for form in forms.values()) == 1


def test_cover_crops_a_drawing(build):
    result = build("- image: {file: red_ball.SVG, size: 60x10mm, fit: cover, alt: A ball}")
    (image,) = items(result, "image")
    x, y, width, height = image["box"]
    assert (width, height, image["text"]) == (60, 10, "A ball")
    around = cut(picture(result.pdf), (x, y - 2, 60, 14))
    assert [around.getpixel((120, y))[1] for y in (4, 12, 44, 52)] == [255, 0, 0, 255]


def test_a_damaged_label_prints_as_text_with_a_warning(build):
    Path("a.svg").write_text("<svg>")
    assert "ends too early, so its name prints as text" in build("- pieces: {labels: [a.svg]}").warnings[0].message


def test_the_bytes_repeat_and_only_an_svg_loads_the_reader(build, layout):
    Path("a.svg").write_text(svg(f'<style>.a{{stroke:tan}}</style><g class="a b" opacity=".5">{BALL}{BALL}</g>'))
    layout("- text: a", name="plain.yaml")
    pdf = build("- image: a.svg").pdf
    program = """
import sys, printkit
printkit.build("plain.yaml").pdf
assert "svgelements" not in sys.modules
sys.stdout.buffer.write(printkit.build("game.yaml").pdf)"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout == pdf
