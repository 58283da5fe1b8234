from pathlib import Path

import pytest
from drawing import flag
from listing import from_rows, pairs, refusal, warned
from reading import items, text_in, texts

import printkit
from printkit.activities.matching.rules.check import faults
from printkit.activities.matching.rules.generate import right_column
from printkit.core.rng import Stream


@pytest.mark.parametrize(("count", "sheets"), [(3, 1), (16, 1), (17, 2)])
def test_each_word_has_one_partner_on_another_line(count, sheets):
    result = from_rows("matching", pairs(count), size="letter", include="answers")
    found = []
    for page, (sheet, key) in enumerate(zip(items(result, "matching"), items(result, "answer"), strict=True)):
        x, y, width, height = sheet["box"]
        assert text_in(result.pdf, page, (x, y, width / 3, height)).split() == sheet["left"]
        lettered = " ".join(f"{chr(65 + line)} {clue}" for line, clue in enumerate(sheet["right"]))
        assert text_in(result.pdf, page, (x + width / 3, y, width * 2 / 3, height)) == lettered
        assert all(line != partner for line, partner in enumerate(sheet["pairs"]))
        solved = list(zip(sheet["left"], sheet["pairs"], strict=True))
        assert (key["left"], key["pairs"], key["mark"]) == (sheet["left"], sheet["pairs"], sheet["mark"])
        found += [(word, sheet["right"][line]) for word, line in solved]
    assert (sorted(found), result.pages) == (sorted(pairs(count)), sheets + 1)


@pytest.mark.parametrize("count", range(2, 20))
def test_no_pair_ever_stands_on_one_line(count):
    left = Stream("left").shuffled(range(count))
    right = right_column(left, Stream(count))
    assert sorted(left) == sorted(right) and all(one != other for one, other in zip(left, right, strict=True))


def test_entries_with_two_partners_or_none_are_named_and_left_out():
    result = from_rows("matching", [("big", "large"), ("huge", "Large"), ("big", "tall"), ("hot", ""), *pairs(3)])
    assert sorted(items(result, "matching")[0]["left"]) == ["bet", "big", "ret", "set"]
    assert "'huge', 'big' (rows 2 and 3)" in warned(
        result
    ) and "has no clue is left out of 'matching': 'hot'" in warned(result)


def test_facts_stand_left_of_their_answers():
    for sheet in items(printkit.build("matching", facts="times:2,4"), "matching"):
        products = [int(sum[0]) * int(sum[4:]) for sum in sheet["left"]]
        assert products == [int(sheet["right"][line]) for line in sheet["pairs"]] and len(set(products)) == len(
            products
        )


def test_the_instruction_for_facts_speaks_of_sums():
    assert "from each sum to its answer" in texts(printkit.build("matching", facts="times:3").pdf)[0]


def test_a_picture_is_a_clue():
    Path("flag.png").write_bytes(flag())
    result = from_rows("matching", [("flag.png", "flag"), ("🐸", "frog"), ("🐝", "bee")])
    assert sorted(items(result, "matching")[0]["left"]) == ["bee", "flag", "frog"]
    assert "flag.png" not in texts(result.pdf)[0] and b"/Image" in result.pdf


def test_a_full_sheet_of_pictures_fits_a5():
    rows = [(word, picture) for (word, _), picture in zip(pairs(12), "🍎🍌🍒🍋🍐🥕🍅🧅🧀🍞🍯🥚", strict=True)]
    result = from_rows("matching", rows, {"level": "easy"}, size="a5", include="answers")
    assert result.pages == 2 and not result.warnings


def test_a_list_that_cannot_be_matched_is_refused():
    assert "no clues" in refusal("matching", ["cat", "dog", "hen"])
    assert "add 1 more" in refusal("matching", pairs(2))


def test_the_checker_finds_faults():
    right = {("a", "1"), ("b", "2")}
    assert faults("ab", "21", [1, 0], right) == []
    assert "one line" in faults("ab", "12", [0, 1], right)[0]
    assert "exactly one partner" in faults("ab", "21", [1, 0], {*right, ("a", "2")})[0]


def test_one_entry_that_is_too_long_is_named_and_left_out():
    result = from_rows("matching", [*pairs(4), ("essay", "It goes on and on. " * 50)])
    assert [len(sheet["left"]) for sheet in items(result, "matching")] == [4]
    assert "too long to share a page is left out of 'matching': 'essay' (row 5)" in warned(result)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("facts", "signs"),
    [("times:6..9 divide:6..9", "×÷"), ("times:1..12 divide:2", "×÷"), ("add:20 subtract:20 times:7", "+−×")],
)
def test_each_sheet_has_every_kind_of_fact(facts, signs, seed):
    sheets = items(printkit.build("matching", facts=facts, seed=seed), "matching")
    assert len(sheets) > 1 and all({sum_.split()[1] for sum_ in sheet["left"]} == set(signs) for sheet in sheets)
    answers = [answer for sheet in sheets for answer in sheet["right"]]
    assert len(answers) == len(set(answers))
