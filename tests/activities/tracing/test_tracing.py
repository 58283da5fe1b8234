import math
import random
from itertools import pairwise
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from lettering import write_font
from listing import from_rows, warned
from PIL import ImageChops, ImageFilter
from reading import ROOT, bitmap, clear_edge, cut, items, overlap, reader, structure, text_in, texts

import printkit
from printkit.activities.tracing.stroke_dots import stroke_dots
from printkit.core.geometry import circle, moved, rectangle, unit_vector

PER_MM = 10
FREDOKA = ROOT / "fonts" / "Fredoka-SemiBold.ttf"
# These letters of the test font are made of rectangles: left, bottom, right, top. The two bars of t overlap.
BARS = {"x": [(100, 50, 400, 400)], "h": [(100, 50, 250, 950)], "t": [(300, 50, 500, 950), (50, 500, 750, 700)]}


def traced(words, font=None, **options):
    return from_rows("tracing", words, {"pictures": "none", **options}, fonts=[font] if font else [])


def school_font():
    """Writes a font whose tables give wrong heights, and whose letters stand above its own baseline."""
    builder, glyphs = FontBuilder(1000), {}
    for name, bars in {".notdef": [], **BARS}.items():
        pen = TTGlyphPen(None)
        for left, bottom, right, top in bars:
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(name): name for name in BARS})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (800, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=600, descent=-100)
    builder.setupNameTable({"psName": "School"})
    builder.setupOS2(fsType=0, sxHeight=700, sCapHeight=500)
    builder.save("school.ttf")
    return "school.ttf"


def first_line(result):
    """Returns a gray picture of a word's first line."""
    item = items(result, "tracing")[0]
    return cut(bitmap(result.pdf, 0, PER_MM, grayscale=True), (*item["box"][:3], item["pitch"]), PER_MM)


def darker_than(image, threshold):
    return image.point(lambda value: 255 * (value < threshold))


def runs_of(flags):
    """Returns the first and last index of each run of true values."""
    edges = [at for at, flag in enumerate([*flags, False]) if bool(flag) != bool(at and flags[at - 1])]
    return list(zip(edges[::2], edges[1::2], strict=True))


def rules_in(image):
    """Returns the y of each writing line in mm, from the blank room at the line's end."""
    end = darker_than(image.crop((image.width - 60, 0, image.width - 10, image.height)), 200)
    return [(top + bottom) / 2 / PER_MM for top, bottom in runs_of(end.getprojection()[1])]


def letters_in(image, threshold):
    """Returns the top and bottom in mm of each solid letter. Eroding the picture removes the writing lines."""
    solid = darker_than(image, threshold).filter(ImageFilter.MinFilter(7)).filter(ImageFilter.MaxFilter(7))
    boxes = (solid.crop((left, 0, right, solid.height)).getbbox() for left, right in runs_of(solid.getprojection()[0]))
    return [(top / PER_MM, bottom / PER_MM) for _, top, _, bottom in boxes]


@pytest.mark.parametrize("font", [lambda: None, lambda: FREDOKA, school_font], ids=["bundled", "round", "wrong tables"])
def test_the_model_and_the_letters_to_trace_stand_on_the_lines(font):
    result = traced(["xh", "hx", "xx", "hh"], font(), height="20")
    image = first_line(result)
    top, middle, base = rules_in(image)
    assert base - top == pytest.approx(20, abs=0.1) and result.warnings == []
    (item, *_), letters = items(result, "tracing"), letters_in(image, 240)
    assert (base, base - middle) == pytest.approx((item["baseline"], item["x_height"]), abs=0.15)
    assert len(letters) == 2 * (1 + item["to_trace"]) >= 4
    for x, h in zip(letters[::2], letters[1::2], strict=True):
        assert (*x, *h) == pytest.approx((middle, base, top, base), abs=0.35)


def test_a_theme_s_font_and_an_added_font_set_the_lines_unless_it_is_for_chinese(build):
    def x_share(result):
        return round(items(result, "tracing")[0]["x_height"] / 12, 2)

    write_font("chinese.otf", "一xh")
    assert x_share(traced(["xh"], school_font())) == 0.39
    assert x_share(build("- tracing: {data: [xh]}", "theme: {body-font: school.ttf}", fonts=[FREDOKA])) == 0.39
    usual = x_share(traced(["xh"]))
    assert x_share(traced(["xh"], "chinese.otf")) == usual != 0.39
    assert x_share(from_rows("tracing", ["xh"], {"font": "standard"}, fonts=["school.ttf"])) == usual
    assert "the font 'School' lacks 'é'" in warned(traced(["xhé"], "school.ttf"))


def test_capitals_alone_reach_the_top_line():
    image = first_line(traced(["HE"], height="20mm"))
    top, middle, base = rules_in(image)
    assert letters_in(image, 128)[0] == pytest.approx((top, base), abs=0.35)
    assert middle == pytest.approx((top + base) / 2, abs=0.1)


@pytest.mark.parametrize(("trace", "ink"), [("gray", "color"), ("gray", "outline"), ("outline", "gray")])
def test_a_copier_neither_loses_nor_fills_the_letters_to_trace(trace, ink):
    result = from_rows("tracing", ["illl"] * 11, {"trace": trace, "pictures": "none"}, ink=ink)
    item = items(result, "tracing")[0]
    copied = first_line(result).filter(ImageFilter.GaussianBlur(0.7))
    # This strip lies between the dashed line and the baseline, and crosses four stems in each word.
    strip = cut(copied, (0, item["baseline"] - 6, item["box"][2], 4.5), PER_MM)
    stems = runs_of(darker_than(strip, 128).getprojection()[0])[:4]
    for threshold in (90, 128, 170, 210):
        black = darker_than(strip, threshold)
        model = black.crop((0, 0, stems[-1][1] + 5, black.height)).histogram()[255]
        copies = black.crop((stems[-1][1] + 5, 0, black.width, black.height))
        assert len(runs_of(copies.getprojection()[0])) == item["to_trace"] * (4 if trace == "gray" else 8)
        assert 0.08 < copies.histogram()[255] / item["to_trace"] / model < 0.6
        assert darker_than(copied.crop((copied.width - 40, 0, copied.width, copied.height)), 170).getbbox()


def test_an_outline_hides_where_a_letter_s_contours_overlap():
    result = traced(["t", "x", "h", "xh"], school_font(), trace="outline", height="18")
    item = items(result, "tracing")[0]
    # A unit of the font is 0.02 mm, so this row runs along the middle of the crossbar, which is 14 mm long.
    row = cut(first_line(result), (0, item["baseline"] - 11, item["box"][2], 0.1), PER_MM)
    _, *edges = runs_of(darker_than(row, 128).getprojection()[0])
    assert len(edges) == 2 * item["to_trace"] > 0
    assert (edges[1][0] - edges[0][1]) / PER_MM == pytest.approx(14, abs=0.2)


def test_dots_follow_the_middle_of_any_stroke():
    chance = random.Random(1)
    for _ in range(20):
        length, width, turn = chance.uniform(6, 15), chance.uniform(0.5, 2), unit_vector(chance.uniform(0, 360))
        found = [dot / turn for dot in stroke_dots(moved(rectangle(0, -width / 2, length, width), 0, turn), 1.2)]
        along = [0, *sorted(dot.real for dot in found), length]
        assert max(abs(dot.imag) for dot in found) < 0.15
        assert max(after - before for before, after in pairwise(along)) < 2
    hole = tuple((verb, tuple(point.conjugate() for point in points)) for verb, points in circle(0, 3))
    ring = stroke_dots(circle(0, 4.5) + hole, 1.2)
    assert len(ring) == pytest.approx(2 * math.pi * 3.75 / 1.2, abs=2) and all(3.5 < abs(dot) < 3.9 for dot in ring)


@pytest.mark.parametrize(
    ("rows", "first_names"),
    [
        ("Ada Quill\nBen van Dam\nZoë\nEmma B.\nJ. Paul Ross", ["Ada", "Ben", "Zoë", "Emma", "Paul"]),
        ('Name\n"Quill, Mary Jane"\n"Ross, Ben T."', ["Mary Jane", "Ben"]),
        ("Last name,First name,Notes\nQuill,Mary Jane,asthma\nvan Dam,Ben (nuts),", ["Mary Jane", "Ben"]),
        ("First name\nMary Jane\nEmma B.", ["Mary Jane", "Emma"]),
        ("Élève\nDUPONT Jean-Luc\nLE GALL Inès\nLéa MARTIN\nAJ Ross", ["Jean-Luc", "Inès", "Léa", "AJ"]),
        ("Name,Vorname\nMüller,Jörg\nSchmidt,Lea", ["Jörg", "Lea"]),
    ],
)
def test_each_pupil_of_one_version_traces_only_her_own_first_name(rows, first_names):
    Path("class.csv").write_text(rows + "\n", "utf-8")
    result = printkit.build("tracing", names="class.csv", versions=1)
    assert [item["word"] for item in items(result, "tracing")] == first_names
    for number, (text, name) in enumerate(zip(texts(result.pdf), first_names, strict=True)):
        assert text_in(result.pdf, number, items(result, "tracing")[number]["box"]) == name
        assert [other for other in [*first_names, "asthma", "nuts"] if other in text] == [name]
    assert "picture" not in warned(result)


def test_a_group_keeps_its_names_on_half_sheets_and_a_list_replaces_them():
    Path("class.csv").write_text("Name,Table,Height\nAda Quill,red,\nBen Ross,red,\nCy Young,red,20\n", "utf-8")
    result = printkit.build("tracing", names="class.csv", group_by="Table", per_sheet=2)
    found = [(item["pupil"], item["word"], item["height"]) for item in items(result, "tracing")]
    assert found == [("Ada Quill", "Ada", 12), ("Ben Ross", "Ben", 12), ("Cy Young", "Cy", 20)]
    assert (result.pages, result.warnings) == (2, [])
    listed = from_rows("tracing", ["cat"], names="class.csv", group_by="Table")
    assert [item["word"] for item in items(listed, "tracing")] == ["cat"] * 3


@pytest.mark.parametrize("choices", [{"size": "a5"}, {"size": "letter", "large_print": True}], ids=str)
def test_every_word_has_a_model_a_copy_and_room_and_nothing_leaves_its_box(choices):
    words = ["I", "Ångström", "gypsy", "ice cream on a very hot day ?", "שָׁלוֹם", "مدرسة", "น้ำ", "ёжик", "42"]
    result = from_rows("tracing", words, {"pictures": "none"}, **choices)
    found = items(result, "tracing")
    assert " ".join(item["word"] for item in found) == " ".join(words) and result.warnings == []
    assert len({item["height"] for item in found}) == 1 and all(item["to_trace"] for item in found)
    for number, page in enumerate(result.manifest["pages"]):
        boxes = [item["box"] for item in page["items"] if item["kind"] == "tracing"]
        assert clear_edge(result.pdf, number) >= 10 and not any(map(overlap, boxes, boxes[1:]))
        image = bitmap(result.pdf, number, 4, grayscale=True)
        for x, y, width, height in boxes:
            assert cut(image, (x, y + height - 0.25, width, 0.5)).getextrema()[0] == 255


def test_a_word_from_right_to_left_starts_at_the_right():
    result = traced(["שלום", "peace"])
    for index, side in enumerate((1, 0)):
        x, y, width, height = items(result, "tracing")[index]["box"]
        assert text_in(result.pdf, 0, (x + side * width / 2, y, width / 2, height))
        assert not text_in(result.pdf, 0, (x + (1 - side) * width / 2, y, width / 2, height))


def test_an_emoji_in_a_phrase_is_a_picture_in_the_copies_too():
    result = traced(["I ❤️ 7"])
    item = items(result, "tracing")[0]
    red, green, *_ = cut(bitmap(result.pdf, 0, 4), item["box"]).split()
    hearts = runs_of(ImageChops.subtract(red, green).point(lambda value: value > 80).getprojection()[0])
    assert len(hearts) == 3


def test_a_word_that_is_too_long_gets_lower_lines_with_a_warning_or_an_error():
    result = traced(["cat", "Donaudampfschifffahrtskapitän"])
    assert [item["height"] for item in items(result, "tracing")] == [12, 9.5]
    assert "is too long for lines of 12 mm, so its lines are 9.5 mm" in warned(result)
    with pytest.raises(printkit.LayoutError, match=r"list\.tsv:2.*too wide"):
        traced(["cat", "m" * 50])
    with pytest.raises(printkit.LayoutError, match="5mm to 40mm"):
        traced(["cat"], height="2cm5")


def test_a_hundred_words_are_all_printed_in_order():
    words = [first + vowel + last for first in "bdhmp" for vowel in "aeiou" for last in "gnpt"]
    result = traced(words)
    assert [item["word"] for item in items(result, "tracing")] == words and result.pages == 10


@pytest.mark.parametrize(("language", "word"), [("en", "dog"), ("es", "perro"), ("fr", "chien"), ("de", "Hund")])
def test_the_sample_has_pictures_and_a_screen_reader_gets_each_word_once(language, word):
    result = printkit.build("tracing", language=language)
    words = [item["word"] for item in items(result, "tracing")]
    assert [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure"] == words
    assert (result.pages, result.warnings, texts(result.pdf)[0].count(word)) == (1, [], 1)


@pytest.mark.parametrize(("others", "single"), [([], True), (["elephant"], False)])
def test_either_all_words_have_an_empty_line_to_write_on_or_none(others, single):
    result = traced(["cat", "dog", "pig", "hen", "sun", "bus", "cup", "hat", *others])
    assert {item["lines"] == 1 for item in items(result, "tracing")} == {single}
