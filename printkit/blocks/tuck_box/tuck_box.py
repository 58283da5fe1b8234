from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.block.base import AnyBlock, Block, walk
from printkit.block.bleeding import MayBleed
from printkit.block.build import Build
from printkit.block.other_sections import DECK, OtherSection
from printkit.block.prepared import Prepared, prepare_nested
from printkit.blocks.tuck_box.faces import BLEED, face, ground
from printkit.blocks.tuck_box.legend import in_mm, legend
from printkit.blocks.tuck_box.net import BoxNet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, Frame, Item, Placed, Record, Shape, centered, figure, fold_line, stacked
from printkit.core.geometry import TOLERANCE, Size, polygon
from printkit.core.hints import Flag, Wording
from printkit.core.page import GAP
from printkit.core.paint import INK, LINE, PAPER, WASH, is_dark
from printkit.core.problems import LayoutError
from printkit.draw.compact import COMPACT_ROOM
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import each
from printkit.spec.fields import field
from printkit.spec.values import CardSize, Color, Length
from printkit.text.style import Style

# In mm. A thinner box is too fiddly to fold, and its tab too narrow to glue.
LEAST_DEPTH = 6.0
# In mm. The flaps of a box for smaller cards are too short to hold.
LEAST_CARD = 20.0
GLUE_STYLE = Style(9, leading=1)


class _Packaging(NamedTuple):
    deck: OtherSection | None
    # The blocks of each face, or None for a face that the layout leaves to repeat the title.
    faces: dict[str, tuple[Prepared, ...] | None]


@dataclass(frozen=True)
class TuckBox(Block[_Packaging]):
    """A box for a deck, to cut out, fold and glue. It turns to fit the paper, and is never scaled."""

    needs_pages: ClassVar[bool] = True
    is_cut_up: ClassVar[bool] = True
    is_never_scaled: ClassVar[bool] = True

    for_: str = field("", "The name of the section whose cards it holds, with all their copies.", main=True)
    thickness: Length = field(0.32, "Of one card of that section. The default suits playing cards.", low=0.05, high=10)
    size: CardSize | None = field(
        None, "Of the cards, in place of `for`: a size, `poker`, `bridge` or `index`.", low=LEAST_CARD, high=420
    )
    depth: Length | None = field(None, "Of the whole pile, in place of its count and `thickness`.", low=1, high=200)
    clearance: Length = field(1.5, "How much wider, taller and deeper the box is than the pile.", low=0, high=20)
    color: Color | None = field(None, "Of the whole box.")
    front: tuple[AnyBlock, ...] = field((), "Blocks, which are centered and shrunk to fit, as on a card.")
    back: tuple[AnyBlock, ...] = field((), "Blocks, below the thumb notch.")
    sides: tuple[AnyBlock, ...] | None = field(
        None,
        "Blocks for both sides. A narrow side reads downwards. Default: the front's first heading.",
        also=("side", "left", "right", "spine"),
    )
    top: tuple[AnyBlock, ...] | None = field(None, "Blocks for the lid. Default: the front's first heading.")
    bottom: tuple[AnyBlock, ...] = field((), "Blocks for the bottom.")

    # Whatever is on its faces, a box is printed at its own size, and is no board.
    is_container = is_true_size = True
    is_blank = stretches = has_board = False

    def check(self) -> None:
        if not (self.for_ or (self.size and self.depth)):
            hint = "name the section of its cards, as in 'for: deck', or give both 'size' and 'depth'"
            raise self.mistake("", "a box must know what it holds", hint)
        if self.for_ and self.size:
            raise self.mistake("size", "a box 'for' a section takes its size from the cards", "remove 'size' or 'for'")
        if self.depth and self.value_node("thickness"):
            message = "'depth' is that of the whole pile, so 'thickness' has no use"
            raise self.mistake("thickness", message, "remove 'thickness', or with 'for', remove 'depth'")

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return (*self.front, *self.back, *(self.sides or ()), *(self.top or ()), *self.bottom)

    def prepare(self, build: Build) -> _Packaging:
        given = {"front": self.front, "back": self.back, "left": self.sides, "top": self.top, "bottom": self.bottom}
        lists = list(given.values())
        prepared = each(lambda at: lists[at] and prepare_nested(lists[at] or (), build.within(at)), range(len(lists)))
        faces = dict(zip(given, prepared, strict=True))
        deck = build.section_named(self.for_, DECK, self.place("for")) if self.for_ else None
        return _Packaging(deck, faces | {"right": faces["left"]})

    def lay_out(self, content: _Packaging, area: Area, pen: Pen) -> list[Frame]:
        cards = content.deck.cards() if content.deck else ()
        size = self.size or Size(max(card.width for card in cards), max(card.height for card in cards))
        if min(size) < LEAST_CARD:
            message = f"cards of {size.width:.3g} x {size.height:.3g} mm are too small for a box that can be folded"
            hint = f"give a 'size' of at least {LEAST_CARD:g}mm each way and a 'depth', in place of 'for'"
            raise self.mistake("for", message, hint)
        width, height, depth = (each + self.clearance for each in (*size, self.depth or len(cards) * self.thickness))
        net = BoxNet(width, height, max(depth, LEAST_DEPTH))
        measures = pen.say("box-inside", size=in_mm(net, 1, pen))
        if not self.depth:
            thickness = in_mm([self.thickness], 3, pen)
            holds = pen.say("box-holds", count=len(cards), size=in_mm(size, 1, pen), thickness=thickness)
            measures = f"{holds} {measures}"
        below = legend(measures, area.width, self.place(), pen)
        turn = _turn_to_fit(net, area, below.height + GAP)
        flat = _flat_size(net).turned() if turn else _flat_size(net)
        turned = Frame(*flat, (centered(self._drawn(net, content, pen), complex(*flat) / 2, turn=turn),))
        return [stacked([turned, below], area.width, GAP, "center")]

    def _drawn(self, net: BoxNet, content: _Packaging, pen: Pen) -> Frame:
        items = [Placed(ground(net, self.color))] if self.color else []
        items += each(lambda name: self._face(name, content.faces[name], net, pen), net.faces)
        items.append(Placed(self._lines(net, pen)))
        whole = Placed(Frame(0, 0, tuple(items)), BLEED - net.bounds.x, BLEED - net.bounds.y)
        return Frame(*_flat_size(net), (whole,), record=Record("tuck-box", lengths=net._asdict()))

    def _face(self, name: str, blocks: tuple[Prepared, ...] | None, net: BoxNet, pen: Pen) -> Placed:
        title = next(filter(None, (block.opening_heading for block in walk(self.front))), None)
        if blocks is None and title:
            # The layout did not ask for the title here, so a face that is too small for it stays blank.
            with suppress(LayoutError):
                return face(name, [Prepared(title)], net, pen)
        return face(name, blocks or (), net, pen)

    def _lines(self, net: BoxNet, pen: Pen) -> Frame:
        """Draws the glue tab, the folds and the cut."""
        tab = net.glue_tab
        try:
            glue = pen.typesetter.fitted(pen.say("glue"), GLUE_STYLE, tab.height, tab.width)
        except Overflow:
            # A thin box's tab has no room for large print, and the legend names the tab anyway.
            glue = EMPTY
        items: list[Item] = [
            Shape(polygon(*net.glue_corners), WASH, None),
            centered(glue._replace(role="Artifact"), tab.middle, turn=90),
            *(fold_line(*ends) for ends in net.folds),
        ]
        if (self.color and is_dark(self.color)) or self.contains(MayBleed):
            # The cut runs over both dark and light, so it has a white edge and never turns white itself.
            items.append(Shape(net.outline, stroke=PAPER, weight=2.5 * LINE))
        items.append(Shape(net.outline, stroke=INK._replace(is_chosen=True)))
        return figure(Frame(0, 0, tuple(items)), pen.say("alt-box"))


def _flat_size(net: BoxNet) -> Size:
    return Size(*(length + 2 * BLEED for length in net.bounds.size))


def _turn_to_fit(net: BoxNet, area: Area, legend_height: float) -> float:
    """Returns the turn at which the box fits on the rest of this page, or else on a page of its own."""
    rest, page = (Size(area.width, each - legend_height) for each in (area.height, area.next_height or area.height))
    for room in (rest, page):
        for turn, (amount, _) in _excess_by_turn(net, room).items():
            if amount <= TOLERANCE:
                return turn

    def fits(other: BoxNet) -> bool:
        return min(_excess_by_turn(other, page).values())[0] <= TOLERANCE

    hint = "a box is never scaled: use larger paper or a smaller 'margin'"
    if min(area.width, area.next_height or area.height) <= COMPACT_ROOM:
        hint += Wording("; if this is a booklet, print the box's section apart, with ", Flag("only", "NAME"))
    elif fits(BoxNet(net.height, net.width, net.depth)):
        hint += ", or stand the cards on their other edge, with a 'size' whose two lengths are swapped and a 'depth'"
    elif fits(net._replace(depth=max(LEAST_DEPTH, net.depth / 2))):
        hint += ", or share the cards between two boxes, each with half the 'depth'"
    flat = _flat_size(net)
    inside = " x ".join(f"{length:,.0f}" for length in net)
    what = f"the box of {inside} mm, which unfolds to {flat.width:,.0f} x {flat.height:,.0f} mm,"
    raise Overflow(what, *min(_excess_by_turn(net, page).values()), hint)


def _excess_by_turn(net: BoxNet, room: Size) -> dict[float, tuple[float, str]]:
    """Says by how many mm, and in which way, the box is too large if it is upright and if it is turned."""
    flat = _flat_size(net)
    return {
        turn: max((size.width - room.width, "wide"), (size.height - room.height, "tall"))
        for turn, size in ((0, flat), (-90, flat.turned()))
    }
