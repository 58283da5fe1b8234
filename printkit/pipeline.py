"""The stages of a build, in order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from printkit.core.geometry import PAPERS
from printkit.core.problems import Place, Problem, Problems, mistake, quoted
from printkit.footer import Footer
from printkit.impose import Sheet, impose
from printkit.output.manifest import describe_pages
from printkit.output.pdf import write_pdf
from printkit.paginate import Page, paginate
from printkit.plan import Choices, Plan, make_plan
from printkit.spec.load import Source
from printkit.spec.model import MOST_PAGES
from printkit.spec.values import parse_paper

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
    # Whether another seed would print other content.
    is_random: bool
    _sheets: list[Sheet] = field(repr=False)

    @property
    def pages(self) -> int:
        return len(self._sheets)

    @cached_property
    def manifest(self) -> dict[str, Any]:
        heading = {"version": 1, "title": self.title, "size": self.size, "seed": self.seed}
        return heading | {"pages": describe_pages(self._sheets)}


def run(source: Source, size: str | None, choices: Choices, progress: Progress | None = None) -> Result:
    problems = Problems()
    plan = make_plan(source, choices, problems)
    paper = plan.layout.size if size is None else _paper(size)
    pages = _paginate_all(plan, paper, progress)
    with problems.gathered():
        sheets = impose(pages, Footer(plan))
    problems.raise_errors()
    pdf = write_pdf(sheets, plan.title, plan.layout.about, plan.layout.language)
    return Result(pdf, problems.warnings, source.name, plan.title, paper, plan.seed, plan.job.is_random, sheets)


def _paper(size: str) -> str:
    try:
        return parse_paper(size)
    except ValueError as error:
        raise mistake(f"unknown paper {quoted(size)}", hint=str(error)) from None


def _paginate_all(plan: Plan, paper: str, progress: Progress | None) -> list[Page]:
    pages: list[Page] = []
    for done, part in enumerate(plan.parts):
        # After a mistake, one repeat of each section is enough to find the others.
        if part.number == 1 or not plan.job.problems.errors:
            pages += paginate(part, PAPERS[paper], plan.layout.margin)
        if len(pages) > MOST_PAGES:
            file = Place(plan.layout.place().file)
            raise mistake(f"the layout is past the limit of {MOST_PAGES:,} pages", file, "print fewer at once")
        if progress:
            progress(done + 1, len(plan.parts))
    return pages
