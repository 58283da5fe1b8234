"""A playtest's result in words."""

from collections.abc import Iterator

from printkit.core.problems import counted
from printkit.play.outcome import Distribution, Outcome
from printkit.playtesting import Report

BARS, BAR_WIDTH = 12, 40


def in_words(report: Report, with_histogram: bool) -> str:
    parts = ["\n".join(_outcome(report, outcome, with_histogram)) for outcome in report.outcomes]
    if footnote := report.outcomes[0].footnote:
        parts.append(footnote)
    return "\n\n".join(parts)


def _outcome(report: Report, outcome: Outcome, with_histogram: bool) -> Iterator[str]:
    rolls, is_exact = outcome.rolls, outcome.method == "exact"
    how = "solved exactly" if is_exact else f"{counted(outcome.games, 'game')} simulated from seed {report.seed}"
    yield f"{report.title}, {counted(outcome.players, 'player')}: {how}"
    yield f"  {'':8}{'mean':>12}{'median':>9}{'90%':>9}" + ("" if is_exact else "   95% interval of the mean")
    yield _row(outcome.unit, rolls, is_exact)
    if outcome.has_seats and outcome.unit != "turns":
        yield _row("turns", outcome.turns, is_exact)
    mean, median, p90 = map(outcome.minutes, (rolls.mean, rolls.median, rolls.p90))
    yield f"  {'minutes':8}{mean:12,.1f} {median:8,.0f} {p90:8,.0f}   at {outcome.seconds_per_roll} seconds each"
    if rolls.is_fitted:
        yield "  The mean is exact. The 90% figure, and perhaps the median, is fitted to it."
    if outcome.has_seats and outcome.players > 1:
        yield "  Chance to win: " + ", ".join(f"seat {seat} {share:.1%}" for seat, share in enumerate(outcome.wins, 1))
    yield from (f"  {remark}".rstrip() for remark in outcome.remarks)
    if with_histogram:
        width, bars = rolls.histogram(BARS)
        yield ""
        for first, share in bars.items():
            span = f"{first}+" if first == max(bars) else f"{first}-{first + width - 1}" if width > 1 else str(first)
            yield f"  {span:>11} {outcome.unit} {share:4.0%} {'#' * round(BAR_WIDTH * share / max(bars.values()))}"


def _row(name: str, length: Distribution, is_exact: bool) -> str:
    interval = "" if is_exact else "   {:,.2f} to {:,.2f}".format(*length.interval)
    return f"  {name:8}{length.mean:12,.{5 if is_exact else 2}f} {length.median:8,} {length.p90:8,}{interval}"
