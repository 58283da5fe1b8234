"""Parses YAML into nodes that keep their text as it is typed, and their place in the file."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from printkit.core.files import MB
from printkit.core.hints import Variants, Wording
from printkit.core.limits import DEEPEST_NESTING, MOST_CHARACTERS, MOST_NODES
from printkit.core.problems import LayoutError, Place, Problem, Problems, Via, mistake, quoted

# These three patterns are compiled only if a text has unusual characters, since compiling them is slow.
UNPRINTABLE = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
LINE_START = r"(?m)^[ \xa0]*(?:-[ \xa0]+)*(?:[\w-]+:[ \xa0]+)?"
LINE_BREAK = "[\n\x85\u2028\u2029]"
# A Markdown code fence often surrounds a layout that was copied from a chat.
FENCE = r"(?:```+|~~~+)[ \w]*"
# This maps the British spellings of keys and values to the American ones.
BRITISH = {"back-colour": "back-color", "colour": "color", "colours": "colors", "grey": "gray", "centre": "center"}

# If no typo is found, the message and the hint depend on what the parser was reading when it gave up.
ERROR_BY_PARSER_CONTEXT = {
    "while scanning a simple key": ("this line has no key", "write it as 'key: value', with a space after the colon"),
    "while scanning a quoted scalar": ("this quote is never closed", "end the text with the same quote"),
    "while parsing a flow sequence": (
        "this list in [ ] cannot be read",
        "close it with ']', put commas between its items, and put text with : # [ or { in quotes",
    ),
    "while parsing a flow mapping": (
        "these keys in { } cannot be read",
        "close them with '}', write each as 'key: value' with commas between, and put text with : # [ or { in quotes",
    ),
}
OTHER_SYNTAX_ERROR = (
    "this line does not fit the lines above it",
    "line up the indentation, follow each key with a colon and a space, and put text with : # * [ or { in quotes",
)


class BrokenYaml(LayoutError):
    """The text is not valid YAML. The typo may be on an earlier line than the one that the error marks."""


class Scalar(NamedTuple):
    text: str
    place: Place
    # A plain value is written without quotes.
    plain: bool = True
    # If a part's arguments were substituted, this holds the original text and the arguments by name.
    template: "tuple[str, Mapping[str, Node]] | None" = None
    # If the text is a translation, this is the text that it translates.
    original: str = ""


class Items(NamedTuple):
    """Holds a YAML sequence."""

    items: list["Node"]
    place: Place


class Pairs(NamedTuple):
    """Holds a YAML mapping. `pairs` maps the text of each key to the key's node and the value's node."""

    pairs: dict[str, tuple[Scalar, "Node"]]
    place: Place


Node = Scalar | Items | Pairs


def value_at(node: Node | None, key: str) -> Node | None:
    """Returns the value of a key, or None if the node is not a mapping with that key."""
    return node.pairs[key][1] if isinstance(node, Pairs) and key in node.pairs else None


def text_at(node: Node | None, key: str) -> str:
    """Returns the text of a key's value, or "" if there is no such value or it is a list or a mapping."""
    return value.text if isinstance(value := value_at(node, key), Scalar) else ""


def parse(text: str, name: str, via: Via | None = None) -> Node:
    """Parses a file that has one YAML document.

    An alias shares its anchor's nodes, but counts against the size limits as if it were a copy.
    """
    # Text pasted from a web page or an email may have no-break spaces in its indents and after its keys, where YAML
    # needs plain spaces.
    text = re.sub(LINE_START, lambda start: start[0].replace("\xa0", " "), text) if "\xa0" in text else text
    text = _without_fence(text)
    is_printable = text.replace("\n", "").isprintable()
    file = Place(name, lines=text.split("\n") if is_printable else re.split(LINE_BREAK, text), via=via)
    if not is_printable and (control := re.search(UNPRINTABLE, text)):
        message = f"the file has the control character U+{ord(control[0]):04X}"
        raise mistake(message, file.narrowed_to(control[0]), "delete it, and save the layout as plain text")
    events = yaml.parse(text, _loader(text))
    try:
        return _Composer(events, file).document()
    except yaml.MarkedYAMLError as error:
        # The scanner reads ahead, so it may fail on deep nesting before `_Composer` has counted that far.
        read = text[: error.problem_mark.index] if error.problem_mark else ""
        is_too_deep = sum(map(read.count, "[{")) - sum(map(read.count, "]}")) > 10 * DEEPEST_NESTING
        raise _syntax_error(error, file, is_too_deep) from None


def _without_fence(text: str) -> str:
    """Empties the first and the last line if they are a code fence, so that all other lines keep their numbers."""
    if "```" not in text and "~~~" not in text:
        return text
    lines = text.split("\n")
    nonblank_indexes = [at for at, line in enumerate(lines) if line.strip()]
    # A fence that is indented more than the first line is part of a text.
    indent = len(lines[nonblank_indexes[0]]) - len(lines[nonblank_indexes[0]].lstrip())
    for at in (nonblank_indexes[0], nonblank_indexes[-1]):
        if re.fullmatch(FENCE, lines[at][indent:].rstrip()):
            lines[at] = ""
    return "\n".join(lines)


def _loader(text: str) -> Any:
    if hasattr(yaml, "CSafeLoader"):
        return yaml.CSafeLoader
    from printkit.spec.pure_yaml import TabLoader

    return TabLoader if "\t" in text else yaml.SafeLoader


class _Composer:
    """Builds nodes from the parser's events, and counts them against the limits."""

    def __init__(self, events: Iterator[Any], file: Place) -> None:
        self.events = events
        self.file = file
        self.problems = Problems()
        # This maps each anchor to its node, and to the numbers of nodes, characters and levels that an alias adds.
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.nodes = self.characters = self.deepest = 0

    def document(self) -> Node:
        found = [self.node(next(self.events), 1) for event in self.events if isinstance(event, yaml.DocumentStartEvent)]
        found = [node for node in found if not isinstance(node, Scalar) or node.text]
        self.problems.raise_errors()
        if not found:
            start = Variants("'printkit new FILE' writes one to start from", page="choose one under “Start from”")
            raise mistake("the layout is empty", self.file, Wording(start))
        if len(found) > 1:
            raise mistake("a second document starts here", found[1].place, "remove the '---' above this line")
        return found[0]

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        place = Place(self.file.file, start.line + 1, start.column + 1, length, self.file.lines, self.file.via)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise mistake("YAML reads a leading '!' as a tag", place, "put the text in quotes")
        nodes, characters, deepest = self.nodes, self.characters, self.deepest
        self.deepest = 0
        self.count(1, len(getattr(event, "value", "")), depth, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(event.value, place, plain=not event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(list(self.children(depth)), place)
        else:
            node = self.mapping(list(self.children(depth)), place)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - nodes, self.characters - characters, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self.anchors:
            message = f"YAML reads *{anchor} as an alias, and no finished &{anchor} comes before it"
            raise mistake(message, place, "put text that starts with '*' in quotes")
        node, nodes, characters, levels = self.anchors[anchor]
        self.count(nodes, characters, depth + levels, place)
        return node

    def count(self, nodes: int, characters: int, depth: int, place: Place) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST_NESTING:
            raise _too_deep(place)
        if self.nodes > MOST_NODES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_NODES:,} nodes" if self.nodes > MOST_NODES else f"{MOST_CHARACTERS // MB} MB of text"
            message = f"with its aliases expanded, the layout is past the limit of {limit}"
            raise mistake(message, place, "use 'repeat', or split the layout into several files")

    def mapping(self, children: list[Node], place: Place) -> Pairs:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise mistake("a key must be plain text", key.place, "put text with brackets in quotes")
            if key.text == "<<" and key.plain:
                for source in value.items if isinstance(value, Items) else [value]:
                    if not isinstance(source, Pairs):
                        raise mistake("'<<' can only merge mappings", key.place, "follow it with an alias of one")
                    merged = source.pairs | merged
            elif key.text in own:
                hint = f"it is also on line {own[key.text][0].place.line}: keep one, or start a new item with '- '"
                self.problems.add(Problem(f"the key {quoted(key.text)} is repeated", key.place, hint))
            else:
                own[key.text] = (key, value)
        return Pairs(merged | own, place)


def _too_deep(place: Place) -> LayoutError:
    return mistake(f"nested deeper than the limit of {DEEPEST_NESTING} levels", place, "nest less")


def _syntax_error(error: yaml.MarkedYAMLError, file: Place, is_too_deep: bool) -> LayoutError:
    mark = error.problem_mark or error.context_mark
    place = file._replace(line=mark.line + 1, column=mark.column + 1) if mark else file
    if is_too_deep:
        return _too_deep(place)
    if fence := next((number for number, line in enumerate(file.lines, 1) if re.fullmatch(FENCE, line)), None):
        hint = "delete this line, and any words of the chat above or below the layout"
        return mistake("this code fence is no part of a layout", file._replace(line=fence, length=3), hint)
    line = place.source_line
    if "\t" in line[: len(line) - len(line.lstrip(" \t-"))]:
        place = place._replace(column=line.index("\t") + 1)
        return mistake("this line is indented with a tab", place, "YAML needs spaces: replace each tab with two")
    if error.context_mark and (error.context in ERROR_BY_PARSER_CONTEXT or not line.strip()):
        place = file._replace(line=error.context_mark.line + 1, column=error.context_mark.column + 1)
    message, hint = ERROR_BY_PARSER_CONTEXT.get(error.context or "", OTHER_SYNTAX_ERROR)
    return BrokenYaml([Problem(message, place, hint)])
