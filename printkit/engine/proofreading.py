"""Traces a layout's errors back to typos.

Each possible correction is tested against the keys and values of its own file, without planning the build again.
"""

import re
from collections.abc import Iterator, Sequence

from printkit.block.base import Block
from printkit.block.kinds import KINDS, class_of, layout_class_for
from printkit.block.nesting import with_block_lists_changed
from printkit.core.problems import Place, Problem, Problems, quoted
from printkit.lists.reading import Data
from printkit.spec.convert import Reader, convert
from printkit.spec.library import PACK_MARK
from printkit.spec.migrations import migrated
from printkit.spec.model import Layout, PartDefinition
from printkit.spec.placeholders import PLACEHOLDER, fold, names_in, scalars_in
from printkit.spec.source import Items, Node, Pairs, Scalar, value_at
from printkit.spec.typos.search import with_typos_named
from printkit.spec.use import arguments_of, part_named

# Besides the layout itself, typos are looked for in at most this many of the files that it uses.
MOST_OTHER_FILES = 2
# Matches a file name that ends in a stray bracket, such as `house.yaml]`.
FILE_WITH_BRACKET = re.compile(r"[^\[]*\.\w+\]")


def with_typos_found(problems: Sequence[Problem], layout: Place) -> list[Problem]:
    """Returns the problems, with the errors that a typo caused replaced by one error that points at the typo."""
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
    """Returns the errors in one file's keys and values. It opens no other file, and expands no `use`."""
    root = migrated(root, Reader.new(Problems()))
    check = _FieldCheck(root)
    check.read(root, layout_class_for(root), "the layout")
    if "lists" in root.pairs:
        check.read(root.pairs["lists"][1], dict[str, Data], "lists")
    with_block_lists_changed(root, Layout, check.read_blocks)
    return check.errors()


class _FieldCheck:
    """Converts the nodes of one file as a build would, and keeps the errors that depend on no other file or value."""

    def __init__(self, root: Pairs) -> None:
        self._root, self._problems = root, Problems()
        self._mistyped = list(_mistyped_scalars(root))
        # A placeholder may be an option, an argument or a column, so any name passes unless its key is mistyped.
        mistyped = {fold(re.split(r"[^\w-]", scalar.text)[0]) for scalar in self._mistyped}
        self._scope = dict.fromkeys(set(names_in(root)) - mistyped, "1")
        self._reader = Reader.new(self._problems, self._scope)
        self._parts = _entries_under(root, "parts")
        self._may_use_parts = not root.pairs.keys().isdisjoint(("parts", "include"))

    def read(self, node: Node, declared: object, name: str) -> None:
        with self._problems.gathered():
            convert(node, declared, name, self._reader)

    def read_blocks(self, blocks: Node) -> Node:
        """Checks a list of blocks and the lists within them, and returns it unchanged."""
        for item in blocks.items if isinstance(blocks, Items) else [blocks]:
            pairs = item.pairs if isinstance(item, Pairs) else {}
            for kind in pairs.keys() & KINDS:
                with_block_lists_changed(pairs[kind][1], class_of(kind), self.read_blocks)
            if pairs.keys() == {"use"} and self._may_use_parts:
                with self._problems.gathered():
                    self._read_use(pairs["use"][1])
            else:
                self.read(item, Block, "blocks")
        return blocks

    def _read_use(self, use: Node) -> None:
        # The part may be defined in another file, so any word is accepted as its name. The exception is a word such as
        # `part:card`, in which the key `part` has run into its value.
        words = {scalar.text: None for scalar in scalars_in(use) if not re.match(r"part\b.", scalar.text)}
        name = part_named(use, {**words, **self._parts}, self._problems)
        if name in self._parts:
            arguments_of(use, name, convert(self._parts[name], PartDefinition, name, self._reader))

    def errors(self) -> list[Problem]:
        marked = {str(error.place) for error in self._problems.errors}
        for scalar in self._mistyped:
            if str(scalar.place) not in marked:
                self._problems.add(Problem(f"{quoted(scalar.text)} is mistyped", scalar.place, "check its punctuation"))
        return [error for error in self._problems.as_error().problems if error.place and self._can_judge(error.place)]

    def _can_judge(self, place: Place) -> bool:
        """Says whether an error at this place can be trusted without reading other files or knowing any values.

        An error at a valid placeholder, at a `use`, or at the file as a whole cannot.
        """
        text = place.source_line[place.column - 1 :].lstrip("\"'")
        if placeholder := PLACEHOLDER.match(text):
            return fold(placeholder[2] or placeholder[3] or "") not in self._scope
        is_use = self._may_use_parts and re.match(r"use *:(?!:)", text)
        # An included file needs none of the keys that a whole layout needs.
        return not is_use and place is not self._root.place


def _entries_under(root: Pairs, key: str) -> dict[str, Node]:
    mapping = value_at(root, key)
    return {name: value for name, (_, value) in mapping.pairs.items()} if isinstance(mapping, Pairs) else {}


def _mistyped_scalars(node: Node) -> Iterator[Scalar]:
    """Yields the typos that show even where any key or text is allowed: `size:: 3`, `{size=3}` and `house.yaml]`."""
    if isinstance(node, Items):
        for item in node.items:
            yield from _mistyped_scalars(item)
    elif isinstance(node, Pairs):
        for key, value in node.pairs.values():
            rest = key.place.source_line[key.place.column + key.place.length - 1 :]
            has_no_colon = isinstance(value, Scalar) and not value.text and not rest.lstrip().startswith(":")
            if has_no_colon or (key.plain and key.text.endswith(":")):
                yield key
            yield from _mistyped_scalars(value)
    elif node.plain and FILE_WITH_BRACKET.fullmatch(node.text):
        yield node
