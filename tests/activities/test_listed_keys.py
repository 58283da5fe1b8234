"""The keys that list their entries, a line each, are compared with the printed sheets and cards."""

from drawn import drawings_of
from listing import from_rows, pairs


def key_rows(result):
    """Returns the lines of all keys, without their titles."""
    return [row for key in drawings_of(result, "answer") for row in key.table()[1:]]


def test_the_memory_key_has_each_word_beside_its_clue():
    assert key_rows(from_rows("memory", pairs(18), include="answers")) == list(map(list, pairs(18)))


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
