"""Adds up the progress of the parts of a build."""

from collections.abc import Callable

# A function of this type is called with the amount of work that is done, and the amount in all.
Progress = Callable[[int, int], None]
STEPS = 100_000
# These are rough amounts of work: for one repeat of a section in each stage, and for a block that `TakesLong`.
PREPARING, LAYING_OUT, WRITING, LONG_WORK = 4, 3, 2, 700


class ProgressMeter:
    """Reports the share of the expected work that is done. The share never falls, whatever order the parts run in."""

    def __init__(self, report: Progress | None = None, expected: float = 1) -> None:
        self._report, self._expected, self._done = report, expected, 0.0

    def part(self, work: float) -> Progress:
        """Returns the callback for a part of the build that is this much work."""
        reached = 0.0

        def progress(done: int, total: int) -> None:
            nonlocal reached
            if self._report and done / total > reached:
                self._done += work * (done / total - reached)
                reached = done / total
                self._report(min(STEPS, round(STEPS * self._done / self._expected)), STEPS)

        return progress

    def rest(self) -> Progress:
        """Returns the callback for the last part, which takes all that is left."""
        return self.part(max(0, self._expected - self._done))
