"""Handles language codes, such as `es` and `es-MX`."""


def usual_spelling(code: str) -> str:
    """Spells a language code in the usual way, so that `zh-hant-tw` becomes `zh-Hant-TW`."""
    language, *rest = code.lower().split("-")
    return "-".join([language, *({2: each.upper(), 4: each.title()}.get(len(each), each) for each in rest)])


def fallbacks(code: str) -> list[str]:
    """Returns the codes to try, from the most exact to the most general: `es-MX`, and then `es`."""
    parts = usual_spelling(code).split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def is_same_language(one: str, other: str) -> bool:
    """Says whether two codes name the same language, whatever their regions or scripts."""
    return fallbacks(one)[-1] == fallbacks(other)[-1]
