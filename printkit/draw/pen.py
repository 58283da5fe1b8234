"""Defines what a block is given to lay itself out: an area and a pen. A block never learns the paper's name."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame, Placed, stacked
from printkit.core.geometry import Size
from printkit.core.paint import Paint
from printkit.core.problems import Place, Problems
from printkit.core.words import Words
from printkit.draw.field_words import FieldWording, Signs
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol
from printkit.draw.theme import PrintTheme
from printkit.pictures.finding import NamedPicture
from printkit.text.style import CAPTION_SIZE, Style
from printkit.text.typesetter import Typesetter

T = TypeVar("T")
# A function of this type is called with the number of steps that are done, and the number in all.
Progress = Callable[[int, int], None]


class Area(NamedTuple):
    """An area is a block's free room. `next_height` is that of the next pages, or None if the block cannot break."""

    width: float
    height: float = math.inf
    next_height: float | None = None


class Surface(NamedTuple):
    """The surface is the whole card or page, which a layer that bleeds must cover."""

    size: Size = Size(0, 0)
    bleed: float = 0
    # The card's padding. A layer may reach into it.
    padding: float = 0
    # Whether the current blocks are already within a layer.
    is_layered: bool = False


# Draws all the cards of a deck, with the given bleed.
DrawCards = Callable[[float, "Pen"], list[Frame]]
# Draws a board whose fields have the given side. With None, they are as large as fits.
DrawBoard = Callable[[float | None, Area, Signs, "Pen"], Frame]


class BlockGroup(Protocol):
    """A group is the blocks of a row or a column, or the copies of a score pad, arranged as the layout asks."""

    def frames(self, area: Area, pen: "Pen") -> list[Frame]: ...

    def least_height(self, width: float, pen: "Pen") -> float: ...


class Fitter:
    """Makes room for the pen's type. This one serves ordinary print, and draws each thing once, as it is written.

    Large print hands in a subclass, which tries one way after another. So whatever is passed here to be drawn may be
    called many times, must use the pen that it is called with, and raises Overflow if it has no room.
    """

    def cards(self, draw: DrawCards, size: Size, bleed: float, has_backs: bool, pen: "Pen") -> list[Frame]:
        """Draws a deck. Large print may enlarge its cards."""
        return draw(bleed, pen)

    def sized(self, draw: Callable[[float, "Pen"], T], size: float, largest: float, pen: "Pen") -> T:
        """Draws a thing that has one size, such as a die. Large print may enlarge it, up to `largest`."""
        return draw(size, pen)

    def board(
        self,
        draw: DrawBoard,
        wordings: Iterable[FieldWording],
        side: float | None,
        widest: float,
        area: Area,
        pen: "Pen",
    ) -> list[Frame]:
        """Draws a board of fields. Large print may widen them up to `widest`, and move their words to a legend."""
        try:
            return [draw(side, area, {}, pen)]
        except DrawingError as error:
            if error.place:
                raise error.at(error.place) from None
            raise

    def layers(self, draw: Callable[["Pen"], list[Placed]], places: Iterable[Place], pen: "Pen") -> list[Placed]:
        """Draws things whose positions are fixed. Large print checks that their type does not run together."""
        return draw(pen)

    def group(self, group: BlockGroup, area: Area, pen: "Pen") -> list[Frame]:
        """Draws a group. Large print may wrap a row, split a score pad, and let any group flow on to further pages."""
        return group.frames(area, pen)

    def group_height(self, group: BlockGroup, width: float, pen: "Pen") -> float:
        """Returns the least height that a group needs."""
        return group.least_height(width, pen)

    def group_width(self, group: BlockGroup, share: float, most: float, pen: "Pen") -> float:
        """Returns the width that a row or a column wants, where the layout gives it `share`."""
        return share

    def kept_together(self, frames: Sequence[Frame], width: float, gap: float) -> list[Frame]:
        """Joins frames into one, so that they share a page. Large print lets a page end between them."""
        return [stacked(frames, width, gap)]

    def spare_height(self, opening: Sequence[Frame], rest: Sequence[Frame], area: Area, gap: float) -> float:
        """Returns the height that is left on a page with these frames. Large print puts `rest` on the next page."""
        return area.height - stacked([*opening, *rest], area.width, gap).height

    def arrangement(self, usual: Callable[["Pen"], T], for_large_type: Iterable[Callable[["Pen"], T]], pen: "Pen") -> T:
        """Draws a block that offers other arrangements for large type. Large print takes the first that fits."""
        return usual(pen)


DRAWS_ONCE = Fitter()


class Pen(NamedTuple):
    """A pen holds all that a block draws with: the typesetter, the translated words, the symbols and the sizes."""

    typesetter: Typesetter
    words: Words
    symbols: Mapping[str, Symbol]
    # A block adds its warnings here. One that is given twice counts once.
    problems: Problems
    # Set this with `with_theme`, since the typesetter and the next two fields follow from it.
    theme: PrintTheme = PrintTheme()
    # The style of body text, and the type size of tables, captions and legends.
    style: Style = Style()
    caption_size: float = CAPTION_SIZE
    fitter: Fitter = DRAWS_ONCE
    # On a card, text is centered and no word is cut: the card shrinks its content instead.
    on_card: bool = False
    progress: Progress | None = None
    # The pictures that the current block's labels name.
    pictures: Mapping[str, NamedPicture] = {}
    # The type size that each set of texts shares and, during a trial, the sizes that its texts fit at. See sets.py.
    set_sizes: Mapping[Hashable, float] = {}
    tried_sizes: dict[Hashable, list[float]] | None = None
    surface: Surface = Surface()
    # The color of headings.
    accent: Paint | None = None

    def with_theme(self, theme: PrintTheme) -> "Pen":
        return self._replace(
            theme=theme,
            typesetter=self.typesetter.at_least(theme.least_type),
            style=Style(max(theme.body_type, theme.least_type)),
            caption_size=max(theme.caption_type, theme.least_type),
        )

    def with_least_type(self, size: float) -> "Pen":
        """Returns a pen that sets no type smaller than `size`, and draws pictures as large as they are written."""
        return self.with_theme(self.theme._replace(least_type=size, picture_scale=1))

    def with_picture_scale(self, scale: float) -> "Pen":
        return self._replace(theme=self.theme._replace(picture_scale=scale))

    def before_zoom(self, zoom: float) -> "Pen":
        """Returns the pen for a drawing that will be enlarged afterwards, and so may have smaller type."""
        return self.with_least_type(self.theme.least_type / zoom)

    @property
    def for_small_print(self) -> "Pen":
        """This is the pen of ordinary print, for what keeps its size in large print, such as a board's code."""
        ordinary = PrintTheme(self.theme.body_type, self.theme.caption_type)
        return self.with_theme(ordinary)._replace(fitter=DRAWS_ONCE)

    def say(self, word: str, **values: object) -> str:
        """Returns one of printkit's own words or sentences, in the language of the build."""
        return self.words.say(word, **values)

    def symbol(self, name: str, height: float) -> Frame:
        """Draws a symbol for a block's own art, such as bingo's star. A layout cannot replace it."""
        return (GENERAL_SYMBOLS.get(name) or self.symbols[name]).in_words(self.words).drawn(height)

    def named_symbol(self, name: str, height: float) -> Frame:
        """Draws a symbol that the layout names, which may be one that the layout itself defines."""
        return self.symbols[name].in_words(self.words).drawn(height)
