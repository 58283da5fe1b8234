"""What an SVG cannot have: each is named in a warning, or refused with its place."""

import gzip
import random
import re
from pathlib import Path

import pytest
from drawing import built_svg, flag, shown_svg, svg
from reading import picture, reader

import printkit

BOX = 'width="40" height="40"'
RECT = f"<rect {BOX}/>"
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text><tspan>cat</tspan></text>", "text is left out"),
        ('<image href="data:image/png;base64,AAAA"/>', "image is left out"),
        (f'{FADE}<rect {BOX} fill="url(#g)"/>', "gradient"),
        (f'<pattern id="p"/><rect {BOX} fill="url(#p)"/>', "pattern"),
        (f'<filter id="f"/><g style="filter:url(#f)">{RECT}</g>', "filter"),
        (f'<mask id="m"><rect {BOX} fill="gray"/></mask><g mask="url(#m)">{RECT}</g>', "mask"),
        ('<marker id="m"/><path d="M0 0h9" marker-end="url(#m)"/>', "markers"),
        (f'<g style="mix-blend-mode:multiply">{RECT}</g>', "blend mode"),
        ("<script>a()</script>", "script"),
        (f"<rect {BOX}><animate/></rect>", "animation"),
        ("<foreignObject/>", "'foreignObject'"),
        ("<style>@media screen{rect{fill:red}}</style>", "style sheet"),
        ('<use href="#lost"/>', "does not have"),
        (f'<rect {BOX} fill="rde"/>', "'fill'"),
        (f'<rect {BOX} fill="red" style="fill:var(--a)"/>', "'fill'"),
        (f'<rect {BOX} transform="rotate(NaN)"/>', "'transform'"),
        ('<path d="M0 0h9v9 NaN 4"/>', "up to a mistake"),
        ('<path d="M0 0h1e999v9"/>', "far too large"),
        ('<circle r="NaN"/>', "unreadable"),
        ('<path d="M0 0h40" stroke="red" stroke-dasharray="1e-9"/>', "prints solid"),
    ],
)
def test_what_is_not_drawn_is_named(body, named):
    (warning,) = built_svg(svg(f'{body}<circle r="1"/>')).warnings
    assert re.fullmatch(rf"the picture 'a.svg' does not print exactly: [^;]*{named}[^;]* \(line 2\)", warning.message)
    assert "PNG" in warning.hint


def test_one_warning_names_all_and_the_rest_is_drawn():
    result = built_svg(svg(f'{FADE}<rect {BOX} fill="url(#g)"/>\n<text>a</text><text>b</text>'))
    (warning,) = result.warnings
    assert warning.message.endswith("a gradient prints as one color (line 2); text is left out (line 3)")
    assert shown_svg(result).getpixel((9, 9)) == pytest.approx((128, 0, 128), abs=1)


def test_a_drawing_of_nothing_gets_a_warning():
    assert "nothing to draw" in built_svg(svg("<g/>", "")).warnings[0].message
    assert "outside its own page" in built_svg(svg(f'<rect x="41" {BOX}/>')).warnings[0].message


@pytest.mark.parametrize(
    "content",
    [
        svg('<use href="other.svg#a"/>'),
        svg('<image xlink:href="other.svg"/>'),
        svg('<style>@import url("other.css");</style>'),
        svg(f'<rect {BOX} fill="url(other.svg#a)"/>'),
        '<?xml-stylesheet href="other.css"?>' + svg(""),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.svg">]>' + svg("&a;"),
    ],
    ids=range(6),
)
def test_no_other_file_is_read(build, content):
    Path("other.svg").write_text(svg(f'<rect id="a" {BOX}/>'))
    Path("other.css").write_text("svg { background-color: black }")
    Path("a.svg").write_text(content)
    result = build("- image: {file: a.svg, size: 40mm}")
    assert re.search("another file|linked image", result.warnings[0].message)
    assert len(shown_svg(result).getcolors()) == 1 and shown_svg(result).getpixel((9, 9)) == (255, 255, 255)


def multiplying(tag, part, times=10, levels=8):
    return "".join(f'<{tag} id="a{level}">{part.format(level + 1) * times}</{tag}>' for level in range(levels))


REFUSED = {
    "size": (lambda: svg(" " * 2**21), "limit of 2 MB"),
    "nodes": (lambda: svg("<g/>" * 50_000), "a.svg:2:.*limit of 50,000 nodes"),
    "depth": (lambda: svg("<g>" * 50 + "</g>" * 50), "a.svg:2:.*limit of 50 levels"),
    "uses": (lambda: svg(multiplying("g", '<use href="#a{}"/>')), "limit of 50,000 nodes"),
    "chain": (lambda: svg(multiplying("g", '<use href="#a{}"/>', 1, 2000)), "limit of 50 levels"),
    "clips": (
        lambda: svg(multiplying("clipPath", '<rect clip-path="url(#a{})"/>') + '<g style="clip-path:url(#a0)"/>'),
        "limit of 50,000 nodes",
    ),
    "long path": (lambda: svg(f'<path id="a" d="M0 0{"h1" * 9999}"/>' + '<use href="#a"/>' * 300), "4 MB of text"),
    "cycle": (lambda: svg('<g id="a">\n<use href="#a"/></g>'), "a.svg:3:1: .*contains itself"),
    "rules": (lambda: svg(f"<style>x {'g ' * 20}{{fill:red}}</style>" + "<g>" * 45 + "</g>" * 45), "style rules"),
    "entities": (lambda: '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "entity 'b'"),
    "long entity": (lambda: f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9999}">]>' + svg("&a;" * 999), "4 MB of text"),
    "open tag": (lambda: svg("<g>\n<path>\n</g>"), "a.svg:4:.*'path' from line 3 is not closed"),
    "no quotes": (lambda: svg("<rect width=4/>"), "a.svg:2:13: .*cannot stand here"),
    "cut off": (lambda: svg(RECT)[:-12], "a.svg:2:.*ends too early"),
    "empty": (lambda: "", "is empty"),
    "web page": (lambda: "<!DOCTYPE html>\n<html></html>", "a.svg:2:1: .*starts with 'html'"),
    "png": (flag, "is something else"),
    "compressed": (lambda: gzip.compress(svg(RECT).encode()), "is something else"),
    "no size": (lambda: svg(RECT, 'viewBox="0 0 0 NaN"'), "a.svg:1:1: .*not a usable size"),
    "sliver": (lambda: svg(RECT, 'viewBox="0 0 1e9 1"'), "as long as it is wide"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_have_a_place_a_cause_and_a_fix(name):
    content, message = REFUSED[name]
    with pytest.raises(printkit.LayoutError, match=message) as caught:
        built_svg(content())
    assert all(problem.hint and problem.place for problem in caught.value.problems)


ODD_NUMBERS = ("NaN", "inf", "1e308", "-1e308", "1e999", "1e-320", "1e9", "0", "-1", "", "9" * 400, "1e-7", "50%")
MANY_NUMBERS = """<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx="0.5" r="1"/></clipPath>
<g transform="matrix(1 0 0 2 3 4) rotate(9) skewX(5)" stroke="rgb(1,2,3)" stroke-width="2" stroke-miterlimit="4"
stroke-dasharray="3 1" stroke-dashoffset="1" opacity="0.5" clip-path="url(#c)">
<path d="M1 2A5 6 7 0 1 9 9Q1 2 3 4z"/><svg width="9" viewBox="0 0 5 5"><rect width="5" height="5" rx="1"/></svg></g>"""


@pytest.mark.parametrize("seed", range(24))
def test_odd_numbers_give_an_error_or_a_sound_pdf(seed):
    dice = random.Random(seed)

    def spoiled(found):
        return dice.choice(ODD_NUMBERS) if dice.random() < 0.1 else found[0]

    try:
        pdf = built_svg(re.sub(r"[\d.]+", spoiled, svg(MANY_NUMBERS)), ink=("color", "outline")[seed % 2]).pdf
    except printkit.LayoutError as error:
        assert str(error).startswith("a.svg:1:1: error")
        return
    for form in reader(pdf).pages[0]["/Resources"]["/XObject"].values():
        assert not re.search(rb"(?i)nan|inf|\d{11}|\de[-+\d]", form.get_object().get_data())
    assert picture(pdf, per_mm=1).getbbox()
