"""Finds PDFs that are left over from a layout that was renamed or deleted."""

from collections.abc import Collection, Iterable
from pathlib import Path

from printkit.spec.papers import parse_paper


def orphans_in(folder: Path, layouts: Iterable[str]) -> list[Path]:
    """Returns the PDFs in a folder that none of the layouts makes, on any paper or with any choice of sections."""
    names = {Path(layout).stem.casefold() for layout in layouts}
    pdfs = (path for path in folder.glob("[!.]*") if path.suffix.lower() == ".pdf")
    return sorted(path for path in pdfs if not _is_output_of(path, names))


def _is_output_of(pdf: Path, names: Collection[str]) -> bool:
    stem = pdf.stem.casefold()
    endings = (stem.removeprefix(f"{name}-") for name in names if stem.startswith(f"{name}-"))
    return any(_is_paper(ending.partition("-")[0]) for ending in endings)


def _is_paper(text: str) -> bool:
    try:
        return parse_paper(text) == text
    except ValueError:
        return False
