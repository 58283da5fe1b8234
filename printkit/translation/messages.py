"""Describes a text to translate, and what its translation must keep."""

import re
import unicodedata
from typing import NamedTuple

from printkit.core.problems import Place
from printkit.core.words import BLANK
from printkit.spec.placeholders import PLACEHOLDER, fold

# The contexts. A layout's other texts have none.
WORD, LIST, BOOKMARK = "word: ", "list", "bookmark"
# Its name may come from a placeholder, as in :die-$n:.
SYMBOL = re.compile(r":(?:[A-Za-z\xc0-\u052f]|\$\{[^{}\n]*\}|\$\w)(?:[-\w$]|\{[^{}\n]*\})*:")

# A context and a text.
MessageKey = tuple[str, str]


class Message(NamedTuple):
    context: str
    text: str
    # The English plural of a word that has one.
    plural: str = ""
    place: Place | None = None
    # It tells the translator what the text is for, where the context is an activity's own.
    note: str = ""

    @property
    def key(self) -> MessageKey:
        return key_of(self.context, self.text)


def key_of(context: str, text: str) -> MessageKey:
    return context, unicodedata.normalize("NFC", text.strip())


def has_words(text: str) -> bool:
    return any(map(str.isalpha, PLACEHOLDER.sub("", SYMBOL.sub("", text))))


def placeholders_in(context: str, text: str) -> dict[str, str]:
    """Returns the text's placeholders as they are written. The keys are spelled alike for those that mean the same."""
    if context.startswith(WORD):
        return {blank[0]: blank[0] for blank in BLANK.finditer(text)}
    names = {"$" + fold(each[2] or each[3] or ""): each[0] for each in PLACEHOLDER.finditer(text) if not each[1]}
    # A layout's own `words` have blanks too.
    blanks = {blank[0]: blank[0] for blank in BLANK.finditer(PLACEHOLDER.sub("", text))}
    return names | blanks | {symbol: symbol for symbol in SYMBOL.findall(text)}
