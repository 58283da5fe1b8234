"""Defines the commands. Each imports only what it needs, so that `--help` is quick."""

import gc
import os
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from printkit import LayoutError, __version__
from printkit.cli import options, stopping, streams, terminal, windows
from printkit.core.problems import counted, mistake, suggest
from printkit.core.resources import CALIBRATION, PICTURE_SHEET, STARTER, examples, files_with, has_own_folder, packs
from printkit.settings import SETTINGS, Settings


class WithHelp(click.Command):
    """Handles a failed write of `--help` or `--version` like any other failed write to standard output."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with streams.writing_results():
            return super().parse_args(ctx, args)


class Commands(WithHelp, click.Group):
    """Runs a command, and turns a LayoutError into a message and the exit code 1."""

    command_class = WithHelp

    def main(self, args: Sequence[str] | None = None, *more: Any, **keywords: Any) -> Any:
        streams.prepare_streams()
        # Click expands nothing in arguments that it is handed.
        typed = [windows.with_home_folder(each) for each in (sys.argv[1:] if args is None else args)]
        return super().main(typed, *more, **keywords)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LayoutError as error:
            terminal.print_error(error)
            ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="printkit", message="%(prog)s %(version)s")
def main() -> None:
    """Printable games for the classroom. Start with:

    \b
      printkit list
      printkit build wall-off --size letter
      printkit serve
    """


def _run_batch(writes: bool, flags: dict[str, Any]) -> None:
    from printkit.cli.batch import Batch, WrongUsage
    from printkit.cli.watch import watch
    from printkit.output.saving import discard_unfinished

    stopping.clean_ups.add(discard_unfinished)
    try:
        batch = Batch.from_flags(writes, **flags)
        if not batch.watches:
            # The process ends soon, so it can collect garbage more rarely than one that watches or serves.
            gc.set_threshold(1_000_000)
        succeeded = watch(batch) if batch.watches else batch.run()
    except WrongUsage as error:
        raise click.UsageError(str(error)) from None
    sys.exit(0 if succeeded else 1)


@main.command()
@options.of_build
def build(**flags: Any) -> None:
    """Write a PDF for each pack or layout file."""
    _run_batch(True, flags)


@main.command()
@options.of_build
def check(**flags: Any) -> None:
    """Do all that build does, but write no file."""
    _run_batch(False, flags)


@main.command()
@options.of_playtest
def playtest(source: str, as_json: bool, strict: bool, **flags: Any) -> None:
    """Say how long a game takes, and whether it is fair."""
    import printkit
    from printkit.cli.report import in_words

    with terminal.ProgressBar() as progress:
        report = printkit.playtest(source, progress=progress, **flags)
    terminal.print_warnings(report.warnings)
    if as_json:
        terminal.write_stdout(terminal.as_json(report.data))
    else:
        terminal.print_stdout(in_words(report, with_histogram=sys.stdout.isatty()))
    if strict and report.warnings:
        raise terminal.strict_error(source, report.warnings)


@main.command()
@options.of_calibrate
def calibrate(**flags: Any) -> None:
    """Write a two-sided sheet from which to read --back-offset."""
    _run_batch(True, flags | {"sources": [str(CALIBRATION)]})


@main.command()
@options.of_pictures
def pictures(words: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    """Write a sheet of the pictures for some words, or of all pictures."""
    from printkit.activities.picture_sheet.picture_sheet import typed_words
    from printkit.pictures.library.table import all_pictures
    from printkit.pictures.library.words import library_language, pictures_of

    text, language = "\n".join(words), library_language(flags["language"] or "")
    if not as_json:
        chosen = {"words": text, "pictures": language or "auto"}
        _run_batch(True, flags | {"sources": [str(PICTURE_SHEET)], "options": chosen})
    if flags["output"]:
        raise click.UsageError("Give either --json or -o.")
    typed = typed_words(text)
    found = pictures_of(typed, language or "auto") if typed else all_pictures()
    typed = typed or [picture.word(language or "en") for picture in all_pictures()]
    described = [
        {"word": word, "picture": picture and picture.name, "emoji": picture and picture.emoji}
        for word, picture in zip(typed, found, strict=True)
    ]
    terminal.write_stdout(terminal.as_json(described))


@main.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8421, metavar="N", help="Default: 8421. 0 picks a free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--time-limit", type=click.IntRange(min=1), default=120, metavar="SECONDS", help="For one build. Default: 120."
)
def serve(port: int, no_browser: bool, time_limit: int) -> None:
    """Pick, preview and print in the browser."""
    import webbrowser

    from printkit.web.server import listening

    with listening(port, time_limit) as (address, run), stopping.terminated_as_by_ctrl_c():
        terminal.print_status(f"printkit is at {address} (Ctrl-C stops it)")
        if not no_browser:
            # This needs a thread, since `webbrowser.open` blocks if the only browser is a text browser.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        run()


@main.command("list")
@click.option("--json", "as_json", is_flag=True, help="As JSON.")
def list_packs(as_json: bool) -> None:
    """Show the bundled packs, their options and their sections."""
    from printkit.catalog import describe_packs

    if as_json:
        terminal.write_stdout(terminal.as_json(describe_packs()))
    else:
        terminal.print_stdout("\n\n".join(map(terminal.pack_summary, describe_packs())))


@main.command()
@click.argument("file", type=options.FILE)
@click.option("--from", "start", metavar="NAME", help="Copy this pack or example in place of the starter.")
def new(file: Path, start: str | None) -> None:
    """Write a layout to edit. An example that has a folder is copied to a folder."""
    from printkit.output.saving import discard_unfinished, make_folder, save

    stopping.clean_ups.add(discard_unfinished)
    starts = packs() | examples()
    if start is not None and start not in starts:
        raise mistake(f"there is no pack or example named '{start}'", hint=suggest(start, starts, "packs and examples"))
    layout = starts[start] if start else STARTER
    if has_own_folder(layout):
        # Its layouts name each other, so they keep their names.
        file = file.with_suffix("") if file.suffix.lower() in (".yaml", ".yml") else file
        copies = {file / path.relative_to(layout.parent): path for path in layout.parent.rglob("*.*")}
    else:
        copies = {file: layout} | {file.parent / name: path for name, path in files_with(layout).items()}
    if taken := next(filter(os.path.lexists, (file, *copies)), None):
        raise mistake(f"'{taken}' already exists", hint="choose another name or folder, or delete it first")
    if has_own_folder(layout):
        for folder in {target.parent for target in copies}:
            make_folder(folder)
    save((target, path.read_bytes()) for target, path in copies.items())
    shown = f"./{file}" if str(file) in packs() else f'"{file}"' if " " in str(file) else file
    terminal.print_status(f"{file}: edit it, then run: printkit build {shown}")


@main.command()
@options.of_translate
def translate(source: str, language: str) -> None:
    """Write or update NAME.CODE.po, to fill in with Poedit or a text editor."""
    from printkit import loading, translating
    from printkit.output.saving import discard_unfinished, save

    stopping.clean_ups.add(discard_unfinished)
    is_calibration = source == CALIBRATION.stem and not os.path.lexists(source)
    with loading.loaded(CALIBRATION if is_calibration else source, None, Settings()) as loaded:
        path, catalog = translating.run(loaded, SETTINGS["language"].read(language))
    save([(path, catalog.content)])
    command = "calibrate" if is_calibration else f'build "{source}"' if " " in source else f"build {source}"
    terminal.print_status(
        f"{path}: {counted(catalog.texts, 'text')}, {catalog.untranslated:,} still to translate. "
        f"Edit it, then run: printkit {command} --language {language}"
    )


@main.command()
def schema() -> None:
    """Print the JSON Schema of the layout format, for editors."""
    from printkit.block.kinds import KINDS, class_of, extended_layout
    from printkit.spec.schema import layout_schema

    terminal.write_stdout(terminal.as_json(layout_schema(extended_layout(), {kind: class_of(kind) for kind in KINDS})))
