"""Builds several layouts on several papers, and puts each result where it belongs."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import printkit
from printkit.cli import terminal
from printkit.core.problems import LayoutError, Problem, counted, mistake
from printkit.core.resources import packs
from printkit.core.rng import fresh_seed
from printkit.output.saving import make_folder, save
from printkit.pipeline import Result
from printkit.spec.load import locate

STANDARD_OUTPUT = Path("-")


class WrongUsage(Exception):
    pass


@dataclass
class Batch:
    writes: bool
    sources: list[str]
    sizes: list[str | None]
    output: Path | None
    out_dir: Path | None
    manifest: Path | None
    # Passed on to `printkit.build`.
    arguments: dict[str, Any]
    _told: set[str] = field(default_factory=set)

    @classmethod
    def from_flags(cls, writes: bool, **flags: Any) -> "Batch":
        sources = list(dict.fromkeys([*(packs() if flags.pop("all_packs") else ()), *flags.pop("sources")]))
        sizes = list(dict.fromkeys(flags.pop("sizes"))) or [None]
        if flags["seed"] == "random":
            # Picked here, so that every paper gets the same boards.
            flags["seed"] = fresh_seed()
        batch = cls(writes, sources, sizes, flags.pop("output"), flags.pop("out_dir"), flags.pop("manifest"), flags)
        batch._check_usage()
        return batch

    def _check_usage(self) -> None:
        if not self.sources:
            raise WrongUsage(f"Name a layout file or a pack ({', '.join(packs())}), or use --all.")
        for flag, path in (("-o", self.output), ("--manifest", self.manifest)):
            if path and len(self.sources) * len(self.sizes) > 1:
                raise WrongUsage(f"{flag} names one file, but this makes several. Build one, or use --out-dir.")
        if self.output and self.out_dir:
            raise WrongUsage("Give either -o or --out-dir.")
        if self.output and self.manifest and os.path.realpath(self.output) == os.path.realpath(self.manifest):
            raise WrongUsage("The PDF and the manifest cannot both go to the same place.")
        by_name: dict[str, str] = {}
        for source in self.sources if self.writes else ():
            if (other := by_name.setdefault(Path(source).stem.casefold(), source)) != source:
                raise WrongUsage(f"'{other}' and '{source}' would be written to the same file. Rename one.")

    def run(self) -> bool:
        """Whether all went well. One failure does not stop the others."""
        succeeded = True
        for source in self.sources:
            for size in self.sizes:
                try:
                    with terminal.ProgressBar() as progress:
                        result = printkit.build(source, size, progress=progress, **self.arguments)
                    terminal.warn(self._untold(result.warnings))
                    self._deliver(source, result)
                except LayoutError as error:
                    succeeded = False
                    if problems := self._untold(list(error.problems)):
                        terminal.report(LayoutError(problems))
        return succeeded

    def _untold(self, problems: list[Problem]) -> list[Problem]:
        """Most problems are the same on every paper."""
        new = [problem for problem in problems if str(problem) not in self._told]
        self._told.update(map(str, new))
        return new

    def _deliver(self, source: str, result: Result) -> None:
        path = self.output or (self.out_dir or Path()) / f"{result.name}-{result.size}.pdf"
        files = {path: result.pdf} if self.writes else {}
        if self.manifest:
            files[self.manifest] = terminal.as_json(result.manifest, indent=None)
        piped = files.pop(STANDARD_OUTPUT, None)
        if self.writes:
            for file in files:
                if os.path.realpath(file) == os.path.realpath(locate(source)):
                    raise mistake(f"'{file}' is the layout itself", hint="choose another name for the output")
            if self.out_dir:
                make_folder(self.out_dir)
            save(files)
        if piped:
            terminal.write(piped)
        name = "standard output" if path == STANDARD_OUTPUT else str(path)
        terminal.say(f"{name if self.writes else f'{source} is fine'}: {_summary(result)}")


def _summary(result: Result) -> str:
    more = " (for new boards, add --seed random)" if result.is_random else ""
    return f"{counted(result.pages, 'page')}, {result.size.title()}, seed {result.seed}{more}"
