"""Makes one page of a class set at about the cost of one copy, to show while the whole set is being built.

No pupil's content depends on the pupils after her, so the set's opening pages can be made without them. The early page
is the first of those that gives no page numbers: a table of contents is known only once the whole class is laid out.
Where the rest of the class could still change that page, there is no early page.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.block.base import ForClass
from printkit.core.page import CLASS_COPY, MOST_PAGES, Page
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import PlannedSection
from printkit.engine.prepare.class_set import ClassSet
from printkit.engine.prepare.copies import Copy
from printkit.impose.order import impose
from printkit.impose.sheet import Setup
from printkit.job import Job, planned_job
from printkit.output.metadata import Properties
from printkit.output.pdf import write_pdf
from printkit.spec.load import Source

# The whole set of a smaller class is ready almost as soon.
FEWEST_PUPILS = 4


class EarlyPage(NamedTuple):
    # This PDF has only the one page.
    pdf: bytes
    # This is the page's index in the whole PDF.
    index_in_set: int
    size: tuple[float, float]


class _Opening(NamedTuple):
    """Names the shared sections that open the set and give page numbers, and the section that follows them."""

    contents: Sequence[str]
    section: str
    is_shared: bool


def early_page(source: Source, choices: Choices, setup: Setup) -> EarlyPage | None:
    job = planned_job(source, choices, setup)
    plan, setup, problems = job.plan, job.setup, job.context.problems
    copies = job.class_set()
    if not (_starts_in_order(job) and copies.size >= FEWEST_PUPILS and (opening := _opening(copies, job.setup))):
        return None
    pupils, of_class = copies.copies[: setup.per_sheet], copies.copies[-1]
    prepared = [each for copy in pupils for each in copy.sections(plan.likely_starts, 1)]
    if opening.contents or opening.is_shared:
        prepared += of_class.sections(plan.likely_starts, 1)
    # Each copy's first repeat has the copy's first page.
    wanted = [each for each in prepared if each.origin.section == opening.section and each.origin.number == 1]
    pages_of = job.paginator()
    pages = [page for each in wanted for page in pages_of(each, job.pen)]
    present = {each.origin.section for each in prepared if each.origin.copy in (1, CLASS_COPY)}
    if not pages or pages[0].origin.copy not in (1, CLASS_COPY):
        return None
    # The contents must put the page in the same place, whether their numbers turn out short or long.
    imprint, found = job.imprint(copies), []
    for number in (1, MOST_PAGES) if opening.contents else (1,):
        sheets = impose([*_contents(of_class, opening, present, number, job), *pages], imprint, setup)
        found.append(next((at, sheet) for at, sheet in enumerate(sheets) if sheet.section == opening.section))
    index, sheet = found[0]
    # A half page that is alone here may get a neighbor.
    if index != found[-1][0] or len(sheet.halves) == 1 or job.context.has_named_page_numbers:
        return None
    pdf = write_pdf([sheet], Properties(plan.title, plan.layout.about, plan.language), setup.ink, problems)
    problems.raise_errors()
    return EarlyPage(pdf, index, (sheet.frame.width, sheet.frame.height))


def _starts_in_order(job: Job) -> bool:
    """Says whether this is a named class's set that every build makes alike, and whose sheets keep the pages' order."""
    choices, setup = job.plan.choices, job.setup
    seed = job.plan.scopes[0].layout.seed if choices.seed is None else choices.seed
    is_rearranged = setup.booklet or setup.poster or setup.duplex == "manual" or choices.pupil
    return bool(choices.names) and seed != "random" and not is_rearranged


def _opening(copies: ClassSet, setup: Setup) -> _Opening | None:
    # A pupil's own options may give her a section that the others do not have.
    by_rank: dict[int, PlannedSection] = {each.rank: each for copy in copies.copies for each in copy.printed}
    sections = [by_rank[rank] for rank in sorted(by_rank)]
    contents = list(takewhile(lambda each: each.names_pages and each.name in copies.leading, sections))
    if all(each.name in copies.leading for each in sections):
        return None
    first = sections[len(contents)]
    if first.names_pages or first.contains(ForClass):
        return None
    # A section with `before-each` is sorted among the next one's pages, which may be another copy's.
    if any(each.section.before_each and each.name in copies.leading for each in (*contents, first)):
        return None
    names, is_shared = [each.name for each in contents], first.name in copies.leading
    # A section that only some pupils' options add may stand before shared ones, and yet be printed after them.
    if not is_shared and set(names) != set(copies.leading):
        return None
    # Unless the setup settles it, a two-sided card anywhere in the set may put a blank side after the contents.
    if contents and not (setup.duplex == "fold" or setup.separates_sections):
        return None
    return _Opening(names, first.name, is_shared)


def _contents(of_class: Copy, opening: _Opening, present: set[str], number: int, job: Job) -> list[Page]:
    """Lays out the contents, with this number in place of each page number and of the number of sheets."""
    sections = of_class.sections(dict.fromkeys(present, number), number) if opening.contents else []
    pages_of = job.paginator()
    return [page for each in sections if each.origin.section in opening.contents for page in pages_of(each, job.pen)]
