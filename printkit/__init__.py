"""printkit turns YAML layouts into PDFs for the classroom."""

from __future__ import annotations

# Nothing is imported here, not even `typing`: until the command line has started, Ctrl-C would show a traceback.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from printkit.arguments import GivenData
    from printkit.core.problems import LayoutError, Problem
    from printkit.draw.pen import Progress
    from printkit.playtesting import Report
    from printkit.result import Result
    from printkit.spec.load import PackOrPath

__version__ = "0.1.0"
__all__ = ["LayoutError", "Problem", "__version__", "build", "playtest"]


def __getattr__(name: str) -> object:
    if name not in ("LayoutError", "Problem"):
        raise AttributeError(f"module 'printkit' has no attribute '{name}'")
    from printkit.core import problems

    return getattr(problems, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def build(
    pack_or_path: PackOrPath,
    size: str | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    include: Sequence[str] = (),
    only: Sequence[str] = (),
    data: GivenData | None = None,
    facts: str | None = None,
    names: PackOrPath | None = None,
    name_columns: str | int | Sequence[str | int] = (),
    copies: int = 1,
    fonts: Sequence[PackOrPath] = (),
    ink: str = "color",
    duplex: str = "long",
    back_offset: str | tuple[float, float] = (0, 0),
    reverse_backs: bool = False,
    poster: str | None = None,
    poster_boards: bool = False,
    booklet: bool = False,
    language: str | None = None,
    large_print: bool = False,
    files: Mapping[str, bytes] | None = None,
    progress: Progress | None = None,
) -> Result:
    """Build a bundled pack, a layout file, or a zip of a layout and its files. Nothing is written or printed.

    The arguments are the command line's options; `options` is `--set` and `include` is `--with`.
    With `files`, every file but a pack is taken from that mapping by name, and none from the disk.
    The result has `.pdf`, `.manifest` and `.warnings`. A mistake in the input raises LayoutError.
    """
    # Imported here so that `import printkit` and `printkit --help` stay quick.
    from printkit import arguments, pipeline

    choices = arguments.choices(seed, options, include, only, data, copies, fonts, language, facts, names, name_columns)
    setup = arguments.setup(size, ink, duplex, back_offset, reverse_backs, poster, booklet, large_print, poster_boards)
    with arguments.loaded(pack_or_path, files, choices) as source:
        return pipeline.run(source, arguments.with_zipped(choices, source), setup, progress)


def playtest(
    pack_or_path: PackOrPath,
    players: int | None = None,
    games: int | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    only: Sequence[str] = (),
    data: GivenData | None = None,
    facts: str | None = None,
    files: Mapping[str, bytes] | None = None,
    progress: Progress | None = None,
    careful: bool = False,
) -> Report:
    """Play a layout's game. The result has `.data`, as `printkit playtest --json` prints it, and `.warnings`."""
    from printkit import arguments, playtesting

    choices = arguments.choices(seed, options, only=only, data=data, facts=facts)
    with arguments.loaded(pack_or_path, files, choices) as source:
        return playtesting.run(source, arguments.with_zipped(choices, source), players, games, progress, careful)
