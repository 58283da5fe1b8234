"""What cut-outs have in common: their lines, and labels that read only one way up."""

from collections.abc import Collection
from dataclasses import dataclass

from printkit.blocks.shared.base import Block, Context
from printkit.blocks.shared.prose import label
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Size, line
from printkit.core.paint import THIN_LINE
from printkit.text.style import Style

UPSIDE_DOWN = dict(zip("01689bqdpnuMW", "01986qbpdunWM", strict=True))


@dataclass(frozen=True)
class CutOut(Block):
    @property
    def is_true_size(self) -> bool:
        return True


@dataclass(frozen=True)
class Thrown(CutOut):
    """A die or a spinner."""

    faces: tuple[str, ...] = ()


def fold_line(start: complex, end: complex) -> Shape:
    return Shape(line(start, end), weight=THIN_LINE, dash=(1.4, 1.2))


def loose_label(text: str, among: Collection[str], size: float, room: Size, context: Context) -> Frame:
    """For a thing that may lie any way up: underlined if it would then read as another label, or is 6 or 9."""
    turned = "".join(UPSIDE_DOWN.get(char, "\n") for char in reversed(text))
    # Letters and words are for reading practice, and so are in the face made for that.
    style = Style(size, title=text.isdigit(), bold=True, leading=1.15)
    words = label(text, style, room, context)
    if text not in ("6", "9") and (turned == text or turned not in among):
        return words
    y = words.height * (0.92 if text.isdigit() else 1)
    bar = Shape(line(complex(words.width * 0.08, y), complex(words.width * 0.92, y)), weight=words.height * 0.06)
    return Frame(words.width, words.height, (Placed(words), bar))
