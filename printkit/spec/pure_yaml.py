"""Makes PyYAML's pure-Python scanner, which runs in the browser, accept tabs wherever libyaml does."""

from collections.abc import Callable
from typing import Any

import yaml


class TabLoader(yaml.SafeLoader):
    """Reads a tab as a space wherever libyaml does."""

    _is_tab_allowed: Callable[[], bool] | None = None

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        return " " if char == "\t" and self._is_tab_allowed and self._is_tab_allowed() else char

    def scan_to_next_token(self) -> None:
        self._scan_with_tabs(super().scan_to_next_token, lambda: bool(self.flow_level) or not self.allow_simple_key)

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        scan, line = super().scan_plain_spaces, self.line
        return self._scan_with_tabs(
            lambda: scan(indent, start_mark), lambda: self.line == line or self.column >= indent
        )

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        scan = super().scan_block_scalar_indicators
        return self._scan_with_tabs(lambda: scan(start_mark), lambda: True)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        scan = super().scan_block_scalar_ignored_line
        self._scan_with_tabs(lambda: scan(start_mark), lambda: True)

    def scan_block_scalar_indentation(self) -> Any:
        scanned = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            problem = "found a tab character where an indentation space is expected"
            raise yaml.scanner.ScannerError("while scanning a block scalar", None, problem, self.get_mark())
        return scanned

    def _scan_with_tabs(self, scan: Callable[[], Any], is_tab_allowed: Callable[[], bool]) -> Any:
        """Runs `scan`, during which `peek` reads a tab as a space whenever `is_tab_allowed` returns true."""
        self._is_tab_allowed = is_tab_allowed
        try:
            return scan()
        finally:
            self._is_tab_allowed = None
