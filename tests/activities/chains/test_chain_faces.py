"""Dominoes and loop cards are played by where their words are printed, and the game is compared with its key."""

import re

import pytest
from drawn import drawings_of
from listing import from_rows, pairs

PAIRS = pairs(18)
WORD_FOR = {clue: word for word, clue in PAIRS}


def read_domino(card):
    """The title and the mark stand in small type at the foot of the left half."""
    left, right = card.part(0, 0, 1, 2), card.part(0, 1, 1, 2)
    assert [shape.fill for shape in right.shapes if shape.fill and min(shape.fill) > 0], "the clue's half is tinted"
    return re.fullmatch(r"(?:Start )?(\w+) Dominoes · \w+", left.text)[1], right.text


def read_loop_card(card):
    from_the_top = " ".join(run for row in card.table() for run in row)
    return re.fullmatch(r"I have .* (\w+) Who has …\? (.*)", from_the_top).groups()


@pytest.mark.parametrize(("pack", "read"), [("dominoes", read_domino), ("loop-cards", read_loop_card)])
def test_the_answer_comes_before_the_next_clue_and_the_key_follows_the_play(pack, read):
    result = from_rows(pack, PAIRS, include="answers")
    cards = drawings_of(result, "card")
    clue_beside = dict(map(read, cards))
    assert len(cards) == len(PAIRS)
    ((word, _),) = (read(card) for card in cards if "Start" in card.text)
    played = []
    for turn in range(1, len(cards) + 1):
        played.append([str(turn), word, clue_beside[word]])
        word = WORD_FOR[clue_beside.pop(word)]
    assert word == played[0][1]
    keys = drawings_of(result, "answer")
    assert len(keys) == 2 and [row for key in keys for row in key.table()[1:]] == played
    (mark,) = {key.table()[0][-1] for key in keys}
    assert all(mark in card.text for card in cards)
