import pytest
from PIL import ImageChops, ImageStat
from reading import PAPERS, cut, items, picture, reader, texts

import printkit
from printkit.activities.wall_off.rules.code import board_from
from printkit.activities.wall_off.rules.tile_set import KINDS

CODE = "8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT"


@pytest.fixture(scope="module", params=PAPERS)
def pack(request):
    return printkit.build("wall-off", size=request.param)


def test_the_pack_is_a_rules_page_and_ten_boards(pack):
    assert [page["section"] for page in pack.manifest["pages"]] == ["rules"] + ["small"] * 5 + ["large"] * 5
    assert len(reader(pack.pdf).pages) == 11
    assert len(pack.pdf) < 300_000
    rules = texts(pack.pdf)[0]
    for words in ("exactly three kinds", "two water tiles", "mossdell.com", "two full rounds", "share the win"):
        assert words in rules


def test_each_board_page_has_a_wide_board_its_code_and_six_players(pack):
    for text, board, side in zip(texts(pack.pdf)[1:], items(pack, "tiles"), [8] * 5 + [10] * 5, strict=True):
        assert board["box"][2] >= 170 and board["channel"] >= 3
        assert board["box"][2] == pytest.approx(side * (board["tile"] + board["channel"]) + board["channel"])
        assert [KINDS[tile] for tile in board_from(board["code"]).tiles] == [t for row in board["tiles"] for t in row]
        assert board["code"] in text
        assert text.count("Name") == text.count("Score") == 6


def test_the_printed_tiles_and_channels_are_where_the_manifest_says(pack):
    board, image = items(pack, "tiles")[0], picture(pack.pdf, 1, per_mm=8)
    tile, channel = board["tile"], board["channel"]
    first_seen = {}
    for row, kinds in enumerate(board["tiles"]):
        for column, kind in enumerate(kinds):
            x, y = (board["box"][axis] + channel + at * (tile + channel) for axis, at in enumerate((column, row)))
            face = cut(image, (x + 2, y + 2, tile - 4, tile - 4), 8).resize((12, 12))
            first_seen.setdefault(kind, face)
            distance = {k: sum(ImageStat.Stat(ImageChops.difference(face, f)).mean) for k, f in first_seen.items()}
            assert min(distance, key=distance.get) == kind
            beside = image.getpixel(((x + tile + channel / 2) * 8, (y + tile / 2) * 8))
            assert (beside != (255, 255, 255)) == (kinds[column : column + 2] == ["water", "water"])


def test_a_board_stays_the_same_whatever_else_is_printed(pack):
    codes = [board["code"] for board in items(pack, "tiles")]
    more = printkit.build("wall-off", size="a3", options={"small": 7, "large": 0})
    assert [board["code"] for board in items(more, "tiles")][:5] == codes[:5]
    assert [board["code"] for board in items(printkit.build("wall-off", only=["large"]), "tiles")] == codes[5:]
    assert not {board["code"] for board in items(printkit.build("wall-off", seed=2), "tiles")} & set(codes)


@pytest.mark.parametrize("choice", [{"include": ["answers"]}, {"only": ["answers"]}])
def test_answers_show_every_board(pack, choice):
    result = printkit.build("wall-off", size=pack.size, **choice)
    assert [answer["code"] for answer in items(result, "answer")] == [board["code"] for board in items(pack, "tiles")]
    assert "Large board 5" in texts(result.pdf)[-1]


def test_a_code_prints_its_board_again(build):
    result = build(f"- tiles: {{code: {CODE}}}")
    (board,) = items(result, "tiles")
    assert board["code"] == CODE and board["areas"] and not result.warnings


def test_a_mistyped_code_is_caught(refused):
    assert "game.yaml:4:23: error: this board code is mistyped" in refused(f"- tiles: {{code: {CODE[:-1]}V}}")


def test_a_written_board_prints_with_a_warning_for_each_failed_check(build):
    rows = ["brick grass tree tree tree tree"] + ["tree " * 5 + "farm"] * 5
    result = build(f"- tiles: {{rows: {rows}}}\n- answers")
    failed = [warning.message.split("'")[1] for warning in result.warnings]
    assert failed == ["mix", "lakes", "solvable", "no runaway", "spread"]
    assert items(result, "tiles")[0]["tiles"] == [row.split() for row in rows]
    hopeless = build(f"- tiles: {{rows: {['tree ' * 6] * 6}}}\n- answers")
    assert items(hopeless, "tiles")[0]["areas"] is None
    assert "not proven" in " ".join(texts(hopeless.pdf))


def test_a_wall_over_the_gray_dots_stays_black_on_a_page_with_colored_type(build):
    blocks = "- tile-picture: {rows: [b w, g t], enclosed: true}\n- text: {text: Walls, color: COLOR}"
    red, black = (picture(build(blocks.replace("COLOR", color)).pdf) for color in ("red", "black"))
    plain = picture(build("- tile-picture: {rows: [b w, g t], enclosed: true}").pdf)
    assert cut(red, (0, 0, 210, 37)) == cut(black, (0, 0, 210, 37)) == cut(plain, (0, 0, 210, 37))
