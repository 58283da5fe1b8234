"""Makes random boards of a layout's own tile set, and refuses a set that allows no valid board."""

from collections.abc import Callable

from printkit.activities.wall_off.extension import tile_sets_of
from printkit.activities.wall_off.rules.check import Failure
from printkit.activities.wall_off.rules.generate_own import NoBoard
from printkit.activities.wall_off.rules.possible import failure_of_search, obstacle
from printkit.activities.wall_off.rules.puzzle import Puzzle, random_puzzle
from printkit.activities.wall_off.rules.tile_set import TileSet
from printkit.block.build import Build
from printkit.core.geometry import Count
from printkit.core.problems import LayoutError, quoted
from printkit.core.rng import Stream


def generator_for(tile_set: TileSet, grid: Count, build: Build) -> Callable[[Stream], Puzzle]:
    written, refusals = tile_sets_of(build.layout)[tile_set.name], build.once(_refusals)

    def refusal(failure: Failure) -> LayoutError:
        message = f"no {grid} board of the set {quoted(tile_set.name)} passes the check '{failure.check}'"
        blames_kinds_per_area = failure.check == "no runaway" and written.checks.largest_area is None
        key = "kinds-per-area" if blames_kinds_per_area else "checks"
        return written.mistake(key, f"{message}: {failure.reason}", failure.fix)

    def generate(stream: Stream) -> Puzzle:
        try:
            return random_puzzle(*grid, stream, tile_set)
        except NoBoard as error:
            refusals.append(refusal(failure_of_search(error)))
            raise refusals[-1] from None

    # After one refusal, later boards of the build repeat it, since trying every other size and set could take long.
    if not refusals and (failure := build.once(obstacle, tile_set, *grid)):
        refusals.append(refusal(failure))
    if refusals:
        raise LayoutError(refusals[-1].problems)
    return generate


def _refusals() -> list[LayoutError]:
    """Starts the list of refusals that all boards of a build share."""
    return []
