"""Defines the `playtest` block, which presents a playtest's report on a page for the teacher."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from printkit.block.base import ForClass, TakesLong
from printkit.block.build import Build
from printkit.block.playable import MOST_PLAYERS, Game, game_of
from printkit.core.frame import Frame, figure, stacked
from printkit.core.geometry import Size
from printkit.core.paint import NAMED
from printkit.draw.chart import NOTE, bar_chart
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain, prose
from printkit.draw.stacks import flow
from printkit.draw.tables import plain_table
from printkit.play.outcome import Length, Outcome
from printkit.play.report import Report
from printkit.play.simulation import Trial
from printkit.spec.fields import field
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.values import Color
from printkit.text.style import BODY_SIZE, Style

CHART_HEIGHT = 75.0
# The chart's height when it shares a page with exhibits, which are the figures that a game adds to the report.
LEAST_CHART_HEIGHT, MOST_CHART_HEIGHT = 24.0, 50.0
GAP, NARROW_GAP, BELOW_HEADING = 7.0, 4.0, 2.5
MOST_BARS = 24
# The note mentions the margin of error of the chances to win only if it is at least this large.
NOTABLE_MARGIN = 0.02
COLUMNS = ("players", "average", "half-end", "most-end", "seats")


class _Findings(NamedTuple):
    game: Game
    report: Report


@dataclass(frozen=True)
class Playtest(ForClass[_Findings], TakesLong[_Findings]):
    """For the teacher: what the layout's game practices, how long it takes, and a chart. All is computed."""

    reads_others: ClassVar[bool] = True

    players: tuple[int, ...] = field(
        (), "A row of the table for each; the chart shows the first.", low=1, high=MOST_PLAYERS, main=True
    )
    show_chart: bool = field(True, "Whether to print the chart of short and long games.")
    color: Color = field(NAMED["blue"], "For the chart's bars.")
    games: int | None = field(None, "How many to simulate for a row. Default: as the command does.", low=2, high=20_000)

    def prepare(self, build: Build) -> _Findings:
        game = game_of(build)
        # The trials use the layout's seed, and not the copy's, so that every copy gives the same figures.
        trials = [
            Trial(players, build.layout.seed, self.games)
            for players in dict.fromkeys(self.players or game.block.usual_players)
        ]
        outcomes = [
            build.once_under(
                (Game.play, game, trial), partial(game.play, trial._replace(progress=build.long_work(len(trials))))
            )
            for trial in trials
        ]
        return _Findings(game, Report(build.layout.title, build.layout.seed, outcomes))

    def lay_out(self, findings: _Findings, area: Area, pen: Pen) -> list[Frame]:
        game, outcomes, say = findings.game, findings.report.outcomes, pen.say
        first = outcomes[0]

        def headed(heading: str, *below: Frame, values: tuple[str, ...] = ()) -> Frame:
            text = Markdown(f"## {SLOT}" + f"\n- {SLOT}" * len(values), (heading, *values), self.place())
            words = prose(text, area.width, pen, Style(max(BODY_SIZE, pen.caption_size)))
            return stacked([words, *below], area.width, BELOW_HEADING)

        def note(text: str) -> Frame:
            return prose(plain(text, self.place()), area.width, pen, NOTE)

        header = tuple(plain(say(word), self.place()) for word in COLUMNS)
        rows = tuple(tuple(plain(cell, self.place()) for cell in _cells(outcome, pen)) for outcome in outcomes)
        (table,) = plain_table(header, rows).frames(Area(area.width), pen)
        timing = [headed(say("how-long"), table), note(_method_note(findings, pen))]
        before = [
            headed(say("practices"), values=(*game.block.skills(game.content, pen.words), say("skill-turns"))),
            *pen.fitter.kept_together(timing, area.width, BELOW_HEADING),
        ]
        exhibits = game.block.exhibits(game.content, outcomes, area.width, pen)
        after = [headed(heading, *below) for heading, below in exhibits]

        def chart(height: float) -> Frame:
            bars = self._chart(first, Size(area.width, height), pen)
            return headed(say("chart", players=first.players), bars, note(say(f"chart-{first.unit}")))

        if not self.show_chart:
            return flow([*before, *after], area, NARROW_GAP)
        if not after:
            return flow([*before, chart(CHART_HEIGHT)], area, GAP)
        # The chart shrinks if that lets it share a page with the game's exhibits.
        spare = pen.fitter.spare_height(before, [chart(LEAST_CHART_HEIGHT), *after], area, NARROW_GAP)
        tallest = MOST_CHART_HEIGHT * pen.theme.picture_scale
        height = min(LEAST_CHART_HEIGHT + spare, tallest) if spare >= 0 else CHART_HEIGHT
        return flow([*before, chart(height), *after], area, NARROW_GAP)

    def _chart(self, outcome: Outcome, size: Size, pen: Pen) -> Frame:
        number = pen.words.number
        bars = {number(bar.first) + ("+" if bar.last is None else ""): bar.share for bar in outcome.bars(MOST_BARS)}
        chart = bar_chart(
            bars,
            size,
            self.color,
            lambda text: pen.typesetter.label(text, Style(8.5)),
            pen.words,
        )
        median = _length_text(outcome.lengths["median"], outcome.unit, pen)
        return figure(chart, pen.say("alt-chart", length=median.replace("\n", ", ")))


def _length_text(length: Length, unit: str, pen: Pen) -> str:
    return pen.say(f"length-{unit}", count=round(length.units), minutes=pen.words.number(max(1, length.minutes)))


def _cells(outcome: Outcome, pen: Pen) -> list[str]:
    wins = outcome.wins if len(outcome.wins) <= 6 else [min(outcome.wins), max(outcome.wins)]
    return [
        str(outcome.players),
        *(_length_text(length, outcome.unit, pen) for length in outcome.lengths.values()),
        (", " if len(outcome.wins) <= 6 else " – ").join(map(pen.words.percent, wins)),
    ]


def _method_note(findings: _Findings, pen: Pen) -> str:
    """Returns the note that says how the figures were found, and how sure they are."""
    game, report = findings
    games = report.fewest_games
    sentences = [pen.say("pace", seconds=report.outcomes[0].seconds_per_roll)]
    sentences.append(pen.say("simulated", games=pen.words.number(games)) if games else pen.say("solved"))
    if report.margin_of_wins >= NOTABLE_MARGIN:
        sentences.append(pen.say("margin", share=pen.words.percent(report.margin_of_wins)))
    if report.unfinished:
        sentences.append(pen.say("unfinished", share=pen.words.percent(report.unfinished, 1)))
    return " ".join([*sentences, *game.block.assumptions(pen.words)])
