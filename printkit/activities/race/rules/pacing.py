"""Places ladders and slides so that a race takes a given number of rolls, on average."""

from collections.abc import Mapping

from printkit.core.rng import Stream

FACES = 6
# The mean is followed for so many rounds, or until this share of games is left.
ROUNDS_FOLLOWED, TAIL = 45, 0.002
CLOSE_ENOUGH, CHANGES_TRIED = 0.03, 400
SQUARES_PER_JUMP, FEWEST_JUMPS, MOST_JUMPS = 7, 3, 7
# A shorter jump could not be told from a step.
SHORTEST_JUMP = 4
# In widths of a square: how far a jump may lean sideways, how far it usually rises, and its distance from others.
MOST_LEAN, USUAL_RISE, CLEARANCE = 1.3, 2.6, 0.9
# A small board may need this many further jumps for a long game.
MORE_JUMPS = 3
JUMPS_DRAWN = 60
Jump = tuple[int, int]


def mean_rolls(squares: int, jumps: Mapping[int, int], players: int) -> float:
    """Returns the mean number of rolls, by all players, until the first of them finishes."""
    ends = [[jumps.get(at + roll, at + roll) for roll in range(1, FACES + 1)] for at in range(squares)]
    chances, away, rolls = {1: 1.0}, 1.0, 0.0
    for _ in range(ROUNDS_FOLLOWED):
        after: dict[int, float] = {}
        for at, chance in chances.items():
            for end in ends[at]:
                if end < squares:
                    after[end] = after.get(end, 0) + chance / FACES
        chances, before, away = after, away, sum(after.values())
        # A seat rolls if those before it are still away after this round, and the others were before it.
        rolls += (in_round := sum(away**seat * before ** (players - seat) for seat in range(players)))
        if away**players < TAIL:
            return rolls
    # By now, games end at a steady rate.
    going_on = (away / before) ** players
    return rolls + in_round * going_on / max(1 - going_on, 1e-9)


def place_jumps(centers: Mapping[int, complex], players: int, rolls: float, stream: Stream) -> dict[int, int]:
    """Searches for the ladders and slides with which a game comes closest to that many rolls.

    `centers` says where each square lies, in widths of a square.
    """
    squares = len(centers)
    count = max(FEWEST_JUMPS, min(MOST_JUMPS, squares // SQUARES_PER_JUMP))
    spans = [
        (low, high)
        for low in range(2, squares)
        for high in range(low + SHORTEST_JUMP, squares)
        if abs((way := centers[high] - centers[low]).real) <= MOST_LEAN and abs(way.imag) > 0.5
    ]

    def with_another(jumps: list[Jump], is_ladder: bool, rise: float) -> list[Jump]:
        for _ in range(JUMPS_DRAWN):
            low, high = stream.choice(spans)
            jump = (low, high) if is_ladder else (high, low)
            if abs((centers[high] - centers[low]).imag) <= rise and all(
                _are_apart(jump, each, centers) for each in jumps
            ):
                return [*jumps, jump]
        return jumps

    def miss(tried: list[Jump]) -> float:
        return abs(mean_rolls(squares, dict(tried), players) / rolls - 1)

    jumps: list[Jump] = []
    for index in range(count):
        jumps = with_another(jumps, index % 2 == 0, USUAL_RISE)
    best = miss(jumps)
    for change in range(CHANGES_TRIED):
        if best <= CLOSE_ENOUGH:
            break
        tried = stream.shuffled(jumps)[stream.between(1, 2) :]
        # A board of nothing but slides is no fun, so a single ladder is a last resort too.
        is_late = change > CHANGES_TRIED // 4
        for _ in range(len(tried), count + (stream.below(MORE_JUMPS + 1) if is_late else 0)):
            tried = with_another(
                tried, _wants_ladder(tried, 1 if is_late else count // 2, stream), squares if is_late else USUAL_RISE
            )
        if len({start < end for start, end in tried}) == 2 and (its := miss(tried)) < best:
            jumps, best = tried, its
    return dict(sorted(jumps))


def _wants_ladder(jumps: list[Jump], fewest: int, stream: Stream) -> bool:
    """Says whether the next jump is a ladder. Each kind first gets its `fewest`, and then chance decides."""
    ladders = sum(start < end for start, end in jumps)
    return ladders < fewest or (len(jumps) - ladders >= fewest and bool(stream.below(2)))


def _are_apart(one: Jump, other: Jump, centers: Mapping[int, complex]) -> bool:
    """Says whether two jumps keep clear of each other, so that they neither cross nor share a square."""
    mine, its = (
        [centers[start] + (centers[end] - centers[start]) * step / 6 for step in range(7)]
        for start, end in (one, other)
    )
    return all(abs(point - near) >= CLEARANCE for point in mine for near in its)
