"""The words that blocks print themselves. A layout replaces them under `words`, keeping any `{blank}`."""

import re
from collections.abc import Mapping

BLANK = re.compile(r"\{(\w+)\}")
# An activity keeps its own in its words.py.
GENERAL_WORDS = {
    # Footers and sheets
    "page": "Page",
    "seed": "Seed",
    "copy": "Copy",
    "ruler": "5 cm / 2 in",
    "flip-long": "Two-sided: flip on the long edge",
    "flip-short": "Two-sided: flip on the short edge",
    "fold": "Fold on the dashes, and glue",
    "blank": "Blank, so that the next sheet's front and back meet.",
    "poster": "Sheet {name}. Cut on the dashes, and lay it over its neighbors so that the crosses meet.",
    "glue": "glue",
    # Name lines and scores
    "name": "Name",
    "date": "Date",
    "score": "Score",
    "round": "Round",
    "total": "Total",
    # Answer keys
    "puzzle": "Puzzle {number}",
    # The teacher's page
    "practices": "What it practices",
    "skill-turns": "Taking turns, and winning or losing with good grace",
    "how-long": "How long it takes",
    "players": "Players",
    "average": "On average",
    "half-end": "Half end within",
    "most-end": "9 in 10 end within",
    "seats": "Chance to win, in order of play",
    "length-rolls": "{minutes} min\n{count} rolls",
    "pace": "Minutes assume {seconds} seconds for each go.",
    "simulated": "Figures for several players come from {games} or more simulated games.",
    "solved": "The figures are exact.",
    "unfinished": "Up to {share} of games never end, and are left out of the lengths.",
    "chart": "Short and long games, with {players} playing",
    "chart-rolls": "Each bar is the share of games that take so many rolls, for all players together.",
}


def blanks_in(text: str) -> list[str]:
    """All that looks like a blank, with its braces."""
    return re.findall(r"\{[^{}]+\}", text)


class Words:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts

    def __contains__(self, word: str) -> bool:
        return word in self._texts

    def say(self, word: str, **values: object) -> str:
        """The word's text, with its `{blanks}` filled."""
        return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), self._texts[word])
