import subprocess
import sys
import unicodedata

import pytest
from lettering import left_to_right, write_font
from PIL import ImageChops
from reading import cut, items, picture, reader, texts

from printkit.text import shaping

SAMPLES = [
    "Zażółć gęślą jaźń",
    "Tiếng Việt rất đẹp",
    "Ξεσκεπάζω την ψυχοφθόρα",
    "Съешь ещё этих булок",
    "السلام عليكم لا إله",
    "كَتَبَ الوَلَدُ",
    "שלום עולם",
    "I like 🍎 and 👨‍👩‍👧",
    "শিক্ষার্থীরা কৌতূহল নিয়ে পড়ে।",
    "பள்ளிக்கூடம் கொக்கு பௌர்ணமி",
    "ผู้ใหญ่ดื่มน้ำที่ญี่ปุ่น",
]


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


def test_arabic_letters_join(build):
    def pieces(text):
        result = build(f"- text: {{size: 40pt, text: {text}}}")
        inked = ImageChops.invert(cut(picture(result.pdf), items(result, "text")[0]["box"])).getprojection()[0]
        return "".join(map(str, inked)).count("01")

    assert (pieces("سسس"), pieces("س س س")) == (1, 3)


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
    heavy = ("text.bidi", "text.thai", "installed_fonts", "uniseg", "fontTools", "flask", "pypdf")
    assert not [name for name in heavy if name in loaded]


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
    assert "".join(shaped) == " "
