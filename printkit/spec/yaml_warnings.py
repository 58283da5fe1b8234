"""Warns of YAML that is valid, but most likely does not say what its author meant."""

import re
from collections.abc import Collection

from printkit.core.problems import Problems, quoted
from printkit.spec.source import Items, Node, Scalar

# The pattern also matches `$$`, a literal dollar sign, so that what follows it is not taken for a placeholder.
MISTYPED_PLACEHOLDER = r"\$\$|\$\{(?![^{}\n]*\})(\w*)[)\]]?|\$[(\[](\w+)[)\]}]"


def list_without_brackets(node: Node) -> str:
    """Returns `[a, b, c]` for a value that is typed as `a, b, c`, and "" for any other."""
    if not (isinstance(node, Scalar) and node.plain and "," in node.text):
        return ""
    is_number = re.fullmatch(r"\W?(?:\d+,\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)? ?[^\d,]*", node.text)
    return "" if is_number else f"[{node.text if len(node.text) <= 60 else node.text[:57] + '...'}]"


def warn_of_commas(node: Node, name: str, problems: Problems) -> None:
    if bracketed := list_without_brackets(node):
        hint = f"for several items, write {bracketed}; for one item, put it in quotes"
        problems.warn(f"'{name}' has commas but no brackets, so it is one item", node.place, hint, kind="commas")


def warn_of_swallowed_key(node: Scalar, keys: Collection[str], problems: Problems) -> None:
    """Warns if a block's only key is mistyped, as in `size:40mm`, and so is read as the block's text."""
    if node.plain and (typed := re.match(r"([a-z-]+)(?::(?=\S)| ?[=;] ?| (?=\d))", node.text)) and typed[1] in keys:
        is_below_key = not node.place.source_line[: node.place.column - 1].strip()
        if is_below_key or typed[0].strip() != typed[1]:
            hint = f"for the key, write '{typed[1]}: {node.text[typed.end() :][:40]}'; for text, put it in quotes"
            problems.warn(f"{quoted(node.text)} is read as text, not as the key '{typed[1]}'", node.place, hint)


def warn_of_mistyped_placeholders(node: Node, problems: Problems) -> bool:
    """Warns of each `${1` or `$(2)` within a node, and says whether there is any."""
    if not isinstance(node, Scalar):
        inner = node.items if isinstance(node, Items) else [value for _, value in node.pairs.values()]
        return sum(warn_of_mistyped_placeholders(each, problems) for each in inner) > 0
    mistyped = [typed for typed in re.finditer(MISTYPED_PLACEHOLDER, node.text) if typed[0] != "$$"]
    for typed in mistyped[:10]:
        hint = f"for a placeholder, write ${{{typed[1] or typed[2] or 'name'}}}; for a dollar sign, write $$"
        message = f"{quoted(typed[0])} is no placeholder, and prints as it is typed"
        problems.warn(message, node.place.narrowed_to(typed[0]), hint, kind="placeholder")
    return bool(mistyped)


def warn_of_swallowed_item(node: Scalar, problems: Problems) -> None:
    """Warns if a list's item is indented so far that it continues the text of the item above it."""
    first, below = node.place.source_line, node.place._replace(line=node.place.line + 1, column=1)
    item = below.source_line.strip()
    if first.lstrip().startswith("- ") and re.match(r"- ?\S", item) and f" {item}" in node.text:
        indent = len(below.source_line) - len(below.source_line.lstrip())
        if indent > first.index("-"):
            hint = "line up its dash with the dash above, and follow it with a space"
            problems.warn("this item is joined to the one above it", below.narrowed_to(item), hint, kind="joined")
