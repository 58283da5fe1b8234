import re
from itertools import product

import pytest

from printkit.activities.kit.rude_words import rude_words
from printkit.activities.spelling.rules.alphabets import ALPHABETS
from printkit.activities.spelling.rules.check import gap_faults, order_faults, scramble_faults
from printkit.activities.spelling.rules.gaps import GapMaker
from printkit.activities.spelling.rules.rudeness import rude_filter
from printkit.activities.spelling.rules.scrambling import Scrambler
from printkit.activities.spelling.rules.sorting import Alphabet, out_of_order
from printkit.activities.spelling.rules.word import Word, WordPuzzle
from printkit.core.rng import Stream
from printkit.text.graphemes import graphemes

LEVELS = ("easy", "medium", "hard")
RUDE = rude_words("en").banned


def word(text, clue=""):
    return Word(tuple(graphemes(text)), clue=clue)


def words(texts):
    return [word(text) for text in texts.split()]


def puzzles(generator, listed, level="hard", seed=0):
    """Returns the puzzle of each word, or None for a word that has none, by the word's text."""
    maker, stream = generator(listed, level, rude_filter(RUDE)), Stream(seed)
    return {each.text: maker.puzzle(each, stream) for each in listed}


def dense_list(stream):
    """Few letters make anagrams, near misses and rude words likely."""
    letters = stream.choice(["asht", "sSai'", "ictk-", "aeßéñ", ("a", "s", "ọ́", " ")])
    texts = ("".join(stream.choice(letters) for _ in range(stream.between(1, 6))).strip() for _ in range(25))
    return [
        word(text, stream.choice(["", "", "one", "two"])) for text in dict.fromkeys(texts) if re.search(r"\w", text)
    ]


@pytest.mark.parametrize(("generator", "faults"), [(Scrambler, scramble_faults), (GapMaker, gap_faults)])
def test_the_puzzles_of_random_lists_pass_the_checker(generator, faults):
    made = total = 0
    for seed in range(45):
        listed = dense_list(Stream("list", seed))
        found = list(filter(None, puzzles(generator, listed, LEVELS[seed % 3], seed).values()))
        assert faults(found, listed, RUDE) == [], seed
        made, total = made + len(found), total + len(listed)
    assert made > 0.6 * total


def test_as_many_first_letters_as_it_takes_tell_anagrams_apart():
    made = puzzles(Scrambler, words("was saw form from quiet quite house"))
    assert [each.word.start(each.given) for each in made.values()] == ["w", "s", "fo", "fr", "quie", "quit", ""]


def test_a_clue_tells_anagrams_apart_unless_they_share_it():
    made = puzzles(Scrambler, [word("was", "be"), word("saw", "see"), word("now", "x"), word("won", "x")])
    assert [(each.shows_clue, each.given) for each in made.values()] == [(True, 0)] * 2 + [(False, 1)] * 2


def test_a_word_with_no_allowed_order_has_no_scramble():
    made = puzzles(Scrambler, words("a I aa Aa on no it off"))
    assert [text for text, puzzle in made.items() if puzzle] == ["it", "off"] and made["it"].text == "ti"


def test_spaces_and_punctuation_stay_in_place_and_accents_stay_on_their_letters():
    listed = [word(text) for text in ("ice cream", "don't", "well-known", "ọ̀rẹ́", "Monday")]
    for seed in range(10):
        made = puzzles(Scrambler, listed, seed=seed)
        assert re.fullmatch("[ice]{3} [cream]{5}", made["ice cream"].text) and made["don't"].text[3] == "'"
        assert re.fullmatch("[wel]{4}-[know]{5}", made["well-known"].text) and "M" in made["Monday"].text
        assert sorted(made["ọ̀rẹ́"].shown) == ["r", "ẹ́", "ọ̀"]


def test_a_phrase_of_many_short_words_is_scrambled_throughout():
    (puzzle,) = puzzles(Scrambler, [word("to be or not to be, that is it?")]).values()
    assert sum(one != other for one, other in zip(puzzle.text.split(), puzzle.word.text.split(), strict=True)) > 3


def test_nothing_rude_is_printed_or_invited():
    for seed, level in product(range(15), LEVELS):
        for puzzle in puzzles(Scrambler, words("this hits class carp"), level, seed).values():
            assert not re.search("shit|ass|crap", puzzle.text)
        for puzzle in puzzles(GapMaker, words("shirt count grass shot pitch"), level, seed).values():
            assert not re.search("shit|cunt|ass", puzzle.text.replace("_", ""))
            assert puzzle.text not in ("sh_t", "_itch")


def test_each_level_has_more_gaps_and_keeps_the_first_letter():
    for level, counts in zip(LEVELS, ([1, 1, 2], [1, 2, 3], [1, 3, 5]), strict=True):
        shown = [each.text for each in puzzles(GapMaker, words("the because everything"), level).values()]
        assert [text.count("_") for text in shown] == counts
        assert [text[0] for text in shown] == list("tbe") and "___" not in " ".join(shown)


def test_gaps_avoid_the_letters_that_tell_similar_words_apart():
    made = puzzles(GapMaker, words("cat cot cut can cap I"))
    assert (made["cat"].text, made["cot"].text, made["I"]) == ("_at", "co_", None)


def test_only_a_clue_settles_a_word_whose_every_gap_fits_another():
    others = words("bat cot can")
    assert puzzles(GapMaker, [word("cat"), *others])["cat"] is None
    assert puzzles(GapMaker, [word("cat", "it purrs"), *others])["cat"].shows_clue


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("en", "a Ada aim iceberg ice-cream its it's may May piñata pint zoo"),
        ("es", "ancho anzuelo año árbol arco chico cielo llama luz nube ñu oso"),
        ("de", "Apfel Äpfel Arm Bär Bart Masse Maße Mast Öl Oma schon schön Übel Ufer"),
        ("fr", "ça cadeau cœur coffre cote côte eau école effet élève été île image"),
        ("sv", "apa vatten zebra år äpple öra"),
        ("da", "abe zebra æble øre år"),
        ("pl", "cyrk ćma lody lupa łapa oko ósmy sowa ślad zupa źle żaba"),
        ("cs", "cena cukr čaj dům hrad chata idea ruka řeka úl ulice zub žába"),
        ("tr", "cuma çay dağ ılık Işık iğne İzmir okul ördek su şeker uzun üzüm"),
        ("ru", "арбуз ель ёж жук игра йод кот Яблоко"),
        ("uk", "гора ґанок день єнот жук зима іграшка їжак йод"),
        ("el", "άλογο αυγό βάρκα Ελλάδα ένα πως πώς ψάρι ώρα"),
    ],
)
def test_words_are_sorted_by_their_language_s_alphabet(language, ordered):
    key = words(ordered)
    shown = out_of_order(key, Stream(language))
    assert Alphabet(language).in_order(shown) == key and order_faults(shown, key, language) == []


@pytest.mark.parametrize("language", ALPHABETS)
def test_random_words_are_sorted_as_the_checker_expects(language):
    stream, letters = Stream(language), [*ALPHABETS[language].split(), *"ßéÄøıIİςñ'- 7"]
    texts = ("".join(stream.choice(letters) for _ in range(3)) for _ in range(60))
    key = Alphabet(language).in_order([word(text) for text in dict.fromkeys(texts)])
    assert order_faults(out_of_order(key, stream), key, language) == []


def test_the_checker_finds_faults():
    was, saw, this, shirt, short = listed = words("was saw this shirt short")

    def found(faults, answer, shown, **given):
        return " ".join(faults([WordPuzzle(answer, tuple(shown), **given)], listed, RUDE))

    assert found(scramble_faults, was, "aws", given=1) == found(gap_faults, shirt, "s_irt") == ""
    assert "exactly one" in found(scramble_faults, was, "aws")
    assert "exactly one" in found(scramble_faults, was, "aws", shows_clue=True)
    assert "is a word of the list" in found(scramble_faults, was, "saw", given=1)
    assert "does not have the letters" in found(scramble_faults, this, "Tsih")
    assert "rude" in found(scramble_faults, this, "shit") and "rude" in found(gap_faults, shirt, "shi_t")
    assert "exactly one" in found(gap_faults, short, "sh_rt") and "no gap" in found(gap_faults, saw, "saw")
    assert order_faults([saw, was], [was, saw], "en") == ["the key is not in alphabetical order"]
    assert order_faults([saw, was], [saw, was], "en") == ["the words are already in order"]
    assert order_faults([was, this], [saw, was], "en") == ["the key does not have the sheet's words"]
