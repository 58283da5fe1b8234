"""What a block is, and what it is given."""

import dataclasses
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from printkit.blocks import KINDS, class_of
from printkit.core.files import Files
from printkit.core.frame import Frame
from printkit.core.geometry import HAIR
from printkit.core.misfits import MissingGlyph, Overflow
from printkit.core.problems import Place, Problems, mistake, quoted, suggest
from printkit.spec.convert import Reader, convert_fields
from printkit.spec.fields import Declared
from printkit.spec.model import MOST_CUT_OUTS, Layout
from printkit.spec.placeholders import Scope
from printkit.spec.source import Items, Node, Scalar
from printkit.spec.tables.table import Table
from printkit.text.style import Style
from printkit.text.typesetter import Typesetter

T = TypeVar("T")
# Between blocks.
GAP = 4.0


class Area(NamedTuple):
    """Free room. `next_height` is that of the pages to come, or None where a block cannot break."""

    width: float
    height: float = math.inf
    next_height: float | None = None


@dataclass(frozen=True)
class Block(Declared):
    kind: str = dataclasses.field(default="", kw_only=True)
    # Counts the blocks of its kind in a section. It names the block's random stream.
    ordinal: int = dataclasses.field(default=0, kw_only=True)

    # Its frames are cards, which go on sheets of their own.
    makes_cards: ClassVar[bool] = False
    # `--data` replaces its table.
    takes_table: ClassVar[bool] = False
    # It holds the rules of a game.
    is_playable: ClassVar[bool] = False

    def lay_out(self, area: Area, context: "Context") -> list[Frame]:
        """A frame for the area, and one for each further page."""
        raise NotImplementedError

    @property
    def children(self) -> tuple["Block", ...]:
        return ()

    @property
    def stretches(self) -> bool:
        """Whether it takes the room that is left, having no size of its own."""
        return any(child.stretches for child in self.children)

    @property
    def is_true_size(self) -> bool:
        """Whether it is cut out, so that its sheet needs a ruler."""
        return any(child.is_true_size for child in self.children)

    def least_height(self, width: float, context: "Context") -> float:
        """Below this height, a block that stretches would rather start a new page."""
        return context.frame(self, Area(width)).height

    def heightened(self, frame: Frame, height: float) -> Frame:
        """Its frame as it should look beside a taller neighbor."""
        return frame

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Block":
        key, body = _kind_and_body(node)
        reader.seen[key.text] += 1
        block: Block = convert_fields(
            class_of(key.text), body, key.text, reader, kind=key.text, ordinal=reader.seen[key.text]
        )
        return block


def _kind_and_body(node: Node) -> tuple[Scalar, Node]:
    if isinstance(node, Scalar) and node.text in KINDS:
        return node, node._replace(text="")
    if isinstance(node, Scalar | Items) or not node.pairs:
        raise mistake("a block starts with its kind", node.place, "write it like this: - text: Hello")
    (key, body), *others = node.pairs.values()
    if key.text not in KINDS:
        raise mistake(f"unknown kind of block {quoted(key.text)}", key.place, suggest(key.text, KINDS, "kinds"))
    if others:
        extra = others[0][0]
        hint = "start it with '- '" if extra.text in KINDS else f"indent it further, below '{key.text}:'"
        raise mistake(f"a block has one key, and {quoted(extra.text)} is a second", extra.place, hint)
    return key, body


ByCopy = dict[int, list[tuple[tuple[Block, ...], "Context"]]]


@dataclass(eq=False)
class Job:
    """What all the blocks of one build share."""

    type: Typesetter
    words: Mapping[str, str]
    problems: Problems
    layout: Layout
    files: Files
    copies: int
    # The table that `--data` names.
    data: Path | None = None
    # Each copy's blocks, the printed ones apart from those that `--only` leaves out.
    printed: ByCopy = dataclasses.field(default_factory=lambda: defaultdict(list))
    left_out: ByCopy = dataclasses.field(default_factory=lambda: defaultdict(list))
    # Told how far the block at hand has come.
    progress: Callable[[int, int], None] | None = None
    # What another seed would change, such as "boards".
    random_content: str = ""
    # Each is read once, however many blocks and copies use it.
    tables: dict[object, Table] = dataclasses.field(default_factory=dict)
    _cut_outs: int = 0
    _cut_outs_of: dict[object, int] = dataclasses.field(default_factory=dict)
    _shared: dict[object, Any] = dataclasses.field(default_factory=dict)

    def count_cut_outs(self, block: Block, context: "Context", count: int) -> None:
        """Before they are drawn. A block that is laid out again counts once."""
        key = (*context.path, block.kind, block.ordinal)
        self._cut_outs += count - self._cut_outs_of.get(key, 0)
        self._cut_outs_of[key] = count
        # The first copy shows what all will come to.
        if self._cut_outs * (self.copies if context.copy == 1 else 1) > MOST_CUT_OUTS:
            raise block.mistake(
                "", f"the layout is past the limit of {MOST_CUT_OUTS:,} cards or pieces", "print fewer at once"
            )

    def shared(self, make: Callable[..., T], *arguments: object) -> T:
        """`make(*arguments)`, made once for the build."""
        key = (make, *arguments)
        if key not in self._shared:
            self._shared[key] = make(*arguments)
        made: T = self._shared[key]
        return made


class Context(NamedTuple):
    job: Job
    scope: Scope
    seed: str
    # The section's name, the repeat's number, and from the second copy of a class set on, the copy's.
    path: tuple[str | int, ...]
    copy: int
    # Where files are looked for.
    folders: tuple[Path, ...]
    style: Style
    # On a card, text is centered and no word is split: the card shrinks its content instead.
    on_card: bool = False
    # The table's row that the card is made from.
    row: Place | None = None

    def say(self, word: str, **values: object) -> str:
        """One of the words that a layout may replace, with its `{blanks}` filled."""
        return re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), self.job.words[word])

    def stream_name(self, block: Block, content: str) -> tuple[str | int, ...]:
        """The same for a block whatever the paper, and whatever else is printed."""
        self.job.random_content = content
        return (self.seed, *self.path, block.kind, block.ordinal)

    def frames(self, block: Block, area: Area) -> list[Frame]:
        """The block's frames. What goes wrong in them is reported at the block."""
        try:
            frames = block.lay_out(area, self)
            for frame in frames:
                if frame.width > area.width + HAIR and not frame.card:
                    raise Overflow(f"this '{block.kind}' block", frame.width - area.width)
            return frames
        except (Overflow, MissingGlyph) as error:
            if self.on_card:
                raise
            raise located(error, block.place()) from None

    def frame(self, block: Block, area: Area) -> Frame:
        if block.makes_cards:
            raise block.mistake("", f"'{block.kind}' needs sheets of its own", "put it directly in a section's blocks")
        (frame,) = self.frames(block, Area(area.width, area.height))
        return frame

    def find(self, kind: type[T]) -> list[tuple[T, "Context"]]:
        """This copy's printed blocks of a class. If there are none, those that `--only` left out."""
        return self.job.shared(_blocks_of, self.job, kind, self.copy)


def _blocks_of(job: Job, kind: type[T], copy: int) -> list[tuple[T, Context]]:
    found: list[tuple[T, Context]] = []
    for parts in (job.printed[copy], job.left_out[copy]):
        found = found or [(each, its) for blocks, its in parts for each in walk(blocks) if isinstance(each, kind)]
    return found


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        yield from walk(block.children)


def located(error: Overflow | MissingGlyph, place: Place) -> Exception:
    if isinstance(error, MissingGlyph):
        place = place.narrowed_to(error.char)
    return mistake(str(error), place, error.hint)
