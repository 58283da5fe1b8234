from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from printkit.activities.the_board.rules import USUAL_GOALS, WAYS, playtest
from printkit.block.build import Build
from printkit.block.playable import MOST_PLAYERS, Playable
from printkit.core.frame import Frame
from printkit.core.words import Words
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain
from printkit.draw.tables import plain_table
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field
from printkit.spec.source import Items, Node, Pairs, Scalar

Goals = dict[int, int]


@dataclass(frozen=True)
class TheBoard(Playable[Goals]):
    """The table of how many pieces win a round of The Board. The playtest plays to these goals."""

    hint_if_endless: ClassVar[str] = "play to fewer pieces"

    goals: dict[int, int] = field(USUAL_GOALS, "For each number of players, the pieces that win a round.")

    def check(self) -> None:
        if not self.goals:
            raise self.mistake("goals", "there are no goals", "write them as {3: 7, 4: 6, 5: 5}")
        for players, goal in self.goals.items():
            if not 2 <= players <= MOST_PLAYERS:
                raise self.mistake("goals", f"there is a goal for {players} playing", f"choose 2 to {MOST_PLAYERS}")
            if not 1 <= goal <= len(WAYS):
                raise self.mistake("goals", f"nobody can win with {goal} pieces", f"choose 1 to {len(WAYS)}")

    @property
    def possible_players(self) -> Sequence[int]:
        return sorted(self.goals)

    @property
    def usual_players(self) -> Sequence[int]:
        return self.possible_players

    def prepare(self, build: Build) -> Goals:
        if self.value_node("goals") is None:
            self._warn_of_other_goals(build)
        return self.goals

    def lay_out(self, goals: Goals, area: Area, pen: Pen) -> list[Frame]:
        header = (plain(pen.say("players"), self.place()), plain(pen.say("goal"), self.place()))
        rows = tuple(tuple(plain(str(number), self.place()) for number in pair) for pair in goals.items())
        return plain_table(header, rows, align="center").frames(area, pen)

    def play(self, goals: Goals, trial: Trial) -> Outcome:
        return playtest(goals[trial.players], trial)

    def skills(self, goals: Goals, words: Words) -> list[str]:
        return [words.say("skill-add"), words.say("skill-chance")]

    def assumptions(self, words: Words) -> list[str]:
        return [words.say("strategy")]

    def _warn_of_other_goals(self, build: Build) -> None:
        """A layout with only the key `game` shows its goals in an ordinary table, which may have been edited."""
        for rows in _table_rows(build.layout.node):
            goals = _as_goals(rows)
            if goals.keys() & self.goals.keys() and goals != self.goals:
                message = f"the playtest plays to the usual goals, {self.goals}, and not to those in this table"
                build.problems.warn(message, rows.place, f"replace the table by 'the-board: {{goals: {goals}}}'")


def _table_rows(node: Node) -> Iterator[Items]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _table_rows(item)
    elif isinstance(node, Pairs):
        for key, (_, value) in node.pairs.items():
            yield from [value] if key in ("rows", "table") and isinstance(value, Items) else _table_rows(value)


def _as_goals(rows: Items) -> Goals:
    """Empty unless each row is two small numbers."""
    goals = {}
    for row in rows.items:
        cells = [cell.text for cell in row.items if isinstance(cell, Scalar)] if isinstance(row, Items) else []
        if len(cells) != 2 or not all(cell.isdecimal() and len(cell) <= 2 for cell in cells):
            return {}
        goals[int(cells[0])] = int(cells[1])
    return goals
