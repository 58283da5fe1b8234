"""Presents a playtest's report as text for the terminal."""

from collections.abc import Iterator

from printkit.core.problems import counted
from printkit.play.outcome import Breakdown, Distribution, Measure, Outcome
from printkit.play.report import Report

MOST_BARS, LONGEST_BAR = 12, 40


def in_words(report: Report, with_histogram: bool) -> str:
    parts = ["\n".join(_outcome_lines(report, outcome, with_histogram)) for outcome in report.outcomes]
    if footnote := report.outcomes[0].footnote:
        parts.append(footnote)
    return "\n\n".join(parts)


def _outcome_lines(report: Report, outcome: Outcome, with_histogram: bool) -> Iterator[str]:
    rolls, is_exact = outcome.rolls, outcome.method == "exact"
    how = "solved exactly" if is_exact else f"{counted(outcome.games, 'game')} simulated from seed {report.seed}"
    yield f"{report.title}, {counted(outcome.players, 'player')}: {how}"
    yield f"  {'':8}{'mean':>12}{'median':>9}{'90%':>9}" + ("" if is_exact else "   95% interval of the mean")
    yield _row(outcome.unit, rolls, is_exact)
    if outcome.has_seats and outcome.unit != "turns":
        yield _row("turns", outcome.turns, is_exact)
    mean, median, p90 = (length.minutes for length in outcome.lengths.values())
    yield f"  {'minutes':8}{mean:12,.1f} {median:8,.0f} {p90:8,.0f}   at {outcome.seconds_per_roll} seconds each"
    if rolls.is_fitted:
        yield "  The mean is exact. The 90% figure, and perhaps the median, is fitted to it."
    if outcome.has_seats and outcome.players > 1:
        yield "  Chance to win: " + ", ".join(f"seat {seat} {share:.1%}" for seat, share in enumerate(outcome.wins, 1))
    yield from (f"  {line}".rstrip() for remark in outcome.remarks for line in _remark_lines(remark))
    if with_histogram:
        yield ""
        yield from _histogram(outcome)


def _remark_lines(remark: str | Measure | Breakdown) -> list[str]:
    if isinstance(remark, str):
        return [remark]
    if isinstance(remark, Breakdown):
        return ["", *_table_lines(remark)]
    if remark.is_share:
        return [f"{remark.label}: {_formatted(remark.value, '.1%')}"]
    interval = "   {:.2f} to {:.2f}".format(*remark.interval) if remark.interval else ""
    return [f"{remark.label:30}{_formatted(remark.value, '.2f'):>6}{interval}"]


def _table_lines(table: Breakdown) -> Iterator[str]:
    rows = [list(table.columns), *(list(map(_formatted, row, table.columns.values())) for row in table.rows)]
    first_width, *widths = (max(map(len, column)) + 2 for column in zip(*rows, strict=True))
    for name, *figures in rows:
        yield name.ljust(first_width) + "".join(map(str.rjust, figures, widths))


def _formatted(value: str | float | None, format_spec: str) -> str:
    return "none" if value is None else format(value, format_spec)


def _histogram(outcome: Outcome) -> Iterator[str]:
    bars = outcome.bars(MOST_BARS)
    tallest = max(bar.share for bar in bars)
    for first, last, share in bars:
        span = f"{first}+" if last is None else f"{first}-{last}" if last > first else str(first)
        yield f"  {span:>11} {outcome.unit} {share:4.0%} {'#' * round(LONGEST_BAR * share / tallest)}"


def _row(name: str, length: Distribution, is_exact: bool) -> str:
    interval = "" if is_exact else "   {:,.2f} to {:,.2f}".format(*length.interval)
    return f"  {name:8}{length.mean:12,.{5 if is_exact else 2}f} {length.median:8,} {length.p90:8,}{interval}"
