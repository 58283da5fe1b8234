"""A playtest's result in words."""

from collections.abc import Iterator

from printkit.core.problems import counted
from printkit.games.outcome import Length, Outcome
from printkit.games.race.check import named
from printkit.playtesting import Report

BARS, BAR_WIDTH = 12, 40


def in_words(report: Report, with_histogram: bool) -> str:
    parts = ["\n".join(_outcome(report, outcome, with_histogram)) for outcome in report.outcomes]
    if strategy := report.outcomes[0].details.get("strategy"):
        parts.append(f"Lengths are for one round. Strategy assumed: {strategy}")
    return "\n\n".join(parts)


def _outcome(report: Report, outcome: Outcome, with_histogram: bool) -> Iterator[str]:
    rolls, details, is_exact = outcome.rolls, outcome.details, outcome.method == "exact"
    how = "solved exactly" if is_exact else f"{counted(outcome.games, 'game')} simulated from seed {report.seed}"
    yield f"{report.title}, {counted(outcome.players, 'player')}: {how}"
    yield f"  {'':8}{'mean':>12}{'median':>9}{'90%':>9}" + ("" if is_exact else "   95% interval of the mean")
    yield _row(outcome.unit, rolls, is_exact)
    if outcome.unit == "rolls":
        yield _row("turns", outcome.turns, is_exact)
    mean, median, p90 = map(outcome.minutes, rolls[:3])
    yield f"  {'minutes':8}{mean:12,.1f} {median:8,.0f} {p90:8,.0f}   at {outcome.seconds_per_roll} seconds each"
    if rolls.is_fitted:
        yield "  The mean is exact. The 90% figure, and perhaps the median, is fitted to it."
    if "tie" in details:
        yield f"  Chance of a tie for the first win: {details['tie']:.1%}"
        yield f"  Each card's chance to win: {min(outcome.wins):.1%} to {max(outcome.wins):.1%}"
    elif outcome.players > 1:
        yield "  Chance to win: " + ", ".join(f"seat {seat} {share:.1%}" for seat, share in enumerate(outcome.wins, 1))
    if outcome.stuck:
        yield f"  {outcome.stuck:.1%} of games end with all waiting for rescue, and are left out of the lengths."
    if most := details.get("landed_most"):
        yield "  Landed on most, times a game: " + ", ".join(
            f"{each['square']} ({each['landings']:,.1f})" for each in most
        )
    if "landed_never" in details:
        yield f"  Never landed on: {named(details['landed_never']) if details['landed_never'] else 'none'}"
    if with_histogram:
        width, bars = rolls.histogram(BARS)
        yield ""
        for first, share in bars.items():
            span = f"{first}+" if first == max(bars) else f"{first}-{first + width - 1}" if width > 1 else str(first)
            yield f"  {span:>11} {outcome.unit} {share:4.0%} {'#' * round(BAR_WIDTH * share / max(bars.values()))}"


def _row(name: str, length: Length, is_exact: bool) -> str:
    interval = "" if is_exact else "   {:,.2f} to {:,.2f}".format(*length.interval)
    return f"  {name:8}{length.mean:12,.{5 if is_exact else 2}f} {length.median:8,} {length.p90:8,}{interval}"
