"""A name is suggested only when it is near."""

import random

import pytest

from printkit.block.kinds import KINDS, class_of
from printkit.core.problems import suggest
from printkit.spec.fields import fields_of


@pytest.mark.parametrize(
    ("blocks", "hint"),
    [
        ("- text: $Name", "the names here are: title, seed, number"),
        ("- picture: cat.png", "did you mean 'image'?"),
        ("- fields: {labels: a, words: [a]}", "the keys are: labels"),
        ("- Score_Pad: {}", "did you mean 'score-pad'?"),
        ("- dice: {}", "did you mean 'die'?"),
        ("- text: {text: a, font-size: 9pt}", "did you mean 'size'?"),
    ],
)
def test_an_unknown_name_in_a_layout(refused, blocks, hint):
    assert f"hint: {hint}" in refused(blocks)


@pytest.mark.parametrize(
    ("word", "known", "hint"),
    [
        ("language", ["small", "large"], "the choices are: small, large"),
        ("7", ["1", "2"], "the choices are: 1, 2"),
        ("lang", ["language", "large"], "did you mean 'language'?"),
        ("words.xlsx", ["words.csv", "cat.png"], "did you mean 'words.csv'?"),
        ("", ["a"], "the choices are: a"),
        ("a", [], "there are no choices"),
    ],
)
def test_near_or_listed(word, known, hint):
    assert suggest(word, known) == hint


def test_a_typo_of_one_letter_always_gets_a_suggestion():
    chance = random.Random(1)
    for names in (list(KINDS), *(list(fields_of(class_of(kind))) for kind in KINDS)):
        for name in (name for name in names if len(name) > 3):
            at = chance.randrange(len(name) - 1)
            before, letter, following, after = name[:at], name[at], name[at + 1], name[at + 2 :]
            for typed in (following, following + letter, letter * 2 + following, "q" + following):
                if before + typed + after not in names:
                    hint = suggest(before + typed + after, names)
                    assert hint == f"did you mean '{name}'?" or (len(name) < 6 and hint.startswith("did you"))
