"""The stages of a build, in order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from printkit.core.geometry import PAPERS
from printkit.core.problems import Place, Problem, Problems, mistake
from printkit.impose.order import impose
from printkit.impose.sheet import Duplex, Setup, Sheet, Side
from printkit.output.manifest import describe_pages
from printkit.output.metadata import Properties
from printkit.output.pdf import write_pdf
from printkit.paginate import Page, paginate
from printkit.plan import Choices, Plan, make_plan
from printkit.spec.load import Source
from printkit.spec.tables.table import Table

MOST_RETRIES = 4
# Told the steps done and the steps in all.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Result:
    """A finished build."""

    pdf: bytes = field(repr=False)
    warnings: list[Problem]
    name: str
    title: str
    size: str
    seed: str
    # What another seed would change, such as "boards"; empty if nothing.
    random_content: str
    # All that the build read.
    files: list[Path]
    # The tables of its cards and bingo, as they were read from files.
    tables: list[Table] = field(repr=False)
    # Whether `playtest` has a game to play.
    is_playable: bool
    # Each section's name, and whether it is optional.
    sections: dict[str, bool]
    _duplex: Duplex
    _sheets: list[Sheet] = field(repr=False)

    @property
    def pages(self) -> int:
        return len(self._sheets)

    @property
    def page_sizes(self) -> list[tuple[float, float]]:
        return [(sheet.frame.width, sheet.frame.height) for sheet in self._sheets]

    def pages_with(self, side: Side) -> list[int]:
        """The numbers of the PDF's pages that are the fronts or the backs of two-sided cards."""
        return [number for number, sheet in enumerate(self._sheets, 1) if sheet.side == side]

    @property
    def how_to_print(self) -> str:
        """Empty unless it has two-sided cards."""
        fronts, backs = self.pages_with("front"), self.pages_with("back")
        if self._duplex != "manual" or not backs:
            return f"print on both sides, flipping on the {self._duplex} edge" if backs else ""
        first, second, last = (
            f"pages {span[0]}-{span[-1]}" if span[1:] else f"page {span[0]}"
            for span in (range(1, backs[0]), fronts, backs)
        )
        return f"print {first} on one side, put {second} back in, and print {last}"

    @cached_property
    def manifest(self) -> dict[str, Any]:
        heading = {"version": 1, "title": self.title, "size": self.size, "seed": self.seed}
        return heading | {"pages": describe_pages(self._sheets)}


def run(source: Source, choices: Choices, setup: Setup, progress: Progress | None = None) -> Result:
    plan, sheets = _lay_out(source, choices, setup, progress)
    # A block that names a page was given a guess. If that was wrong, once more with the real numbers.
    for _ in range(MOST_RETRIES):
        starts = {sheet.section: sheet.number for sheet in reversed(sheets) if sheet.copy == 1}
        if starts == plan.starts or not plan.names_pages:
            break
        plan, sheets = _lay_out(source, replace(choices, seed=plan.seed), setup, progress, starts)
    else:
        hint = "make a little more room on the page that gives them"
        raise mistake("the page numbers change the pages that they count", Place(plan.layout.place().file), hint)
    layout, problems = plan.layout, plan.job.problems
    pdf = write_pdf(sheets, Properties(plan.title, layout.about, layout.language), setup.ink, problems)
    problems.raise_errors()
    return Result(
        pdf=pdf,
        warnings=problems.warnings,
        name=source.name,
        title=plan.title,
        size=setup.size or layout.size,
        seed=plan.seed,
        random_content=plan.job.random_content,
        files=list(source.files.used),
        tables=list(plan.job.tables.values()),
        is_playable=plan.is_playable,
        sections={name: section.optional for name, section in layout.named_sections.items()},
        _duplex=setup.duplex,
        _sheets=sheets,
    )


def _lay_out(
    source: Source, choices: Choices, setup: Setup, progress: Progress | None, starts: Mapping[str, int] | None = None
) -> tuple[Plan, list[Sheet]]:
    problems = Problems()
    plan = make_plan(source, choices, problems, starts)
    pages: list[Page] = []
    for done, part in enumerate(plan.parts):
        # After a mistake, one repeat of each section is enough to find the others.
        if part.number == part.context.copy == 1 or not problems.errors:
            plan.job.progress = progress and partial(_part_of, progress, done, len(plan.parts))
            pages += paginate(part, PAPERS[setup.size or plan.layout.size], plan.layout.margin)
        plan.layout.check_page_count(len(pages) * (choices.copies if part.context.copy == 1 else 1))
        if progress:
            progress(done + 1, len(plan.parts))
    with problems.gathered():
        sheets = impose(pages, plan, setup)
    problems.raise_errors()
    return plan, sheets


def _part_of(progress: Progress, parts_done: int, parts: int, done: int, total: int) -> None:
    progress(parts_done * total + done, parts * total)
