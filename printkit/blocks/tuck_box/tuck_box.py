from dataclasses import dataclass
from typing import ClassVar

from printkit.block.base import AnyBlock, Block
from printkit.block.bleeding import MayBleed
from printkit.block.build import Build
from printkit.block.prepared import Prepared, prepare_nested
from printkit.blocks.tuck_box.faces import BLEED, face, ground
from printkit.blocks.tuck_box.legend import legend
from printkit.blocks.tuck_box.net import BoxNet
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Placed, Record, Shape, centered, figure, fold_line, stacked
from printkit.core.geometry import TOLERANCE, Size, polygon
from printkit.core.page import GAP
from printkit.core.paint import INK, LINE, PAPER, WASH, is_dark
from printkit.draw.pen import Area, Pen
from printkit.spec.convert import each
from printkit.spec.fields import field
from printkit.spec.values import CardSize, Color, Length
from printkit.text.style import Style

# In mm. A thinner box is too fiddly to fold, and its tab too narrow to glue.
LEAST_DEPTH = 6.0
FaceBlocks = dict[str, tuple[Prepared, ...]]


@dataclass(frozen=True)
class TuckBox(Block[FaceBlocks]):
    """A box for a deck, to cut out, fold and glue. It turns to fit the paper, and is never scaled."""

    needs_pages: ClassVar[bool] = True
    is_cut_up: ClassVar[bool] = True

    size: CardSize | None = field(None, "Of the cards, or `poker`, `bridge` or `index`.", low=20, high=420)
    depth: Length | None = field(None, "The height of the whole pile.", low=1, high=200)
    clearance: Length = field(1.5, "How much wider, taller and deeper the box is than the pile.", low=0, high=20)
    color: Color | None = field(None, "Of the whole box.")
    front: tuple[AnyBlock, ...] = field((), "Blocks, which are centered and shrunk to fit, as on a card.")
    back: tuple[AnyBlock, ...] = field((), "Blocks, below the thumb notch.")
    sides: tuple[AnyBlock, ...] = field((), "Blocks for the left and the right. A narrow side reads downwards.")
    top: tuple[AnyBlock, ...] = field((), "Blocks for the lid.")
    bottom: tuple[AnyBlock, ...] = field((), "Blocks for the bottom.")

    def check(self) -> None:
        if not (self.size and self.depth):
            raise self.mistake("", "a box must know what it holds", "give 'size' and 'depth'")

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return (*self.front, *self.back, *self.sides, *self.top, *self.bottom)

    @property
    def is_container(self) -> bool:
        return True

    # Whatever is on its faces, a box is printed at its own size, and is no board.
    is_true_size = True
    is_blank = stretches = has_board = False

    def prepare(self, build: Build) -> FaceBlocks:
        given = {"front": self.front, "back": self.back, "left": self.sides, "top": self.top, "bottom": self.bottom}
        lists = list(given.values())
        prepared = each(lambda at: prepare_nested(lists[at], build.within(at)), range(len(lists)))
        faces = dict(zip(given, prepared, strict=True))
        return faces | {"right": faces["left"]}

    def lay_out(self, faces: FaceBlocks, area: Area, pen: Pen) -> list[Frame]:
        assert self.size and self.depth
        width, height, depth = (length + self.clearance for length in (*self.size, self.depth))
        net = BoxNet(width, height, max(depth, LEAST_DEPTH))
        below = legend(pen.say("box-inside", size=_in_mm(net, pen)), area.width, self.place(), pen)
        turn = self._turn(net, area, below.height + GAP)
        drawn = self._drawn(net, faces, pen)
        size = Size(drawn.height, drawn.width) if turn else Size(drawn.width, drawn.height)
        turned = Frame(*size, (centered(drawn, complex(*size) / 2, turn=turn),))
        return [stacked([turned, below], area.width, GAP, "center")]

    def _turn(self, net: BoxNet, area: Area, legend_height: float) -> float:
        """Returns the turn at which the box fits on the rest of this page, or else on a page of its own."""
        flat = _flat_size(net)
        for height in (area.height, area.next_height or area.height):
            excess = {
                turn: max((size.width - area.width, "wide"), (size.height + legend_height - height, "tall"))
                for turn, size in ((0, flat), (-90, flat.turned()))
            }
            for turn, (amount, _) in excess.items():
                if amount <= TOLERANCE:
                    return turn
        what = f"the box, which unfolds to {flat.width:.0f} x {flat.height:.0f} mm,"
        hint = "a box is never scaled: use larger paper or a smaller 'margin', or split the deck between two boxes"
        raise Overflow(what, *min(excess.values()), hint)

    def _drawn(self, net: BoxNet, faces: FaceBlocks, pen: Pen) -> Frame:
        under: list[Item] = [*ground(net, self.color)] if self.color else []
        drawn_faces = each(lambda name: face(name, faces[name], net, pen), net.faces)
        tab = net.glue_tab
        glue = pen.for_small_print.typesetter.label(pen.say("glue"), Style(9, leading=1))
        lines: list[Item] = [
            Shape(polygon(*net.glue_corners), WASH, None),
            centered(glue._replace(role="Artifact"), tab.middle, turn=90),
            *(fold_line(*ends) for ends in net.folds),
        ]
        if (self.color and is_dark(self.color)) or self.contains(MayBleed):
            # The cut runs over both dark and light, so it has a white edge and never turns white itself.
            lines.append(Shape(net.outline, stroke=PAPER, weight=2.5 * LINE))
        lines.append(Shape(net.outline, stroke=INK._replace(is_chosen=True)))
        items = (
            Placed(Frame(0, 0, tuple(under), "Artifact")),
            *drawn_faces,
            Placed(figure(Frame(0, 0, tuple(lines)), pen.say("alt-box"))),
        )
        whole = Placed(Frame(0, 0, items), BLEED - net.bounds.x, BLEED - net.bounds.y)
        return Frame(*_flat_size(net), (whole,), record=Record("tuck-box", lengths=net._asdict()))


def _flat_size(net: BoxNet) -> Size:
    return Size(*(length + 2 * BLEED for length in net.bounds.size))


def _in_mm(lengths: tuple[float, ...], pen: Pen) -> str:
    """Writes lengths with the language's decimal mark, and a times sign between them."""
    return " × ".join(f"{round(length, 2):g}".replace(".", pen.say("decimal-mark")) for length in lengths)
