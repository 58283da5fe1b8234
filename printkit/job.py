"""Plans a build, and sets up the paper, the fonts and the pen that its later stages work with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.block.context import BuildContext
from printkit.block.kinds import all_symbols
from printkit.core.geometry import Size
from printkit.core.hints import Change, Wording
from printkit.core.page import Page
from printkit.core.problems import Place, Problems, mistake
from printkit.draw.pen import Pen
from printkit.engine.fonts import fonts_for
from printkit.engine.paginate.group_pages import GroupPages
from printkit.engine.paginate.halves import in_halves
from printkit.engine.paginate.pages import paginate
from printkit.engine.paginate.sets import in_sets
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import Plan, make_plan
from printkit.engine.prepare.class_set import ClassSet, class_set
from printkit.engine.prepare.section import PreparedSection
from printkit.impose.booklet import booklet_page_size
from printkit.impose.card_grid import count_card_sheets, least_pages
from printkit.impose.poster import paper_and_scale
from printkit.impose.sheet import Imprint, Setup
from printkit.spec.load import Source
from printkit.spec.model import Layout
from printkit.spec.papers import size_of
from printkit.spec.setting_kinds import OverridableDefault
from printkit.text.fonts import FontSet
from printkit.text.typesetter import Typesetter

Paginate = Callable[[PreparedSection, Pen], list[Page]]


class Job(NamedTuple):
    """A job is a build that has been planned, with all that the later stages work with."""

    plan: Plan
    setup: Setup
    # This names the paper. `page` is the size of a page, which in a booklet is half of that.
    size: str
    page: Size
    fonts: FontSet
    pen: Pen
    context: BuildContext

    def class_set(self) -> ClassSet:
        return class_set(self.plan, self.context, partial(least_pages, self.page, self.setup))

    def paginator(self) -> Paginate:
        """Returns the function that lays out a prepared section with a given `pen`."""
        pages_of = GroupPages(partial(section_pages, paper=self.page, layout=self.plan.layout, setup=self.setup))
        return lambda prepared, pen: in_sets(pages_of(prepared, pen=pen), prepared.section.sets, pen)

    def imprint(self, copies: ClassSet) -> Imprint:
        plan, pen = self.plan, self.pen
        place, small_print = plan.layout.place("title"), pen.typesetter.without_theme()
        return Imprint(plan.title, plan.seed, copies.size, place, pen.words, small_print, pen.problems, plan.bookmarks)


def planned_job(source: Source, choices: Choices, setup: Setup) -> Job:
    problems = Problems()
    plan = make_plan(source, choices, problems)
    layout = plan.layout
    size = setup.size or layout.size
    paper = size_of(size)
    setup = setup._replace(booklet=setup.booklet or layout.booklet, has_footer=layout.footer)
    is_one_sided = layout.one_sided and isinstance(setup.duplex, OverridableDefault)
    if is_one_sided:
        setup = setup._replace(duplex="fold")
    elif not isinstance(setup.duplex, OverridableDefault) and setup.duplex in ("long", "short"):
        is_two_sided = not (setup.booklet or setup.poster)
        setup = setup._replace(is_two_sided=is_two_sided, separates_sections=is_two_sided and layout.one_sided)
    if setup.per_sheet > 1 and (setup.booklet or setup.poster):
        message = f"a {'booklet' if setup.booklet else 'poster'} cannot have two pupils' pages on a sheet"
        raise mistake(message, Place(layout.place().file), Wording(Change({"per-sheet": "1"}, verb="use ")))
    fonts = fonts_for(plan, problems)
    pen = Pen(Typesetter(fonts), plan.words, all_symbols(), problems, accent=layout.theme.accent)
    context = BuildContext(source.files, plan.seed, plan.language, problems, pen.typesetter, is_one_sided)
    page = booklet_page_size(paper) if setup.booklet else paper
    context.lay_out = partial(_pages_on_demand, pen, page, layout, setup)
    return Job(plan, setup, size, page, fonts, pen, context)


def section_pages(prepared: PreparedSection, pen: Pen, paper: Size, layout: Layout, setup: Setup) -> list[Page]:
    """Lays out a section, in large print if the build or the section's pupil asks for that, or else as usual."""
    setup = setup._replace(has_footer=prepared.section.has_footer(layout))
    folds_backs = setup.duplex == "fold" and not pen.is_on_demand
    pen = pen._replace(card_sheets=partial(count_card_sheets, paper, setup), folds_backs=folds_backs)
    if setup.poster:
        _, scale = paper_and_scale(prepared.section.page_size(paper), prepared.margin_from.margin, setup.poster)
        pen = pen._replace(poster_scale=scale, enlarges_pieces=not setup.poster_boards)
    if not (setup.large_print or prepared.origin.is_large_print):
        return (in_halves if setup.per_sheet > 1 else paginate)(prepared, paper, layout, pen)
    from printkit.engine.large_print.section import in_large_print

    return in_large_print(prepared, paper, layout, pen, partial(least_pages, paper, setup))


def _pages_on_demand(
    pen: Pen, paper: Size, layout: Layout, setup: Setup, prepared: PreparedSection, enlargement: float, found: Problems
) -> list[Page]:
    """Lays out a section for a block of another section to look at."""
    pen = pen._replace(is_on_demand=True, problems=found, progress=None)
    return section_pages(prepared, pen, Size(*(side * enlargement for side in paper)), layout, setup)
