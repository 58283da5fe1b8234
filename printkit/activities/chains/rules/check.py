"""Checks a set of cards by playing it, from what the cards say."""

from collections.abc import Mapping, Sequence


def faults(cards: Sequence[tuple[str, str]], answer_to: Mapping[str, str]) -> list[str]:
    """Returns what is wrong with the loop.

    Each card is given as its answer and its question, in the order of printing.
    """
    holder = {has: index for index, (has, _) in enumerate(cards)}
    if len(holder) < len(cards):
        return ["an answer is on two cards"]
    played = [0]
    for _ in cards:
        if (answer := answer_to.get(cards[played[-1]][1])) not in holder:
            return ["no card has the answer to a question"]
        played.append(holder[answer])
    if played[-1] != 0 or len(set(played)) < len(cards):
        return ["the loop does not go through all cards and back to the start"]
    return ["the cards are printed in the order of play"] if played[:-1] == sorted(played[:-1]) else []
