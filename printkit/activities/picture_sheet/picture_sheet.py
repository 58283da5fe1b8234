"""Defines the `picture-sheet` block, which `printkit pictures` prints."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from printkit.activities.picture_sheet.words import WORDS
from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame, Shape, centered, side_by_side, stacked
from printkit.core.geometry import Size, how_many_fit, length_of_each, rectangle
from printkit.core.paint import SOFT_LINE, THIN_LINE
from printkit.core.problems import quoted
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_picture
from printkit.draw.prose import paragraph, plain, prose
from printkit.draw.stacks import flow
from printkit.pictures.finding import NamedPicture
from printkit.pictures.library.drawings import library_drawing
from printkit.pictures.library.table import LibraryPicture, all_pictures
from printkit.pictures.library.words import library_language, pictures_of
from printkit.spec.fields import field
from printkit.text.style import Style

MOST_WORDS = 5_000
# The least width of a tile in mm, for some words and for the whole library.
ROOMY_TILE, SMALL_TILE = 38.0, 27.0
GAP, PADDING, CORNER = 2.5, 2.0, 2.5
# The picture's side, and the type size of its word in points, for each mm of a tile's least width.
PICTURE_SHARE, TYPE_PER_MM = 0.68, 0.38


class PictureTile(NamedTuple):
    word: str
    picture: NamedPicture | None
    # In the sheet of all pictures, a tile has a topic, and the other words that find its picture.
    topic: str = ""
    synonyms: str = ""


def typed_words(text: str) -> list[str]:
    return [word for part in re.split("[,\n]", text) if (word := part.strip())]


@dataclass(frozen=True)
class PictureSheet(Block[list[PictureTile]]):
    """Pictures of the library, each above its word. It flows on to further pages."""

    words: str = field("", "The words, divided by commas. Default: all pictures, by topic.", main=True, is_text=True)
    pictures: Literal["auto", "en", "es", "fr", "de"] = field("auto", "The language of the words.")

    def prepare(self, build: Build) -> list[PictureTile]:
        if not (words := typed_words(self.words)):
            language = library_language(build.language) if self.pictures == "auto" else self.pictures
            by_topic = sorted(all_pictures(), key=lambda picture: list(WORDS).index(f"topic-{picture.topic}"))
            return [_library_tile(picture, language or "en") for picture in by_topic]
        if len(words) > MOST_WORDS:
            raise self.mistake("words", f"{len(words):,} words are past the limit of {MOST_WORDS:,}", "give fewer")
        found = pictures_of(words, self.pictures, build.language)
        tiles = [PictureTile(word, each and _named(each, word)) for word, each in zip(words, found, strict=True)]
        if missing := [quoted(tile.word) for tile in tiles if not tile.picture]:
            build.problems.warn(f"there is no picture for {', '.join(missing)}", hint="try another word for the thing")
        return tiles

    def lay_out(self, tiles: list[PictureTile], area: Area, pen: Pen) -> list[Frame]:
        return flow(list(self._rows(tiles, area.width, pen)), area, GAP)

    def _rows(self, tiles: list[PictureTile], width: float, pen: Pen) -> Iterator[Frame]:
        least = SMALL_TILE if tiles[0].topic else ROOMY_TILE
        columns = max(1, how_many_fit(least * pen.theme.picture_scale, width, GAP))
        tile_width = length_of_each(columns, width, GAP)
        for topic, group in groupby(tiles, lambda tile: tile.topic):
            if topic:
                heading = prose(plain(pen.say(f"topic-{topic}"), self.place()), width, pen, Style(16, title=True))
                yield stacked([Frame(width, GAP), heading], width)._replace(sticky=True)
            contents = [self._content(tile, tile_width - 2 * PADDING, least, pen) for tile in group]
            for start in range(0, len(contents), columns):
                row = contents[start : start + columns]
                size = Size(tile_width, max(content.height for content in row) + 2 * PADDING)
                yield side_by_side([_framed(content, size) for content in row], GAP)

    def _content(self, tile: PictureTile, width: float, least: float, pen: Pen) -> Frame:
        side = min(width, least * PICTURE_SHARE * pen.theme.picture_scale)
        small = Style(pen.caption_size * 0.8, leading=1.15)
        if tile.picture:
            picture = fitted_picture(tile.picture, Size(side, side))
        else:
            note = paragraph(pen.say("no-picture"), small, width, self.place(), pen, "center")
            picture = Frame(
                width, max(side, note.height), (centered(note, complex(width, max(side, note.height)) / 2),)
            )
        word = prose(plain(tile.word, self.place()), width, pen, Style(least * TYPE_PER_MM, bold=True), "center")
        synonyms = [paragraph(tile.synonyms, small, width, self.place(), pen, "center")] if tile.synonyms else []
        return stacked([Frame(width, 0.5), picture, Frame(width, 1), word, *synonyms], width, 0, "center")


def _named(picture: LibraryPicture, word: str) -> NamedPicture:
    return NamedPicture(library_drawing(picture.source), word)


def _library_tile(picture: LibraryPicture, language: str) -> PictureTile:
    word, synonyms = picture.word(language), (forms[0] for forms in picture.forms(language)[1:])
    return PictureTile(word, _named(picture, word), picture.topic, ", ".join(synonyms))


def _framed(content: Frame, size: Size) -> Frame:
    outline = Shape(rectangle(0, 0, *size, CORNER), stroke=SOFT_LINE, weight=THIN_LINE)
    return Frame(*size, (outline, centered(content, complex(size.width / 2, PADDING + content.height / 2))))
