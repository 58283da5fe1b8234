"""Reads a work order, which is the page's request for a task. The server and the web worker both use this."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints
from urllib.parse import parse_qsl, urlencode

from printkit.core.files import Files
from printkit.core.problems import LayoutError, mistake, quoted, suggest
from printkit.core.resources import packs
from printkit.settings import SETTINGS, Settings, arguments_in_query
from printkit.spec.load import load
from printkit.spec.source import text_at
from printkit.web.command_line import command_line


@dataclass(frozen=True)
class WorkOrder:
    # This is a query string. Unlike a URL's, it may include private settings.
    settings: str = ""
    # An order has either a pack or a layout. `layout`, `data`, `names` and `fonts` are keys of `files`.
    pack: str = ""
    layout: str = ""
    data: str = ""
    names: str = ""
    fonts: Sequence[str] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    # This paper is used if neither the settings nor the layout names one.
    usual_paper: str = ""
    players: int | None = None
    is_windows: bool = False
    # The library of pictures is searched for this text.
    search: str = ""
    # These are the fingerprints of a printout, as reprints.py wrote them.
    printed: str = ""
    # The editor inserts a block's YAML or a file at the cursor, which counts characters, or it opens one of `files`.
    snippet: str = ""
    inserted_file: str = ""
    cursor: int | None = None
    opened_file: str = ""

    @classmethod
    def read(cls, text: str, contents: Sequence[bytes]) -> "WorkOrder":
        """Parses an order from the page's JSON.

        Its `files` lists the file names of the `contents`, in the same order.
        """
        try:
            fields = json.loads(text)
            # JSON can spell half a character, which no file name, message or PDF can hold.
            json.dumps(fields, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise _unreadable("it is not valid JSON") from None
        if not isinstance(fields, dict):
            raise _unreadable("it is not a JSON object")
        types = get_type_hints(cls) | {"files": Sequence[str]}
        for name, value in fields.items():
            if name not in types:
                raise _unreadable(f"it has the unknown key {quoted(name)}")
            if not _is_of_type(value, types[name]):
                raise _unreadable(f"{quoted(name)} has the wrong kind of value")
        if len(names := fields.get("files", ())) != len(contents):
            raise _unreadable("'files' does not name each file that was sent")
        if any(not name or "\0" in name for name in names):
            raise _unreadable("'files' has a name that no file can have")
        fields["files"] = dict(zip(names, contents, strict=True))
        return cls(**fields)

    @classmethod
    def from_url(cls, pack: str, pairs: Sequence[tuple[str, str]]) -> "WorkOrder":
        """Returns the order for a pack's URL, and refuses the settings that a URL must not hold."""
        arguments_in_query(pairs, [setting for setting in SETTINGS.values() if setting.in_url])
        return cls(urlencode(pairs), pack)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Returns the names and values in `settings`."""
        return parse_qsl(self.settings, keep_blank_values=True)

    @property
    def source(self) -> str:
        if not self.layout and self.pack not in packs():
            raise mistake(f"there is no pack named {quoted(self.pack)}", hint=suggest(self.pack, packs(), "packs"))
        return self.layout or self.pack

    @property
    def layout_content(self) -> bytes:
        if self.layout not in self.files:
            raise _unreadable("'layout' does not name a file that was sent")
        return self.files[self.layout]

    def top_level_value(self, key: str) -> str:
        """Returns the text of the layout's top-level key, or "". Errors are left for the build to report."""
        with suppress(LayoutError):
            return text_at(load(self.source, Files(self.files)).root, key)
        return ""

    @property
    def on_usual_paper(self) -> "WorkOrder":
        """This is the order with its usual paper among the settings, unless they or the layout name another."""
        if self.usual_paper and not self.arguments.get("size") and not self.top_level_value("size"):
            return replace(self, settings=f"size={self.usual_paper}&{self.settings}")
        return self

    @property
    def arguments(self) -> dict[str, Any]:
        """Returns the keyword arguments for `printkit.build`."""
        variables = {flag: os.environ.get(each.variable) for flag, each in SETTINGS.items() if each.variable}
        pairs = [*((flag, text) for flag, text in variables.items() if text), *self.pairs]
        chosen = arguments_in_query(pairs, [setting for setting in SETTINGS.values() if not setting.is_file])
        sent = {"data": {"": self.data} if self.data else None, "names": self.names or None, "fonts": self.fonts}
        return chosen | sent | {"files": self.files}

    @property
    def parsed_settings(self) -> Settings:
        return Settings(**{name: value for name, value in self.arguments.items() if name != "files"})

    @property
    def command(self) -> str:
        """Returns the command line that builds the same PDF."""
        sent = [("data", self.data), ("names", self.names), *(("font", name) for name in self.fonts)]
        return command_line(self.source, [*(pair for pair in sent if pair[1]), *self.pairs], self.is_windows)


def _unreadable(reason: str) -> LayoutError:
    return mistake(f"printkit cannot read this request, since {reason}", hint="reload the page")


def _is_of_type(value: object, declared: Any) -> bool:
    """Says whether a value from JSON suits the type of a field, which is plain, a union or a sequence."""
    if isinstance(declared, UnionType):
        return any(_is_of_type(value, each) for each in get_args(declared))
    if get_origin(declared) is Sequence:
        return isinstance(value, list) and all(_is_of_type(each, *get_args(declared)) for each in value)
    return type(value) is declared
