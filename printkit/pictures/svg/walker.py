"""Goes through an SVG's elements in the order of painting, and makes shapes of them."""

from svgelements import Matrix

from printkit.core.frame import Item, Placed, Shape
from printkit.core.geometry import Box, Size, rectangle
from printkit.pictures.svg import omissions as lost
from printkit.pictures.svg.expansion import TEMPLATES
from printkit.pictures.svg.marks import bounds, clipped, faded, shapes_in, transformed, union
from printkit.pictures.svg.paints import Paints
from printkit.pictures.svg.paths import SHAPES, outline_of
from printkit.pictures.svg.properties import Context, style_at
from printkit.pictures.svg.styles import ANIMATIONS
from printkit.pictures.svg.tree import SvgElement, Tree
from printkit.pictures.svg.viewports import fitted, view_box

NOTES = {"title", "desc", "metadata", "style", "script", "view", "font", "font-face", "color-profile", "cursor"}
UNSEEN = TEMPLATES | NOTES | ANIMATIONS
MASK_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}


class Walker:
    def __init__(self, tree: Tree, page: Size, pixel: float, omissions: lost.Omissions) -> None:
        self._tree, self._page, self._omissions = tree, page, omissions
        self._paints = Paints(tree, pixel, omissions)

    def element(self, element: SvgElement, around: Context, user: SvgElement | None = None) -> list[Item]:
        """Returns the shapes of an element and its children. If a `use` shows the element, `user` is that `use`."""
        style = element.style
        opacity = 1 if around.is_clip else style.get("opacity", 1)
        # An element with a prefix is a drawing program's own note.
        is_unseen = ":" in element.tag or (element.tag in UNSEEN and not (user and element.tag == "symbol"))
        is_hidden = style.get("display") == "none" and element.tag != "symbol"
        if is_unseen or is_hidden or not opacity or not _is_for_english(element):
            return []
        try:
            context = around.entered(element)
            marks = self._content(element, context, user)
            if marks:
                marks = self._masked(self._clipped(marks, element, context), element, context)
        except (ValueError, ArithmeticError):
            self._omissions.note(lost.BAD_NUMBER, element.line)
            return []
        for name in element.unreadable:
            self._omissions.note(lost.unreadable(name), element.line)
        # Icons are often one em wide, which changes nothing if a viewBox says what they show.
        if marks and element.has_ems and (element.parent or not view_box(element)):
            self._omissions.note(lost.EMS, element.line)
        if style.get("filter", "none") != "none":
            self._omissions.note(lost.FILTER, element.line)
        if marks and style.get("mix-blend-mode", "normal") != "normal":
            self._omissions.note(lost.BLEND, element.line)
        return faded(marks, opacity, self._page)

    def _content(self, element: SvgElement, context: Context, user: SvgElement | None) -> list[Item]:
        tag = element.tag
        if tag in ("g", "a"):
            return self._children(element, context)
        if tag in ("svg", "symbol"):
            return self._viewport(element, context, user)
        if tag == "switch":
            chosen = next(filter(_is_offered, element.children), None)
            return self.element(chosen, context) if chosen else []
        if tag == "use":
            used = self._found(element.attributes.get("href", "").strip(), element)
            return self.element(used, _shifted(context, element), element) if used else []
        if context.style["visibility"] in ("hidden", "collapse"):
            return []
        if tag in SHAPES:
            path = transformed(outline_of(element, context, self._omissions), context.matrix)
            return self._paints.painted(path, element, context) if path else []
        if tag not in ("text", "flowRoot"):
            self._omissions.note(lost.IMAGE if tag == "image" else lost.unknown(tag), element.line)
        elif element.has_words:
            self._omissions.note(lost.TEXT, element.line)
        return []

    def _children(self, element: SvgElement, context: Context) -> list[Item]:
        return [mark for child in element.children for mark in self.element(child, context)]

    def _viewport(self, element: SvgElement, context: Context, user: SvgElement | None) -> list[Item]:
        room = Box(0, 0, *context.viewport)
        if element.parent:
            width, height = (
                context.length(user if user and name in user.attributes else element, name, "100%")
                for name in ("width", "height")
            )
            room = Box(context.length(element, "x"), context.length(element, "y"), width, height)
        if min(room.size) <= 0:
            return []
        box = view_box(element)
        inner = context.moved(fitted(box, room, element) if box else Matrix.translate(room.x, room.y))
        marks = self._children(element, inner._replace(viewport=(box or room).size))
        if not element.parent or element.style.get("overflow") in ("visible", "auto"):
            return marks
        return clipped(marks, transformed(rectangle(*room), context.matrix))

    def _found(self, link: str, element: SvgElement, tag: str = "") -> SvgElement | None:
        found = self._tree.find(link)
        if found and tag in ("", found.tag):
            return found
        if link:
            self._omissions.note(lost.LOST_PART if link.startswith("#") else lost.OTHER_FILE, element.line)
        return None

    def _clipped(self, marks: list[Item], element: SvgElement, context: Context) -> list[Item]:
        if not (clip := self._found(element.style.get("clip-path", ""), element, "clipPath")):
            return marks
        inner = _for_template(clip, "clipPathUnits", marks, element, context)._replace(is_clip=True)
        marks, is_exact = _within(marks, self._children(clip, inner.entered(clip)))
        if not is_exact:
            self._omissions.note(lost.CLIP, clip.line)
        return self._clipped(marks, clip, context)

    def _masked(self, marks: list[Item], element: SvgElement, context: Context) -> list[Item]:
        """Applies an element's mask as a clip path. That is exact for plain white shapes, which Figma often writes."""
        if not marks or not (mask := self._found(element.style.get("mask", ""), element, "mask")):
            return marks
        parts = self._children(mask, _for_template(mask, "maskContentUnits", marks, element, context))
        if mask.attributes.get("maskUnits") == "userSpaceOnUse":
            region = rectangle(*(context.length(mask, name, usual) for name, usual in MASK_REGION.items()))
            marks = clipped(marks, transformed(region, _shifted(context, element).matrix))
        by_alpha = mask.style.get("mask-type") == "alpha"
        is_plain = all(isinstance(part, Shape) and _hides_nothing(part, by_alpha) for part in parts)
        inside, is_exact = _within(marks, parts)
        if not (parts and is_plain and is_exact):
            self._omissions.note(lost.MASK, element.line)
        return inside if parts and not any(shape.stroke for shape in shapes_in(parts)) else marks


def _is_offered(element: SvgElement) -> bool:
    """Says whether a `switch` may choose this child. Illustrator puts its own data first, which must be skipped."""
    is_seen = ":" not in element.tag and element.tag not in UNSEEN
    return is_seen and "requiredExtensions" not in element.attributes and _is_for_english(element)


def _is_for_english(element: SvgElement) -> bool:
    languages = element.attributes.get("systemLanguage", "en").lower().split(",")
    return any(language.strip().partition("-")[0] == "en" for language in languages)


def _shifted(context: Context, element: SvgElement) -> Context:
    """Moves a context by the x and y of a `use`, which apply to its clip path and its mask too."""
    if element.tag != "use":
        return context
    return context.moved(Matrix.translate(context.length(element, "x"), context.length(element, "y")))


def _for_template(template: SvgElement, units: str, marks: list[Item], user: SvgElement, context: Context) -> Context:
    """Returns the context for the parts of a clip path or a mask."""
    context = _shifted(context, user)
    if template.attributes.get(units) == "objectBoundingBox":
        box = bounds(marks, ~context.matrix)
        context = context.moved(Matrix(box.width, 0, 0, box.height, box.x, box.y))
    return context._replace(style=style_at(template))


def _hides_nothing(shape: Shape, by_alpha: bool) -> bool:
    is_opaque = not shape.finish or shape.finish.opacity == 1
    return bool(shape.fill and not shape.stroke and is_opaque and (by_alpha or shape.fill.gray > 0.99))


def _within(marks: list[Item], parts: list[Item]) -> tuple[list[Item], bool]:
    """Clips the marks to all the parts together, and says whether that could be done exactly."""
    only = parts[0] if len(parts) == 1 else None
    if isinstance(only, Shape):
        return clipped(marks, only.path, bool(only.finish and only.finish.even_odd)), True
    if isinstance(only, Placed) and only.frame.clip:
        marks, is_exact = _within(marks, list(only.frame.items))
        return clipped(marks, only.frame.clip, only.frame.clips_even_odd), is_exact
    shapes = list(shapes_in(parts))
    has_holes = any(s.finish and s.finish.even_odd and sum(verb == "m" for verb, _ in s.path) > 1 for s in shapes)
    is_exact = not has_holes and all(isinstance(part, Shape) for part in parts)
    return clipped(marks, union(shape.path for shape in shapes)), is_exact
