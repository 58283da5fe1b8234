import itertools

import pytest
from listing import built
from reading import items, texts

import printkit

WORDS = [f"w{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
NINE = WORDS[:9]


def bingo(lines, name="a.csv", **options):
    """The entries of one card, the caller's sheet and the warnings."""
    result = built("bingo", "\n".join(lines), name, cards=1, **options)
    cells = sorted(itertools.chain(*items(result, "bingo")[0]["cells"]))
    return cells, texts(result.pdf)[-1], " ".join(map(str, result.warnings))


def test_entries_may_stand_side_by_side():
    assert bingo([", ".join(NINE) + ",,"], "a.txt")[::2] == (NINE, "")
    grid = [",".join(WORDS[start : start + 5]) for start in range(0, 25, 5)]
    assert bingo(["B,I,N,G,O", *grid])[::2] == (WORDS, "")
    cells, _, warnings = bingo(grid)
    assert cells == WORDS and "each of their cells is taken as an entry" in warnings


def test_weights_are_neither_on_the_cards_nor_called():
    phrases = [f"says {word} again" for word in NINE]
    for header in ([], ["Habit,Weight"]):
        cells, caller, warnings = bingo([*header, *(f"{each},{70 + n % 3}" for n, each in enumerate(phrases))])
        assert cells == phrases and "71" not in caller and "is left out" in warnings


def test_columns_are_chosen_by_name():
    lines = ["Tier,Laut,Ort", *(f"{word},s{word},p{word}" for word in NINE)]
    cells, caller, warnings = bingo(lines, answers="laut", clues="Ort")
    assert cells == [f"s{word}" for word in NINE] and "pwa swa" in caller and not warnings
    assert "swa" not in bingo(lines, answers="tier", clues="none")[1]


@pytest.mark.parametrize("header", [[], ["Word,Meaning"]])
def test_plain_pairs_get_no_warning(header):
    assert bingo([*header, *(f"{word},not {word}" for word in NINE)])[::2] == (NINE, "")


def test_too_few_entries_says_how_the_list_was_read():
    with pytest.raises(printkit.LayoutError) as caught:
        bingo(["Word,Meaning", *(f"{word},a {n}" for n, word in enumerate([*WORDS[:7], "wa", "WB"]))])
    for part in ("has 7", "9 rows in 2 columns", "column 'Word' was counted", "2 repeats", "rows 9 and 10"):
        assert part in str(caught.value)


def test_a_typed_line_that_is_not_split_is_an_entry_with_no_clue():
    cells, _, warnings = bingo(["Title", *(f"the very long clue for {word} - {word}" for word in NINE[:8])], "a.txt")
    assert cells == ["Title", *NINE[:8]] and "row 1 has no clue" in warnings
