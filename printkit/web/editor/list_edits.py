"""Adds an item to a YAML list in the style that the list is written in, and leaves all other text as it is."""

import json
import re
from typing import NamedTuple

from printkit.spec.source import Items, Node, Pairs, parse
from printkit.spec.spans import YamlSpan

# Such a value needs no quotes within brackets.
SAFE_IN_BRACKETS = re.compile(r"\w[\w .]*")
ANCHOR_AND_COMMENTS = re.compile(r"(?:&\S+|#.*|\s)*")


class TextEdit(NamedTuple):
    """Replaces the characters from `start` to `end`. The cursor then goes `cursor` characters into the new text."""

    start: int
    end: int
    text: str
    cursor: int


def column_of(text: str, index: int) -> int:
    return index - text.rfind("\n", 0, index) - 1


def end_of_line(text: str, index: int) -> int:
    return found if (found := text.find("\n", index)) >= 0 else len(text)


def item_added(text: str, value: YamlSpan, after: YamlSpan | None, snippet: str) -> TextEdit:
    """Adds the snippet, which starts with "- ", after an item of a list. A lone or an empty value becomes a list."""

    def edit(start: int, end: int, before: str, item: str, closing: str = "") -> TextEdit:
        return TextEdit(start, end, before + item + closing, len(before))

    written, in_brackets = text[value.start : value.end], _in_brackets(parse(snippet, "the block"))[1:-1]
    if value.kind == "list" and value.is_flow:
        at = after.end if after else value.start + written.index("[") + 1
        return edit(at, at, ", " if after else "", in_brackets)
    if value.is_empty and value.is_flow:
        return edit(value.start, value.end, " [", in_brackets, "]")
    if value.is_flow or (value.kind == "scalar" and not value.is_empty):
        return edit(value.start, value.end, f"[{written}, ", in_brackets, "]")

    if value.is_empty:
        line = text[value.start - column_of(text, value.start) : value.start]
        indent = len(line) - len(line.lstrip(" -")) + 2
    else:
        first = ANCHOR_AND_COMMENTS.match(text, value.start)
        indent = column_of(text, start := first.end() if first else value.start)
    new_line = "\n" + " " * indent
    item = snippet.removeprefix("- ").replace("\n", new_line)
    if value.kind == "mapping":
        lone = text[start : end_of_line(text, value.end)]
        return edit(start, start + len(lone), "- " + lone.replace("\n", "\n  ") + new_line + "- ", item)
    if value.kind == "list" and after and after.is_empty:
        # A dash with nothing after it gets the item.
        return edit(after.start, after.end + text.startswith(" ", after.end), " ", item)
    at = end_of_line(text, (after or value).end)
    return edit(at, at, new_line + "- ", item)


def _in_brackets(node: Node) -> str:
    """Writes a value on one line, in YAML's flow style."""
    if isinstance(node, Items):
        return f"[{', '.join(map(_in_brackets, node.items))}]"
    if isinstance(node, Pairs):
        return f"{{{', '.join(f'{_in_brackets(key)}: {_in_brackets(value)}' for key, value in node.pairs.values())}}}"
    is_safe = node.plain and SAFE_IN_BRACKETS.fullmatch(node.text.replace("-", ""))
    return node.text if is_safe else json.dumps(node.text, ensure_ascii=False)
