"""Decides which media queries of a style sheet hold on white paper."""

from printkit.pictures.svg.omissions import SCREEN_ONLY, Omission, unapplied_rule

# Each of these features is true or false on paper and on an ordinary screen alike.
FEATURES = {
    "(prefers-color-scheme:light)": True,
    "(prefers-color-scheme:dark)": False,
    "(forced-colors:none)": True,
    "(forced-colors:active)": False,
}


def applies_in_print(queries: str) -> bool:
    return any(_holds(query, "print") for query in queries.split(",")) or not queries.strip()


def omission_for_media(queries: str) -> Omission | None:
    """Returns the omission to report for rules whose media queries do not apply in print.

    It returns None if a screen would surely not apply the rules either.
    """
    if any(_holds(query, "screen") for query in queries.split(",")):
        return SCREEN_ONLY
    is_unknown = any(_holds(query, medium) is None for query in queries.split(",") for medium in ("print", "screen"))
    return unapplied_rule(f"@media {queries}") if is_unknown else None


def _holds(query: str, medium: str) -> bool | None:
    """Says whether a query holds for a medium. Returns None if that depends on an unknown, such as a window's width."""
    words = query.lower().split()
    is_negated = words[:1] == ["not"]
    terms = " ".join(words[1:] if is_negated or words[:1] == ["only"] else words).split(" and ")
    known = {"all": True, "print": medium == "print", "screen": medium == "screen", "speech": False, **FEATURES}
    answers = {known.get(term.replace(" ", "")) for term in terms}
    if False in answers:
        return is_negated
    return None if None in answers else not is_negated
