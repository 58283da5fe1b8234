"""CSV, TSV and plain lists."""

import re
import shlex
from collections import Counter

from printkit.core.problems import Place, mistake, quoted
from printkit.lists.read.dividers import alternate, have_mixed_dividers, likely_divider, likely_row_divider
from printkit.lists.read.grids import is_spread
from printkit.lists.read.numbering import unnumbered_lines
from printkit.lists.read.quoting import NO_SEPARATOR, SAMPLE_LENGTH, quoted_rows
from printkit.lists.read.separators import SEPARATORS, guess_separator
from printkit.lists.read.typed import MOST_LINES, divided, is_typed, markdown_rows, paired, pieces, whole_lines
from printkit.lists.table import Reading, Row, cleaned, rows_named, too_large

SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
BOLD = re.compile(r"\*\*(?=\w)([^*\n]{1,200})\*\*(?!\w)")
IN_WORDS = {"comma": "commas", "semicolon": "semicolons", "equals": "equals sign", "spaces": "run of spaces"}


def check_text(text: str, name: str) -> None:
    if "\0" in text:
        hint = "save it as CSV, XLSX or ODS, or as text with an entry on each line"
        raise mistake("this is not a table", Place(name), hint)
    if text.count("\n") > MOST_LINES:
        raise too_large(name)


def read_delimited(text: str, name: str, reading: Reading) -> list[Row]:
    """The rows that are not empty."""
    if text.startswith("```"):
        # Copied from a chat, with the fence around it.
        text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if declared := SEP_LINE.match(text):
        separator = SEPARATORS.get(reading.separator, declared[1] if reading.separator == "auto" else NO_SEPARATOR)
        return _table_rows(text[declared.end() :], separator, name, reading, lines_before=1)
    if is_typed(name):
        # Word processors have line breaks of their own.
        text = unnumbered_lines(re.sub("[\v\f\u2028\u2029]", "\n", text), name, reading)
        if text.startswith("**") or "\n**" in text:
            # As a chat or a Markdown note has it.
            text = BOLD.sub(r"\1", text)
        if re.search(r"^\|[ :]*---", text[:SAMPLE_LENGTH], re.MULTILINE) and reading.separator in ("auto", "bar"):
            return markdown_rows(text, name)
    reading = _with_row_separator(text, name, reading)
    if reading.row_separator not in ("auto", "line"):
        return divided(pieces(text, reading.row_separator, name), reading)
    if reading.separator == "line":
        return paired(whole_lines(text, name))
    if reading.separator == "auto":
        return _guessed_rows(text, name, reading)
    if reading.separator in SEPARATORS or reading.separator in SEPARATORS.values():
        return _table_rows(text, SEPARATORS.get(reading.separator, reading.separator), name, reading)
    return divided(whole_lines(text, name), reading)


def _with_row_separator(text: str, name: str, reading: Reading) -> Reading:
    """Finds what stands between the cards, if that is not the end of a line."""
    if reading.row_separator != "auto" or reading.separator == "none":
        return reading
    if reading.separator == "line":
        if (found := likely_row_divider(text)) and found[1].setting == "line":
            return reading._replace(row_separator=found[0].setting)
        has_groups = re.search(r"\S *\n *\S.*\n\s*\n *\S", text[:5000])
        return reading._replace(row_separator="blank-line") if has_groups else reading
    if not is_typed(name) and "\n" in text[:SAMPLE_LENGTH].strip():
        return reading
    if not (found := likely_row_divider(text, reading.separator)):
        return reading
    rows, sides = found
    if sides.is_sure:
        separator = sides.setting if reading.separator == "auto" else reading.separator
        return reading._replace(row_separator=rows.setting, separator=separator)
    if sides.setting == "line":
        hint = f"if each group is a front and its back, {reading.how_to_set('separator', 'line')}"
        reading.problems.warn("the lines stand in groups of two, and each is read as one entry", Place(name), hint)
    elif is_typed(name) and reading.separator == "auto":
        between_rows = reading.how_to_set("row-separator", shlex.quote(rows.setting))
        hint = f"to split them there, {between_rows} and {reading.how_to_set('separator', shlex.quote(sides.setting))}"
        message = f"the line is read as several entries, each with its {_in_words(sides.setting)}"
        reading.problems.warn(message, Place(name), hint)
        return reading._replace(row_separator=rows.setting, separator="none")
    return reading


def _guessed_rows(text: str, name: str, reading: Reading) -> list[Row]:
    guess = guess_separator(text[:SAMPLE_LENGTH], is_typed(name))
    if guess.word == "none" or (is_typed(name) and not guess.splits_all_alike):
        lines = whole_lines(text, name)
        divider = likely_divider([row.cells[0] for row in lines])
        # A layout that prints only the first column wants the whole line.
        if divider and divider.is_sure and (reading.highest_column != 1 or reading.has_chosen_columns):
            return divided(lines, reading._replace(separator=divider.setting))
        if guess.word == "none":
            if alternate([row.cells[0] for row in lines]):
                hint = f"if each two are a front and its back, {reading.how_to_set('separator', 'line')}"
                message = "short and long lines take turns, and each is read as one entry"
                reading.problems.warn(message, lines[0].place, hint)
            elif guess.rival:
                _warn_of_whole_lines(guess.rival, lines, reading)
            elif divider:
                _warn_of_whole_lines(divider.setting, lines, reading)
            elif have_mixed_dividers([row.cells[0] for row in lines]):
                message = "the lines have different signs between their parts, and each is read as one entry"
                hint = f"to split them, put ' = ' in each; if they are whole, {reading.how_to_set('separator', 'none')}"
                reading.problems.warn(message, lines[0].place, hint)
            return lines
    if guess.rival:
        hint = f"if that is wrong, {reading.how_to_set('separator', guess.rival)}"
        reading.problems.warn(f"the columns are taken to be divided by {guess.word}s", Place(name), hint)
    return _table_rows(text, SEPARATORS[guess.word], name, reading)


def _warn_of_whole_lines(setting: str, lines: list[Row], reading: Reading) -> None:
    if not is_spread(lines, reading):
        hint = f"to split the lines there, {reading.how_to_set('separator', shlex.quote(setting))}"
        if len(lines) == 1 and setting in SEPARATORS:
            hint += f"; for an entry from each part, {reading.how_to_set('row-separator', setting)}"
        reading.problems.warn(f"each line is read as one entry, with its {_in_words(setting)}", lines[0].place, hint)


def _in_words(setting: str) -> str:
    return IN_WORDS.get(setting, setting if setting.isalpha() else quoted(setting))


def _table_rows(text: str, separator: str, name: str, reading: Reading, lines_before: int = 0) -> list[Row]:
    if is_typed(name) and separator in ",;" and _has_one_bare(text, separator):
        # Quizlet puts no quotes around a definition with a comma.
        bare = re.compile(f"{separator}(?! )")
        return [row._replace(cells=cleaned(bare.split(row.cells[0], 1))) for row in pieces(text, "line", name)]
    rows = quoted_rows(text, separator, name, lines_before)
    is_ragged = is_typed(name) and len({len(row.cells) for row in rows}) > 1
    if is_ragged and all(row.cells[0] and len(row.filled) <= 2 for row in rows):
        # Lined up by eye, with as many tabs as it took.
        return [row._replace(cells=row.filled) for row in rows]
    if separator != "\t":
        _check_widths(rows, separator, reading)
        if '"' in text:
            _warn_of_swallowed_rows(rows, separator, reading)
    return rows


def _has_one_bare(text: str, separator: str) -> bool:
    """Whether nearly each line has it once with no space after it, and no cell is in CSV's quotes."""
    in_quotes = re.findall(f'(?:^|{separator}) ?"[^"]*(?:""[^"]*)*" *(?={separator}|$)', text, re.MULTILINE)
    if any("\n" not in cell for cell in in_quotes):
        return False
    lines = [line for line in text.split("\n") if line.strip()]
    counts = Counter(line.count(separator) - line.count(separator + " ") for line in lines)
    # Quotes around lines that are all like the others are stray ones.
    return set(counts) <= ({1} if in_quotes else {0, 1}) and counts[1] >= max(2, 0.75 * len(lines))


def _check_widths(rows: list[Row], separator: str, reading: Reading) -> None:
    """A cell beyond all the others is most likely the tail of a text with a separator in it."""
    widths = [len(row.cells) for row in rows if len(row.cells) > 1]
    if not widths:
        return
    usual = max(Counter(widths).most_common(1)[0][0], widths[0]) if len(widths) > 2 else widths[0]
    row = next((row for row in rows if any(row.cells[usual:])), None)
    if row and not is_spread(rows, reading):
        message = f"row {row.number} has text in column {usual + 1}, and the table has {usual} columns"
        raise mistake(message, row.place, f"put a cell that has a '{separator}' in it between quotes")


def _warn_of_swallowed_rows(rows: list[Row], separator: str, reading: Reading) -> None:
    """Two stray quotes make one cell of all the rows between them."""
    bare = re.compile(rf"\D{re.escape(separator)}\S")
    swallowing = [
        row for row in rows for cell in row.cells if "\n" in cell and all(map(bare.search, cell.split("\n")[1:]))
    ]
    if swallowing:
        message = f"a cell in quotes takes in lines that look like rows of their own, in {rows_named(swallowing)}"
        reading.problems.warn(message, swallowing[0].place, "if the quote that opens it is a stray one, delete it")
