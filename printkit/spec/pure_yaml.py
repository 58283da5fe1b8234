"""Makes PyYAML's Python scanner, which is all that a browser has, accept the same tabs as its compiled one."""

from collections.abc import Callable
from typing import Any

import yaml


class TabLoader(yaml.SafeLoader):
    """Reads a tab as a space wherever libyaml does."""

    _is_spacing: Callable[[], bool] | None = None

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        return " " if char == "\t" and self._is_spacing and self._is_spacing() else char

    def scan_to_next_token(self) -> None:
        self._scanned(super().scan_to_next_token, lambda: bool(self.flow_level) or not self.allow_simple_key)

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        scan, line = super().scan_plain_spaces, self.line
        return self._scanned(lambda: scan(indent, start_mark), lambda: self.line == line or self.column >= indent)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        scan = super().scan_block_scalar_indicators
        return self._scanned(lambda: scan(start_mark), lambda: True)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        scan = super().scan_block_scalar_ignored_line
        self._scanned(lambda: scan(start_mark), lambda: True)

    def _scanned(self, scan: Callable[[], Any], is_spacing: Callable[[], bool]) -> Any:
        self._is_spacing = is_spacing
        try:
            return scan()
        finally:
            self._is_spacing = None
