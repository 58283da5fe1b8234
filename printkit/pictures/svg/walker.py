"""Goes through an SVG's elements in the order of painting, and makes shapes of them."""

from svgelements import Matrix

from printkit.core.frame import Item, Placed, Shape
from printkit.core.geometry import Box, Size, rectangle
from printkit.pictures.svg import omissions as omitted
from printkit.pictures.svg.expansion import TEMPLATES
from printkit.pictures.svg.marks import bounds, clipped, faded, shapes_in, transformed, union
from printkit.pictures.svg.paints import Paints
from printkit.pictures.svg.paths import SHAPES, outline_of
from printkit.pictures.svg.properties import Context, inherited_style
from printkit.pictures.svg.styles import ANIMATIONS
from printkit.pictures.svg.tree import SvgElement, Tree
from printkit.pictures.svg.viewports import fitted, view_box

METADATA_TAGS = {"title", "desc", "metadata", "style", "script", "view", "font", "font-face", "color-profile", "cursor"}
UNDRAWN_TAGS = TEMPLATES | METADATA_TAGS | ANIMATIONS
DEFAULT_MASK_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}


class Walker:
    def __init__(self, tree: Tree, page: Size, pixel: float, omissions: omitted.Omissions) -> None:
        self._tree, self._page, self._omissions = tree, page, omissions
        self._paints = Paints(tree, pixel, omissions)

    def element(self, element: SvgElement, outer: Context, use: SvgElement | None = None) -> list[Item]:
        """Returns the shapes of an element and its children. `use` is the `use` element that refers to it, if any."""
        style = element.style
        opacity = 1 if outer.is_clip else style.get("opacity", 1)
        # An element with a namespace prefix is a drawing program's private data.
        is_undrawn = ":" in element.tag or (element.tag in UNDRAWN_TAGS and not (use and element.tag == "symbol"))
        is_hidden = style.get("display") == "none" and element.tag != "symbol"
        if is_undrawn or is_hidden or not opacity or not _is_for_english(element):
            return []
        try:
            context = outer.inside(element)
            marks = self._content(element, context, use)
            if marks:
                marks = self._masked(self._clipped(marks, element, context), element, context)
        except (ValueError, ArithmeticError):
            self._omissions.note(omitted.BAD_NUMBER, element.line)
            return []
        for name in element.unreadable:
            self._omissions.note(omitted.unreadable_value(name), element.line)
        # Icons are often one em wide, which changes nothing if a viewBox says what they show.
        if marks and element.has_ems and (element.parent or not view_box(element)):
            self._omissions.note(omitted.EMS, element.line)
        if style.get("filter", "none") != "none":
            self._omissions.note(omitted.FILTER, element.line)
        if marks and style.get("mix-blend-mode", "normal") != "normal":
            self._omissions.note(omitted.BLEND, element.line)
        return faded(marks, opacity, self._page)

    def _content(self, element: SvgElement, context: Context, use: SvgElement | None) -> list[Item]:
        tag = element.tag
        if tag in ("g", "a"):
            return self._children(element, context)
        if tag in ("svg", "symbol"):
            return self._viewport(element, context, use)
        if tag == "switch":
            chosen = next(filter(_is_eligible, element.children), None)
            return self.element(chosen, context) if chosen else []
        if tag == "use":
            used = self._linked_element(element.attributes.get("href", "").strip(), element)
            return self.element(used, _shifted_by_use(context, element), element) if used else []
        if context.style["visibility"] in ("hidden", "collapse"):
            return []
        if tag in SHAPES:
            path = transformed(outline_of(element, context, self._omissions), context.matrix)
            return self._paints.painted(path, element, context) if path else []
        if tag not in ("text", "flowRoot"):
            self._omissions.note(omitted.IMAGE if tag == "image" else omitted.unknown_element(tag), element.line)
        elif element.has_text:
            self._omissions.note(omitted.TEXT, element.line)
        return []

    def _children(self, element: SvgElement, context: Context) -> list[Item]:
        return [mark for child in element.children for mark in self.element(child, context)]

    def _viewport(self, element: SvgElement, context: Context, use: SvgElement | None) -> list[Item]:
        """Returns the shapes within an `svg` or a `symbol`, fitted to its viewport and usually clipped to it."""
        viewport = Box(0, 0, *context.viewport)
        if element.parent:
            width, height = (
                context.length(use if use and name in use.attributes else element, name, "100%")
                for name in ("width", "height")
            )
            viewport = Box(context.length(element, "x"), context.length(element, "y"), width, height)
        if min(viewport.size) <= 0:
            return []
        box = view_box(element)
        inner = context.moved(fitted(box, viewport, element) if box else Matrix.translate(viewport.x, viewport.y))
        marks = self._children(element, inner._replace(viewport=(box or viewport).size))
        if not element.parent or element.style.get("overflow") in ("visible", "auto"):
            return marks
        return clipped(marks, transformed(rectangle(*viewport), context.matrix))

    def _linked_element(self, link: str, element: SvgElement, tag: str = "") -> SvgElement | None:
        """Returns the target of a link, which must have `tag` if that is given.

        A broken link is noted as an omission.
        """
        found = self._tree.find(link)
        if found and tag in ("", found.tag):
            return found
        if link:
            self._omissions.note(omitted.LOST_PART if link.startswith("#") else omitted.OTHER_FILE, element.line)
        return None

    def _clipped(self, marks: list[Item], element: SvgElement, context: Context) -> list[Item]:
        if not (clip := self._linked_element(element.style.get("clip-path", ""), element, "clipPath")):
            return marks
        inner = _for_template(clip, "clipPathUnits", marks, element, context)._replace(is_clip=True)
        marks, is_exact = _clipped_to_parts(marks, self._children(clip, inner.inside(clip)))
        if not is_exact:
            self._omissions.note(omitted.CLIP, clip.line)
        return self._clipped(marks, clip, context)

    def _masked(self, marks: list[Item], element: SvgElement, context: Context) -> list[Item]:
        """Applies an element's mask as a clip path. That is exact for plain white shapes, which Figma often writes."""
        if not marks or not (mask := self._linked_element(element.style.get("mask", ""), element, "mask")):
            return marks
        parts = self._children(mask, _for_template(mask, "maskContentUnits", marks, element, context))
        if mask.attributes.get("maskUnits") == "userSpaceOnUse":
            region = rectangle(*(context.length(mask, name, default) for name, default in DEFAULT_MASK_REGION.items()))
            marks = clipped(marks, transformed(region, _shifted_by_use(context, element).matrix))
        by_alpha = mask.style.get("mask-type") == "alpha"
        is_plain = all(isinstance(part, Shape) and _hides_nothing(part, by_alpha) for part in parts)
        masked_marks, is_exact = _clipped_to_parts(marks, parts)
        if not (parts and is_plain and is_exact):
            self._omissions.note(omitted.MASK, element.line)
        return masked_marks if parts and not any(shape.stroke for shape in shapes_in(parts)) else marks


def _is_eligible(element: SvgElement) -> bool:
    """Says whether a `switch` may choose this child. Illustrator puts its own data first, which must be skipped."""
    is_drawn = ":" not in element.tag and element.tag not in UNDRAWN_TAGS
    return is_drawn and "requiredExtensions" not in element.attributes and _is_for_english(element)


def _is_for_english(element: SvgElement) -> bool:
    languages = element.attributes.get("systemLanguage", "en").lower().split(",")
    return any(language.strip().partition("-")[0] == "en" for language in languages)


def _shifted_by_use(context: Context, element: SvgElement) -> Context:
    """Moves a context by the element's x and y if it is a `use`. The move applies to its clip path and mask too."""
    if element.tag != "use":
        return context
    return context.moved(Matrix.translate(context.length(element, "x"), context.length(element, "y")))


def _for_template(
    template: SvgElement, units_attribute: str, marks: list[Item], element: SvgElement, context: Context
) -> Context:
    """Returns the context for the children of `template`, which is the clip path or the mask of `element`."""
    context = _shifted_by_use(context, element)
    if template.attributes.get(units_attribute) == "objectBoundingBox":
        box = bounds(marks, ~context.matrix)
        context = context.moved(Matrix(box.width, 0, 0, box.height, box.x, box.y))
    return context._replace(style=inherited_style(template))


def _hides_nothing(shape: Shape, by_alpha: bool) -> bool:
    """Says whether a shape in a mask lets all that is beneath it show fully, so that it can act as a clip path."""
    is_opaque = not shape.finish or shape.finish.opacity == 1
    return bool(shape.fill and not shape.stroke and is_opaque and (by_alpha or shape.fill.gray > 0.99))


def _clipped_to_parts(marks: list[Item], parts: list[Item]) -> tuple[list[Item], bool]:
    """Clips the marks to all the parts together, and says whether that could be done exactly."""
    only = parts[0] if len(parts) == 1 else None
    if isinstance(only, Shape):
        return clipped(marks, only.path, bool(only.finish and only.finish.even_odd)), True
    if isinstance(only, Placed) and only.frame.clip:
        marks, is_exact = _clipped_to_parts(marks, list(only.frame.items))
        return clipped(marks, only.frame.clip, only.frame.clips_even_odd), is_exact
    shapes = list(shapes_in(parts))
    has_holes = any(s.finish and s.finish.even_odd and sum(verb == "m" for verb, _ in s.path) > 1 for s in shapes)
    is_exact = not has_holes and all(isinstance(part, Shape) for part in parts)
    return clipped(marks, union(shape.path for shape in shapes)), is_exact
