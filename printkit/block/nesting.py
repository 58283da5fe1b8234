"""Finds the lists of blocks in YAML that is not yet converted, by the type hints of the declared fields."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast, get_args, get_origin

from printkit.spec.fields import Declared, fields_of
from printkit.spec.model import Blocks
from printkit.spec.source import Items, Node, Pairs

Change = Callable[[Node], Node]


def with_block_lists_changed(node: Node, declared: type, change: Change) -> Node:
    """Returns the node with `change` applied to each list of blocks that the fields of `declared` hold.

    It does not descend into those blocks. Malformed YAML is left as it is.
    """
    hints = _fields_with_blocks(declared)
    if not hints:
        return node
    if isinstance(node, Pairs):
        pairs = {
            name: (key, _changed(value, hints[name], change) if name in hints else value)
            for name, (key, value) in node.pairs.items()
        }
        return Pairs(pairs, node.place)
    main = next((name for name in hints if fields_of(declared)[name].main), None)
    return _changed(node, hints[main], change) if main else node


def _changed(node: Node, hint: Any, change: Change) -> Node:
    """Applies `change` to each list of blocks in a value whose type is `hint`."""
    if _is_list_of_blocks(hint):
        return change(node)
    if get_origin(hint) is tuple:
        inner = get_args(hint)[0]
        if isinstance(node, Items):
            return Items([_changed(item, inner, change) for item in node.items], node.place)
        return _changed(node, inner, change)
    if get_origin(hint) is dict:
        if not isinstance(node, Pairs):
            return node
        inner = get_args(hint)[1]
        pairs = {name: (key, _changed(value, inner, change)) for name, (key, value) in node.pairs.items()}
        return Pairs(pairs, node.place)
    return with_block_lists_changed(node, hint, change)


@cache
def _fields_with_blocks(declared: type) -> dict[str, Any]:
    return {name: field.hint for name, field in fields_of(declared).items() if _holds_blocks(field.hint)}


def _holds_blocks(hint: Any) -> bool:
    if _is_list_of_blocks(hint):
        return True
    if get_origin(hint) in (tuple, dict):
        return any(map(_holds_blocks, get_args(hint)))
    return isinstance(hint, type) and issubclass(hint, Declared) and bool(_fields_with_blocks(cast(type, hint)))


def _is_list_of_blocks(hint: Any) -> bool:
    return hint is Blocks or (get_origin(hint) is tuple and hasattr(get_args(hint)[0], "lay_out"))
