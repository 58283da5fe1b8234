"""Bingo is played from the printed cards and the printed caller's sheet."""

import pytest
from drawn import WHITE, box_round, drawings_of, page_drawing
from listing import class_list, from_rows, pairs


def printed_cells(card):
    """Returns what is drawn in each white cell, row by row."""
    boxes = [box_round(shape.points) for shape in card.shapes if shape.fill == WHITE and len(shape.points) <= 6]
    tops = sorted({round(y) for _, y, _, _ in boxes})
    return [[card.within(box) for box in sorted(boxes) if round(box[1]) == top] for top in tops]


def has_star(cell):
    """Says whether a cell holds a shape that is narrower than itself."""
    return any(box_round(shape.points)[2] < cell.box[2] for shape in cell.shapes)


def winning_call(card, called):
    """Returns the first call at which a card has a full row, column or diagonal."""
    calls = [[0 if cell.text == "Free" else called.index(cell.text) + 1 for cell in row] for row in printed_cells(card)]
    diagonals = [[row[at] for at, row in enumerate(rows)] for rows in (calls, calls[::-1])]
    return min(map(max, [*calls, *zip(*calls, strict=True), *diagonals]))


@pytest.mark.parametrize(("side", "middle"), [(3, (1, 1)), (4, (1, 1)), (5, (2, 2))])
def test_the_free_cell_is_in_the_middle_of_every_card(side, middle):
    result = from_rows("bingo", pairs(30), {"grid": side, "free": True, "cards": 4})
    cards = list(map(printed_cells, drawings_of(result, "bingo")))
    assert [list(map(len, card)) for card in cards] == [[side] * side] * 4
    for card in cards:
        cells = {(row, column): cell for row, cells in enumerate(card) for column, cell in enumerate(cells)}
        assert [place for place, cell in cells.items() if cell.text == "Free"] == [middle]
        assert [place for place, cell in cells.items() if has_star(cell)] == [middle]


@pytest.mark.parametrize("names", [None, ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]])
def test_the_caller_s_sheet_names_each_winner_at_its_call(names):
    result = from_rows("bingo", pairs(16), {"free": True, "cards": 6, "win": "line"}, names=class_list(names))
    sheet = page_drawing(result.pdf, result.pages - 1)
    rows = [row for row in sheet.table() if row[0].isdigit()]
    assert [int(row[0]) for row in rows] == list(range(1, 17))
    assert sorted((word, clue) for _, clue, word, *_ in rows) == sorted(pairs(16))
    cards, owners = drawings_of(result, "bingo"), names or list("123456")
    assert all(owner in card.text.split() for owner, card in zip(owners, cards, strict=True))
    wins = {owner: winning_call(card, [row[2] for row in rows]) for owner, card in zip(owners, cards, strict=True)}
    assert {owner: int(row[0]) for row in rows if row[3:] for owner in row[3].split(", ")} == wins
    first = min(wins, key=wins.get)
    assert f"{first} wins first, at call {wins[first]}." in sheet.text


def test_a_calling_card_has_its_clue_above_its_answer():
    result = from_rows("bingo", pairs(9), {"cards": 1}, only="calling-cards")
    printed = [" ".join(run for row in card.table() for run in row) for card in drawings_of(result, "card")]
    assert printed == [f"{clue} {word}" for word, clue in pairs(9)]
