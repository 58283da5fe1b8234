"""Places ladders and slides so that a race takes a given number of rolls, on average."""

from collections.abc import Mapping

from printkit.core.rng import Stream

FACES = 6
# The mean length is computed round by round for at most this many rounds, and estimated from there on.
ROUNDS_FOLLOWED = 45
# The computation ends early once only this share of games is unfinished.
TAIL = 0.002
# The search stops when the mean length is off by no more than this share, or after CHANGES_TRIED changes.
CLOSE_ENOUGH = 0.03
CHANGES_TRIED = 400
SQUARES_PER_JUMP, FEWEST_JUMPS, MOST_JUMPS = 7, 3, 7
# A jump spans at least this many squares, since a shorter one would look like an ordinary step.
SHORTEST_JUMP = 4
# A jump's ends are at most this many widths of a square apart sideways.
MOST_LEAN = 1.3
# A jump rises by at most this many widths of a square, unless the search is slow to find a board.
USUAL_RISE = 2.6
# Two jumps keep this many widths of a square apart.
CLEARANCE = 0.9
# A small board may need up to this many extra jumps for a long game.
MOST_EXTRA_JUMPS = 3
TRIES_PER_JUMP = 60
# A jump is given as the square where it starts and the square where it ends.
Jump = tuple[int, int]


def mean_rolls(squares: int, jumps: Mapping[int, int], players: int) -> float:
    """Returns the mean number of rolls, by all players, until the first of them finishes."""
    ends = [[jumps.get(at + roll, at + roll) for roll in range(1, FACES + 1)] for at in range(squares)]
    chances, unfinished, rolls = {1: 1.0}, 1.0, 0.0
    for _ in range(ROUNDS_FOLLOWED):
        after: dict[int, float] = {}
        for at, chance in chances.items():
            for end in ends[at]:
                if end < squares:
                    after[end] = after.get(end, 0) + chance / FACES
        chances, before, unfinished = after, unfinished, sum(after.values())
        # A player rolls in this round if the earlier players are unfinished after it, and all others were unfinished
        # before it.
        rolls += (in_round := sum(unfinished**seat * before ** (players - seat) for seat in range(players)))
        if unfinished**players < TAIL:
            return rolls
    # By now, games end at a steady rate.
    going_on = (unfinished / before) ** players
    return rolls + in_round * going_on / max(1 - going_on, 1e-9)


def place_jumps(centers: Mapping[int, complex], players: int, rolls: float, stream: Stream) -> dict[int, int]:
    """Searches for the ladders and slides with which a game's mean length comes closest to `rolls`.

    `centers` says where each square lies, in widths of a square.
    """
    squares = len(centers)
    count = max(FEWEST_JUMPS, min(MOST_JUMPS, squares // SQUARES_PER_JUMP))
    spans = [
        (low, high)
        for low in range(2, squares)
        for high in range(low + SHORTEST_JUMP, squares)
        if abs((offset := centers[high] - centers[low]).real) <= MOST_LEAN and abs(offset.imag) > 0.5
    ]

    def with_another_jump(jumps: list[Jump], is_ladder: bool, rise: float) -> list[Jump]:
        for _ in range(TRIES_PER_JUMP):
            low, high = stream.choice(spans)
            jump = (low, high) if is_ladder else (high, low)
            if abs((centers[high] - centers[low]).imag) <= rise and all(
                _are_apart(jump, each, centers) for each in jumps
            ):
                return [*jumps, jump]
        return jumps

    def relative_error(tried: list[Jump]) -> float:
        return abs(mean_rolls(squares, dict(tried), players) / rolls - 1)

    jumps: list[Jump] = []
    for index in range(count):
        jumps = with_another_jump(jumps, index % 2 == 0, USUAL_RISE)
    least_error = relative_error(jumps)
    for change in range(CHANGES_TRIED):
        if least_error <= CLOSE_ENOUGH:
            break
        tried = stream.shuffled(jumps)[stream.between(1, 2) :]
        # Late in the search, the rules loosen to allow extra jumps, longer jumps and as few as one ladder. One ladder
        # always stays, since a board of nothing but slides is no fun.
        is_late = change > CHANGES_TRIED // 4
        for _ in range(len(tried), count + (stream.below(MOST_EXTRA_JUMPS + 1) if is_late else 0)):
            tried = with_another_jump(
                tried, _wants_ladder(tried, 1 if is_late else count // 2, stream), squares if is_late else USUAL_RISE
            )
        if len({start < end for start, end in tried}) == 2 and (error := relative_error(tried)) < least_error:
            jumps, least_error = tried, error
    return dict(sorted(jumps))


def _wants_ladder(jumps: list[Jump], fewest: int, stream: Stream) -> bool:
    """Says whether to add a ladder rather than a slide. It is random once there are `fewest` of each."""
    ladders = sum(start < end for start, end in jumps)
    return ladders < fewest or (len(jumps) - ladders >= fewest and bool(stream.below(2)))


def _are_apart(one: Jump, other: Jump, centers: Mapping[int, complex]) -> bool:
    """Says whether two jumps keep clear of each other, so that they neither cross nor share a square."""
    points, other_points = (
        [centers[start] + (centers[end] - centers[start]) * step / 6 for step in range(7)]
        for start, end in (one, other)
    )
    return all(abs(point - near) >= CLEARANCE for point in points for near in other_points)
