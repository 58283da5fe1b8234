import math
from dataclasses import dataclass
from textwrap import shorten

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.blocks.picture_of.likeness import Likeness, Side, View
from printkit.blocks.picture_of.subjects import SUBJECTS
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Record, walk
from printkit.core.geometry import TOLERANCE, Size
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import captioned
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.spec.values import Length

SMALLEST_HEIGHT, COMFORTABLE_HEIGHT = 3.0, 90.0
LONGEST_ALT = 400


@dataclass(frozen=True)
class PictureOf(Block[View]):
    """A picture of a real card, piece or board of this layout, at any width. It changes whenever that does."""

    section: str = required("The name of the section that has it. That section need not be printed.", main=True)
    row: int | None = field(
        None, "Which row of a deck's table, or which piece, from 1. Default: the section's board.", low=1, high=10**6
    )
    side: Side = field("front", "Which side of a card or a piece.")
    width: Length | None = field(None, "Default: its true size, or less if that has no room.", low=3, high=1000)
    caption: Markdown | None = field(None, "Text below the picture.")
    alt: str = field("", "What a screen reader says. Default: what it is, and the words on it.", is_text=True)

    @property
    def stretches(self) -> bool:
        return self.width is None

    @property
    def is_personal(self) -> bool:
        """What is pictured may have the pupil's name on it."""
        return True

    def prepare(self, build: Build) -> View:
        return View(build.section_named(self.section, SUBJECTS, self.place("section")), self.row, self.side, self)

    def least_height(self, view: View, width: float, pen: Pen) -> float:
        return self.lay_out(view, Area(width, COMFORTABLE_HEIGHT), pen)[0].height

    def lay_out(self, view: View, area: Area, pen: Pen) -> list[Frame]:
        if pen.is_on_demand:
            picture = Frame(*self._fitted(_likely_size(view), area, pen), awaits=view)
        else:
            likeness = view.likeness()
            size = self._fitted(Size(likeness.frame.width, likeness.frame.height), area, pen)
            facts = {"of": view.section.name, "shows": likeness.subject.noun, "row": self.row, "side": self.side}
            alt = self.alt or self._alt(likeness, pen)
            picture = likeness.at_width(size.width)._replace(role="Figure", alt=alt, record=Record(self.kind, facts))
        return [captioned(picture, self.caption, area.width, pen) if self.caption else picture]

    def _fitted(self, true: Size, area: Area, pen: Pen) -> Size:
        """Returns the picture's size. Large print enlarges it, as far as there is room."""
        ratio, height = true.height / true.width, (area.next_height or area.height) if self.width else area.height
        if self.caption and math.isfinite(height):
            height -= captioned(Frame(0, 0), self.caption, area.width, pen).height
        widest = min(area.width, height / ratio)
        if self.width:
            if self.width > area.width + TOLERANCE:
                hint = f"give it a 'width' of at most {math.floor(area.width + TOLERANCE)}mm, or none"
                raise Overflow("this picture", self.width - area.width, "wide", hint)
            width = self.width * pen.theme.picture_scale_within(self.width, widest)
        elif height < SMALLEST_HEIGHT:
            raise Overflow("this picture", SMALLEST_HEIGHT - height, "tall")
        else:
            width = min(true.width, widest)
        return Size(width, width * ratio)

    def _alt(self, likeness: Likeness, pen: Pen) -> str:
        what = pen.say(f"alt-{likeness.subject.noun}{'-back' if self.side == 'back' else ''}")
        content = shorten(_described(likeness.frame), LONGEST_ALT, placeholder=" …")
        return pen.say("alt-showing", what=what, content=content) if content else what


def _described(side: Frame) -> str:
    """Returns a side's own description, or else its words and the descriptions of its pictures."""
    parts = (frame.alt + "\n" if frame.role == "Figure" else frame.text for frame, _, _ in walk(side))
    lines = (side.alt or "".join(parts)).split("\n")
    return "; ".join(filter(None, map(str.strip, lines)))


def _likely_size(view: View) -> Size:
    """Returns the size of what is pictured. If that is still being drawn, it is the deck's stated size, or a square."""
    if view.section.may_be_drawn:
        side = view.side_of(view.subject())
        return Size(side.width, side.height)
    sizes = (getattr(block, "size", None) for block in view.section.blocks if block.makes_cards)
    return next((size for size in sizes if isinstance(size, Size)), Size(COMFORTABLE_HEIGHT, COMFORTABLE_HEIGHT))
