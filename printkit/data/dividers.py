"""Signs such as ` - ` or `---` between a card's sides or between cards, as they are typed or Quizlet exports them."""

import re
from collections import Counter
from typing import NamedTuple

SPACED_DASH = re.compile(r"\s[-–—]\s")
NAMED = {
    "dash": rf"{SPACED_DASH.pattern}|(?<=\w)[-–](?= \S)|(?<=[^\W\d])[–—](?=[^\W\d])",
    "colon": r":(?=\s)|：",
    "bar": r"\|",
    "equals": r"(?<![=<>])=(?![=>])",
    "spaces": r"(?<=[^\s.!?])[ \xa0\u3000]{2,}|(?<=\S)[ \xa0]{3,}|(?<=\S)\u3000",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "line": "\n",
    "blank-line": r"\n[ \t]*\n",
}
# Markers that people make up, such as <sep> or XXX. Underscores count only between words: elsewhere they are a blank.
MADE_UP = re.compile(r"<\w{1,9}>|\[[A-Z]{0,9}\]|\{\}|XXX+|SEP|\?\?+|!!+|__+")
SIGNS = re.compile(rf"""(?!_)(?:{MADE_UP.pattern})|(?<=[^\W_]{{3}})__+(?=[^\W_]{{3}})|[^\w\s"'“”„‘’«»()\[\]¿¡.?!]+""")
NEVER_PUNCTUATION = "|~→⇒↔>¦§•"
IN_SUMS = {"dash", "equals", "colon", ">", "<=", ">=", "==", "**", "->", "→", "~"}
# They divide "cat-gato", but also stand in "ice-cream", "he/she" and "3:15".
UNSURE = ("-", "/", ":", "\\", "@", "^", "*", "#", "_")
SAMPLE_LINES, SAMPLE_LENGTH, MOST_CANDIDATES = 200, 20_000, 6


class Divider(NamedTuple):
    # As an option gives it: a name, or the signs themselves.
    setting: str
    is_sure: bool = True


def pattern_of(setting: str) -> re.Pattern[str]:
    return re.compile(NAMED.get(setting) or re.escape(setting.replace("\\n", "\n").replace("\\t", "\t")))


def sides_of(text: str, setting: str) -> list[str]:
    """Divided once. A sign between spaces goes first, so that `ice-cream - Eis` is divided rightly."""
    if setting == "dash" and SPACED_DASH.search(text):
        return SPACED_DASH.split(text, 1)
    if f" {setting} " in text and setting not in NAMED:
        return text.split(f" {setting} ", 1)
    return pattern_of(setting).split(text, 1)


def likely_divider(lines: list[str]) -> Divider | None:
    """What stands between two texts on most of the lines."""
    lines = [line[:1000] for line in lines[:SAMPLE_LINES]]
    found = []
    for setting in [*_repeated_signs("\n".join(lines)), "dash", "equals", "spaces", "colon", *UNSURE]:
        pairs = [sides for line in lines if len(sides := [each.strip() for each in sides_of(line, setting)]) == 2]
        pairs = [pair for pair in pairs if all(pair)]
        if len(pairs) > len(lines) / 2:
            divider = Divider(setting, _is_sure(setting, pairs, len(lines)))
            if setting not in UNSURE or _may_divide(pairs, len(lines)):
                # Of two that are as common, the one further left divides, and the other is part of the back.
                found.append(((divider.is_sure, len(pairs), -sum(len(front) for front, _ in pairs)), divider))
    return max(found, key=lambda each: each[0])[1] if found else None


def _repeated_signs(text: str) -> list[str]:
    """Those that no sentence has. A sign that also starts lines, as in `**bold**`, is no divider."""
    counts = Counter(SIGNS.findall(text))
    return [
        signs
        for signs, _ in counts.most_common(MOST_CANDIDATES)
        if _is_unusual(signs) and "://" not in signs
        if text.count(f"\n{signs}") < counts[signs] / 4 or f"\n{signs}\n" in text
    ]


def _is_unusual(signs: str) -> bool:
    # Emoji and the vowel signs of many scripts are not letters to a pattern, but they are no separators.
    return signs in NEVER_PUNCTUATION or (len(signs) > 1 and all(sign.isascii() or sign in "–—§•→" for sign in signs))


def _may_divide(pairs: list[list[str]], count: int) -> bool:
    has_numbers_or_blanks = any(front[-1].isdigit() or back[0] in "_/" or len(front) < 2 for front, back in pairs)
    return len(pairs) == count > 2 and not has_numbers_or_blanks


def _is_sure(setting: str, pairs: list[list[str]], count: int) -> bool:
    if setting in UNSURE:
        return False
    # In "7 - 3" and "2 + 2 = 4" the sign is part of a sum, and in "noun: cat" of a label.
    sums = sum(_is_term(front.split()[-1]) and _is_term(back.split()[0]) for front, back in pairs)
    if setting in IN_SUMS and sums >= len(pairs) / 2:
        return False
    if setting not in NAMED and len(setting) > 1:
        return len(pairs) > 1
    fronts = {front for front, _ in pairs}
    is_enough = len(pairs) >= max(3 if setting == "colon" else 2, min(0.75 * count, count - 2))
    return is_enough and len(fronts) >= 0.9 * len(pairs)


def _is_term(word: str) -> bool:
    return (len(word) == 1 and word.isascii()) or bool(re.search(r"\d|^_+$", word))


def alternate(lines: list[str]) -> bool:
    """Whether a short line and a long one take turns, as words and their definitions do."""
    pairs = list(zip(lines[:SAMPLE_LINES:2], lines[1:SAMPLE_LINES:2], strict=False))
    return len(pairs) > 2 and all(len(back.split()) > len(front.split()) for front, back in pairs)


def likely_row_divider(text: str) -> tuple[Divider, Divider] | None:
    """What divides the cards and what their sides, where a card is not simply a line."""
    sample = text[:SAMPLE_LENGTH].strip()
    is_one_line = "\n" not in sample
    unusual = _repeated_signs(sample)
    for between_cards in [*unusual, "semicolon", "blank-line", *(["comma", "tab"] if is_one_line else [])]:
        cards = [card.strip() for card in pattern_of(between_cards).split(sample) if card.strip()]
        cards = cards[:-1] if len(text) > SAMPLE_LENGTH else cards
        if len(cards) < (2 if between_cards in unusual else 3):
            continue
        if between_cards == "blank-line" and not any("\n" in card for card in cards):
            continue
        for between_sides in ["tab", *unusual, "dash", "equals", "colon", "spaces", "comma", "semicolon"]:
            if between_sides != between_cards and _divides_each(cards, between_sides, is_one_line):
                return Divider(between_cards), Divider(between_sides)
        if all(card.count("\n") == 1 for card in cards) and not re.search("\t|[,;]\\S", "\n".join(cards)):
            fronts, backs = zip(*(card.split("\n") for card in cards), strict=True)
            within_lines = likely_divider([*fronts, *backs])
            if not (within_lines and within_lines.is_sure):
                # Between blank lines, these may as well be single words in groups of two.
                is_sure = between_cards in unusual or len("".join(backs)) > 2 * len("".join(fronts))
                return Divider(between_cards), Divider("line", is_sure)
    return None


def _divides_each(cards: list[str], setting: str, is_one_line: bool) -> bool:
    """Once in each card, on its first line. Commas after the first are the back's own."""
    pattern = pattern_of(setting)
    for card in cards:
        front, *rest = pattern.split(card)
        if not (front.strip() and rest and rest[0].strip()) or "\n" in front.strip():
            return False
        if setting in ("comma", "semicolon") and not is_one_line and rest[0].startswith(" "):
            return False
        if len(rest) > 1 and not all(more.startswith(" ") and (is_one_line or "\n" not in card) for more in rest[1:]):
            return False
    return True
