"""Suggests repairs for brackets and quotes."""

import re
from collections.abc import Iterator

from printkit.spec.typos.repair import Repair, replaced, start_of_value

CURLY = "“”„‘’"
# Within brackets a value ends at the next key or bracket.
INNER_VALUE = re.compile(r"(?<=: )[^\s\[{\"'][^\[\]{}]*?(?=, *[\w-]+: |[\]}]|$)")
# This is a value within brackets that starts with a quote. Plain words follow its second quote, or else it ends at the
# first quote before a comma or a closing bracket.
INNER_QUOTED = re.compile(r"""(?:(?<=[:,] )|(?<=\[))(["'])(?:[^"']*\1 [^"'\[\]{},]+|.*?\1)(?= *(?:[\]}]|, ))""")
# This is a value within brackets that has a '#', with a closing bracket somewhere after it.
WITH_HASH = re.compile(r"(?<=[\[,:])( *)([^\[\]{},:\"']* #[^\[\]{},]*?) *(?=[\]}]|,.*[\]}])")
PLACEHOLDER_IN_BRACKETS = re.compile(r"(?<=[\[,:])( *)([^\[\]{},:\"']*\$\{[^{}]*\}[^\[\]{},]*)")


def hash_repairs(line: str) -> Iterator[Repair]:
    """Yields a repair for text in brackets whose '#' has turned the closing bracket into a comment."""
    code = line.partition(" #")[0]
    if sum(map(code.count, "[{")) > sum(map(code.count, "]}")) and (match := WITH_HASH.search(line)):
        mended = WITH_HASH.sub(lambda each: each[1] + _enclosed(each[2]), line)
        message = "'#' starts a comment, unless the text is in quotes"
        yield Repair(mended, line.index("#", match.start()), message, hint=f"put it in quotes: {mended.strip()}")


def bracket_repairs(line: str) -> Iterator[Repair]:
    # Brackets in double quotes and in comments do not count, so quoted text is masked and the comment is cut off.
    masked = re.sub(r'"[^"]*"', lambda text: "x" * len(text[0]), line)
    masked = re.sub(r" +#.*", "", masked).rstrip()
    for opener, closer in ("[]", "{}"):
        surplus = masked.count(opener) - masked.count(closer)
        if surplus > 0:
            yield from _closing_repairs(line, masked, opener, closer)
        elif surplus < 0:
            yield from _opening_repairs(line, masked, opener, closer)
        if surplus <= 0 and "," in masked:
            # The line may be the last of several within one pair of brackets.
            message = f"a '{closer}' is missing here"
            for end in _possible_ends(masked, 0):
                yield replaced(line, end, end, closer, message, False)
            yield replaced(line, len(masked) - 1, len(masked), closer, message, False)


def _closing_repairs(line: str, masked: str, opener: str, closer: str) -> Iterator[Repair]:
    """Yields repairs for an unclosed bracket. `masked` is the line with quoted text masked, and no comment."""
    for wrong in reversed(list(re.finditer(r"[)\]}]", masked))):
        other_opener = {")": "(", "]": "[", "}": "{"}[wrong[0]]
        if masked.count(wrong[0]) > masked.count(other_opener):
            message = f"a '{opener}' is closed with '{wrong[0]}' in place of '{closer}'"
            yield replaced(line, wrong.start(), wrong.end(), closer, message)
    for end in _possible_ends(masked, masked.index(opener)):
        yield replaced(line, end, end, closer, f"a '{opener}' on this line has no '{closer}' to close it")


def _opening_repairs(line: str, masked: str, opener: str, closer: str) -> Iterator[Repair]:
    """Yields repairs for a bracket that was never opened."""
    for start in _possible_starts(masked):
        yield replaced(line, start, start, opener, f"a '{closer}' on this line has no '{opener}' to open it")
    last = masked.rindex(closer)
    yield replaced(line, last, last + 1, "", f"there is one '{closer}' too many")


def _possible_ends(line: str, start: int) -> list[int]:
    """Returns the columns where a value may end: the line's end, and then each closing bracket or comma.

    The columns run from right to left, and all lie after `start`.
    """
    marks = [mark.start() for mark in re.finditer(r"[\]},]", line) if mark.start() > start]
    return [len(line.rstrip()), *reversed(marks)]


def _possible_starts(line: str) -> list[int]:
    """Returns the columns where a value may start: after the key, and after each dash, colon, comma or `[`."""
    return list(dict.fromkeys([start_of_value(line), *(mark.end() for mark in re.finditer(r"^ *- +|[:,] +|\[", line))]))


def quote_repairs(line: str) -> Iterator[Repair]:
    if curly := re.search(f"[{CURLY}]", line):
        straight = re.sub(r"(?<!\w)[‘’]|[‘’](?!\w)", "'", re.sub("[“”„]", '"', line))
        yield Repair(straight, curly.start(), "curly quotes do not work as quotes here, only straight ones do")
    for quote, other in ("\"'", "'\""):
        if line.count(quote) % 2 == 0:
            continue
        opening = [match.start() for match in re.finditer(rf"(?<=[\s\[{{]){quote}(?![\]}},]|$)", line)]
        for end in _possible_ends(line, opening[0]) if opening else ():
            if line[end - 1] == other:
                yield replaced(line, end - 1, end, quote, f"this text starts with {quote} and ends with {other}")
            elif line[end - 1] != quote:
                yield replaced(line, end, end, quote, f"a quote ({quote}) on this line is never closed")
        if re.search(rf"{quote} *(?:[\]}},]|$)", line):
            for start in reversed(_possible_starts(line)):
                yield replaced(line, start, start, quote, f"the opening quote ({quote}) is missing")


def text_repairs(line: str) -> Iterator[Repair]:
    """Yields repairs that put quotes around text that YAML takes for something else."""
    start = start_of_value(line)
    value = line[start:].rstrip()
    if value.startswith(("[", "{")):
        for match in PLACEHOLDER_IN_BRACKETS.finditer(line):
            yield _in_quotes(line, match.start(2), match.end(2), "within brackets, text with ${ } must be in quotes")
        for match in [*INNER_VALUE.finditer(line, start), *INNER_QUOTED.finditer(line, start)]:
            if reason := _why_it_needs_quotes(match[0]):
                yield _in_quotes(line, match.start(), match.end(), reason)
        has_words_after = re.match(r"\[[^\[\]{}]*\] +\w|\{[^\[\]{}]*\} +\w", value)
        if has_words_after or (not value.endswith(("]", "}", ",")) and re.search(r"[\]}]", value)):
            message = f"text that starts with '{value[0]}' must be in quotes"
            yield _in_quotes(line, start, start + len(value), message)._replace(is_likely=False)
    elif value and (reason := _why_it_needs_quotes(value)):
        yield _in_quotes(line, start, start + len(value), reason)


def _why_it_needs_quotes(text: str) -> str:
    first, inner = text[0], text[1:-1]
    if first in "\"'":
        if text.endswith(first) and first in inner:
            return f"the {first} within this text ends its quotes too early"
        if first in inner:
            return "the text goes on after its closing quote"
        return "a backslash cannot stand in double quotes" if first == '"' and "\\" in inner else ""
    if re.search(r":(?: |$)", text):
        return "text with a colon in it must be in quotes"
    if first in "*&!%@`,?" or re.match(r"[->|].*\w", text):
        return f"text that starts with '{first}' must be in quotes"
    return ""


def _in_quotes(line: str, start: int, end: int, message: str) -> Repair:
    return replaced(line, start, end, _enclosed(line[start:end]), message)


def _enclosed(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    needs_single = '"' in text or "\\" in text
    return "'" + text.replace("'", "''") + "'" if needs_single else f'"{text}"'
