"""Runs `printkit translate`, which plans a layout in another language and drafts the catalog of its texts."""

from printkit.core.problems import Place, Problems, mistake
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.plan import Plan, make_plan
from printkit.spec.load import Source
from printkit.translation.codes import usual_spelling
from printkit.translation.drafting import CatalogDraft, draft_catalog
from printkit.translation.translator import Translator


def run(source: Source, language: str) -> CatalogDraft:
    if not source.files.uses_disk:
        raise mistake("a layout in a zip cannot be translated there", hint="unpack the zip, and name the layout in it")
    plan, translator = planned(source, usual_spelling(language))
    all_sections = [each.section for each in plan.contents.sections]
    return draft_catalog(source, translator, plan.layout, plan.contents.sections_for_any_list, all_sections)


def planned(source: Source, code: str) -> tuple[Plan, Translator]:
    """Returns the plan of a layout, with a translator that has looked up all of its texts."""
    problems = Problems()
    plan = make_plan(source, Choices(language=code), problems)
    problems.raise_errors()
    if not plan.translator:
        hint = "name the language to translate it into; or, if it is written in another, say which under 'language'"
        raise mistake("this layout is in English already", Place(source.root.place.file), hint)
    # A build looks up bookmarks and the layout's own names only while printing, so they are looked up here.
    for rank in plan.contents.kept_for_any_list:
        listed = plan.contents.sections[rank]
        listed.scope.bookmark(listed.section, "")
    for scope in plan.scopes:
        if scope.translated:
            scope.translated.names(scope.layout)
    return plan, plan.translator
