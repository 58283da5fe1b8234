"""Defines `printkit.build` and `printkit.playtest`, whose arguments are the settings that `settings.py` declares."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, cast

from printkit.settings import SETTINGS, Settings
from printkit.spec.setting_kinds import GivenPath, Setting

# Each function imports the stages that it runs, so that a playtest does not load the PDF library.
if TYPE_CHECKING:
    from printkit.play.report import Report
    from printkit.result import Result

Arguments = ParamSpec("Arguments")
PLAYTEST_SETTINGS = [setting for setting in SETTINGS.values() if setting.in_playtest]


@dataclass(frozen=True, kw_only=True)
class BuildArguments(Settings):
    """Declares, for type checkers, the arguments that `build` takes after the layout."""

    files: Mapping[str, bytes] | None = None
    progress: Callable[[int, int], None] | None = None


class BuildFunction(Protocol[Arguments]):
    def __call__(self, pack_or_path: GivenPath, *args: Arguments.args, **kwargs: Arguments.kwargs) -> "Result": ...


def _typed_like(declared: Callable[Arguments, object]) -> Callable[[Callable[..., "Result"]], BuildFunction[Arguments]]:
    """Tells type checkers that the decorated function takes a layout, and then the arguments of `declared`."""
    return lambda function: cast(BuildFunction[Arguments], function)


@_typed_like(BuildArguments)
def build(
    pack_or_path: GivenPath,
    size: str | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    files: Mapping[str, bytes] | None = None,
    progress: Callable[[int, int], None] | None = None,
    **settings: Any,
) -> "Result":
    """Builds a bundled pack, a layout file, or a zip of a layout and its files. Nothing is written or printed.

    With `files`, every file but a pack is taken from that mapping by name, and none from the disk.
    The result has `.pdf`, `.manifest` and `.warnings`. A mistake in the input raises LayoutError.
    """
    from printkit import loading, pipeline

    given = Settings(size, seed, options, **settings)
    with loading.loaded(pack_or_path, files, given) as source:
        chosen = loading.with_zip_settings(given, source)
        return pipeline.run(source, loading.choices(chosen), loading.setup(chosen), progress)


def playtest(
    pack_or_path: GivenPath,
    players: int | None = None,
    games: int | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    files: Mapping[str, bytes] | None = None,
    progress: Callable[[int, int], None] | None = None,
    careful: bool = False,
    **settings: Any,
) -> "Report":
    """Plays a layout's game. The result has `.data`, as `printkit playtest --json` prints it, and `.warnings`."""
    from printkit import loading, playtesting

    if unknown := settings.keys() - {setting.name for setting in PLAYTEST_SETTINGS}:
        raise TypeError(f"playtest() got an unexpected keyword argument {min(unknown)!r}")
    given = Settings(None, seed, options, **settings)
    with loading.loaded(pack_or_path, files, given) as source:
        chosen = loading.choices(loading.with_zip_settings(given, source))
        return playtesting.run(source, chosen, players, games, progress, careful)


def _document(function: Any, settings: Iterable[Setting[Any, Any]]) -> None:
    """Lists the settings in a function's signature and docstring, for `help()`, in place of its `**settings`."""
    signature = inspect.signature(function)
    parameters = {name: each for name, each in signature.parameters.items() if each.kind != each.VAR_KEYWORD}
    lines = [inspect.getdoc(function) or "", "", "These arguments are the command line's options:"]
    for setting in settings:
        by_keyword = inspect.Parameter(setting.name, inspect.Parameter.KEYWORD_ONLY, default=setting.default)
        parameters.setdefault(setting.name, by_keyword)
        lines.append(f"    {setting.name} (--{setting.flag}): {setting.help}")
    function.__signature__ = signature.replace(parameters=list(parameters.values()))
    function.__doc__ = "\n".join(lines)


_document(build, SETTINGS.values())
_document(playtest, PLAYTEST_SETTINGS)
