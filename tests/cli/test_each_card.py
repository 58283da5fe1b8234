import io
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageChops

EACH = ("build", "game.yaml", "--format", "png", "--each-card", "--out-dir", "out")
DECKS = """printkit: 1
sections:
  - name: ../a deck
    blocks:
      - cards: {data: 1..2, bleed: 3mm, color: '#fcc', back-color: '#003', front: [text: '${1}'], back: [text: B]}
  - blocks: [text: Rules]
  - name: tokens
    blocks:
      - cards: {shape: circle, size: 1in, bleed: 0.125in, copies: 2, front: [text: A]}
"""


def files():
    return {path.name: path.read_bytes() for path in sorted(Path("out").iterdir())}


@pytest.fixture(autouse=True)
def _decks(tmp_path):
    (tmp_path / "game.yaml").write_text(DECKS)


@pytest.mark.parametrize("duplex", ["short", "fold"])
def test_each_side_is_a_file_with_its_bleed(cli, duplex):
    assert cli(*EACH, "--dpi", 100, "--duplex", duplex).exit_code == 0
    assert [name.removeprefix("game-a4-").removesuffix(".png") for name in files()] == [
        *(f"00{number}-a-deck-{side}" for number in (1, 2) for side in ("back", "front")),
        *(f"00{number}-tokens-front" for number in (3, 4)),
    ]
    back, front, _, second, token, _ = (Image.open(io.BytesIO(png)) for png in files().values())
    assert front.size == back.size == (272, 370) and front.info["dpi"] == pytest.approx((100, 100), abs=0.1)
    # All that differs from the color is the number in the middle.
    left, top, right, bottom = ImageChops.difference(front, Image.new("RGB", front.size, "#fcc")).getbbox()
    assert 125 < left < right < 147 and 170 < top < bottom < 200
    assert front.tobytes() != second.tobytes()
    assert back.getpixel((271, 369)) == (0, 0, 51) and back.convert("L").getextrema()[1] > 240
    assert token.size == (125, 125)
    assert [token.getpixel(at)[3] for at in ((0, 0), (16, 16), (21, 21), (1, 62))] == [0, 0, 255, 255]
    assert token.getpixel((12, 62)) == (255, 255, 255, 255)


@pytest.mark.parametrize("ink", ["color", "gray", "outline"])
def test_a_hexagon_is_solid_within_its_bleed_in_every_ink(build, ink):
    result = build("- cards: {shape: hexagon, size: 46mm, bleed: 2mm, color: red, front: [text: A]}", ink=ink)
    (png,) = result.card_files.pngs(dpi=50.8)
    image = Image.open(io.BytesIO(png))
    assert image.size == (100, 115) and result.card_files.names == ["001-section-1-front.png"]
    assert sum(image.getchannel("A").tobytes()) / 255 == pytest.approx(0.75 * 100 * 115, rel=0.02)


def test_an_error_leaves_the_files_and_leftovers_are_named(cli):
    cli(*EACH, "--dpi", 20)
    before = files()
    assert cli(*EACH, "--dpi", 20, "--check").exit_code == 0
    Path("game.yaml").write_text(DECKS.replace("#003", "no color"))
    assert cli(*EACH, "--dpi", 30).exit_code == 1 and files() == before
    Path("game.yaml").write_text(DECKS.replace("copies: 2", "copies: 1"))
    assert "004-tokens-front.png: warning: this card is left over" in cli(*EACH, "--dpi", 20).stderr


def test_each_card_needs_cards_and_png_files(cli, layout):
    for flags, message in (((), "is for --format png"), (("--format", "png", "-o", "-"), "standard output")):
        result = cli("build", "game.yaml", "--each-card", *flags)
        assert result.exit_code == 2 and message in result.stderr
    layout("- text: Rules")
    result = cli(*EACH)
    assert result.exit_code == 1 and "--each-card needs cards" in result.stderr and not Path("out").exists()


def test_the_credit_is_told_and_kept_in_the_file(cli, layout):
    assert "OpenMoji" not in cli(*EACH, "--dpi", 20, "--out-dir", "plain").stderr
    layout("- cards: {data: [[apple]], columns: [auto], pictures: auto, front: [entry: '${1}']}")
    result = cli(*EACH, "--dpi", 20, "--strict")
    assert result.exit_code == 0 and "Pictures: OpenMoji" in result.stderr
    (png,) = files().values()
    assert "OpenMoji" in Image.open(io.BytesIO(png)).getexif()[ExifTags.Base.Copyright]
