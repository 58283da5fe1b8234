from pathlib import Path

import pytest
from PIL import ImageChops
from reading import items, picture, texts

import printkit
from printkit.activities.the_board import rules as the_board
from printkit.core.resources import packs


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
    assert list(the_board.THROWS_FOR_PIECE.values()) == [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
    data = printkit.playtest("the-board", games=3000).data
    assert data["players"] == 3 and "expected gain" in data["strategy"]
    assert [each["rolls"]["mean"] for each in data["by_players"]] == pytest.approx([66, 66, 56], rel=0.05)
    assert [len(each["wins"]) for each in data["by_players"]] == [3, 4, 5]


def edited(source, old, new):
    text = source.read_text("utf-8")
    assert old in text
    Path("mine.yaml").write_text(text.replace(old, new), "utf-8")
    return "mine.yaml"


def test_an_edited_copy_prints_and_plays_its_own_goals():
    name = edited(packs()["the-board"], "{3: 7, 4: 6, 5: 5}", "{2: 1, 6: 3}")
    two, six = printkit.playtest(name, games=500).data["by_players"]
    # Any first roll takes a piece from the full board.
    assert (two["players"], two["goal"], two["rolls"]["mean"], two["wins"]) == (2, 1, 1, [1, 0])
    assert (six["players"], six["goal"]) == (6, 3) and 5 < six["rolls"]["mean"] < 40
    assert "Players Pieces to win 2 1 6 3" in texts(printkit.build(name, only="rules").pdf)[0]
    assert "2 1 min 1 roll " in texts(printkit.build(name, only="teacher").pdf)[0]
    with pytest.raises(printkit.LayoutError, match="for 2 or 6 players, not 3"):
        printkit.playtest(name, players=3)


def test_without_its_table_the_block_prints_nothing_and_is_still_played(build, layout):
    hidden = "- the-board: {goals: {3: 2}, show-table: false}\n- text: Rules"
    assert build(hidden).pdf == build("- text: Rules").pdf
    assert printkit.playtest(layout(hidden), games=50).data["goal"] == 2


@pytest.mark.parametrize(
    ("goals", "said"), [("{}", "no goals"), ("{1: 5}", "goal for 1 playing"), ("{3: 17}", "win with 17 pieces")]
)
def test_impossible_goals_are_refused(refused, goals, said):
    assert said in refused(f"- the-board: {{goals: {goals}}}")


def test_a_goal_that_is_hardly_ever_reached_does_not_hang(layout):
    with pytest.raises(printkit.LayoutError, match=r"no game finished(.|\n)*play to fewer pieces"):
        printkit.playtest(layout("- the-board: {goals: {12: 16}}"), games=2)
