"""Simulates games of bingo in which the entries are called at random."""

from collections.abc import Iterator

from printkit.activities.bingo.rules.deal import FREE, Deal, lines_of
from printkit.core.rng import Stream
from printkit.play.outcome import Highlight, Measure, Outcome
from printkit.play.simulation import USUAL_GAMES, Playthrough, Trial, simulate

SECONDS_PER_CALL = 15


def playtest(dealt: Deal, trial: Trial) -> Outcome:
    """Simulates games with the first `trial.players` cards. In a tie, a random one of the tied cards wins."""
    ties = [0]
    in_play = dealt._replace(cards=dealt.cards[: trial.players])
    usual_games = max(500, min(USUAL_GAMES, 600_000 // trial.players, 3_000_000 // dealt.entries))
    outcome = simulate(_games(in_play, trial.stream("bingo"), ties), trial, SECONDS_PER_CALL, usual_games)
    tie = ties[0] / outcome.games
    remarks = (
        Measure("Chance of a tie for the first win", tie, is_share=True),
        f"Each card's chance to win: {min(outcome.wins):.1%} to {max(outcome.wins):.1%}",
    )
    details = {"calls": outcome.rolls.as_data(), "tie": tie}
    highlights = [Highlight("Chance of a tie: {value}.", tie, is_share=True)]
    return outcome._replace(unit="calls", has_seats=False, details=details, remarks=remarks, highlights=highlights)


def _games(dealt: Deal, stream: Stream, ties: list[int]) -> Iterator[Playthrough]:
    """Yields random games without end, and counts in `ties[0]` those in which several cards win at once."""
    # A set of cards is a bit mask, so that one call marks all cards at once.
    lines = lines_of(dealt.side)
    # For each entry: the cards that have it in each cell. The extra item at the end is for FREE, which is -1.
    cards_by_cell: list[dict[int, int]] = [{} for _ in range(dealt.entries + 1)]
    for number, card in enumerate(dealt.cards):
        for cell, entry in enumerate(card):
            cards_by_cell[entry][cell] = cards_by_cell[entry].get(cell, 0) | 1 << number
    marked_at_start = [cards_by_cell[FREE].get(cell, 0) for cell in range(dealt.side**2)]
    pile = list(range(dealt.entries))
    while True:
        marked = list(marked_at_start)
        for call in range(dealt.entries):
            drawn = stream.between(call, dealt.entries - 1)
            pile[call], pile[drawn] = pile[drawn], pile[call]
            for cell, cards in cards_by_cell[pile[call]].items():
                marked[cell] |= cards
            # The cards with at least one line, with at least two, and with all.
            one, two, every = 0, 0, -1
            for line in lines:
                complete = -1
                for cell in line:
                    if not (complete := complete & marked[cell]):
                        break
                one, two, every = one | complete, two | (one & complete), every & complete
            if winners := {"line": one, "two-lines": two, "full": every}[dealt.win]:
                ties[0] += winners.bit_count() > 1
                numbers = [number for number in range(winners.bit_length()) if winners >> number & 1]
                yield Playthrough(call + 1, call + 1, stream.choice(numbers))
                break
