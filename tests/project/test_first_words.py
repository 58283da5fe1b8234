import re
from itertools import groupby
from pathlib import Path

import pytest
from listing import cells_from, from_rows, warned
from reading import items, sizes_of, texts

import printkit

WEEK = ["contents", "flash-cards", "tracing", "matching", "memory", "dominoes", "crossword", "word-race", "bingo"]
ANIMALS = ["cat", "dog", "horse", "snake", "sheep", "rabbit", "elephant", "tiger"]


def first_pages(result):
    names = [page["section"].partition("/")[0] for page in result.manifest["pages"]]
    return {name: 1 + names.index(name) for name, _ in groupby(names)}


def assert_contents_are_true(result, expected):
    starts, contents = first_pages(result), texts(result.pdf)[0]
    assert list(starts) == expected
    assert list(map(int, re.findall(r"\. (\d+)\b", contents))) == list(starts.values())[1:]
    assert all(page["items"] for page in result.manifest["pages"]) and result.is_one_sided


@pytest.mark.parametrize(("language", "word"), [("en", "sun"), ("es", "sol"), ("fr", "soleil"), ("de", "Sonne")])
def test_the_sample_is_a_whole_week_with_a_picture_for_each_word_of_its_language(language, word):
    result = printkit.build("first-words", "letter", options={"cards": 2}, language=language)
    assert_contents_are_true(result, WEEK)
    assert result.warnings == [] and word in [item["word"] for item in items(result, "tracing")]
    assert [page["section"] for page in result.manifest["pages"]].count("memory") == 1
    tracing_pages = [page for page in result.manifest["pages"] if page["section"] == "tracing"]
    assert sum(item["kind"] == "image" for page in tracing_pages for item in page["items"]) == 12


def test_three_words_on_one_line_give_all_but_bingo():
    assert cells_from("cat, dog, sun")[0] == [["cat"], ["dog"], ["sun"]]
    result = printkit.build("first-words", data="words.txt", files={"words.txt": b"cat, dog, sun"})
    assert list(first_pages(result)) == WEEK[:-1] and result.pages == 8
    assert "'bingo' is left out" in warned(result)


def test_eight_words_give_each_pupil_three_sheets_and_a_bingo_card():
    Path("class.csv").write_text("Name,Level\nAda Quill,easy\nBen Ross,hard\n", "utf-8")
    result = from_rows(
        "first-words", [*ANIMALS[:2], "pig", "cow", "hen", "ant", "bee", "owl"], names="class.csv", group_by="Level"
    )
    assert_contents_are_true(result, WEEK)
    for name in ("Ada Quill", "Ben Ross"):
        own = [page["section"] for page in result.manifest["pages"] if page["pupil"] == name]
        assert own == ["tracing", "matching", "crossword"]
    assert [card["pupil"] for card in items(result, "bingo")] == ["Ada Quill", "Ben Ross"]


def test_a_word_with_no_picture_is_named_and_still_traced():
    left_out = ["bingo", "word-race", "memory"]
    result = from_rows("first-words", [*ANIMALS, "because"], {"sets": 2}, without=left_out)
    assert_contents_are_true(result, [name for name in WEEK if name not in left_out])
    assert "there is no picture for 'because'" in warned(result)
    assert "because" in [item["word"] for item in items(result, "tracing")]
    assert sorted(word for item in items(result, "matching") for word in item["left"]) == sorted(ANIMALS)


def test_a_beginner_gets_large_words_to_match_and_no_articles_to_copy():
    others = [name for name in WEEK if name not in ("matching", "crossword")]
    result = from_rows("first-words", ["the apples", "a snake", "horse", "sheep"], without=others)
    assert min(sizes_of(result.pdf, ["horse", "sheep"])) >= 36
    assert "APPLES" in [entry["word"].upper() for grid in items(result, "crossword") for entry in grid["entries"]]
    assert "apples" in texts(result.pdf)[1] and "the apples" not in texts(result.pdf)[1]
