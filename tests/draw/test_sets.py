"""A set looks like a set."""

from pathlib import Path

import pytest
from reading import PAPERS, items, runs, sizes_of

import printkit
from printkit.draw.sets import shared_size

WORDS = ["ox", "bird", "tiger", "monkey", "giraffe", "dolphin", "penguin", "elephant", "kangaroo"]
OUTLIER = "antidisestablishment"


@pytest.mark.parametrize(
    ("sizes", "shared"),
    [
        ([40], 40),
        ([40, 34], 34),
        ([40, 10], 40),
        ([40, 40, 36, 30, 12], 30),
        ([40, 20] * 4, 20),
        ([9, 8, *[40] * 9], 40),
    ],
)
def test_only_a_few_that_are_clearly_smaller_are_outliers(sizes, shared):
    assert shared_size(sizes) == shared


def assert_is_a_set(pdf, words=WORDS):
    *usual, outlier = sizes_of(pdf, [*words, OUTLIER])
    assert len(set(usual)) == 1 and outlier < 0.8 * usual[0]
    return usual[0]


def test_the_fronts_and_the_backs_of_flash_cards():
    rows = [f"{word},{word} {'is an animal ' * number}" for number, word in enumerate(WORDS[:8])]
    Path("a.csv").write_text("\n".join([*rows, f"{OUTLIER},long"]))
    pdf = printkit.build("flash-cards", data="a.csv", options={"header": "no"}).pdf
    assert assert_is_a_set(pdf, WORDS[:8]) > 30
    assert len({size for _, size, _ in runs(pdf, 1) if size > 8}) == 1


def test_cards_whose_text_must_shrink(build):
    result = build(f"- cards: {{data: {[*WORDS[1:], OUTLIER]}, size: 44x60mm, front: [text: '# ${{1}}']}}")
    assert assert_is_a_set(result.pdf, WORDS[1:]) < 27


def test_a_deck_too_large_to_try_whole(build):
    result = build(f"- cards: {{data: {['ox', 'caterpillars'] * 200}, size: 50x30mm, front: [text: '# ${{1}}']}}")
    assert (
        len({size for page in (0, result.pages - 1) for size in sizes_of(result.pdf, ["ox", "caterpillars"], page)})
        == 1
    )


def test_sharing_a_size_never_makes_small_print_illegible(build):
    data = [[OUTLIER * 2, ""]] * 3 + [["ox", "note"]]
    result = build(f"- cards: {{data: {data}, front: [text: '${{1}}', text: {{text: '${{2}}', size: 8pt}}]}}")
    assert sizes_of(result.pdf, ["note"]) == [7]


@pytest.mark.parametrize(("card", "least"), [("180x120mm", 60), ("index", 45)])
def test_large_flash_cards_get_large_type_on_both_sides(card, least):
    Path("a.csv").write_text("habitat,Lebensraum\n")
    pdf = printkit.build("flash-cards", data="a.csv", options={"card": card, "header": "no"}).pdf
    assert min(*sizes_of(pdf, ["habitat"]), *sizes_of(pdf, ["Lebensraum"], 1)) >= least


@pytest.mark.parametrize(
    "block",
    [
        "bingo: {cards: 1, per-page: 2, data: LIST}",
        "track: {squares: 12, labels: LIST}",
        "fields: LIST",
        "pieces: {size: 40mm, labels: LIST}",
        "spinner: {size: 150mm, faces: LIST}",
    ],
)
def test_cells_and_labels(build, block):
    assert_is_a_set(build("- " + block.replace("LIST", str([*WORDS[1:], OUTLIER]))).pdf, WORDS[1:])


@pytest.mark.parametrize("size", [*PAPERS, "a5"])
@pytest.mark.parametrize("count", [9, 16, 25])
def test_bingo_s_own_choices_have_room_for_photosynthesis(size, count):
    Path("a.txt").write_text("\n".join(["photosynthesis", *(f"word{number}" for number in range(count - 1))]))
    result = printkit.build("bingo", size, data="a.txt", options={"cards": 2})
    assert len(items(result, "bingo")[0]["cells"]) ** 2 == count
    assert sizes_of(result.pdf, ["photosynthesis"])[0] >= 7


def test_bingo_takes_fewer_cards_or_cells_for_long_words_and_else_names_the_option():
    def cards(word, **options):
        Path("a.txt").write_text("\n".join(f"{word}{letter}" for letter in "abcdefghijklmnopqrstuvwxy"))
        result = printkit.build("bingo", data="a.txt", options={"cards": 6} | options)
        return len(result.manifest["pages"][0]["items"]), len(items(result, "bingo")[0]["cells"])

    assert cards("cat") == (2, 5) and cards("chlorophyllouser") == (1, 5)
    assert cards("photosynthesi", **{"per-page": 6}) == (6, 4) and cards("donaudampfschifffahrtsgese")[1] == 4
    assert "the cards are 4x4, so that" in str(printkit.build("bingo", data="a.txt", options={"cards": 2}).warnings)
    with pytest.raises(printkit.LayoutError, match="--set per-page=1"):
        cards("photosynthesi", grid=5, **{"per-page": 6})
    with pytest.raises(printkit.LayoutError, match="--set grid=4"):
        cards("donaudampfschifffahrtsgesell", grid=5)


def test_long_headings_shrink_the_headings_and_not_the_rest(build):
    data = ["cat", "dog", "sun", "hat", "photosynthesis", "electromagnetism"]
    pdf = build(f"- cards: {{data: {data}, front: [text: '# ${{1}}', text: Body]}}").pdf
    (heading,) = set(sizes_of(pdf, data))
    assert 15 < heading < 20 and {size for text, size, _ in runs(pdf) if text == "Body"} == {11.5}


def test_numbers_stay_large_beside_words_on_a_die(build):
    one, miss = sizes_of(build("- die: [1, 2, 3, 4, Miss a turn, Roll again]").pdf, ["1", "Miss"])
    assert one == 49 and miss < 35
