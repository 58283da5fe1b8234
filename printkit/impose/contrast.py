"""Keeps text legible: text on a dark fill turns white, and text that is still hard to read gets a warning.

This works on a finished sheet, since only then is it known what lies beneath each piece of text.
"""

import re
from itertools import count
from typing import NamedTuple

from printkit.core.extents import length_of
from printkit.core.frame import Drawing, Frame, Image, Item, Placed, Shape, Text
from printkit.core.geometry import PT, Path
from printkit.core.outlines import Outline, flattened
from printkit.core.paint import INK, LEAST_CONTRAST, PAPER, SPECK, WHITE_INK, Paint, contrast, is_dark
from printkit.core.problems import Place, Problems, quoted
from printkit.impose.backgrounds import Background, Fill, SpatialIndex, background_at
from printkit.impose.covering import SheetText, TextRun
from printkit.pictures.recoloring import for_dark_fill

# The background of text is sampled at these heights, in ems above the baseline.
MIDDLE, TOP, DESCENDER = 0.3, 0.62, -0.16
HAS_DESCENDER = re.compile("[gjpqy,;]")


class _Location(NamedTuple):
    """Holds the place and the card that a warning names, and the number of the layer that is being checked."""

    place: Place
    card: object = None
    layer: int = 0
    # Nothing shows outside this area.
    clip: Fill | None = None


def made_legible(sheet: Frame, place: Place, problems: Problems) -> Frame:
    """Returns the sheet with text on dark fills turned white. A warning with no place of its own gets `place`."""
    survey = _Survey(sheet)
    if not _needs_checking(survey):
        return sheet
    return _ContrastCheck(problems, survey.has_layers).frame(sheet, 0, 1, _Location(place))


def _needs_checking(survey: "_Survey") -> bool:
    """Says whether any text could be hard to read, wherever it lies. On most sheets, none could."""
    if survey.has_layers or any(is_dark(fill) and not fill.solid for fill in survey.fills):
        return True
    if all(paint == INK or _is_plain_gray(paint) for paint in survey.text_paints):
        return False
    backgrounds = {PAPER, *survey.fills} - {INK}
    return (
        survey.has_pictures
        or any(map(is_dark, backgrounds))
        or any(contrast(paint, fill) < LEAST_CONTRAST for paint in survey.text_paints for fill in backgrounds)
    )


class _Survey:
    """Finds which colors a sheet has, and whether it has layers or pictures, without working out where they are."""

    def __init__(self, sheet: Frame) -> None:
        self.text_paints: set[Paint] = set()
        self.fills: set[Paint] = set()
        self.has_layers = self.has_pictures = False
        self._seen_stamps: set[int] = set()
        self._add(sheet)

    def _add(self, frame: Frame) -> None:
        for item in frame.items:
            if type(item) is Placed:
                inner = item.frame
                if inner.layer:
                    self.has_layers = True
                elif not inner.stamp:
                    self._add(inner)
                elif id(inner) not in self._seen_stamps:
                    self._seen_stamps.add(id(inner))
                    self._add(inner)
            elif type(item) is Text:
                self.text_paints.add(item.paint)
            elif type(item) is Image:
                self.has_pictures = True
            elif type(item) is Shape and item.fill and item.fill is not SPECK:
                self.fills.add(item.fill)


def _is_plain_gray(paint: Paint) -> bool:
    """Says whether this is one of printkit's own legible grays, such as that of a worked example."""
    is_gray = paint.red == paint.green == paint.blue
    return is_gray and not paint.is_chosen and contrast(paint, PAPER) >= LEAST_CONTRAST


class _ContrastCheck:
    """Goes through a sheet in the order of painting. A point p of a frame lands on `origin + factor * p`."""

    def __init__(self, problems: Problems, has_layers: bool) -> None:
        self._problems, self._has_layers = problems, has_layers
        self._fills: SpatialIndex[Fill] = SpatialIndex()
        self._sheet_text = SheetText()
        self._layers = count(1)
        self._outlines: dict[int, Outline] = {}

    def frame(self, frame: Frame, origin: complex, factor: complex, where: _Location) -> Frame:
        """Returns the frame with its contrast mended, or the same object if nothing had to change."""
        if frame.is_likeness:
            return self._likeness(frame, origin, factor, where)
        if frame.layer:
            where = where._replace(place=frame.layer, layer=next(self._layers))
        if record := frame.record:
            card = record.facts["row"] if record.kind == "card" else where.card
            where = where._replace(place=record.place or where.place, card=card)
        if frame.clip:
            where = where._replace(clip=Fill(self._outline(frame.clip), PAPER, origin, factor, where.clip))
        items = tuple([self._item(item, origin, factor, where) for item in frame.items])
        is_same = all(new is old for new, old in zip(items, frame.items, strict=True))
        return frame if is_same else frame._replace(items=items)

    def _likeness(self, frame: Frame, origin: complex, factor: complex, where: _Location) -> Frame:
        """Mends a picture of a card as the card itself is mended. It gets no warnings, and may be covered."""
        inner = _ContrastCheck(Problems(), has_layers=False)
        inner._fills, inner._outlines = self._fills, self._outlines
        return inner.frame(frame._replace(is_likeness=False), origin, factor, where)._replace(is_likeness=True)

    def _item(self, item: Item, origin: complex, factor: complex, where: _Location) -> Item:
        if isinstance(item, Placed):
            inner = self.frame(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor, where)
            return item if inner is item.frame else item._replace(frame=inner)
        if isinstance(item, Text):
            return self._text(item, origin, factor, where) if item.text.strip() and not item.is_invisible else item
        if isinstance(item, Shape):
            return self._shape(item, origin, factor, where)
        return self._image(item, origin, factor, where)

    def _text(self, text: Text, origin: complex, factor: complex, where: _Location) -> Text:
        """Turns a run of text white if it lies on a dark fill, and warns if it is still hard to read."""
        run = TextRun(text, text.size * PT, length_of(text), origin, factor, where.layer)
        (first, last), middle = run.ends, run.length / 2
        backgrounds = [self._background(run.point(along, MIDDLE)) for along in (first, middle, last)]
        if not text.paint.is_chosen and sum(is_dark(background.paint) for background in backgrounds) >= 2:
            text = text._replace(paint=WHITE_INK)
        backgrounds.append(self._background(run.point(middle, TOP)))
        if descender := HAS_DESCENDER.search(text.text):
            backgrounds.append(
                self._background(run.point(run.length * (descender.start() + 0.5) / len(text.text), DESCENDER))
            )
        if any(not is_guess and contrast(text.paint, paint) < LEAST_CONTRAST for paint, is_guess in backgrounds):
            hint = "make the type or the fill much lighter or darker, or move the type off the edge of the fill"
            self._warn(text, "its color is too close to what lies beneath it", hint, where)
        # Only a layer can cover text.
        if self._has_layers and (other := self._sheet_text.add(run._replace(text=text))):
            hint = "move one of them, or put both in the blocks of one layer"
            self._warn(other.text, f"{quoted(text.text)} is printed over it", hint, where)
        return text

    def _shape(self, shape: Shape, origin: complex, factor: complex, where: _Location) -> Shape:
        """Records a fill as a background, or turns a black symbol or line white if it lies on a dark fill.

        The black outline of a shape with any other fill stays black.
        """
        if not shape.path or shape.is_stand_in or shape.fill is SPECK:
            return shape
        if shape.fill and shape.fill != INK:
            fill = Fill(self._outline(shape.path), shape.fill, origin, factor, where.clip)
            self._fills.add(fill, fill.box)
            if where.layer and (covered := self._sheet_text.covered_by(fill, where.layer)):
                hint = "layers go from the bottom up: put this one earlier, or move it off the type"
                self._warn(covered.text, "this layer covers it", hint, where)
        elif INK in (shape.fill, shape.stroke) and self._is_on_dark(self._outline(shape.path), origin, factor):
            return shape._replace(fill=shape.fill and WHITE_INK, stroke=shape.stroke and WHITE_INK)
        return shape

    def _image(self, image: Image, origin: complex, factor: complex, where: _Location) -> Image:
        """Records a picture as a background, and makes a drawing show on a dark fill."""
        outline = Outline.of_size(image.width, image.height)
        # The picture's box may touch the edge of the fill, so only its middle part is sampled.
        inner_origin = origin + factor * complex(image.width, image.height) / 4
        if isinstance(image.picture, Drawing) and self._is_on_dark(outline, inner_origin, factor / 2):
            image = image._replace(picture=for_dark_fill(image.picture))
        fill = Fill(outline, image, origin, factor, where.clip)
        self._fills.add(fill, fill.box)
        return image

    def _is_on_dark(self, outline: Outline, origin: complex, factor: complex) -> bool:
        return all(is_dark(self._background(origin + factor * point).paint) for point in outline.samples)

    def _background(self, point: complex) -> Background:
        return background_at(point, self._fills)

    def _outline(self, path: Path) -> Outline:
        if id(path) not in self._outlines:
            self._outlines[id(path)] = flattened(path)
        return self._outlines[id(path)]

    def _warn(self, text: Text, reason: str, hint: str, where: _Location) -> None:
        card = f" on card {where.card}" if where.card else ""
        message = f"{quoted(text.text)}{card} will be hard to read: {reason}"
        self._problems.warn(message, where.place, hint, kind="contrast")
