"""Measures a drawing with all its repeats before any is drawn, so that one past the limits is refused at once."""

from typing import NamedTuple

from printkit.core.problems import Place
from printkit.pictures.svg.omissions import SAVE_AGAIN
from printkit.pictures.svg.tree import SvgElement, Tree, check_limits

# These are drawn only where something refers to them.
TEMPLATES = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "linearGradient", "radialGradient", "filter"}


class _Bulk(NamedTuple):
    nodes: int
    characters: int
    levels: int


def check_expansion(tree: Tree) -> None:
    known: dict[SvgElement, _Bulk] = {}
    within: set[SvgElement] = set()

    def measure(element: SvgElement) -> _Bulk:
        place = Place(tree.file, element.line, element.column, len(element.tag) + 1, tree.lines)
        check_limits(0, 0, len(within) + 1, place)
        nodes, characters, levels = 1, sum(map(len, element.attributes.values())), 0
        characters += len(element.style.get("d", ""))
        within.add(element)
        for part in _parts(element, tree):
            if part in within:
                hint = f"remove the link that leads back, or {SAVE_AGAIN}"
                raise tree.mistake(element, "this part of the SVG contains itself, and would never end", hint)
            bulk = known.get(part) or measure(part)
            nodes, characters, levels = nodes + bulk.nodes, characters + bulk.characters, max(levels, bulk.levels)
        check_limits(nodes, characters, len(within) + levels, place)
        within.remove(element)
        known[element] = _Bulk(nodes, characters, levels + 1)
        return known[element]

    measure(tree.root)


def _parts(element: SvgElement, tree: Tree) -> list[SvgElement]:
    links = [element.style.get("clip-path", ""), element.style.get("mask", "")]
    if element.tag == "use":
        links.append(element.attributes.get("href", "").strip())
    children = [child for child in element.children if child.tag not in TEMPLATES]
    return children + [found for link in links if (found := tree.find(link))]
