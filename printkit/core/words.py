"""Holds the words that blocks print themselves. A layout can replace them under `words`, keeping any `{blank}`."""

import re
from collections.abc import Callable, Mapping

BLANK = re.compile(r"\{(\w+)\}")
# A word is one text. If it depends on its `{count}`, it is a tuple of forms: in English, singular and plural.
WordForms = str | tuple[str, ...]
# A plural rule returns the index of the form to use for a count.
PluralRule = Callable[[int], int]
# These words belong to no activity. Each activity keeps its own in its words.py.
GENERAL_WORDS: dict[str, WordForms] = {
    # Numbers
    "decimal-mark": ".",
    "thousands-mark": ",",
    "percent": "{number}%",
    "times-sign": "×",
    "divide-sign": "÷",
    "clock-time": "{hour}:{minute}",
    # Footers and sheets
    "page": "Page",
    "seed": "Seed",
    "copy": "Copy",
    "ruler": "5 cm / 2 in",
    "short-ruler": "2 cm / 1 in",
    "picture-credit": "Pictures: {source}",
    "flip-long": "Two-sided: flip on the long edge",
    "flip-short": "Two-sided: flip on the short edge",
    "fold": "Fold on the dashes, and glue",
    "fold-pieces": "Cut out each strip, fold it on the dashes and glue it. Then cut out the pieces.",
    "blank": "Blank, so that the next sheet's front and back meet.",
    "poster": "Sheet {name}. Cut on the dashes, and lay it over its neighbors so that the crosses meet.",
    "glue": "glue",
    # Tuck boxes
    "box-cut": "cut",
    "box-fold": "fold",
    "box-steps": "Print at actual size on card stock. Fold with the print outside, and glue the tab inside the box.",
    "box-inside": "The inside measures {size} mm.",
    "box-holds": (
        "It holds {count} card of {size} mm, {thickness} mm thick.",
        "It holds {count} cards of {size} mm, each {thickness} mm thick.",
    ),
    # Name lines and scores
    "name": "Name",
    "date": "Date",
    "score": "Score",
    "round": "Round",
    "total": "Total",
    "start": "Start",
    # Answer keys
    "puzzle": "Puzzle {number}",
    "no-key-needed": "Nothing here needs an answer key.",
    # The contents page
    "when": "When",
    "activity": "Activity",
    "left-out-clues": "Left out, since the list has no clues.",
    "left-out-few": "Left out, since the list is too short.",
    "left-out-keys": "Left out, since nothing that is printed has a key.",
    "left-out-words": "Left out, since the list's entries do not suit it.",
    # The teacher's page
    "practices": "What it practices",
    "skill-turns": "Taking turns, and winning or losing with good grace",
    "how-long": "How long it takes",
    "players": "Players",
    "average": "On average",
    "half-end": "Half end within",
    "most-end": "9 in 10 end within",
    "seats": "Chance to win, in order of play",
    "length-rolls": ("{minutes} min\n{count} roll", "{minutes} min\n{count} rolls"),
    "pace": "Minutes assume {seconds} seconds for each go.",
    "simulated": "Figures for several players come from {games} or more simulated games.",
    "margin": "A chance to win may be off by {share} either way.",
    "solved": "The figures are exact.",
    "unfinished": "Up to {share} of games never end, and are left out of the lengths.",
    "chart": "Short and long games, with {players} playing",
    "chart-rolls": "Each bar is the share of games that take so many rolls, for all players together.",
    # What a screen reader says of a picture
    "alt-chart": "A bar chart of how long games take. Half end within: {length}",
    "alt-card": "A card",
    "alt-card-back": "The back of a card",
    "alt-piece": "A playing piece",
    "alt-piece-back": "The back of a playing piece",
    "alt-board": "The board",
    "alt-puzzle": "A puzzle",
    "alt-showing": "{what}: {content}",
    "alt-cross": "A cross",
    "alt-scales": "Two scales, X and Y",
    "alt-net": "The net of a die",
    "alt-box": "The net of a box for cards",
    "alt-spinner": ("A spinner with {count} slice", "A spinner with {count} equal slices"),
    "alt-clock": "a clock at {time}",
    "alt-shaded-circle": "a circle with {shaded} of {parts} parts shaded",
    "alt-shaded-bar": "a bar with {shaded} of {parts} parts shaded",
    "alt-shaded-grid": "a grid with {shaded} of {parts} parts shaded",
    "alt-shaded-polygon": "a polygon with {shaded} of {parts} parts shaded",
    "alt-apple": ("{count} apple", "{count} apples"),
    "alt-star": ("{count} star", "{count} stars"),
    "alt-fish": ("{count} fish", "{count} fish"),
    "alt-heart": ("{count} heart", "{count} hearts"),
    "alt-flower": ("{count} flower", "{count} flowers"),
    "alt-leaf": ("{count} leaf", "{count} leaves"),
    **{f"symbol-die-{count}": f"die showing {count}" for count in range(1, 7)},
    "symbol-tick": "yes",
    "symbol-cross": "no",
    "symbol-miss-turn": "miss turn",
    "symbol-roll-again": "roll again",
    "symbol-wait-for-rescue": "wait for rescue",
    "symbol-restart": "restart",
    "symbol-repeat-move": "repeat move",
    "symbol-flag": "flag",
    "symbol-swap": "swap",
    "symbol-pawn": "pawn",
    "symbol-star": "star",
    "symbol-heart": "heart",
    "symbol-moon": "moon",
    "symbol-triangle": "triangle",
    "symbol-square": "square",
    "symbol-circle": "circle",
    "symbol-bolt": "bolt",
    "symbol-plus": "plus",
    "symbol-diamond": "diamond",
    "symbol-drop": "drop",
}


def blanks_in(text: str) -> list[str]:
    """Returns everything in a text that looks like a blank, with its braces."""
    return re.findall(r"\{[^{}]+\}", text)


def forms_of(text: WordForms) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def key_of_name(context: str, name: str) -> str:
    """Returns the key under which `Words` stores the translation of a name that the layout defines."""
    return f"{context}: {name}"


def english_plural(count: int) -> int:
    return int(count != 1)


class Words:
    """Looks up the fixed texts that blocks print, in the build's language. A "word" may be a whole sentence."""

    def __init__(self, texts: Mapping[str, WordForms], plurals: Mapping[str, PluralRule] | None = None) -> None:
        """Takes the text of each word. `plurals` has the plural rule of each word that is not in English."""
        self._texts, self._plurals = texts, plurals or {}

    def __contains__(self, word: str) -> bool:
        return word in self._texts

    def translated_name(self, context: str, name: str) -> str:
        """Returns the translation of a name that the layout defines, or "" if it has none."""
        return self.say(key) if (key := key_of_name(context, name)) in self._texts else ""

    def say(self, word: str, **values: object) -> str:
        """Returns a word's text with its `{blanks}` filled. A whole number for `count` also chooses its form."""
        forms, count = forms_of(self._texts[word]), values.get("count")
        text = forms[-1]
        if isinstance(count, int):
            values["count"] = self.number(count)
            text = forms[self._plurals.get(word, english_plural)(count)] if len(forms) > 1 else text
        return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), text)

    def number(self, value: float, decimals: int = 0) -> str:
        """Formats a number with the language's thousands and decimal separators, as in 1,234.5."""
        marks = {",": "thousands-mark", ".": "decimal-mark"}
        return "".join(self.say(marks[char]) if char in marks else char for char in f"{value:,.{decimals}f}")

    def percent(self, share: float, decimals: int = 0) -> str:
        """Formats a fraction as a percentage, so that 0.25 becomes 25%."""
        return self.say("percent", number=self.number(share * 100, decimals))
