"""The part of an entry that goes into a grid."""

import pytest

from printkit.lists.select.grid_form import grid_form


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("l'oiseau (m)", "l'oiseau"),
        ("(to) run", "run"),
        ("to run [verb]", "to run"),
        ("ami(e)", "ami"),
        ("run (v, (past) ran", "run"),
        ("(run)", "(run)"),
        pytest.param("run " + "(" * 30_000 + ")" * 30_000, "run", id="deep brackets"),
        ("der Hund, -e", "der Hund"),
        ("das Haus, die Häuser", "das Haus"),
        ("amicus, amici, m.", "amicus"),
        ("yes, please", "yes, please"),
        ("Hello, how are you?", "Hello, how are you?"),
        ("beau/belle", "beau"),
        ("amigo/a íntimo/a", "amigo íntimo"),
        ("el/la estudiante", "el estudiante"),
        ("der/die Lehrer/in", "der Lehrer"),
        ("le chien/la chienne", "le chien"),
        ("l’homme/la femme", "l'homme"),
        ("un ami / une amie", "un ami"),
        ("to run/to jog", "to run"),
        ("s'il vous plaît", "s'il vous plaît"),
        ("because*", "because*"),
    ],
)
def test_notes_endings_and_other_forms_stay_out(typed, text):
    assert grid_form(typed) == (text, "")


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("colo(u)r", "color"),
        ("Paris, France", "Paris"),
        ("go, went, gone", "go"),
        ("and/or", "and"),
        ("he/she", "he"),
        ("car/motor vehicle", "car"),
        ("ice cream/frozen yogurt", "ice cream"),
    ],
)
def test_what_may_be_no_note_is_a_concern(typed, text):
    assert grid_form(typed) == (text, "note")


@pytest.mark.parametrize("typed", ["salt & pepper", "3.5 kg", "km/h", "1/2 cup", "C++", "20°C", "100% wool"])
def test_a_sign_that_stands_for_a_word_is_a_concern(typed):
    assert grid_form(typed) == (typed, "sign")


@pytest.mark.parametrize(
    ("typed", "language", "text"),
    [
        ("The Moon", "en", "Moon"),
        ("L’école (f)", "en", "école"),
        ("de la confiture", "en", "confiture"),
        ("el/la estudiante", "en", "estudiante"),
        ("der Hund, -e", "en", "Hund"),
        ("theater", "en", "theater"),
        ("les", "en", "les"),
        ("de rien", "en", "de rien"),
        ("de hond", "nl-BE", "hond"),
    ],
)
def test_a_leading_article_is_dropped_on_request(typed, language, text):
    assert grid_form(typed, True, language).text == text
