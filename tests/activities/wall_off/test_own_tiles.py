"""Layouts with `tile-sets`, read back from their PDFs."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from reading import cut, items, picture, reader, runs, structure, texts

import printkit

WALL_OFF_CODE = "8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT"
SPACE = """
tile-sets:
  space:
    tiles:
      rocket: {picture: 🚀, color: red, home: true}
      saucer: {picture: 🛸, color: orange, home: true}
      nebula: {picture: 🌀, color: purple, joins: true}
      sun: {picture: 🌞, color: yellow}
      planet: {picture: 🪐, color: green}
      comet: {picture: ☄, color: blue}
"""
NAMES = {"rocket", "saucer", "nebula", "sun", "planet", "comet"}
BOARD = "- tiles: {set: space}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><rect width="99" height="99" fill="#fff"/>{}</svg>'


def small_set(*pictures, names="abcd", name="own"):
    tiles = ", ".join(f"{kind}: {{picture: '{shown}', home: yes}}" for kind, shown in zip(names, pictures, strict=True))
    return f"tile-sets: {{{name}: {{tiles: {{{tiles}}}}}}}\n"


def alts(result):
    return [alt for _, alt, _ in structure(reader(result.pdf)) if alt]


def faces(result, per_mm=5):
    """Each tile of the first board: its kind, its picture, and whether the channel to its right is blank."""
    board, image = items(result, "tiles")[0], picture(result.pdf, 0, per_mm)
    tile, channel = board["tile"], board["channel"]
    for row, kinds in enumerate(board["tiles"]):
        for column, kind in enumerate(kinds):
            x, y = (board["box"][axis] + channel + at * (tile + channel) for axis, at in enumerate((column, row)))
            gap = cut(image, (x + tile - 0.5, y + tile / 3, channel + 1, tile / 3), per_mm).convert("L")
            yield kind, cut(image, (x + 2, y + 2, tile - 4, tile - 4), per_mm), gap, kinds[column + 1 : column + 2]


@pytest.mark.parametrize("ink", ["color", "gray", "outline"])
def test_tiles_print_where_the_manifest_says_and_a_lake_is_one_body(build, ink):
    result = build("- tiles: {set: space, grid: 9x7}", SPACE, ink=ink)
    assert result.warnings == []
    first_seen, lakes = {}, 0
    for kind, face, gap, following in faces(result):
        first_seen.setdefault(kind, small := face.resize((10, 10)))
        distance = {k: sum(ImageStat.Stat(ImageChops.difference(small, f)).mean) for k, f in first_seen.items()}
        assert min(distance, key=distance.get) == kind
        darkest, lightest = gap.getextrema()
        assert (darkest == lightest) == ([kind, *following] == ["nebula"] * 2)
        lakes += darkest == lightest
    assert first_seen.keys() == NAMES and lakes


def test_codes_rows_and_keys_give_the_same_board(build):
    result = build(f"{BOARD}\n- answers", SPACE)
    (board,) = items(result, "tiles")
    assert board["code"] in texts(result.pdf)[0] and items(result, "answer")[0]["code"] == board["code"]
    rows = json.dumps([" ".join(row) for row in board["tiles"]])
    short = rows.replace("comet", "☄\ufe0f").replace("nebula", "N")
    for given in (f"code: {board['code']}", f"rows: {rows}", f"rows: {short}"):
        again = build(f"- tiles: {{set: space, {given}}}", SPACE)
        (same,) = items(again, "tiles")
        assert (same["code"], same["tiles"], again.warnings) == (board["code"], board["tiles"], [])
        assert same["areas"]


def test_a_given_board_is_checked_by_its_set_s_numbers(build):
    rows = ["nebula nebula nebula sun sun sun", *["planet comet sun planet comet rocket"] * 5]
    result = build(f"- tiles: {{set: space, rows: {json.dumps(rows)}}}", SPACE + "    checks: {largest-lake: 2}")
    said = "\n".join(map(str, result.warnings))
    for words in ("saucer on 0.0%", "the lake of nebula at row 1, column 1 has 3 tiles", "left quarter has no home"):
        assert words in said


def test_a_code_of_another_set_says_whose_it_is(build, refused):
    code = items(build(BOARD, SPACE), "tiles")[0]["code"]
    assert "belongs to the tile set 'space', not to 'wall-off'" in refused(f"- tiles: {{code: {code}}}", SPACE)
    assert "write 'set: wall-off'" in refused(f"- tiles: {{set: space, code: {WALL_OFF_CODE}}}", SPACE)
    assert "belongs to another tile set" in refused(f"- tiles: {{code: {code}}}")
    assert "belongs to another" in refused(f"- tiles: {{set: space, code: {code}}}", SPACE.replace("sun:", "sol:"))
    assert "mistyped" in refused(f"- tiles: {{set: space, code: {code[:-1]}}}", SPACE)


@pytest.mark.parametrize(
    ("blocks", "top", "expected"),
    [
        ("- tiles: {set: spaec}", SPACE, "did you mean 'space'"),
        (BOARD, "", "write it under 'tile-sets'"),
        ("- tile-picture: [sun comet]", SPACE, "write 'set: space'"),
        ("- tile-picture: {set: space, rows: [s comet]}", SPACE, "unknown tile 's'"),
        ("- figure: [rockit]", SPACE, "did you mean 'rocket'"),
        (BOARD, SPACE.replace(", home: true", ""), "the check 'solvable'"),
        (BOARD, SPACE + "    kinds-per-area: 7", "the check 'solvable'"),
        (BOARD, SPACE + "    kinds-per-area: 6", "game.yaml:16:21: error: no 8x8 board of the set 'space' passes"),
        (BOARD, SPACE + "    checks: {largest-area: 10%}", "'no runaway': a long search found none"),
        (BOARD, SPACE + "    checks: {largest-area: 30}", "write it as 25% or as 1/4"),
        (BOARD, SPACE + "    checks: {most-homes: 3/2}", "from 0% to 100%"),
        (BOARD, SPACE.replace("sun:", "big sun:"), "a tile cannot be named 'big sun'"),
        (BOARD, SPACE.replace("space:", "wall-off:"), "the name of the built-in tile set"),
        (BOARD, SPACE.replace("🌞", "stra"), "did you mean 'star'"),
        (BOARD, SPACE.replace("🌞", "sun.png"), "sun.png"),
        (BOARD, SPACE.replace("🌞", "' '"), "shows nothing"),
        (BOARD, SPACE.replace("🌞", "日"), "no font has the character"),
        (BOARD, small_set("A", "B", "C", names="abc"), "4 to 9 kinds of tile, and this one has 3"),
    ],
    ids=lambda value: value[-24:],
)
def test_mistakes(refused, blocks, top, expected):
    assert expected in refused(blocks, top)


def test_each_tile_is_a_symbol_and_leaves_a_block_s_own_art_alone(build):
    top = small_set("🚀", "🌞", "🌀", "🐝", names=("fusée", "star", "Red_Giant", "r2"))
    blocks = """
        - text: "A :fusée:, :Red_Giant: or :own-r2:, but Note:Two:die-2:"
        - figure: [r2]
        - fields: [":fusée:"]
        - score-pad: {rows: [{name: Suns, symbols: [star]}]}
    """
    result = build(blocks, top)
    assert items(result, "text")[0]["text"] == "A [fusée], [Red Giant] or [r2], but Note:Two[die showing 2]"
    assert {"fusée", "r2", "star"} <= set(alts(result))
    for block, is_same in (("- figure: [star]", False), ("- bingo: {data: 1..30, cards: 1, free: true}", True)):
        assert (picture(build(block, top).pdf) == picture(build(block).pdf)) == is_same


def test_a_file_loses_its_white_background_and_margins_and_is_stored_once(build):
    image = Image.new("RGB", (1500, 1000), "white")
    ImageDraw.Draw(image).ellipse((100, 100, 500, 500), "white", "black", 30)
    image.save("ring.png")
    Path("cross.svg").write_text(SVG.format('<path d="M70 70l20 20m0-20l-20 20" stroke="#000" stroke-width="3"/>'))
    result = build("- tiles: {set: own}\n- text: ':a:'\n- answers", small_set("ring.png", "cross.svg", "moon", "🐝"))
    assert result.warnings == []
    face = {kind: face.resize((40, 40)) for kind, face, *_ in faces(result)}
    for kind in "ab":
        assert face[kind].getpixel((2, 20) if kind == "b" else (3, 3)) != (255, 255, 255)
        left, top, right, bottom = face[kind].convert("L").point(lambda gray: gray < 100).getbbox()
        assert min(right - left, bottom - top) > 34
    assert face["a"].getpixel((20, 20)) == (255, 255, 255)
    pdf = reader(result.pdf)
    streams = [each for each in map(pdf.get_object, pdf.xref[0]) if hasattr(each, "get_data")]
    assert sum(each.get("/Subtype") == "/Image" and "/SMask" in each for each in streams) == 1
    assert sum(each.get("/Subtype") == "/Form" and each.get_data().count(b" c") > 80 for each in streams) == 1


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        *((*pair, True) for pair in (("🐝", "🐝"), ("😀", "😃"), ("E", "E"), ("O", "0"), ("red.png", "green.svg"))),
        *((*pair, False) for pair in (("🐶", "🐱"), ("6", "8"), ("die-2", "die-3"), ("red.png", "square"))),
    ],
)
def test_tiles_that_a_copier_makes_alike_get_a_warning(build, one, other, are_alike):
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).ellipse((0, 0, 399, 399), "red")
    image.save("red.png")
    Path("green.svg").write_text(SVG.format('<circle cx="40" cy="40" r="30" fill="green"/>'))
    warnings = build("- figure: [a]", small_set(one, "🚀", other, "moon")).warnings
    assert [each.message for each in warnings] == ["the tiles 'a' and 'c' look alike after a copier"] * are_alike


def test_a_tile_with_no_color_gets_the_one_that_suits_it(build):
    tiles = small_set("water", "grass", "X", "Y", names=("a", "b", "pink", "d"))
    colored = tiles.replace("'water'", "water, color: blue").replace("'grass'", "grass, color: green")
    colored = colored.replace("'X'", "X, color: pink")
    plain, told = (picture(build("- figure: [a, b, pink, d]", top).pdf) for top in (tiles, colored))
    assert ImageChops.difference(plain, told).getbbox() is None


def test_an_included_set_finds_its_pictures_beside_its_own_file(build):
    Path("sets").mkdir()
    Path("sets/dot.svg").write_text(SVG.format('<circle cx="40" cy="40" r="30"/>'))
    Path("sets/own.yaml").write_text(small_set("dot.svg", "A", "moon", "🚀"), "utf-8")
    result = build(f"- tiles: {{set: own}}\n{BOARD}", "include: [sets/own.yaml]" + SPACE)
    assert [set().union(*board["tiles"]) for board in items(result, "tiles")] == [set("abcd"), NAMES]
    assert result.warnings == []


def test_a_layout_under_from_keeps_its_own_set_also_in_the_outer_answers(layout):
    inner = layout("- text: ':sun:'\n" + BOARD, SPACE, "inner.yaml")
    alone = printkit.build(inner)
    sections = "sections: [from: inner.yaml, blocks: [text: ':sun: :a:', tiles: {set: space}], blocks: [answers]]"
    Path("outer.yaml").write_text(f"printkit: 1\n{small_set(*'ABCD', name='space')}{sections}")
    result = printkit.build("outer.yaml")
    assert [set().union(*board["tiles"]) for board in items(result, "tiles")] == [NAMES, set("abcd")]
    assert [each["text"] for each in items(result, "text")[:3:2]] == [items(alone, "text")[0]["text"], ":sun: [a]"]
    first, second = (cut(picture(result.pdf, 2), key["box"]) for key in items(result, "answer"))
    assert ImageStat.Stat(ImageChops.difference(first, second.resize(first.size))).mean[0] > 10


def test_a_set_is_playtested_by_its_own_rules_and_has_a_teacher_s_page(layout, cli):
    def played(top):
        name = layout("- tiles: {set: space, grid: 6x6, pick: lively}\n- playtest: {games: 4}", top)
        return json.loads(cli("playtest", name, "--json", "--games=20").stdout), printkit.build(name)

    (pairs, result), (fives, _) = (played(SPACE + f"    kinds-per-area: {count}") for count in (2, 5))
    assert pairs["boards"][0]["code"] == items(result, "tiles")[0]["code"]
    assert pairs["claims"]["mean"] > 1.5 * fives["claims"]["mean"] > 0
    assert "How long it takes" in "".join(texts(result.pdf))


def test_large_print_enlarges_pictures_and_keys_and_keeps_the_board(build):
    blocks = "- tile-picture: {set: space, rows: [sun sun, rocket comet], mark: W, size: 5mm}\n"
    blocks += "- tiles: {set: space, size: 80mm}\n- answers"
    plain, large = (build(blocks, SPACE, large_print=wanted) for wanted in (False, True))
    assert large.warnings == []
    assert items(large, "tiles")[0]["code"] == items(plain, "tiles")[0]["code"]
    sizes = {text: size for page in range(len(texts(large.pdf))) for text, size, _ in runs(large.pdf, page)}
    assert min(sizes["W"], sizes["Board 1"]) >= 18

    def inked_width(result):
        left, _, right, _ = ImageChops.invert(cut(picture(result.pdf), (0, 12, 210, 4))).getbbox()
        return right - left

    assert inked_width(large) > 1.5 * inked_width(plain)
    for kind in ("tiles", "answer"):
        assert items(large, kind)[0]["box"][2] > 1.5 * items(plain, kind)[0]["box"][2]
