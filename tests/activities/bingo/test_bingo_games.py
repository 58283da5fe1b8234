"""The ways to win, and what goes with a class's game."""

from pathlib import Path

import pytest
from listing import from_rows, pairs, warned
from PIL import ImageChops
from reading import cut, items, picture, text_in, texts

import printkit

RULES = {"line": "One line wins", "two-lines": "Two lines win", "full": "A full card wins"}


def winning_call(cells, order, win):
    side = range(len(cells))
    lines = [*cells, *zip(*cells, strict=True), [cells[at][at] for at in side], [cells[at][-1 - at] for at in side]]
    for call in range(1, len(order) + 1):
        done = [set(line) <= {"Free", *order[:call]} for line in lines]
        if {"line": any(done), "two-lines": sum(done) >= 2, "full": all(done)}[win]:
            return call
    return None


@pytest.mark.parametrize(
    ("count", "options"),
    [
        (11, {}),
        (15, {}),
        (16, {}),
        (32, {"free": True}),
        (20, {"win": "line"}),
        (20, {"win": "two-lines"}),
        (20, {"win": "full"}),
    ],
)
def test_the_cards_say_what_wins_and_the_caller_knows_when(count, options):
    result = from_rows("bingo", pairs(count), options)
    cards, (caller,) = items(result, "bingo"), items(result, "caller")
    calls = [winning_call(card["cells"], caller["order"], caller["win"]) for card in cards]
    assert calls == caller["winning_calls"] and calls.count(min(calls)) == 1
    assert caller["win"] == options.get("win", caller["win"]) and ("win" in options or min(calls) >= 8)
    assert RULES[caller["win"]] in text_in(result.pdf, 0, cards[0]["box"])


def test_the_block_still_wins_by_a_line(build):
    (caller,) = items(build(f"- bingo: {{data: {[word for word, _ in pairs(15)]}}}"), "caller")
    assert caller["win"] == "line" and min(caller["winning_calls"]) < 8


def test_a_harder_way_to_win_makes_the_playtest_longer():
    def calls(win):
        return printkit.playtest("bingo", options={"win": win, "cards": 1}, games=400).data["calls"]["mean"]

    # The last of 16 of 24 entries comes at 16 * 25 / 17.
    assert calls("line") < calls("two-lines") < calls("full") == pytest.approx(23.5, abs=0.2)


def test_a_4x4_card_has_a_free_cell_in_its_middle():
    result = from_rows("bingo", pairs(20), {"free": True, "cards": 4})
    assert [card["cells"][1][1] for card in items(result, "bingo")] == ["Free"] * 4 and result.warnings == []


def test_calls_come_from_all_facts_that_share_an_answer():
    clues = set()
    for seed in range(3):
        result = printkit.build("bingo", facts="add:20", options={"cards": 2}, seed=seed, include="calling-cards")
        cards = items(result, "card")
        assert result.warnings == [] and sorted(int(card["answer"]) for card in cards) == list(range(2, 21))
        for card in cards:
            assert sum(map(int, card["call"].split(" + "))) == int(card["answer"])
            assert f"{card['call']} {card['answer']}" in texts(result.pdf)[1]
        clues |= {card["call"] for card in cards}
    assert len(clues) > 35
    typed = [(f"{one} x {other}", str(one * other)) for one in (2, 4) for other in range(1, 10)]
    assert "repeat" not in warned(from_rows("bingo", typed, {"cards": 2}))


def test_copies_say_that_they_are_separate_games():
    pages = texts(printkit.build("bingo", options={"cards": 1}, copies=2).pdf)
    assert "Game 1 · Card 1" in pages[0] and "Game 2 · Card 1" in pages[2] and "cards of game 2" in pages[3]


def test_names_make_one_game_with_a_card_for_each_pupil():
    Path("class.txt").write_text("Ada\nBen\nChloé\n", "utf-8")
    result = printkit.build("bingo", names="class.txt")
    cards, (caller,) = items(result, "bingo"), items(result, "caller")
    assert [card["pupil"] for card in cards] == ["Ada", "Ben", "Chloé"] and result.warnings == []
    assert all(card["pupil"] in text_in(result.pdf, 0, card["box"]) for card in cards)
    first = min(caller["winning_calls"])
    assert f"{cards[caller['winning_calls'].index(first)]['pupil']} wins first, at call {first}" in texts(result.pdf)[1]


def test_crop_marks_lie_between_the_cards():
    result = printkit.build("bingo", options={"cards": 4})
    (x, y, width, height), page = items(result, "bingo")[0]["box"], picture(result.pdf)
    for gap in ((x + width + 2, y - 1, 2, 4), (x - 1, y + height + 2, 4, 2)):
        assert ImageChops.invert(cut(page, gap)).getbbox()


@pytest.mark.parametrize("words", [9, 15])
def test_the_caller_s_sheet_names_every_winner_of_a_whole_school(words):
    names = [f"Alexandria-Montgomery{number:03}" for number in range(300)]
    Path("school.txt").write_text("\n".join(names))
    result = from_rows("bingo", pairs(words), {"win": "full"}, names="school.txt")
    first_page = next(at for at, page in enumerate(result.manifest["pages"]) if page["items"][-1]["kind"] == "caller")
    said = " ".join(texts(result.pdf)[first_page:])
    assert [number for number in range(300) if f"Montgomery{number:03}" not in said] == []
