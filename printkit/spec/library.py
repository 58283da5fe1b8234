"""Opens the files and packs that a layout names in `include` and `from`."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import NamedTuple

from printkit.core.files import Files, read_file
from printkit.core.limits import LARGEST_SOURCE
from printkit.core.problems import LayoutError, Place, Problem, Problems, Via, mistake, quoted, suggest
from printkit.core.resources import packs
from printkit.spec.budget import Budget, PastLimit
from printkit.spec.load import Source, as_layout, layout_text
from printkit.spec.source import Pairs, parse

MOST_FILES = 200
# Messages add this to a pack's name, so that the pack is not mistaken for a user's file.
PACK_MARK = " (pack)"


class LayoutFile(NamedTuple):
    """Identifies a file or a pack that a layout names, before it is opened."""

    path: Path
    # Messages call the file by this name.
    shown: str
    is_pack: bool
    # The identity is the same however the path is written.
    identity: Hashable


class Library:
    """Finds and parses the other layouts that one build uses, and counts them against its limits."""

    def __init__(self, files: Files, budget: Budget, problems: Problems) -> None:
        self._files, self._budget = files, budget
        self._problems = problems
        self._count = 0

    def locate(self, name: str, place: Place) -> LayoutFile:
        """Finds a pack by its name, or else a file by its path, which is relative to the layout at `place`."""
        if not name.strip():
            raise mistake("the file's name is empty", place, "write the name of a file or a pack")
        if pack := None if "." in name else packs().get(name):
            return LayoutFile(pack, name + PACK_MARK, True, pack)
        path = self._files.find(name, [place.folder])
        if not path.suffix and not self._files.has(path):
            nearby = sorted(file.name for file in place.folder.glob("*.y*ml")) if self._files.uses_disk else []
            hint = suggest(name, [*packs(), *nearby], "packs and layouts here")
            raise mistake(f"there is no pack or file named {quoted(name)}", place, hint)
        return LayoutFile(path, str(path), False, self._files.identity(path))

    def open(self, file: LayoutFile, via: Via) -> Source:
        self._count += 1
        if self._count > MOST_FILES:
            message = f"the layout is past the limit of {MOST_FILES} files in 'include' and 'from'"
            raise PastLimit([Problem(message, via.place, "join some of them")])
        root = self._read(file, via)
        self._budget.spend_on(root, 1, via.place)
        return Source(file.path.stem, root, root.place.folder, self._files, file.is_pack)

    def _read(self, file: LayoutFile, via: Via) -> Pairs:
        content = (read_file if file.is_pack else self._files.read)(file.path, LARGEST_SOURCE, via.place)
        self._budget.spend_on_file(len(content), via.place)
        try:
            text, warnings = layout_text(content, file.shown, file.is_pack)
        except LayoutError as error:
            traced = (each._replace(place=each.place and each.place._replace(via=via)) for each in error.problems)
            raise LayoutError(traced) from None
        for warning in warnings:
            self._problems.add(warning)
        # A class set is planned again for each set of options that some pupil has.
        if (key := (file, via.place.position)) not in self._files.parsed:
            self._files.parsed[key] = as_layout(parse(text, file.shown, via))
        root: Pairs = self._files.parsed[key]
        return root


def refuse_cycle(file: LayoutFile, within: Mapping[Hashable, str], verb: str, place: Place) -> None:
    """Raises an error if a file includes or prints itself, directly or not.

    `within` maps the identity of each file that leads here to its name, with the outermost file first.
    """
    if file.identity in within:
        names = list(within.values())[list(within).index(file.identity) :]
        cycle = f" {verb} ".join(f"'{name}'" for name in (*names, names[0]))
        raise mistake(f"a file cannot lead back to itself: {cycle}", place, "remove this line")


def outermost(source: Source) -> dict[Hashable, str]:
    """Returns the initial `within` for `refuse_cycle`, which holds only the layout that is being built."""
    name = source.root.place.file
    return {source.files.identity(Path(name)): name}
