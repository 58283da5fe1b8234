"""Gives each element its own properties. Style sheets override its attributes, and its `style` overrides both."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.pictures.svg.omissions import ANIMATION, LANGUAGE, SCRIPT, Omissions
from printkit.pictures.svg.properties import (
    GEOMETRY,
    INHERIT,
    READERS,
    UNREADABLE,
    VIEWPORTS,
    Declaration,
    read_property,
)
from printkit.pictures.svg.tree import SvgElement, Tree

ANIMATIONS = {"animate", "animateColor", "animateMotion", "animateTransform", "set"}
LENGTHS = {*GEOMETRY, "x1", "y1", "x2", "y2", "stroke-width", "stroke-dasharray", "stroke-dashoffset"} - {"d"}
IN_EMS = re.compile(r"\de[mx]\b", re.IGNORECASE)


def apply_styles(tree: Tree, omissions: Omissions) -> None:
    for element, declarations in zip(tree.elements, _declarations(tree, omissions), strict=True):
        _apply(element, declarations)
        if element.tag == "script" or "onload" in element.attributes:
            omissions.note(SCRIPT, element.line)
        elif element.tag in ANIMATIONS:
            omissions.note(ANIMATION, element.line)
        if "systemLanguage" in element.attributes:
            omissions.note(LANGUAGE, element.line)


def _declarations(tree: Tree, omissions: Omissions) -> Iterator[Sequence[Declaration]]:
    """Yields the CSS declarations for each element, from the lowest priority to the highest.

    The CSS libraries are loaded only if the drawing has CSS.
    """
    if any(element.tag == "style" or "style" in element.attributes for element in tree.elements):
        from printkit.pictures.svg.css import cascade

        return cascade(tree, omissions)
    return (() for _ in tree.elements)


def _apply(element: SvgElement, declarations: Iterable[Declaration]) -> None:
    attributes = [Declaration(name, text) for name, text in element.attributes.items() if name in READERS]
    lengths = {name: text for name, text in element.attributes.items() if name in LENGTHS}
    for name, text, _ in (*attributes, *declarations):
        if name in GEOMETRY and element.tag not in GEOMETRY[name]:
            continue
        # Browsers disagree on whether CSS can place or size a viewport within a drawing.
        is_disputed = name in GEOMETRY and element.tag in VIEWPORTS and element.parent
        value = UNREADABLE if is_disputed else read_property(name, text)
        if value is UNREADABLE:
            # The root's size gets no warning. It often depends on the web page around the drawing, and does not change
            # what the drawing shows.
            if element.parent or name not in GEOMETRY:
                element.unreadable[name] = None
            continue
        element.unreadable.pop(name, None)
        if name in LENGTHS:
            lengths[name] = text
        if value is INHERIT:
            element.style.pop(name, None)
        else:
            element.style[name] = value
    element.has_ems = any(map(IN_EMS.search, lengths.values()))
