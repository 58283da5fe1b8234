"""Recognizes the headings of a class list, in the languages that printkit knows."""

import re
from typing import Literal

from printkit.spec.placeholders import fold

# A kind says what a column holds. The "pupil" kinds say that the name is the pupil's, as "Student first name" does,
# while "whole", "first" and "last" may also be a parent's. "sorted" is a full name with the surname first, and
# "preferred" is a nickname.
HeadingKind = Literal["pupil", "pupil-first", "pupil-last", "whole", "first", "last", "sorted", "preferred"]

_PUPIL = r"(?:pupil|student|child|kid|learner)(?:'?s)?"
_FIRST = (
    r"(?:legal |preferred )?(?:(?:first|given|fore|christian) ?names?|first)"
    r"|pr[ée]noms?(?: usuel)?|vornamen?|rufname|voornaam"
)
_LAST = (
    r"(?:legal |preferred )?(?:(?:last|family|sur) ?names?|last)|noms?|nom de famille|nachname|familienname|achternaam"
    r"|(?:primer )?apellidos?(?: 1| paterno)?|cognome|sobrenome|фамилия|επώνυμο"
)
_OF_PUPIL = r"(?:de l')?(?:[ée]l[èe]ve|enfant)|del (?:alumno|estudiante)|des (?:kindes|schülers)"
_AND = r"(?: | and | & | y | et | und )"
PATTERNS: dict[HeadingKind, str] = {
    "pupil": rf"{_PUPIL}(?: ?(?:full )?names?)?|children(?:'s names)?|(?:full )?names? of (?:the )?{_PUPIL}"
    r"|(?:nombre del )?(?:alumn[oa]s?(?: as?)?|estudiantes?)|[ée]l[èe]ves?"
    r"|schüler(?: ?in| ?innen|name)?|kind|name des (?:kindes|schülers)",
    "pupil-first": rf"{_PUPIL} ?(?:{_FIRST})|(?:{_FIRST}) (?:{_OF_PUPIL})",
    "pupil-last": rf"{_PUPIL} ?(?:{_LAST})|(?:{_LAST}) (?:{_OF_PUPIL})",
    "sorted": rf"(?:(?:{_PUPIL} )?name )?(?:{_LAST}|name){_AND}(?:{_FIRST}|nombres?)|sortable name",
    "whole": rf"(?:full ?|display ?|legal )?names?|namen|nombres?(?: completo)?|nom complet|nome|naam|имя|фио|όνομα"
    rf"|(?:{_FIRST}|name|nombres?|vor){_AND}(?:{_LAST})",
    "first": _FIRST,
    "last": _LAST,
    "preferred": r"preferred ?name|known as|nickname",
}
# These headings are ambiguous: in the cell next to a first name, they may be a surname or a role.
SURNAME_LIKE_HEADINGS = ("child", "kind", "last", "first", "nom", "nome", "kid")
ROLE_LIKE_HEADINGS = ("student", "pupil", "learner")
LARGE_PRINT_HEADING = r"large ?print|letra grande|gros caract[èe]res|grossdruck"
# This matches the usual headings of the columns that do not hold the pupils' names.
OTHER_HEADING = re.compile(
    r"#|№|n°|no|nr|number|(?:\w+ )?id|upn|e ?mail(?: address)?|class|form|year|grade|group|level|table|notes?|comments?"
    r"|support|needs|gender|dob|date of birth|role|klasse|gruppe|classe|groupe|clase|grupo|niveau|nivel"
    r"|diagnosis|condition|medical.*|allerg.*|sen|send|iep|parent.*|guardian.*|teacher|address|phone|"
    + LARGE_PRINT_HEADING
)


def plain_heading(cell: str) -> str:
    """Returns a heading in lower case, without punctuation or an ending such as "(s)"."""
    return fold(re.sub(r"[-_:*.,/()]", " ", re.sub(r"\([sne]\)", "", cell)).replace("’", "'"))


def heading_kind(cell: str) -> HeadingKind | None:
    """Returns which kind of name a column with this heading holds, or None if it is no heading for names."""
    heading = plain_heading(cell)
    return next((kind for kind, pattern in PATTERNS.items() if re.fullmatch(pattern, heading)), None)
