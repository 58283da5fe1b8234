import re
from itertools import groupby
from pathlib import Path

import pytest
from listing import from_rows, pairs, school_lists, warned
from reading import items, texts

import printkit

NAMES = ["Ada", "Ben", "Chloé"]
WORDS = school_lists()["animals"][:12]
# The sections for each kind of list, in the order in which the teacher hands them out.
GAMES = ["dominoes", "word-race", "loop-cards", "bingo", "quiz"]
FOR_SUMS = ["flash-cards", "drill", "matching", "memory", "jigsaw", *GAMES]
FOR_CLUES = ["flash-cards", "word-search", "matching", "memory", "crossword", *GAMES]
FOR_WORDS = ["flash-cards", "practice", "word-search", "missing", "crossword", "scramble", "order", "word-race"]
FOR_WORDS += ["bingo", "test", "test-list"]


def section_of(page):
    return page["section"].partition("/")[0]


def sections(result):
    return [name for name, _ in groupby(map(section_of, result.manifest["pages"]))]


def class_list():
    Path("class.csv").write_text("Name,Level\nAda,easy\nBen,hard\nChloé,easy\n", "utf-8")
    return "class.csv"


def vocabulary():
    return [(word, f"Clue {number}") for number, word in enumerate(WORDS)]


def assert_contents_are_true(result, expected):
    """The week has these sections and no blank page, and the contents give their first pages and the paper used."""
    pages, contents = [section_of(page) for page in result.manifest["pages"]], texts(result.pdf)[0]
    assert sections(result) == ["contents", *expected, "answers"] and result.warnings == []
    listed = [1 + pages.index(name) for name in (*expected, "answers") if name != "test-list"]
    assert list(map(int, re.findall(r"\. (\d+) ", contents))) == listed
    assert f"Sheets of paper: {result.pages} " in contents and result.how_to_print == ""
    assert all(page["items"] for page in result.manifest["pages"])


def test_each_pupil_has_their_own_sheets_and_the_class_shares_the_rest():
    result = from_rows("week", vocabulary(), names=class_list())
    assert_contents_are_true(result, FOR_CLUES)
    own = [(page["section"], page["pupil"]) for page in result.manifest["pages"] if page["pupil"]]
    assert own == [(sheet, name) for sheet in ("word-search", "matching", "crossword", "quiz") for name in NAMES]
    for kind, key in (("word-search", "cells"), ("crossword", "cells"), ("matching", "left")):
        assert len({str(item[key]) for item in items(result, kind)}) == 3
    assert [item["level"] for item in items(result, "word-search")] == ["easy", "hard", "easy"]
    own_pages = (text for text, page in zip(texts(result.pdf), result.manifest["pages"], strict=True) if page["pupil"])
    has_help = [bool(re.search("small ring|from the box", text)) for text in own_pages]
    assert has_help == [True, False, True, False, False, False, True, False, True, True, False, True]
    assert [len(sheet["given"]) > 1 for sheet in items(result, "matching")] == [True, False, True]
    assert [card["pupil"] for card in items(result, "bingo")] == NAMES
    assert [key["pupil"] for key in items(result, "answer") if "pupil" in key] == NAMES * 4


def test_another_seed_is_offered_as_new_puzzles_though_a_week_ends_with_cards():
    assert printkit.build("week", without=["quiz"]).random_content == "puzzles"
    assert printkit.build("dominoes", facts="times:7", options={"take": 8}).random_content == "cards"


def test_a_list_with_no_clues_gets_the_spelling_sheets():
    assert_contents_are_true(from_rows("week", WORDS, {"cards": 2}), FOR_WORDS)


def test_a_spelling_list_with_a_few_clues_has_all_its_words_in_the_fill_in():
    result = from_rows("week", [*WORDS, ("was", "I ___ late"), ("saw", "I ___ a dog")], only=["crossword", "missing"])
    assert sections(result) == ["missing", "crossword"] and {*WORDS, "was", "saw"} <= set(texts(result.pdf)[-1].split())


@pytest.mark.parametrize(("language", "word"), [("en", "word"), ("es", "palabra"), ("fr", "mot"), ("de", "w[oö]rt")])
def test_a_week_of_sums_never_speaks_of_words(language, word):
    result = printkit.build("week", facts="times:2,4", options={"cards": 2}, language=language)
    assert not re.search(rf"\b{word}", " ".join(texts(result.pdf)), re.IGNORECASE) and result.warnings == []
    if language == "en":
        assert_contents_are_true(result, FOR_SUMS)


def test_with_duplex_no_activity_is_on_the_back_of_another():
    result = from_rows("week", vocabulary(), {"cards": 2}, duplex="long")
    pages = result.manifest["pages"]
    assert all(front["section"] == back["section"] for front, back in zip(pages[::2], pages[1::2], strict=False))
    assert {section_of(pages[number - 1]) for number in result.pages_with("back")} == {"flash-cards", "memory"}
    assert f"Sheets of paper: {(len(pages) + 1) // 2} " in texts(result.pdf)[0]


def test_each_group_gets_a_set_of_the_games_that_are_not_left_out():
    left_out = ["word-search", "crossword", "bingo", "scramble"]
    result = from_rows("week", vocabulary(), {"sets": 2}, without=left_out)
    assert_contents_are_true(result, [name for name in FOR_CLUES if name not in left_out])
    pages = result.manifest["pages"]
    sets = {(section_of(page), item["set"]) for page in pages for item in page["items"] if "set" in item}
    assert sets == {(name, each) for name in ("flash-cards", "memory", "dominoes", "loop-cards") for each in (1, 2)}
    assert [page["section"] for page in pages].count("word-race") == 2


def test_flash_cards_shrink_rather_than_spill():
    assert from_rows("week", [*WORDS, "was", "saw", "who", "how", "why"], only="flash-cards").pages == 1


def test_the_week_has_the_packs_own_puzzles():
    week = from_rows("week", pairs(10), only=["word-search", "dominoes"])
    for pack, kind, options in (("word-search", "word-search", {"hints": True}), ("dominoes", "card", {})):
        assert items(week, kind) == items(from_rows(pack, pairs(10), options), kind)


def test_what_the_list_cannot_support_is_left_out_with_a_note():
    result = from_rows("week", WORDS[:5])
    assert set(FOR_WORDS) - set(sections(result)) == {"bingo"} and "'bingo' is left out, since" in warned(result)
    assert "Bingo Left out, since the list is too short. –" in texts(result.pdf)[0]


def test_a_mistake_is_not_taken_for_an_unsuitable_list(cli):
    assert "gone.csv" in cli("check", "week", "--data", "gone.csv").stderr
    Path("one.txt").write_text("apple\n")
    result = cli("check", "week", "--data", "one.txt", "--only", "word-search")
    assert result.exit_code == 1 and "error: 'word-search' is left out" in result.stderr
    assert sections(printkit.build("week", data="one.txt"))[:2] == ["contents", "flash-cards"]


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
