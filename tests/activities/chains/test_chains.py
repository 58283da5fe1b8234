"""Dominoes and loop cards, played from what is printed on them."""

import pytest
from listing import from_rows, pairs, refusal, warned
from reading import items, text_in

import printkit
from printkit.activities.chains.rules.check import faults
from printkit.activities.chains.rules.generate import loop, print_order
from printkit.core.rng import Stream

PACKS = ("dominoes", "loop-cards")


def printed(result):
    """Each card, with its text in the PDF."""
    pages = enumerate(result.manifest["pages"])
    cards = [(page, item) for page, listed in pages for item in listed["items"] if item["kind"] == "card"]
    return [card | {"printed": text_in(result.pdf, page, card["box"])} for page, card in cards]


def played(cards, answer_to):
    """The cards' places, from the start until it comes round again."""
    (start,) = (index for index, card in enumerate(cards) if "Start" in card["printed"])
    order = [start]
    while len(order) <= len(cards):
        (following,) = (at for at, card in enumerate(cards) if card["has"] == answer_to(cards[order[-1]]["asks"]))
        order.append(following)
    assert order[-1] == start and sorted(order[:-1]) == list(range(len(cards)))
    return order[:-1]


@pytest.mark.parametrize("count", [3, 13])
@pytest.mark.parametrize("pack", PACKS)
def test_the_chain_closes_and_is_printed_out_of_order(pack, count):
    result = from_rows(pack, pairs(count), include="answers")
    cards = printed(result)
    assert all(card["has"] in card["printed"] and card["asks"] in card["printed"] for card in cards)
    order = played(cards, {clue: word for word, clue in pairs(count)}.get)
    assert len(cards) == count and order != sorted(order) and result.warnings == []
    key = [row for each in items(result, "answer") for row in each["rows"]]
    assert key == [[cards[at]["has"], cards[at]["asks"]] for at in order]


@pytest.mark.parametrize("pack", PACKS)
def test_words_with_no_clues_ask_for_each_other(pack):
    assert len(played(printed(from_rows(pack, ["cat", "dog", "hen", "owl"])), str)) == 4


def test_no_answer_occurs_twice():
    result = printkit.build("dominoes", facts="times:2,4")
    assert len(played(printed(result), lambda sum: str(int(sum[0]) * int(sum[4:])))) == 18
    assert "2 × 2 = 4 × 1" in warned(result) and "delete" not in warned(result)
    result = from_rows("loop-cards", [*pairs(3), ("Bet", "Something else")])
    assert len(printed(result)) == 3 and "'Bet' (row 4)" in warned(result)
    assert "needs 3" in refusal("dominoes", pairs(2))


@pytest.mark.parametrize("count", range(3, 40, 3))
def test_any_loop_passes_its_check(count):
    links = loop(count, Stream(count))
    cards = [(str(links[at].has), str(links[at].asks)) for at in print_order(count, Stream(count))]
    assert faults(cards, {str(each): str(each) for each in range(count)}) == []


@pytest.mark.parametrize(
    ("cards", "fault"),
    [("ab ba cd dc", "all cards"), ("ab ac ca", "two cards"), ("ab cx bc", "no card"), ("ab bc ca", "order of play")],
)
def test_the_checker_finds_faults(cards, fault):
    assert fault in faults(list(map(tuple, cards.split())), {each: each for each in "abcdx"})[0]
