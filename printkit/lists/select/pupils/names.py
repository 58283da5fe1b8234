"""Finds the name in a cell of a class list, and leaves out whatever was noted beside it."""

import re
from collections.abc import Sequence
from itertools import takewhile

BULLET = r"[-–—•*·]"
BEFORE_NAME = re.compile(rf"^(?:(?:\d+[.)]-?|\d+ *[-–:]? |{BULLET} |[(\[][^()\[\]]*[)\]])\s*)*")
# A note starts at a bracket, a dash, other punctuation, an e-mail address, a date or a long number.
NOTE_START = re.compile(
    r"[(\[{（【;|\n\t\v–—―−→：]|\s[-‐‑/=~+>]|[-‐‑:/=](?:\s|$)|--|->|(?<=\w)[:=]|/\w{3}|\s\*\s|\s{3}"
    r"|(?<=[^\W\d]{3})(?<!Mrs)[.!?]\s|\s\S*@|\s\S*(?:\d{5}|\d[-/.]\d)"
)
# These lowercase words belong to names, as "van" does. Words of one or two letters are always kept.
PARTICLES = re.compile(
    r"v[ao]n|vom|ver|auf|aan|de[ilnr]|dell?[aeo]s?|dall?[ae]?|degli|d[ao]s|l[ao]s|te[nr]|b[ei]nt?[ei]?|bat|ibn|a[iï]t|ould"
    r"|und|and|het|zu[mr]|abu|ma[cg]|nic"
)
# "Ada Quill Asthma" looks just like a name, so the words that are usual in notes are listed here.
NOTE_WORD = re.compile(
    r"\b(?:(?i:asth?m|d[iy]s(?:l[eé]x|pra|[ck]al)|legasth|al+[eé]rg|[eé]pilep|diab[eèé]t|autis|asperger|inhaler|epipen"
    r"|peanut|penicillin|gluten|co?eliac|eczema|anxiety|wheelchair|medicat|medical\b|glasses|hearing|speech|deaf\b|needs\b"
    r"|support|vegan|vegetarian|absent\b|förder|type [12]\b)"
    r"|(?:AD[HD]?[DS]|AS[CD]|SEND?|EAL|ELL|ESL|IEP|EHCP|FSM|LRS|DaZ|TDAH|TSA|PAI|PAP|ULIS|AESH|NEE|NEAE)\b)"
    r"|\b504 [Pp]lan\b"
)
# After a hyphen, a lowercase word of up to this length is part of the name, as in "Min-jun" and "Ji-young". A longer
# word is taken for a note.
LONGEST_SYLLABLE = 5


def without_note(cell: str) -> str:
    """Returns the cell's text up to where a note starts, and without a number or a bullet before it."""
    # The surname after the brackets in "Robert (Bobby) Smith" is kept.
    cell = re.sub(r"^(\w+) \([^()]*\)(?= [A-Z][a-z]+$)", r"\1", BEFORE_NAME.sub("", cell))
    name = " ".join(NOTE_START.split(cell, maxsplit=1)[0].split())
    if note := NOTE_WORD.search(name):
        name = _at_most_two_names(name[: note.start()].rstrip(' ,-*"“'))
    if not name[:1].isupper():
        return name
    for word in re.finditer(r"""([ -])[*"“]*([^\W\d_]{3,})\b(?!['’])""", name):
        before, (joiner, letters) = name[: word.start()], word.groups()
        if joiner == " " and letters.isupper():
            # Capitals are a surname in "Ada QUILL", and a note in "Ada Quill ADHD".
            is_note = " " in before and "," not in before and before.istitle() and letters.strip("IVX") != ""
        elif joiner == " ":
            is_note = letters.islower() and not PARTICLES.fullmatch(letters)
        elif letters.islower():
            is_note = len(letters) > LONGEST_SYLLABLE or name[word.end() :].islower()
        else:
            is_note = letters.isupper() and not before.split()[-1].isupper()
        if is_note:
            return _at_most_two_names(before)
    return name


def _at_most_two_names(text: str) -> str:
    """Cuts the text after two names, since a third word may start a note, as in "Ben Ross Nut allergy"."""
    capitalized = [word for word in re.finditer(r"\S+", text) if not word[0][0].islower()]
    return text if "," in text or len(capitalized) < 3 else text[: capitalized[1].end()]


def has_note(cell: str, name: str) -> bool:
    """Says whether the cell has words that its printed name lacks."""
    unnumbered = re.sub(r"^\d+", "", cell)
    return not set(re.findall(r"\w+", unnumbered)) <= set(re.findall(r"\w+", name))


def comma_parts(name: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,，](?! ?[JS]r\b)", name)]


def is_given_name(text: str, surname: str) -> bool:
    """Says whether the text can be a first name.

    A word in capitals, such as "ADHD", counts only if it is an initial or the surname is in capitals too.
    """
    has_shape = text[:1].isalpha() and not text[0].islower() and not re.search(r"\d", text)
    return has_shape and (not text.isupper() or surname.isupper() or len(text.rstrip(".")) == 1)


def have_surname_first(names: Sequence[str], has_double_surnames: bool) -> bool:
    """Says whether a column is written as "Quill, Ada", and not as "Ada Quill, dyslexia".

    With `has_double_surnames`, several words may stand before the comma, as in Spanish names.
    """
    pairs = [parts for parts in map(comma_parts, names) if parts[1:] and is_given_name(parts[1], parts[0])]
    if len(pairs) <= 0.75 * len(names) or len({parts[1] for parts in pairs}) < 0.7 * len(set(map(tuple, pairs))):
        return False
    return has_double_surnames or sum(" " in parts[0] for parts in pairs) <= len(pairs) / 2


def in_spoken_order(name: str, has_surname_first: bool) -> str:
    """Turns "Ross, Ben" into "Ben Ross". Any other text after a comma is a note, and is left out."""
    first, *others = comma_parts(name)
    if has_surname_first and others and is_given_name(others[0], first):
        return f"{others[0]} {first}"
    return first


def first_name_in(name: str, has_surname_first: bool) -> str:
    """Returns the first name within a full name, as in "Ross, Ben", "Ben Ross" and "ROSS Ben"."""
    first, *others = comma_parts(name)
    if has_surname_first and others and is_given_name(others[0], first):
        return without_initials(others[0])
    words = without_initials(first).split() or [""]
    capitals = list(takewhile(str.isupper, words))
    # Two capitals, as in "AJ Smith", are no surname.
    if len("".join(capitals)) > 2 and words != capitals:
        return words[len(capitals)]
    return words[-1] if has_surname_first and not others else words[0]


def without_initials(name: str) -> str:
    """Turns "Emma B." into "Emma". A name that has nothing but initials stays as it is."""
    return " ".join(word for word in name.split() if not (len(word.rstrip(".")) == 1 and word.isupper())) or name


def is_code(cell: str) -> bool:
    """Says whether a cell is a number, an ID or an e-mail address, and so no name."""
    text = BEFORE_NAME.sub("", cell)
    return bool(re.match(r"[\w.+-]*[\d@]", text)) or not any(map(str.isalpha, text))
