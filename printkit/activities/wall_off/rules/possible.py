"""Finds out whether a tile set allows any valid board, first by counting tiles and then by trying to generate one."""

from collections.abc import Iterator

from printkit.activities.wall_off.rules.check import Failure
from printkit.activities.wall_off.rules.generate_own import TRIAL_STEPS, NoBoard, generate_own
from printkit.activities.wall_off.rules.tile_set import TileSet, at_least, at_most
from printkit.core.rng import Stream

FIXES = {
    "mix": "under 'checks', widen the shares of the kinds and of the homes",
    "lakes": "under 'checks', lower 'one-lake-of' or raise 'largest-lake', or let fewer kinds join",
    "solvable": "allow more homes with 'most-homes' under 'checks', or let fewer kinds join",
    "no runaway": "lower 'kinds-per-area', add a kind of tile, or raise 'largest-area' under 'checks'",
    "spread": "under 'checks', lower 'homes-per-quarter' or raise 'most-homes'",
}


def obstacle(tile_set: TileSet, columns: int, rows: int) -> Failure | None:
    """Returns the check that keeps this set from having a board of this size, or None if a board was found.

    The result does not depend on the build's seed.
    """
    for check, reason in _contradictions(tile_set, columns, rows):
        return Failure(check, reason, FIXES[check])
    try:
        generate_own(columns, rows, Stream("trial"), tile_set, TRIAL_STEPS)
    except NoBoard as error:
        return failure_of_search(error)
    return None


def failure_of_search(error: NoBoard) -> Failure:
    return Failure(error.check, "a long search found none", FIXES[error.check])


def _contradictions(tile_set: TileSet, columns: int, rows: int) -> Iterator[tuple[str, str]]:
    """Yields the name of each check that mere counting shows to be impossible, with the reason."""
    limits, count, per_area = tile_set.limits, columns * rows, tile_set.kinds_per_area
    kinds, homes = len(tile_set.names), len(tile_set.homes)
    least, most = at_least(limits.least_of_a_kind, count), at_most(limits.most_of_a_kind, count)
    if not kinds * least <= count <= kinds * most:
        yield "mix", f"{kinds} kinds of at least {least} and at most {most} tiles each cannot make up {count}"
    # If each kind is to have its share, the homes must cover from `needed` to `spare` tiles.
    needed, spare = max(homes * least, count - (kinds - homes) * most), count - (kinds - homes) * least
    wanted, allowed = at_least(limits.least_homes, count), at_most(limits.most_homes, count)
    most_homes = min(allowed, homes * most, spare)
    if max(needed, wanted) > most_homes:
        yield "mix", f"the homes would need at least {max(needed, wanted)} tiles, and can have at most {most_homes}"
    if tile_set.joining and limits.one_lake_of > (largest := min(limits.largest_lake, most)):
        yield "lakes", f"one lake must have {limits.one_lake_of} tiles, and none can have more than {largest}"
    # A home in the middle row or column of an odd side counts for two quarters, so only an even side doubles the homes
    # that are needed.
    homes_for_quarters = (2 - columns % 2) * (2 - rows % 2) * limits.homes_per_quarter
    if homes_for_quarters > most_homes:
        yield "spread", f"the quarters need {homes_for_quarters} homes, and the board can have at most {most_homes}"
    largest = at_most(limits.largest_area, count)
    if per_area == kinds and largest < count:
        yield "no runaway", f"an area has all {kinds} kinds, so the whole board is one legal area"
    if largest < per_area:
        yield "no runaway", f"an area needs {per_area} tiles, and may hold at most {largest}"
    if largest * most_homes < count:
        yield "solvable", f"{most_homes} homes, with at most {largest} tiles in each area, cannot cover {count} tiles"
