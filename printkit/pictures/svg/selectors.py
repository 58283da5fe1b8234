"""Finds the style rules for each element with cssselect2, within a limit on the work that this may take."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper, Matcher, compile_selector_list

from printkit.core.problems import LayoutError
from printkit.pictures.svg.omissions import Omissions, unapplied_rule
from printkit.pictures.svg.properties import Declaration
from printkit.pictures.svg.tree import SIMPLIFY, SvgElement, Tree

# This limit is for all selectors together.
MOST_SELECTOR_CHARACTERS = 200_000
# Matching work is counted in steps. A step is one access to an element, or other work that takes about as long. The
# budget starts at MOST_STEPS, and grows for each element by as much as ordinary rules need.
MOST_STEPS, STEPS_FOR_AN_ELEMENT = 800_000, 50
STEPS_FOR_A_DECLARATION = 3
CHARACTERS_IN_A_STEP, SIBLINGS_IN_A_STEP = 5, 100
# Each `:nth-child(... of ...)` within another doubles the code that cssselect2 compiles for a selector, so each one
# doubles the selector's counted length.
NTH_OF = re.compile(r"(?<![.#_-])\bof\b(?!-)")
# cssselect2 raises any of these for a selector that it cannot read.
SELECTOR_ERRORS = ValueError, SyntaxError, RuntimeError, StopIteration, AttributeError, MemoryError


class StyleRule(NamedTuple):
    selectors: str
    declarations: list[Declaration]
    sheet: SvgElement


def too_many_rules(tree: Tree, sheet: SvgElement) -> LayoutError:
    return tree.mistake(sheet, "this SVG has too many style rules for its shapes", SIMPLIFY)


def matching_rules(rules: Sequence[StyleRule], tree: Tree, omissions: Omissions) -> Iterator[list[StyleRule]]:
    """Yields the matching rules for each element of the tree, from the lowest priority to the highest."""
    if not rules:
        yield from ([] for _ in tree.elements)
        return
    if sum(len(text) << len(NTH_OF.findall(text)) for text, _, _ in rules) > MOST_SELECTOR_CHARACTERS:
        raise too_many_rules(tree, rules[0].sheet)
    matcher, budget = _matcher(rules, omissions), _StepBudget(tree, rules[0].sheet)
    for element in _CountedWrapper.from_xml_root(_as_etree(tree, budget)).iter_subtree():
        budget.allow(STEPS_FOR_AN_ELEMENT)
        matches = matcher.match(element)
        budget.spend(STEPS_FOR_A_DECLARATION * sum(len(found.declarations) for *_, found in matches))
        yield [found for _, _, pseudo_element, found in matches if not pseudo_element]


def _matcher(rules: Sequence[StyleRule], omissions: Omissions) -> Any:
    matcher = Matcher()
    for each in rules:
        try:
            selectors = compile_selector_list(each.selectors)
        except SELECTOR_ERRORS:
            omissions.note(unapplied_rule(each.selectors), each.sheet.line)
            continue
        for selector in selectors:
            matcher.add_selector(selector, each)
    return matcher


class _StepBudget:
    """Counts the steps of matching, since cssselect2 has no limits and one short selector can take years."""

    def __init__(self, tree: Tree, sheet: SvgElement) -> None:
        self._tree, self._sheet = tree, sheet
        self._steps_left = MOST_STEPS

    def allow(self, steps: int) -> None:
        self._steps_left += steps

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise too_many_rules(self._tree, self._sheet)


class _CountedElement(Element):
    """Charges the budget for each attribute that a selector reads, according to the attribute's length."""

    budget: _StepBudget

    def get(self, key: str, default: Any = None) -> Any:
        value = super().get(key, default)
        self.budget.spend(1 + len(value or "") // CHARACTERS_IN_A_STEP)
        return value


class _CountedWrapper(ElementWrapper):  # type: ignore[misc]
    """Charges the budget each time that a selector accesses an element."""

    def __getattribute__(self, name: str) -> Any:
        value = object.__getattribute__(self, name)
        steps = 1 + len(value) // SIBLINGS_IN_A_STEP if name == "etree_siblings" else 1
        object.__getattribute__(self, "etree_element").budget.spend(steps)
        return value

    @property
    def previous_siblings(self) -> Iterator[Any]:
        """Yields the earlier siblings one by one. The library's lists of them can take gigabytes."""
        sibling = self.previous
        while sibling is not None:
            yield sibling
            sibling = sibling.previous


def _as_etree(tree: Tree, budget: _StepBudget) -> Element:
    made: dict[SvgElement, _CountedElement] = {}
    for element in tree.elements:
        made[element] = copy = _CountedElement(element.tag, element.attributes)
        copy.text, copy.budget = "".join(element.text), budget
        if element.parent:
            made[element.parent].append(copy)
    return made[tree.root]
