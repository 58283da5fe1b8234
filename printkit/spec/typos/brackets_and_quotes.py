"""Suggests repairs for brackets and quotes."""

import re
from collections.abc import Iterator

from printkit.spec.typos.repair import Repair, replaced, start_of_value

CURLY = "“”„‘’"
# Within brackets a value ends at the next key or bracket.
INNER_VALUE = re.compile(r"(?<=: )[^\s\[{\"'][^\[\]{}]*?(?=, *[\w-]+: |[\]}]|$)")
PLACEHOLDER_IN_BRACKETS = re.compile(r"(?<=[\[,:])( *)([^\[\]{},:\"']*\$\{[^{}]*\}[^\[\]{},]*)")


def bracket_repairs(line: str) -> Iterator[Repair]:
    bare = re.sub(r'"[^"]*"', lambda text: "x" * len(text[0]), line)
    bare = re.sub(r" +#.*", "", bare).rstrip()
    for opener, closer in ("[]", "{}"):
        surplus = bare.count(opener) - bare.count(closer)
        if surplus > 0:
            yield from _closing_repairs(line, bare, opener, closer)
        elif surplus < 0:
            yield from _opening_repairs(line, bare, opener, closer)
        if surplus <= 0 and "," in bare:
            # The line may be the last of several within one pair of brackets.
            message = f"a '{closer}' is missing here"
            for end in _possible_ends(bare, 0):
                yield replaced(line, end, end, closer, message, False)
            yield replaced(line, len(bare) - 1, len(bare), closer, message, False)


def _closing_repairs(line: str, bare: str, opener: str, closer: str) -> Iterator[Repair]:
    """Yields repairs for a bracket that is never closed. `bare` is the line without quoted text and its comment."""
    for wrong in reversed(list(re.finditer(r"[)\]}]", bare))):
        other_opener = {")": "(", "]": "[", "}": "{"}[wrong[0]]
        if bare.count(wrong[0]) > bare.count(other_opener):
            message = f"a '{opener}' is closed with '{wrong[0]}' in place of '{closer}'"
            yield replaced(line, wrong.start(), wrong.end(), closer, message)
    for end in _possible_ends(bare, bare.index(opener)):
        yield replaced(line, end, end, closer, f"a '{opener}' on this line has no '{closer}' to close it")


def _opening_repairs(line: str, bare: str, opener: str, closer: str) -> Iterator[Repair]:
    """Yields repairs for a bracket that was never opened."""
    for start in _possible_starts(bare):
        yield replaced(line, start, start, opener, f"a '{closer}' on this line has no '{opener}' to open it")
    last = bare.rindex(closer)
    yield replaced(line, last, last + 1, "", f"there is one '{closer}' too many")


def _possible_ends(line: str, start: int) -> list[int]:
    """Returns the end of the line, and then each place before a bracket or a comma, from the right."""
    marks = [mark.start() for mark in re.finditer(r"[\]},]", line) if mark.start() > start]
    return [len(line.rstrip()), *reversed(marks)]


def _possible_starts(line: str) -> list[int]:
    """Returns each place where a value may start: after the line's key, and then after each mark from the left."""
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
        for match in INNER_VALUE.finditer(line, start):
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
    text = line[start:end]
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    needs_single = '"' in text or "\\" in text
    enclosed = "'" + text.replace("'", "''") + "'" if needs_single else f'"{text}"'
    return replaced(line, start, end, enclosed, message)
