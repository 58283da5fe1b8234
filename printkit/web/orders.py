"""Reads a work order, which is the page's request for a task. The server and the web worker both use this."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

from printkit.core.problems import mistake, quoted, suggest
from printkit.core.resources import packs
from printkit.settings import SETTINGS, arguments_in_query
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
            return cls(**fields | {"files": dict(zip(fields.get("files", ()), contents, strict=True))})
        except (ValueError, TypeError, AttributeError):
            raise mistake("printkit cannot read this request", hint="reload the page") from None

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
    def arguments(self) -> dict[str, Any]:
        """Returns the keyword arguments for `printkit.build`."""
        variables = {flag: os.environ.get(each.variable) for flag, each in SETTINGS.items() if each.variable}
        pairs = [*((flag, text) for flag, text in variables.items() if text), *self.pairs]
        chosen = arguments_in_query(pairs, [setting for setting in SETTINGS.values() if not setting.is_file])
        sent = {"data": {"": self.data} if self.data else None, "names": self.names or None, "fonts": self.fonts}
        return chosen | sent | {"files": self.files}

    @property
    def command(self) -> str:
        """Returns the command line that builds the same PDF."""
        sent = [("data", self.data), ("names", self.names), *(("font", name) for name in self.fonts)]
        return command_line(self.source, [*(pair for pair in sent if pair[1]), *self.pairs], self.is_windows)
