"""The options that several commands share."""

from collections.abc import Callable
from functools import partial, reduce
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


def _checked(parser: str, context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """By the API's own parser, so that a bad value is wrong usage."""
    from printkit import arguments

    try:
        if text is not None:
            getattr(arguments, parser)(text.strip())
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return text


def _papers(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> list[str]:
    if all(text in PAPERS for text in texts):
        return list(texts)
    from printkit.spec.papers import parse_paper

    papers = []
    for text in texts:
        try:
            papers.append(parse_paper(text.strip()))
        except ValueError as error:
            raise click.BadParameter(f"'{text}' is no paper: {error}") from None
    return papers


size = click.option(
    "--size",
    "sizes",
    callback=_papers,
    metavar="PAPER",
    multiple=True,
    envvar="PRINTKIT_SIZE",
    show_envvar=True,
    help=f"{', '.join(PAPERS)}, or such as 148x105mm. Repeatable. Default: the layout's, or a4.",
)
output = click.option(
    "-o",
    "--output",
    type=FILE,
    help="Default: NAME-SIZE.pdf, with large-print and the sections of --only after SIZE. '-' is standard output.",
)
seed = click.option("--seed", help="Chooses the random content; 'random' picks a seed. Default: the layout's.")
settings = click.option(
    "--set", "options", metavar="NAME=VALUE", multiple=True, callback=_settings, help="An option of the layout."
)

strict = click.option("--strict", is_flag=True, help="Fail if there is any warning.")
only = click.option("--only", metavar="SECTION", multiple=True, help="Just this section. Repeatable.")
data = click.option(
    "--data",
    type=click.Path(readable=False),
    metavar="[NAME=]FILE",
    multiple=True,
    help="Your list: CSV, TSV, TXT, XLSX, ODS or DOCX. NAME is one of the layout's lists. Repeatable.",
)
facts = click.option(
    "--facts",
    metavar="FACTS",
    callback=partial(_checked, "check_facts"),
    help="Arithmetic in place of a list: times:2,5,10, divide:2..9, add:20 or subtract:20.",
)
back_offset = click.option(
    "--back-offset",
    metavar="X,Y",
    default="0,0",
    envvar="PRINTKIT_BACK_OFFSET",
    show_envvar=True,
    callback=partial(_checked, "parse_offset"),
    help="Move the backs right and down, in mm. 'printkit calibrate' measures it.",
)


def _language(help: str, required: bool = False) -> Callable[[Command], Command]:
    return click.option(
        "--language",
        metavar="CODE",
        required=required,
        envvar="PRINTKIT_LANGUAGE",
        show_envvar=True,
        callback=partial(_checked, "parse_code"),
        help=help,
    )


language = _language("Print a translation, such as es, fr, de or es-MX. Default: the layout's language.")


def _duplex(*ways: str) -> Callable[[Command], Command]:
    choice = click.Choice(ways, case_sensitive=False)
    return click.option("--duplex", type=choice, default="long", help="How backs meet fronts. Default: long.")


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda so_far, option: option(so_far), reversed(options), command)


of_build = _together(
    click.argument("sources", metavar="PACK|FILE|FOLDER...", nargs=-1),
    size,
    output,
    language,
    seed,
    settings,
    click.option("--with", "include", metavar="SECTION", multiple=True, help="Add an optional section."),
    only,
    data,
    facts,
    click.option("--names", type=FILE, help="A class list. Each pupil gets a copy with their name on it."),
    click.option(
        "--name-columns",
        metavar="COLUMNS",
        default="",
        help="The class list's columns that make a name: 2 or First,Last.",
    ),
    click.option(
        "--copies",
        type=click.IntRange(min=1),
        metavar="N",
        default=1,
        help="A class set: numbered copies, each with its own random content.",
    ),
    click.option("--font", "fonts", type=FILE, multiple=True, help="A font for characters that the bundled ones lack."),
    click.option(
        "--ink",
        type=click.Choice(["color", "gray", "outline", "colour", "grey"], case_sensitive=False),
        metavar="[color|gray|outline]",
        default="color",
        help="'outline' is black lines on white.",
    ),
    _duplex("long", "short", "manual", "fold"),
    click.option("--reverse-backs", is_flag=True, help="With --duplex manual: the last back comes first."),
    back_offset,
    click.option(
        "--poster",
        metavar="CxR",
        callback=partial(_checked, "parse_poster"),
        help="Enlarge each page over columns x rows of sheets.",
    ),
    click.option("--poster-boards", is_flag=True, help="With --poster: enlarge only the pages that have a board."),
    click.option("--booklet", is_flag=True, help="Two pages on each side of a sheet, to fold and staple."),
    click.option("--large-print", is_flag=True, help="Type of at least 18 pt and heavier lines, for the same game."),
    click.option(
        "--format", type=click.Choice(["pdf", "png"], case_sensitive=False), help="PNG writes a file for each page."
    ),
    click.option("--dpi", type=click.IntRange(10, 600), metavar="N", help="For PNG. Default: 150."),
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
    click.option("--careful", is_flag=True, help="In Wall Off!, also say how often a careful player wins."),
    seed,
    settings,
    only,
    data,
    facts,
    strict,
    click.option("--json", "as_json", is_flag=True, help="As JSON."),
)
of_calibrate = _together(size, output, language, _duplex("long", "short", "manual"), back_offset)
of_translate = _together(
    click.argument("source", metavar="PACK|FILE"), _language("The language to translate into, such as it.", True)
)
