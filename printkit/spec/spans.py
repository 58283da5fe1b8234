"""Finds where each value of a YAML text starts and ends, so that the text can be changed in place."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import yaml

from printkit.spec.pure_yaml import TabLoader
from printkit.spec.source import LINE_BREAK, parse


class YamlSpan(NamedTuple):
    kind: Literal["scalar", "alias", "list", "mapping"]
    # These are indexes into the text. A span has no white space at its end.
    start: int
    end: int
    # This says whether the span is written with brackets, or stands within brackets.
    is_flow: bool
    value: str = ""
    # A mapping has its keys and its values by turns.
    children: Sequence["YamlSpan"] = ()

    @property
    def is_empty(self) -> bool:
        return self.start == self.end

    @property
    def pairs(self) -> list[tuple["YamlSpan", "YamlSpan"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True)) if self.kind == "mapping" else []

    def get(self, key: str) -> "YamlSpan | None":
        return next((value for each, value in self.pairs if each.value == key), None)

    def walk(self) -> Iterator["YamlSpan"]:
        yield self
        for child in self.children:
            yield from child.walk()


def spans_of(text: str, name: str) -> YamlSpan:
    """Returns the span of a whole document, or raises the error that a build would give for its syntax."""
    # `parse` mends no-break spaces and empties the lines of a code fence. The padding keeps each index as it was.
    lines = zip(parse(text, name).place.lines, re.split(LINE_BREAK, text), strict=True)
    mended = "\n".join(line.ljust(len(typed)) for line, typed in lines)
    events: Iterator[Any] = yaml.parse(mended, TabLoader)

    def span(event: Any, is_flow: bool) -> YamlSpan:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return YamlSpan("alias", start, end, is_flow)
        if isinstance(event, yaml.ScalarEvent):
            return YamlSpan("scalar", start, start + len(mended[start:end].rstrip()), is_flow, event.value)
        is_flow, children = bool(event.flow_style), []
        while not isinstance(following := next(events), yaml.CollectionEndEvent):
            children.append(span(following, is_flow))
        # With no closing bracket, the parser ends a collection only where the next thing starts.
        closing: Any = following
        end = closing.end_mark.index if closing.end_mark.index > closing.start_mark.index else children[-1].end
        return YamlSpan(
            "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping", start, end, is_flow, "", children
        )

    documents = (span(next(events), False) for event in events if isinstance(event, yaml.DocumentStartEvent))
    return next(each for each in documents if not each.is_empty)
