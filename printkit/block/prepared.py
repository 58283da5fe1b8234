"""Prepares blocks, and pairs each block with the content that it has made."""

from collections.abc import Iterable
from typing import Any

from printkit.block.base import AnyBlock, Block
from printkit.block.build import Build
from printkit.block.directory import Found
from printkit.block.unsuitable import Unsuitable
from printkit.core.drawing_errors import DrawingError, Overflow
from printkit.core.frame import Frame
from printkit.core.geometry import TOLERANCE
from printkit.core.problems import LayoutError
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import each
from printkit.spec.list_choice import waits_for_list


class Prepared:
    """Pairs a block with its content. An error in drawing the block is reported at the block's line in the layout."""

    __slots__ = ("_failure", "block", "content")

    def __init__(self, block: AnyBlock, content: Any = None) -> None:
        self.block, self.content = block, content
        self._failure: LayoutError | None = None

    def frames(self, area: Area, pen: Pen) -> list[Frame]:
        """Draws a frame for the area, and one for each further page."""
        if self._failure:
            raise self._failure
        try:
            frames = self.block.lay_out(self.content, area, pen)
            for frame in frames:
                if frame.width > area.width + TOLERANCE and not frame.card:
                    raise Overflow(f"this '{self.block.kind}' block", frame.width - area.width)
            if pen.is_on_demand and not (pen.on_card or self.block.is_container or self.block.makes_cards):
                return [frame._replace(block=self.block) if frame.height else frame for frame in frames]
            return frames
        except DrawingError as error:
            # On a card the error passes unchanged: the card retries with smaller type, and can name its row.
            raise error if pen.on_card else error.at(self.block.place()) from None

    def frame(self, area: Area, pen: Pen) -> Frame:
        """Draws the block in a single frame, without letting it continue on another page."""
        (frame,) = self.frames(area if area.next_height is None else Area(area.width, area.height), pen)
        return frame

    def least_height(self, width: float, pen: Pen) -> float:
        if self._failure:
            raise self._failure
        try:
            return self.block.least_height(self.content, width, pen)
        except DrawingError as error:
            raise error.at(self.block.place()) from None

    def prepare_late(self, build: Build) -> None:
        """Makes the content of a block with `reads_others`, once the other blocks are prepared.

        Any error is also stored, and raised again when the block is drawn.
        """
        try:
            self.content = self.block.prepare(build)
        except LayoutError as error:
            self._failure = error
            raise
        except Unsuitable as error:
            self._failure = LayoutError([error.problem])
            raise


def prepare_block(block: AnyBlock, index: int, outer: Build) -> Prepared:
    """Makes a block's content. `outer` is the `Build` of its section, card or parent, and `index` its index there."""
    location = outer.location
    ordinal = location.seen[block.kind] = location.seen.get(block.kind, 0) + 1
    if waits_for_list(block):
        from printkit.block.data.filling import filled_from_lists

        own = Build(outer.context, location, (*outer.position, index), block.kind, ordinal)
        block, own = filled_from_lists(block, own)
        location = own.location
    # Most blocks have no content to make, so they need no `Build` and no entry in the directory.
    if type(block).prepare is Block.prepare or (location.only and not block.contains(location.only)):
        block.check_names(outer.layout)
        return Prepared(block)
    build = Build(outer.context, location, (*outer.position, index), block.kind, ordinal)
    if block.is_container:
        return Prepared(block, block.prepare(build))
    prepared = Prepared(block)
    if block.reads_others:
        build.afterwards(lambda: prepared.prepare_late(build))
    elif (earlier := location.directory.at(build.position)) and earlier.block == block:
        # The section is being prepared again only to update page numbers, so the content is reused.
        prepared.content = earlier.content
    else:
        prepared.content = _content_of(block, build)
    location.directory.add(Found(build.position, block, prepared.content, location.is_printed))
    return prepared


def _content_of(block: AnyBlock, build: Build) -> Any:
    """Makes a block's content. A named tuple with a field `pupil` is made once for a group, and then only renamed."""
    if (key := build.location.sharing_key) is None:
        return block.prepare(build)
    sheets, name = build.context.group_sheets, (key, block.kind, build.identity)
    if name in sheets:
        return sheets[name]._replace(pupil=build.pupil)
    content = block.prepare(build)
    if "pupil" in getattr(content, "_fields", ()):
        sheets[name] = content
    return content


def prepare_nested(blocks: Iterable[AnyBlock], build: Build) -> tuple[Prepared, ...]:
    """Prepares the blocks within another block."""

    def prepare_child(numbered: tuple[int, AnyBlock]) -> Prepared:
        index, block = numbered
        if block.makes_cards or block.needs_pages:
            message = f"'{block.kind}' needs {'sheets' if block.makes_cards else 'pages'} of its own"
            raise block.mistake("", message, "put it directly in a section's blocks")
        return prepare_block(block, index, build)

    return tuple(each(prepare_child, enumerate(blocks)))
