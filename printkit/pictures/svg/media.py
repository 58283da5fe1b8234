"""Decides which media queries of a style sheet hold on white paper."""

from printkit.pictures.svg.omissions import SCREEN_ONLY, Omission, rule

# Each of these features is true or false on paper and on an ordinary screen alike.
FEATURES = {
    "(prefers-color-scheme:light)": True,
    "(prefers-color-scheme:dark)": False,
    "(forced-colors:none)": True,
    "(forced-colors:active)": False,
}


def suits_paper(queries: str) -> bool:
    return any(_holds(query, "print") for query in queries.split(",")) or not queries.strip()


def omission_for_media(queries: str) -> Omission | None:
    """Says why rules that do not print deserve a warning. Those that a screen would not show either need none."""
    if any(_holds(query, "screen") for query in queries.split(",")):
        return SCREEN_ONLY
    is_unknown = any(_holds(query, medium) is None for query in queries.split(",") for medium in ("print", "screen"))
    return rule(f"@media {queries}") if is_unknown else None


def _holds(query: str, medium: str) -> bool | None:
    """Says whether a query holds for a medium, or returns None if it asks about the likes of a window's width."""
    words = query.lower().split()
    is_negated = words[:1] == ["not"]
    terms = " ".join(words[1:] if is_negated or words[:1] == ["only"] else words).split(" and ")
    known = {"all": True, "print": medium == "print", "screen": medium == "screen", "speech": False, **FEATURES}
    answers = {known.get(term.replace(" ", "")) for term in terms}
    if False in answers:
        return is_negated
    return None if None in answers else not is_negated
