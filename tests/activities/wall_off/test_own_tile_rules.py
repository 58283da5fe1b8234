"""Boards and codes of any tile set, against a plain restatement of the checks."""

import itertools
import random
from collections import Counter

import pytest

from printkit.activities.wall_off.rules.check import failures
from printkit.activities.wall_off.rules.code import DIGITS, OtherSet, board_from, code_of
from printkit.activities.wall_off.rules.possible import obstacle
from printkit.activities.wall_off.rules.puzzle import random_puzzle
from printkit.activities.wall_off.rules.solve import solve
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet, usual_limits
from printkit.core.rng import Stream


def tile_set(kinds, per_area, homes=2, joining=1, **limits):
    homes, joining = frozenset(range(homes)), frozenset(range(kinds - joining, kinds))
    usual = usual_limits(kinds, len(homes), per_area)
    return TileSet("own", tuple("ihgfedcba"[:kinds]), homes, joining, per_area, usual._replace(**limits))


def groups(cells):
    cells = set(cells)
    while cells:
        group = [cells.pop()]
        for cell in group:
            near = cells & {cell + 1, cell - 1, cell + 1j, cell - 1j}
            cells -= near
            group += near
        yield set(group)


def broken_checks(board, areas):
    rules, limits, total = board.tile_set, board.tile_set.limits, len(board.tiles)
    cells = [complex(x, y) for y in range(board.rows) for x in range(board.columns)]
    kind, kinds = dict(zip(cells, board.tiles, strict=True)), range(len(rules.names))
    key = [{cell for cell, at in zip(cells, areas, strict=True) if at == number} for number in set(areas)]

    def of(*wanted):
        return [cell for cell in cells if kind[cell] in wanted]

    def is_legal(area):
        found = {kind[cell] for cell in area}
        return len(found) == rules.kinds_per_area and bool(found & rules.homes)

    def percent(tiles):
        return 100 * len(tiles) / total

    def halves(at, side):
        return [half for half, holds in enumerate((2 * at < side, 2 * at >= side - 1)) if holds]

    homes, lakes = of(*rules.homes), [list(groups(of(each))) for each in rules.joining]
    quarters = Counter(
        place
        for at in homes
        for place in itertools.product(halves(at.real, board.columns), halves(at.imag, board.rows))
    )
    mixes = itertools.combinations(kinds, rules.kinds_per_area)
    passed = {
        "mix": all(limits.least_of_a_kind <= percent(of(each)) <= limits.most_of_a_kind for each in kinds)
        and limits.least_homes <= percent(homes) <= limits.most_homes,
        "lakes": all(limits.one_lake_of <= max(map(len, each), default=1) <= limits.largest_lake for each in lakes),
        "solvable": all(is_legal(area) and len(list(groups(area))) == 1 for area in key)
        and all(any(lake <= area for area in key) for each in lakes for lake in each),
        "no runaway": not any(
            percent(group) > limits.largest_area and is_legal(group) for mix in mixes for group in groups(of(*mix))
        ),
        "spread": all(quarters[place] >= limits.homes_per_quarter for place in itertools.product((0, 1), repeat=2)),
    }
    return {name for name, holds in passed.items() if not holds}


def test_the_usual_checks_of_a_set_like_wall_off_are_those_of_wall_off():
    assert usual_limits(6, 2, 3) == WALL_OFF.limits == (5, 30, 15, 30, 100 / 3, 6, 2, 1)


@pytest.mark.parametrize("kinds", range(4, 10))
def test_every_shape_of_set_gives_valid_boards_with_codes_and_keys(kinds):
    chance, seen = random.Random(kinds), set()
    for per_area, _ in itertools.product(range(2, kinds), range(3)):
        rules = tile_set(kinds, per_area, chance.choice([1, 2, 3, kinds]), chance.randrange(4))
        board, code, areas, _ = random_puzzle(
            chance.randint(6, 11), chance.randint(6, 9), Stream(chance.random()), rules
        )
        assert broken_checks(board, areas) == set()
        assert board_from(code, rules) == board
        assert broken_checks(board, solve(board)) == set()
        start, other = (
            chance.randrange(len(board.tiles) - 14),
            bytes([chance.randrange(kinds)] * chance.choice([1, 14])),
        )
        damaged = board._replace(tiles=board.tiles[:start] + other + board.tiles[start + len(other) :])
        found = {failure.check for failure in failures(damaged, areas)}
        assert found == broken_checks(damaged, areas)
        seen |= found
    assert len(seen) >= 2


@pytest.mark.parametrize(
    "limits",
    [{"largest_lake": 2}, {"one_lake_of": 5}, {"homes_per_quarter": 4}, {"largest_area": 28}, {"least_of_a_kind": 14}],
)
def test_other_numbers_are_kept(limits):
    board, _, areas, _ = random_puzzle(8, 8, Stream(1), tile_set(6, 3, **limits))
    assert broken_checks(board, areas) == set()


@pytest.mark.parametrize(
    ("rules", "check"),
    [
        (tile_set(4, 4), "no runaway"),
        (tile_set(6, 3, largest_area=3), "no runaway"),
        (tile_set(9, 3, least_of_a_kind=12), "mix"),
        (tile_set(6, 3, homes=5, most_homes=30), "mix"),
        (tile_set(6, 3, one_lake_of=7), "lakes"),
        (tile_set(6, 3, homes_per_quarter=5), "spread"),
        (tile_set(6, 3, homes=1, most_homes=8, largest_area=15), "solvable"),
    ],
)
def test_counting_names_the_check_that_no_board_can_pass(rules, check):
    found = obstacle(rules, 8, 8)
    assert found.check == check and "search" not in found.reason


def test_a_code_fits_only_its_own_set():
    rules = tile_set(6, 3)
    others = [WALL_OFF, tile_set(5, 3), tile_set(6, 4), tile_set(6, 3, homes=1), tile_set(6, 3, joining=2)]
    others += [rules._replace(name="other"), rules._replace(names=(*rules.names[:5], "z"))]
    for own, other in itertools.permutations([rules, *others], 2):
        with pytest.raises(OtherSet):
            board_from(random_puzzle(6, 7, Stream(1), own).code, other)


def test_a_code_outlasts_another_order_of_the_tiles_and_other_checks():
    rules = tile_set(6, 3)
    board = random_puzzle(8, 8, Stream(1), rules).board
    turned = tile_set(6, 3, largest_lake=3)._replace(
        names=rules.names[::-1], homes=frozenset({4, 5}), joining=frozenset({0})
    )
    assert list(board_from(code_of(board), turned).tiles) == [5 - kind for kind in board.tiles]


def test_a_mistyped_code_is_never_taken_for_another_board_or_another_set():
    rules = tile_set(7, 4)
    digits = random_puzzle(6, 6, Stream(1), rules).code[4:].replace("-", "")
    typos = {digits[:at] + other + digits[at + 1 :] for at in range(len(digits)) for other in [*DIGITS, "U", ""]}
    typos |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(len(digits) - 1)}
    for typo in typos - {digits}:
        with pytest.raises(ValueError, match=r"character|never contain"):
            board_from("6x6-" + typo, rules)
