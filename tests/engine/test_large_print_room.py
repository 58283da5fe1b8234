"""In large print, only what has no room gives way."""

import random

import pytest
from large_type import random_content, small_type
from reading import PAPERS, cut, items, picture, text_in, texts

import printkit

SPECIAL = "{at: 3, text: Miss a turn}, {at: 7, text: Go back 2}, {at: 9, text: Sing a song}"
SHORT_WORDS = [f"cell{letter}" for letter in "abcdefghijklmnopqrstuvwx"]


def on_squares(result):
    return {square["number"]: text_in(result.pdf, 0, square["box"]) for square in items(result, "square")}


def below(result, kind):
    end = max(item["box"][1] + item["box"][3] for item in items(result, kind))
    return text_in(result.pdf, 0, (0, end, 220, 265 - end + 10))


@pytest.mark.parametrize("paper", PAPERS)
def test_words_stay_on_squares_that_have_room(build, paper):
    result = build(f"- track: {{squares: 20, special: [{SPECIAL}]}}", size=paper, large_print=True)
    said = on_squares(result)
    words = {1: "Start", 3: "Miss a turn", 7: "Go back 2", 9: "Sing a song", 20: "Finish"}
    assert [text for number, text in words.items() if text not in said[number]] == []
    assert "Sing" not in below(result, "square") and small_type(result.pdf) == []


def test_a_legend_says_each_thing_once(build):
    result = build(f"- track: {{squares: 90, special: [{SPECIAL}]}}", large_print=True)
    assert [texts(result.pdf)[0].count(words) for words in ("Miss a turn", "Go back 2", "9 Sing a song")] == [1, 1, 1]


@pytest.mark.parametrize("seed", range(4))
def test_only_the_instructions_with_no_room_move(build, seed):
    short, long = random.Random(seed).sample(range(2, 30), 2)
    special = f"[{{at: {short}, text: Hop}}, {{at: {long}, text: Be a hippopotamus}}]"
    result = build(f"- track: {{squares: 30, special: {special}}}", large_print=True)
    said, legend = on_squares(result), below(result, "square")
    assert "Hop" in said[short] and "Hop" not in legend
    assert said[long] == str(long) and f"{long} Be a hippopotamus" in legend


@pytest.mark.parametrize(
    ("kind", "block"),
    [
        ("square", "track: {squares: 30, labels: [Two, Extraordinarily]}"),
        ("field", "fields: {grid: 6x1, labels: 1..6, captions: [Two, Extraordinarily]}"),
        ("cell", "board: {map: [a b a b a b], legend: {a: Two, b: {label: 1, caption: Extraordinarily}}}"),
        ("cell", "board: {map: [a b a b a b], legend: {a: Twos, b: Extraordinarily}}"),
    ],
)
def test_one_long_word_takes_no_others_into_the_legend(build, kind, block):
    result = build(f"- {block}", large_print=True)
    legend = below(result, kind)
    assert "Extraordinarily" in legend and "Two" not in legend and "Two" in texts(result.pdf)[0]
    assert result.warnings == [] and small_type(result.pdf) == []


def bingo(word, paper, **choices):
    files = {"words.csv": "\n".join([*SHORT_WORDS, word]).encode()}
    return printkit.build("bingo", paper, options={"cards": 2, "grid": 5}, data="words.csv", files=files, **choices)


def is_sideways(result):
    image = picture(result.pdf, per_mm=0.5)
    return image.width > image.height


@pytest.mark.parametrize("paper", PAPERS)
def test_bingo_turns_its_page_only_for_a_long_word(paper):
    large = bingo("photosynthesis", paper, large_print=True)
    assert is_sideways(large) and small_type(large.pdf) == [] and large.warnings == []
    assert random_content(large) == random_content(bingo("photosynthesis", paper))
    assert not is_sideways(bingo("leaf", paper, large_print=True))


def test_a_bingo_word_with_no_room_shrinks_alone():
    result = bingo("electroencephalogram", "a4", large_print=True)
    ((word, size),) = set(small_type(result.pdf))
    (warning,) = result.warnings
    assert word == "electroencephalogram" and size > 12 and f"'{word}' is only {int(size)} pt" in warning.message


def boards(paper, **choices):
    return printkit.build("wall-off", paper, options={"small": 1, "large": 1}, only=["small", "large"], **choices)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_wall_off_board_is_no_smaller_and_has_large_black_dots(paper):
    large = boards(paper, large_print=True)
    for own, usual in zip(items(large, "tiles"), items(boards(paper), "tiles"), strict=True):
        assert own["box"][2] >= usual["box"][2]
    board = items(large, "tiles")[0]
    x, y = (edge + board["channel"] / 2 for edge in board["box"][:2])
    assert cut(picture(large.pdf, per_mm=8), (x - 0.7, y - 0.7, 1.4, 1.4), 8).convert("L").getextrema()[1] < 60


def test_score_boxes_stay_with_their_board_on_small_paper():
    pages = texts(boards("a5", large_print=True).pdf)
    assert len(pages) == 2 and all("Board code" in page and "Score" in page for page in pages)


LONG_NAMES = [
    "Maximiliana Featherstonehaugh Cholmondel",
    "Maria de los Angeles Guadalupe Fernandez de Cordoba y Montenegro Villanueva Diaz",
]


@pytest.mark.parametrize("name", LONG_NAMES)
@pytest.mark.parametrize(("pack", "added"), [("word-search", ["answers"]), ("matching", ["answers"]), ("bingo", [])])
def test_only_a_long_name_is_smaller(pack, added, name):
    files = {"class.txt": f"Name\nAda\n{name}\n".encode()}
    result = printkit.build(pack, names="class.txt", files=files, include=added, large_print=True)
    smaller = {text for text, _ in small_type(result.pdf)}
    # A name in the footer is small print.
    assert all(text in name for text in smaller - {"Ada"}) and result.warnings == []
    assert name.replace(" ", "") in "".join("".join(texts(result.pdf)).split())


@pytest.mark.parametrize("large_print", [False, True])
def test_a_name_that_is_one_very_long_word_fits_a_bingo_card(large_print):
    name = "Wolfeschlegelsteinhausenbergerdorffmanns"
    files = {"class.txt": f"Name\nAda\n{name}\n".encode()}
    result = printkit.build("bingo", names="class.txt", files=files, large_print=large_print)
    assert name in "".join(items(result, "bingo")[1]["text"].split())
