"""Cards shrink a little where a few of them would spill on to a further sheet."""

import pytest
from reading import PAPERS, items, text_in

import printkit


def built(layout, count, **settings):
    files = {"list.csv": ("Word,Meaning\n" + "".join(f"word{at},Clue {at}\n" for at in range(count))).encode()}
    if "\n" in layout:
        layout, files["own.yaml"] = "own.yaml", layout.encode()
    return printkit.build(layout, data="list.csv", files=files, **settings)


def card_size(result):
    (size,) = {tuple(card["box"][2:]) for card in items(result, "card")}
    return size


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("pack", "count"), [("dominoes", 15), ("memory", 14), ("loop-cards", 11)])
def test_a_few_more_cards_still_take_one_sheet(pack, count, paper):
    result, usual = built(pack, count, size=paper), card_size(built(pack, 4, size=paper))
    assert result.sheets == 1
    assert not result.warnings
    width, height = card_size(result)
    assert 2 / 3 <= width * height / (usual[0] * usual[1]) < 1
    for card in (item for item in result.manifest["pages"][0]["items"] if item["kind"] == "card"):
        assert card["text"].split()[-1] in text_in(result.pdf, 0, card["box"])


def test_cards_keep_their_size_if_the_next_sheet_is_well_filled():
    result = built("dominoes", 22)
    assert (result.sheets, card_size(result)) == (2, (96, 38))


def test_a_size_that_the_layout_gives_is_kept():
    result = built("printkit: 1\nsections: [blocks: [dominoes: {size: 96x38mm, data: list.csv}]]\n", 15)
    assert (result.sheets, card_size(result)) == (2, (96, 38))


def test_flash_cards_shrink_only_with_the_size_auto():
    poker, auto = (built("flash-cards", 10, options={"card": card}) for card in ("poker", "auto"))
    assert (poker.sheets, card_size(poker)) == (2, (63, 88))
    assert auto.sheets == 1


def test_cards_in_large_print_do_not_shrink():
    width, height = card_size(built("dominoes", 15, large_print=True))
    assert width >= 96
    assert height >= 38
