"""Judges whether a row is a header, which is a row of column headings.

In these functions, `below` holds the rows that follow the row in question.
"""

import re

from printkit.lists.table import Row
from printkit.pictures.finding import is_picture
from printkit.spec.placeholders import fold

# One STRONG_ heading can mark a header by itself. WEAK_ headings are also everyday words, so a header needs several.
# The _OTHER patterns are for languages other than English.
STRONG_ENGLISH = re.compile(
    r"(?:(?:spelling|sight|key|new|my|our|english|vocab(?:ulary)?|bingo) ?)?"
    r"(?:words?|terms?|vocab(?:ulary)?|entry|entries|items?)(?: list)?"
)
STRONG_OTHER = re.compile(
    r"wort|wörter|begriff|vokabeln?|mots?|palabras?|palavras?|parola|woord|słowo|từ|слово|слова|λέξη|מילה|كلمة|الكلمة"
    r"|slovo|kelime|单词|単語|단어"
)
WEAK_ENGLISH = re.compile(
    r"\b(?:front|back|question|answer|clue|call|problem|prompt|solution|result|definition|meaning|means|translation"
    r"|description|example|sentence|note|picture|image|photo|emoji|copies|count|name|number|value|date|text|side|column"
    r"|country|capital|category|singular|plural|noun|verb|symbol|english|german|french|spanish|italian|polish|russian"
    r"|greek|arabic|hebrew|chinese|vietnamese|latin|japanese|korean|turkish|portuguese|dutch|expression|reading|tag"
    r"|unit|phrase|pronunciation|pinyin|synonym|antonym|part of speech|level|weight)s?\b"
)
WEAK_OTHER = re.compile(
    r"\b(?:deutsch|englisch|französisch|français|anglais|español|inglés|polski|angielski|frage|antwort|bedeutung"
    r"|übersetzung|définition|réponse|traduction|pregunta|respuesta|significado|definición|traducción|перевод|значение"
    r"|znaczenie|tłumaczenie|význam|anlam|σημασία|المعنى|意思|意味|뜻)s?\b"
)
PICTURE_HEADING = re.compile(
    r"pictures?|pics?|images?|photos?|emojis?|illustrations?|bild(?:er)?|fotos?|imagen|im[áa]genes|dibujos?|dessins?"
)
ROW_NUMBER_HEADING = re.compile(r"no\.?|nr\.?|#|№|id|n°")
# This matches the name of a whole list, such as "Week 3" or "Red group".
LIST_NAME = re.compile(
    r"(?:week|unit|lesson|chapter|list[ae]?|grade|class|group|set|level|semana|semaine|woche) (?:\d+[a-z]?|[a-z])"
    r"|(?:red|blue|green|yellow|orange|purple) (?:group|table|list)"
)
# A text that starts like "a small animal" or "to run" is a definition, and no heading.
DEFINITION = re.compile(r"(?:an?|to) ")
NUMBER = re.compile(r"[-+$€£]?\d[\d.,/: -]*%?")


def _folded_headings(row: Row) -> list[str]:
    """Returns the row's texts in lower case, without a heading for row numbers such as "No."."""
    cells = (fold(cell.replace("_", " ").strip(":*")) for cell in row.filled)
    return [cell for cell in cells if not ROW_NUMBER_HEADING.fullmatch(cell)]


def _is_strong_heading(name: str) -> bool:
    return bool(STRONG_ENGLISH.fullmatch(name) or STRONG_OTHER.fullmatch(name))


def _is_usual_english(name: str) -> bool:
    """Says whether the name consists only of words that are usual in English headings, like "example sentence"."""
    return not STRONG_ENGLISH.sub("", WEAK_ENGLISH.sub("", name)).strip(" /()12")


def _is_usual_foreign(name: str) -> bool:
    """Says whether the name is a usual heading in a language other than English."""
    return bool(STRONG_OTHER.fullmatch(name) or WEAK_OTHER.fullmatch(name))


def has_headings(row: Row) -> bool:
    """Says whether the row's own words make it look like a header, without regard to the rows below."""
    names = _folded_headings(row)
    if not names or any(len(name.split()) > 4 or NUMBER.fullmatch(name) or DEFINITION.match(name) for name in names):
        return False
    if any(map(_is_strong_heading, names if names[2:] else names[:1])) and len(names[-1].split()) <= 3:
        return True
    known = [name for name in names if _is_strong_heading(name) or WEAK_ENGLISH.search(name) or WEAK_OTHER.search(name)]
    return len(names) > 1 and len(known) > len(names) / 2


def has_words_above_numbers(row: Row, below: list[Row]) -> bool:
    """Says whether the row has no digits, and one of its cells stands above a column of numbers."""
    if any(char.isnumeric() for cell in row.cells for char in cell):
        return False
    return any(len(column) > 1 and all(map(NUMBER.fullmatch, column)) for _, column in _columns(row, below))


def picture_heading(cells: list[str]) -> int | None:
    """Returns the index of the one cell that is a heading such as Picture, if it stands beside other short texts."""
    found = [at for at, cell in enumerate(cells) if PICTURE_HEADING.fullmatch(fold(cell.strip(":* ")))]
    are_headings = sum(map(bool, cells)) > 1 and all(len(cell.split()) <= 4 for cell in cells)
    return found[0] if len(found) == 1 and are_headings else None


def is_word_and_picture(cells: list[str]) -> bool:
    """Says whether a row has a heading such as Word, and one such as Picture."""
    return picture_heading(cells) is not None and any(_is_strong_heading(fold(cell)) for cell in cells)


def heads_pictures(row: Row, below: list[Row]) -> bool:
    """Says whether the row is a header with a Picture column, and no entry that happens to have that word."""
    if (column := picture_heading(row.cells)) is None:
        return False
    cells = [each.cells[column] for each in below]
    chooses = any(is_picture(cell) or fold(cell) == "none" for cell in cells) or cells.count("") > len(cells) / 3
    return is_word_and_picture(row.cells) or (_is_capitalized(row) and (chooses or _differs_in_form(row, below)))


def likely_heads_pictures(row: Row) -> bool:
    """Says whether the row is like "Tier, Bild", which looks like any other row if all nouns have capitals."""
    return _is_capitalized(row) and picture_heading(row.cells) not in (None, 0)


def is_surely_header(row: Row, below: list[Row]) -> bool:
    """Says whether a row that was taken as the header is certainly one. "word, palabra" could also be an entry."""
    names = _folded_headings(row)
    if heads_pictures(row, below) or (has_words_above_numbers(row, below) and _is_capitalized(row)):
        return True
    if any(has_headings(other) for other in below):
        return False
    if len(names) == 1:
        return " " in names[0] or _differs_in_form(row, below)
    # "front, back" may be the first pair in a list of opposites.
    if row.filled == ["front", "back"]:
        return False
    needed = max(2, len(names) - 1)
    if sum(map(_is_usual_english, names)) >= needed or sum(map(_is_usual_foreign, names)) >= needed:
        return len(set(names)) == len(names)
    return _differs_in_form(row, below) and all(_is_usual_english(name) or _is_usual_foreign(name) for name in names)


def may_be_header(row: Row, below: list[Row]) -> bool:
    """Says whether a row differs so much from the rows below that it may be a header with unknown headings."""
    if len(below) < (1 if len(row.filled) > 1 else 2):
        return False
    names = _folded_headings(row)
    gaps = [after.number - before.number for before, after in zip([row, *below], below, strict=False)]
    if (len(gaps) > 1 and gaps[0] > max(gaps[1:])) or row.filled[0].endswith(":") > below[0].filled[0].endswith(":"):
        return True
    if len(row.filled) == 1 and names and _is_strong_heading(names[0]):
        return True
    is_title = len(row.cells) == 1 and row.cells[0].istitle() and " " in row.cells[0]
    if is_title and len(below) > 4 and not any(" " in each.cells[0] for each in below):
        return True
    if _is_capitalized(row) and picture_heading(row.cells) is not None:
        return True
    words = [name for name in names if any(map(str.isalpha, name))]
    if (
        len(names) > 1
        and _is_capitalized(row)
        and any(_is_usual_english(name) or _is_usual_foreign(name) for name in words)
    ):
        return True
    return _differs_in_form(row, below)


def _columns(row: Row, below: list[Row]) -> list[tuple[str, list[str]]]:
    """Returns each filled cell of the row, with the filled cells below it."""
    return [
        (cell, [each.cells[index] for each in below if each.cells[index]])
        for index, cell in enumerate(row.cells)
        if cell
    ]


def _is_capitalized(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def _differs_in_form(row: Row, below: list[Row]) -> bool:
    """Says whether the row is written differently from the rows below.

    That is so if a cell has capitals and its column has hardly any, or a cell has a word or two above sentences.
    """
    if not _is_capitalized(row):
        return False
    for cell, column in _columns(row, below):
        if not column or len(cell) < 2:
            continue
        if cell[0].isupper() and sum(each[0].isupper() for each in column) <= len(column) / 10:
            return True
        if cell.isupper() and len(cell) > 4 and not any(each.isupper() for each in column):
            return True
        if len(column) > 2 and len(cell.split()) < 3 and all(len(each.split()) > 3 for each in column):
            return True
    return False
