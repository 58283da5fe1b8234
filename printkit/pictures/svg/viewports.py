"""Finds the size that a drawing states, and fits a viewBox into its viewport."""

from svgelements import Matrix

from printkit.core.geometry import Box, Size
from printkit.pictures.svg import values
from printkit.pictures.svg.tree import SvgElement, Tree

# These limits are in the drawing's own units.
SMALLEST_SIDE, LARGEST_SIDE = 1e-9, 1e12
SIDES = "width", "height"
ALIGNMENT_SHARES = {"min": 0.0, "mid": 0.5, "max": 1.0}


def stated_size(tree: Tree) -> Size | None:
    """Returns the drawing's size in pixels, or None if it states none."""
    root = tree.root
    try:
        box = view_box(root)
        width, height = (_side(root.geometry(name)) for name in SIDES)
        if not any(_side(root.style.get(name, "")) for name in SIDES):
            # CSS such as `width: 100%` is for the web page around the drawing, so the attributes still give its size.
            width, height = (_side(root.attributes.get(name, "").strip()) for name in SIDES)
    except ValueError:
        hint = 'give it a width and a height above 0, as in viewBox="0 0 100 80"'
        raise tree.mistake(root, "the width, height or viewBox of this SVG is not a usable size", hint) from None
    if width and height:
        return Size(width, height)
    if not box:
        return None
    scale = width / box.width if width else height / box.height if height else 1
    return Size(box.width * scale, box.height * scale)


def _side(text: str) -> float | None:
    """Returns a width or a height in pixels, or None if it is unset or depends on the web page around the drawing."""
    if text in ("", "auto", "inherit") or text.endswith(("%", "vw", "vh", "rem")):
        return None
    return _checked_side(values.length(text).pixels)


def _checked_side(side: float) -> float:
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        raise ValueError(side)
    return side


def view_box(element: SvgElement) -> Box | None:
    # A file that was copied out of a web page may have the attribute's name in lowercase.
    text = element.attributes.get("viewBox") or element.attributes.get("viewbox", "")
    if not text.strip():
        return None
    x, y, width, height = values.numbers(text.replace("px", " "))
    return Box(x, y, _checked_side(width), _checked_side(height))


def fitted(box: Box, viewport: Box, element: SvgElement) -> Matrix:
    """Returns the transform that fits a viewBox into a viewport, as the element's `preserveAspectRatio` asks."""
    aspect = element.attributes.get("preserveAspectRatio", "").lower()
    across, down = viewport.width / box.width, viewport.height / box.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    left, top = (
        next((share for name, share in ALIGNMENT_SHARES.items() if axis + name in aspect), 0.5) for axis in "xy"
    )
    x = viewport.x + (viewport.width - box.width * across) * left - box.x * across
    y = viewport.y + (viewport.height - box.height * down) * top - box.y * down
    return Matrix(across, 0, 0, down, x, y)
