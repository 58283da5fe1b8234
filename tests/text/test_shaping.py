import random
from itertools import pairwise

import pytest
from fontTools.ttLib import TTCollection
from lettering import square_font, write_font
from reading import picture, reader
from uniseg.graphemecluster import grapheme_clusters

from printkit.core.face import Face
from printkit.text.fonts import LOCAL_LETTERS, FontSet, body_face
from printkit.text.graphemes import graphemes
from printkit.text.measured import Run
from printkit.text.shaping import Shaper
from printkit.text.thai import thai_breaks


def measured(text, *fonts, language="en"):
    return Shaper(FontSet(fonts, language)).measure(text, [Run(0, len(text), body_face())])


def own_face(tmp_path, characters, **details):
    write_font(tmp_path / "own.otf", characters, **details)
    return Face((tmp_path / "own.otf").read_bytes())


def glyphs(text, **choices):
    runs = measured(text, **choices).runs
    return [glyph.number for run in runs for cluster in run.clusters if cluster for glyph in cluster.glyphs]


def font_names(result):
    return " ".join(font["/BaseFont"] for font in reader(result.pdf).pages[0]["/Resources"]["/Font"].values())


@pytest.mark.parametrize(("family", "word"), [("Bengali", "বাংলা"), ("Tamil", "தமிழ்"), ("Thai", "ไทย")])
def test_a_bundled_script_has_two_weights(build, family, word):
    names = font_names(build(f"- text: {word} **{word}**"))
    assert f"NotoSans{family}-Regular" in names and f"NotoSans{family}-Bold" in names


def test_each_script_in_one_font_is_shaped_by_its_own_rules(tmp_path):
    face = own_face(tmp_path, "אس ", features="languagesystem arab dflt; feature init {sub square by wide;} init;")
    assert measured("א سس", face).edges == [0, 1, 2, 4, 5]


def test_the_language_chooses_a_font_s_local_forms(tmp_path):
    features = "languagesystem hani dflt; feature locl {script hani; language ZHS; sub square by wide;} locl;"
    face = own_face(tmp_path, "直", features=features)
    assert [measured("直", face, language=code).edges[-1] for code in ("en", "ja", "zh-CN")] == [1, 1, 2]


@pytest.mark.parametrize(("language", "letters"), LOCAL_LETTERS.items())
def test_the_body_font_has_the_local_forms_that_are_listed(language, letters):
    assert all(glyphs(letter, language=language) != glyphs(letter) for letter in letters)


def test_local_forms_also_reach_text_that_needs_no_other_shaping(build):
    def is_shaped(language):
        fonts = reader(build("- text: " + "бубањ " * 30, f"language: {language}").pdf).pages[0]["/Resources"]["/Font"]
        return "/S0" in fonts

    assert is_shaped("sr-Cyrl") and not is_shaped("ru")


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en", "SquaresCJKjp-Regular"),
        ("ko", "SquaresCJKjp-Regular"),
        ("zh", "SquaresSC-Regular"),
        ("zh-CN", "SquaresSC-Regular"),
        ("zh-Hans-HK", "SquaresSC-Regular"),
        ("zh_TW", "SquaresCJKtc-Regular"),
        ("zh-HK", "SquaresCJKtc-Regular"),
    ],
)
def test_the_language_chooses_within_a_collection(build, language, wanted):
    weights = {"CJKjp-Regular": 400, "SC-Black": 900, "SC-Regular": 400, "CJKtc-Regular": 400}
    collection = TTCollection()
    collection.fonts = [square_font("直", f"Squares{name}", usWeightClass=weight) for name, weight in weights.items()]
    collection.save("own.ttc")
    assert wanted in font_names(build("- text: 直", f"language: {language}", fonts=["own.ttc"]))


@pytest.mark.parametrize(("flags", "reason"), [(2, "not allow embedding"), (0x100, "whole font"), (0x208, "bitmaps")])
def test_a_font_s_license_is_kept_to(refused, flags, reason):
    write_font("own.otf", "直", fsType=flags)
    assert reason in refused("- text: 直", fonts=["own.otf"])


def test_graphemes_are_those_of_unicode():
    chance = random.Random(1)
    chars = "a \n\xad\u0301\u200c\u200d\ufe0f👨❤\U0001f3fd🇫🇷\u1100\u1161\u11a8가각कष\u094d\u093c\u093fก\u0e33\u0600"
    for _ in range(2000):
        text = "".join(chance.choices(chars, k=chance.randint(1, 8)))
        assert list(graphemes(text)) == list(grapheme_clusters(text)), ascii(text)


@pytest.mark.parametrize("emoji", ["👨\u200d👩\u200d👧", "🇫🇷", "⛹\u200d♀\ufe0f", "👍🏽"])
def test_an_emoji_of_several_parts_is_one_picture(emoji):
    (run,) = measured(emoji).runs
    (cluster,) = filter(None, run.clusters)
    assert cluster.advance == measured("👍").runs[0].clusters[0].advance


def test_joined_parts_that_no_one_font_has_still_print(tmp_path):
    face = own_face(tmp_path, "\u1100")
    other = own_face(tmp_path, "\u1161")
    assert [run.face_or_symbol for run in measured("\u1100\u1161", face, other).runs] == [face, other]


@pytest.mark.parametrize("text", ["Ξε\xadσκε\xadπά", "سل\xadم", "\xadकि\xadताब\xad", "🍎 nim\xadmo"])
def test_a_soft_hyphen_within_a_line_changes_nothing(build, text):
    assert picture(build(f"- text: {text}").pdf) == picture(build("- text: " + text.replace("\xad", "")).pdf)


@pytest.mark.parametrize(
    "words",
    ["ประเทศ ไทย มี เมืองหลวง ชื่อ กรุงเทพมหานคร", "เด็กๆ ชอบ กิน ข้าวเหนียว", "คอมพิวเตอร์", "ฉัน ชอบฆฺฆฺฏฺมาก"],
)
def test_thai_breaks_between_known_words(words):
    text = words.replace(" ", "")
    assert [text[start:end] for start, end in pairwise([0, *thai_breaks(text), len(text)])] == words.split()


def test_thai_lines_end_with_whole_words(build):
    lines = reader(build("- text: " + "โรงเรียนสวัสดี" * 20).pdf).pages[0].extract_text().splitlines()[:-1]
    assert len(lines) > 2 and not any(line.replace("โรงเรียน", "").replace("สวัสดี", "") for line in lines)
