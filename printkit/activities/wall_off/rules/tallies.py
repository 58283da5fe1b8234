"""Plays many games on one board, and counts what happens."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.bots import Turn, careful, greedy, play, scores
from printkit.activities.wall_off.rules.referee import Referee
from printkit.core.rng import Stream


class Arena(NamedTuple):
    """An arena is a board together with the rule for its edge."""

    board: Board
    code: str
    has_walled_edge: bool


class Series(NamedTuple):
    """A series is a batch of games on one board. `first` is the number of its first game within the whole playtest."""

    arena: Arena
    players: int
    seed: str
    first: int
    games: int

    def stream(self, name: str) -> Stream:
        return Stream(self.seed, "playtest", name, self.arena.code, self.players, self.first)


class BoardTally:
    def __init__(self, players: int) -> None:
        # Each counter maps a value to the number of games that had it: a game's turns, its claimed tiles, its turns
        # that claimed land, and the turn of its first claim, if it had any.
        self.turns: Counter[int] = Counter()
        self.claimed: Counter[int] = Counter()
        self.claims: Counter[int] = Counter()
        self.first_claim: Counter[int] = Counter()
        self.wins = [0.0] * players
        self.shared_wins = 0
        self._game_with_claims: dict[int, list[Turn]] = {}

    def add(self, game: list[Turn]) -> None:
        tiles = scores(game, len(self.wins))
        claims = [number for number, turn in enumerate(game, 1) if turn.won]
        self.turns[len(game)] += 1
        self.claimed[sum(tiles)] += 1
        self.claims[len(claims)] += 1
        self.first_claim.update(claims[:1])
        self.wins = [so_far + share for so_far, share in zip(self.wins, _shares_of_win(tiles), strict=True)]
        self.shared_wins += tiles.count(max(tiles)) > 1
        self._game_with_claims.setdefault(len(claims), game)

    def typical_game(self) -> list[Turn]:
        """Returns the first game whose number of claims is nearest to the mean."""
        mean = sum(self.claims.elements()) / self.claims.total()
        return self._game_with_claims[min(self.claims, key=lambda claims: abs(claims - mean))]


# The games are cached, since the teacher's page is built again for each paper and each preview.
@lru_cache(maxsize=32)
def greedy_games(series: Series) -> list[list[Turn]]:
    referee, stream = _referee(series.arena), series.stream("wall-off")
    return [play(referee, [greedy] * series.players, stream) for _ in range(series.games)]


def careful_wins(series: Series) -> list[float]:
    """Returns the careful player's share of the win in each game.

    The careful player moves on by one seat with each game, and all other players are greedy.
    """
    referee, stream, players = _referee(series.arena), series.stream("wall-off, careful"), series.players
    shares = []
    for number in range(series.first, series.first + series.games):
        bots = [careful if seat == number % players else greedy for seat in range(players)]
        shares.append(_shares_of_win(scores(play(referee, bots, stream), players))[number % players])
    return shares


# The teacher's page plays on a small and a large board in turns, and a referee gets quicker with use.
@lru_cache(maxsize=2)
def _referee(arena: Arena) -> Referee:
    return Referee(arena.board, arena.has_walled_edge)


def _shares_of_win(tiles: list[int]) -> list[float]:
    """Returns each player's share of the win, given the tiles that each has claimed. Tied winners share equally."""
    most = max(tiles)
    return [1 / tiles.count(most) if count == most else 0 for count in tiles]
