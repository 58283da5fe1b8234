"""Places ladders and slides so that a race takes a given number of rolls, on average."""

from collections.abc import Mapping

from printkit.core.rng import Stream

FACES = 6
# The mean is followed until this share of games is left.
TAIL = 0.002
CLOSE_ENOUGH, CHANGES_TRIED = 0.03, 400
SQUARES_PER_JUMP, FEWEST_JUMPS, MOST_JUMPS = 7, 3, 7
# A shorter jump could not be told from a step. One over more than this share of the track is the last resort.
SHORTEST_JUMP, USUAL_REACH = 5, 0.5


def mean_rolls(squares: int, jumps: Mapping[int, int], players: int, most: float) -> float:
    """Until the first of the players is home. It gives up once the mean is past `most`."""
    ends = [[jumps.get(at + roll, at + roll) for roll in range(1, FACES + 1)] for at in range(squares)]
    chances, away, rolls = {1: 1.0}, 1.0, 0.0
    while away**players > TAIL and rolls < most:
        after: dict[int, float] = {}
        for at, chance in chances.items():
            for end in ends[at]:
                if end < squares:
                    after[end] = after.get(end, 0) + chance / FACES
        chances, before, away = after, away, sum(after.values())
        # A seat rolls if those before it are still away after this round, and the others were before it.
        rolls += sum(away**seat * before ** (players - seat) for seat in range(players))
    return rolls


def place_jumps(squares: int, players: int, rolls: float, stream: Stream) -> dict[int, int]:
    """The best that a bounded search finds. There is always a ladder, and always a slide."""
    count = max(FEWEST_JUMPS, min(MOST_JUMPS, squares // SQUARES_PER_JUMP))
    jumps: list[tuple[int, int]] = []
    for index in range(count):
        jumps += _another(squares, jumps, index % 2 == 0, USUAL_REACH, stream)

    def miss(tried: list[tuple[int, int]]) -> float:
        return abs(mean_rolls(squares, dict(tried), players, 2 * rolls) / rolls - 1)

    best = miss(jumps)
    for change in range(CHANGES_TRIED):
        if best <= CLOSE_ENOUGH:
            break
        kept = stream.shuffled(jumps)[1:]
        ladders = sum(start < end for start, end in kept)
        # A board of nothing but slides is no fun, so that is a last resort.
        fewest = 1 if change > CHANGES_TRIED / 2 else count // 3
        is_ladder = ladders < fewest or (len(kept) - ladders >= fewest and bool(stream.below(2)))
        tried = kept + _another(squares, kept, is_ladder, USUAL_REACH + change / 100, stream)
        if len(tried) == len(jumps) and (its := miss(tried)) < best:
            jumps, best = tried, its
    return dict(sorted(jumps))


def _another(
    squares: int, jumps: list[tuple[int, int]], is_ladder: bool, reach: float, stream: Stream
) -> list[tuple[int, int]]:
    """One that shares no square with the others, or none if there is no room."""
    free = [square for square in range(2, squares) if all(square not in jump for jump in jumps)]
    spans = [(low, high) for low in free for high in free if SHORTEST_JUMP <= high - low <= reach * squares]
    # Six slides in a row could not be passed, and three are a misery.
    starts = {start for start, _ in jumps}
    choices = [span if is_ladder else span[::-1] for span in spans]
    choices = [jump for jump in choices if not {jump[0] - 1, jump[0] + 1} & starts]
    return [stream.choice(choices)] if choices else []
