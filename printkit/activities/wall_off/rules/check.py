"""The checks that make a board worth playing. They share no logic with the generator."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.survey import Survey
from printkit.activities.wall_off.rules.tile_set import BRICK, KINDS, WOOD

LARGEST_LAKE = 6


class Failure(NamedTuple):
    check: str
    reason: str
    fix: str


def failures(board: Board, areas: Areas | None) -> list[Failure]:
    """The checks that one board fails; `distinct` concerns a whole build. `areas` is its answer key."""
    survey = Survey(board)
    checks = [
        ("mix", _mix(survey), "use each kind on 5% to 30% of the tiles, and houses on 15% to 30%"),
        ("lakes", _lakes(survey), f"have a lake of 2 or more tiles, and none of more than {LARGEST_LAKE}"),
        ("solvable", _solvable(survey, areas), "give each tile a house and a third kind close by"),
        ("no runaway", _runaway(survey), "break it up with tiles of other kinds"),
        ("spread", _spread(survey), "put a house in each quarter"),
    ]
    return [Failure(name, reason, fix) for name, reasons, fix in checks if (reason := "; ".join(reasons))]


def _mix(survey: Survey) -> Iterator[str]:
    tiles = survey.board.tiles
    shares = [(name, tiles.count(kind), 5) for kind, name in enumerate(KINDS)]
    for name, count, least in [*shares, ("houses", tiles.count(BRICK) + tiles.count(WOOD), 15)]:
        if not least * len(tiles) <= 100 * count <= 30 * len(tiles):
            yield f"{name} on {count / len(tiles):.1%} of the tiles"


def _lakes(survey: Survey) -> Iterator[str]:
    for lake in survey.lakes:
        if lake.bit_count() > LARGEST_LAKE:
            yield f"the lake at {survey.name_of_first(lake)} has {lake.bit_count()} tiles"
    if all(lake.bit_count() < 2 for lake in survey.lakes):
        yield "no lake has 2 tiles or more"


def _solvable(survey: Survey, areas: Areas | None) -> Iterator[str]:
    if areas is None:
        stranded = survey.whole
        for area in survey.largest_legal_areas():
            stranded &= ~area
        if stranded:
            yield f"no legal area can hold the tile at {survey.name_of_first(stranded)}"
        else:
            yield "not proven, since the search found no answer key"
        return
    tiles_of: defaultdict[int, int] = defaultdict(int)
    for index, number in enumerate(areas):
        tiles_of[number] |= 1 << index
    for area in tiles_of.values():
        kinds = [kind for kind, tiles in enumerate(survey.of_kind) if tiles & area]
        if len(kinds) != 3 or (BRICK not in kinds and WOOD not in kinds):
            yield f"the area at {survey.name_of_first(area)} is not legal"
        elif survey.reach(area & -area, area) != area:
            yield f"the area at {survey.name_of_first(area)} is in pieces"
        elif any(lake & area and lake & ~area for lake in survey.lakes):
            yield f"the area at {survey.name_of_first(area)} splits a lake"


def _runaway(survey: Survey) -> Iterator[str]:
    count = len(survey.board.tiles)
    if area := max(survey.largest_legal_areas(larger_than=count // 3), key=int.bit_count, default=0):
        yield f"a legal area from {survey.name_of_first(area)} holds {area.bit_count()} of {count} tiles"


def _spread(survey: Survey) -> Iterator[str]:
    columns, rows = survey.board.columns, survey.board.rows
    houses = survey.of_kind[BRICK] | survey.of_kind[WOOD]
    # The middle line of an odd side lies in both halves.
    left = (1 << (columns + 1) // 2) - 1
    for level, half in (("top", range((rows + 1) // 2)), ("bottom", range(rows // 2, rows))):
        for side, part_of_row in (("left", left), ("right", left << columns // 2)):
            if not any(houses >> row * columns & part_of_row for row in half):
                yield f"the {level} {side} quarter has no house"
