"""Reads from the styles of an ODS file which of them raise or lower text, and which hide a sheet."""

from printkit.lists.workbook.archive import Attributes
from printkit.lists.workbook.runs import Elevation

# The search through a style's parents stops after this many, since styles may inherit in a circle.
MOST_PARENTS = 20


class OdsStyles:
    def __init__(self) -> None:
        self.hidden_sheets: set[str] = set()
        self._elevations: dict[str, Elevation] = {}
        self._parents: dict[str, str] = {}
        self._name = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("style", "default-style"):
            self._name = attributes.get("style:name", "")
            self._parents[self._name] = attributes.get("style:parent-style-name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hidden_sheets.add(self._name)
        elif tag == "text-properties" and (position := attributes.get("style:text-position", "").split()):
            self._elevations[self._name] = _elevation(position[0])

    def elevation(self, name: str) -> Elevation | None:
        """Returns whether the style raises or lowers text, or None if neither it nor its parents say."""
        for _ in range(MOST_PARENTS):
            if not name:
                break
            if name in self._elevations:
                return self._elevations[name]
            name = self._parents.get(name, "")
        return None


def _elevation(position: str) -> Elevation:
    """Reads a text's position, which is `super`, `sub` or a percentage."""
    if not position.strip("-0.%"):
        return "level"
    return "sub" if position.startswith(("sub", "-")) else "super"
