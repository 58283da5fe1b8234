"""Walks through frames, and has each item tagged and painted. It decides nothing about where things go."""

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

# Room round a stamp for the half of an outline that lies outside it, in points.
STAMP_SLACK = 12


class Painter:
    """Paints pages on a canvas, and afterwards the stamps and pictures that they use."""

    def __init__(
        self, canvas: Canvas, ink: Ink, problems: Problems, digest: Callable[[bytes], None], has_heavy_lines: bool
    ) -> None:
        """`digest` is called with the content of each page and form, so that the file's ID can depend on it."""
        self._canvas, self._ink, self._digest = canvas, ink, digest
        self._brush = Brush(canvas, ink, has_heavy_lines)
        self._images = Images(canvas, ink, problems, digest)
        self._tags = Tags(canvas)
        # Stamps become forms. Equal ones share a form, so the bytes do not depend on which frames were cached.
        self._forms: dict[Frame, str] = {}
        self._form_names: dict[int, str] = {}
        self._unpainted: list[Frame] = []
        # In outline ink: each drawing, at each scale that it was redrawn for.
        self._line_art: dict[tuple[Drawing, float], Frame] = {}
        self._is_tagging = True
        # Where the canvas's origin has been moved to for a row of stamps, in hundredths of a point.
        self._shift: tuple[int, int] | None = None

    def page(self, frame: Frame) -> None:
        self._tags.start_page()
        self._paint(frame, -1j * frame.height / PT, self._tags.root)
        self._tags.end_page()

    def finish(self) -> None:
        """Embeds the stamps, pictures and glyphs. Only the finished pages tell which are used, and how large."""
        self._is_tagging = False
        while self._unpainted:
            stamp = self._unpainted.pop()
            right, bottom = round(stamp.width / PT) + STAMP_SLACK, round(stamp.height / PT) + STAMP_SLACK
            self._canvas.beginForm(self._forms[stamp], -STAMP_SLACK, -bottom, right, STAMP_SLACK)
            self._paint(stamp, 0, None)
            end_form(self._canvas, all(type(item) is Shape for item in stamp.items), stamp.opacity < 1)
        self._images.embed()
        self._brush.shaped_fonts.embed()

    def _paint(self, frame: Frame, origin: complex, parent: Element | None) -> None:
        self._brush.forget()
        self._frame(frame, origin, 1 / PT, parent)
        self._end_open_run()
        self._digest(self._canvas.getCurrentPageContent().encode())

    def _frame(self, frame: Frame, origin: complex, factor: complex, parent: Element | None) -> None:
        """Paints a frame so that its point p lands on `origin + factor * p`. `parent` is None within decoration."""
        element = parent
        # All that is within a figure belongs to the figure.
        if frame.role and parent and parent.role != "Figure":
            element = None if frame.role == "Artifact" else self._tags.add(frame.role, frame.alt, parent, frame.span)
        figure = element if element and element.role == "Figure" else None
        if frame.clip:
            self._end_open_run()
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
                # This is the hottest line of a deck, and only a paragraph's first run needs a mark.
                if element is not self._tags.owner:
                    self._mark(element)
                if self._shift:
                    self._end_open_run()
                self._brush.text(item, origin, factor)
            elif type(item) is Shape:
                self._mark(figure)
                self._end_open_run()
                self._brush.shape(item, origin, factor)
            elif type(item) is Image:
                self._mark(figure)
                self._image(item, origin, factor)
        if frame.clip:
            self._end_open_run()
            self._tags.end_mark()
            self._canvas.restoreState()
            self._brush.forget()

    def _mark(self, owner: Element | None) -> None:
        if owner is not self._tags.owner and self._is_tagging:
            self._end_open_run()
            self._tags.mark(owner)

    def _image(self, image: Image, origin: complex, factor: complex) -> None:
        if isinstance(image.picture, Drawing):
            factor *= image.width / image.picture.width
            self._stamp(self._in_ink(image.picture, abs(factor) * PT), origin, factor)
            return
        # Its form is a unit square, which is stretched from its bottom left corner.
        across, down = factor * image.width, factor * image.height * 1j
        name = self._images.form_for(image.picture, abs(across))
        self._transformed_form(name, (*on_canvas(across), *on_canvas(-down)), origin + down)

    def _in_ink(self, drawing: Drawing, scale: float) -> Frame:
        if self._ink != "outline":
            return drawing.frame
        from printkit.output.line_art import as_line_art

        # Outlines must not grow with the picture, so only uses of about one size share a form.
        key = drawing, 2.0 ** round(math.log2(scale))
        if key not in self._line_art:
            self._line_art[key] = as_line_art(drawing.for_outlines, key[1])
        return self._line_art[key]

    def _stamp(self, stamp: Frame, at: complex, factor: complex) -> None:
        name = self._form_names.get(id(stamp)) or self._name_form(stamp)
        if factor != 1 / PT or stamp.opacity < 1:
            self._transformed_form(name, matrix_of(factor * PT), at, stamp.opacity)
            return
        # Saving the canvas's state is slow, so a board's hundred tiles share one saving, and step from each other.
        if self._shift is None:
            self._brush.end_text()
            self._canvas.saveState()
            self._shift = 0, 0
        x, y = round(at.real * 100), round(at.imag * -100)
        translate(self._canvas, x - self._shift[0], y - self._shift[1])
        self._canvas.doForm(name)
        self._shift = x, y

    def _name_form(self, stamp: Frame) -> str:
        if stamp not in self._forms:
            self._forms[stamp] = str(len(self._forms))
            self._unpainted.append(stamp)
        self._form_names[id(stamp)] = self._forms[stamp]
        return self._forms[stamp]

    def _transformed_form(self, name: str, matrix: tuple[float, ...], at: complex, opacity: float = 1) -> None:
        self._end_open_run()
        self._canvas.saveState()
        if opacity < 1:
            self._brush.fade(opacity)
        self._canvas.transform(*matrix, *on_canvas(at))
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def _end_open_run(self) -> None:
        """Ends the text object or the row of stamps that is still open."""
        self._brush.end_text()
        if self._shift is not None:
            self._canvas.restoreState()
            self._shift = None
