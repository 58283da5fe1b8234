"""The advice for printing by hand uses the numbers that are on the paper."""

import re

import pytest
from reading import texts

import printkit

LAYOUT = b"""
printkit: 1
sections:
  - blocks: [text: "The cards start at ${page of deck}."]
  - name: deck
    blocks:
      - cards: {data: [a, b], size: 180x180mm, front: [text: "Front $copy${1}"], back: [text: "Back $copy${1}"]}
"""


@pytest.mark.parametrize("reverse_backs", [False, True])
def test_advice_footers_and_page_references_agree(reverse_backs):
    result = printkit.build("a.yaml", files={"a.yaml": LAYOUT}, copies=2, duplex="manual", reverse_backs=reverse_backs)
    pages = texts(result.pdf)
    assert result.how_to_print == "print pages 1-6 on one side, put pages 3-6 back in, and print pages 7-10"
    assert [int(re.search(r"Page (\d+)", page)[1]) for page in pages] == list(range(1, 11))
    assert "start at 3." in pages[0] and "Front 1a" in pages[2]
    assert "start at 5." in pages[1] and "Front 2a" in pages[4]
    assert ("Back 2b" if reverse_backs else "Back 1a") in pages[6]
