"""Each list activity shows its words' pictures, large, and where they give nothing away."""

import math

import pytest
from drawn import box_round, shape_of
from listing import class_list, from_rows, refusal, warned
from pypdfium2 import PdfMatrix, raw
from reading import MM, items, pdfium_page, reader, structure, texts

WORDS = ["cat", "dog", "cow", "fish", "apple", "banana", "pig", "horse", "elephant", "carrot", "duck", "frog"]
WITH_CLUES = [(word, f"Clue number {number}") for number, word in enumerate(WORDS)]


def pictured(pack, rows=WORDS, options=None, **choices):
    return from_rows(pack, rows, {"pictures": "auto", **(options or {})}, **{"size": "letter", "seed": 1, **choices})


def picture_sides(result, page=0):
    """Returns the longer side, in mm, of each picture on a page. A picture is a form that is scaled."""
    matrices, pictures, level = {0: PdfMatrix(1 / MM, 0, 0, 1 / MM)}, [], None
    for thing in pdfium_page(result.pdf, page).get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH]):
        own = thing.get_matrix()
        level = level if level is not None and thing.level > level else None
        if thing.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[thing.level + 1] = own.multiply(matrices[thing.level])
            if level is None and abs(math.hypot(own.a, own.b) - 1) > 1e-6:
                level = thing.level
                pictures.append([])
        elif level is not None:
            pictures[-1] += shape_of(thing, own.multiply(matrices[thing.level])).points
    return [max(box_round(points)[2:]) for points in pictures]


def pictures_named(result):
    return [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure" and alt in WORDS]


@pytest.mark.parametrize(
    ("pack", "options", "count", "least", "instruction"),
    [
        ("bingo", {"cards": 4}, 36, 20, ""),
        ("memory", {}, 8, 26, ""),
        ("dominoes", {}, 12, 26, ""),
        ("loop-cards", {}, 8, 19, ""),
        ("word-race", {}, 38, 15, "name the picture where"),
        ("matching", {}, 12, 24, "each word to its picture"),
        ("crossword", {}, 12, 19.5, "the word for each picture"),
        ("word-search", {}, 12, 15, ""),
        ("word-search", {"below": "clues"}, 12, 15, "the word for each picture"),
        ("quiz", {}, 12, 19, "the word for each picture"),
    ],
)
def test_pictures_fill_their_room(pack, options, count, least, instruction):
    result = pictured(pack, options=options)
    sides = picture_sides(result)
    assert len(sides) >= count and min(sides) >= least, sorted(sides)
    assert instruction in texts(result.pdf)[0] and not result.warnings


@pytest.mark.parametrize("choices", [{"size": "a5"}, {"large_print": True}], ids=str)
@pytest.mark.parametrize("pack", ["matching", "crossword", "word-search"])
def test_pictures_keep_a_sheet_on_one_page(pack, choices):
    result = pictured(pack, WORDS[:10], {"level": "easy"}, **choices)
    assert len(texts(result.pdf)) == 1 and set(pictures_named(result)) == set(WORDS[:10])
    assert min(picture_sides(result)) >= 9.5


@pytest.mark.parametrize("pack", ["bingo", "memory", "dominoes", "loop-cards", "flash-cards", "matching", "word-race"])
def test_a_word_with_a_clue_keeps_its_picture(pack):
    assert set(pictures_named(pictured(pack, WITH_CLUES, {"cards": 4} if pack == "bingo" else {}))) == set(WORDS)


@pytest.mark.parametrize(
    ("pack", "options"),
    [
        ("crossword", {"level": "easy"}),
        ("word-search", {"below": "clues"}),
        ("quiz", {"level": "easy"}),
        ("quiz", {"kind": "choice"}),
    ],
)
def test_a_hidden_word_has_its_picture_once_and_not_among_the_answers(pack, options):
    assert sorted(pictures_named(pictured(pack, WITH_CLUES, options))) == sorted(WORDS)


@pytest.mark.parametrize("pack", ["crossword", "matching", "quiz"])
def test_a_word_with_no_picture_is_left_out_and_named(pack):
    result = pictured(pack, [*WORDS[:6], "because"])
    assert warned(result).count("'because'") == 1 and "is left out" in warned(result)
    assert "because" not in str(result.manifest["pages"]).lower()


@pytest.mark.parametrize("pack", ["bingo", "memory", "word-race", "word-search"])
def test_a_word_with_no_picture_prints_as_a_word(pack):
    assert "because" in " ".join(texts(pictured(pack, [*WORDS[:8], "because"]).pdf))


@pytest.mark.parametrize(("show", "words", "pictures"), [("auto", 9, 9), ("pictures", 0, 9), ("words", 9, 0)])
def test_bingo_cards_have_words_or_pictures_and_the_caller_has_both(show, words, pictures):
    result = pictured("bingo", WORDS[:9], {"cards": 1, "show": show}, include=["calling-cards"])
    cards, caller, _ = texts(result.pdf)
    assert sum(word in cards.split() for word in WORDS) == words and len(picture_sides(result)) == pictures
    assert set(WORDS[:9]) <= set(caller.split()) and len(picture_sides(result, 1)) == 9
    assert len(calling := picture_sides(result, 2)) == 9 and min(calling) >= 35


def test_eight_words_make_a_bingo_that_is_not_over_at_once():
    for seed in range(3):
        result = pictured("bingo", WORDS[:8], seed=seed)
        assert all(card["cells"][1][1] == "Free" for card in items(result, "bingo"))
        assert min(items(result, "caller")[0]["winning_calls"]) >= 3


def test_twins_are_two_pictures():
    assert sorted(pictures_named(pictured("memory", options={"pairs": "twins"}))) == sorted(WORDS * 2)


def test_an_easy_picture_crossword_has_one_word_written_in():
    (grid,) = items(pictured("crossword", options={"level": "easy"}), "crossword")

    def is_given(entry):
        steps = [(at * entry["down"], at * (not entry["down"])) for at in range(len(entry["word"]))]
        return all([entry["row"] + down, entry["column"] + across] in grid["given"] for down, across in steps)

    assert sum(map(is_given, grid["entries"])) == 1


def test_each_spelling_sheet_of_a_class_has_each_picture_once():
    result = pictured("spelling", names=class_list(["Ana", "Ben"]))
    assert [len(picture_sides(result, page)) for page in range(len(texts(result.pdf)))] == [len(WORDS)] * 11


@pytest.mark.parametrize("pack", ["matching", "crossword"])
def test_a_picture_gives_way_to_a_long_word_and_a_long_clue(pack):
    long_clue = "A very large animal that spends most of the day in rivers and lakes in Africa"
    result = pictured(pack, [("hippopotamus", long_clue), *WITH_CLUES[:8]], size="a5")
    assert len(texts(result.pdf)) == 1 and len(picture_sides(result)) == 9 and not result.warnings


def test_a_race_of_pictures_needs_some():
    assert "no pictures to put on the squares" in refusal("word-race", WORDS, {"show": "pictures"})


@pytest.mark.parametrize("minutes", [4, 8])
def test_a_race_of_pictures_has_ladders_as_well_as_slides(minutes):
    squares = items(pictured("word-race", options={"minutes": minutes}), "square")
    goes_up = [square["to"] > square["number"] for square in squares if "to" in square]
    assert goes_up.count(True) >= max(2, goes_up.count(False) - 1)
