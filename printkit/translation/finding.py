"""Finds the catalogs of one language: `NAME.CODE.po` beside a layout, and those that ship with printkit."""

from pathlib import Path

from printkit.core.files import Files, read_file
from printkit.core.resources import COMMAND_LAYOUTS, LAYOUTS, TRANSLATIONS
from printkit.spec.library import PACK_MARK
from printkit.spec.load import Source
from printkit.translation.catalog import Catalog, catalog_of
from printkit.translation.codes import fallbacks
from printkit.translation.po_file import LARGEST_CATALOG, read_po


class CatalogFinder:
    def __init__(self, source: Source, code: str) -> None:
        """Takes the layout that is being built, and the code of the language to find catalogs for."""
        self._source, self._code = source, code
        self._read: dict[Path, Catalog] = {}

    @property
    def has_found_any(self) -> bool:
        return bool(self._read)

    def bundled_layout(self, file: str) -> Path | None:
        """Returns the path of the layout that messages call `file`, or None if it does not ship with printkit."""
        if file.endswith(PACK_MARK):
            return LAYOUTS / f"{file.removesuffix(PACK_MARK)}.yaml"
        if self._source.is_pack and file == self._source.root.place.file:
            return LAYOUTS / file
        return next((path for path in COMMAND_LAYOUTS if file == str(path)), None)

    def own(self, file: str) -> list[Catalog]:
        """Returns the user's catalogs for a layout file, which lie beside that file.

        For a bundled pack, they lie beside the user's layout that is being built, or in the current folder.
        """
        stems = [Path(file)]
        if bundled := self.bundled_layout(file):
            top = self._source.root.place.file
            folders = [Path()] if self.bundled_layout(top) else [Path(top).parent, Path()]
            stems = [folder / bundled.name for folder in dict.fromkeys(folders)]
        return [catalog for stem in stems for catalog in self._beside(stem, self._source.files)]

    def bundled(self, file: str) -> list[Catalog]:
        """Returns the catalogs that ship with printkit for a layout file. A user's own layout has none."""
        layout = self.bundled_layout(file)
        return self._beside(TRANSLATIONS / layout.name, None) if layout else []

    def of_words(self) -> list[Catalog]:
        """Returns the bundled catalogs of printkit's own words, such as "Name" and "Page"."""
        return self._beside(TRANSLATIONS / "printkit", None)

    def _beside(self, layout: Path, files: Files | None) -> list[Catalog]:
        """Reads the catalogs that are named after a layout, from the most exact language code to the most general.

        `files` is None for catalogs that ship with printkit.
        """
        found = []
        for code in fallbacks(self._code):
            if path := next(filter(files.has if files else Path.exists, catalog_paths(layout, code)), None):
                if path not in self._read:
                    data = (files.read if files else read_file)(path, LARGEST_CATALOG)
                    self._read[path] = catalog_of(read_po(data, str(path)), code)
                found.append(self._read[path])
        return found


def catalog_paths(layout: Path, code: str) -> list[Path]:
    """Returns the paths that a catalog may have, with the usual one first. Poedit would write `es_MX`."""
    spellings = dict.fromkeys((code, code.replace("-", "_"), code.lower()))
    return [layout.with_name(f"{layout.stem}.{spelling}.po") for spelling in spellings]
