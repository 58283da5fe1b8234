"""Finds the translatable texts in a layout's YAML nodes, by the types that the layout's fields declare."""

from collections.abc import Callable
from typing import Any, cast, get_args, get_origin

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of
from printkit.lists.reading import Data
from printkit.spec.fields import Declared, Field, fields_of
from printkit.spec.markdown import Markdown
from printkit.spec.model import Blocks, NamedList
from printkit.spec.source import Items, Node, Pairs, Scalar

# Such a function takes a text and whether the text is a cell of a list, and returns the text to use instead.
TextChange = Callable[[Scalar, bool], Scalar]


def with_texts_changed(node: Node, hint: Any, change: TextChange, is_text: bool = False) -> Node:
    """Applies `change` to each translatable text within a node that will be read as the type `hint`.

    `is_text` says that the node's field is declared as text for people. A node that does not fit the type is left
    alone, and is reported when the layout is read.
    """
    origin = get_origin(hint)
    if hint is Markdown or (hint is str and is_text):
        return change(node, False) if isinstance(node, Scalar) else node
    if hint in (Data, NamedList):
        return _map_cells(node, change) if isinstance(node, Items) else node
    if hint is Blocks or origin is tuple:
        inner = Block if hint is Blocks else get_args(hint)[0]
        if not isinstance(node, Items):
            return with_texts_changed(node, inner, change, is_text)
        return node._replace(items=[with_texts_changed(item, inner, change, is_text) for item in node.items])
    if hint is Block:
        return _map_values(
            node, lambda kind, body: with_texts_changed(body, class_of(kind) if kind in KINDS else None, change)
        )
    if origin is dict:
        return _map_values(node, lambda _, value: with_texts_changed(value, get_args(hint)[1], change, is_text))
    if isinstance(hint, type) and issubclass(hint, Declared):
        return _map_fields(node, hint, change)
    return node


def _map_fields(node: Node, declared: type[Declared], change: TextChange) -> Node:
    def changed(field: Field | None, value: Node) -> Node:
        return with_texts_changed(value, field.hint, change, field.is_text) if field else value

    fields = fields_of(cast(type, declared))
    if isinstance(node, Pairs):
        return _map_values(node, lambda key, value: changed(fields.get(key), value))
    main = next((field for field in fields.values() if field.main), None)
    return changed(main, node) if declared.is_short_form(node) else node


def _map_values(node: Node, change: Callable[[str, Node], Node]) -> Node:
    if not isinstance(node, Pairs):
        return node
    return node._replace(pairs={name: (key, change(name, value)) for name, (key, value) in node.pairs.items()})


def _map_cells(node: Node, change: TextChange) -> Node:
    if isinstance(node, Scalar):
        return change(node, True)
    if isinstance(node, Items):
        return node._replace(items=[_map_cells(item, change) for item in node.items])
    return _map_values(node, lambda _, value: _map_cells(value, change))
