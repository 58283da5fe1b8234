"""Holds the smaller rules for typed lines: those that tidy them, and those that split them or leave them whole."""

import re

from printkit.core.problems import Place, quoted
from printkit.lists.guesses.delimiters import likely_delimiters, split_at
from printkit.lists.guesses.side_by_side import is_line_of_entries
from printkit.lists.guesses.signs import SAMPLE_LINES, sign_between_sides
from printkit.lists.guesses.top_rows import HEADING_MARK, warn_of_headings
from printkit.lists.read.quoting import DELIMITERS
from printkit.lists.read.typed import ListText, is_markdown_table, markdown_rows, pieces, split_once
from printkit.lists.table import Row

BOLD = re.compile(r"\*\*(?=\w)([^*\n]{1,200})\*\*(?!\w)")
SIGN_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d_])(?: [-–—=] |: )(?=[^\W\d_])")
NAMES_IN_MESSAGES = {"comma": "commas", "semicolon": "semicolons", "equals": "equals sign", "spaces": "run of spaces"}


def without_chat_marks(text: ListText) -> str:
    """Removes the code fences and the **bold** marks from a list that was copied from a chatbot's answer."""
    content = re.sub(r"^```\w*$", "", text.content, flags=re.MULTILINE)
    starts_bold = re.search(r"^(?:\S{1,4}\s+)?\*\*", content, re.MULTILINE)
    return BOLD.sub(r"\1", content) if text.is_typed and starts_bold else content


def without_heading_lines(text: ListText) -> str:
    if not text.is_typed or text.reading.header == "no" or not re.search(r"^(?:#+ |//)", text.content, re.MULTILINE):
        return text.content
    lines = text.lines()
    headings = [row for row in lines if HEADING_MARK.match(row.cells[0]) and "\t" not in row.cells[0]]
    if not 0 < len(headings) < len(lines):
        return text.content
    warn_of_headings(headings, text.reading)
    numbers = {row.number for row in headings}
    return "\n".join("" if number in numbers else line for number, line in enumerate(text.content.split("\n"), 1))


def markdown_table(text: ListText) -> list[Row] | None:
    is_table = text.is_typed and text.reading.separator in ("auto", "bar") and is_markdown_table(text.content)
    return markdown_rows(text.content, text.name) if is_table else None


def glossary(text: ListText) -> list[Row] | None:
    """Reads a list in which each line that starts with ": " defines the term above it."""
    if text.reading.separator != "auto" or not re.search(r"\n: +\S", text.content):
        return None
    rows: list[Row] = []
    for line in text.lines():
        if rows and line.cells[0].startswith(": "):
            term, *definitions = rows[-1].cells
            rows[-1] = rows[-1]._replace(cells=[term, "\n".join([*definitions, line.cells[0][1:].strip()])])
        else:
            rows.append(line)
    return rows if sum(len(row.cells) > 1 for row in rows) > len(rows) / 2 else None


def split_at_given_separator(text: ListText) -> list[Row] | None:
    """Splits the text by the user's `separator` and `row-separator`, or returns None if both are left to guess."""
    content, name, reading = text
    separator, has_row_separator = reading.separator, reading.row_separator not in ("auto", "line")
    if separator == "auto" and not has_row_separator:
        return None
    if not has_row_separator and (separator in DELIMITERS or separator in DELIMITERS.values()):
        return split_at(DELIMITERS.get(separator, separator), text)
    if separator == "line" and not has_row_separator:
        if re.search(r"\S *\n *\S.*\n\s*\n *\S", content[:5000]):
            return split_once(pieces(content, "blank-line", name), "line")
        lines = text.lines()
        pairs = (lines[start : start + 2] for start in range(0, len(lines), 2))
        return [pair[0]._replace(cells=[line.cells[0] for line in pair]) for pair in pairs]
    rows = pieces(content, reading.row_separator, name) if has_row_separator else text.lines()
    if separator == "auto":
        separator = _separator_within([row.cells[0] for row in rows[:SAMPLE_LINES]])
    if separator == "none":
        return rows
    if (rows := split_once(rows, separator)) and all(len(row.cells) == 1 for row in rows):
        hint = "check the separator, or " + reading.how_to_set("separator", "auto")
        reading.problems.warn(f"no row has the separator {quoted(separator)}", rows[0].place, hint)
    return rows


def _separator_within(texts: list[str]) -> str:
    """Guesses the separator between the front and the back of each text. It returns "none" if there is no sure one."""
    delimiters = likely_delimiters("\n".join(texts), is_typed=True)
    found = [each.name for each in delimiters[:1] if each.splits_most_lines and each.is_bare]
    sign = sign_between_sides(texts)
    return sign.separator if sign and sign.is_sure and found != ["tab"] else (*found, "none")[0]


def word_and_sentence(text: ListText) -> list[Row] | None:
    """Splits lines that are each a word and then a sentence.

    The first words must all differ, so that "der Hund bellt" and "der Hahn kräht" stay whole.
    """
    lines = text.lines()
    parts = [row.cells[0].split() for row in lines[:SAMPLE_LINES]]
    first_words = [words[0] for words in parts if words[2:] and words[0].islower() and words[1].istitle()]
    if len(set(first_words)) < max(4, 0.9 * len(parts)):
        return None
    hint = "if each line is one entry, " + text.reading.how_to_set("separator", "none")
    text.reading.problems.warn(
        f"each line is split after its first word, such as {quoted(first_words[0])}", lines[0].place, hint
    )
    return split_once(lines, "space")


def unsplit(text: ListText) -> list[Row]:
    """Returns each line as one entry, and warns if the lines may have been meant to be split."""
    lines, how_to_set = text.lines(), text.reading.how_to_set
    if not lines or is_line_of_entries(lines, text.reading):
        return lines
    texts = [row.cells[0] for row in lines[:SAMPLE_LINES]]
    if separator := _doubtful_separator(texts, text):
        sign = NAMES_IN_MESSAGES.get(separator, separator if separator.isalpha() else quoted(separator))
        message = f"each line is read as one entry, with its {sign}"
        hint = "to split the lines there, " + how_to_set("separator", separator)
        if len(lines) == 1 and separator in DELIMITERS:
            hint += "; for an entry from each part, " + how_to_set("row-separator", separator)
    elif len(texts) > 5 and all(len(b.split()) > len(a.split()) for a, b in zip(texts[::2], texts[1::2], strict=False)):
        message = "short and long lines take turns, and each is read as one entry"
        hint = "if each two are a front and its back, " + how_to_set("separator", "line")
    elif len(signs := [found[0] for line in texts if (found := SIGN_BETWEEN_WORDS.search(line))]) > len(texts) / 2:
        message = f"the lines have signs such as {quoted(signs[0].strip())} in them, and each is read as one entry"
        hint = "to split them, put ' = ' in each; if they are whole, " + how_to_set("separator", "none")
    else:
        return lines
    text.reading.problems.warn(message, Place(text.name, lines[0].place.line), hint)
    return lines


def _doubtful_separator(texts: list[str], text: ListText) -> str:
    """Returns a separator that might split the lines, for the warning to suggest, or "" if there is none."""
    for delimiter in likely_delimiters(text.content, text.is_typed)[:1]:
        if delimiter.splits_most_lines or (delimiter.is_bare and not text.is_typed):
            return delimiter.name
    if sign := sign_between_sides(texts):
        return sign.separator
    # A space may be the separator if a definition starts at the second word: "otter a swimmer", "Otter It swims".
    fronts = {
        words[0] for line in texts if (words := line.split())[2:] and re.fullmatch("[Aa]n?|[Tt]o|It|The", words[1])
    }
    return "space" if len(fronts) >= max(3, 0.75 * len(texts)) else ""
