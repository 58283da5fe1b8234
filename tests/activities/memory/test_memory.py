import pytest
from drawn import drawings_of
from listing import from_rows, pairs, refusal, warned
from PIL import ImageStat
from reading import cut, items, picture, text_in, texts

from printkit.activities.memory.rules import faults


def fronts(result):
    return [text_in(result.pdf, 0, card["box"]) for card in items(result, "card") if card["side"] == "front"]


def test_a_word_pairs_with_its_clue_or_its_twin():
    assert fronts(from_rows("memory", pairs(5))) == [text for pair in pairs(5) for text in pair]
    twins = [word for word, _ in pairs(5) for _ in range(2)]
    assert fronts(from_rows("memory", pairs(5), {"pairs": "twins"})) == twins == fronts(from_rows("memory", twins[::2]))


def test_only_the_cards_with_a_clue_are_tinted():
    cards = [card for card in drawings_of(from_rows("memory", pairs(4)), "card") if card.text]
    tinted = [card.text for card in cards if any(shape.fill for shape in card.shapes)]
    assert len(cards) == 8 and tinted == [clue for _, clue in pairs(4)]


@pytest.mark.parametrize("ink", ["color", "outline"])
def test_the_backs_are_alike_and_busy_wherever_a_word_may_be(ink):
    result = from_rows("memory", pairs(4), ink=ink)
    assert not any(word in texts(result.pdf)[1] for word, _ in pairs(4))
    page = picture(result.pdf, 1).convert("L")
    backs = [cut(page, card["box"]) for card in items(result, "card") if card["side"] == "back"]
    means = [ImageStat.Stat(back).mean[0] for back in backs]
    assert len(backs) == 8 and max(means) - min(means) < 2
    # Every patch of 4 mm has both ink and light.
    patches = [backs[0].crop((x, y, x + 16, y + 16)) for x in range(20, 156, 16) for y in range(20, 116, 16)]
    assert all(dark < 80 and light > 190 for dark, light in (patch.getextrema() for patch in patches))


def test_a_card_with_two_partners_is_named_and_left_out():
    result = from_rows("memory", [("big", "large"), ("huge", "large"), ("hot", "warm")])
    assert fronts(result) == ["big", "large", "hot", "warm"] and "'huge' (row 2)" in warned(result)
    assert "needs 2" in refusal("memory", ["cat", "CAT"])


def test_the_checker_finds_faults():
    cat, pet = ("cat", False), ("pet", True)
    assert faults([cat, pet], [(cat, pet)]) == faults([cat, cat], [(cat, cat)]) == []
    assert faults([cat, pet, pet], [(cat, pet)]) == ["'cat' has 2 partners"]
    assert faults([cat], [(cat, pet)]) == ["'cat' has 0 partners"]
