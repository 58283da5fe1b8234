"""What an SVG draws, read back from the printed page."""

import math
import random

import pytest
from drawing import built_svg, shown_svg, svg
from PIL import ImageChops
from reading import items, picture

from printkit.core.geometry import unit_vector

RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)
QUARTER = 'width="20" height="20"'
WHOLE = '<rect width="40" height="40" fill="red"/>'
SQUARE = f'<rect {QUARTER} fill="red"/>'


def colors(content, *points, **choices):
    result = built_svg(content, **choices)
    assert result.warnings == []
    image = shown_svg(result)
    return [image.getpixel((round(x * 4), round(y * 4))) for x, y in points]


def assert_red_quarter(content):
    assert colors(content, (2, 2), (18, 18), (22, 10), (10, 22), (30, 30)) == [RED, RED, WHITE, WHITE, WHITE]


@pytest.mark.parametrize(
    "body",
    [
        '<path d="m0,0 20.,0v2e1H0Z" fill="#F00"/>',
        '<path d="M0 0h20a0 0 0 00 0 20H0" fill="rgb(100%, 0%, 0%)"/>',
        '<polygon points="0,0 20,0 20 20 0 20" fill="hsl(0 100% 50%)"/>',
        '<rect width="50%" height="15pt" fill="#ff0000 icc-color(a, 0, 1)"/>',
        '<line x1="10" x2="10" y2="20" stroke="red" stroke-width="20"/>',
        '<path d="M0 1h20" stroke="red" stroke-width="2" transform="scale(1 10)"/>',
        '<path d="M0 1h2" stroke="red" stroke-width="20" transform="scale(10)" vector-effect="non-scaling-stroke"/>',
        '<path d="M0 10h40" stroke="red" stroke-width="20" stroke-dasharray="25" stroke-dashoffset="5"/>',
        f'<g transform="translate(20)"><g transform="rotate(90)">{SQUARE}</g></g>',
        f'<g transform="scale(-1)" transform-origin="25% 10px">{SQUARE}</g>',
        f'<g color="red" fill="currentColor"><rect {QUARTER} fill="inherit"/></g>',
        f'<style>#b{{fill:red}} /* }} */ .a,.c{{fill:blue}}</style><rect id="b" class="x a" fill="tan" {QUARTER}/>',
        f"<style><![CDATA[svg > g rect{{fill:red}} svg > rect{{fill:blue}}]]></style><g><a><rect {QUARTER}/></a></g>",
        f'<style>*{{fill:red!important}} rect:hover{{fill:tan}}</style><rect {QUARTER} style="fill:blue"/>',
        f'<rect {QUARTER} style="fill:#f00;fill:color(display-p3 1 0 0)"/>',
        f'{SQUARE}<g style="display:none">{WHOLE}<text>a</text></g><text> </text>',
        f'<g visibility="hidden">{WHOLE}<g visibility="visible">{SQUARE}</g></g>',
        f'<defs><rect id="a" x="5" {QUARTER}/></defs><use xlink:href="#a" x="-5" fill="red"/>',
        f'<use href="#a" {QUARTER}/><symbol id="a" viewBox="5 5 1 1">{WHOLE}</symbol>',
        f"<svg {QUARTER}>{WHOLE}</svg>",
        f'<clipPath id="c"><use href="#a"/></clipPath><defs><rect id="a" {QUARTER} fill="none"/></defs>'
        f"<g clip-path=\"url('#c')\">{WHOLE}</g>",
        '<clipPath id="c"><path d="M0 0h20v19H0z"/><path d="M0 1v19h20V1z"/></clipPath>'
        f'<g clip-path="url(#c)">{WHOLE}</g>',
        '<clipPath id="b"><rect width="20" height="40"/></clipPath><clipPath id="c" clip-path="url(#b)">'
        f'<rect width="40" height="20"/></clipPath><g clip-path="url(#c)">{WHOLE}</g>',
        f'<mask id="m" style="mask-type:alpha"><rect {QUARTER} fill="#d9d9d9"/></mask><g mask="url(#m)">{WHOLE}</g>',
        f'<mask id="m" maskUnits="userSpaceOnUse" x="0" y="0" {QUARTER}><circle r="99" fill="#fff"/></mask>'
        f'<g mask="url(#m)">{WHOLE}</g>',
        '<linearGradient id="a"><stop stop-color="red"/></linearGradient><radialGradient id="b" href="#a"/>'
        f'<rect {QUARTER} fill="url(#b)"/>',
        f'<sodipodi:namedview/><metadata><work/></metadata><title>a</title><filter id="unused"/>{SQUARE}',
    ],
)
def test_ways_to_draw_a_red_quarter(body):
    assert_red_quarter(svg(body))


ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#FF0000;">
]>
<svg xmlns="&ns_svg;" width="40px" height="40px"><title>Café</title><switch>
<foreignObject requiredExtensions="ai"/><g><rect {QUARTER} style="&st0;"/></g>{WHOLE}</switch></svg>"""


@pytest.mark.parametrize(
    "content",
    [
        *(ILLUSTRATOR.encode(encoding) for encoding in ("latin-1", "utf-8-sig", "utf-16", "utf-16-be")),
        "\n " + ILLUSTRATOR.replace("\n", "\r\n"),
        f'<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0,0,40,40"><s:rect {QUARTER} fill="red"/></s:svg>',
        svg('<rect x="-99" y="-99" width="119" height="119" fill="red"/>', 'width="100%" viewBox="0 0 40 40"'),
        svg('<rect x="-5" y="7" width="1" height="1" fill="red"/>', 'width="1in" height="72pt" viewBox="-5 7 2 2"'),
        svg('<rect width="1cm" height="10mm" fill="red"/>', 'width="2cm" height="2cm"'),
    ],
    ids=range(9),
)
def test_ways_to_save_it(content):
    assert_red_quarter(content)


@pytest.mark.parametrize(
    ("head", "size"),
    [('viewBox="0 0 8 2"', [40, 10]), ('height="5" viewBox="0 0 1 2"', [20, 40]), ("", [40, 20])],
)
def test_proportions_come_from_the_view_box_or_else_from_what_is_drawn(head, size):
    (image,) = items(built_svg(svg('<rect x="500" width="60" height="30"/>', head)), "image")
    assert image["box"][2:] == size


def test_nothing_prints_outside_the_view_box():
    spilling, exact = (built_svg(svg(body)) for body in ('<circle r="900" fill="red"/>', WHOLE))
    assert ImageChops.invert(picture(spilling.pdf)).getbbox() == ImageChops.invert(picture(exact.pdf)).getbbox()


def test_a_group_fades_as_a_whole_and_what_follows_does_not():
    parts = '<rect width="20" height="20"/><rect x="10" width="20" height="20"/>'
    body = f'<g opacity=".5">{parts}</g><g transform="translate(0 20)" fill-opacity="50%">{parts}</g>'
    found = colors(svg(f'{body}<rect x="32" width="8" height="40"/>'), (5, 5), (15, 5), (5, 25), (15, 25), (36, 5))
    assert [red for red, _, _ in found] == pytest.approx([128, 128, 128, 64, 0], abs=2)


def test_gray_ink_has_no_color():
    assert colors(svg(SQUARE), (9, 9), ink="gray") == [(76, 76, 76)]


@pytest.mark.parametrize(
    "body",
    [
        '<circle cx="20" cy="20" r="15"/>',
        '<path d="M5 5h30v30H5" fill="red"/>',
        '<circle cx="20" cy="20" r="15" fill="#fff"/>',
        '<circle cx="20" cy="20" r="15" fill="yellow" opacity=".3"/>',
        f'<clipPath id="c"><circle cx="20" cy="20" r="15"/></clipPath><g clip-path="url(#c)">{WHOLE}</g>',
    ],
)
def test_in_outline_ink_an_area_becomes_its_edge(body):
    image = shown_svg(built_svg(svg(f'<rect width="40" height="40" fill="#fff"/>{body}'), ink="outline"))
    assert image.convert("L").point(lambda gray: gray < 128).getbbox() == pytest.approx((20, 20, 140, 140), abs=2)
    assert min(image.convert("L").getpixel((x, 80)) for x in range(18, 23)) < 128
    assert image.crop((45, 45, 115, 115)).getcolors() == [(70 * 70, WHITE)]


def test_in_outline_ink_thin_black_stays_black():
    assert colors(svg('<rect y="19.2" width="40" height="1.6"/>'), (20, 20), ink="outline") == [BLACK]


@pytest.mark.parametrize("seed", range(12))
def test_an_ellipse_of_arcs_lands_where_its_transforms_put_it(seed):
    dice = random.Random(seed)
    across, down, tilt = dice.uniform(3, 7), dice.uniform(3, 7), dice.uniform(0, 360)
    turn, stretch, slant = dice.uniform(-180, 180), dice.choice((-1.4, 0.7, 1.2)), dice.uniform(-25, 25)
    tip = across * unit_vector(tilt)
    half = f"A{across} {down} {tilt} {seed % 2} {seed // 2 % 2}"
    path = f"M{tip.real} {tip.imag}{half} {-tip.real} {-tip.imag}{half} {tip.real} {tip.imag}"
    inner = f'<path transform="scale({stretch},1) skewX({slant})" d="{path}"/>'

    def landing(angle, reach):
        at = reach * complex(across * math.cos(angle), down * math.sin(angle)) * unit_vector(tilt)
        at = complex(stretch * (at.real + at.imag * math.tan(math.radians(slant))), at.imag) * unit_vector(turn)
        return 20 + at.real, 20 + at.imag

    points = [landing(angle, reach) for reach in (0.7, 1.35) for angle in range(6)]
    found = colors(svg(f'<g transform="translate(20 20)rotate({turn})">{inner}</g>'), *points)
    assert found == [BLACK] * 6 + [WHITE] * 6


def test_every_name_and_code_of_a_color_is_read_as_pillow_reads_it():
    from PIL import ImageColor

    from printkit.pictures.svg.values import color

    for text in (*ImageColor.colormap, "#fc0", "#fc08", "#12abEF", "#12abef80"):
        paint, opacity = color(text)
        assert tuple(round(part * 255) for part in (*paint[:3], opacity)) == ImageColor.getcolor(text, "RGBA")
    for text in ("nonsense", "#12", "#12345", "#1234567"):
        with pytest.raises(ValueError, match=text):
            color(text)
