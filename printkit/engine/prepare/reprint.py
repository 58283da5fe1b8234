"""Finds the pupils whom `--pupil` names."""

from collections.abc import Sequence
from difflib import get_close_matches

from printkit.block.context import name_key
from printkit.core.problems import Place, Problems, mistake, quoted
from printkit.core.spelling import LONGEST_NAME

MOST_OFFERED = 4


def chosen_pupils(wanted: Sequence[str], names: Sequence[str], place: Place, problems: Problems) -> frozenset[int]:
    """Returns the numbers of the wanted pupils' copies. Each wanted text is a name, or several with commas between."""
    numbers: dict[str, list[int]] = {}
    for number, name in enumerate(names, 1):
        numbers.setdefault(_key(name), []).append(number)
    chosen: set[int] = set()
    for text in wanted:
        for name in [text] if _key(text) in numbers else _split_at_commas(text):
            if not (found := numbers.get(_key(name))):
                raise mistake(f"the class list has no pupil {quoted(name)}", place, _nearest(name, names))
            if found[1:]:
                message = f"{len(found)} pupils are named {quoted(name)}, so the pages of each are printed"
                problems.warn(message, place, "take the pages that you need")
            chosen.update(found)
    return frozenset(chosen)


def _key(name: str) -> str:
    return name_key(" ".join(name.split()))


def _split_at_commas(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()] or [text]


def _nearest(typed: str, names: Sequence[str]) -> str:
    """Returns a hint that offers the names that contain all the typed words, or else the most similar name."""
    by_key, typed = {_key(name): name for name in names}, _key(typed[:LONGEST_NAME])
    keys = [key for key in by_key if set(typed.split()) <= set(key.split())]
    offered = keys[:MOST_OFFERED] or get_close_matches(typed, by_key, n=1, cutoff=0)
    return "did you mean " + " or ".join(f"'{by_key[key]}'" for key in offered) + "?"
