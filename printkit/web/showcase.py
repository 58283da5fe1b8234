"""Describes the packs for the page's gallery.

The local server sends the description as catalog.json. The hosted site has it as a static file.
"""

from collections.abc import Iterable
from typing import Any

from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.word_list import MeantForFacts, NeedsLetters
from printkit.block.base import ForClass
from printkit.block.data.source import DataSource
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.core.problems import Problems
from printkit.core.resources import GALLERY_ORDER, packs
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.list_options import READING_OPTIONS
from printkit.engine.plan.plan import Plan, make_plan
from printkit.spec.load import load
from printkit.spec.source import text_at
from printkit.web.controls import described_controls
from printkit.web.fact_menus import described_topics
from printkit.web.orders import WorkOrder

THUMBNAIL_DPI = 60
PICTURED_FACTS = "times:7"
PICTURED_WORDS = b"hot,cold\nup,down\nbig,small\nday,night\nwet,dry\nfast,slow\nold,new\nopen,shut\nfull,empty"
# A pack that reads two columns of a list has one of these pairs of options, which the page shows as column pickers.
COLUMN_OPTIONS = (("word", "clue"), ("front", "back"), ("answers", "clues"))


def catalog() -> dict[str, Any]:
    """Returns the content of catalog.json: the packs in the gallery's order, and the settings for the form."""
    first = [line for line in GALLERY_ORDER.read_text("utf-8").splitlines() if line in packs()]
    names = dict.fromkeys([*first, *packs()])
    return {
        "packs": list(map(_described_pack, names)),
        "reading": list(READING_OPTIONS),
        "settings": described_controls(),
        "topics": described_topics(),
    }


def thumbnails(packs: Iterable[dict[str, Any]]) -> dict[str, WorkOrder]:
    """Returns what to build for each picture of the gallery, by its name. `packs` are those of the catalog."""
    orders = {}
    for pack in packs:
        name, pictures = pack["name"], pack["thumbnails"]
        if "list" in pictures:
            orders[pictures["list"]] = WorkOrder(pack=name, data="words.txt", files={"words.txt": PICTURED_WORDS})
        if "maths" in pictures:
            orders[pictures["maths"]] = WorkOrder(f"facts={PICTURED_FACTS}", name)
        orders[name] = WorkOrder(pack=name)
    return orders


def _described_pack(name: str) -> dict[str, Any]:
    source = load(name, Files())
    described, plan = describe(source), make_plan(source, Choices(), Problems())
    columns = next((pair for pair in COLUMN_OPTIONS if described["options"].keys() >= set(pair)), ())
    # These packs make something for each pupil, so the page uses the class's names unless the teacher opts out.
    is_for_pupils = plan.prints(SheetHeading) or (plan.prints(ForClass) and plan.prints(DataSource))
    with_facts = make_plan(source, Choices(facts=PICTURED_FACTS), Problems())
    # Facts cannot be spelled out. A pack takes them if some activity of it does, and suits them if all do.
    takes_facts = described["takes_data"] and any(
        section.contains(DataSource) and not section.contains(NeedsLetters) for section in with_facts.printed
    )
    sample_facts = _sample_facts(plan)
    usual_facts = sample_facts if plan.prints(MeantForFacts) else ""
    # The gallery has a group for what the teacher may have. A pack's picture there shows that kind of content.
    pictures = {} if described["takes_data"] else {"nothing": name}
    if described["takes_data"] and not usual_facts:
        pictures["list"] = f"{name}-words" if sample_facts else name
    if takes_facts and not with_facts.prints(NeedsLetters):
        pictures["maths"] = f"{name}-maths"
    return described | {
        "columns": list(columns),
        "is_for_pupils": is_for_pupils,
        "takes_facts": takes_facts,
        "usual_facts": usual_facts,
        "thumbnails": pictures,
        "section_labels": _section_labels(plan),
    }


def _sample_facts(plan: Plan) -> str:
    """Returns the facts that a pack prints when it is given no list, or "" if its sample is a list."""
    facts = (text_at(block.value_node("data"), "facts") for section in plan.printed for block in section.blocks)
    return "" if plan.layout.lists else next(filter(None, facts), "")


def _section_labels(plan: Plan) -> dict[str, str]:
    """Returns the label for each name that a message or an address may have for a section, with any kind of list."""
    labels: dict[str, str] = {}
    for rank in plan.contents.kept_for_any_list:
        path = plan.contents.sections[rank].path
        for name in (path[0], path[-1], "/".join(path)):
            labels.setdefault(name, plan.contents.labels[rank])
    return labels
