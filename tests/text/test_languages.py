import random
import re
import subprocess
import sys
import unicodedata
from contextlib import closing

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import ImageChops
from reading import cut, items, picture, reader, texts

from printkit.text import shaping
from printkit.text.direction import levels_of, visual_order

SAMPLES = [
    "Zażółć gęślą jaźń",
    "Tiếng Việt rất đẹp",
    "Ξεσκεπάζω την ψυχοφθόρα",
    "Съешь ещё этих булок",
    "السلام عليكم لا إله",
    "كَتَبَ الوَلَدُ",
    "שלום עולם",
    "I like 🍎 and 👨‍👩‍👧",
]


def left_to_right(pdf):
    """The first line's characters by where they are drawn."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0].get_textpage()
        chars = [(page.get_charbox(at, loose=True), page.get_text_range(at, 1)) for at in range(page.count_chars())]
    top = max(box[1] for box, _ in chars)
    return "".join(char for box, char in sorted(chars) if box[1] > top - 8 and char.strip())


@pytest.mark.parametrize("text", SAMPLES)
def test_copied_text_is_the_typed_text(build, text):
    result = build(f"- text: {text}")
    assert texts(result.pdf)[0].startswith(text)
    assert " ".join(reader(result.pdf).pages[0].extract_text().split()).startswith(text)


@pytest.mark.parametrize("text", SAMPLES[:4])
def test_decomposed_accents_print_like_composed_ones(build, text):
    assert build(f"- text: {unicodedata.normalize('NFD', text)}").pdf == build(f"- text: {text}").pdf


def test_digits_and_latin_words_keep_their_order_in_a_right_to_left_line(build):
    assert left_to_right(build("- text: אב 123 גד abc").pdf) == "abcדג123בא"


def test_a_right_to_left_paragraph_wraps_from_its_start_and_hugs_the_right(build):
    result = build("- text: אאא " + "בבב " * 40 + "גגג")
    line = left_to_right(result.pdf)
    assert line.endswith("אאא") and "ג" not in line
    left, _, right, _ = ImageChops.invert(cut(picture(result.pdf), items(result, "text")[0]["box"])).getbbox()
    assert right > 184 * 4 and left > 20 * 4


def test_brackets_stay_with_what_they_enclose():
    text = "א b (c) ד"
    assert "".join(text[index] for index in visual_order(levels_of(text)[0])) == "ד b (c) א"


def test_arabic_letters_join(build):
    def pieces(text):
        result = build(f"- text: {{size: 40pt, text: {text}}}")
        inked = ImageChops.invert(cut(picture(result.pdf), items(result, "text")[0]["box"])).getprojection()[0]
        return "".join(map(str, inked)).count("01")

    assert (pieces("سسس"), pieces("س س س")) == (1, 3)


def write_font(name, characters):
    """An OpenType font in which each character is a black square."""
    builder, pen = FontBuilder(1000, isTTF=False), T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupCFF("Squares", {}, dict.fromkeys([".notdef", "square"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "square"], (1000, 100)))
    builder.setupHorizontalHeader()
    builder.save(name)


def test_a_font_of_one_s_own_with_line_breaks_between_ideographs(build, refused):
    text = "中文。" * 40
    assert "--font FILE" in refused(f"- text: {text}")
    write_font("own.otf", "中文。")
    result = build(f"- text: {text}", "fonts: own.otf")
    assert result.pdf == build(f"- text: {text}", fonts=["own.otf"]).pdf
    lines = reader(result.pdf).pages[0].extract_text().splitlines()[:-1]
    assert "".join(lines) == text and len(lines) == 3 and not any(line.startswith("。") for line in lines)
    assert picture(result.pdf).getpixel((14 * 4, 14 * 4 + 2)) == (0, 0, 0)
    assert "cannot use the font" in refused("- text: a", "fonts: game.yaml")


def test_latin_text_loads_none_of_the_machinery(layout):
    name = layout("- text: '# Żółć “đẹp” – café'")
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "check", name, "the-board", "odds-and-evens"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "reportlab" in loaded
    assert not [
        name for name in ("bidi.algorithm", "uniseg", "fontTools", "calamine", "flask", "pypdf") if name in loaded
    ]


def test_syllables_copy_whole(build):
    text = "नमस्ते दुनिया किताब हिन्दी क्षत्रिय"
    pdf = build(f"- text: {text}").pdf
    assert texts(pdf)[0].startswith(text) and reader(pdf).pages[0].extract_text().startswith(text)


def test_one_emoji_leaves_the_rest_of_a_long_paragraph_unshaped(build, monkeypatch):
    shaped, shape = [], shaping._shape
    monkeypatch.setattr(
        shaping, "_shape", lambda text, *rest: shaped.append(text[rest[0] : rest[1]]) or shape(text, *rest)
    )
    half = "Some plain words, and more. " * 40
    assert texts(build(f"- text: {half}an🍎 {half}").pdf)[0].startswith(f"{half}an🍎 {half}")
    assert "".join(shaped) == " an🍎 "


def test_taking_phrases_as_one_changes_no_level(monkeypatch):
    chance = random.Random(1)
    samples = ["".join(chance.choices("aאبَ  12٣.,-+%()[]\u200d", k=chance.randint(1, 14))) for _ in range(2000)]
    quick = list(map(levels_of, samples))
    monkeypatch.setattr("printkit.text.direction.PHRASE", re.compile("."))
    assert quick == list(map(levels_of, samples))
