"""Chooses the form of a word that goes with a number, by a catalog's Plural-Forms."""

import gettext
import re
from collections import Counter
from typing import NamedTuple

from printkit.core.words import PluralRule
from printkit.translation.codes import fallbacks

ENGLISH_FORMS = "nplurals=2; plural=(n != 1);"
# This is the condition for the Slavic "few" form: numbers that end in 2 to 4, but not in 12 to 14.
FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
# A new catalog starts with the rule that lists its language here. Other languages get the English rule, which a
# translator can change.
USUAL_FORMS = {
    "nplurals=1; plural=0;": "id ja km ko lo ms my th vi yue zh",
    "nplurals=2; plural=(n > 1);": "am bn fa fr hi pt-BR",
    f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {FEW} ? 1 : 2);": "be bs hr ru sr uk",
    f"nplurals=3; plural=(n==1 ? 0 : {FEW} ? 1 : 2);": "pl",
    "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);": "cs sk",
    "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);": "ro",
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);": "lt",
    "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);": "sl",
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);": "ar",
}
PLURAL_FORMS_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
TRIED_NUMBERS = range(201)


class PluralForms(NamedTuple):
    total: int
    rule: PluralRule
    # These forms are each used for a single number, so a translation may spell that number out and omit `{count}`.
    single: set[int]


def usual_forms(code: str) -> str:
    known = (forms for each in fallbacks(code) for forms, codes in USUAL_FORMS.items() if each in codes.split())
    return next(known, ENGLISH_FORMS)


def parse_forms(text: str) -> PluralForms:
    """Parses the value of a Plural-Forms header, and raises ValueError if it cannot be used."""
    if not (stated := PLURAL_FORMS_HEADER.fullmatch(text)):
        raise ValueError
    total, formula = int(stated[1]), gettext.c2py(stated[2].strip())

    def rule(count: int) -> int:
        try:
            return max(0, min(formula(count), total - 1))
        except ZeroDivisionError:
            return total - 1

    try:
        uses = Counter(map(formula, TRIED_NUMBERS))
    except ZeroDivisionError:
        raise ValueError from None
    if not uses.keys() <= set(range(total)):
        raise ValueError
    return PluralForms(total, rule, {form for form, count in uses.items() if count == 1})
