"""Defines the block `the-board`, which prints the goals and lets the game be playtested."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from printkit.activities.the_board.rules import THROWS_FOR_PIECE, USUAL_GOALS, playtest
from printkit.block.build import Build
from printkit.block.playable import MOST_PLAYERS, Playable
from printkit.core.frame import EMPTY, Frame
from printkit.core.words import Words
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain
from printkit.draw.tables import plain_table
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field

Goals = dict[int, int]


@dataclass(frozen=True)
class TheBoard(Playable[Goals]):
    """The table of how many pieces win a round of The Board. The playtest plays to these goals."""

    hint_if_endless: ClassVar[str] = "play to fewer pieces"

    goals: dict[int, int] = field(USUAL_GOALS, "For each number of players, the pieces that win a round.")
    show_table: bool = field(
        True, "Whether to print the table. Without it, the block only gives the playtest its goals."
    )

    def check(self) -> None:
        if not self.goals:
            raise self.mistake("goals", "there are no goals", "write them as {3: 7, 4: 6, 5: 5}")
        for players, goal in self.goals.items():
            if not 2 <= players <= MOST_PLAYERS:
                raise self.mistake("goals", f"there is a goal for {players} playing", f"choose 2 to {MOST_PLAYERS}")
            if not 1 <= goal <= len(THROWS_FOR_PIECE):
                raise self.mistake(
                    "goals", f"nobody can win with {goal} pieces", f"choose 1 to {len(THROWS_FOR_PIECE)}"
                )

    @property
    def possible_players(self) -> Sequence[int]:
        return sorted(self.goals)

    @property
    def usual_players(self) -> Sequence[int]:
        return self.possible_players

    @property
    def is_blank(self) -> bool:
        return not self.show_table

    def prepare(self, build: Build) -> Goals:
        return self.goals

    def lay_out(self, goals: Goals, area: Area, pen: Pen) -> list[Frame]:
        if not self.show_table:
            return [EMPTY]
        header = (plain(pen.say("players"), self.place()), plain(pen.say("goal"), self.place()))
        rows = tuple(tuple(plain(str(number), self.place()) for number in pair) for pair in goals.items())
        return plain_table(header, rows, align="center").frames(area, pen)

    def play(self, goals: Goals, trial: Trial) -> Outcome:
        return playtest(goals[trial.players], trial)

    def skills(self, goals: Goals, words: Words) -> list[str]:
        return [words.say("skill-add"), words.say("skill-chance")]

    def assumptions(self, words: Words) -> list[str]:
        return [words.say("strategy")]
