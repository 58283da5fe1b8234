from collections.abc import Iterator
from dataclasses import dataclass

from printkit.art.chart import bar_chart
from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.playable import MOST_PLAYERS, Game, game_of
from printkit.blocks.shared.prose import plain, prose
from printkit.blocks.shared.races import RaceBlock
from printkit.blocks.shared.stacking import flow
from printkit.blocks.shared.tables import Ruled
from printkit.core.frame import Frame, figure, stacked
from printkit.core.geometry import Size
from printkit.core.paint import NAMED
from printkit.games.outcome import Outcome, Trial
from printkit.spec.fields import field
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.values import Color
from printkit.text.style import Style

CHART_HEIGHT = 75.0
COLUMNS = ("players", "average", "half-end", "most-end", "seats")


@dataclass(frozen=True)
class Playtest(Block):
    """For the teacher: what the layout's game practices, how long it takes, and a chart. All is computed."""

    players: tuple[int, ...] = field(
        (), "A row of the table for each; the chart shows the first.", low=1, high=MOST_PLAYERS, main=True
    )
    color: Color = field(NAMED["blue"], "For the chart's bars.")

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        game, say = game_of(context), context.say
        outcomes = [
            self._outcome(game, players, context) for players in dict.fromkeys(self.players or game.usual_players)
        ]
        first = outcomes[0]

        def headed(heading: str, *below: Frame, values: tuple[str, ...] = ()) -> Frame:
            text = Markdown(f"## {SLOT}" + f"\n- {SLOT}" * len(values), (heading, *values), self.place())
            return stacked([prose(text, area.width, context, Style()), *below], area.width, 2.5)

        def note(text: str) -> Frame:
            return prose(plain(text, self.place()), area.width, context, Style(9, longest_line=150))

        header = tuple(plain(say(word), self.place()) for word in COLUMNS)
        rows = tuple(tuple(plain(cell, self.place()) for cell in _cells(outcome, context)) for outcome in outcomes)
        (table,) = Ruled(header, rows).frames(Area(area.width), context)
        parts = [
            headed(say("practices"), values=tuple(_skills(game, context))),
            headed(say("how-long"), table, note(_method(outcomes, context))),
            headed(
                say("chart", players=first.players),
                self._chart(first, area.width, context),
                note(say(f"chart-{first.unit}")),
            ),
        ]
        return flow(parts, area, 7)

    def _outcome(self, game: Game, players: int, context: Context) -> Outcome:
        # By the layout's own seed, so that every copy gives the same figures.
        trial = Trial(players, context.job.layout.seed)
        if trial not in (played := context.job.shared(dict[Trial, Outcome])):
            played[trial] = game.play(trial)
        return played[trial]

    def _chart(self, outcome: Outcome, width: float, context: Context) -> Frame:
        _, bars = outcome.rolls.histogram(24)
        names = [*map(str, list(bars)[:-1]), f"{max(bars)}+"]
        chart = bar_chart(
            dict(zip(names, bars.values(), strict=True)),
            Size(width, CHART_HEIGHT),
            self.color,
            lambda text: context.job.type.label(text, Style(8.5)),
        )
        return figure(chart, f"A bar chart: half of all games end within {outcome.rolls.median} {outcome.unit}")


def _cells(outcome: Outcome, context: Context) -> list[str]:
    lengths = (outcome.rolls.mean, outcome.rolls.median, outcome.rolls.p90)
    cells = [
        context.say(f"length-{outcome.unit}", count=f"{each:,.0f}", minutes=f"{max(1, outcome.minutes(each)):,.0f}")
        for each in lengths
    ]
    wins = outcome.wins if len(outcome.wins) <= 6 else [min(outcome.wins), max(outcome.wins)]
    return [
        str(outcome.players),
        *cells,
        (", " if len(outcome.wins) <= 6 else " – ").join(f"{share:.0%}" for share in wins),
    ]


def _method(outcomes: list[Outcome], context: Context) -> str:
    games = min((outcome.games for outcome in outcomes if outcome.games), default=0)
    sentences = [context.say("pace", seconds=outcomes[0].seconds_per_roll)]
    sentences.append(context.say("simulated", games=f"{games:,}") if games else context.say("solved"))
    if unfinished := max(outcome.stuck + outcome.cut_off for outcome in outcomes):
        sentences.append(context.say("unfinished", share=f"{unfinished:.1%}"))
    if "strategy" in outcomes[0].details:
        sentences.append(context.say("strategy"))
    return " ".join(sentences)


def _skills(game: Game, context: Context) -> Iterator[str]:
    say = context.say
    if isinstance(race := game.block, RaceBlock):
        yield say("skill-count", last=race.squares)
        if min(race.moves) < 0:
            yield say("skill-back")
        if race.finish != "reach":
            yield say("skill-exact")
        if race.special or race.jumps:
            yield say("skill-signs")
    elif game.block:
        yield say("skill-match")
    else:
        yield from (say("skill-add"), say("skill-chance"))
    yield say("skill-turns")
