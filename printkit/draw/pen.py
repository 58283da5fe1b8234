"""Defines what a block is given to lay itself out: an area and a pen. A block is never told the paper's size."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from printkit.core.card_shapes import CardShape
from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame, Placed, stacked
from printkit.core.geometry import Size
from printkit.core.page import CardCount
from printkit.core.paint import Paint
from printkit.core.problems import Place, Problems
from printkit.core.progress import Progress
from printkit.core.words import Words
from printkit.draw.field_words import FieldWording, Signs
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol
from printkit.draw.theme import PrintTheme
from printkit.pictures.finding import NamedPicture
from printkit.text.style import CAPTION_SIZE, Style
from printkit.text.typesetter import Typesetter

T = TypeVar("T")


class Area(NamedTuple):
    """An area is the room that is free for a block, in mm.

    `next_height` is the height on each further page, or None if the block may not continue on another page.
    """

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
# Draws a board whose fields have the given side length. With None, the fields are as large as the area allows.
DrawBoard = Callable[[float | None, Area, Signs, "Pen"], Frame]


class BlockGroup(Protocol):
    """A group is the blocks of a row or a column, or the copies of a score pad, arranged as the layout asks."""

    def frames(self, area: Area, pen: "Pen") -> list[Frame]: ...

    def least_height(self, width: float, pen: "Pen") -> float: ...


class Fitter:
    """Decides how a block makes room for its type. This base class is for ordinary print, and draws each thing once.

    Large print uses a subclass, which makes one attempt after another. So a drawing function that is passed to a fitter
    may be called many times, must use the pen that it is called with, and must raise Overflow if it has no room.
    """

    def cards(
        self, draw: DrawCards, size: Size, bleed: float, has_backs: bool, pen: "Pen", shape: CardShape = "rectangle"
    ) -> list[Frame]:
        """Draws a deck. Large print may enlarge its cards."""
        return draw(bleed, pen)

    def sized(self, draw: Callable[[float, "Pen"], T], size: float, largest: float, pen: "Pen") -> T:
        """Draws a thing whose size is a single length, such as a die. Large print may enlarge it, up to `largest`."""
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
        """Draws a board. Large print may widen its fields from `side` to `widest`, and move their words to a legend."""
        try:
            return [draw(side, area, {}, pen)]
        except DrawingError as error:
            if error.place:
                raise error.at(error.place) from None
            raise

    def layers(self, draw: Callable[["Pen"], list[Placed]], places: Iterable[Place], pen: "Pen") -> list[Placed]:
        """Draws layers, whose positions are fixed. Large print checks that their text does not collide."""
        return draw(pen)

    def group(self, group: BlockGroup, area: Area, pen: "Pen") -> list[Frame]:
        """Draws a group. Large print may wrap a row, split a score pad, and continue any group on further pages."""
        return group.frames(area, pen)

    def group_height(self, group: BlockGroup, width: float, pen: "Pen") -> float:
        """Returns the least height that a group needs."""
        return group.least_height(width, pen)

    def group_width(self, group: BlockGroup, share: float, most: float, pen: "Pen") -> float:
        """Returns the width that a row or a column wants, up to `most`. `share` is its width in ordinary print."""
        return share

    def kept_together(self, frames: Sequence[Frame], width: float, gap: float) -> list[Frame]:
        """Joins frames into one, so that they share a page. Large print lets a page end between them."""
        return [stacked(frames, width, gap)]

    def spare_height(self, opening: Sequence[Frame], rest: Sequence[Frame], area: Area, gap: float) -> float:
        """Returns the height that is left on a page below the frames of `opening` and `rest`.

        Large print assumes that `rest` starts a new page, and measures that page.
        """
        return area.height - stacked([*opening, *rest], area.width, gap).height

    def arrangement(self, usual: Callable[["Pen"], T], for_large_type: Iterable[Callable[["Pen"], T]], pen: "Pen") -> T:
        """Draws a block with `usual`. Large print instead uses the first function in `for_large_type` that has room."""
        return usual(pen)


DRAWS_ONCE = Fitter()


class Pen(NamedTuple):
    """A pen holds all that a block draws with: the typesetter, the translated words, the symbols and the sizes."""

    typesetter: Typesetter
    words: Words
    symbols: Mapping[str, Symbol]
    # A block adds its warnings here. A warning that is added twice is reported once.
    problems: Problems
    # Change the theme only through `with_theme`, since `typesetter`, `style` and `caption_size` depend on it.
    theme: PrintTheme = PrintTheme()
    # The style of body text, and the type size of tables, captions and legends.
    style: Style = Style()
    caption_size: float = CAPTION_SIZE
    fitter: Fitter = DRAWS_ONCE
    # Whether the pen is drawing a card. There, text is centered, and the content shrinks so that no word is cut.
    on_card: bool = False
    progress: Progress | None = None
    # The pictures that the current block's labels name.
    pictures: Mapping[str, NamedPicture] = {}
    # The size that each set of texts shares, by the set's name. See sets.py.
    set_sizes: Mapping[Hashable, float] = {}
    # During a trial drawing, this collects the size at which each text of a set fits. At other times it is None.
    tried_sizes: dict[Hashable, list[float]] | None = None
    surface: Surface = Surface()
    # Whether the section is being drawn only for a block of another section to look at.
    is_on_demand: bool = False
    # The color of headings.
    accent: Paint | None = None
    # This counts the sheets that a deck would take if it started here. It gives 0 if the cards fit no sheet.
    card_sheets: Callable[[CardCount], int] = lambda cards: 0
    # Whether backs are printed beside their fronts, to be folded behind them.
    folds_backs: bool = False
    # A poster enlarges this section's boards this many times, and may enlarge the pieces for them too.
    poster_scale: float = 1
    enlarges_pieces: bool = False

    def with_theme(self, theme: PrintTheme) -> "Pen":
        return self._replace(
            theme=theme,
            typesetter=self.typesetter.at_least(theme.least_type),
            style=Style(max(theme.body_type, theme.least_type)),
            caption_size=max(theme.caption_type, theme.least_type),
        )

    def with_least_type(self, size: float) -> "Pen":
        """Returns a pen whose type is at least `size` points, and whose pictures are not enlarged."""
        return self.with_theme(self.theme._replace(least_type=size, picture_scale=1))

    def with_picture_scale(self, scale: float) -> "Pen":
        return self._replace(theme=self.theme._replace(picture_scale=scale))

    def before_zoom(self, zoom: float) -> "Pen":
        """Returns the pen for a drawing that will be enlarged afterwards, and so may have smaller type."""
        return self.with_least_type(self.theme.least_type / zoom)

    @property
    def for_small_print(self) -> "Pen":
        """This is the pen of ordinary print, for text that stays small even in large print, such as a board's code."""
        ordinary = PrintTheme(self.theme.body_type, self.theme.caption_type)
        return self.with_theme(ordinary)._replace(fitter=DRAWS_ONCE)

    def say(self, word: str, **values: object) -> str:
        """Returns one of printkit's own words or sentences, in the language of the build."""
        return self.words.say(word, **values)

    def symbol(self, name: str, height: float) -> Frame:
        """Draws a symbol for a block's own art, such as bingo's star. A layout cannot replace a general symbol here."""
        return (GENERAL_SYMBOLS.get(name) or self.symbols[name]).in_words(self.words).drawn(height)

    def named_symbol(self, name: str, height: float) -> Frame:
        """Draws a symbol that the layout names, which may be one that the layout itself defines."""
        return self.symbols[name].in_words(self.words).drawn(height)
