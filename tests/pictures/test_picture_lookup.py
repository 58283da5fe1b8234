"""From a word to its picture."""

import random
import unicodedata

import pytest

from printkit.activities.picture_sheet.words import WORDS
from printkit.pictures.library.table import LANGUAGES, all_pictures
from printkit.pictures.library.words import Vocabulary, pictures_of, search, vocabulary_of


def names(words, *languages):
    return [picture and picture.name for picture in pictures_of(words, *languages)]


@pytest.mark.parametrize(
    ("language", "usual", "others"),
    [
        ("en", "cat", ["CAT", "a cat", "The  Cats"]),
        ("en", "ice cream", ["ice-cream", "an Ice Cream", "ice creams"]),
        ("en", "mouse", ["mice"]),
        ("en", "fox", ["foxes"]),
        ("en", "butterfly", ["butterflies"]),
        ("en", "tomato", ["tomatoes"]),
        ("es", "ratón", ["los ratones", "RATON", unicodedata.normalize("NFD", "un ratón")]),
        ("es", "pez", ["peces"]),
        ("fr", "œuf", ["l'oeuf", "L’Œuf", "des œufs"]),
        ("fr", "cheval", ["les chevaux"]),
        ("fr", "éléphant", ["ELEPHANT", "l’ éléphant"]),
        ("de", "Bär", ["der bär", "Baer", "die Bären"]),
        ("de", "Fuß", ["FUSS", "Füße"]),
    ],
)
def test_the_way_a_word_is_written_does_not_matter(language, usual, others):
    [expected] = names([usual], language)
    assert expected
    assert names(others, language) == [expected] * len(others)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        *(("en", word) for word in ("cat food", "big cat", "catty", "cates", "does", "the", "a", "", "gato", "la cat")),
        ("es", "arana"),
        ("es", "te"),
        ("fr", "mais"),
        ("de", "Bar"),
    ],
)
def test_a_word_that_only_looks_like_another_has_no_picture(language, word):
    assert names([word], language) == [None]


def test_an_accent_tells_words_apart():
    potato, father = names(["papa", "papá"], "es")
    assert potato == "potato" != father
    assert names(["papas", "papás"], "es") == [potato, father]


def test_the_language_with_the_most_words_wins_and_then_the_preferred_one():
    assert vocabulary_of(["chat", "chien", "cat"], "auto", "de").language == "fr"
    assert [vocabulary_of(["koala"], "auto", code).language for code in ("de", "es-MX", "it")] == ["de", "es", "en"]


def test_an_orange_is_a_fruit_except_among_colors():
    assert names(["orange", "red", "blue", "cat"])[0] == "orange color"
    assert {names(["orange", *others])[0] for others in ([], ["apple"], ["apple", "red"])} == {"orange"}


def test_each_word_of_the_table_finds_its_own_picture():
    stream = random.Random(1)
    for language, article in zip(LANGUAGES, ("the", "la", "le", "die"), strict=True):
        for picture in stream.sample(all_pictures(), 200):
            vocabulary = Vocabulary(language, picture.topic == "colors")
            for word, *_ in picture.forms(language):
                assert vocabulary.match(f"{article} {word}".upper()).picture == picture, word


def test_a_search_starts_with_the_word_itself():
    found = [picture.name for picture in search("Fish")]
    assert found[0] == "fish" and "jellyfish" in found
    assert "elephant" in [picture.name for picture in search("elef", "es")]
    assert search(" ") == search("zzzz") == []


def test_each_topic_of_the_table_has_a_heading():
    assert {f"topic-{each.topic}" for each in all_pictures()} == {key for key in WORDS if key.startswith("topic-")}


@pytest.mark.parametrize("words", ["the and see you", "but pull said was he she", "can well back saw the and is to"])
def test_sight_words_get_no_picture_by_chance(words):
    assert set(names(words.split())) == {None}


def test_a_word_that_is_seldom_a_thing_is_one_among_things_or_when_asked_for():
    assert names(["can", "cat", "the"]) == ["can", "cat", None]
    assert names(["a can", "cat", "the", "and", "is"])[:2] == ["can", "cat"]
    assert vocabulary_of(["the", "and"]).named("can").name == "can"


def test_three_matches_or_half_of_a_list_choose_its_language():
    assert vocabulary_of(["gato", "porque"]).language == "es"
    assert vocabulary_of(["gato", "perro", "vaca", "porque", "cuando", "muy", "pero"]).language == "es"
