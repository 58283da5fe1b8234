import random
from collections import Counter
from itertools import pairwise

import pytest
from listing import from_rows, refusal, school_lists, warned
from reading import items, text_in, texts

import printkit

WORDS = school_lists()["animals"]


def mean_rolls(squares, players):
    """Of games on the printed board."""
    leads = {square["number"]: square.get("to", square["number"]) for square in squares}
    chance = random.Random(1)

    def game():
        pawns, rolls = [1] * players, 0
        while max(pawns) < len(squares):
            pawns[rolls % players] = leads.get(pawns[rolls % players] + chance.randint(1, 6), len(squares))
            rolls += 1
        return rolls

    return sum(game() for _ in range(1500)) / 1500


@pytest.mark.parametrize(("minutes", "players"), [(3, 2), (15, 2), (10, 4)])
def test_a_game_takes_the_minutes_asked_for(minutes, players):
    options = {"minutes": minutes, "players": players}
    result = from_rows("word-race", WORDS, options, size="letter")
    squares = sorted(items(result, "square"), key=lambda square: square["number"])
    data = printkit.playtest("word-race", data="list.tsv", options=options, games=2000).data
    assert data["players"] == players and data["minutes"]["mean"] == pytest.approx(minutes, rel=0.15)
    assert mean_rolls(squares, players) * data["seconds_per_roll"] / 60 == pytest.approx(minutes, rel=0.15)
    assert {square["to"] > square["number"] for square in squares if "to" in square} == {True, False}
    labels = [square["label"] for square in squares[1:-1]]
    assert all(square["label"] in text_in(result.pdf, 0, square["box"]) for square in squares)
    uses = Counter(labels)
    assert sorted(uses) == sorted(WORDS) and max(uses.values()) - min(uses.values()) <= 1
    assert all(one != other for one, other in pairwise(labels)) and result.warnings == []


def test_facts_show_their_sums_on_as_many_boards_as_they_need():
    result = printkit.build("word-race", facts="times:2..7", include="answers")
    key = dict(row for each in items(result, "answer") for row in each["rows"])
    assert {square["label"] for square in items(result, "square")} - {""} == key.keys() and len(key) == 72
    assert key["7 × 8"] == "56" and [page["section"] for page in result.manifest["pages"]].count("word-race") == 2


def test_long_entries_still_make_a_game_of_the_usual_length():
    result = from_rows("word-race", ["it is raining cats and dogs", "photosynthesis", "once in a blue moon"])
    assert result.warnings == [] and mean_rolls(items(result, "square"), 2) / 4 == pytest.approx(8, rel=0.15)


def test_a_length_that_no_board_has_is_not_passed_off():
    (warning,) = from_rows("word-race", [f"w{number}" for number in range(50)], {"minutes": 2, "players": 6}).warnings
    assert "takes 2 minutes, so the race takes about" in warning.message and "--set minutes=" in warning.hint


def test_what_makes_no_race_is_refused():
    assert "list.tsv:2:1: error: 'word word" in refusal("word-race", ["cat", "word " * 13])
    assert "no clues" in refusal("word-race", ["cat", "dog"], {"show": "clues"})


def test_a_clue_on_a_square_does_not_give_its_word_away_unnoticed():
    rows = [("friend", "My friend is kind"), ("house", "Our house is old"), ("pencil", "A pencil can draw")]
    assert "gives its word away" in warned(from_rows("word-race", rows, {"show": "clues"}))
    blanked = from_rows("word-race", rows, {"show": "clues", "blanks": True})
    assert "away" not in warned(blanked) and "friend" not in texts(blanked.pdf)[0]
