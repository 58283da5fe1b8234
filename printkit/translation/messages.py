"""Describes a text to translate, and what its translation must keep."""

import re
import unicodedata
from typing import NamedTuple

from printkit.core.problems import Place
from printkit.core.words import BLANK
from printkit.spec.placeholders import PLACEHOLDER, fold

# These are gettext contexts (msgctxt): for printkit's own words, whose key follows the prefix, for a list's cells, and
# for a section's bookmark. A layout's other texts have no context.
WORD, LIST, BOOKMARK = "word: ", "list", "bookmark"
# This context is for what the web page's gallery and form say of a pack or a setting. No build looks these texts up.
FORM = "form"
# This matches a symbol such as :star:. Part of its name may be a placeholder, as in :die-$n:.
SYMBOL = re.compile(r":(?:[A-Za-z\xc0-\u052f]|\$\{[^{}\n]*\}|\$\w)(?:[-\w$]|\{[^{}\n]*\})*:")

# A message's key is its context and its text.
MessageKey = tuple[str, str]


class Message(NamedTuple):
    context: str
    text: str
    # This is the English plural, if the message is one of printkit's own words and has one.
    plural: str = ""
    place: Place | None = None
    # If an activity defines its own context, this note tells the translator what the text is for.
    note: str = ""

    @property
    def key(self) -> MessageKey:
        return key_of(self.context, self.text)


def key_of(context: str, text: str) -> MessageKey:
    return context, unicodedata.normalize("NFC", text.strip())


def has_words(text: str) -> bool:
    """Says whether a text has letters outside its placeholders and symbols, and so has something to translate."""
    return any(map(str.isalpha, PLACEHOLDER.sub("", SYMBOL.sub("", text))))


def placeholders_in(context: str, text: str) -> dict[str, str]:
    """Returns the placeholders, `{blanks}` and symbols that a translation must keep, as they are written.

    The keys are normalized, so that `$Name` and `${name}` have the same key.
    """
    if context.startswith(WORD):
        return {blank[0]: blank[0] for blank in BLANK.finditer(text)}
    names = {"$" + fold(each[2] or each[3] or ""): each[0] for each in PLACEHOLDER.finditer(text) if not each[1]}
    # The texts under a layout's `words` have `{blanks}` too.
    blanks = {blank[0]: blank[0] for blank in BLANK.finditer(PLACEHOLDER.sub("", text))}
    return names | blanks | {symbol: symbol for symbol in SYMBOL.findall(text)}
