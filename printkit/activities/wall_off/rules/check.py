"""Checks that a board is worth playing. The checks share no logic with the generator."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.survey import Survey
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, at_least, at_most


class Failure(NamedTuple):
    check: str
    reason: str
    fix: str


def failures(board: Board, areas: Areas | None) -> list[Failure]:
    """Returns the checks that a board fails, given its answer key.

    The check `distinct` is not among them, since only the build knows the other boards.
    """
    survey = Survey(board)
    checks = {
        "mix": _mix_failures(survey),
        "lakes": _lake_failures(survey),
        "solvable": _solvable_failures(survey, areas),
        "no runaway": _runaway_failures(survey),
        "spread": _spread_failures(survey),
    }
    found = ((name, "; ".join(reasons)) for name, reasons in checks.items())
    return [Failure(name, reason, _fix(name, board)) for name, reason in found if reason]


def _word_for_home(board: Board) -> str:
    return "house" if board.tile_set == WALL_OFF else "home"


def _fix(check: str, board: Board) -> str:
    limits, home, kinds = board.tile_set.limits, _word_for_home(board), board.tile_set.kinds_per_area
    each_kind = f"{limits.least_of_a_kind:.3g}% to {limits.most_of_a_kind:.3g}%"
    homes = f"{limits.least_homes:.3g}% to {limits.most_homes:.3g}%"
    in_a_quarter = f"a {home}" if limits.homes_per_quarter == 1 else f"{limits.homes_per_quarter} {home}s"
    return {
        "mix": f"use each kind on {each_kind} of the tiles, and {home}s on {homes}",
        "lakes": f"have a lake of {limits.one_lake_of} or more tiles, and none of more than {limits.largest_lake}",
        "solvable": f"give each tile a {home} and {'a third kind' if kinds == 3 else f'{kinds} kinds in all'} close by",
        "no runaway": "break it up with tiles of other kinds",
        "spread": f"put {in_a_quarter} in each quarter",
    }[check]


def _mix_failures(survey: Survey) -> Iterator[str]:
    """Yields a reason for each kind of tile that covers too little or too much of the board, and for the homes."""
    board = survey.board
    count, limits = len(board.tiles), board.tile_set.limits
    named = zip(board.tile_set.names, survey.of_kind, strict=True)
    shares = [(name, tiles, limits.least_of_a_kind, limits.most_of_a_kind) for name, tiles in named]
    shares.append((f"{_word_for_home(board)}s", survey.homes, limits.least_homes, limits.most_homes))
    for name, tiles, least, most in shares:
        if not at_least(least, count) <= tiles.bit_count() <= at_most(most, count):
            yield f"{name} on {tiles.bit_count() / count:.1%} of the tiles"


def _lake_failures(survey: Survey) -> Iterator[str]:
    tile_set = survey.board.tile_set
    for kind, lakes in survey.lakes_of.items():
        name = "lake" if tile_set == WALL_OFF else f"lake of {tile_set.names[kind]}"
        for lake in lakes:
            if lake.bit_count() > tile_set.limits.largest_lake:
                yield f"the {name} at {survey.first_row_and_column(lake)} has {lake.bit_count()} tiles"
        if max(map(int.bit_count, lakes), default=1) < tile_set.limits.one_lake_of:
            yield f"no {name} has {tile_set.limits.one_lake_of} tiles or more"


def _solvable_failures(survey: Survey, areas: Areas | None) -> Iterator[str]:
    if areas is None:
        stranded = survey.whole
        for area in survey.largest_legal_areas():
            stranded &= ~area
        if stranded:
            yield f"no legal area can hold the tile at {survey.first_row_and_column(stranded)}"
        else:
            yield "not proven, since the search found no answer key"
        return
    tiles_of: defaultdict[int, int] = defaultdict(int)
    for index, number in enumerate(areas):
        tiles_of[number] |= 1 << index
    for area in tiles_of.values():
        kinds = [kind for kind, tiles in enumerate(survey.of_kind) if tiles & area]
        if len(kinds) != survey.board.tile_set.kinds_per_area or not area & survey.homes:
            yield f"the area at {survey.first_row_and_column(area)} is not legal"
        elif survey.flood_fill(area & -area, area) != area:
            yield f"the area at {survey.first_row_and_column(area)} is in pieces"
        elif any(lake & area and lake & ~area for lake in survey.lakes):
            yield f"the area at {survey.first_row_and_column(area)} splits a lake"


def _runaway_failures(survey: Survey) -> Iterator[str]:
    """Yields a reason if the board has a runaway: a legal area so large that claiming it would decide the game."""
    count = len(survey.board.tiles)
    most = at_most(survey.board.tile_set.limits.largest_area, count)
    if area := max(survey.largest_legal_areas(larger_than=most), key=int.bit_count, default=0):
        yield f"a legal area from {survey.first_row_and_column(area)} holds {area.bit_count()} of {count} tiles"


def _spread_failures(survey: Survey) -> Iterator[str]:
    """Yields a reason for each quarter of the board that has too few homes."""
    columns, rows = survey.board.columns, survey.board.rows
    wanted = survey.board.tile_set.limits.homes_per_quarter
    # If the number of rows or columns is odd, the middle one counts toward both halves.
    left_half = (1 << (columns + 1) // 2) - 1
    for top_or_bottom, rows_of_half in (("top", range((rows + 1) // 2)), ("bottom", range(rows // 2, rows))):
        for side, part_of_row in (("left", left_half), ("right", left_half << columns // 2)):
            found = sum((survey.homes >> row * columns & part_of_row).bit_count() for row in rows_of_half)
            if not found and wanted:
                yield f"the {top_or_bottom} {side} quarter has no {_word_for_home(survey.board)}"
            elif found < wanted:
                yield f"the {top_or_bottom} {side} quarter has only {found} of {wanted} homes"
