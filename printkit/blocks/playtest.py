from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.core.frame import Frame, figure, stacked
from printkit.core.geometry import Size
from printkit.core.paint import NAMED
from printkit.draw.chart import bar_chart
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain, prose
from printkit.draw.stacks import flow
from printkit.draw.tables import plain_table
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.playable import MOST_PLAYERS, Game, game_of
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.values import Color
from printkit.text.style import BODY_SIZE, Style

CHART_HEIGHT = 75.0
COLUMNS = ("players", "average", "half-end", "most-end", "seats")


class _Findings(NamedTuple):
    game: Game
    outcomes: list[Outcome]


@dataclass(frozen=True)
class Playtest(Block):
    """For the teacher: what the layout's game practices, how long it takes, and a chart. All is computed."""

    reads_others: ClassVar[bool] = True

    players: tuple[int, ...] = field(
        (), "A row of the table for each; the chart shows the first.", low=1, high=MOST_PLAYERS, main=True
    )
    color: Color = field(NAMED["blue"], "For the chart's bars.")

    def prepare(self, build: Build) -> _Findings:
        game = game_of(build)
        # By the layout's own seed, so that every copy gives the same figures.
        trials = [
            Trial(players, build.layout.seed) for players in dict.fromkeys(self.players or game.block.usual_players)
        ]
        return _Findings(game, [build.once(Game.play, game, trial) for trial in trials])

    def lay_out(self, findings: _Findings, area: Area, pen: Pen) -> list[Frame]:
        (game, outcomes), say = findings, pen.say
        first = outcomes[0]

        def headed(heading: str, *below: Frame, values: tuple[str, ...] = ()) -> Frame:
            text = Markdown(f"## {SLOT}" + f"\n- {SLOT}" * len(values), (heading, *values), self.place())
            return stacked(
                [prose(text, area.width, pen, Style(max(BODY_SIZE, pen.caption_size))), *below], area.width, 2.5
            )

        def note(text: str) -> Frame:
            return prose(plain(text, self.place()), area.width, pen, Style(9, longest_line=150))

        header = tuple(plain(say(word), self.place()) for word in COLUMNS)
        rows = tuple(tuple(plain(cell, self.place()) for cell in _cells(outcome, pen)) for outcome in outcomes)
        (table,) = plain_table(header, rows).frames(Area(area.width), pen)
        parts = [
            headed(say("practices"), values=(*game.block.skills(game.content, pen.words), say("skill-turns"))),
            headed(say("how-long"), table, note(_method(findings, pen))),
            headed(
                say("chart", players=first.players),
                self._chart(first, area.width, pen),
                note(say(f"chart-{first.unit}")),
            ),
        ]
        return flow(parts, area, 7)

    def _chart(self, outcome: Outcome, width: float, pen: Pen) -> Frame:
        _, bars = outcome.rolls.histogram(24)
        names = [*map(str, list(bars)[:-1]), f"{max(bars)}+"]
        chart = bar_chart(
            dict(zip(names, bars.values(), strict=True)),
            Size(width, CHART_HEIGHT),
            self.color,
            lambda text: pen.typesetter.label(text, Style(8.5)),
            pen.words,
        )
        return figure(chart, f"A bar chart: half of all games end within {outcome.rolls.median} {outcome.unit}")


def _cells(outcome: Outcome, pen: Pen) -> list[str]:
    lengths = (outcome.rolls.mean, outcome.rolls.median, outcome.rolls.p90)
    cells = [
        pen.say(f"length-{outcome.unit}", count=f"{each:,.0f}", minutes=f"{max(1, outcome.minutes(each)):,.0f}")
        for each in lengths
    ]
    wins = outcome.wins if len(outcome.wins) <= 6 else [min(outcome.wins), max(outcome.wins)]
    return [
        str(outcome.players),
        *cells,
        (", " if len(outcome.wins) <= 6 else " – ").join(f"{share:.0%}" for share in wins),
    ]


def _method(findings: _Findings, pen: Pen) -> str:
    game, outcomes = findings
    games = min((outcome.games for outcome in outcomes if outcome.games), default=0)
    sentences = [pen.say("pace", seconds=outcomes[0].seconds_per_roll)]
    sentences.append(pen.say("simulated", games=f"{games:,}") if games else pen.say("solved"))
    if unfinished := max(outcome.stuck + outcome.cut_off for outcome in outcomes):
        sentences.append(pen.say("unfinished", share=f"{unfinished:.1%}"))
    return " ".join([*sentences, *game.block.assumptions(pen.words)])
