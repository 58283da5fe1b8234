from itertools import groupby
from pathlib import Path

import pytest
from listing import from_rows, pairs, school_lists, warned
from reading import items, texts

import printkit

NAMES = ["Ada", "Ben", "Chloé"]
SHEETS = ["word-search", "matching", "crossword"]
SHARED = ["flash-cards/cards", "memory", "dominoes", "word-race", "loop-cards", "bingo/cards", "answers"]


def sections(result):
    return [key for key, _ in groupby((page["section"], page["pupil"]) for page in result.manifest["pages"])]


def test_each_pupil_has_their_own_sheets_and_the_class_shares_the_rest():
    Path("class.csv").write_text("Name,Level\nAda,easy\nBen,hard\nChloé,easy\n", "utf-8")
    rows = [(word, f"Clue {number}") for number, word in enumerate(school_lists()["animals"][:12])]
    result = from_rows("week", rows, names="class.csv")
    own = [(sheet, name) for name in NAMES for sheet in SHEETS]
    assert sections(result) == [("contents", None), *own, *((name, None) for name in SHARED)] and result.warnings == []
    for kind, key in (("word-search", "cells"), ("crossword", "cells"), ("matching", "left")):
        assert len({str(item[key]) for item in items(result, kind)}) == 3
    assert [item["level"] for item in items(result, "word-search")] == ["easy", "hard", "easy"]
    assert [card["pupil"] for card in items(result, "bingo")] == NAMES
    assert [key.get("pupil") for key in items(result, "answer")] == [*NAMES * 3, None, None, None, None]
    pages, said = result.manifest["pages"], texts(result.pdf)
    for name, line in (("memory", "cut it out."), ("word-race", "two counters."), ("answers", "sheets and games.")):
        first = 1 + [page["section"] for page in pages].index(name)
        assert f"{line} {first} " in said[0] and said[first - 1].endswith(f"Page {first}")
    # Printed on both sides, nothing is on the back of what is cut up or handed out.
    for front, back in zip(pages[::2], pages[1::2], strict=False):
        assert (front["copy"], front["pupil"]) == (back["copy"], back["pupil"])
        assert not back["items"] or not any(item["kind"] in ("bingo", "square") for item in front["items"])


def test_the_week_has_the_packs_own_puzzles():
    week = from_rows("week", pairs(10), only=["word-search", "dominoes"])
    for pack, kind in (("word-search", "word-search"), ("dominoes", "card")):
        assert items(week, kind) == items(from_rows(pack, pairs(10)), kind)


@pytest.mark.parametrize(
    ("choices", "left_out", "note"),
    [
        ({"data": "five.txt"}, {"matching", "bingo"}, "Matching Left out, since the list has no clues. –"),
        (
            {"facts": "times:7"},
            {"word-search", "crossword"},
            "Crossword Left out, since the list's entries do not suit",
        ),
    ],
)
def test_what_the_list_cannot_support_is_left_out_with_a_note(choices, left_out, note):
    Path("five.txt").write_text("apple\npear\nlemon\ngrape\nmelon\n")
    result = printkit.build("week", options={"cards": 2}, **choices)
    printed = {section.partition("/")[0] for section, _ in sections(result)}
    assert {name.partition("/")[0] for name in (*SHEETS, *SHARED)} - printed == left_out
    assert all(f"'{name}' is left out, since" in warned(result) for name in left_out) and note in texts(result.pdf)[0]


def test_a_mistake_is_not_taken_for_an_unsuitable_list(cli):
    assert "gone.csv" in cli("check", "week", "--data", "gone.csv").stderr
    Path("one.txt").write_text("apple\n")
    result = cli("check", "week", "--data", "one.txt", "--only", "matching")
    assert result.exit_code == 1 and "error: 'matching' is left out" in result.stderr
    assert [section for section, _ in sections(printkit.build("week", data="one.txt"))] == ["contents", SHARED[0]]


def test_contents_name_only_sections_that_exist(refused):
    assert "did you mean 'section-1'?" in refused("- contents: [{section: secton-1, name: First}]")


def test_a_hint_names_the_week_s_own_option():
    result = from_rows("week", [(*pair, "x") for pair in pairs(9)], {"cards": 2}, only="bingo")
    assert "--set clue=3" in warned(result) and "clues=" not in warned(result)


@pytest.mark.parametrize(
    "pack", ["word-search", "crossword", "matching", "memory", "dominoes", "loop-cards", "word-race"]
)
def test_the_key_of_one_s_own_list_can_be_printed_alone(pack):
    whole, alone = (from_rows(pack, pairs(12), **{how: ["answers"]}) for how in ("include", "only"))
    assert alone.pages < whole.pages and items(alone, "answer") == items(whole, "answer") != []
