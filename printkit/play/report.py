"""Holds a playtest's report as data, which the terminal, the web page and the teacher's page only present."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.core.problems import Problem
from printkit.play.outcome import Outcome


class Report(NamedTuple):
    title: str
    seed: str
    # There is one outcome for each number of players that was tried.
    outcomes: list[Outcome]
    warnings: Sequence[Problem] = ()

    @property
    def data(self) -> dict[str, Any]:
        """Returns the report as `printkit playtest --json` prints it."""
        each = [outcome.as_data() for outcome in self.outcomes]
        return {
            "version": 1,
            "title": self.title,
            "seed": self.seed,
            **each[0],
            **({"by_players": each} if len(each) > 1 else {}),
        }

    @property
    def fewest_games(self) -> int:
        """Returns the fewest games behind any simulated outcome, or 0 if all outcomes are exact."""
        return min((outcome.games for outcome in self.outcomes if outcome.games), default=0)

    @property
    def margin_of_wins(self) -> float:
        """Returns how far off any seat's chance to win may be, or 0 if all chances are exact."""
        return max((each.margin_of_wins for each in self.outcomes if each.games and each.has_seats), default=0)

    @property
    def unfinished(self) -> float:
        """Returns the largest share of games that never end, for any number of players."""
        return max(outcome.stuck + outcome.cut_off for outcome in self.outcomes)
