"""Gives each element its own properties: from its attributes, then style sheets, and then its `style`."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.pictures.svg.omissions import ANIMATION, OTHER_FILE, SCRIPT, STYLE_RULE, Omissions
from printkit.pictures.svg.properties import INHERIT, READERS, UNREADABLE, read_property
from printkit.pictures.svg.tree import SIMPLIFY, SvgElement, Tree

MOST_STEPS = 400_000
MOST_RULES = 50_000
LONGEST_SELECTOR = 200
COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
COMPOUND = re.compile(r"(?:\*|[\w-]+)?(?:[.#][\w-]+|:root)*")
# On paper, nothing is pointed at.
INTERACTIVE = re.compile(":(?:hover|focus|active)")
ANIMATIONS = {"animate", "animateColor", "animateMotion", "animateTransform", "set"}
# A browser would take a shape's form or place from these.
NOT_APPLIED = {"d", "r", "rx", "ry", "cx", "cy", "x", "y", "rotate", "scale", "translate"}


class _Declared(NamedTuple):
    usual: dict[str, Any]
    important: dict[str, Any]


class _Rule(NamedTuple):
    # How specific it is, and then its order. The greater wins.
    rank: tuple[int, ...]
    # From the element outwards: names that an element must have, such as {"path", ".a"}, or {">"}.
    selector: tuple[frozenset[str], ...]
    declared: _Declared


def apply_styles(tree: Tree, omissions: Omissions) -> None:
    sheet = _StyleSheet(tree, omissions)
    for element in tree.elements:
        if element.tag == "style":
            sheet.add(element)
        elif element.tag == "script" or "onload" in element.attributes:
            omissions.note(SCRIPT, element.line)
        elif element.tag in ANIMATIONS:
            omissions.note(ANIMATION, element.line)
    for element in tree.elements:
        own = {name: read_property(name, text) for name, text in element.attributes.items() if name in READERS}
        blocks = [*sheet.matching(element), _declared(COMMENT.sub("", element.attributes.get("style", "")))]
        for block in (*(each.usual for each in blocks), *(each.important for each in blocks)):
            for name, value in block.items():
                if value is not UNREADABLE or name not in own:
                    own[name] = value
                elif own[name] is not UNREADABLE:
                    own.setdefault("unreadable", name)
        for name, value in own.items():
            if value is UNREADABLE:
                element.style["unreadable"] = name
            elif value is not INHERIT:
                element.style[name] = value


def _declared(text: str) -> _Declared:
    declared = _Declared({}, {})
    for declaration in text.split(";"):
        name, _, written = declaration.partition(":")
        name = name.strip().lower()
        if name in READERS or name in NOT_APPLIED:
            written, is_important, _ = written.partition("!")
            block = declared.important if is_important else declared.usual
            value = read_property(name, written) if name in READERS else UNREADABLE
            # A newer notation follows a plain one for readers such as this, as in Figma's colors.
            if value is not UNREADABLE or name not in block:
                block[name] = value
    return declared


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """The head of each rule, and what stands in its braces."""
    depth = start = opened = 0
    for found in re.finditer("[{};]", text):
        if found[0] == "{":
            opened = opened if depth else found.start()
            depth += 1
        elif depth == 0:
            yield text[start : found.start()].strip(), ""
            start = found.end()
        elif found[0] == "}" and (depth := depth - 1) == 0:
            yield text[start:opened].strip(), text[opened + 1 : found.start()]
            start = found.end()
    head, _, body = text[start:].partition("{")
    yield head.strip(), body


class _StyleSheet:
    def __init__(self, tree: Tree, omissions: Omissions) -> None:
        self._tree, self._omissions = tree, omissions
        # Each is filed under one name that its element must have.
        self._rules: dict[str, list[_Rule]] = {}
        self._names: dict[SvgElement, set[str]] = {}
        self._count = self._steps = 0

    def add(self, element: SvgElement) -> None:
        for head, body in _statements(COMMENT.sub("", "".join(element.text))):
            self._step(element)
            if head.startswith("@import"):
                self._omissions.note(OTHER_FILE, element.line)
            elif "keyframes" in head and head.startswith("@"):
                self._omissions.note(ANIMATION, element.line)
            elif "{" in body:
                if not re.search(r"prefers-color-scheme:\s*dark", head):
                    self._omissions.note(STYLE_RULE, element.line)
            elif any(declared := _declared(body)):
                for selector in head.split(","):
                    self._add_rule(selector, declared, element)

    def _add_rule(self, selector: str, declared: _Declared, element: SvgElement) -> None:
        self._step(element, MOST_STEPS // MOST_RULES)
        parts = selector.replace(">", " > ").split()
        is_plain = len(selector) <= LONGEST_SELECTOR and all(part == ">" or COMPOUND.fullmatch(part) for part in parts)
        if not parts or not is_plain or ">" in (parts[0], parts[-1]):
            if not INTERACTIVE.search(selector):
                self._omissions.note(STYLE_RULE, element.line)
            return
        self._step(element, len(parts))
        names = [re.findall(r"[.#:]?[\w-]+|>", part) for part in reversed(parts)]
        kinds = [name[0] for part in names for name in part if name != ">"]
        self._count += 1
        rank = kinds.count("#"), kinds.count(".") + kinds.count(":"), len(kinds), self._count
        rule = _Rule(rank, tuple(map(frozenset, names)), declared)
        self._rules.setdefault(min(names[0], default="*"), []).append(rule)

    def matching(self, element: SvgElement) -> list[_Declared]:
        """The weakest first. An element's parents are asked for before it."""
        if not self._rules:
            return []
        classes = element.attributes.get("class", "").split()
        names = {"*", element.tag, f"#{element.attributes.get('id', '')}", *(f".{name}" for name in classes)}
        self._names[element] = names if element.parent else names | {":root"}
        near = (rule for name in self._names[element] for rule in self._rules.get(name, ()))
        rules = sorted((rule for rule in near if self._matches(element, rule.selector)), key=lambda rule: rule.rank)
        self._step(element, sum(len(block) for rule in rules for block in rule.declared) // 4)
        return [rule.declared for rule in rules]

    def _matches(self, element: SvgElement, selector: tuple[frozenset[str], ...]) -> bool:
        self._step(element)
        if not selector[0] <= self._names[element]:
            return False
        if len(selector) == 1:
            return True
        around = element.parent
        if ">" in selector[1]:
            return around is not None and self._matches(around, selector[2:])
        while around and not self._matches(around, selector[1:]):
            around = around.parent
        return around is not None

    def _step(self, element: SvgElement, count: int = 1) -> None:
        self._steps += count
        if self._steps > MOST_STEPS:
            raise self._tree.mistake(element, "this SVG has too many style rules for its shapes", SIMPLIFY)
