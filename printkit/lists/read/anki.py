"""Reads Anki's text exports, which start with lines such as `#separator:tab`."""

import re
from urllib.parse import unquote

from printkit.core.problems import Place, mistake, quoted
from printkit.lists.read.html_text import HtmlText
from printkit.lists.read.quoting import DELIMITERS, quoted_rows
from printkit.lists.table import MOST_ROWS, Reading, Row, cleaned, rows_named, too_large_error

SEPARATOR_NAMES = DELIMITERS | {"space": " ", "pipe": "|", "bar": "|", "colon": ":"}
# These columns hold Anki's data about a note, which is on neither side of a card.
HIDDEN_COLUMNS = ("guid column", "notetype column", "deck column", "tags column")
# These are the keys that a setting at the top of an export may have.
KEYS = {"separator", "html", "tags", "columns", "notetype", "deck", "if matches", "match scope", *HIDDEN_COLUMNS}
MOST_SETTINGS = 50
SETTING = re.compile(r'(?:#([a-z ]+):(.*)|"#([a-z ]+):([^"\n]*)"(.*))(?:\n|$)', re.IGNORECASE)
SOUND = re.compile(r" ?\[(?:sound|anki:play):[^\[\]]*\]")
# A cloze deletion marks a gap in a text, as in {{c1::answer::hint}}.
CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
UNSUPPORTED_MARKUP = re.compile(r"\[latex\]|\[\$\$?\]|\{\{c\d+::|\[anki:tts")


def read_anki(text: str, name: str, reading: Reading) -> tuple[list[Row], bool]:
    """Returns the notes' fields as rows, and whether the first of those rows is a header."""
    settings, start = _settings(text)
    lines_before = text.count("\n", 0, start)
    body = _without_comments(text[start:], name, lines_before, reading)
    separator = _separator(settings, body, name, reading)
    rows = quoted_rows(body, separator, name, lines_before)
    header = next(iter(quoted_rows(settings.get("columns", ""), separator, name, 0)), None)
    hidden = {_column_number(settings[key], key, name) for key in HIDDEN_COLUMNS if key in settings}
    if header:
        # From the third column on, a heading such as "Tags" hides its column, just as `#tags column:3` would.
        are_hidden = (f"{cell.lower()} column" in HIDDEN_COLUMNS for cell in header.cells[2:])
        hidden |= {number for number, is_hidden in enumerate(are_hidden, 3) if is_hidden}

    def visible_fields(row: Row) -> Row:
        return row._replace(cells=[cell for number, cell in enumerate(row.cells, 1) if number not in hidden])

    rows = [visible_fields(row)._replace(number=row.number + lines_before) for row in rows]
    rows = _as_plain_text(rows, settings.get("html", "").lower().startswith("true"), reading)
    cards = []
    for row in rows:
        cards += _cloze_cards(row)
        if len(cards) > MOST_ROWS:
            raise too_large_error(name)
    if with_markup := [row for row in cards if any(map(UNSUPPORTED_MARKUP.search, row.cells))]:
        message = f"[latex] and other markup of Anki's prints as it is typed, in {rows_named(with_markup)}"
        reading.problems.warn(message, with_markup[0].place, r"write it as plain text, or LaTeX between \( and \)")
    if header and visible_fields(header).filled and reading.header != "no":
        return [visible_fields(header)._replace(number=lines_before), *cards], True
    return cards, False


def has_settings(text: str) -> bool:
    return not KEYS.isdisjoint(_settings(text)[0])


def _settings(text: str) -> tuple[dict[str, str], int]:
    """Returns the settings at the top of the text by their keys, and the index at which they end.

    If a spreadsheet saved the file again, a setting may stand in quotes or be followed by separators.
    """
    settings: dict[str, str] = {}
    end = 0
    for _ in range(MOST_SETTINGS):
        if not (line := SETTING.match(text, end)) or (key := (line[1] or line[3]).strip().lower()) not in KEYS:
            break
        settings[key] = line[2] if line[1] else line[4] + line[5]
        end = line.end()
    return settings, end


def _without_comments(body: str, name: str, lines_before: int, reading: Reading) -> str:
    """Blanks the lines between the settings and the notes that start with #, which Anki skips as comments."""
    comments = re.match(r"(?:#[^\t\n]*\n)+", body)
    if not comments:
        return body
    count = comments[0].count("\n")
    message = f"the lines that start with #, from {quoted(body.partition(chr(10))[0])}, are comments and are left out"
    reading.problems.warn(message, Place(name, lines_before + 1), "to print such a line, put its first cell in quotes")
    return "\n" * count + body[comments.end() :]


def _separator(settings: dict[str, str], body: str, name: str, reading: Reading) -> str:
    if reading.separator in SEPARATOR_NAMES:
        return SEPARATOR_NAMES[reading.separator]
    if not (written := settings.get("separator")):
        return next((each for each in "\t|;," if each in body[:1000]), "\t")
    word = re.match(r"\s*([a-z]+)", written.lower())
    if word and word[1] not in SEPARATOR_NAMES:
        hint = f"write one of {', '.join(SEPARATOR_NAMES)}"
        raise mistake(f"Anki has no separator {quoted(written)}", Place(name, 1), hint)
    declared = SEPARATOR_NAMES[word[1]] if word else (written.strip(' "') or " ")[0]
    # A spreadsheet that saved the file again padded this line with the separator that it really used.
    padding = written[-1]
    return padding if padding in ",;\t" and declared not in body[:1000].partition("\n")[0] else declared


def _column_number(value: str, key: str, name: str) -> int:
    if not (number := re.match(r"\s*([0-9]{1,4})\b", value)):
        raise mistake(f"'#{key}' must be a number, not {quoted(value)}", Place(name), f"write it as '#{key}:3'")
    return int(number[1])


def _as_plain_text(rows: list[Row], is_html: bool, reading: Reading) -> list[Row]:
    """Removes HTML and sounds from the cells.

    A picture that is alone in its field becomes its file's name, which prints as the picture.
    """
    shown, with_lost_pictures = [], []
    for row in rows:
        cells = [SOUND.sub("", cell) for cell in row.cells]
        for index, cell in enumerate(cells):
            if is_html and ("<" in cell or "&" in cell):
                html = HtmlText(cell)
                cells[index] = html.text or unquote(next(iter(html.pictures), ""))
                if len(html.pictures) > (0 if html.text else 1):
                    with_lost_pictures.append(row)
        shown.append(row._replace(cells=cleaned(cells)))
    if with_lost_pictures:
        message = f"a picture that shares its field is left out, in {rows_named(with_lost_pictures)}"
        hint = "give the picture a field of its own, and put its file beside the list"
        reading.problems.warn(message, with_lost_pictures[0].place, hint)
    if empty := [row for row in shown if not row.filled]:
        message = f"there is nothing that can be printed in {rows_named(empty)}"
        reading.problems.warn(message, empty[0].place, "add words to a note that has only sounds")
    return [row for row in shown if row.filled]


def _cloze_cards(row: Row) -> list[Row]:
    """Makes a card for each cloze number, with a gap on the front and its answer on the back, as Anki does.

    A row without cloze deletions stays as it is.
    """
    text, *others = row.cells
    gaps = CLOZE.findall(text) if "{{" in text else []
    cards = []
    for number in sorted({number for number, _ in gaps}, key=int):
        answers = ", ".join(gap.partition("::")[0] for each, gap in gaps if each == number)
        back = "\n".join(filter(None, [answers, *others[:1]]))
        cards.append(row._replace(cells=[_with_gaps(text, number), back, *others[1:]]))
    return cards or [row]


def _with_gaps(text: str, number: str) -> str:
    """Replaces the cloze deletions that have this number by gaps, and all the others by their answers."""

    def shown(gap: re.Match[str]) -> str:
        answer, _, hint = gap[2].partition("::")
        return f"[{hint or '...'}]" if gap[1] == number else answer

    return CLOZE.sub(shown, text)
