import random

import pypdfium2
import pytest
from PIL import ImageChops
from reading import cut, items, pdfium_page, picture, reader, structure, texts

import printkit
from printkit.pictures.library import drawings
from printkit.pictures.library.drawings import has_emoji

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
EMOJI = ["🐸", "⭐", "❤\ufe0f", "👍🏽", "☝🏽", "🇫🇷", SCOTLAND, "1\ufe0f\u20e3", "#\u20e3", FAMILY, "🏳\u200d🌈", "🕷"]
TEXT = [*"©™↔✔♥♟▶1→★♞□", "★\ufe0f", "♞\ufe0f", "🐸\ufe0e", "⭐\ufe0e", "🇫", "\ue000", "🄯"]


def pictures_on(pdf):
    """Returns the left, bottom, right and top of each drawing on the first page."""
    return [form.get_bounds() for form in pdfium_page(pdf, 0).get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], 1)]


def colors_in(image):
    return {color for _, color in image.getcolors(1 << 24)}


def has_green(image):
    return any(green > red + 15 and green > blue + 80 for red, green, blue in colors_in(image))


def first_text(result):
    return cut(picture(result.pdf), items(result, "text")[0]["box"])


def color_warnings(result):
    return [warning.message for warning in result.warnings if "only by color" in warning.message]


def test_only_unicodes_emoji_are_pictures():
    assert [each for each in EMOJI if not has_emoji(each)] == []
    assert [each for each in [*TEXT, "🐸🐸", "a🐸"] if has_emoji(each)] == []


def test_emoji_in_a_text_are_pictures_that_copy_as_their_characters(build):
    text = " ".join(f"a{each}b" for each in EMOJI[:6]) + " " + "".join(EMOJI[6:]) + " ♥ ★"
    result = build(f"- text: {{text: '{text}', size: 9pt}}")
    assert len(pictures_on(result.pdf)) == len(EMOJI)
    assert has_green(first_text(result))
    assert items(result, "text")[0]["text"] == text
    assert texts(result.pdf)[0].startswith(text)
    assert " ".join(reader(result.pdf).pages[0].extract_text().split()).startswith(text)
    assert "Figure" not in [role for role, _, _ in structure(reader(result.pdf))]


def test_a_sequence_with_no_picture_prints_as_its_parts(build):
    pdf = build("- text: a🐶\u200d🚀b").pdf
    assert len(pictures_on(pdf)) == 2
    assert texts(pdf)[0].startswith("a🐶\u200d🚀b")


@pytest.mark.parametrize("large_print", [False, True])
def test_lines_break_between_emoji_and_never_within_one(build, large_print):
    chance = random.Random(21)
    parts = chance.choices([*EMOJI, "word", " ", " "], k=150)
    text = "x" + "".join(parts) + "x"
    result = build(f"- text: '{text}'", large_print=large_print)
    boxes = pictures_on(result.pdf)
    assert len(boxes) == sum(part in EMOJI for part in parts)
    assert max(right for _, _, right, _ in boxes) < pdfium_page(result.pdf, 0).get_width() - 25
    assert texts(result.pdf)[0].replace(" ", "").startswith(text.replace(" ", ""))


def test_emoji_follow_the_direction_of_their_line(build):
    frog = first_text(build("- text: {text: שלום 🐸 ⚫, size: 40pt}"))
    left, _, right, _ = ImageChops.invert(frog).getbbox()
    step = (right - left) // 5
    assert not has_green(frog.crop((left, 0, left + step, frog.height)))
    assert has_green(frog.crop((left + step, 0, left + 2 * step, frog.height)))


@pytest.mark.parametrize("block", ["entry: 🐸", "die: [🐸, 2, 3, 4, 5, 6]", "board: {map: 🐸 b}", "pieces: [🐸, b]"])
def test_an_emoji_alone_is_a_picture_that_can_be_copied(build, block):
    pdf = build(f"- {block}").pdf
    assert has_green(picture(pdf, per_mm=1))
    assert "🐸" in texts(pdf)[0]
    assert "🐸" in reader(pdf).pages[0].extract_text()


def test_text_without_emoji_does_not_load_the_index(build, monkeypatch):
    monkeypatch.setattr(drawings, "_codes", lambda: pytest.fail("the index was loaded"))
    assert pictures_on(build("- text: Grüße → ★ ♥ ♞ ✔ ©\n- entry: ♥").pdf) == []


def test_a_color_is_for_emoji_only_if_the_text_has_nothing_else(build):
    alone = first_text(build("- text: {text: 🐸, color: '#ff0000', size: 60pt}"))
    assert (255, 0, 0) in colors_in(alone)
    assert not has_green(alone)
    assert has_green(first_text(build("- text: {text: Go 🐸, color: '#ff0000'}")))
    assert has_green(first_text(build("- text: {text: 🐸, color: gray}")))


@pytest.mark.parametrize("ink", ["color", "gray"])
def test_a_black_emoji_shows_on_a_dark_fill(build, ink):
    result = build("- board: {map: a, size: 30mm, legend: {a: {label: 🎵, color: black}}}", ink=ink)
    x, y, width, height = items(result, "cell")[0]["box"]
    assert (255, 255, 255) in colors_in(cut(picture(result.pdf), (x + 2, y + 2, width - 4, height - 4)))


def test_colored_circles_keep_their_shades_in_gray(build):
    red, yellow = (first_text(build(f"- text: {{text: {each}, size: 40pt}}", ink="gray")) for each in "🔴🟡")
    assert ImageChops.difference(red, yellow).convert("L").getextrema()[1] > 80


@pytest.mark.parametrize("ink", ["gray", "outline"])
def test_one_warning_names_all_that_differ_only_by_color(build, ink):
    blocks = "- die: [🔴, 🔵, 🟢, 🍎, 🍏, 🐸]\n- table: [[a, b], [❤\ufe0f, 💙], [📗, 📘], [🇫🇷, 🇮🇹]]"
    (message,) = color_warnings(build(blocks, ink=ink))
    for names in ("'🔴', '🔵' and '🟢'", "'🍎' and '🍏'", "'❤\ufe0f' and '💙'", "'📗' and '📘'", "'🇫🇷' and '🇮🇹'"):
        assert names in message
    assert "🐸" not in message


@pytest.mark.parametrize(
    ("blocks", "ink"),
    [
        ("- die: [🔴, 🔵, 🟢, 4, 5, 6]", "color"),
        ("- text: 🔴 🔴 🟥 🍎 🍅 😀 😃 🕐 🕑 🇫🇷 🇯🇵\n- text: ⚫", "gray"),
        ("- text: 🔴 Foxes\n- text: 🔵 Owls\n- text: I ❤\ufe0f you 💙", "gray"),
    ],
)
def test_no_warning_where_shape_words_or_ink_tell_pictures_apart(build, blocks, ink):
    assert color_warnings(build(blocks, ink=ink)) == []


def test_the_warning_names_the_words_of_a_list(tmp_path):
    (tmp_path / "colors.txt").write_text("red\nblue\ngreen\nyellow\n")
    result = printkit.build("memory", data="colors.txt", options={"pictures": "en"}, ink="gray")
    (message,) = color_warnings(result)
    assert "'blue', 'green', 'red' and 'yellow'" in message


def test_the_manifest_has_emoji_as_text(build):
    result = build("- spinner: [🐸, 🐢, Go]\n- entry: 🍎")
    listed = [(item["kind"], item["text"]) for item in result.manifest["pages"][0]["items"]]
    assert listed == [("spinner", "🐸\n🐢\nGo"), ("text", "🍎")]
