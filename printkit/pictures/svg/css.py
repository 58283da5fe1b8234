"""Reads an SVG's style sheets and `style` attributes with tinycss2, which never opens a file or a URL."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any

import tinycss2

from printkit.pictures.svg.media import applies_in_print, omission_for_media
from printkit.pictures.svg.omissions import (
    ANIMATION,
    BROKEN_STYLE,
    NESTED_RULE,
    OTHER_FILE,
    Omission,
    Omissions,
    unapplied_rule,
)
from printkit.pictures.svg.properties import CSS_READERS, UNREADABLE, Declaration, read_property
from printkit.pictures.svg.selectors import StyleRule, matching_rules, too_many_rules
from printkit.pictures.svg.tree import SvgElement, Tree

# Parsing time grows with the number of punctuation characters and spaces, and hardly with the long words of an embedded
# font. So the limit counts those separators.
SEPARATOR, MOST_SEPARATORS = re.compile(r"\s+|\W"), 250_000
# tinycss2 raises these for a number of thousands of digits, and for brackets that are nested thousands deep.
TOO_LARGE_ERRORS = ValueError, RecursionError
# These at-rules hold no style rules and change no shape, so they are skipped without a warning.
HARMLESS_AT_RULES = {"font-face", "page", "property", "counter-style", "color-profile"}
SHORTHANDS = {"background": "background-color"}


def cascade(tree: Tree, omissions: Omissions) -> Iterator[Sequence[Declaration]]:
    """Yields the CSS declarations for each element of the tree, from the lowest priority to the highest."""
    sheets = [element for element in tree.elements if element.tag == "style"]
    # The limit is checked before parsing, since counting is far quicker.
    if sum(len(SEPARATOR.findall(piece)) for sheet in sheets for piece in sheet.text) > MOST_SEPARATORS:
        raise too_many_rules(tree, sheets[0])
    rules = [each for sheet in sheets for each in _Reader(sheet, omissions).sheet()]
    # Drawing programs repeat the same few styles on thousands of shapes, so each is parsed only once.
    parsed_styles: dict[str, list[Declaration]] = {"": []}
    for element, matched in zip(tree.elements, matching_rules(rules, tree, omissions), strict=True):
        if (text := element.attributes.get("style", "")) not in parsed_styles:
            parsed_styles[text] = _Reader(element, omissions).style_attribute(text)
        declarations = [*(each for found in matched for each in found.declarations), *parsed_styles[text]]
        yield sorted(declarations, key=attrgetter("is_important"))


class _Reader:
    """Reads the CSS in one element, and notes an omission at that element's line for CSS that cannot be applied."""

    def __init__(self, element: SvgElement, omissions: Omissions) -> None:
        self._element, self._omissions = element, omissions

    def style_attribute(self, text: str) -> list[Declaration]:
        try:
            return self._declarations(text)
        except TOO_LARGE_ERRORS:
            self._note(BROKEN_STYLE)
            return []

    def sheet(self) -> list[StyleRule]:
        try:
            nodes = tinycss2.parse_stylesheet("".join(self._element.text), skip_comments=True, skip_whitespace=True)
            return list(self._for_media(self._element.attributes.get("media", ""), nodes))
        except TOO_LARGE_ERRORS:
            self._note(BROKEN_STYLE)
            return []

    def _for_media(self, queries: str, nodes: Iterable[Any]) -> Iterator[StyleRule]:
        if applies_in_print(queries):
            yield from self._rules(nodes)
        elif (omission := omission_for_media(queries)) and any(self._rules(nodes)):
            self._note(omission)

    def _rules(self, nodes: Iterable[Any]) -> Iterator[StyleRule]:
        for node in nodes:
            if node.type == "at-rule":
                yield from self._at_rule(node)
            elif node.type == "error":
                self._note(BROKEN_STYLE)
            elif declarations := self._declarations(node.content):
                yield StyleRule(_text(node.prelude), declarations, self._element)

    def _at_rule(self, node: Any) -> Iterator[StyleRule]:
        keyword = node.lower_at_keyword
        if keyword == "import":
            self._note(OTHER_FILE)
        elif keyword.endswith("keyframes"):
            self._note(ANIMATION)
        elif node.content and keyword not in HARMLESS_AT_RULES:
            nodes = tinycss2.parse_rule_list(node.content, skip_whitespace=True)
            if keyword == "media":
                yield from self._for_media(_text(node.prelude), nodes)
            elif any(self._rules(nodes)):
                self._note(unapplied_rule(f"@{keyword}"))

    def _declarations(self, block: str | list[Any]) -> list[Declaration]:
        """Returns the declarations in a block that can change how a shape looks."""
        found: dict[tuple[str, bool], Declaration] = {}
        for node in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
            if node.type != "declaration":
                self._note(BROKEN_STYLE if node.type == "error" else NESTED_RULE)
            elif (name := SHORTHANDS.get(node.lower_name, node.lower_name)) in CSS_READERS:
                text, key = _text(node.value), (name, node.important)
                # A program such as Figma gives a color twice, first plainly and then in a newer notation. A value that
                # cannot be read must not replace the earlier one.
                if key not in found or read_property(name, text) is not UNREADABLE:
                    found[key] = Declaration(name, text, node.important)
        return list(found.values())

    def _note(self, omission: Omission) -> None:
        self._omissions.note(omission, self._element.line)


def _text(tokens: Iterable[Any]) -> str:
    # tinycss2 writes an empty comment between two tokens that touch, such as the numbers in "10-5".
    return str(tinycss2.serialize(tokens)).replace("/**/", " ").strip()
