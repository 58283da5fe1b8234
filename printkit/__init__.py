"""printkit turns YAML layouts into PDFs for the classroom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.core.problems import LayoutError, Problem

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from printkit.pipeline import Progress, Result
    from printkit.spec.load import PackOrPath

__version__ = "0.1.0"
__all__ = ["LayoutError", "Problem", "__version__", "build"]


def build(
    pack_or_path: PackOrPath,
    size: str | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    include: Sequence[str] = (),
    only: Sequence[str] = (),
    progress: Progress | None = None,
) -> Result:
    """Build a bundled pack or a layout file. Nothing is written or printed.

    The arguments are the command line's options; `options` is `--set` and `include` is `--with`.
    The result has `.pdf`, `.manifest` and `.warnings`. A mistake in the input raises LayoutError.
    """
    # Imported here so that `import printkit` and `printkit --help` stay quick.
    from printkit import pipeline
    from printkit.plan import Choices
    from printkit.spec.load import load

    choices = Choices(
        seed=None if seed is None else str(seed),
        options={name: str(value) for name, value in (options or {}).items()},
        include=_listed(include),
        only=_listed(only),
    )
    return pipeline.run(load(pack_or_path), size, choices, progress)


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names
