import json
from pathlib import Path

import pytest
from listing import cards_from
from reading import items

import printkit

FOUR = "expression,reading,meaning,tags\nchat,sha,cat,animals\n"


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (FOUR, {"back": "meaning"}, ["chat", "cat"]),
        (FOUR, {"front": "Meaning"}, ["cat", "chat"]),
        (FOUR, {"front": 3, "back": 2}, ["cat", "sha"]),
        (FOUR, {"back": "none"}, ["chat"]),
        ("Tier,Laut,Ort\nKuh,muh,Stall\n", {"back": "ort"}, ["Kuh", "Stall"]),
        ("No.,Word,Meaning\n1,cat,gato\n", {"back": "meaning"}, ["cat", "gato"]),
        ("1,cat,gato\n2,dog,perro\n", {"front": 2, "back": 3}, ["cat", "gato"]),
    ],
)
def test_the_sides_are_chosen_by_name_or_number(content, options, expected):
    cards, warnings = cards_from(content, **options)
    assert (cards[0], warnings) == (expected, "")


def test_a_missing_column_says_how_the_list_was_read():
    assert "--set back=2" in cards_from(FOUR)[1]
    with pytest.raises(printkit.LayoutError, match=r"(?s)no column 'meening'.*4 columns, headed 'expr.*'meaning'\?"):
        cards_from(None, back="meening")


def test_every_pack_that_takes_a_list_has_its_options(cli):
    packs = [pack for pack in json.loads(cli("list", "--json").stdout) if pack["takes_data"]]
    assert len(packs) > 1
    assert all({"header", "separator", "sheet", "encoding"} <= set(pack["options"]) for pack in packs)


def test_a_layout_asks_for_them_in_one_line_and_a_block_s_own_key_wins(build):
    Path("a.txt").write_bytes("дом/house".encode("koi8-r"))
    blocks = '- cards: {data: a.txt, separator: "/", front: [text: "${2} ${1}"]}'
    result = build(blocks, "list-options: true", options={"encoding": "koi8-r", "separator": "comma"})
    assert items(result, "card")[0]["text"] == "house дом"
