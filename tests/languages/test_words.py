from printkit.block.kinds import all_symbols, all_words
from printkit.core.words import GENERAL_WORDS, Words


def test_a_count_chooses_the_form():
    words = Words(GENERAL_WORDS)
    said = [words.say("length-rolls", minutes=1, count=count).split("\n")[1] for count in (0, 1, 1200)]
    assert said == ["0 rolls", "1 roll", "1,200 rolls"]


def test_numbers_take_their_marks_from_the_words():
    words = Words(GENERAL_WORDS | {"decimal-mark": ",", "thousands-mark": ".", "percent": "{number} %"})
    assert (words.number(1234567.25, 2), words.percent(0.125, 1)) == ("1.234.567,25", "12,5 %")


def test_every_symbol_has_its_word():
    assert {symbol.alt for symbol in all_symbols().values() if symbol.is_word} <= all_words().keys()
