"""JSON output may gain keys. It never loses one, and no value changes its type."""

import json
from pathlib import Path

import pytest
import yaml
from drawing import flag
from reading import items
from shapes import breaks

SHAPES = yaml.safe_load(Path(__file__).with_name("json-shapes.yaml").read_text("utf-8"))
EVERY_ITEM = """
    - bingo: {cards: 2, data: [a, b, c, d, e, f, g, h, i]}
    - text: Hello
    - tiles: {grid: 6x6, size: 60mm}
    - answers
    - track: {squares: 12, labels: [cat], jumps: {2: 7}, special: [{at: 4, effect: miss-turn}]}
    - pieces: [A]
    - die
    - spinner
    - fields: [A]
    - image: {file: flag.png, size: 20mm}
    - score-pad
    - cards: {data: [cat], front: [text: "${1}"], back: [text: Back]}
"""
# Each pack's sections, each with whether it is optional, and each option's kind.
PACKS = {
    "bingo": (
        {"cards": False},
        {
            "cards": "integer",
            "grid": "choice",
            "free": "switch",
            "title": "text",
            "per-page": "choice",
            "answers": "text",
            "header": "choice",
            "separator": "choice",
            "sheet": "text",
        },
    ),
    "flash-cards": ({"cards": False}, {"card": "text", "header": "choice", "separator": "choice", "sheet": "text"}),
    "odds-and-evens": ({"rules": False, "board": False, "pawns": False, "die": True, "teacher": True}, {}),
    "the-board": (
        {
            "checklist": False,
            "rules": False,
            "board": False,
            "pieces": False,
            "spare": False,
            "scores": False,
            "teacher": True,
        },
        {"piece": "text"},
    ),
    "wall-off": (
        {"rules": False, "small": False, "large": False, "answers": True},
        {"small": "integer", "large": "integer"},
    ),
}


def test_the_manifest_keeps_its_keys(cli, layout):
    Path("flag.png").write_bytes(flag())
    result = cli("build", layout(EVERY_ITEM), "--manifest", "-")
    assert result.exit_code == 0, result.stderr
    manifest = json.loads(result.stdout)
    assert breaks(manifest, SHAPES["manifest"]) == []
    assert (manifest["version"], manifest["size"], manifest["seed"]) == (1, "a4", "1")
    found = [item for page in manifest["pages"] for item in page["items"]]
    assert breaks(found, [SHAPES["item"]]) == []
    by_kind = {kind: [item for item in found if item["kind"] == kind] for kind in SHAPES["items"]}
    assert breaks(by_kind, {kind: [shape] for kind, shape in SHAPES["items"].items()}) == []
    assert {len(item["box"]) for item in found} == {4}
    squares = {square["number"]: square for square in by_kind["square"]}
    assert (squares[2]["to"], squares[4]["effect"]) == (7, "miss-turn")
    assert [(card["side"], card["row"]) for card in by_kind["card"]] == [("front", 1), ("back", 1)]


def test_a_board_without_an_answer_key_has_null_for_its_areas(build):
    (board,) = items(build(f"- tiles: {{rows: {['g g g g g g'] * 6}}}"), "tiles")
    assert board["areas"] is None


@pytest.mark.parametrize("name", PACKS)
def test_the_list_keeps_its_packs_and_their_keys(cli, name):
    (pack,) = (pack for pack in json.loads(cli("list", "--json").stdout) if pack["name"] == name)
    sections, options = PACKS[name]
    assert breaks(pack, SHAPES["pack"]) == []
    assert sections.items() <= {section["name"]: section["optional"] for section in pack["sections"]}.items()
    assert options.items() <= {key: option["kind"] for key, option in pack["options"].items()}.items()
    assert [line for option in pack["options"].values() for line in breaks(option, SHAPES["option"])] == []


def test_an_option_keeps_the_types_of_its_kind(cli):
    (options,) = (pack["options"] for pack in json.loads(cli("list", "--json").stdout) if pack["name"] == "bingo")
    shape = {
        "cards": {"default": "integer", "min": "number", "max": "number"},
        "grid": {"default": "text", "min": "null", "max": "null", "choices": ["text"]},
        "free": {"default": "text"},
        "title": {"default": "text"},
    }
    assert breaks(options, shape) == []


@pytest.mark.parametrize(
    ("arguments", "shape", "method"),
    [
        (["game.yaml", "--players=1"], "race", "exact"),
        (["game.yaml", "--players=3", "--games=50"], "race", "simulated"),
        (["the-board", "--games=20"], "the-board", "simulated"),
        (["bingo", "--games=20", "--set=cards=4"], "bingo", "simulated"),
    ],
)
def test_a_playtest_keeps_its_keys(cli, layout, arguments, shape, method):
    # With even steps from square 1, some squares are never landed on.
    layout("- track: {squares: 13, moves: [2, 4], occupied: swap}")
    data = json.loads(cli("playtest", *arguments, "--json").stdout)
    assert breaks(data, SHAPES[shape]) == []
    assert (data["version"], data["method"]) == (1, method)


def test_a_lost_key_or_another_type_is_a_break():
    value = {"new": 1, "count": 1.5, "rows": [{"on": 1}], "none": []}
    shape = {"gone": "text", "count": "integer", "rows": [{"on": "boolean"}], "none": ["text"]}
    assert [line.split()[0] for line in breaks(value, shape)] == [".gone", ".count", ".rows[].on", ".none"]
