"""Decides whether an unknown name is a slip for a known one."""

import re
from collections.abc import Collection
from difflib import get_close_matches

LONGEST_NAME = 80
# What people call things who have not read the reference.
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
    """The name that was meant, if there is little doubt. A wrong guess misleads more than none."""
    typed = _letters(word[:LONGEST_NAME])
    names = {_letters(name): name for name in known if len(name) <= LONGEST_NAME}
    if typed in names:
        return names[typed]
    for name, synonyms in SYNONYMS.items():
        if typed in synonyms and name in known:
            return name
    slips = [each for each in get_close_matches(typed, names, n=8, cutoff=0.5) if _is_slip(typed, each)]
    if slips:
        return names[min(slips, key=lambda each: _edits(typed, each))]
    related = [name for name in known if _is_short_for(word.casefold(), name.casefold())]
    return related[0] if len(related) == 1 else None


def _letters(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.casefold())


def _is_slip(typed: str, name: str) -> bool:
    length = max(len(typed), len(name))
    if length < 3:
        return False
    # People rarely get the first letter wrong, and another one as well.
    allowed = 1 if length < 6 or typed[:1] != name[:1] else 2 if length < 10 else 3
    return _edits(typed, name) <= allowed


def _is_short_for(word: str, name: str) -> bool:
    """As 'lang' is for 'language', or a file's name with another ending or none."""
    if "." in name and word.partition(".")[0] == name.partition(".")[0]:
        return True
    return len(word) >= 3 and name.startswith(word) and name[len(word) :].isalpha()


def _edits(first: str, second: str) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbor."""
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
