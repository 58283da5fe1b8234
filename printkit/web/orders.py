"""What the page asks for. The server and the browser's worker read it alike."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from printkit.core.problems import mistake, quoted, suggest
from printkit.core.resources import packs
from printkit.web.settings import arguments_of, command_line


@dataclass(frozen=True)
class WorkOrder:
    # As in an address.
    settings: str = ""
    # It has one of these two. The rest are the names of files too.
    pack: str = ""
    layout: str = ""
    data: str = ""
    names: str = ""
    fonts: Sequence[str] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    # It is no part of the settings, since nothing about a class goes into an address.
    name_columns: str = ""
    # For a layout that names no paper.
    usual_paper: str = ""
    players: int | None = None
    is_windows: bool = False

    @classmethod
    def read(cls, text: str, contents: Sequence[bytes]) -> "WorkOrder":
        """In the JSON, `files` has the name of each of the contents."""
        try:
            said = json.loads(text)
            return cls(**said | {"files": dict(zip(said.get("files", ()), contents, strict=True))})
        except (ValueError, TypeError, AttributeError):
            raise mistake("printkit cannot read this request", hint="reload the page") from None

    @property
    def source(self) -> str:
        if not self.layout and self.pack not in packs():
            raise mistake(f"there is no pack named {quoted(self.pack)}", hint=suggest(self.pack, packs(), "packs"))
        return self.layout or self.pack

    @property
    def arguments(self) -> dict[str, Any]:
        """Those of `printkit.build`."""
        given = {"data": {"": self.data} if self.data else None, "names": self.names or None, "fonts": self.fonts}
        given |= {"name_columns": self.name_columns}
        return arguments_of(parse_qsl(self.settings, keep_blank_values=True)) | given | {"files": self.files}

    @property
    def command(self) -> str:
        given = [("data", self.data), ("names", self.names), ("name-columns", self.name_columns)]
        given += [("font", name) for name in self.fonts]
        pairs = [*parse_qsl(self.settings, keep_blank_values=True), *(pair for pair in given if pair[1])]
        return command_line(self.source, pairs, self.is_windows)
