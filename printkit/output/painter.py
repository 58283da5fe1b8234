"""Walks through frames, and tags and paints each item. It decides nothing about where things go.

A stamp is a frame that is drawn many times. It becomes a PDF form, which the file stores only once.
"""

import math
from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from printkit.core.frame import Drawing, Frame, Image, Placed, Shape, Text
from printkit.core.geometry import PT
from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.output.brush import Brush
from printkit.output.forms import end_form
from printkit.output.images import Images
from printkit.output.operators import matrix_of, on_canvas, translate
from printkit.output.tags import Element, Tags

# A stamp's form has a margin of this many points, for the half of an outline that lies outside the frame.
STAMP_MARGIN = 12


class Painter:
    """Paints pages on a canvas, and afterwards the stamps and pictures that they use."""

    def __init__(
        self, canvas: Canvas, tags: Tags, ink: Ink, problems: Problems, digest: Callable[[bytes], None]
    ) -> None:
        """`digest` is called with the content of each page and form, so that the file's ID can depend on it."""
        self._canvas, self._ink, self._digest = canvas, ink, digest
        self._brush = Brush(canvas, ink)
        self._images = Images(canvas, ink, problems, digest)
        self._tags = tags
        # Equal stamps share a form, so that the PDF's bytes do not depend on which frames were cached.
        # Each key also says whether the stamp has heavy lines.
        self._form_names: dict[tuple[Frame, bool], str] = {}
        # This spares hashing a whole frame each time that it is used.
        self._form_names_by_id: dict[tuple[int, bool], str] = {}
        self._unpainted_stamps: list[tuple[Frame, bool]] = []
        # For outline ink, this caches each drawing at each scale that it was redrawn for.
        self._line_art: dict[tuple[Drawing, float], Frame] = {}
        self._is_tagging = True
        # While stamps are painted in a row, this is how far the canvas's origin has moved, in hundredths of a point.
        self._shift: tuple[int, int] | None = None

    def page(self, frame: Frame, has_heavy_lines: bool) -> None:
        self._brush.has_heavy_lines = has_heavy_lines
        self._paint(frame, -1j * frame.height / PT, self._tags.root)
        self._tags.end_page()

    def finish(self) -> None:
        """Embeds the stamps, pictures and glyphs. Only the finished pages tell which are used, and how large."""
        self._tags.finish()
        self._is_tagging = False
        while self._unpainted_stamps:
            stamp, self._brush.has_heavy_lines = key = self._unpainted_stamps.pop()
            right, bottom = round(stamp.width / PT) + STAMP_MARGIN, round(stamp.height / PT) + STAMP_MARGIN
            self._canvas.beginForm(self._form_names[key], -STAMP_MARGIN, -bottom, right, STAMP_MARGIN)
            self._paint(stamp, 0, None)
            end_form(self._canvas, all(type(item) is Shape for item in stamp.items), stamp.opacity < 1)
        self._images.embed()
        self._brush.shaped_fonts.embed()

    def _paint(self, frame: Frame, origin: complex, parent: Element | None) -> None:
        self._brush.forget_state()
        self._frame(frame, origin, 1 / PT, parent)
        self._end_text_and_stamps()
        self._digest(self._canvas.getCurrentPageContent().encode())

    def _frame(self, frame: Frame, origin: complex, factor: complex, parent: Element | None) -> None:
        """Paints a frame so that its point p lands on `origin + factor * p`.

        `parent` is the tag that the frame belongs to, or None within decoration, which a screen reader skips.
        """
        element = parent
        # All that is within a figure belongs to the figure.
        if frame.role and parent and parent.role != "Figure":
            element = None if frame.role == "Artifact" else self._tags.add(frame.role, frame.alt, parent, frame.span)
        figure = element if element and element.role == "Figure" else None
        if frame.clip:
            self._end_text_and_stamps()
            self._tags.end_mark()
            self._canvas.saveState()
            self._brush.clip(frame.clip, origin, factor, frame.clips_even_odd)
        for item in frame.items:
            if type(item) is Placed:
                inner, x, y, scale, turn = item
                at = origin + factor * complex(x, y)
                inner_factor = factor * item.factor if turn or scale != 1 else factor
                if inner.stamp:
                    self._mark(figure)
                    self._stamp(inner, at, inner_factor)
                else:
                    self._frame(inner, at, inner_factor, element)
            elif type(item) is Text:
                # This repeats the test in `_mark` to save a call, since it runs for every line of text on every card.
                if element is not self._tags.owner:
                    self._mark(element)
                if self._shift:
                    self._end_text_and_stamps()
                self._brush.text(item, origin, factor)
            elif type(item) is Shape:
                self._mark(figure)
                self._end_text_and_stamps()
                self._brush.shape(item, origin, factor)
            elif type(item) is Image:
                self._mark(figure)
                self._image(item, origin, factor)
        if frame.clip:
            self._end_text_and_stamps()
            self._tags.end_mark()
            self._canvas.restoreState()
            self._brush.forget_state()

    def _mark(self, owner: Element | None) -> None:
        if owner is not self._tags.owner and self._is_tagging:
            self._end_text_and_stamps()
            self._tags.mark(owner)

    def _image(self, image: Image, origin: complex, factor: complex) -> None:
        if isinstance(image.picture, Drawing):
            factor *= image.width / image.picture.width
            self._stamp(self._frame_for_ink(image.picture, abs(factor) * PT), origin, factor)
            return
        # A picture's form is a unit square, which is stretched from its bottom left corner.
        across, down = factor * image.width, factor * image.height * 1j
        name = self._images.form_for(image.picture, abs(across))
        self._transformed_form(name, (*on_canvas(across), *on_canvas(-down)), origin + down)

    def _frame_for_ink(self, drawing: Drawing, scale: float) -> Frame:
        if self._ink != "color" and drawing.line_variant:
            return drawing.line_variant
        if self._ink != "outline":
            return drawing.frame
        from printkit.output.line_art import as_line_art

        # Outlines must not grow with the picture, so only uses of about one size share a form.
        key = drawing, 2.0 ** round(math.log2(scale))
        if key not in self._line_art:
            self._line_art[key] = as_line_art(drawing.for_outlines, key[1])
        return self._line_art[key]

    def _stamp(self, stamp: Frame, at: complex, factor: complex) -> None:
        name = self._form_names_by_id.get((id(stamp), self._brush.has_heavy_lines)) or self._name_form(stamp)
        if factor != 1 / PT or stamp.opacity < 1:
            self._transformed_form(name, matrix_of(factor * PT), at, stamp.opacity)
            return
        # Saving the canvas's state is slow. So stamps in a row, such as a board's tiles, share one saved state, and the
        # origin moves from each stamp to the next.
        if self._shift is None:
            self._brush.end_text()
            self._canvas.saveState()
            self._shift = 0, 0
        x, y = round(at.real * 100), round(at.imag * -100)
        translate(self._canvas, x - self._shift[0], y - self._shift[1])
        self._canvas.doForm(name)
        self._shift = x, y

    def _name_form(self, stamp: Frame) -> str:
        has_heavy_lines = self._brush.has_heavy_lines
        if (key := (stamp, has_heavy_lines)) not in self._form_names:
            self._form_names[key] = str(len(self._form_names))
            self._unpainted_stamps.append(key)
        self._form_names_by_id[id(stamp), has_heavy_lines] = self._form_names[key]
        return self._form_names[key]

    def _transformed_form(self, name: str, matrix: tuple[float, ...], at: complex, opacity: float = 1) -> None:
        self._end_text_and_stamps()
        self._canvas.saveState()
        if opacity < 1:
            self._brush.fade(opacity)
        self._canvas.transform(*matrix, *on_canvas(at))
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def _end_text_and_stamps(self) -> None:
        """Ends the text object or the row of stamps that is still open."""
        self._brush.end_text()
        if self._shift is not None:
            self._canvas.restoreState()
            self._shift = None
