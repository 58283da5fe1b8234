"""Measures how large a drawing is once its links, such as `use`, are expanded.

This happens before anything is drawn, so that a drawing that is past the limits is refused at once.
"""

from typing import NamedTuple

from printkit.core.problems import Place
from printkit.pictures.svg.omissions import SAVE_AGAIN
from printkit.pictures.svg.tree import SvgElement, Tree, check_limits

# Elements with these tags are drawn only where another element refers to them.
TEMPLATES = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "linearGradient", "radialGradient", "filter"}


class _ExpandedSize(NamedTuple):
    nodes: int
    characters: int
    levels: int


def check_expansion(tree: Tree) -> None:
    """Raises an error if the expanded drawing is too large or too deeply nested, or if a part contains itself."""
    sizes: dict[SvgElement, _ExpandedSize] = {}
    ancestors: set[SvgElement] = set()

    def measure(element: SvgElement) -> _ExpandedSize:
        place = Place(tree.file, element.line, element.column, len(element.tag) + 1, tree.lines)
        check_limits(0, 0, len(ancestors) + 1, place)
        nodes, characters, levels = 1, sum(map(len, element.attributes.values())), 0
        characters += len(element.style.get("d", ""))
        ancestors.add(element)
        for part in _parts(element, tree):
            if part in ancestors:
                hint = f"remove the link that leads back, or {SAVE_AGAIN}"
                raise tree.mistake(element, "this part of the SVG contains itself, and would never end", hint)
            size = sizes.get(part) or measure(part)
            nodes, characters, levels = nodes + size.nodes, characters + size.characters, max(levels, size.levels)
        check_limits(nodes, characters, len(ancestors) + levels, place)
        ancestors.remove(element)
        sizes[element] = _ExpandedSize(nodes, characters, levels + 1)
        return sizes[element]

    measure(tree.root)


def _parts(element: SvgElement, tree: Tree) -> list[SvgElement]:
    """Returns the elements that are drawn as part of `element`: its children, and whatever it links to."""
    links = [element.style.get("clip-path", ""), element.style.get("mask", "")]
    if element.tag == "use":
        links.append(element.attributes.get("href", "").strip())
    children = [child for child in element.children if child.tag not in TEMPLATES]
    return children + [found for link in links if (found := tree.find(link))]
