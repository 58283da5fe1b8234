"""A theme's fonts and its accent."""

import pytest
from lettering import write_font
from PIL import ImageChops
from reading import cut, items, picture, reader, texts

# As in joined handwriting, a letter's form depends on its neighbor.
JOINS = "feature calt { sub square square' by wide; } calt;"


def fonts_in(pdf):
    fonts = reader(pdf).pages[0]["/Resources"]["/Font"].values()
    return {font.get_object()["/BaseFont"].partition("+")[2] for font in fonts}


def ink_of(result, index=0):
    """The picture of a text, cut down to its ink."""
    image = ImageChops.invert(cut(picture(result.pdf), items(result, "text")[index]["box"]))
    return image.crop(image.getbbox())


@pytest.mark.parametrize("text", ["ab a", "ab " + "a " * 40])
def test_the_body_font_is_shaped_even_in_plain_english(build, text):
    write_font("plain.otf", "ab ")
    write_font("joined.otf", "ab ", features=JOINS)
    plain, joined = (build(f"- text: {text}", f"theme: {{body-font: {name}.otf}}") for name in ("plain", "joined"))
    assert texts(joined.pdf)[0].startswith(text.strip())
    assert ink_of(joined).width * ink_of(joined).height > 1.2 * ink_of(plain).width * ink_of(plain).height
    assert joined.warnings == []


def test_headings_and_the_footer_keep_their_own_fonts(build):
    write_font("hand.otf", "ab ", name="Hand")
    write_font("sign.otf", "Title", name="Sign")
    assert fonts_in(build('- text: "# Title\\nab"', "theme: {body-font: hand.otf}").pdf) == {
        "Hand",
        "Fredoka-SemiBold",
        "Andika",
    }
    assert fonts_in(build('- text: "# Title\\nab"', "theme: {title-font: sign.otf}").pdf) == {"Sign", "Andika"}


def test_bold_and_italic_still_show_in_a_font_that_has_neither(build):
    write_font("hand.otf", "a")
    blocks = "\n".join(f'- text: {{text: "{text}", size: 60pt}}' for text in ("a", "**a**", "*a*"))
    result = build(blocks, "theme: {body-font: hand.otf}")
    plain, bold, italic = (ink_of(result, index) for index in range(3))
    assert bold.width > plain.width
    assert italic.width > plain.width + 8
    assert italic.height == pytest.approx(plain.height, abs=1)


def test_letters_that_the_font_lacks_are_named(build):
    write_font("hand.otf", "no ")
    result = build("- text: no ñ 🐸", "theme: {body-font: hand.otf}")
    (warning,) = result.warnings
    assert "lacks 'ñ'" in warning.message
    assert "hand.otf" in warning.place.source_line
    assert "no ñ 🐸" in texts(result.pdf)[0]


def test_a_font_that_is_missing_is_an_error_at_its_line(refused):
    assert refused("- text: a", "theme: {body-font: gone.ttf}").startswith("game.yaml:6:20")


def test_the_accent_colors_headings_but_not_those_with_a_color_or_on_a_dark_fill(build):
    blocks = """
        - text: "# One"
        - text: Two
        - text: {text: "# Three", color: red}
        - column: {panel: black, blocks: [text: "# Four"]}
    """
    result = build(blocks, "theme: {accent: '#0000ff'}")
    page = picture(result.pdf)
    colors = [{color for _, color in cut(page, text["box"]).getcolors(9999)} for text in items(result, "text")]
    assert [(0, 0, 255) in each for each in colors] == [True, False, False, False]
    assert (255, 255, 255) in colors[3]
    assert result.warnings == []
