"""Describes the packs for the page's gallery.

The local server sends the description as catalog.json. The hosted site has it as a static file.
"""

from typing import Any

from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.word_list import NeedsLetters
from printkit.block.base import ForClass
from printkit.block.data.source import DataSource
from printkit.catalog import describe
from printkit.core.files import Files
from printkit.core.problems import Problems
from printkit.core.resources import GALLERY_ORDER, packs
from printkit.engine.plan.choices import Choices
from printkit.engine.plan.list_options import READING_OPTIONS
from printkit.engine.plan.plan import make_plan
from printkit.spec.load import load
from printkit.web.controls import described_controls

THUMBNAIL_DPI = 60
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
    }


def _described_pack(name: str) -> dict[str, Any]:
    source = load(name, Files())
    described, plan = describe(source), make_plan(source, Choices(), Problems())
    columns = next((pair for pair in COLUMN_OPTIONS if described["options"].keys() >= set(pair)), ())
    # These packs make something for each pupil, so the page uses the class's names unless the teacher opts out.
    is_for_pupils = plan.prints(SheetHeading) or (plan.prints(ForClass) and plan.prints(DataSource))
    # Arithmetic facts cannot be spelled out. `week` still takes facts, since it has other activities to print.
    takes_facts = described["takes_data"] and any(
        section.contains(DataSource) and not section.contains(NeedsLetters) for section in plan.printed
    )
    return described | {"columns": list(columns), "is_for_pupils": is_for_pupils, "takes_facts": takes_facts}
