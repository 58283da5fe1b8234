"""Finds the script (writing system) that a character belongs to, and the name that a teacher knows it by."""

import re
import unicodedata
from functools import cache

CHINESE, JAPANESE = "Chinese characters", "Japanese"
# These scripts are better known by another name than the one that Unicode gives them.
NAMES = {
    "Hani": CHINESE,
    "Bopo": CHINESE,
    "Hira": JAPANESE,
    "Kana": JAPANESE,
    "Hang": "Korean",
    "Ethi": "Amharic (Ethiopic)",
    "Guru": "Punjabi (Gurmukhi)",
    "Mymr": "Burmese (Myanmar)",
    "Orya": "Odia",
    "Thaa": "Dhivehi (Thaana)",
    "Cans": "Inuktitut and Cree (Canadian syllabics)",
    "Tfng": "Tamazight (Tifinagh)",
    "Nkoo": "N'Ko",
}
# The bundled fonts cover these scripts. A letter that they lack is rare, so an error does not name its script.
BUNDLED = {"Latn", "Cyrl", "Grek", "Arab", "Hebr", "Deva", "Beng", "Taml", "Thai"}
# Unicode assigns these periods, brackets and full-width forms to no script. They are reported as Chinese or Japanese.
EAST_ASIAN_PUNCTUATION = "[\u3000-\u303f\u3200-\u33ff\ufe30-\ufe4f\uff00-\uffef]"
KANA = "[\u3041-\u30ff\uff66-\uff9f]"


@cache
def script_of(char: str) -> str:
    """Returns a script's code, such as "Arab", or "" for the spaces, digits and symbols that all scripts share."""
    from fontTools.unicodedata import script

    code: str = script(char)
    return "" if code in ("Zyyy", "Zinh", "Zzzz") else code


def script_name(char: str, text: str = "") -> str:
    """Names the script of a character that no font has. Returns "" for a symbol, or if the script is in BUNDLED.

    The `text` around the character tells Japanese from Chinese.
    """
    from fontTools.unicodedata import script_name as unicode_name

    code = script_of(char)
    if not code and unicodedata.category(char) != "Cn":
        code = "Kana" if re.match(KANA, char) else "Hani" if re.match(EAST_ASIAN_PUNCTUATION, char) else ""
    if not code or code in BUNDLED:
        return ""
    name: str = NAMES.get(code) or unicode_name(code)
    return JAPANESE if name == CHINESE and re.search(KANA, text) else name
