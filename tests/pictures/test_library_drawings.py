"""The library's pictures fill their room, suit the ink, and are stored once."""

import gzip
import json
import random
from functools import lru_cache

import pytest
from PIL import ImageChops
from reading import cut, items, picture, reader

from printkit.core.problems import Problems
from printkit.core.resources import PICTURES
from printkit.pictures.library import drawings
from printkit.pictures.library.drawings import INDEX, library_drawing, read_svg, view_around


@pytest.fixture
def shown(build):
    def image(emoji, **choices):
        result = build(f"- entry: {emoji}", **choices)
        return cut(picture(result.pdf, per_mm=1), items(result, "text")[0]["box"], per_mm=1).convert("RGB")

    return image


def share_filled(image):
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return max(right - left, bottom - top) / image.width


def test_a_sample_of_the_packed_pictures_is_read_exactly_and_cropped_to_its_ink():
    codes = json.loads(gzip.decompress((PICTURES / INDEX).read_bytes()))
    for code in random.Random(1).sample(codes, 25):
        color, black, view = library_drawing(code).files
        problems = Problems()
        variants = [read_svg(svg, problems) for svg in (color, black) if svg]
        assert not problems.warnings
        assert view == pytest.approx(view_around(*variants), abs=0.01 if black else 1), code


@pytest.mark.parametrize("ink", ["color", "gray", "outline"])
def test_a_picture_fills_its_box(shown, ink):
    assert 0.93 < share_filled(shown("🍎", ink=ink)) < 0.99


def test_a_small_square_stays_smaller_than_a_large_one(shown):
    small, medium, large = (share_filled(shown(square)) for square in ("▪️", "◼️", "⬛"))
    assert small + 0.1 < medium < large - 0.1


def test_gray_ink_prints_lines_alone_but_a_flag_keeps_its_fields(shown):
    apple, flag = shown("🍎", ink="gray"), shown("🇯🇵", ink="gray")
    assert apple.getpixel((apple.width // 2, apple.height * 2 // 3)) == (255, 255, 255)
    assert max(flag.getpixel((flag.width // 2, flag.height // 2))) < 150


@pytest.mark.parametrize(("emoji", "is_shaded"), [("⭐", False), ("❤️", False), ("🔴", True), ("⬛", True)])
def test_in_gray_ink_a_thing_of_one_outline_is_empty_and_a_swatch_is_shaded(shown, emoji, is_shaded):
    image = shown(emoji, ink="gray")
    assert (max(image.getpixel((image.width // 2, image.height // 2))) < 250) == is_shaded


def test_in_gray_ink_a_picture_still_shows_on_a_dark_card(build):
    result = build("cards: {data: [🍋], color: black, front: [entry: '${1}']}", ink="gray")
    lemon = cut(picture(result.pdf), items(result, "card")[0]["box"]).convert("L")
    assert lemon.getpixel((lemon.width // 2, lemon.height // 2)) > 150


def test_a_picture_is_stored_once_and_the_bytes_do_not_depend_on_caches(build, monkeypatch):
    blocks = "- entry: 🐈\n- entry: 🐕\n- row: [entry: 🐈, entry: 🐕, entry: 🐈]"
    pdf = build(blocks, copies=2).pdf
    forms = {form.idnum for page in reader(pdf).pages for form in page["/Resources"].raw_get("/XObject").values()}
    assert len(forms) == 2
    # Now each use of a picture loads it afresh.
    monkeypatch.setattr("printkit.pictures.library.drawings._drawing", lru_cache(1)(drawings._drawing.__wrapped__))
    assert build(blocks, copies=2).pdf == pdf
