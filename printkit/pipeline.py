"""Runs the stages of a build in order.

A page number such as `${page of NAME}` is known only after pagination. The first pass guesses that each repeat of a
section fills one page. If that was wrong, the sections that print a page number are read and paginated again with the
real numbers. A longer number can itself move a page break, so this may take several passes. The number of
sheets of paper, `$sheets`, is settled in the same way.
"""

from collections.abc import Sequence

from printkit.block.base import DealsToPupils, ShowsKeys, SizedToClass, TakesLong
from printkit.block.keys import HasKey
from printkit.block.playable import GameBlock
from printkit.core.encodings import DecodedWords
from printkit.core.frame import text_of
from printkit.core.hints import Flag, Variants, Wording, find_part
from printkit.core.page import Origin, Page, check_page_count
from printkit.core.problems import LayoutError, Place, Problems, mistake
from printkit.core.progress import LAYING_OUT, LONG_WORK, PREPARING, WRITING, Progress, ProgressMeter
from printkit.draw.pen import Pen
from printkit.engine.fonts import warn_of_lacking_letters
from printkit.engine.paginate.halves import warn_of_whole_sheets
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.key_sections import unprinted_keys, with_all_keys
from printkit.engine.plan.plan import Plan, make_plan
from printkit.engine.plan.unread_lists import refuse_unread_lists
from printkit.engine.prepare.class_set import ClassSet, Starts
from printkit.engine.prepare.section import PreparedSection
from printkit.impose.booklet import booklet_sides
from printkit.impose.color_only import warn_of_color_only
from printkit.impose.nameless_pages import warn_of_nameless_pages
from printkit.impose.order import impose
from printkit.impose.paper_count import sheets_of_paper
from printkit.impose.sheet import Imprint, Setup, Sheet, single_pages
from printkit.impose.single_cards import PrintedDeck, decks_on
from printkit.job import Job, Paginate, planned_job, section_pages
from printkit.output.card_files import CardFiles
from printkit.output.file_names import name_ending
from printkit.output.metadata import Properties
from printkit.output.pdf import write_pdf
from printkit.output.printout import Printout, key_pages
from printkit.result import Result
from printkit.spec.load import Source
from printkit.spec.model import Layout
from printkit.spec.papers import size_of

MOST_PASSES = 5
# This caches each section's pages, so that a later pass lays out only the sections that were read again.
LaidOut = dict[Origin, tuple[PreparedSection, list[Page]]]


def run(
    source: Source, choices: Choices, setup: Setup, progress: Progress | None = None, keys_only: bool = False
) -> Result:
    """Builds a PDF. With `keys_only`, it has just the keys of these pages, and `printout` still describes them all."""
    if keys_only:
        choices = with_all_keys(make_plan(source, choices, Problems()))
    job = planned_job(source, choices, setup)
    plan, setup, size, fonts, context = job.plan, job.setup, job.size, job.fonts, job.context
    layout, problems = plan.layout, context.problems
    # Keys alone go on whole sheets, even if the puzzles were folded, halved or enlarged.
    for_keys = Setup(size, setup.ink, has_footer=layout.footer, large_print=setup.large_print) if keys_only else None
    try:
        sheets, pupils, decks, printout = _sheets(job, progress, for_keys)
    except LayoutError as error:
        errors = fonts.missing.merge_errors(error.problems, plan.language, source.files.uses_disk)
        # A wrongly guessed encoding may be why no font has a letter, so any warning about it is added to the errors.
        encoding_warnings = [
            each for each in problems.warnings if find_part(each.message, DecodedWords) and each not in errors
        ]
        raise LayoutError([*errors, *encoding_warnings]) from None
    setup = for_keys or setup
    refuse_unread_lists(plan, context.lists_read)
    warn_of_lacking_letters(fonts, plan, problems)
    # A layout's own `language` key does not ask for a translation. So untranslated text is reported only if the user
    # chose a language, or if some translation was found.
    if plan.translator and (choices.language or plan.translator.finder.has_found_any):
        from printkit.translation.untranslated import warn_of_untranslated

        printed = (each.section for each in plan.printed)
        warn_of_untranslated(plan.translator, layout, printed, bool(choices.data or choices.facts), problems)
    if setup.ink != "color":
        warn_of_color_only(sheets, Place(layout.place().file), problems)
    if context.has_figures:
        from printkit.impose.small_figures import warn_of_small_figures

        warn_of_small_figures(sheets, Place(layout.place().file), problems)
    paper_used = sheets_of_paper(sheets, setup)
    if setup.booklet:
        sheets = booklet_sides(sheets, size_of(size), setup)
    properties = Properties(plan.title, layout.about, plan.language)
    pdf = write_pdf(sheets, properties, setup.ink, problems, context.meter.rest())
    problems.raise_errors()
    return Result(
        pdf=pdf,
        warnings=problems.warnings,
        name=source.name,
        name_ending=name_ending(size, setup.large_print, choices.only, bool(choices.pupil)),
        title=plan.title,
        size=size,
        seed=plan.seed,
        random_content=context.random_content,
        files=list(source.files.used),
        tables=context.tables.all_read,
        is_playable=plan.prints(GameBlock),
        sections={name: section.optional for name, section in layout.named_sections.items()},
        section_labels=plan.section_labels,
        pupils=pupils,
        is_one_sided=context.is_one_sided,
        sheets=paper_used,
        card_files=CardFiles(decks, properties, setup.ink),
        printout=printout,
        _duplex=setup.duplex,
        _is_two_sided=setup.is_two_sided,
        _per_sheet=setup.per_sheet,
        _is_booklet=setup.booklet,
        _sheets=sheets,
    )


def _sheets(
    job: Job, progress: Progress | None, for_keys: Setup | None
) -> tuple[list[Sheet], list[str], list[PrintedDeck], Printout]:
    """Lays out and imposes every copy, and does so again until the page numbers that blocks print are right.

    Returns the sheets, the names of the pupils, the decks of cards and the printout. With `for_keys`, the sheets have
    only the keys, and are set up in that way.
    """
    plan, setup, context = job.plan, job.setup, job.context
    layout, problems = plan.layout, context.problems
    copies = job.class_set()
    context.meter = ProgressMeter(progress, _expected_work(copies) or 1)
    imprint, pages_of = job.imprint(copies), job.paginator()
    starts: Starts = {copy.number: plan.likely_starts for copy in copies.copies}
    paper_used = 1
    laid_out: LaidOut = {}
    # Each pupil gets a booklet of her own, whatever the layout's order.
    order = "pupil" if setup.booklet else plan.choices.order or layout.order
    for _ in range(MOST_PASSES):
        pages = copies.in_order(_pages(copies, starts, paper_used, job, pages_of, laid_out), order)
        if not (context.has_named_page_numbers or any(section.names_pages for section in plan.sections)):
            break
        # Blocks that print page numbers were given a guess. If that was wrong, the next pass has the real numbers.
        guess, trial = (starts, paper_used), _imposed(pages, imprint, setup, is_trial=True)
        starts, paper_used = copies.starts_for_each_copy(_first_pages(trial)), sheets_of_paper(trial, setup)
        if (starts, paper_used) == guess:
            break
    else:
        hint = "make a little more room on the page that gives them"
        raise mistake("the page numbers change the pages that they count", Place(layout.place().file), hint)
    sheets = _imposed(pages, imprint, setup)
    _check_printed(single_pages(sheets), copies, plan, problems)
    if copies.reprinted:
        reprint = copies._replace(copies=copies.reprinted)
        pages = reprint.in_order(_pages(reprint, starts, paper_used, job, pages_of, laid_out), order)
        sheets = _reprinted_sheets(pages, single_pages(sheets), imprint, setup)
    if setup.per_sheet > 1:
        warn_of_whole_sheets(pages, Place(layout.place().file), problems)
    if for_keys:
        keyed = [laid_out[origin][0] for origin in dict.fromkeys(page.origin for page in key_pages(pages))]
        sheets = _key_sheets(keyed, layout, job.pen, imprint, for_keys)
    printout = _printout(pages, plan, copies)
    for copy in copies.copies:
        copy.release_content()
    return sheets, [copy.pupil for copy in copies.copies if copy.pupil], decks_on(pages, setup.large_print), printout


def _key_sheets(
    keyed: Sequence[PreparedSection], layout: Layout, pen: Pen, imprint: Imprint, setup: Setup
) -> list[Sheet]:
    """Lays out the sections that have keys once more, from the same content, and imposes only the pages of keys."""
    paper = size_of(setup.size or layout.size)
    pages = key_pages(page for section in keyed for page in section_pages(section, pen, paper, layout, setup))
    if not pages:
        raise mistake("these pages have no keys", Place(imprint.place.file))
    return _imposed(pages, imprint, setup)


def _printout(pages: Sequence[Page], plan: Plan, copies: ClassSet) -> Printout:
    keyed = {each.name for each in plan.printed if any(map(each.contains, (HasKey, ShowsKeys, DealsToPupils)))}
    # A reprint has no keys but its pupils' own.
    printed = [copy for copy in copies.reprinted if copy.pupil] or copies.copies
    lacks_keys = any(copy.needs_keys_of(kind) for _, kind in unprinted_keys(plan) for copy in printed)
    return Printout(pages, keyed, lacks_keys)


def _expected_work(copies: ClassSet) -> int:
    slow = {planned.name for copy in copies.copies for planned in copy.printed if planned.contains(TakesLong)}
    return sum(copy.repeats for copy in copies.copies) * (PREPARING + LAYING_OUT + WRITING) + len(slow) * LONG_WORK


def _imposed(pages: Sequence[Page], imprint: Imprint, setup: Setup, is_trial: bool = False) -> list[Sheet]:
    """Imposes the pages, and raises all the errors that the build has found so far."""
    with imprint.problems.gathered():
        sheets = impose(pages, imprint, setup, is_trial)
    imprint.problems.raise_errors()
    return sheets


def _reprinted_sheets(pages: Sequence[Page], of_class: Sequence[Sheet], imprint: Imprint, setup: Setup) -> list[Sheet]:
    """Imposes the pages of `--pupil`, with the page numbers that they have among the sheets of the whole class."""
    imprint.problems.raise_errors()
    if not pages:
        on_the_page = Wording("to print them, press ", Flag("pupil"))
        hint = Wording(Variants(Wording("print them without ", Flag("pupil")), page=on_the_page))
        raise mistake("the class shares all these pages, so no pupil has her own", Place(imprint.place.file), hint)
    numbers: dict[tuple[int, str], list[int]] = {}
    # The sheets of a poster all have the number of their page.
    for copy, section, number in dict.fromkeys((sheet.copy, sheet.section, sheet.number) for sheet in of_class):
        numbers.setdefault((copy, section), []).append(number)
    return impose(pages, imprint._replace(page_numbers=numbers), setup)


def _check_printed(sheets: Sequence[Sheet], copies: ClassSet, plan: Plan, problems: Problems) -> None:
    """Raises the warnings as errors if there are no pages, and warns if a class set's pages lack the pupils' names."""
    file = Place(plan.layout.place().file)
    if not sheets:
        raise LayoutError(warning._replace(severity="error") for warning in problems.warnings)
    if plan.prints(SizedToClass):
        return
    is_in_footer = any(sheet.pupil and sheet.has_footer for sheet in sheets)
    if (name := copies.copies[0].pupil) and not is_in_footer and not any(name in text_of(s.frame) for s in sheets):
        is_all_shared = not any(sheet.pupil for sheet in sheets)
        leave_out = Variants("leave out the names", page=Wording("untick ", Flag("names")))
        hint = (
            Wording("the class shares all these pages, so ", leave_out)
            if is_all_shared
            else "add a 'name-line' or $pupil"
        )
        problems.warn("no page has a pupil's name", file, hint)
    elif plan.layout.footer:
        warn_of_nameless_pages(sheets, file, problems)


def _first_pages(sheets: Sequence[Sheet]) -> Starts:
    """Returns the number of the page on which each section starts, by copy and by section."""
    starts: dict[int, dict[str, int]] = {}
    for sheet in single_pages(sheets):
        starts.setdefault(sheet.copy, {}).setdefault(sheet.section, sheet.number)
    return starts


def _pages(
    copies: ClassSet, starts: Starts, paper_used: int, job: Job, pages_of: Paginate, laid_out: LaidOut
) -> list[Page]:
    """Lays out one copy after another, and stops after a copy with errors, since the others would repeat them."""
    pages: list[Page] = []
    # A later pass has little to do, so only the first counts as progress.
    pen, meter = job.pen, ProgressMeter() if laid_out else job.context.meter
    for copies_done, copy in enumerate(copies.copies):
        for section in copy.sections(starts[copy.number], paper_used, meter.part(PREPARING * copy.repeats)):
            laying_out = meter.part(LAYING_OUT)
            is_new = section.origin not in laid_out or laid_out[section.origin][0] is not section
            # After a mistake, one repeat of each section is enough to find the others.
            if is_new and (section.origin.number == 1 or not pen.problems.has_errors):
                laid_out[section.origin] = section, pages_of(section, pen._replace(progress=laying_out))
            pages += laid_out[section.origin][1] if section.origin in laid_out else ()
            check_page_count(len(pages) * (1 if copies_done else copies.size), job.plan.layout.place().file)
            laying_out(1, 1)
        if pen.problems.has_errors:
            break
    return pages
