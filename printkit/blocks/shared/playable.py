"""Finds a layout's game, and plays it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.blocks.shared.base import Block, Context
from printkit.core.problems import Place, mistake
from printkit.games import the_board
from printkit.games.outcome import NeverEnds, Outcome, Trial

MOST_PLAYERS = 12


@dataclass(frozen=True)
class Playable(Block):
    """A block that holds a game's rules."""

    is_playable: ClassVar[bool] = True

    def play(self, trial: Trial, context: Context) -> Outcome:
        raise NotImplementedError

    def seats(self, context: Context) -> tuple[range, tuple[int, ...]]:
        """The numbers of players that are possible, and those that a playtest tries unless told."""
        return range(1, MOST_PLAYERS + 1), (2,)

    def warn_of_doubts(self, players: int, context: Context) -> None:
        """Warns of what may spoil a game that can be played."""


class Game(NamedTuple):
    block: Playable | None
    place: Place
    possible_players: range
    usual_players: tuple[int, ...]
    rules: Callable[[Trial], Outcome]

    def play(self, trial: Trial) -> Outcome:
        if trial.players not in (possible := self.possible_players):
            message = f"this game is for {possible[0]} to {possible[-1]} players, not {trial.players}"
            raise mistake(message, self.place, "choose a number in that range")
        try:
            return self.rules(trial)
        except NeverEnds as error:
            hint = "'printkit check' says what is wrong with the rules; a pawn that waits needs another to free it"
            raise mistake(f"no game finished: {error}", self.place, hint) from None


def game_of(context: Context) -> Game:
    layout = context.job.layout
    if layout.game:
        players = range(min(the_board.GOALS), max(the_board.GOALS) + 1)
        return Game(None, layout.place("game"), players, tuple(players), the_board.playtest)
    found = context.find(Playable)
    if not found:
        context.job.problems.raise_errors()
        hint = "a playtest needs a 'track' or 'bingo' block, or the key 'game'"
        raise mistake("this layout has no game to playtest", Place(layout.place().file), hint)
    block, its_context = found[0]
    if others := [other for other, _ in found if other.place()[:3] != block.place()[:3]]:
        message = f"only the first game, on line {block.place().line}, is playtested"
        context.job.problems.warn(message, others[0].place(), "choose another section with --only")
    return Game(block, block.place(), *block.seats(its_context), lambda trial: block.play(trial, its_context))


def fewest_players(context: Context) -> int:
    """By the layout's `players`, or else 2."""
    stated = re.search("[0-9]{1,3}", context.job.layout.players)
    return max(1, int(stated[0])) if stated else 2
