"""Loads the pictures that a layout names under `symbols`, and makes a symbol of each."""

from functools import partial

from printkit.block.build import Build
from printkit.core.frame import Frame, Image
from printkit.core.problems import quoted
from printkit.draw.symbols import Symbol, UncachedSymbol
from printkit.pictures.finding import PICTURE_NAME, NamedPicture
from printkit.pictures.library.drawings import has_emoji, library_drawing
from printkit.spec.convert import each
from printkit.spec.own_symbols import OwnSymbol


def picture_symbols(build: Build) -> dict[str, Symbol]:
    """Returns the layout's symbols. All are loaded, even unused ones, so that every mistake is reported."""

    def loaded(name: str) -> tuple[str, Symbol]:
        own = build.layout.symbols[name]
        alt = own.alt or name.replace("-", " ").replace("_", " ")
        return name, UncachedSymbol(alt, partial(_at_height, picture_of_symbol(own, build)))

    return dict(each(loaded, build.layout.symbols))


def picture_of_symbol(own: OwnSymbol, build: Build) -> NamedPicture:
    text, place = own.picture.strip(), own.place("picture")
    if PICTURE_NAME.fullmatch(text):
        return build.pictures.named(text, build.folders(place), place)
    if has_emoji(text):
        return NamedPicture(library_drawing(text), text)
    from printkit.pictures.library.words import Vocabulary, library_language

    vocabulary = Vocabulary(library_language(build.layout.language) or "en")
    if found := vocabulary.named(text):
        return NamedPicture(library_drawing(found.source), text)
    hint = "give an SVG, PNG, JPEG, WebP or GIF file with its ending, as in art/gold.svg"
    if nearest := vocabulary.nearest_words(text[:100]):
        hint += f"; the nearest words are: {', '.join(nearest)}"
    raise own.mistake("picture", f"{quoted(text)} is no picture file, emoji or word of the picture library", hint)


def _at_height(named: NamedPicture, height: float) -> Frame:
    width = height * named.picture.width / named.picture.height
    return Frame(width, height, (Image(named.picture, width, height),))
