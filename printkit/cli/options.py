"""Defines the commands' options. Those for a build's settings are made from their declarations in `settings.py`."""

from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from printkit.cli.windows import matching_paths
from printkit.settings import SETTINGS
from printkit.spec.setting_kinds import (
    ListFiles,
    OneOf,
    OptionValues,
    OverridableDefault,
    Parsed,
    Setting,
    Switch,
    WholeNumber,
)

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]
FILE = click.Path(path_type=Path, readable=False)


def option_for(setting: Setting[Any, Any], **changes: Any) -> Decorator:
    """Returns the Click option for a setting. `changes` override the arguments of `click.option`."""
    keywords: dict[str, Any] = {
        "help": f"{setting.help} Repeatable." if setting.is_repeatable else setting.help,
        "metavar": setting.metavar,
        "multiple": setting.is_repeatable,
        "envvar": setting.variable,
        "show_envvar": True,
    }
    return click.option(f"--{setting.flag}", setting.name, **keywords | _keywords_of_kind(setting) | changes)


def _keywords_of_kind(setting: Setting[Any, Any]) -> dict[str, Any]:
    match setting:
        case Switch():
            return {"is_flag": True}
        case WholeNumber():
            return {"type": click.IntRange(min=setting.low), "default": setting.default}
        case OneOf():
            choice = click.Choice([*setting.choices, *setting.spellings], case_sensitive=False)
            default = None if isinstance(setting.default, OverridableDefault) else setting.default
            return {"type": choice, "default": default, "metavar": f"[{'|'.join(setting.choices)}]"}
        case Parsed():
            return {"callback": partial(_checked, setting)}
        case OptionValues():
            return {"callback": _option_values}
        case ListFiles():
            # It stays text, since it may be NAME=FILE.
            return {"type": click.Path(readable=False)}
    return {"type": FILE} if setting.is_file else {}


def _checked(setting: Setting[Any, Any], context: click.Context, option: click.Parameter, text: str | None) -> Any:
    """Checks a value as the API will, so that a bad one is reported as a usage error. Returns the text unchanged."""
    if text is None:
        return setting.default
    try:
        setting.read(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return text


def _option_values(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"write NAME=VALUE, as in small=2, not '{pair}'")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


def _papers(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> list[str]:
    papers = []
    for text in texts:
        try:
            papers.append(SETTINGS["size"].read(text))
        except ValueError as error:
            raise click.BadParameter(f"'{text}' is no paper: {error}") from None
    return papers


def _sources(context: click.Context, argument: click.Parameter, patterns: tuple[str, ...]) -> list[str]:
    return matching_paths(patterns)


def _together(*options: Decorator) -> Callable[[Command], Command]:
    """Combines several option decorators into one."""
    return lambda command: reduce(lambda so_far, option: option(so_far), reversed(options), command)


# A build has one paper, but a command may make a build for each of several.
sizes = option_for(SETTINGS["size"], multiple=True, callback=_papers, help=f"{SETTINGS['size'].help} Repeatable.")
output = click.option(
    "-o",
    "--output",
    type=FILE,
    help="Default: NAME-SIZE.pdf, with such as large-print or reprint after SIZE. '-' is standard output.",
)
strict = click.option("--strict", is_flag=True, help="Fail if there is any warning.")

of_build = _together(
    click.argument("sources", metavar="PACK|FILE|FOLDER...", nargs=-1, callback=_sources),
    sizes,
    output,
    *(option_for(setting) for flag, setting in SETTINGS.items() if flag != "size"),
    click.option(
        "--format", type=click.Choice(["pdf", "png"], case_sensitive=False), help="PNG writes a file for each page."
    ),
    click.option("--dpi", type=click.IntRange(10, 600), metavar="N", help="For PNG. Default: 150."),
    click.option("--each-card", is_flag=True, help="For PNG: a file for each side of each card, with its bleed."),
    click.option("--all", "all_packs", is_flag=True, help="Every bundled pack."),
    click.option("--out-dir", type=FILE, metavar="DIR", help="The folder for the files; made if missing."),
    click.option("--manifest", type=FILE, help="Also write what is on each page, as JSON. '-' is standard output."),
    click.option("--check", "compares", is_flag=True, help="Write nothing, and fail if a file is stale or missing."),
    strict,
    click.option("--watch", "watches", is_flag=True, help="Build again whenever a file changes."),
)
of_playtest = _together(
    click.argument("source", metavar="PACK|FILE"),
    click.option(
        "--players",
        type=click.IntRange(min=1),
        metavar="N",
        help="Default: the game's least; 2 on a track; all cards in bingo.",
    ),
    click.option(
        "--games", type=click.IntRange(min=1), metavar="N", help="How many to simulate. Default: up to 20,000."
    ),
    click.option("--careful", is_flag=True, help="Also say how often a careful player wins, if the game has one."),
    *(option_for(setting) for setting in SETTINGS.values() if setting.in_playtest),
    strict,
    click.option("--json", "as_json", is_flag=True, help="As JSON."),
)
of_calibrate = _together(
    sizes,
    output,
    option_for(SETTINGS["language"]),
    # Folded cards need no calibration.
    option_for(SETTINGS["duplex"], type=click.Choice(["long", "short", "manual"], case_sensitive=False), metavar=None),
    option_for(SETTINGS["back-offset"]),
)
of_pictures = _together(
    click.argument("words", metavar="[WORD]...", nargs=-1),
    sizes,
    output,
    option_for(SETTINGS["ink"]),
    option_for(SETTINGS["language"], help="The language of the words. Default: the one that has the most of them."),
    click.option("--json", "as_json", is_flag=True, help="Print each word's picture as JSON, and write no sheet."),
)
of_translate = _together(
    click.argument("source", metavar="PACK|FILE"),
    option_for(SETTINGS["language"], required=True, help="The language to translate into, such as it."),
)
