"""Lists the alphabets that words are sorted by. An accented letter that is not listed sorts with its plain letter."""

LATIN = "a b c d e f g h i j k l m n o p q r s t u v w x y z"
GREEK = "α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω"
RUSSIAN = "а б в г д е ё ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я"
# The Cyrillic alphabets agree on the order of the letters that they share, so this one order serves them all.
CYRILLIC = "а б в г ґ д ђ ѓ е ё є ж з ѕ и і ї й ј к л љ м н њ о п р с т ћ ќ у ў ф х ц ч џ ш щ ъ ы ь э ю я"
# By language code.
ALPHABETS = {
    **dict.fromkeys(("en", "fr", "de", "it", "pt", "nl", "ca", "ga", "id", "la"), LATIN),
    **dict.fromkeys(("es", "gl"), "a b c d e f g h i j k l m n ñ o p q r s t u v w x y z"),
    **dict.fromkeys(("sv", "fi"), f"{LATIN} å ä ö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), f"{LATIN} æ ø å"),
    "pl": "a ą b c ć d e ę f g h i j k l ł m n ń o ó p q r s ś t u v w x y z ź ż",
    "cs": "a b c č d e f g h ch i j k l m n o p q r ř s š t u v w x y z ž",
    "tr": "a b c ç d e f g ğ h ı i j k l m n o ö p q r s ş t u ü v w x y z",
    "el": GREEK,
    "ru": RUSSIAN,
    "uk": "а б в г ґ д е є ж з и і ї й к л м н о п р с т у ф х ц ч ш щ ь ю я",
    "bg": "а б в г д е ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ь ю я",
    "sr": "а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш",
}
# These letters suggest that a list is in the language, unlike ä or ç, which several languages have.
TELLTALE_LETTERS = {"es": "ñ", "da": "ø", "sv": "å", "pl": "ąćęłńśźż", "cs": "čřšž", "tr": "ğış"}
# A letter that is not in the alphabet, and is more than a plain letter with an accent, sorts as these letters.
SORTED_AS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ς": "σ"}
# The Nordic languages sort each other's letters with their own.
SORTED_AS_IN = {
    **{language: {"æ": "ä", "ø": "ö", "ü": "y"} for language in ("sv", "fi")},
    **{language: {"ä": "æ", "ö": "ø", "ü": "y"} for language in ("da", "no", "nb", "nn")},
}
# The accents in the order in which they decide between words that have the same letters: acute, grave, breve,
# circumflex, caron, ring, diaeresis, tilde and cedilla.
ACCENTS = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u0303\u0327"


def all_letters(language: str) -> list[str]:
    """Returns the Latin, Greek and Cyrillic letters in one order, with the language's own alphabet if it is Latin."""
    own = ALPHABETS.get(language, LATIN)
    return f"{own if own.startswith('a') else LATIN} {GREEK} {CYRILLIC}".split()
