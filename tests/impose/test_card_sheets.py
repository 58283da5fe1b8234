import pytest
from PIL import Image, ImageChops
from reading import PAPERS, cut, items, picture, text_in, texts

import printkit

TWO_SIDED = "- cards: {data: 1..11, size: 57x89mm, front: [text: 'F${1}'], back: [text: 'B${1}']}"


def cards_of(page):
    return [item for item in page["items"] if item["kind"] == "card"]


@pytest.mark.parametrize(
    ("size", "keys", "count"),
    [
        ("a4", "", 9),
        ("letter", "", 9),
        ("a4", "bleed: 3mm", 8),
        ("a4", "size: index", 4),
        ("a3", "", 18),
        ("a5", "", 4),
    ],
)
def test_sheets_hold_as_many_as_fit(build, size, keys, count):
    result = build(f"- cards: {{data: 1..30, front: [text: '${{1}}'], {keys}}}", size=size)
    assert len(cards_of(result.manifest["pages"][0])) == count and len(items(result, "card")) == 30


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("duplex", ["long", "short", "manual"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_each_back_lies_behind_its_front(layout, size, duplex, orientation):
    name = layout(f"- text: Rules\n{TWO_SIDED}", section=f"orientation: {orientation}")
    result = printkit.build(name, size, duplex=duplex)
    pages, fronts, backs = result.manifest["pages"], result.pages_with("front"), result.pages_with("back")
    assert (fronts, backs) == (([2, 3], [4, 5]) if duplex == "manual" else ([3, 5], [4, 6]))
    for front, back in zip(fronts, backs, strict=True):
        page = pages[front - 1]
        assert (page["width"] > page["height"]) == (orientation == "landscape")
        assert f"flip on the {'short' if duplex == 'short' else 'long'} edge" in texts(result.pdf)[front - 1]
        for card in cards_of(page):
            x, y, width, height = card["box"]
            if (orientation == "portrait") == (duplex != "short"):
                behind = [page["width"] - x - width, y, width, height]
            else:
                behind = [x, page["height"] - y - height, width, height]
            assert text_in(result.pdf, back - 1, behind) == f"B{card['row']}"
            (partner,) = (each for each in cards_of(pages[back - 1]) if each["row"] == card["row"])
            assert partner["box"] == pytest.approx(behind, abs=0.011)


def test_a_board_is_not_on_the_back_of_another_in_a_game_with_backs():
    boards = "{name: map, blocks: [board: {map: a b}]}, {name: way, blocks: [track: {squares: 8}]}"
    deck = "{name: deck, blocks: [cards: {data: [a], front: [text: A], back: [text: B]}]}"
    with_deck, alone = (
        printkit.build("a.yaml", files={"a.yaml": f"printkit: 1\nsections: [{sections}]".encode()}, duplex="long")
        for sections in (f"{boards}, {deck}", boards)
    )
    assert [bool(page["items"]) for page in with_deck.manifest["pages"]] == [True, False, True, False, True, True]
    assert alone.sheets == 1


def test_manual_backs_can_be_reversed(build):
    result = build(TWO_SIDED, duplex="manual", reverse_backs=True)
    assert [cards_of(page)[0]["text"] for page in result.manifest["pages"]] == ["F1", "F11", "B11", "B1"]


def test_a_folded_card_has_its_back_beside_it(build):
    cards = items(build(TWO_SIDED, duplex="fold"), "card")
    for front, back in zip(cards[::2], cards[1::2], strict=True):
        assert back["text"] == "B" + front["text"][1:]
        assert back["box"] == pytest.approx([front["box"][0] + 57, *front["box"][1:]], abs=0.011)


def test_the_offset_moves_only_the_backs(build, cli):
    plain, moved = build(TWO_SIDED), build(TWO_SIDED, back_offset="1.5,-2")
    for before, after in zip(items(plain, "card"), items(moved, "card"), strict=True):
        shift = [a - b for a, b in zip(after["box"], before["box"], strict=True)]
        assert shift == pytest.approx([1.5, -2, 0, 0] if before["side"] == "back" else [0] * 4, abs=0.011)
    assert cli("build", "game.yaml", "-o", "-", env={"PRINTKIT_BACK_OFFSET": "1.5,-2"}).stdout_bytes == moved.pdf
    assert cli("build", "game.yaml", "--back-offset", "99,0").exit_code == 2


@pytest.mark.parametrize("duplex", ["long", "short"])
def test_the_calibration_cross_lies_behind_the_scales_zeros(cli, duplex):
    pdf = cli("calibrate", "--duplex", duplex, "-o", "-").stdout_bytes
    front = picture(pdf, 0).convert("L")
    if duplex == "short":
        front = front.rotate(180)
    # The cross's long arms are the darkest row and column within the card.
    inside = cut(front, (50, 60, 110, 177))
    columns, rows = inside.resize((inside.width, 1), 4).tobytes(), inside.resize((1, inside.height), 4).tobytes()
    x, y = 210 - (50 + (columns.index(min(columns)) + 0.5) / 4), 60 + (rows.index(min(rows)) + 0.5) / 4
    way = -1 if duplex == "short" else 1
    assert text_in(pdf, 1, (x - 0.5, y - way * 35 - 1, 1, 2)) == "0"
    assert text_in(pdf, 1, (x + way * 35 - 1, y - 0.5, 2, 1)) == "0"


def test_each_copy_of_a_two_sided_set_starts_a_sheet(build):
    result = build(f"{TWO_SIDED}\n- text: The end", copies=2)
    assert [page["copy"] for page in result.manifest["pages"]] == [1] * 6 + [2] * 5


@pytest.mark.parametrize(
    ("size", "keys", "heading"),
    [
        ("a4", "bleed: 3mm", ""),
        ("letter", "bleed: 3mm", ""),
        ("a4", "bleed: 2mm, size: 62x66.2mm", ""),
        ("a4", "bleed: 2mm, size: 60.6x67mm", ""),
        ("a4", "bleed: 2mm, size: 62x60mm", "- text: '# Cut these out'\n"),
        ("a4", "size: 66x70.2mm", ""),
        ("letter", "size: poker", ""),
    ],
)
def test_crop_marks_keep_clear_of_the_footer(build, size, keys, heading):
    result = build(f"{heading}- cards: {{{keys}, copies: 12, front: [text: A]}}", size=size)
    ink = ImageChops.invert(picture(result.pdf, per_mm=8).convert("L"))
    page = result.manifest["pages"][0]
    cards = [card["box"] for card in cards_of(page)]
    right, bottom = (max(box[axis] + box[axis + 2] for box in cards) for axis in (0, 1))
    if ink.crop((0, ink.height - 64, 24 * 8, ink.height - 48)).getbbox() and page["height"] - bottom > 10:
        end = bottom
    else:
        ink, end = ink.transpose(Image.Transpose.TRANSPOSE), right
    footer = ink.height - round(8.8 * 8)
    assert not ink.crop((0, footer - 9, ink.width, footer - 1)).getbbox()
    # Cards with a bleed have no other guide, so their marks on that side must still be there.
    assert "bleed" not in keys or ink.crop((0, round((end + 0.5) * 8), ink.width, footer - 9)).getbbox()
