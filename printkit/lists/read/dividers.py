"""Signs such as ` - ` or `---` between a card's sides or between cards, as they are typed or Quizlet exports them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from printkit.lists.read.sureness import UNSURE, SplitLine, is_part_of_entries, surely_divides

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
# Markers that people make up, such as <sep> or XXX. With a space only after it, !! ends a sentence.
MADE_UP = r"<\w{1,9}>|\[[A-Z]{0,9}\]|\{\}|XXX+|SEP|(?:\?\?+|!!+)(?=[\w¿¡])|(?<= )(?:\?\?+|!!+)(?= )"
# Underscores are a blank. Only between words may they also be a separator.
SIGNS = re.compile(rf"""{MADE_UP}|(?<=[^\W\d_]{{3}})__+(?=[^\W\d_]{{3}})|[^\w\s"'“”„‘’«»()\[\]¿¡.?!]+""")
NEVER_PUNCTUATION = "|~→⇒↔>¦§•"
# Dots that lead to the back are as many as it took.
LEADERS = {"...": r"\.{3,}", "…": r"…[….]*"}
BETWEEN_WORDS = re.compile(r"[^\W\d_](?: [-–—=] |: )[^\W\d_]")
TAG = re.compile(r"<(/?)(\w+)>")
SAMPLE_LINES, SAMPLE_LENGTH, MOST_CANDIDATES = 200, 20_000, 6


class Divider(NamedTuple):
    # As an option gives it: a name, or the signs themselves.
    setting: str
    is_sure: bool = True


def pattern_of(setting: str) -> re.Pattern[str]:
    signs = setting.replace("\\n", "\n").replace("\\t", "\t")
    return re.compile(NAMED.get(setting) or LEADERS.get(setting) or re.escape(signs))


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
        split = _split_lines(lines, setting)
        if len(split) > len(lines) / 2 and not is_part_of_entries(setting, split, len(lines)):
            divider = Divider(setting, surely_divides(setting, split, len(lines)))
            # Of two that are as common, the one further left divides, and the other is part of the back.
            found.append(((divider.is_sure, len(split), -sum(len(line.front) for line in split)), divider))
    return max(found, key=lambda each: each[0])[1] if found else None


def _split_lines(lines: list[str], setting: str) -> list[SplitLine]:
    """Those that have a text on each side of it."""
    pattern, split = pattern_of(setting), []
    for line in map(str.strip, lines):
        sides = [side.strip() for side in sides_of(line, setting)]
        if len(sides) == 2 and all(sides):
            spaced = SPACED_DASH.findall(line) if setting == "dash" else []
            split.append(SplitLine(sides[0], sides[1], line, len(spaced or pattern.findall(line))))
    return split


def have_mixed_dividers(lines: list[str]) -> bool:
    """Whether most lines have two parts, but with one sign here and another there."""
    lines = lines[:SAMPLE_LINES]
    signs = [found[0][1:-1] for line in lines if (found := BETWEEN_WORDS.search(line))]
    return len(signs) > len(lines) / 2 and len(set(signs)) > 1


def _repeated_signs(text: str) -> list[str]:
    """Those that no sentence has. A sign that also starts lines, as in `**bold**`, is no divider."""
    text = _without_closed_tags(text)
    counts = Counter(SIGNS.findall(text))
    return [
        signs
        for signs, _ in counts.most_common(MOST_CANDIDATES)
        if _is_unusual(signs) and "://" not in signs and signs != "-:"
        if text.count(f"\n{signs}") < counts[signs] / 4 or f"\n{signs}\n" in text
    ]


def _without_closed_tags(text: str) -> str:
    """`<sep>` may be a separator, but `<b>` and `</b>` belong to the text between them."""
    closed = {name for slash, name in TAG.findall(text) if slash}
    return TAG.sub(lambda tag: " " if tag[2] in closed else tag[0], text)


def _is_unusual(signs: str) -> bool:
    # Emoji and the vowel signs of many scripts are not letters to a pattern, but they are no separators.
    return signs in NEVER_PUNCTUATION or (len(signs) > 1 and all(sign.isascii() or sign in "–—§•→" for sign in signs))


def alternate(lines: list[str]) -> bool:
    """Whether a short line and a long one take turns, as words and their definitions do."""
    pairs = list(zip(lines[:SAMPLE_LINES:2], lines[1:SAMPLE_LINES:2], strict=False))
    return len(pairs) > 2 and all(len(back.split()) > len(front.split()) for front, back in pairs)


def likely_row_divider(text: str, separator: str = "auto") -> tuple[Divider, Divider] | None:
    """What divides the cards and what their sides, where a card is not simply a line."""
    lines = [line.strip() for line in text[:SAMPLE_LENGTH].split("\n") if line.strip()]
    lines = lines[:-1] if len(text) > SAMPLE_LENGTH else lines
    for between_cards, between_sides in _possible_row_dividers(text, separator):
        # In "go; went<tab>ir" the semicolon is part of a front, since each line is a whole card without it.
        are_lines_cards = len(lines) > 1 and _divides_each(lines, between_sides.setting, is_one_line=False)
        if not are_lines_cards or _ends_the_lines(between_cards.setting, lines):
            return between_cards, between_sides
    return None


def _ends_the_lines(setting: str, lines: list[str]) -> bool:
    """The last line may do without it. A single `++`, as in `C++`, is not enough."""
    ends = [not pattern_of(setting).split(line)[-1] for line in lines]
    return all(ends[:-1]) and sum(ends) > 1


def _possible_row_dividers(text: str, separator: str) -> Iterator[tuple[Divider, Divider]]:
    """The likeliest first."""
    sample = text[:SAMPLE_LENGTH].strip()
    is_one_line = "\n" not in sample
    unusual = _repeated_signs(sample)
    for between_cards in [*unusual, "semicolon", "blank-line", *(["comma", "tab"] if is_one_line else [])]:
        cards = [card.strip() for card in pattern_of(between_cards).split(sample) if card.strip()]
        cards = cards[:-1] if len(text) > SAMPLE_LENGTH else cards
        if between_cards == "blank-line" and not any("\n" in card for card in cards):
            continue
        is_named = separator not in ("auto", "space", "line", between_cards)
        if is_named and len(cards) > 1 and is_one_line and _divides_each(cards, separator, is_one_line):
            yield Divider(between_cards), Divider(separator)
        if len(cards) < (2 if between_cards in unusual else 3) or (between_cards == "::" and " : " in sample):
            continue
        if is_named and _divides_each(cards, separator, is_one_line):
            yield Divider(between_cards), Divider(separator)
        for setting in ["tab", *unusual, "dash", "equals", "colon", "spaces", "comma", "semicolon", *UNSURE]:
            if setting != between_cards and (sides := _between_sides(cards, setting, is_one_line)):
                yield Divider(between_cards), sides
        if all(card.count("\n") == 1 for card in cards) and not re.search("\t|[,;]\\S", "\n".join(cards)):
            fronts, backs = zip(*(card.split("\n") for card in cards), strict=True)
            within_lines = likely_divider([*fronts, *backs])
            if not (within_lines and within_lines.is_sure):
                # Between blank lines or rules, these may as well be single entries in groups of two.
                is_within_lines = between_cards in unusual and len(cards) > 2 and f"\n{between_cards}" not in sample
                yield Divider(between_cards), Divider("line", is_within_lines or _are_definitions(fronts, backs))


def _are_definitions(fronts: tuple[str, ...], backs: tuple[str, ...]) -> bool:
    longer = sum(len(back.split()) > len(front.split()) for front, back in zip(fronts, backs, strict=True))
    return longer >= 0.75 * len(fronts) and len(" ".join(backs).split()) > 2 * len(" ".join(fronts).split())


def _between_sides(cards: list[str], setting: str, is_one_line: bool) -> Divider | None:
    """A doubtful one counts only on a single line, which cannot be read line by line."""
    if not _divides_each(cards, setting, is_one_line):
        return None
    if setting in ("tab", "comma", "semicolon"):
        return Divider(setting)
    split = _split_lines(cards[:SAMPLE_LINES], setting)
    if not split or is_part_of_entries(setting, split, len(split)):
        return None
    is_sure = surely_divides(setting, split, len(split))
    return Divider(setting, is_sure) if is_sure or is_one_line else None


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
