"""Defines what a block offers so that it can be playtested, and finds a layout's game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from printkit.block.base import Block, Content
from printkit.block.build import Build
from printkit.block.keys import HasKey
from printkit.block.kinds import KINDS, class_of
from printkit.core.frame import Frame
from printkit.core.hints import Flag, Wording
from printkit.core.problems import Place, mistake
from printkit.core.words import Words
from printkit.draw.pen import Pen
from printkit.play.outcome import Outcome
from printkit.play.simulation import NeverEnds, Trial

# What `play` is given: one block's content, or the block and content of every board of a kind.
Played = TypeVar("Played")
MOST_PLAYERS = 12


@dataclass(frozen=True)
class GameBlock(Block[Content], Generic[Content, Played]):
    """This declares what a playtest asks of a block. A kind of block derives from Playable or PlayableBoard."""

    hint_if_endless: ClassVar[str] = "change the rules so that a game can end"
    has_careful_player: ClassVar[bool] = False

    def play(self, content: Played, trial: Trial) -> Outcome:
        raise NotImplementedError

    @property
    def possible_players(self) -> Sequence[int]:
        return range(1, MOST_PLAYERS + 1)

    @property
    def usual_players(self) -> Sequence[int]:
        """A playtest tries these numbers of players, unless it is given others."""
        return (2,)

    def skills(self, content: Played, words: Words) -> list[str]:
        """Returns the skills that the game practices, for the teacher's page."""
        return []

    def assumptions(self, words: Words) -> list[str]:
        """Returns the sentences that the teacher's page adds about how the computer played."""
        return []

    def exhibits(
        self, content: Played, outcomes: Sequence[Outcome], width: float, pen: Pen
    ) -> list[tuple[str, list[Frame]]]:
        """Draws the extra parts that this game adds to the teacher's page. Returns a heading and frames for each."""
        return []

    def add_warnings(self, content: Played, players: int, build: Build) -> None:
        """Warns of anything that may spoil the game without making it unplayable."""


class Playable(GameBlock[Content, Content]):
    """A playable block has a game's rules as its content."""


class PlayableBoard(HasKey[Content], GameBlock[Content, Played]):
    """Such a block is one of many boards for the same rules. It is played only in a layout with no other game.

    All boards of the kind are one game: `play` is given each one's block and content.
    """


@dataclass(frozen=True)
class Game:
    """A game is a block to playtest, with its content.

    Games are equal if they are written at the same place in the layout, so all repeats and copies share one playtest
    and print the same figures.
    """

    written_at: tuple[str | int, ...]
    block: GameBlock[Any, Any] = field(compare=False)
    content: Any = field(compare=False)

    @property
    def place(self) -> Place:
        return self.block.place()

    def play(self, trial: Trial) -> Outcome:
        if trial.players not in (possible := self.block.possible_players):
            is_range = len(possible) > 1 and len(possible) == possible[-1] - possible[0] + 1
            counts = f"{possible[0]} to {possible[-1]}" if is_range else " or ".join(map(str, possible))
            hint = "choose a number in that range" if is_range else "choose such a number"
            raise mistake(f"this game is for {counts} players, not {trial.players}", self.place, hint)
        try:
            return self.block.play(self.content, trial)
        except NeverEnds as error:
            raise mistake(f"no game finished: {error}", self.place, self.block.hint_if_endless) from None


def _game_of_boards(build: Build) -> Game:
    """Returns one game made of all the boards of the first board's kind."""
    # A page that numbered copies share gives the figures of the boards that the first copy prints.
    of_first_copy = (
        build.class_directories[0].find(PlayableBoard) if build.class_directories and not build.pupils else []
    )
    boards = [each for each in of_first_copy if each.is_printed] or build.directory.find(PlayableBoard)
    if not boards:
        kinds = ", ".join(f"'{kind}'" for kind in KINDS if issubclass(class_of(kind), GameBlock))
        hint = f"a playtest needs one of these blocks, in a section that repeats at least once: {kinds}"
        raise build.not_found("this layout has no game to playtest", Place(build.layout.place().file), hint)
    block = boards[0].block
    alike = [(each.block, each.content) for each in boards if each.block.kind == block.kind]
    return Game(block.place().position, block, alike)


def game_of(build: Build) -> Game:
    """Returns the layout's first `Playable` game or, if it has none, the game that its `PlayableBoard`s make."""
    found = build.directory.find(Playable)
    if not found:
        return _game_of_boards(build)
    first = found[0].block
    if others := [each.block for each in found if each.block.place() != first.place()]:
        where = "" if first.place().file == others[0].place().file else f" of '{first.place().file}'"
        message = f"only the first game, on line {first.place().line}{where}, is playtested"
        hint = Wording("choose another section with ", Flag("only"))
        build.problems.warn(message, others[0].place(), hint)
    return Game(first.place().position, first, found[0].content)
