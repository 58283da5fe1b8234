"""Finds the separator between cards in a text that does not have one card on each line, as Quizlet can export.

A card is one entry, and its two sides are the front and the back.
"""

import re
from collections.abc import Iterator

from printkit.core.hints import both
from printkit.core.problems import Place
from printkit.lists.guesses.signs import AMBIGUOUS_SIGN, Sign, common_signs, is_unusual, sign_between_sides
from printkit.lists.read.typed import ListText, pattern_of, pieces, split_once
from printkit.lists.table import Row

SAMPLE_LENGTH = 20_000


def split_into_cards(text: ListText) -> list[Row] | None:
    content, name, reading = text
    if reading.row_separator != "auto" or reading.separator == "none":
        return None
    if not text.is_typed and "\n" in content[:SAMPLE_LENGTH].strip():
        return None
    if not (found := next(_separators(content, reading.separator), None)):
        return None
    between_cards, (between_sides, is_sure) = found
    if is_sure:
        return split_once(pieces(content, between_cards, name), between_sides)
    if between_sides == "line":
        hint = "if each group is a front and its back, " + reading.how_to_set("separator", "line")
        reading.problems.warn("the lines stand in groups of two, and each is read as one entry", Place(name), hint)
        return text.lines()
    hint = both(reading.how_to_set("row-separator", between_cards), reading.how_to_set("separator", between_sides))
    message = "the line is read as several entries, each with both its parts"
    reading.problems.warn(message, Place(name), "to split them, " + hint)
    return pieces(content, between_cards, name)


def _separators(content: str, given: str) -> Iterator[tuple[str, Sign]]:
    """Yields each possible pair of a separator between cards and a sign between sides, the likeliest first.

    `given` is the user's setting `separator`.
    """
    sample, end = content[:SAMPLE_LENGTH].strip(), -1 if len(content) > SAMPLE_LENGTH else None
    lines = [line.strip() for line in sample.split("\n") if line.strip()]
    is_one_line, lines = len(lines) == 1, lines[:end]
    unusual = [signs for signs in common_signs(sample) if is_unusual(signs) and not AMBIGUOUS_SIGN.fullmatch(signs)]
    for card_end in [*unusual, "semicolon", "blank-line", *(["comma", "tab"] if is_one_line else [])]:
        cards = [card.strip() for card in pattern_of(card_end).split(sample) if card.strip()][:end]
        if len(cards) < (2 if card_end in unusual or given != "auto" else 3) or (card_end == "::" and " : " in sample):
            continue
        if card_end == "blank-line" and not any("\n" in card for card in cards):
            continue
        # A sign that ends every line but the last stands between cards. A single `++`, as in `C++`, does not.
        ends = [not pattern_of(card_end).split(line)[-1] for line in lines]
        ends_the_lines = all(ends[:-1]) and sum(ends) > 1
        for side_sign in _between_sides(cards, given, is_one_line):
            if side_sign.separator == "line" and not side_sign.is_sure:
                # If blank lines or lines such as --- divide the pairs, they may also be single entries in groups of
                # two.
                side_sign = Sign("line", card_end in unusual and len(cards) > 2 and f"\n{card_end}" not in sample)
            # In "go; went<tab>ir" the semicolon is part of a front, since each line is a whole card without it.
            are_lines_cards = not is_one_line and _splits_each(lines, side_sign.separator, is_one_line)
            if side_sign.separator != card_end and (ends_the_lines or not are_lines_cards):
                yield card_end, side_sign


def _between_sides(cards: list[str], given: str, is_one_line: bool) -> Iterator[Sign]:
    """Yields each sign that splits every card into a front and a back, the likeliest first."""
    sign = sign_between_sides([card.partition("\n")[0] for card in cards])
    # A doubtful sign is tried only if the whole text is one line, since such a text cannot be read line by line.
    sure, doubtful = ([sign], []) if sign and sign.is_sure else ([], [sign] if sign and is_one_line else [])
    candidates = [Sign("tab"), *sure, Sign("comma"), Sign("semicolon"), *doubtful] if given == "auto" else [Sign(given)]
    yield from (each for each in candidates if given != "space" and _splits_each(cards, each.separator, is_one_line))
    if given in ("auto", "line") and all(card.count("\n") == 1 for card in cards):
        fronts, backs = zip(*(card.split("\n") for card in cards), strict=True)
        within_lines = sign_between_sides([*fronts, *backs])
        if not (within_lines and within_lines.is_sure) and not re.search("\t|[,;]\\S", "\n".join(cards)):
            yield Sign("line", given == "line" or _are_definitions(fronts, backs))


def _are_definitions(fronts: tuple[str, ...], backs: tuple[str, ...]) -> bool:
    """Says whether the backs have so many more words than the fronts that they must be definitions."""
    longer = sum(len(back.split()) > len(front.split()) for front, back in zip(fronts, backs, strict=True))
    return longer >= 0.75 * len(fronts) and len(" ".join(backs).split()) > 2 * len(" ".join(fronts).split())


def _splits_each(cards: list[str], separator: str, is_one_line: bool) -> bool:
    """Says whether the separator splits every card, on its first line, into a front and a back.

    It may occur again only with a space after it, as a comma within the back does.
    """
    for card in cards:
        front, *rest = pattern_of(separator).split(card)
        if not (front.strip() and rest and rest[0].strip()) or "\n" in front.strip():
            return False
        if separator in ("comma", "semicolon") and not is_one_line and rest[0].startswith(" "):
            return False
        if not all(more.startswith(" ") and (is_one_line or "\n" not in card) for more in rest[1:]):
            return False
    return True
