import pytest
from PIL import ImageChops
from reading import items, picture, texts

import printkit
from printkit.activities.the_board import rules as the_board


@pytest.mark.parametrize(("size", "options", "pages"), [("a4", {}, 6), ("letter", {}, 6), ("a5", {"piece": "28mm"}, 8)])
def test_the_board(size, options, pages):
    result = printkit.build("the-board", size, options=options)
    sections = [page["section"] for page in result.manifest["pages"]]
    fields, pieces = items(result, "field"), items(result, "piece")
    assert len(sections) == pages
    assert [each["text"] for each in fields + pieces] == [str(number) for number in range(3, 19)] * 3
    assert max(max(piece["box"][2:]) for piece in pieces) < min(min(field["box"][2:]) for field in fields)
    for words, section in (("The board", "board"), ("Spare pieces", "spare"), ("The score pad", "scores")):
        assert f"{words}, page {sections.index(section) + 1} " in texts(result.pdf)[0]
    for page in range(pages):
        red, _, blue = picture(result.pdf, page, 1).split()
        assert ImageChops.difference(red, blue).getbbox() is None


def test_the_board_for_three_to_five_players():
    assert list(the_board.WAYS.values()) == [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
    data = printkit.playtest("the-board", games=3000).data
    assert data["players"] == 3 and "expected gain" in data["strategy"]
    assert [each["rolls"]["mean"] for each in data["by_players"]] == pytest.approx([66, 66, 56], rel=0.05)
    assert [len(each["wins"]) for each in data["by_players"]] == [3, 4, 5]
