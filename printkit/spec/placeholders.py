"""Finds and fills the placeholders in a layout's values: `$name`, `${Two words}`, `${maybe?}` and `$$`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from printkit.core.limits import MOST_CHARACTERS
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.spec.source import Items, Node, Scalar

# A scope maps the name of each placeholder to its value.
Scope = Mapping[str, str]
PLACEHOLDER = re.compile(r"\$(?:(\$)|([^\W\d]\w*)|\{([^{}\n]*)\})")
# `${page of NAME}` stands for the number of the page on which a section starts.
PAGE_OF = "page of "
# `$sheets` stands for the number of sheets of paper that the whole build takes.
SHEETS = "sheets"
# This matches the folded name in `${Rule as markdown}`. A `?` may follow either the name or the whole.
AS_MARKDOWN = re.compile(r"(.*?[^?])(\??) as markdown(\??)")


def fold(name: str) -> str:
    """Returns a name in lowercase and with single spaces, so that names match however they are typed."""
    return " ".join(name.casefold().split())


@lru_cache(maxsize=1024)
def meanings_of(name: str) -> tuple[str, ...]:
    """Returns the folded names that a placeholder may refer to, of which the first that has a value counts.

    `${Rule as markdown}` refers to a column of that whole name, or else to the column Rule.
    """
    if not (found := AS_MARKDOWN.fullmatch(fold(name))):
        return (fold(name),)
    optional = found[2] or found[3]
    return f"{found[1]} as markdown{optional}", found[1] + optional


def asks_for_markdown(name: str, scope: Scope) -> bool:
    whole, *bare = meanings_of(name)
    return bool(bare) and whole.removesuffix("?") not in scope


def depends_on_pages(name: str) -> bool:
    """Says whether a placeholder's value is known only once the pages are laid out."""
    return name.startswith(PAGE_OF) or name == SHEETS


@lru_cache(maxsize=1024)
def split(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Returns the literal pieces of a text, and the names of the placeholders that stand between them."""
    pieces, names = [""], []
    end = 0
    for match in PLACEHOLDER.finditer(text):
        pieces[-1] += text[end : match.start()] + (match[1] or "")
        if not match[1]:
            names.append(match[2] or match[3])
            pieces.append("")
        end = match.end()
    pieces[-1] += text[end:]
    return tuple(pieces), tuple(names)


def look_up(node: Scalar, scope: Scope) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Returns the literal pieces of a value, and the values of the placeholders that stand between them."""
    pieces, names = split(node.text)
    values = tuple([_value_of(name, node, scope) for name in names])
    if sum(map(len, values)) > MOST_CHARACTERS:
        raise mistake("with its placeholders filled, this text is past the limit", node.place, "shorten it")
    return pieces, values


def names_in(node: Node) -> list[str]:
    """Returns the folded names that the placeholders within a node may refer to."""
    if isinstance(node, Scalar):
        return [each for name in split(node.text)[1] for each in meanings_of(name)] if "$" in node.text else []
    inner = node.items if isinstance(node, Items) else [each for pair in node.pairs.values() for each in pair]
    return [name for each in inner for name in names_in(each)]


def scalars_in(node: Node) -> Iterator[Scalar]:
    """Yields every key and every single value within a node."""
    if isinstance(node, Scalar):
        yield node
        return
    for inner in node.items if isinstance(node, Items) else [each for pair in node.pairs.values() for each in pair]:
        yield from scalars_in(inner)


def with_arguments(names: Iterable[str], place: Place) -> list[str]:
    """Returns `names`, after the argument names of each part that contains `place`, as candidates for a hint."""
    return [*(name for via in place.trail for name in via.takes), *names]


def fill(node: Scalar, scope: Scope | None) -> str:
    if scope is None or "$" not in node.text:
        return node.text
    pieces, values = look_up(node, scope)
    for name in split(node.text)[1]:
        if asks_for_markdown(name, scope):
            hint = "remove 'as markdown': it is for a 'text' block, a table's cell or a caption"
            raise mistake("this value is not Markdown", node.place.narrowed_to(name), hint)
    return "".join(piece + value for piece, value in zip(pieces, (*values, ""), strict=True))


def _value_of(name: str, node: Scalar, scope: Scope) -> str:
    if (value := scope.get(name)) is not None or (value := scope.get(fold(name))) is not None:
        return value
    meanings = meanings_of(name)
    for meaning in meanings:
        if (value := scope.get(meaning.removesuffix("?").strip())) is not None:
            return value
    if meanings[0].endswith("?"):
        return ""
    written = f"${{{name}}}" if f"${{{name}}}" in node.text else f"${name}"
    hint = suggest(meanings[-1], with_arguments(scope, node.place), "names here") + " (write $$ for a dollar sign)"
    raise mistake(f"unknown placeholder {quoted(written)}", node.place.narrowed_to(written), hint)
