"""Defines what a playtest finds for one number of players."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

# A 95% confidence interval reaches this many standard errors to either side.
Z_95 = 1.959964


class Distribution(NamedTuple):
    """Describes how long games take."""

    mean: float
    median: int
    p90: int
    # This is the 95% confidence interval of the mean.
    interval: tuple[float, float]
    # This maps each length to its share of games. An exact distribution leaves out the far tail.
    shares: Mapping[int, float]
    # This is true if the median or the 90th percentile (p90) lies in the tail that is left out, and so was estimated.
    is_fitted: bool = False

    @classmethod
    def exact(cls, mean: float, shares: Mapping[int, float]) -> "Distribution":
        last, tail_share = max(shares, default=0), 1 - sum(shares.values())

        def fitted(share: float) -> int:
            # In the tail, games end at a steady rate, which can be worked out from the exact mean.
            mean_beyond_last = (mean - sum(length * part for length, part in shares.items())) / tail_share - last
            return last + math.ceil(max(mean_beyond_last, 1) * math.log(tail_share / (1 - share)))

        median, p90 = (_quantile(shares, share) or fitted(share) for share in (0.5, 0.9))
        return cls(mean, median, p90, (mean, mean), shares, p90 > last)

    @classmethod
    def sampled(cls, counts: Counter[int]) -> "Distribution":
        games = counts.total()
        mean = sum(length * count for length, count in counts.items()) / games
        variance = math.fsum((length - mean) ** 2 * count for length, count in counts.items()) / max(1, games - 1)
        margin = Z_95 * math.sqrt(variance / games)
        shares = {length: counts[length] / games for length in sorted(counts)}
        return cls(mean, _quantile(shares, 0.5), _quantile(shares, 0.9), (mean - margin, mean + margin), shares)

    def histogram(self, most_bars: int) -> tuple[int, dict[int, float]]:
        """Returns a round width for the bars of a chart, and each bar's share of games by the bar's first length.

        The last bar also includes all longer games.
        """
        first, last = min(self.shares, default=0), _quantile(self.shares, 0.98) or max(self.shares, default=0)
        widths = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        width = next(width for width in widths if last // width - first // width < most_bars)
        bars = dict.fromkeys(range(first // width * width, last + 1, width), 0.0)
        for length, share in self.shares.items():
            bars[min(length, last) // width * width] += share
        bars[max(bars)] += max(0, 1 - sum(bars.values()))
        return width, bars

    def as_data(self) -> dict[str, Any]:
        return {"mean": self.mean, "median": self.median, "p90": self.p90, "interval": list(self.interval)}


def _quantile(shares: Mapping[int, float], share: float) -> int:
    """Returns the least length within which `share` of all games end, or 0 if `shares` adds up to less."""
    total = 0.0
    for length, part in shares.items():
        total += part
        if total >= share - 1e-9:
            return length
    return 0


def mean_of_groups(groups: Sequence[Counter[int]]) -> dict[str, Any]:
    """Returns the mean of all values and its 95% confidence interval, as JSON. Both are null if there are no values.

    Each group counts how often each value came up. The groups are fixed rather than sampled, as in stratified sampling,
    so only the spread within each group widens the interval.
    """
    samples = [(counts.total(), Distribution.sampled(counts)) for counts in groups if counts]
    if not (total := sum(count for count, _ in samples)):
        return {"mean": None, "interval": None}
    mean = math.fsum(count * sample.mean for count, sample in samples) / total
    margin = math.hypot(*(count * (sample.interval[1] - sample.mean) for count, sample in samples)) / total
    return {"mean": mean, "interval": [mean - margin, mean + margin]}


class Highlight(NamedTuple):
    """Holds a figure that only one kind of game has, for the web page."""

    # This is a sentence with the blank `{value}`. Write it out in the call, where tools/page_texts.py finds it.
    text: str
    value: float
    is_share: bool = False


class Length(NamedTuple):
    """Gives a game's length in the outcome's unit and in minutes."""

    units: float
    minutes: float


class Bar(NamedTuple):
    """A bar is the share of games whose length is from `first` to `last`. The last bar of a chart has no end."""

    first: int
    last: int | None
    share: float


class Measure(NamedTuple):
    """A measure is a figure that only one kind of game has, such as the chance of a tie."""

    label: str
    # The value is None if the thing that is measured never happened.
    value: float | None
    interval: Sequence[float] | None = None
    is_share: bool = False


class Breakdown(NamedTuple):
    """A breakdown is a table of figures, such as one with a row for each board. Its first column names the rows."""

    # This maps each column's heading to the format of its values.
    columns: Mapping[str, str]
    rows: Sequence[Sequence[str | float | None]]


class Outcome(NamedTuple):
    """Holds the lengths of games and the chances to win, for one number of players."""

    players: int
    method: Literal["exact", "simulated"]
    games: int
    rolls: Distribution
    turns: Distribution
    wins: list[float]
    seconds_per_roll: int
    # `stuck` is the share of games in which nobody could move any more, and `cut_off` the share that was given up as
    # too long.
    stuck: float = 0
    cut_off: float = 0
    # The details are the JSON keys that only this kind of game has.
    details: Mapping[str, Any] = {}
    # The unit is what `rolls` counts. The teacher's page needs the words `length-UNIT` and `chart-UNIT`.
    unit: str = "rolls"
    # This is true if the players take turns. `wins` is then in their order of play.
    has_seats: bool = True
    # The remarks present the details to a reader, as sentences, figures and tables in order.
    remarks: Sequence[str | Measure | Breakdown] = ()
    highlights: Sequence[Highlight] = ()
    # The footnote is printed once, below the outcomes for all numbers of players.
    footnote: str = ""
    # The game's block keeps here whatever it needs for its own part of the teacher's page.
    findings: Any = None

    @property
    def margin_of_wins(self) -> float:
        """Returns the largest margin of error of any simulated chance to win, at 95% confidence."""
        return max(Z_95 * math.sqrt(share * (1 - share) / self.games) for share in self.wins)

    def minutes(self, rolls: float) -> float:
        return rolls * self.seconds_per_roll / 60

    @property
    def lengths(self) -> dict[str, Length]:
        """Returns the mean length, the median, and the length within which nine games in ten end (p90)."""
        figures = {"mean": self.rolls.mean, "median": self.rolls.median, "p90": self.rolls.p90}
        return {name: Length(units, self.minutes(units)) for name, units in figures.items()}

    def bars(self, most: int) -> list[Bar]:
        """Returns at most `most` bars, for a chart of how long games take."""
        width, shares = self.rolls.histogram(most)
        *closed, last = (Bar(first, first + width - 1, share) for first, share in shares.items())
        return [*closed, last._replace(last=None)]

    def as_data(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "method": self.method,
            "games": self.games,
            "rolls": self.rolls.as_data(),
            "turns": self.turns.as_data(),
            "wins": self.wins,
            "minutes": {name: length.minutes for name, length in self.lengths.items()},
            "seconds_per_roll": self.seconds_per_roll,
            "stuck": self.stuck,
            "cut_off": self.cut_off,
            **self.details,
        }
