"""A section's `sets` prints it several times alike, with the number of its set on each card."""

from pathlib import Path

from reading import items, text_in

import printkit

GAMES = """\
printkit: 1
options: {sets: 3}
sections:
  - {from: dominoes, sets: $sets}
  - {name: board, sets: $sets, blocks: [text: A board]}
  - {from: memory}
  - {name: keys, blocks: [answers]}
"""


def test_sets_are_alike_but_for_their_numbers_and_share_one_key():
    Path("games.yaml").write_text(GAMES)
    one, three = (printkit.build("games.yaml", options={"sets": sets}) for sets in (1, 3))
    single = [card for card in items(one, "card") if "has" in card]
    assert not any("set" in card for card in single)
    assert [card for card in items(three, "card") if "has" in card] == [
        card | {"set": number} for number in (1, 2, 3) for card in single
    ]
    assert len(items(three, "answer")) == len(items(one, "answer"))
    pages = three.manifest["pages"]
    x, y, width, height = next(item for item in pages[4]["items"] if item["kind"] == "card")["box"]
    assert text_in(three.pdf, 4, [x + width - 6, y + height - 6, 6, 6]).strip() == "3"
    # Memory has backs, so the PDF is made for two sides, and each set has paper of its own.
    assert [at for at, page in enumerate(pages) if page["section"] == "board" and page["items"]] == [6, 8, 10]


def test_too_many_sets_are_refused(cli):
    Path("games.yaml").write_text(GAMES)
    assert "20" in (result := cli("check", "games.yaml", "--set", "sets=500")).stderr and result.exit_code == 1
