"""A layout's own symbols, cells that are read as Markdown, and pictures in a table's cells."""

import random
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from reading import items, picture, reader, structure, texts

import printkit

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} 10"><rect width="{0}" height="10" fill="{1}"/></svg>'
GOLD = "symbols: {gold: art/gold.svg}"


@pytest.fixture(autouse=True)
def _art(tmp_path):
    (tmp_path / "art").mkdir()
    for name, width, color in (("gold", 10, "red"), ("wide", 40, "red"), ("black", 10, "black")):
        (tmp_path / f"art/{name}.svg").write_text(SVG.format(width, color))
    Image.new("RGB", (20, 20), "red").save(tmp_path / "art/red_gem.png")


def red_box(result):
    """Returns the box in mm round all that is red on the first page, or None."""
    red, green, _ = picture(result.pdf, per_mm=2).split()
    box = ImageChops.subtract(red, green).point(lambda shade: 255 * (shade > 200)).getbbox()
    return box and [box[0] / 2, box[1] / 2, (box[2] - box[0]) / 2, (box[3] - box[1]) / 2]


def alts(result):
    return [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure"]


def deck(text, *cells, header="Rule"):
    rows = [f'{number},"{cell}"' for number, cell in enumerate(cells, 1)]
    Path("deck.csv").write_text("\n".join([f"Id,{header}", *rows]), encoding="utf-8")
    return f"- cards: {{data: deck.csv, size: 180x40mm, front: [text: '{text}']}}"


def fonts_of_words(result):
    found = {}

    def note(text, _matrix, _text_matrix, font, _size):
        found.update(dict.fromkeys(text.split(), font and font["/BaseFont"]))

    reader(result.pdf).pages[0].extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize(
    "block",
    [
        "text: 'Pay 2 :gold:'",
        "table: [[':gold:', b]]",
        "score-pad: {rows: [{name: Coins, symbols: gold}]}",
        "figure: gold",
        "pieces: [':gold:']",
        "die: [':gold:', 2, 3, 4, 5, 6]",
        "spinner: [':gold:', 2]",
        "track: {squares: 6, labels: [':gold:']}",
        "board: {map: a a, legend: {a: ':gold:'}}",
    ],
)
def test_an_own_symbol_prints_wherever_a_built_in_one_does(build, block):
    result = build(f"- {block}", GOLD)
    assert red_box(result)
    assert ":gold:" not in texts(result.pdf)[0]
    assert not result.warnings


def test_a_symbol_keeps_its_proportions_and_replaces_a_built_in_one(build):
    result = build("- figure: {symbols: star, size: 10mm}", "symbols: {star: art/wide.svg}")
    assert red_box(result)[2:] == pytest.approx([40, 10], abs=1)


def test_symbols_come_from_files_emoji_and_words_and_have_alt_text(build):
    top = "symbols: {red-gem: art/red_gem.png, food: {picture: 🍎, alt: one food}, catch: fish}"
    result = build("- figure: [red-gem, food, catch]", top)
    assert alts(result) == ["red gem", "one food", "catch"]
    assert "OpenMoji" in texts(result.pdf)[0]


def test_a_symbol_is_stored_once(build):
    top = "symbols: {gold: art/gold.svg, gem: art/red_gem.png}"
    once, often = (build(f"- text: '{':gold: :gem: ' * count}'", top).pdf for count in (1, 30))
    assert often.count(b"/Subtype /Image") == once.count(b"/Subtype /Image") == 1
    assert often.count(b"/Subtype /Form") == once.count(b"/Subtype /Form") > 0


def test_a_black_symbol_turns_white_on_a_dark_fill(build):
    layers = "- layers: [[shape: {fill: black}], [figure: {symbols: ore, size: 20mm}]]"
    assert (
        picture(build(layers, "symbols: {ore: art/black.svg}\nfooter: false").pdf, per_mm=1).getpixel((105, 148))
        == (255,) * 3
    )


@pytest.mark.parametrize(
    ("symbols", "message"),
    [
        ("{gold: art/glod.svg}", "glod.svg"),
        ("{gold: art/gold}", "'art/gold' is no picture file"),
        ("{2 gold: art/gold.svg}", "a symbol cannot be named '2 gold'"),
    ],
)
def test_a_faulty_symbol_is_an_error_at_its_line(refused, symbols, message):
    error = refused("- text: Hello", f"symbols: {symbols}")
    assert message in error
    assert "game.yaml:6:" in error


def test_an_included_file_shares_its_symbols_from_its_own_folder(build):
    Path("art/icons.yaml").write_text("printkit: 1\nsymbols: {gold: gold.svg}")
    assert red_box(build("- figure: gold", "include: art/icons.yaml"))


def test_a_layout_under_from_gets_the_outer_symbols_whose_names_are_free():
    Path("art/inner.yaml").write_text(
        "printkit: 1\nsymbols: {own: black.svg}\noptions: {icon: own}\nsections: [blocks: [figure: [own, star, $icon]]]"
    )
    symbols = "{gold: art/gold.svg, own: art/wide.svg, star: art/wide.svg}"
    Path("outer.yaml").write_text(
        f"printkit: 1\nsymbols: {symbols}\nsections: [{{from: art/inner.yaml, set: {{icon: gold}}}}]"
    )
    assert red_box(printkit.build("outer.yaml"))[2:] == pytest.approx([12, 12], abs=1)


def test_a_symbol_wins_over_a_tile_and_can_be_a_tiles_picture(build):
    tiles = "tile-sets: {mine: {tiles: {gold: {picture: G, home: true}, ore: gold, a: star, b: moon}}}"
    assert red_box(build("- figure: {symbols: gold, size: 10mm}", f"{GOLD}\n{tiles}"))[2] == pytest.approx(10, abs=1)
    assert red_box(build("- figure: ore", f"{GOLD}\n{tiles}"))


def test_a_changed_symbol_makes_the_pdf_stale_and_a_zip_has_its_symbols(layout, cli):
    name = layout("- text: ':gold:'", GOLD)
    with zipfile.ZipFile("game.zip", "w") as archive:
        archive.write(name)
        archive.write("art/gold.svg")
    assert cli("build", name, "-o", "out.pdf").exit_code == 0
    Path("art/gold.svg").write_text(SVG.format(10, "blue"))
    assert cli("build", name, "-o", "out.pdf", "--check").exit_code == 1
    assert red_box(printkit.build("game.zip"))


@pytest.mark.parametrize("name", ["Rule as markdown", "rule  AS Markdown?", "Rule? as markdown"])
def test_a_cell_as_markdown_has_its_emphasis_and_symbols(build, name):
    result = build(deck(f"${{{name}}} $Id", "**Gain** *two* plain :gold:"), GOLD)
    fonts = fonts_of_words(result)
    assert ["Bold" in fonts[word] for word in ("Gain", "two", "plain")] == [True, False, False]
    assert ["Italic" in fonts[word] for word in ("Gain", "two", "plain")] == [False, True, False]
    assert red_box(result)


def test_a_cell_otherwise_stays_text(build):
    result = build(deck("$Rule", "**Gain** :gold: :glod:"), GOLD)
    assert "**Gain** :gold: :glod:" in texts(result.pdf)[0]


def test_nothing_else_in_a_cell_is_markup(build):
    words = [
        "$Id",
        "${title}",
        "[a](b)",
        "![a](art/gold.svg)",
        "<b>",
        "&amp;",
        "12:30:45",
        "a:b:c",
        "#",
        "-",
        "1.",
        "2*3*4",
    ]
    stream = random.Random(1)
    cells = [" ".join([first, *stream.sample(words, 3)]) for first in words]
    result = build(deck("${Rule as markdown}", *cells, r"\:gold: \*a\*"), GOLD)
    printed = " ".join(texts(result.pdf))
    assert [cell for cell in [*cells, ":gold: *a*"] if cell not in printed] == []


def test_a_cells_marks_do_not_pair_with_those_of_the_layout(build):
    assert "a* b" in texts(build(deck("*${Rule as markdown} b*", "a*")).pdf)[0]


def test_an_unknown_symbol_in_a_cell_is_an_error_at_its_row(refused):
    error = refused(
        deck("$Id ${Rule as markdown}", ":gold:", "A long rule that gives every other player +1/+1 and 2:glod:"), GOLD
    )
    assert "deck.csv:3" in error
    assert "column 'Rule': unknown symbol ':glod:'" in error
    assert "did you mean 'gold'?" in error


def test_as_markdown_takes_a_number_a_missing_column_and_an_argument(build):
    numbered = "- cards: {data: [[a, ':gold:']], front: [text: '${1} ${2 as markdown} ${Note as markdown?}']}"
    assert red_box(build(numbered, GOLD))
    part = "parts: {rule: {takes: words, blocks: [text: '${words as markdown}']}}"
    result = build("- cards: {data: [{Rule: ':gold:'}], front: [use: {part: rule, words: $Rule}]}", f"{GOLD}\n{part}")
    assert red_box(result)
    assert not result.warnings


def test_a_column_that_is_named_as_markdown_is_plain_text(build):
    assert "**a**" in texts(build(deck("${Rule as markdown}", "**a**", header="Rule as markdown")).pdf)[0]


def test_a_misplaced_or_mistyped_as_markdown_is_refused(refused):
    assert "there is no column 'rul'" in refused(deck("${Rul as markdown}", "a"))
    assert "remove 'as markdown'" in refused("- cards: {data: [{Art: a}], front: [image: '${Art as markdown}']}")


def test_a_tables_cell_prints_the_picture_that_it_names(build):
    result = build("- table: {rows: [[art/red_gem.png]], row-height: 23mm, align: center}")
    left, _, width, height = red_box(result)
    assert [left + width / 2, width, height] == pytest.approx([105, 20, 20], abs=1)
    assert alts(result) == ["red gem"]


def test_a_table_finds_pictures_beside_its_list_and_warns_of_a_missing_one(build):
    Path("art/goods.csv").write_text("Gold,gold.svg\nOre,ore.svg\nHelp,Open the file map.png")
    result = build("- table: {rows: {list: goods}}", "lists: {goods: art/goods.csv}")
    assert [each["text"] for each in items(result, "image")] == ["gold"]
    assert [each.message for each in result.warnings] == ["there is no picture 'ore.svg', so its name prints as text"]


@pytest.mark.parametrize(
    "block",
    [
        "pieces: ['%s']",
        "pieces: {labels: a, backs: '%s'}",
        "fields: {labels: ['%s']}",
        "spinner: {faces: ['%s', b]}",
        "track: {squares: 4, labels: ['%s']}",
        "board: {map: [a], legend: {a: {label: '%s'}}}",
    ],
)
def test_a_label_that_prints_a_symbol_s_name_is_reported(build, block):
    for label, said in ((":gold:", ""), (":glod:", "is no symbol"), ("2 :gold:", "either words or one symbol")):
        warnings = build(f"- {block % label}", GOLD).warnings
        assert [said in each.message for each in warnings] == [True] * bool(said)


def test_a_list_s_label_stays_text_with_no_warning(build):
    Path("coins.txt").write_text("2 :gold:\n3 :gold:\n")
    result = build("- pieces: {labels: {file: coins.txt}}", GOLD)
    assert "2 :gold:" in texts(result.pdf)[0] and not result.warnings
