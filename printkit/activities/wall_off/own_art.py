"""Draws the tiles of a layout's own set. Like a built-in tile, each is a picture on a light background (ground)."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import combinations, cycle

from printkit.activities.wall_off.copier import look_alikes
from printkit.activities.wall_off.file_art import file_picture
from printkit.activities.wall_off.glyph_art import SIDE, SPAN, glyph_picture
from printkit.activities.wall_off.own_sets import OwnTile, OwnTileSet, symbols_of
from printkit.activities.wall_off.tile_art import BUILT_IN, Looks, TileLook, alt_of, at_size, tile
from printkit.block.build import Build
from printkit.block.kinds import all_symbols
from printkit.block.picture_symbols import picture_of_symbol
from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame, Placed, Shape, centered
from printkit.core.geometry import moved
from printkit.core.paint import NAMED, Paint, tint
from printkit.core.problems import did_you_mean, quoted
from printkit.core.words import Words
from printkit.draw.icons import TEAM_MARKS
from printkit.draw.pictures import EMOJI
from printkit.draw.symbols import Symbol, UncachedSymbol
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.convert import each
from printkit.text.graphemes import graphemes
from printkit.text.typesetter import Typesetter

Draw = Callable[[float], Frame]
# A picture's fill is no darker than this gray, where 1 is white.
FILL_GRAY = 0.74
# The backgrounds of lakes and of other tiles are no darker than these grays, which a copier turns white.
LAKE_GRAY = 0.86
GROUND_GRAY = 0.91
SPARE_COLORS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "brown", "gray")
NATURAL_COLORS = {
    "brick": "red",
    "wood": "orange",
    "grass": "green",
    "water": "blue",
    "farm": "yellow",
    "tree": "green",
}
# A child easily takes 0 and o for O, and l for I, so they are compared as the same character.
CONFUSABLE_CHARACTERS = str.maketrans("0ol", "OOI")
MOST_LETTERS = 3
# A symbol fills its square, and so seems larger than an emoji. It therefore spans only this share of a tile.
SYMBOL_SPAN = 0.7


class _TileSymbol(UncachedSymbol):
    def in_words(self, words: Words) -> Symbol:
        alt = alt_of(self.alt, words)
        return self if alt == self.alt else _TileSymbol(alt, self.draw)


def own_symbols(sets: Mapping[str, OwnTileSet], build: Build) -> dict[str, Symbol]:
    """Returns a symbol for each of the layout's own tiles. It draws every tile, so that all mistakes are reported."""
    looks = {name: dict(zip(sets[name].tiles, looks_of(sets[name], build), strict=True)) for name in sets}
    for name, tile_set in sets.items():
        with build.problems.gathered():
            _warn_of_look_alikes(tile_set, list(looks[name].values()), build)
    return {
        symbol: _TileSymbol(kind, partial(looks[name][kind].cached, tile))
        for symbol, (name, kind) in symbols_of(sets).items()
    }


def looks_of(tile_set: OwnTileSet, build: Build) -> Looks:
    # Two layouts of one build may each have a set of the same name, so the cache's key is the set itself and not its
    # name.
    return build.once_for(tile_set, looks_of, lambda: tuple(_looks(tile_set, build)))


def _looks(tile_set: OwnTileSet, build: Build) -> Iterator[TileLook]:
    taken = [own.color or _natural_color(name, own) for name, own in tile_set.tiles.items()]
    spare = cycle([NAMED[name] for name in SPARE_COLORS if NAMED[name] not in taken])
    for own, given in zip(tile_set.tiles.values(), taken, strict=True):
        color = given or next(spare)
        if own.joins:
            # A lake is darker than other ground, so its picture stands out by being lighter.
            ground, fill = _lightened(tint(color, 0.75), LAKE_GRAY), _lightened(tint(color, 0.2), GROUND_GRAY)
        else:
            ground, fill = _lightened(tint(color, 0.45), GROUND_GRAY), _lightened(color, FILL_GRAY)
        yield TileLook(ground, _OwnPicture(own, fill, build))


def _natural_color(name: str, own: OwnTile) -> Paint | None:
    """Returns the color that a tile suggests: water stays blue, and a tile that is called green is green."""
    return NAMED.get(NATURAL_COLORS.get(own.picture.strip(": "), name))


def _lightened(color: Paint, least_gray: float) -> Paint:
    return color if color.gray >= least_gray else tint(color, (1 - least_gray) / (1 - color.gray))


def _warn_of_look_alikes(tile_set: OwnTileSet, looks: list[TileLook], build: Build) -> None:
    tiles = list(tile_set.tiles.items())
    texts = [own.picture.strip(": ") for _, own in tiles]
    text_kinds = [
        kind for kind, text in enumerate(texts) if not (PICTURE_NAME.fullmatch(text) or EMOJI.fullmatch(text))
    ]
    pairs = set(look_alikes(each(lambda look: look.draw(SIDE), looks), text_kinds))
    read_as = {kind: texts[kind].translate(CONFUSABLE_CHARACTERS) for kind in text_kinds}
    pairs.update(pair for pair in combinations(text_kinds, 2) if read_as[pair[0]] == read_as[pair[1]])
    for one, other in sorted(pairs):
        message = f"the tiles {quoted(tiles[one][0])} and {quoted(tiles[other][0])} look alike after a copier"
        hint = "give one of them a picture of another shape: colors do not survive a black-and-white copy"
        build.problems.warn(message, tiles[other][1].place("picture"), hint, kind="look-alike")


class _OwnPicture:
    """Draws a tile's picture. It loads nothing until first called, so that a playtest needs no fonts and no files."""

    def __init__(self, own: OwnTile, fill: Paint, build: Build) -> None:
        self._own, self._fill = own, fill
        self._symbols = {name: partial(picture_of_symbol, each, build) for name, each in build.layout.symbols.items()}
        self._named = partial(build.pictures.named, folders=build.folders(own.place("picture")))
        self._typesetter = build.typesetter or Typesetter()

    def __call__(self, size: float) -> Frame:
        return self._draw(size)

    @cached_property
    def _draw(self) -> Draw:
        own, text = self._own, self._own.picture.strip()
        if (name := text.strip(":")) in self._symbols:
            draw = file_picture(self._symbols[name]().picture)
        elif name in BUILT_IN:
            return BUILT_IN[name].draw
        elif name in all_symbols():
            return partial(_symbol_picture, name, self._fill)
        elif PICTURE_NAME.fullmatch(text):
            draw = file_picture(self._named(text, place=own.place("picture")).picture)
        else:
            draw = self._of_letters(text)
        if not draw:
            raise own.mistake("picture", "this picture shows nothing", "choose an emoji, a symbol or another file")
        return draw

    def _of_letters(self, text: str) -> Draw | None:
        if len(list(graphemes(text[:100]))) > MOST_LETTERS:
            hint = did_you_mean(text.strip(":"), [*self._symbols, *all_symbols()])
            if not hint:
                hint = f"give an emoji, a symbol such as star, a file such as fox.png, or up to {MOST_LETTERS} letters"
            raise self._own.mistake("picture", f"{quoted(text)} is no emoji, symbol or picture file", hint)
        try:
            picture = glyph_picture(text, self._fill, self._typesetter) if text else None
        except DrawingError as error:
            raise error.at(self._own.place("picture")) from None
        return picture and partial(_scaled, picture)


def _scaled(picture: Frame, size: float) -> Frame:
    return Frame(size, size, (Placed(picture, scale=size / picture.width),), stamp=True)


def _symbol_picture(name: str, fill: Paint, size: float) -> Frame:
    """Draws a symbol as a tile's picture. A team's mark is outlined and colored, since solid black wastes ink."""
    middle = (1 + 1j) * size / 2
    if name in TEAM_MARKS:
        outlined = Shape(moved(TEAM_MARKS[name], (50 + 50j) * (1 - SPAN), SPAN), fill, weight=1.3)
        return at_size([outlined], size)
    draw = all_symbols()[name].draw
    symbol_frame = draw(size * SYMBOL_SPAN * min(1, size / draw(size).width))
    return Frame(size, size, (centered(symbol_frame, middle),), stamp=True)
