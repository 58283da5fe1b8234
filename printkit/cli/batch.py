"""Builds several layouts on several papers, and writes or checks the output files."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any

import printkit
from printkit.cli import terminal
from printkit.core.problems import LayoutError, Place, Problem, counted, mistake
from printkit.core.resources import packs
from printkit.core.rng import fresh_seed
from printkit.output.compare import is_same
from printkit.output.png import pngs
from printkit.output.saving import make_folder, save
from printkit.result import Result

STANDARD_OUTPUT = Path("-")
USUAL_DPI = 150


class WrongUsage(Exception):
    """The flags cannot be used together. The command line shows the text with its usage."""


def layouts_in(folder: Path) -> list[str]:
    return sorted(str(path) for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))


@dataclass
class Batch:
    """Holds the layouts, papers and flags of one `build` or `check` command, and runs its builds."""

    # This is true for `build`, and false for `check`.
    writes: bool
    # These are the packs, files and folders that the user named.
    given: list[str]
    sizes: list[str | None]
    # These are passed on to `printkit.build`.
    arguments: dict[str, Any]
    output: Path | None = None
    out_dir: Path | None = None
    manifest: Path | None = None
    format: str | None = None
    dpi: int | None = None
    each_card: bool = False
    # This is `--check`, which compares the output with the existing files and writes nothing.
    compares: bool = False
    watches: bool = False
    strict: bool = False
    # The last run asked for these files, so `--watch` watches them.
    used: list[Path] = field(default_factory=list)
    _reported: set[str] = field(default_factory=set)

    @classmethod
    def from_flags(cls, writes: bool, **flags: Any) -> "Batch":
        given = [*(packs() if flags.pop("all_packs", False) else ()), *flags.pop("sources")]
        sizes = list(dict.fromkeys(flags.pop("size"))) or [None]
        if flags.get("seed") == "random":
            # The seed is picked here, so that every paper gets the same boards.
            flags["seed"] = fresh_seed()
        own = {each.name: flags.pop(each.name) for each in fields(cls) if each.name in flags}
        batch = cls(writes, given, sizes, flags, **own)
        batch.format = batch.format or ("png" if batch.output and batch.output.suffix.lower() == ".png" else "pdf")
        batch._check_usage()
        return batch

    def _sources(self) -> list[str]:
        """Returns the layouts to build, with each folder replaced by its layouts.

        A folder with no layouts stays in the list, so that building it reports an error.
        """
        folders = {name: layouts_in(Path(name)) for name in self.given if name not in packs() and os.path.isdir(name)}  # noqa: PTH112
        return list(dict.fromkeys(source for name in self.given for source in folders.get(name) or [name]))

    def _check_usage(self) -> None:
        sources = self._sources()
        if not sources:
            raise WrongUsage(f"Name a layout file or a pack ({', '.join(packs())}), or use --all.")
        for flag, path in (("-o", self.output), ("--manifest", self.manifest)):
            if path and len(sources) * len(self.sizes) > 1:
                raise WrongUsage(f"{flag} names one file, but this makes several. Build one, or use --out-dir.")
            if path == STANDARD_OUTPUT and (self.compares or self.watches):
                raise WrongUsage(f"--check and --watch need files, so {flag} cannot be standard output.")
        if self.output and self.out_dir:
            raise WrongUsage("Give either -o or --out-dir.")
        if self.output and self.manifest and os.path.realpath(self.output) == os.path.realpath(self.manifest):
            raise WrongUsage("The PDF and the manifest cannot both go to the same place.")
        if self.arguments.get("booklet") and self.arguments["poster"]:
            raise WrongUsage("Give either --booklet or --poster.")
        if self.arguments.get("poster_boards") and not self.arguments["poster"]:
            raise WrongUsage("--poster-boards is for --poster, as in --poster 2x2 --poster-boards.")
        if self.arguments.get("names") and self.arguments["copies"] > 1:
            raise WrongUsage("Give either --names or --copies. The names make a copy for each pupil.")
        if self.dpi and self.format != "png":
            raise WrongUsage("--dpi is for --format png.")
        if self.each_card and self.format != "png":
            raise WrongUsage("--each-card is for --format png.")
        if self.each_card and self.output == STANDARD_OUTPUT:
            raise WrongUsage("The files of --each-card cannot go to standard output. Use --out-dir.")
        if self.arguments.get("reverse_backs") and self.arguments["duplex"] != "manual":
            raise WrongUsage("--reverse-backs is for --duplex manual.")
        by_name: dict[str, str] = {}
        for source in sources if self.writes else ():
            if (other := by_name.setdefault(Path(source).stem.casefold(), source)) != source:
                raise WrongUsage(f"'{other}' and '{source}' would be written to the same file. Rename one.")

    def run(self) -> bool:
        """Builds every layout on every paper, and says whether all succeeded. A failure does not stop the others."""
        succeeded, self.used, self._reported = True, [], set()
        for source in self._sources():
            for size in self.sizes:
                try:
                    with terminal.ProgressBar() as progress:
                        result = printkit.build(source, size, progress=progress, **self.arguments)
                    self.used += result.files
                    terminal.print_warnings(self._unreported(result.warnings))
                    if self.strict and result.warnings:
                        raise terminal.strict_error(source, result.warnings)
                    self._deliver(source, result)
                except LayoutError as error:
                    succeeded = False
                    self.used += error.files
                    if problems := self._unreported(list(error.problems)):
                        terminal.print_error(LayoutError(problems))
        if self.compares and not self.output:
            self._report_orphans()
        return succeeded

    def _report_orphans(self) -> None:
        """Prints a note for each PDF in the output folder that no layout makes.

        The packs and the layouts in the same folders also count, even if they were not checked.
        """
        from printkit.cli.orphans import orphans_in

        folder, sources = self.out_dir or Path(), self._sources()
        folders = {folder, *(Path(source).parent for source in sources if source not in packs())}
        for path in orphans_in(folder, [*sources, *packs(), *(name for each in folders for name in layouts_in(each))]):
            terminal.print_status(f"note: none of these layouts makes {path}; delete it if it is left over")

    def _unreported(self, problems: list[Problem]) -> list[Problem]:
        """Returns the problems that were not reported before, since most are the same on every paper."""
        new = [problem for problem in problems if str(problem) not in self._reported]
        self._reported.update(map(str, new))
        return new

    def _deliver(self, source: str, result: Result) -> None:
        """Writes or compares the files of one result, and prints a line about them."""
        if self.each_card and not result.card_files.names:
            hint = "leave out --each-card to get a PNG of each page, or print a section with a 'cards' block"
            raise mistake("--each-card needs cards, and this build has no deck of them", Place(source), hint)
        paths = self._paths(result)
        summary = f"{counted(len(paths), 'side')} of cards, seed {result.seed}" if self.each_card else _summary(result)
        name = (
            "standard output"
            if paths[0] == STANDARD_OUTPUT
            else " to ".join(map(str, dict.fromkeys((paths[0], paths[-1]))))
        )
        if problem := self._leftover(result, paths):
            if self.compares or self.strict:
                raise LayoutError([problem])
            terminal.print_warnings([problem._replace(severity="warning")])
        if self.compares:
            _check_current(self._contents(paths, result))
            terminal.print_status(f"{name} is current: {summary}")
            return
        if self.writes:
            inputs = {os.path.realpath(file) for file in result.files}
            for path in [*paths, *filter(None, [self.manifest])]:
                if os.path.realpath(path) in inputs:
                    raise mistake(
                        f"'{path}' is one of the layout's own files", hint="choose another name for the output"
                    )
            if self.out_dir:
                make_folder(self.out_dir)
            save(each for each in self._contents(paths, result) if each[0] != STANDARD_OUTPUT)
        if self.manifest == STANDARD_OUTPUT:
            terminal.write_stdout(terminal.as_json(result.manifest, indent=None))
        elif self.writes and paths[0] == STANDARD_OUTPUT:
            terminal.write_stdout(next(self._contents(paths, result))[1])
        advice = "" if self.each_card else _advice(result)
        terminal.print_status(f"{name if self.writes else f'{source} is fine'}: {summary}{advice}")
        if self.each_card and (credit := result.card_files.credit):
            terminal.print_status(f'note: no credit is printed on the cards, so share them with "Pictures: {credit}"')

    def _leftover(self, result: Result, paths: list[Path]) -> Problem | None:
        """Returns a problem if an earlier build has left PNG files that look like a part of this one."""
        if self.each_card:
            if cards := _leftover_cards(self._stem(result), paths):
                hint = f"delete it and {counted(len(cards) - 1, 'more such file')}" if cards[1:] else "delete it"
                return Problem("this card is left over from an earlier build", Place(str(cards[0])), hint)
        elif self.format == "png" and paths[0] != self.output and (page := _leftover_page(paths)):
            hint = "delete it and the pages after it"
            return Problem("this page is left over from a longer build", Place(str(page)), hint)
        return None

    def _stem(self, result: Result) -> Path:
        """Returns the path with which the names of all files start."""
        if self.output:
            return self.output.parent / self.output.stem
        return (self.out_dir or Path()) / f"{result.name}-{result.name_ending}"

    def _paths(self, result: Result) -> list[Path]:
        stem = self._stem(result)
        if self.each_card:
            return [Path(f"{stem}-{name}") for name in result.card_files.names]
        if self.format == "pdf" or (self.output and result.pages == 1):
            return [self.output or Path(f"{stem}.pdf")]
        if self.output == STANDARD_OUTPUT:
            raise WrongUsage(f"{result.pages} PNG files cannot all go to standard output. Use --out-dir.")
        return [Path(f"{stem}-{page:0{max(2, len(str(result.pages)))}}.png") for page in range(1, result.pages + 1)]

    def _contents(self, paths: list[Path], result: Result) -> Iterator[tuple[Path, bytes]]:
        pictures = result.card_files.pngs if self.each_card else partial(pngs, result.pdf)
        contents = pictures(self.dpi or USUAL_DPI) if self.format == "png" else [result.pdf]
        with terminal.ProgressBar() as progress:
            for done, each in enumerate(zip(paths, contents, strict=True)):
                progress(done, len(paths))
                yield each
        if self.manifest:
            yield self.manifest, terminal.as_json(result.manifest, indent=None)


def _leftover_page(pages: list[Path]) -> Path | None:
    """Returns the PNG file that follows the last page, if an earlier and longer build has left one."""
    following = pages[-1].with_stem(f"{pages[-1].stem.rpartition('-')[0]}-{len(pages) + 1:02}")
    return following if os.path.exists(following) else None  # noqa: PTH110


def _leftover_cards(stem: Path, cards: list[Path]) -> list[Path]:
    pattern = re.compile(rf"{re.escape(stem.name)}-\d{{3,}}-.+-(front|back)\.png")
    return sorted({path for path in stem.parent.glob("*.png") if pattern.fullmatch(path.name)} - {*cards})


def _check_current(files: Iterator[tuple[Path, bytes]]) -> None:
    problems = []
    for path, content in files:
        try:
            state = "" if is_same(path.read_bytes(), content) else "stale"
        except OSError:
            state = "missing"
        if state:
            problems.append(Problem(f"this file is {state}", Place(str(path)), "run the same command without --check"))
    if problems:
        raise LayoutError(problems)


def _summary(result: Result) -> str:
    paper = result.size.title() if result.size[0].isalpha() else result.size
    return f"{counted(result.pages, 'page')}, {paper}, seed {result.seed}"


def _advice(result: Result) -> str:
    tips = [f"{counted(result.sheets, 'sheet')} of paper"]
    tips += [f"for new {result.random_content}, add --seed random"] if result.random_content else []
    tips += [result.how_to_print] if result.how_to_print else []
    return f" ({'; '.join(tips)})"
