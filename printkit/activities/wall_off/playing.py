"""Makes a board playable. The rules of play are imported only when used, so that a plain build stays quick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, NamedTuple

from printkit.activities.wall_off.landscape import Spacing, walls
from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.puzzle import Puzzle
from printkit.activities.wall_off.tile_art import Looks
from printkit.block.playable import PlayableBoard
from printkit.core.frame import Frame
from printkit.core.geometry import rectangle
from printkit.core.rng import Stream
from printkit.core.words import Words
from printkit.draw.pen import Pen
from printkit.play.outcome import Outcome
from printkit.play.simulation import Trial
from printkit.spec.fields import field


class Scene(NamedTuple):
    """Keeps a puzzle together with the looks of its tiles, since another layout may print the puzzle's answer key."""

    puzzle: Puzzle
    looks: Looks


Boards = Sequence[tuple["PlayedTiles", Scene]]


@dataclass(frozen=True)
class PlayedTiles(PlayableBoard[Scene, Boards]):
    has_careful_player: ClassVar[bool] = True

    pick: Literal["any", "lively"] = field("any", "A `lively` random board gives more claims in a game.")
    edge: Literal["open", "wall"] = field("open", "With `wall`, a wall is printed round the board, for a faster game.")

    def picked(self, ordinary: Callable[[Stream], Puzzle]) -> Callable[[Stream], Puzzle]:
        """Returns the generator that `pick` asks for, which may build on the generator of ordinary boards."""
        if self.pick == "any":
            return ordinary
        from printkit.activities.wall_off.rules.lively import lively_puzzle

        return partial(lively_puzzle, ordinary)

    def refuse_lively_pick(self) -> None:
        """Raises an error if `pick` is not `any`. It is called for a board that is not random."""
        if self.pick != "any":
            raise self.mistake("pick", "only a random board can be made lively", "remove 'pick', or 'code' and 'rows'")

    def with_edge(self, picture: Frame, board: Board, spacing: Spacing) -> Frame:
        if self.edge == "open":
            return picture
        return picture._replace(items=(*picture.items, walls(rectangle(0, 0, board.columns, board.rows), spacing)))

    @property
    def possible_players(self) -> Sequence[int]:
        return range(2, 7)

    def play(self, boards: Boards, trial: Trial) -> Outcome:
        from printkit.activities.wall_off.rules.playtest import playtest
        from printkit.activities.wall_off.rules.tallies import Arena

        arenas = (Arena(puzzle.board, puzzle.code, block.edge == "wall") for block, (puzzle, _) in boards)
        return playtest(list(dict.fromkeys(arenas)), trial)

    def skills(self, boards: Boards, words: Words) -> list[str]:
        return [words.say("skill-shapes"), words.say("skill-area")]

    def assumptions(self, words: Words) -> list[str]:
        return [words.say("greedy"), *([words.say("walled-edge")] if self.edge == "wall" else [])]

    def exhibits(
        self, boards: Boards, outcomes: Sequence[Outcome], width: float, pen: Pen
    ) -> list[tuple[str, list[Frame]]]:
        from printkit.activities.wall_off.exhibit import exhibit

        # The exhibit's sample game was played on the first board, so it needs that board's looks.
        _, first = boards[0]
        shown = exhibit(outcomes[0], first.looks, width, self.place(), pen)
        return [(pen.say("in-a-game", players=outcomes[0].players), [shown])]
