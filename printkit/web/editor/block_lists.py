"""Finds the lists of blocks in a layout's text, such as a section's, a column's or the front of a card."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast, get_args, get_origin

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of, extended_layout
from printkit.spec.fields import Declared, fields_of
from printkit.spec.model import Blocks
from printkit.spec.spans import YamlSpan


class BlockList(NamedTuple):
    # This may also be a lone block, or empty.
    value: YamlSpan
    # The cursor is in the list from `start` to `end`. That takes in a key such as `front`, or all of a layer's keys.
    start: int
    end: int
    # These keys lead to the list from the top level, such as ("sections", "blocks", "cards", "front").
    path: tuple[str, ...]

    @property
    def blocks(self) -> list[YamlSpan]:
        return list(self.value.children) if self.value.kind == "list" else [self.value]

    @property
    def is_outermost(self) -> bool:
        return not any(key in KINDS for key in self.path[2:])


def block_lists(root: YamlSpan) -> list[BlockList]:
    """Returns the lists in the order of the text, so each comes before those within it."""
    found = _within(root, extended_layout(), (), root)
    # An alias or a placeholder stands for blocks that are written elsewhere.
    return [each for each in found if each.value.kind != "alias" and "$" not in each.value.value]


def _within(span: YamlSpan, hint: Any, path: tuple[str, ...], extent: YamlSpan) -> Iterator[BlockList]:
    """Yields the lists in a value of the type `hint`. A cursor in `extent` counts as being in that value."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Blocks or (origin is tuple and arguments[0] is Block):
        yield (found := BlockList(span, extent.start, extent.end, path))
        for key, body in (pair for block in found.blocks for pair in block.pairs):
            if key.value in KINDS:
                yield from _within(body, class_of(key.value), (*path, key.value), body)
    elif origin is tuple:
        for item in span.children if span.kind == "list" else [span]:
            yield from _within(item, arguments[0], path, item)
    elif origin is dict:
        for key, value in span.pairs:
            yield from _within(value, arguments[1], path, value._replace(start=key.start))
    elif isinstance(hint, type) and issubclass(hint, Declared):
        fields = fields_of(cast(type, hint))
        for key, value in span.pairs:
            if field := fields.get(key.value):
                around = span if key.value == "blocks" else value._replace(start=key.start)
                yield from _within(value, field.hint, (*path, key.value), around)
        if span.kind != "mapping" and (main := next((key for key in fields if fields[key].main), None)):
            yield from _within(span, fields[main].hint, (*path, main), extent)
