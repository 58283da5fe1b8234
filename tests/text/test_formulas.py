"""LaTeX in a list's cells and in the block `math`."""

import subprocess
import sys

import pytest
from listing import built, cells_from, from_rows, refusal, warned
from reading import cut, items, picture, reader, structure, texts

import printkit

QUADRATIC = r"\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}"
PAIRS = [
    [r"\(x^2 - 1 = 0\)", r"\(x = \pm 1\)"],
    [r"\(f(a, b) = a - b\)", "difference"],
    [r"half of \(\{1, 2; 3\}\)", r"\[a : b | c\]"],
    [r"\(2 - 1\)", r"\(1\)"],
]


def ink_of(result, per_mm=8):
    """Returns the picture of the first formula's box, with a margin of 1 mm above and below it."""
    x, y, width, height = items(result, "math")[0]["box"]
    return cut(picture(result.pdf, 0, per_mm), (x, y - 1, width, height + 2), per_mm)


def dark_box(image):
    return image.convert("L").point(lambda gray: 255 * (gray < 128)).getbbox()


def test_a_formula_is_vectors_with_its_source_as_alt_text_and_is_stored_once():
    source = rf"\({QUADRATIC}\)"
    result = from_rows("flash-cards", [[f"Find {source} now", source], [source, "x"]])
    assert items(result, "card")[0]["text"] == f"Find {source} now"
    assert "frac" not in "".join(texts(result.pdf)) and "Find" in texts(result.pdf)[0]
    pdf = reader(result.pdf)
    assert [alt for role, alt, _ in structure(pdf) if role == "Figure"] == [source] * 3
    forms = {form.idnum: form for page in pdf.pages for form in page["/Resources"]["/XObject"].values()}
    # The front of a card may be bold, and its back not.
    assert 1 <= sum(len(form.get_object().get_data()) > 3000 for form in forms.values()) <= 2
    assert not any(page.images for page in pdf.pages)


@pytest.mark.parametrize("latex", [QUADRATIC, r"\int_0^1 \frac{1}{1+\frac{1}{x}}", r"\boxed{g}", "x+" * 28 + "x"])
def test_a_formula_lies_within_its_box(build, latex):
    result = build(f"- math: '{latex}'")
    image = ink_of(result)
    left, top, right, bottom = dark_box(image)
    assert top >= 8 and bottom <= image.height - 8 and abs(left - (image.width - right)) < 12
    assert items(result, "math")[0]["text"] == latex


def test_a_formula_takes_its_color_and_turns_white_on_a_dark_fill(build):
    def colors(blocks):
        return {color for _, color in ink_of(build(blocks)).getcolors(10**6)}

    assert (200, 0, 0) in colors("- math: {latex: x, color: '#c80000', size: 30pt}")
    on_dark = colors("- column: {panel: '#223344', blocks: [math: {latex: x, size: 30pt}]}")
    assert (255, 255, 255) in on_dark and (0, 0, 0) not in on_dark


def test_a_binomial_has_no_bar(build):
    image = ink_of(build(r"- math: {latex: '\binom{\phantom{n}}{\phantom{k}}', size: 30pt}"))
    left, top, right, bottom = dark_box(image)
    middle = (left + right) // 2
    assert image.convert("L").crop((middle - 2, top, middle + 2, bottom)).getextrema() == (255, 255)


@pytest.mark.parametrize(
    ("separator", "name"), [(",", "a.csv"), (";", "a.csv"), ("\t", "a.txt"), (" - ", "a.txt"), (" = ", "a.txt")]
)
def test_a_reader_never_splits_a_formula(separator, name):
    assert cells_from("\n".join(map(separator.join, PAIRS)), name) == (PAIRS, "")


def test_formulas_alone_stay_whole_and_anki_s_are_read():
    fronts = [front for front, _ in PAIRS]
    result = built("flash-cards", "\n".join(fronts), "a.txt")
    assert [card["text"] for card in items(result, "card")] == fronts and not result.warnings
    result = built("flash-cards", "#html:true\n\\(a&lt;&nbsp;b\\)\t\\[x<br>+1\\]\n", "a.txt")
    assert not result.warnings and "\\" not in "".join(texts(result.pdf))


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (r"\(1 + \foo\)", r"unknown command \foo"),
        (r"\(\mathfoo{x}\)", r"has \mathfoo"),
        (r"\(\frac{1}{2\)", "lacks a closing }"),
        (r"\(x}\)", "closes nothing"),
        (r"\(\frac{1}\)", "cannot be read"),
        (r"\({x^}\)", "cannot be read"),
        (r"so \(x^2", "is not closed"),
        (r"\(\)", "is empty"),
        (r"\(50% + 1\)", "bare %"),
        (r"\(\text{猫}\)", "U+732B"),
        (r"\(\begin{foo}x\end{foo}\)", r"unknown \begin{foo}"),
        (r"\(\begin{array}{c|c}1&2\end{array}\)", "lines between its columns"),
        (r"\(\not\approx \not x\)", r"a \not"),
        (r"\(\def\a{\a\a}\a\)", r"has \def"),
        (r"\(\overbrace{\hspace{9999999cm}}\)", "up to 19cm"),
        (r"\(" + "x" * 501 + r"\)", "limit of 500 characters"),
        (r"\(" + "{" * 9 + "x" + "}" * 9 + r"\)", "limit of 8 levels"),
        (r"\(" + r"\sqrt" * 40 + r" x\)", "limit of 8 levels"),
        (r"\(" + r"\frac{1}{" * 8 + "x+" * 100 + "}" * 8 + r"\)", "both long and deeply nested"),
    ],
    ids=lambda value: value[:24],
)
def test_latex_that_cannot_be_read_is_an_error_at_its_cell(cell, expected):
    message = str(refusal("flash-cards", [["one", "two"], ["three", cell]]))
    assert ":2:1: error: row 2, column 2: the formula" in message and expected in message


def test_too_many_formulas_are_refused():
    rows = [[rf"\({'{' * 8}x+{number}{'}' * 8}\)", "x"] for number in range(200)]
    assert "limit of 2,000 formulas" in str(refusal("flash-cards", rows))


def test_the_block_reports_its_line_and_a_text_keeps_its_escapes(build, refused):
    assert "game.yaml:5:" in refused("- text: A\n- math: '\\foo'")
    assert "(x^2)" in texts(build(r"- text: '\(x^2\)'").pdf)[0]


@pytest.mark.parametrize("pack", ["word-search", "crossword", "spelling"])
def test_a_formula_is_never_spelled_but_may_be_a_clue(pack):
    rows = [
        ["pi", r"\(\pi\)"],
        ["circle", "round"],
        ["prime", "2, 3, 5"],
        ["metric", "in tens"],
        [r"\(\sin x\)", "wave"],
    ]
    result = from_rows(pack, rows, {"word": "1"})
    assert "has a formula" in warned(result) and "sinx" not in str(result.manifest).lower()


def test_a_formula_is_the_same_after_others_and_is_loaded_only_when_used(layout):
    name = layout(rf"- math: '\text{{AV}} x^{{2}} {QUADRATIC}'")
    script = (
        "import sys, printkit; printkit.build('flash-cards'); assert 'ziamath' not in sys.modules;"
        f"sys.stdout.buffer.write(printkit.build({name!r}, 'a4').pdf)"
    )
    alone = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert alone == printkit.build(name, "a4").pdf
