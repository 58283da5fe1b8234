"""Frames as PDF operators. It decides nothing about where things go.

Throughout, a point p of the frame at hand lands on `origin + factor * p`, in points from the top left
corner, which is the origin of what is being painted. Only the numbers written out have y pointing up.
"""

from functools import lru_cache

from printkit.core.fonts import Face
from printkit.core.frame import Frame, Image, Placed, Shape, Text
from printkit.core.geometry import PT, Path
from printkit.core.paint import INK, LINE, PAPER, Ink, Paint
from printkit.core.problems import Problems
from printkit.output.embedding import Subset
from printkit.output.images import Images
from printkit.output.objects import Object, Objects, string
from printkit.output.tags import Element, Tags

ROUND_PEN = "1 J 1 j"
# Room round a stamp for the half of an outline that lies outside it, in points.
STAMP_SLACK = 12
# In mm: three dots of a copier at 600 dpi.
FINEST_LINE = 0.13


class Painter:
    def __init__(self, objects: Objects, ink: Ink, problems: Problems) -> None:
        self._ink = ink
        self._images = Images(objects, ink, problems)
        self.tags = Tags(objects)
        self._objects = objects
        # The fonts, stamps and pictures by their names, and those names that the content at hand has used.
        self._named: dict[str, Object] = {}
        self._used: dict[str, None] = {}
        self._resources: dict[str, Object] = {}
        self._fonts: dict[Face, Subset] = {}
        # Stamps are named by their content, so the bytes do not depend on which frames were cached.
        self._stamp_names: dict[int, str] = {}
        self._stamps: dict[tuple[str, str], str] = {}
        self._code: list[str] = []
        self._owner: Element | None = None
        self._is_marking = False
        self._is_tagging = True

    def page(self, frame: Frame, page: Object) -> str:
        """The page's entries for its content."""
        self._code, self._used = [ROUND_PEN], {}
        self.tags.start_page(page)
        self._frame(frame, -1j * frame.height / PT, 1 / PT, self.tags.document)
        self._end_mark()
        self.tags.end_page()
        content = self._objects.stream("\n".join(self._code).encode("ascii"))
        return f"/Resources {self._used_resources()}/Contents {content}"

    def finish(self) -> None:
        """Only now is it known which glyphs are used, and how large each picture prints."""
        for font in self._fonts.values():
            self._named[font.name].set(font.embed(self._objects))
        self._images.embed()

    def _used_resources(self) -> Object:
        fonts, others = (
            "".join(f"/{name} {self._named[name]}" for name in sorted(self._used) if name[0] in initials)
            for initials in ("F", "XI")
        )
        if (listed := f"<</Font<<{fonts}>>/XObject<<{others}>>>>") not in self._resources:
            self._resources[listed] = self._objects.add(listed)
        return self._resources[listed]

    def _frame(self, frame: Frame, origin: complex, factor: complex, parent: Element | None) -> None:
        """`parent` is None within decoration. All that is within a figure belongs to the figure."""
        element = parent
        if frame.role and parent and parent.role != "Figure":
            element = None if frame.role == "Artifact" else self.tags.open(frame.role, frame.alt, parent)
        drawing = element if element and element.role == "Figure" else None
        if frame.clip:
            self._end_mark()
            self._code.append(f"q {_path(frame.clip, origin, factor)} W n")
        for item in frame.items:
            if type(item) is Placed:
                at = origin + factor * complex(item.x, item.y)
                inner = factor * item.factor if item.turn or item.scale != 1 else factor
                if item.frame.stamp:
                    self._mark(drawing)
                    name = self._stamp_names.get(id(item.frame)) or self._new_stamp(item.frame)
                    self._used[name] = None
                    self._code.append(f"q {_matrix(inner * PT, at)} cm/{name} Do Q")
                else:
                    self._frame(item.frame, at, inner, element)
            elif type(item) is Text:
                self._mark(element)
                self._code.append(self._text(item, origin + factor * complex(item.x, item.y), factor))
            elif type(item) is Shape:
                self._mark(drawing)
                self._code.append(self._shape(item, origin, factor))
            elif type(item) is Image:
                self._mark(drawing)
                self._code.append(self._image(item, origin, factor))
        if frame.clip:
            self._end_mark()
            self._code.append("Q")
        if element and element is not parent:
            self.tags.close(element)

    def _mark(self, owner: Element | None) -> None:
        if (owner is not self._owner or not self._is_marking) and self._is_tagging:
            self._end_mark()
            self._code.append(self.tags.mark(owner) if owner else "/Artifact BMC")
            self._owner, self._is_marking = owner, True

    def _end_mark(self) -> None:
        if self._is_marking:
            self._code.append("EMC")
            self._is_marking = False

    def _new_stamp(self, frame: Frame) -> str:
        outer = self._code, self._used, self._is_tagging
        self._code, self._used, self._is_tagging = [ROUND_PEN], {}, False
        self._frame(frame, 0, 1 / PT, None)
        content, resources = "\n".join(self._code), self._used_resources()
        self._code, self._used, self._is_tagging = outer
        slack = STAMP_SLACK
        box = f"{-slack} {-frame.height / PT - slack:.0f} {frame.width / PT + slack:.0f} {slack}"
        if (content, box) not in self._stamps:
            entries = f"/Type/XObject/Subtype/Form/BBox[{box}]/Resources {resources}"
            name = self._stamps[content, box] = f"X{len(self._stamps)}"
            self._named[name] = self._objects.stream(content.encode(), entries)
        name = self._stamp_names[id(frame)] = self._stamps[content, box]
        return name

    def _text(self, text: Text, at: complex, factor: complex) -> str:
        if (font := self._fonts.get(text.face)) is None:
            font = self._fonts[text.face] = Subset(text.face, f"F{len(self._fonts)}")
            self._named[font.name] = self._objects.add()
        self._used[font.name] = None
        scale = abs(factor)
        shown = f"[{font.positioned(text.glyphs)}]TJ" if text.glyphs else f"<{text.text.translate(font)}>Tj"
        # Readers take the gaps beside a many-part syllable for spaces. ActualText cures that, but PDFium
        # reverses it in right-to-left text, whose glyphs have one character each, and drops emoji from it.
        if any(len(glyph.text) > 1 for glyph in text.glyphs) and max(text.text) <= "\uffff":
            shown = f"/Span<</ActualText{string(text.text)}>>BDC{shown} EMC"
        return (
            f"BT {_color(text.paint, 'rg', self._ink)}/{font.name} {text.size * scale * PT:.5g} Tf"
            f" {_matrix(factor / scale, at)} Tm{shown} ET"
        )

    def _image(self, image: Image, origin: complex, factor: complex) -> str:
        across, up = factor * image.width, factor * image.height * -1j
        corner = origin - up
        matrix = " ".join(f"{point.real:.3f} {-point.imag:.3f}" for point in (across, up, corner))
        stored = self._images.reserve(image.picture, abs(across))
        self._named[name := f"I{stored.number}"], self._used[name] = stored, None
        return f"q {matrix} cm/{name} Do Q"

    def _shape(self, shape: Shape, origin: complex, factor: complex) -> str:
        shape = _in_outline(shape) if self._ink == "outline" else shape
        setup = [_color(shape.fill, "rg", self._ink)] if shape.fill else []
        if shape.stroke:
            scale = abs(factor)
            dash = " ".join(f"{length * scale:.2f}" for length in shape.dash)
            setup.append(f"{_color(shape.stroke, 'RG', self._ink)} {shape.weight * scale:.2f} w[{dash}]0 d")
        verb = ("B" if shape.stroke else "f") if shape.fill else ("S" if shape.stroke else "n")
        return f"{' '.join(setup)} {_path(shape.path, origin, factor)} {verb}"


def _in_outline(shape: Shape) -> Shape:
    """Fills turn black or white. Outlines turn black and finer, so that even a gray one takes no more ink."""
    fill = shape.fill and (INK if shape.fill.solid else PAPER)
    if not shape.stroke:
        return shape._replace(fill=fill)
    weight = shape.weight * (1 - shape.stroke.gray)
    return shape._replace(
        fill=fill, stroke=INK, weight=min(weight, max(FINEST_LINE, weight * 0.6)) if weight <= LINE else weight
    )


@lru_cache(maxsize=256)
def _color(paint: Paint, operator: str, ink: Ink) -> str:
    red, green, blue, _ = paint
    if red == green == blue or ink != "color":
        # True gray, which a color printer makes with black ink alone.
        return f"{paint.gray:.3g} {operator[1]}"
    return f"{red:.3g} {green:.3g} {blue:.3g} {operator}"


def _matrix(turn: complex, at: complex) -> str:
    if abs(turn - 1) < 1e-9:
        return f"1 0 0 1 {at.real:.2f} {-at.imag:.2f}"
    return f"{turn.real:.5f} {-turn.imag:.5f} {turn.imag:.5f} {turn.real:.5f} {at.real:.2f} {-at.imag:.2f}"


def _path(path: Path, origin: complex, factor: complex) -> str:
    words = []
    for verb, points in path:
        for point in points:
            at = origin + factor * point
            words.append(f"{at.real:.2f} {-at.imag:.2f}")
        words.append(verb)
    return " ".join(words)
