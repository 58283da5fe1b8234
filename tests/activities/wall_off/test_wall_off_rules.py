"""Boards, codes and answer keys, against a plain restatement of the six checks."""

import itertools
import random
from collections import Counter

import pytest

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.check import failures
from printkit.activities.wall_off.rules.code import DIGITS, board_from, code_of
from printkit.activities.wall_off.rules.generate import generate
from printkit.activities.wall_off.rules.solve import solve
from printkit.activities.wall_off.rules.tile_set import KINDS
from printkit.core.rng import Stream

HOUSES = {"brick", "wood"}


def groups(cells):
    cells = set(cells)
    while cells:
        group = [cells.pop()]
        for x, y in group:
            near = cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            cells -= near
            group += near
        yield set(group)


def broken_checks(board, areas):
    cells = [(x, y) for y in range(board.rows) for x in range(board.columns)]
    kind = {cell: KINDS[tile] for cell, tile in zip(cells, board.tiles, strict=True)}
    count, total = Counter(kind.values()), len(cells)
    lakes = list(groups(cell for cell in cells if kind[cell] == "water"))
    key = [{cell for cell, at in zip(cells, areas, strict=True) if at == number} for number in set(areas)]

    def is_legal(area):
        kinds = {kind[cell] for cell in area}
        return len(kinds) == 3 and bool(kinds & HOUSES)

    def halves(at, side):
        return [half for half, holds in enumerate((2 * at < side, 2 * at >= side - 1)) if holds]

    houses = [cell for cell in cells if kind[cell] in HOUSES]
    quarters = {(a, b) for x, y in houses for a in halves(x, board.columns) for b in halves(y, board.rows)}
    largest = [
        len(group)
        for triple in itertools.combinations(KINDS, 3)
        for group in groups(cell for cell in cells if kind[cell] in triple)
        if is_legal(group)
    ]
    passed = {
        "mix": all(5 * total <= 100 * count[name] <= 30 * total for name in KINDS)
        and 15 * total <= 100 * len(houses) <= 30 * total,
        "lakes": 2 <= max(map(len, lakes), default=0) <= 6,
        "solvable": bool(key)
        and all(is_legal(area) and len(list(groups(area))) == 1 for area in key)
        and all(any(lake <= area for area in key) for lake in lakes),
        "no runaway": 3 * max(largest, default=0) <= total,
        "spread": len(quarters) == 4,
    }
    return {name for name, holds in passed.items() if not holds}


@pytest.mark.parametrize("columns", range(6, 21))
def test_every_size_passes_every_check(columns):
    for rows in range(6, 21):
        board, areas = generate(columns, rows, Stream("sizes", columns, rows))
        assert (board.columns, board.rows) == (columns, rows)
        assert broken_checks(board, areas) == set()


def test_the_checker_agrees_with_the_restatement_on_damaged_boards():
    chance, seen = random.Random(1), Counter()
    for number in range(150):
        board, areas = generate(chance.randint(6, 9), chance.randint(6, 9), Stream(number))
        tiles = bytearray(board.tiles)
        start, kinds = chance.randrange(len(tiles)), chance.sample(range(6), 2)
        for index in range(start, min(len(tiles), start + chance.choice([1, 3, 30]))):
            tiles[index] = chance.choice(kinds)
        board = board._replace(tiles=bytes(tiles))
        expected = broken_checks(board, areas)
        assert {failure.check for failure in failures(board, areas)} == expected
        seen.update(expected)
    assert len(seen) == 5


def test_boards_are_landscapes_with_no_fixed_key():
    boards = [generate(8, 8, Stream("variety", number)) for number in range(100)]
    pairs = [(index, index + 1) for index in range(64) if index % 8 < 7]
    alike = sum(board.tiles[a] == board.tiles[b] for board, _ in boards for a, b in pairs) / (100 * len(pairs))
    assert alike > 1.8 / 6, "like tiles gather far more than by chance"
    for a, b in pairs:
        assert 5 < sum(areas[a] != areas[b] for _, areas in boards) < 70


def test_the_search_finds_sound_keys_and_the_same_ones_again():
    for number in range(60):
        board, _ = generate(6 + number % 15, 20 - number % 13, Stream("search", number))
        areas = solve(board)
        assert "solvable" not in broken_checks(board, areas)
        assert solve(board) == areas


def test_the_search_never_claims_a_false_key():
    chance, proven = random.Random(2), Counter()
    for _ in range(60):
        board = Board(6, 6, bytes(chance.choices(range(6), [1, 1, 3, 3, 3, 3], k=36)))
        areas = solve(board)
        proven[areas is not None] += 1
        assert areas is None or "solvable" not in broken_checks(board, areas)
    assert proven[True] and proven[False]


def test_a_turned_or_mirrored_board_is_not_distinct(build):
    board, _ = generate(6, 8, Stream(1))
    assert len(set(board.orientations())) == 8
    for turned in board.orientations():
        warnings = build("".join(f"- tiles: {{code: {code_of(each)}}}\n" for each in (board, turned))).warnings
        assert [each.place.line for each in warnings if "'distinct'" in each.message] == [5]


def test_codes_that_were_printed_always_read():
    board = board_from("8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT")
    assert " ".join(KINDS[tile] for tile in board.tiles[:8]) == "farm farm brick tree tree tree tree water"
    assert " ".join(KINDS[tile] for tile in board.tiles[-8:]) == "grass tree grass grass brick water grass grass"
    assert board == board_from(" 8X8 llx2m eayyx dxt9r dtb9r xycz7 oj2vo grctc xnt ")


def test_every_wrong_character_and_every_swap_is_caught():
    board, _ = generate(7, 9, Stream("typos"))
    assert board_from(code_of(board)) == board
    size, digits = "7x9-", code_of(board)[4:].replace("-", "")
    typos = {digits[:at] + other + digits[at + 1 :] for at in range(len(digits)) for other in [*DIGITS, ""]}
    typos |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(len(digits) - 1)}
    for code in ["9x7-" + digits, *(size + typo for typo in typos - {digits})]:
        with pytest.raises(ValueError, match="character"):
            board_from(code)


def test_the_random_stream_is_pinned():
    stream = Stream("seed", "small", 3)
    assert [stream.below(1000) for _ in range(5)] == [208, 716, 12, 627, 293]
    assert stream.shuffled(range(8)) == [0, 3, 5, 6, 1, 2, 7, 4]
