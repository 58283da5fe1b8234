"""The keys that list their entries, a line each, are compared with the printed sheets and cards."""

import pytest
from drawn import drawings_of
from listing import from_rows, pairs
from reading import items, texts


def key_rows(result):
    """Returns the lines of all keys, without their titles."""
    return [row for key in drawings_of(result, "answer") for row in key.table()[1:]]


def test_the_memory_key_has_each_word_beside_its_clue():
    assert key_rows(from_rows("memory", pairs(18), include="answers")) == list(map(list, pairs(18)))


def test_the_memory_key_leaves_out_pairs_of_cards_that_say_the_same():
    assert key_rows(from_rows("memory", [*pairs(3), ("because", "")], include="answers")) == list(map(list, pairs(3)))


@pytest.mark.parametrize(("rows", "options"), [(["because", "friend"], {}), (pairs(3), {"pairs": "twins"})])
def test_an_answer_page_says_so_if_nothing_needs_a_key(rows, options):
    result = from_rows("memory", rows, options, include="answers")
    assert not key_rows(result) and not result.warnings and "needs an answer key" in texts(result.pdf)[-1]


@pytest.mark.parametrize("pack", ["dominoes", "loop-cards"])
def test_the_key_of_a_chain_with_no_clues_has_each_word_once_in_the_order_of_play(pack):
    result = from_rows(pack, [word for word, _ in pairs(6)], include="answers")
    next_word = {card["has"]: card["asks"] for card in items(result, "card")}
    numbers, words = zip(*key_rows(result), strict=True)
    assert numbers == tuple("123456") and [next_word[word] for word in words] == [*words[1:], words[0]]


def test_the_key_of_a_word_race_has_what_is_on_a_square_beside_its_partner():
    rows = [(word, f"Clue {number}") for number, (word, _) in enumerate(pairs(6))]
    assert key_rows(from_rows("word-race", rows, include="answers")) == [[word, clue] for word, clue in rows]
    with_clues = from_rows("word-race", rows, {"show": "clues"}, include="answers")
    assert key_rows(with_clues) == [[clue, word] for word, clue in rows]


def test_the_key_of_a_word_race_with_no_clues_gives_each_word_s_squares():
    words = [word for word, _ in pairs(12)]
    result = from_rows("word-race", words, include="answers")
    squares = [square.text.split() for square in drawings_of(result, "square")]
    assert key_rows(result) == [[word, ", ".join(each[0] for each in squares if word in each)] for word in words]
