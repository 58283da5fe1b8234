"""A build says how many sheets of paper it takes, and a layout can print that number."""

import pytest
from reading import texts

import printkit

LAYOUT = """
printkit: 1
sections:
  - blocks: [text: "Sheets of paper: $sheets."]
  - {repeat: 2, blocks: [text: Rules]}
  - blocks: [cards: {data: [[one, eins]], front: [text: "${1}"], back: [text: "${2}"]}]
"""


@pytest.mark.parametrize(
    ("settings", "pages", "sheets"),
    [
        ({}, 6, 3),
        ({"duplex": "manual"}, 5, 4),
        ({"duplex": "fold"}, 4, 4),
        ({"duplex": "fold", "copies": 3}, 12, 12),
        ({"duplex": "fold", "copies": 3, "booklet": True}, 6, 3),
        ({"duplex": "fold", "poster": "2x1"}, 8, 8),
    ],
)
def test_a_layout_prints_how_many_sheets_it_takes(settings, pages, sheets):
    result = printkit.build("own.yaml", files={"own.yaml": LAYOUT.encode()}, **settings)
    assert (result.pages, result.sheets, result.manifest["sheets"]) == (pages, sheets, sheets)
    assert f"Sheets of paper: {sheets}." in texts(result.pdf)[0]


def test_an_option_named_sheets_keeps_its_value():
    layout = "printkit: 1\noptions: {sheets: {default: 7}}\nsections: [blocks: [text: Take $sheets]]\n"
    assert texts(printkit.build("own.yaml", files={"own.yaml": layout.encode()}).pdf)[0].startswith("Take 7")
