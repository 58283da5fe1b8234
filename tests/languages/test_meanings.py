"""Translations keep the rules that a word for word rendering loses or blurs."""

from functools import cache

import pytest
from building import short
from reading import texts


@cache
def printed(pack, code):
    return " ".join(texts(short(pack, language=code).pdf))


@pytest.mark.parametrize(
    ("pack", "code", "sentence"),
    [
        ("odds-and-evens", "es", "Tres colores: repite los mismos pasos."),
        ("odds-and-evens", "es", "Repite los mismos pasos, sin tirar"),
        ("odds-and-evens", "es", "Pares e impares"),
        ("odds-and-evens", "es", "Los impares retroceden"),
        ("odds-and-evens", "fr", "Tricolore : refais les mêmes pas."),
        ("odds-and-evens", "fr", "Refais les mêmes pas, sans relancer"),
        ("odds-and-evens", "fr", "1. Lance le dé et déplace-toi"),
        ("odds-and-evens", "de", "Drei Farben: Wiederhole deine Schritte."),
        ("odds-and-evens", "de", "Wiederhole deine Schritte, ohne zu würfeln"),
        ("wall-off", "es", "tira el dado y dibuja el muro que indica"),
        ("wall-off", "fr", "lance le dé et trace le mur indiqué"),
        ("wall-off", "de", "Zeichne die gewürfelte Mauer"),
        ("wall-off", "de", "Für ein schnelleres Spiel vereinbart ihr, dass er als Mauer gilt."),
        ("memory", "fr", "Celui qui a le plus de cartes gagne."),
        ("memory", "de", "Dreht reihum je 2 um."),
        ("loop-cards", "es", "Empieza a leer quien tenga la estrella"),
        ("loop-cards", "fr", "Celui qui a l’étoile lit en premier"),
        ("loop-cards", "de", "Wer den Stern hat, liest zuerst."),
        ("flash-cards", "fr", "Cartes de révision"),
        ("week", "es", "Una punta afilada del rosal"),
        ("week", "es", "reparte todas las tarjetas de un mazo"),
        ("week", "fr", "Cartes de révision"),
        ("week", "de", "Ausschneiden und alle Karten eines Spiels verteilen."),
        ("week", "de", "Stachel"),
    ],
)
def test_a_pack_prints_the_sentence(pack, code, sentence):
    assert sentence in printed(pack, code)


@pytest.mark.parametrize(
    ("code", "label"),
    [("es", "Repite los pasos"), ("fr", "Refais les mêmes pas"), ("de", "Gleiche Schritte noch mal")],
)
def test_the_square_that_repeats_a_move_speaks_of_steps_and_not_of_a_turn(code, label):
    assert texts(short("odds-and-evens", only="board", language=code).pdf)[0].count(label) >= 3


@pytest.mark.parametrize(
    ("pack", "code", "word"),
    [("week", "de", "Satz"), ("week", "de", "Dorn"), ("week", "es", "Pincha"), ("odds-and-evens", "es", "nones")],
)
def test_a_word_with_a_misleading_meaning_is_not_printed(pack, code, word):
    assert word not in printed(pack, code)
