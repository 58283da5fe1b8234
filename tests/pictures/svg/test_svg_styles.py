"""What an SVG's CSS does to the printed page."""

import subprocess
import sys
from pathlib import Path

import pytest
from drawing import built_svg, shown_svg, svg
from reading import items

import printkit

RED, BLACK = (255, 0, 0), (0, 0, 0)
BOX = 'width="40" height="40"'
RECT = f"<rect {BOX}/>"
FAMILY = f'<g id="top"><path/><circle/><rect id="me" class="a 1b" data-part="left wing" {BOX}/></g>'


def middle(result):
    return shown_svg(result).getpixel((80, 80))


def inked(result):
    """The left, top, right and bottom of all that is dark, in the drawing's units."""
    return [edge / 4 for edge in shown_svg(result).convert("L").point(lambda gray: gray < 128).getbbox()]


@pytest.mark.parametrize(
    "sheet",
    [
        "rect:last-child{fill:red} rect:first-child{fill:blue}",
        "circle + rect{fill:red} path + rect{fill:blue}",
        "path ~ rect{fill:red} rect ~ rect{fill:blue}",
        '[data-part~="wing"]{fill:red} [data-part^=wing]{fill:blue}',
        ":nth-child(3):not(.z, circle){fill:red}",
        "g:has(> circle){fill:red}",
        r".\31 b{fill:red}",
        "#top rect{fill:red} g > rect.a.a.a{fill:blue}",
        "rect{fill:red} :where(#me){fill:blue}",
        ".a{fill:blue} .a{FILL:RED}",
        "rect{fill:red ! IMPORTANT} #me{fill:blue}",
        "rect{fill:red} rect::before, rect:hover{fill:blue}",
        'rect{font-family:"a;}b{";fill:/* ; */red}',
        '@charset "utf-8"; @font-face{font-family:a;src:url(data:font/woff;base64,AA==)} rect{fill:red',
        "@media print{rect{fill:red}}",
        "@media screen, print{@media ALL{rect{fill:red}}}",
        "@media only print and (prefers-color-scheme: light){rect{fill:red}}",
        "@media not screen{rect{fill:red}}",
        "rect{fill:red} @media (prefers-color-scheme : dark){rect{fill:white}}",
        "rect{fill:red} @media screen and (prefers-color-scheme:dark) and (width > 1px){rect{fill:white}}",
        "rect{fill:red} @media (min-width: 9px){text{font-size:9px}}",
        "g{fill:red} rect{fill:blue} #me{fill:inherit}",
    ],
)
def test_a_style_sheet_makes_it_red(sheet):
    result = built_svg(svg(f"<style>{sheet}</style>{FAMILY}"))
    assert (middle(result), result.warnings) == (RED, [])


@pytest.mark.parametrize(
    ("sheet", "style"),
    [("#me{fill:blue}", "fill:red"), ("#me{fill:blue!important}", "fill:red!important;fill:tan")],
)
def test_a_style_attribute_wins_over_a_rule_that_is_as_important(sheet, style):
    assert middle(built_svg(svg(f'<style>{sheet}</style><rect id="me" {BOX} style="{style}"/>'))) == RED


@pytest.mark.parametrize(
    ("media", "color", "named"),
    [
        ("", RED, None),
        ("all", RED, None),
        ("print", RED, None),
        ("screen, print", RED, None),
        ("(prefers-color-scheme: dark)", BLACK, None),
        ("screen", BLACK, "'screen'"),
        ("not print", BLACK, "'screen'"),
        ("(min-width: 9px)", BLACK, "'@media (min-width: 9px)'"),
    ],
)
@pytest.mark.parametrize(
    "sheet", ['<style media="{}">rect{{fill:red}}</style>', "<style>@media {}{{rect{{fill:red}}}}</style>"]
)
def test_only_the_rules_for_white_paper_print(sheet, media, color, named):
    result = built_svg(svg(sheet.format(media) + RECT))
    assert middle(result) == color
    assert [named in warning.message for warning in result.warnings] == ([True] if named else [])


SQUARE = "x:10px;y:10px;width:20px;height:50%"


@pytest.mark.parametrize(
    "body",
    [
        f'<rect width="5" height="2" style="{SQUARE}"/>',
        f"<style>rect{{{SQUARE}}}</style><rect/>",
        '<circle r="1" style="cx:20px;cy:50%;r:10px"/>',
        '<ellipse rx="1" style="cx:20px;cy:20px;rx:auto;ry:10px"/>',
        '<path d="M0 0h1v1z" style="d:path(\'M10 10h20v20H10z\')"/>',
        '<g style="width:calc(1px + 1%);x:5px"><rect x="10" y="10" width="20" height="20" style="r:1px"/></g>',
        '<rect width="20" height="20" style="transform:translate(10px,10px);rotate:none"/>',
    ],
)
def test_css_gives_a_shape_its_place_and_size(body):
    result = built_svg(svg(body))
    assert inked(result) == pytest.approx([10, 10, 30, 30], abs=0.3) and result.warnings == []


@pytest.mark.parametrize(
    ("head", "size"),
    [
        ('width="10" height="10" style="width:80px;height:20px"', [40, 10]),
        ('width="80" height="20" style="width:100%;height:auto"', [40, 10]),
        ('viewBox="0 0 80 20" style="width:100vw;height:fit-content"', [40, 10]),
        ('viewBox="0 0 40 40" width="1em" height="1em"', [40, 40]),
    ],
)
def test_css_sizes_the_whole_drawing_unless_that_depends_on_a_web_page(head, size):
    result = built_svg(svg(RECT, head))
    assert (items(result, "image")[0]["box"][2:], result.warnings) == (size, [])


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<rect width="2em" height="9"/>', "'em'"),
        ('<rect height="9" style="width:2em"/>', "'em'"),
        ('<g stroke-width=".5ex"><path d="M0 0h9" stroke="red"/></g>', "'ex'"),
        (f'<rect {BOX} style="width:calc(1px + 2%)"/>', "'width'"),
        (f'<svg style="width:9px">{RECT}</svg>', "'width'"),
        (f'<rect {BOX} style="rotate:9deg"/>', "'rotate'"),
        (f'<rect {BOX} style="fill red"/>', "cannot be read"),
        (f'<rect {BOX} style="opacity:{"1" * 5000}"/>', "cannot be"),
        (f"<style>rect{{fill:{'(' * 5000}}}</style>", "cannot be read"),
        ("<style>rect:odd{fill:red}</style>", "'rect:odd'"),
        ("<style>[*|href]{fill:red}</style>", "'[*|href]'"),
        ("<style>a:nth-child(+){fill:red}</style>", "'a:nth-child(+)'"),
        ("<style>a|{fill:red}</style>", "'a|'"),
        ("<style>g{rect{fill:red}}</style>", "a rule within a rule"),
        ("<style>@supports (fill:red){rect{fill:red}}</style>", "'@supports'"),
        ("<style>@keyframes a{to{fill:red}}</style>", "animation"),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_not_understood_is_named(body, named):
    (warning,) = built_svg(svg(f'{body}<circle r="1"/>')).warnings
    assert named in warning.message and warning.message.endswith("(line 2)") and ";" not in warning.message


@pytest.mark.parametrize("around", ["switch", "g"])
def test_the_part_for_english_is_drawn_with_a_warning(around):
    english = f'<rect {BOX} systemLanguage="de, en-GB" fill="red"/>'
    other = f'<rect {BOX} systemLanguage="fr,ben"/>'
    result = built_svg(svg(f"<{around}>{other}{english}{other}</{around}>"))
    assert middle(result) == RED and "'systemLanguage'" in result.warnings[0].message


TOO_SLOW = {
    "siblings": f"<style>x{' ~ g' * 9}{{fill:red}}</style>" + "<g/>" * 3000,
    "descendants": f"<style>{':has(g ' * 6}x{')' * 6}{{fill:red}}</style>" + "<g>" * 45 + "</g>" * 45,
    "doubling": f"<style>{':nth-child(1 of ' * 25}g{')' * 25}{{fill:red}}</style>",
    "rules": f"<style>{'g{fill:red}' * 90_000}</style>",
    "long selector": f"<style>{'.a' * 110_000}{{fill:red}}</style>",
    "matches": f"<style>{'*{fill:red}' * 2000}</style>" + "<g/>" * 1000,
    "long attribute": f'<style>{"[a~=b]{fill:red}" * 2000}</style><g a="{"c " * 100_000}"/>',
}


@pytest.mark.parametrize("name", TOO_SLOW)
def test_styles_that_would_take_too_long_are_refused(name):
    with pytest.raises(printkit.LayoutError, match=r"a.svg:2:1: .*too many style rules"):
        built_svg(svg(TOO_SLOW[name]))


def test_a_path_from_css_counts_once_for_each_shape():
    with pytest.raises(printkit.LayoutError, match="4 MB of text"):
        built_svg(svg(f"<style>path{{d:path('M0 0{'h1' * 9999}')}}</style>" + "<path/>" * 300))


def test_only_a_drawing_with_styles_loads_their_libraries(layout):
    Path("plain.svg").write_text(svg(RECT))
    Path("styled.svg").write_text(svg(f"<style>rect{{fill:red}}</style>{RECT}"))
    program = """
import sys, printkit
for name in sys.argv[1:]:
    printkit.build(name).pdf
    print(sorted({"tinycss2", "cssselect2"} & set(sys.modules)))"""
    names = [layout(f"- image: {name}.svg", name=f"{name}.yaml") for name in ("plain", "styled")]
    printed = subprocess.run([sys.executable, "-c", program, *names], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["[]", "['cssselect2', 'tinycss2']"]
