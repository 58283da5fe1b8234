"""Finds the known name that the user most likely meant by a misspelled word."""

import re
from collections.abc import Collection
from difflib import get_close_matches

LONGEST_NAME = 80
# People who have not read the reference use these words for our keys and values.
SYNONYMS = {
    "image": ("picture", "photo", "pic", "img", "clipart"),
    "text": ("paragraph", "heading"),
    "checklist": ("checkboxes", "tickboxes"),
    "text-size": ("fontsize",),
    "size": ("fontsize", "textsize", "paper", "papersize", "pagesize"),
    "sections": ("pages",),
    "separator": ("delimiter",),
    "middle": ("center", "centre"),
    "center": ("middle", "centred", "centered"),
    "landscape": ("horizontal",),
    "portrait": ("vertical",),
}


def nearest(word: str, known: Collection[str]) -> str | None:
    """Returns the known name that was most likely meant, or None, since a wrong guess misleads more than no guess."""
    typed = _normalized(word[:LONGEST_NAME])
    names = {_normalized(name): name for name in known if len(name) <= LONGEST_NAME}
    if typed in names:
        return names[typed]
    for name, synonyms in SYNONYMS.items():
        if typed in synonyms and name in known:
            return name
    typos = [each for each in get_close_matches(typed, names, n=8, cutoff=0.5) if _is_typo(typed, each)]
    if typos:
        return names[min(typos, key=lambda each: _edit_distance(typed, each))]
    related = [name for name in known if _is_short_for(word.casefold(), name.casefold())]
    return related[0] if len(related) == 1 else None


def _normalized(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.casefold())


def _is_typo(typed: str, name: str) -> bool:
    length = max(len(typed), len(name))
    if length < 3:
        return False
    # Two typos rarely include the first letter, so a word with another first letter is allowed only one edit.
    allowed = 1 if length < 6 or typed[:1] != name[:1] else 2 if length < 10 else 3
    return _edit_distance(typed, name) <= allowed


def _is_short_for(word: str, name: str) -> bool:
    """Says whether a word abbreviates a name ('lang' for 'language'), or differs only in its file extension."""
    if "." in name and word.partition(".")[0] == name.partition(".")[0]:
        return True
    return len(word) >= 3 and name.startswith(word) and name[len(word) :].isalpha()


def _edit_distance(first: str, second: str) -> int:
    """Counts the letters that must be added, dropped, changed or swapped to turn one word into the other."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        above, row = rows[-1], [i]
        for j, other in enumerate(second, 1):
            cost = min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != other))
            if i > 1 and j > 1 and letter == second[j - 2] and other == first[i - 2]:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
