"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from printkit.core.geometry import PAPERS

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)


def _settings(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"write NAME=VALUE, as in small=2, not '{pair}'")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


size = click.option(
    "--size",
    "sizes",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    metavar="PAPER",
    multiple=True,
    envvar="PRINTKIT_SIZE",
    show_envvar=True,
    help=f"{', '.join(PAPERS)}. Repeatable. Default: the layout's, or a4.",
)
output = click.option("-o", "--output", type=FILE, help="Default: NAME-SIZE.pdf. '-' is standard output.")
seed = click.option("--seed", help="Chooses the random content; 'random' picks a seed. Default: the layout's.")
settings = click.option(
    "--set", "options", metavar="NAME=VALUE", multiple=True, callback=_settings, help="An option of the layout."
)

BUILD = [
    click.argument("sources", metavar="PACK|FILE...", nargs=-1),
    size,
    output,
    seed,
    settings,
    click.option("--with", "include", metavar="SECTION", multiple=True, help="Add an optional section."),
    click.option("--only", metavar="SECTION", multiple=True, help="Print just this section."),
    click.option("--all", "all_packs", is_flag=True, help="Every bundled pack."),
    click.option("--out-dir", type=FILE, metavar="DIR", help="The folder for the files; made if missing."),
    click.option("--manifest", type=FILE, help="Also write what is on each page, as JSON. '-' is standard output."),
]


def of_build(command: Command) -> Command:
    for option in reversed(BUILD):
        command = option(command)
    return command
