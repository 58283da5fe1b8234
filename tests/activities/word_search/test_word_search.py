"""Word searches, solved from the PDF by a reader that knows nothing of printkit's checker."""

import random
import unicodedata
from itertools import combinations, product
from operator import itemgetter

import pytest
from listing import from_rows, pairs, refusal, school_lists, warned
from reading import PAPERS, items, text_in, texts

from printkit.activities.kit.rude_words import rude_words
from printkit.activities.word_search.rules.check import faults
from printkit.activities.word_search.rules.generate import hide
from printkit.activities.word_search.rules.grid import DIRECTIONS, Hidden, LetterGrid
from printkit.core.rng import Stream

LISTS = school_lists()
EVERY_WAY = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
STEPS = {"easy": [(0, 1), (1, 0)], "medium": [(0, 1), (1, 0), (1, 1), (-1, 1)], "hard": EVERY_WAY}


def places(cells, word, steps):
    found = set()
    starts = [(y, x) for y, row in enumerate(cells) for x, letter in enumerate(row) if letter == word[0]]
    for (y, x), (down, across) in product(starts, steps):
        spots = [(y + down * at, x + across * at) for at in range(len(word))]
        if all(0 <= y < len(cells) and 0 <= x < len(cells[0]) for y, x in spots):
            found |= {frozenset(spots)} if [cells[y][x] for y, x in spots] == list(word) else set()
    return found


def assert_is_sound(cells, words, level, language="en"):
    seen = {word: places(cells, word, STEPS[level]) for word in words}
    every = set().union(*seen.values())
    for word, own in seen.items():
        assert len([each for each in own if not any(each < other for other in every)]) == 1, word
    letters = {letter for word in words for letter in word}
    assert {letter for row in cells for letter in row} <= letters
    for rude in (word.upper() for word in rude_words(language).banned if letters.issuperset(word.upper())):
        assert all(any(each <= own for own in every) for each in places(cells, rude, EVERY_WAY)), rude


def printed_grid(result):
    """Each cell as the PDF has it."""
    (puzzle,) = (item for item in result.manifest["pages"][0]["items"] if item["kind"] == "word-search")
    x, y, width, height = puzzle["box"]
    side = width / len(puzzle["cells"][0])
    assert side >= 9 and height / len(puzzle["cells"]) == pytest.approx(side, abs=0.01)
    rows = (text_in(result.pdf, 0, (x, y + side * (at + 0.3), width, side * 0.4)) for at in range(len(puzzle["cells"])))
    cells = [list(unicodedata.normalize("NFC", row).replace(" ", "")) for row in rows]
    assert cells == puzzle["cells"]
    return cells, puzzle


@pytest.mark.parametrize(
    ("name", "level", "size"), [("geometry", "hard", "letter"), ("french", "medium", "a4"), ("body", "easy", "a4")]
)
def test_a_sheet_can_be_solved_from_the_page(name, level, size):
    result = from_rows("word-search", LISTS[name], {"level": level}, size=size)
    assert (result.pages, result.warnings) == (1, [])
    cells, puzzle = printed_grid(result)
    words = ["".join(filter(str.isalpha, word.upper())) for word in LISTS[name]]
    assert_is_sound(cells, words, level)
    assert all(word in texts(result.pdf)[0] for word in LISTS[name])
    assert {tuple(each["step"]) for each in puzzle["words"]} == set(STEPS[level])
    for each, word in zip(puzzle["words"], words, strict=True):
        (down, across), row, column = each["step"], each["row"], each["column"]
        assert "".join(cells[row + down * at][column + across * at] for at in range(len(word))) == word == each["word"]


@pytest.mark.parametrize("seed", range(24))
def test_any_list_is_hidden_soundly(seed):
    """Few letters and short words make repeats and rude words likely."""
    chance = random.Random(seed)
    alphabet = chance.choice(["ASTIEX", "ACKOSTFUN", "ABCDEGHILMNOPRS"])
    words = list(
        dict.fromkeys(tuple(chance.choices(alphabet, k=chance.randint(3, 7))) for _ in range(chance.randint(2, 16)))
    )
    level = chance.choice(list(STEPS))
    grid = hide(words, DIRECTIONS[level], rude_words("en"), Stream(seed))
    assert_is_sound(grid.cells, ["".join(word) for word in words], level)
    assert faults(grid, words, DIRECTIONS[level], rude_words("en").banned) == []


def test_words_within_words_and_mirrored_words():
    words = ["was", "saw", "cat", "catalog", "level", "at", "no", "on"]
    for level in ("easy", "hard"):
        (puzzle,) = items(from_rows("word-search", words, {"level": level}), "word-search")
        assert_is_sound(puzzle["cells"], [word.upper() for word in words], level)
        was, saw = (places(puzzle["cells"], word, STEPS[level]) for word in ("WAS", "SAW"))
        assert (was == saw) == (level == "hard")


@pytest.mark.parametrize(
    ("words", "letters", "spelled"),
    [
        (["niño", "ice cream", "x-ray", "don't"], "capitals", ["NIÑO", "ICECREAM", "XRAY", "DONT"]),
        (["Straße", "cafe\u0301"], "capitals", ["STRAẞE", "CAFÉ"]),
        (["Ёжик", "Чайка"], "small", ["ёжик", "чайка"]),
        (["λόγος", "ήλιος"], "capitals", ["ΛΟΓΟΣ", "ΗΛΙΟΣ"]),
    ],
)
def test_letters(words, letters, spelled):
    cells, puzzle = printed_grid(from_rows("word-search", words, {"letters": letters}))
    assert [each["word"] for each in puzzle["words"]] == spelled
    # No letter is only in its word.
    assert all(sum(row.count(letter) for row in cells) > "".join(spelled).count(letter) for letter in spelled[0])


def test_a_letter_with_its_marks_has_one_cell():
    (puzzle,) = items(from_rows("word-search", ["ẹ\u0301kọ\u0300", "ile"], {"letters": "small"}), "word-search")
    assert {letter for row in puzzle["cells"] for letter in row} == {"ẹ\u0301", "k", "ọ\u0300", "i", "l", "e"}


@pytest.mark.parametrize(
    "words",
    [
        "poop poo fart bum pee wee crap idiot damn turd",
        "caca culo pedo puta teta pipí",
        "prout zizi pipi fesse merde",
        "kacke furz pups popo scheisse",
        "σκατά πορδή хуй жопа",
    ],
)
def test_playground_words_are_banned_on_an_english_sheet(words):
    assert set(words.split()) <= {word.lower() for word in rude_words("en").banned}


def test_ordinary_words_are_not_banned():
    assert (
        not {"girl", "girls", "black", "god", "mesa", "melon", "leche", "chat", "pet", "con"} & rude_words("en").banned
    )


@pytest.mark.parametrize(
    ("words", "rude"),
    [
        (["loco", "cuco", "luco", "capa", "taco"], ["CULO", "CACA", "PUTA", "POO"]),
        (["pew", "weep", "rope", "power"], ["PEE", "WEE", "POO"]),
        (["τάσκα", "σάκα", "κάστα"], ["ΣΚΑΤΑ", "ΚΑΚΑ"]),
        (["уха", "йод", "худой"], ["ХУЙ"]),
    ],
)
def test_no_language_need_be_given_to_keep_its_rude_words_out(words, rude):
    for puzzle in items(from_rows("word-search", words, copies=12), "word-search"):
        assert not any(places(puzzle["cells"], word, EVERY_WAY) - inside(puzzle) for word in rude)


def inside(puzzle):
    """Returns every run of cells within a hidden word."""
    return {
        frozenset((row + down * at, column + across * at) for at in range(start, end))
        for word, row, column, (down, across) in map(itemgetter("word", "row", "column", "step"), puzzle["words"])
        for start, end in combinations(range(len(word) + 1), 2)
    }


def test_the_sheet_s_language_adds_its_rude_words():
    assert rude_words("en").banned < rude_words("es-MX").banned
    assert "pis" in rude_words("es").banned - rude_words("en").banned
    for seed in range(4):
        result = from_rows("word-search", ["loco", "cuco", "luco"], {"level": "hard"}, language="es", seed=seed)
        assert_is_sound(items(result, "word-search")[0]["cells"], ["LOCO", "CUCO", "LUCO"], "hard", "es")


@pytest.mark.parametrize(
    ("rows", "key", "fault"),
    [
        (["CAT", "SCC", "CAT"], (0, 0), "CAT is not in the grid exactly once"),
        (["CAT", "CCC", "CCC"], (1, 0), "CAT is not in the grid exactly once"),
        (["CAT", "CCC", "TIT"], (0, 0), "a letter that no word has"),
        (["CAT", "CTC", "CCC"], (0, 0), "rude"),
    ],
)
def test_the_checker_finds_faults(rows, key, fault):
    grid = LetterGrid(tuple(map(tuple, rows)), (Hidden(tuple("CAT"), *key, (0, 1)),))
    assert fault in " ".join(faults(grid, [tuple("CAT")], DIRECTIONS["easy"], frozenset({"ttc"})))


@pytest.mark.parametrize("size", PAPERS)
def test_a_long_list_flows_on_to_more_puzzles(size):
    words = LISTS["animals"] + LISTS["space"] + LISTS["music"]
    result = from_rows("word-search", words, size=size, include="answers")
    puzzles = items(result, "word-search")
    assert [each["entry"] for puzzle in puzzles for each in puzzle["words"]] == words
    assert len(puzzles) == len(items(result, "answer")) == 3
    assert all(page.startswith(f"Word search {at} Name") for at, page in enumerate(texts(result.pdf)[:3], 1))


def test_clues_take_the_place_of_the_words():
    page = texts(from_rows("word-search", pairs(6), {"below": "clues", "title": "Week *3*"}).pdf)[0]
    assert page.startswith("Week *3*") and "The meaning of number 5 (3)" in page and "met" not in page


def test_what_cannot_be_hidden_is_named():
    result = from_rows("word-search", ["a", "its", "it's", "the"])
    assert [each["word"] for each in items(result, "word-search")[0]["words"]] == ["ITS", "THE"]
    assert "only one letter is left out of 'word-search': 'a' (row 1)" in warned(result) and "'it's' (row 3)" in warned(
        result
    )


@pytest.mark.parametrize(
    ("words", "options", "said"),
    [
        (["cat", "a" * 21], {}, "list.tsv:2:1: error: row 2, column 1: 'aaaaaaaaaaaaaaaaaaaaa' has 21 letters"),
        (["cat"], {}, "needs 2 different entries, and the list has 1"),
        (["قطة", "كلب"], {}, "only Latin, Cyrillic and Greek"),
        (["12", "34"], {}, "has no letters"),
        (["cat", "dog"], {"below": "clues"}, "no clues"),
        (["aa", "aaa"], {}, "no grid was found"),
        (["cat", "dog"], {"per-puzzle": "2"}, "3 to 40"),
    ],
)
def test_a_list_that_makes_no_puzzle_is_refused(words, options, said):
    assert said in refusal("word-search", words, options)


def test_small_paper_names_the_fix():
    assert "--set per-puzzle=8" in from_rows("word-search", LISTS["geometry"], size="a5").warnings[0].hint
    assert "--set per-puzzle=8" in refusal("word-search", LISTS["geometry"], size="a5", booklet=True)
    assert from_rows("word-search", LISTS["geometry"], {"per-puzzle": 8}, size="a5").warnings == []
