"""Suggests repairs for colons, dashes and commas."""

import re
from collections.abc import Iterator

from printkit.core.problems import quoted
from printkit.spec.typos.repair import KEY_AT_START, LEAD, Repair, indent_of, replaced, start_of_value

# A key stands at the start of a line, or within brackets.
KEY = rf"(?:^{LEAD}|[{{\[,] *)(\w[\w-]*)"
# Each pattern matches what may be typed after a key in place of a colon and a space.
WRONG_COLONS = (
    (r" *:(?=[^\s:])", "there is no space after the colon"),
    (r" *:: *", "the colon is typed twice"),
    (r" *= *", "{key} needs a colon, not '='"),
    (r" *; *", "{key} needs a colon, not a semicolon"),
    (r" *： *", "{key} needs a plain colon, not the wide one of an Asian keyboard"),
    (r" +[-–] +", "{key} needs a colon, not a dash"),
    (r" +(?=[^\s:=;])", "there is no colon after {key}"),
)


def colon_repairs(line: str, following: str) -> Iterator[Repair]:
    for typed, message in WRONG_COLONS:
        for match in re.finditer(KEY + typed, line):
            # After a `[` or a comma, a word is probably a list's item and not a key, unless a `{` comes before it.
            before = line[: match.start(1)]
            is_likely = "{" in before or not re.search(r"[\[,]", before)
            yield replaced(line, match.end(1), match.end(), ": ", message.format(key=quoted(match[1])), is_likely)
    if (word := re.fullmatch(rf"{LEAD}([\w-]+)[.,]? *(?:#.*)?", line)) and indent_of(following) >= indent_of(line):
        yield Repair(line[: word.end(1)] + ":", word.end(1), f"there is no colon after {quoted(word[1])}")


def dash_repairs(line: str, previous: str, following: str) -> Iterator[Repair]:
    indent = indent_of(line)
    rest = line[indent:]
    if re.match(r"-[^\s-]", rest):
        yield replaced(line, indent, indent + 1, "- ", "there is no space after the dash")
    elif bullet := re.match(r"(?:[–—−•·]|--|[*+_] ) *", rest):
        message = f"an item of a list starts with a plain dash, not with {quoted(bullet[0].strip())}"
        yield replaced(line, indent, indent + bullet.end(), "- ", message)
    elif gap := re.match(r"-  +", rest):
        yield replaced(line, indent + 1, indent + gap.end(), " ", "there is more than one space after the dash")
    elif rest.startswith("- "):
        for spaces in ("  ", ""):
            yield replaced(line, indent, indent + 2, spaces, "this line should not start with a dash", False)
    else:
        message = "this item of a list has no dash before it"
        has_value = bool(line[start_of_value(line) :].strip(" |>"))
        yield replaced(line, indent, indent, "- ", message, has_value and indent_of(following) == indent + 2)
        fits_below_key = (
            previous.endswith(":") and not previous.lstrip().startswith("-") and indent_of(previous) == indent - 4
        )
        yield replaced(line, max(0, indent - 2), indent, "- ", message, fits_below_key)


def comma_repairs(line: str, following: str) -> Iterator[Repair]:
    missing = "a comma is missing here"
    if "{" in line or ", " in line:
        for match in re.finditer(r"(?<=[^\s,:{-])[;.]? +(?=[\w-]+: )", line):
            yield replaced(line, match.start(), match.end(), ", ", missing)
    if "[" in line or "{" in line:
        for match in re.finditer(r"""(?<=[\]}"'])(?:[;.]? +(?=[\[{"'\w])|(?=[\[{]))""", line):
            yield replaced(line, match.start(), match.end(), ", ", missing)
        for match in re.finditer(r", *,", line):
            yield replaced(line, match.start(), match.end(), ",", "the comma is typed twice")
    end = len(line.rstrip())
    if line[:end].endswith(("]", "}", '"')) and following.lstrip().startswith(("[", "{", '"')):
        yield replaced(line, end, end, ",", missing)
    if line[:end].endswith(("],", "},", '",')):
        yield replaced(line, end - 1, end, "", "this line should not end with a comma", False)


def nesting_repairs(line: str, following: str) -> Iterator[Repair]:
    """Yields repairs for a value that belongs on the line below its key, or for text there that lacks its `|`."""
    if not KEY_AT_START.match(line):
        return
    start = start_of_value(line)
    key, value = line[:start].rstrip(), line[start:].rstrip()
    if re.match(r"[a-z-]+: ", value):
        yield Repair(f"{key} {{{value}}}", start, "a second key on the same line needs { } around it")
    if value.startswith("- "):
        hint = "move the dash and its text to a line of their own, further in"
        yield Repair(f"{key} [{value[2:]}]", start, "a list cannot start on the line of its key", hint=hint)
    if re.match(r"\| *[^\s#+-]", value):
        hint = "move the text to the next line, further in"
        yield Repair(f"{key} |", start, "text cannot stand on the same line as the '|'", hint=hint)
    is_text_below = indent_of(following) > indent_of(line) and not KEY_AT_START.match(following)
    if value in ("", "l", "I", "/", "\\") and is_text_below and not following.lstrip().startswith(("[", "{")):
        yield Repair(f"{key} |", len(key), "text of several lines needs a '|' after the colon", False)
