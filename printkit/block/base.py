"""Defines `Block`, the base class of all that a section can contain, such as a text, a table or a puzzle.

A block makes its content once, in `prepare`. `lay_out` then draws that content in an area of any size.
"""

import dataclasses
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from printkit.block.build import Build
from printkit.block.kinds import KINDS, class_of
from printkit.block.nesting import with_block_lists_changed
from printkit.core.frame import Frame
from printkit.core.geometry import Size
from printkit.core.problems import LayoutError, mistake, quoted, suggest
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import Reader, convert_fields
from printkit.spec.fields import Declared, parts_of
from printkit.spec.model import Layout
from printkit.spec.source import Items, Node, Pairs, Scalar

Content = TypeVar("Content")
ONLY_LAYERS_TAKE_IF = "only a layer takes 'if', as in: - layers: [{if: $Points, blocks: [text: $Points]}]"


@dataclass(frozen=True)
class Block(Declared, Generic[Content]):
    """A block's fields are its keys in a layout. `Content` is what `prepare` makes, or None if it has no `prepare`."""

    kind: str = dataclasses.field(default="", kw_only=True)

    # Whether the block's frames are cards, which go on sheets of their own.
    makes_cards: ClassVar[bool] = False
    # Whether the block fills whole pages, and so cannot be nested in another block.
    needs_pages: ClassVar[bool] = False
    # Whether the block's pages are cut up, so that no other page may be printed on their backs.
    is_cut_up: ClassVar[bool] = False
    # Whether the block is of no use at any other size. It draws a ruler of its own, and is refused on a poster.
    is_never_scaled: ClassVar[bool] = False
    # Whether the block is a board to play on. A poster of the boards enlarges only the pages of such blocks.
    is_board: ClassVar[bool] = False
    # Whether large print may turn the section's pages sideways, if the type can then be larger.
    may_turn_page: ClassVar[bool] = False
    # Whether the block shows or playtests the content of other blocks, and so is prepared after them.
    reads_others: ClassVar[bool] = False
    # Whether the block prints other sections' page numbers without a `${page of NAME}`, as `contents` does.
    names_pages: ClassVar[bool] = False

    @classmethod
    def hint_for_unknown(cls, key: str, mapping: Pairs) -> str:
        return ONLY_LAYERS_TAKE_IF if key == "if" else ""

    def check_names(self, layout: Layout) -> None:
        """Raises a LayoutError if the block refers to something that its layout lacks, such as a symbol.

        A block may check this in `prepare` instead.
        """

    def prepare(self, build: Build) -> Content:
        """Makes the content: all that the block reads from files, picks at random or computes, whatever the paper."""
        return cast(Content, None)

    def lay_out(self, content: Content, area: Area, pen: Pen) -> list[Frame]:
        """Draws the content, and returns a frame for the area and one for each further page.

        The engine may call this method many times, so it must have no side effects.
        """
        raise NotImplementedError

    @property
    def picture_size(self) -> Size | None:
        """Returns the size that the layout gives the block, if the block is a picture."""
        return None

    @property
    def children(self) -> tuple["AnyBlock", ...]:
        return ()

    @property
    def is_container(self) -> bool:
        return bool(self.children)

    def contains(self, kind: type) -> bool:
        """Says whether this block or a nested block is of the class `kind`, or has a `BlockPart` of that class."""
        return is_or_uses(cast(type, type(self)), kind) or any(child.contains(kind) for child in self.children)

    @property
    def has_board(self) -> bool:
        return self.is_board or any(child.has_board for child in self.children)

    @property
    def is_blank(self) -> bool:
        """Says whether the block has nothing to print, as when its only text is an empty cell of a list."""
        return bool(self.children) and all(child.is_blank for child in self.children)

    @property
    def opening_heading(self) -> "AnyBlock | None":
        """If the block is a text that opens with a heading, this is a block with that heading alone."""
        return None

    @property
    def stretches(self) -> bool:
        """A block that stretches has no size of its own, and takes the room that is left."""
        return any(child.stretches for child in self.children)

    @property
    def is_personal(self) -> bool:
        """Says whether the content depends on the pupil's name, so that the pupils of a group cannot share it."""
        return False

    @property
    def is_true_size(self) -> bool:
        """A block that is cut out must be printed at its true size, so its sheet gets a ruler."""
        return any(child.is_true_size for child in self.children)

    def wanted_width(self, content: Content, share: float, most: float, pen: Pen) -> float | None:
        """Returns the width that the block wants in large print, where a row may wrap onto several lines.

        `share` is the block's width in ordinary print, and `most` is the upper limit. A result of None makes the engine
        find the width by drawing the block.
        """
        return None

    def outside_its_row(self) -> "AnyBlock":
        """Returns the block to draw in place of this one, when its row wraps and leaves it alone on a line."""
        return self

    def least_height(self, content: Content, width: float, pen: Pen) -> float:
        """Returns the height below which a block that stretches would rather start a new page."""
        return self.lay_out(content, Area(width), pen)[0].height

    def extended(self, frame: Frame, height: float) -> Frame:
        """Returns the block's frame for a row of this height. A colored panel overrides this to fill the height."""
        return frame

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "AnyBlock":
        key, body = _kind_and_body(node)
        block: AnyBlock = convert_fields(class_of(key.text), body, key.text, reader, kind=key.text)
        return block


if TYPE_CHECKING:
    AnyBlock = Block[Any]
else:
    # At run time, a field's type hint chooses how its YAML is read, so the hint must be the plain class.
    AnyBlock = Block


@dataclass(frozen=True)
class BlockPart(Declared):
    """A part is a group of keys with the code that uses them. A block takes it in with `keys_of`."""

    # The kind of the block that has this part, such as "maze".
    kind: str = dataclasses.field(default="", kw_only=True)


class ForClass(Block[Content]):
    """Marks a block that is for the whole class.

    With `--names`, its section is printed once, and not for each pupil.
    """


class SizedToClass(ForClass[Content]):
    """Marks a game that the whole class plays together, with as many parts as there are pupils but with no names."""


class ShowsKeys(ForClass[Content]):
    """Marks a block that prints the answer keys of all copies. Its section is printed once with `--versions` too."""

    # It prints the keys of the blocks of this class.
    shows_keys_of: ClassVar[type]


class HiddenFromPupils(ForClass[Content]):
    """Marks a block that pupils must not see, such as the words of a spelling test.

    If its section has `once: true`, it is kept apart from the pupils' pages even in a build of one copy, so that it is
    never printed on the back of a pupil's sheet.
    """


class DealsToPupils(ForClass[Content]):
    """Marks a block that prints a named card for each pupil, as bingo does. It must skip `Build.omissions.cards`."""


class TakesLong(Block[Content]):
    """Marks a block that takes about a second to prepare. It reports its progress through `Build.long_work`."""


@cache
def is_or_uses(block_class: type, kind: type) -> bool:
    """Says whether a class of block, or one of its `BlockPart`s, is a subclass of `kind`."""
    return any(issubclass(each, kind) for each in (block_class, *parts_of(block_class).values()))


def _kind_and_body(node: Node) -> tuple[Scalar, Node]:
    """Splits a block's YAML, such as `text: Hello`, into the key that names its kind and the value."""
    if isinstance(node, Scalar) and node.text in KINDS:
        return node, node._replace(text="")
    if not isinstance(node, Pairs) or not node.pairs:
        raise mistake("a block starts with its kind", node.place, "write it like this: - text: Hello")
    (key, body), *others = node.pairs.values()
    kinds = (*KINDS, "use")
    if key.text not in kinds:
        raise mistake(f"unknown kind of block {quoted(key.text)}", key.place, suggest(key.text, kinds, "kinds"))
    if others:
        extra = others[0][0]
        hint = "start it with '- '" if extra.text in kinds else f"indent it further, below '{key.text}:'"
        hint = ONLY_LAYERS_TAKE_IF if extra.text == "if" else hint
        raise mistake(f"a block has one key, and {quoted(extra.text)} is a second", extra.place, hint)
    if key.text == "use":
        # In a layout with parts, each `use` has been replaced by now.
        raise mistake("there are no parts to use", key.place, "write the part under 'parts', at the top level")
    return key, body


def walk(blocks: Iterable[AnyBlock]) -> Iterator[AnyBlock]:
    """Yields each block, followed by all the blocks within it."""
    for block in blocks:
        yield block
        yield from walk(block.children)


def classes_in(node: Node) -> list[type]:
    """Returns the class of each block in a YAML list, including nested blocks. Malformed blocks are skipped."""
    found = []

    def collect(blocks: Node) -> Node:
        for item in blocks.items if isinstance(blocks, Items) else [blocks]:
            with suppress(LayoutError):
                key, body = _kind_and_body(item)
                found.append(kind := class_of(key.text))
                with_block_lists_changed(body, kind, collect)
        return blocks

    collect(node)
    return found
