"""Traces a layout's errors back to typos. A repair is judged by its own file's keys and values, with no plan."""

import re
from collections.abc import Iterator, Sequence

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of
from printkit.block.nesting import with_lists_changed
from printkit.core.problems import Place, Problem, Problems, quoted
from printkit.lists.reading import Data
from printkit.spec.convert import Reader, convert
from printkit.spec.library import PACK_MARK
from printkit.spec.model import Layout, PartDefinition
from printkit.spec.placeholders import PLACEHOLDER, fold, names_in, scalars_in
from printkit.spec.source import Items, Node, Pairs, Scalar
from printkit.spec.typos.search import with_typos_named
from printkit.spec.use import arguments_of, part_named

MOST_OTHER_FILES = 2


def with_typos_found(problems: Sequence[Problem], layout: Place) -> list[Problem]:
    """Returns the problems, with typos in place of the errors that they caused in the layout or in its other files."""
    places = [problem.place for problem in problems if problem.place and problem.place.lines]
    others: dict[str, Place] = {}
    for place in places:
        outward = next((via for via in place.trail if via.place.file != place.file), None)
        if outward and place.file != layout.file and not place.file.endswith(PACK_MARK):
            others.setdefault(place.file, place._replace(via=outward))
    files = list(others.values())[:MOST_OTHER_FILES]
    if any(place.file == layout.file for place in places):
        files.append(layout)
    for file in files:
        problems = with_typos_named(problems, file, field_errors)
    return list(problems)


def field_errors(root: Pairs) -> list[Problem]:
    """Checks one file against the declared fields. It opens no other file, and writes out no part."""
    check = _FieldCheck(root)
    check.read(root, Layout, "the layout")
    if "lists" in root.pairs:
        check.read(root.pairs["lists"][1], dict[str, Data], "lists")
    with_lists_changed(root, Layout, check.read_blocks)
    return check.errors()


class _FieldCheck:
    def __init__(self, root: Pairs) -> None:
        self._root, self._problems = root, Problems()
        # A placeholder may be an option, an argument or a column, so any name passes but that of an option with `::`.
        mistyped = {fold(name[:-1]) for name in _keys_under(root, "options") if name.endswith(":")}
        self._scope = dict.fromkeys(set(names_in(root)) - mistyped, "1")
        self._reader = Reader.new(self._problems, self._scope)
        self._parts = _keys_under(root, "parts")

    def read(self, node: Node, declared: object, name: str) -> None:
        with self._problems.gathered():
            convert(node, declared, name, self._reader)

    def read_blocks(self, blocks: Node) -> Node:
        """Checks a list of blocks and the lists within them, and returns it unchanged."""
        for item in blocks.items if isinstance(blocks, Items) else [blocks]:
            pairs = item.pairs if isinstance(item, Pairs) else {}
            for kind in pairs.keys() & KINDS:
                with_lists_changed(pairs[kind][1], class_of(kind), self.read_blocks)
            if pairs.keys() == {"use"}:
                with self._problems.gathered():
                    self._read_use(pairs["use"][1])
            else:
                self.read(item, Block, "blocks")
        return blocks

    def _read_use(self, use: Node) -> None:
        # Any word may name a part in another file, unless it is the key `part` that has run into its value.
        words = {scalar.text: None for scalar in scalars_in(use) if not re.match(r"part\b.", scalar.text)}
        name = part_named(use, {**words, **self._parts}, self._problems)
        if name in self._parts:
            arguments_of(use, name, convert(self._parts[name], PartDefinition, name, self._reader))

    def errors(self) -> list[Problem]:
        marked = {str(error.place) for error in self._problems.errors}
        for key in _keys_without_colon(self._root):
            if str(key.place) not in marked:
                self._problems.add(Problem(f"{quoted(key.text)} has no colon", key.place, "write it as 'key: value'"))
        return [error for error in self._problems.as_error().problems if error.place and self._can_judge(error.place)]

    def _can_judge(self, place: Place) -> bool:
        """Says whether the file alone tells what is right at a place. It does not for a placeholder or a `use`."""
        text = place.source_line[place.column - 1 :].lstrip("\"'")
        if placeholder := PLACEHOLDER.match(text):
            return fold(placeholder[2] or placeholder[3] or "") not in self._scope
        # An included file needs none of the keys that a whole layout needs.
        return place is not self._root.place and not re.match(r"use *:", text)


def _keys_under(root: Pairs, key: str) -> dict[str, Node]:
    mapping = root.pairs[key][1] if key in root.pairs else None
    return {name: value for name, (_, value) in mapping.pairs.items()} if isinstance(mapping, Pairs) else {}


def _keys_without_colon(node: Node) -> Iterator[Scalar]:
    """Yields the likes of `size=3` within `{ }`, which YAML reads as a key with no value."""
    if isinstance(node, Items):
        for item in node.items:
            yield from _keys_without_colon(item)
    elif isinstance(node, Pairs):
        for key, value in node.pairs.values():
            rest = key.place.source_line[key.place.column + key.place.length - 1 :]
            if isinstance(value, Scalar) and not value.text and not rest.lstrip().startswith(":"):
                yield key
            yield from _keys_without_colon(value)
